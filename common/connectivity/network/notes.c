/***********************************************************************
 Freeciv - Copyright (C) 2026 - The freeciv-connectedvia contributors
   This program is free software; you can redistribute it and/or modify
   it under the terms of the GNU General Public License as published by
   the Free Software Foundation; either version 2, or (at your option)
   any later version.

   This program is distributed in the hope that it will be useful,
   but WITHOUT ANY WARRANTY; without even the implied warranty of
   MERCHANTABILITY or FITNESS FOR A PARTICULAR PURPOSE.  See the
   GNU General Public License for more details.
***********************************************************************/

#ifdef HAVE_CONFIG_H
#include <fc_config.h>
#endif

/* common */
#include "city.h"
#include "map.h"
#include "unitlist.h"

/* common/connectivity */
#include "audit.h"
#include "invalidate.h"

#include "notes.h"

/* A zone fits in a square of 5 by 5. */
#define MAX_ZONE_TILES (5 * 5)

/**********************************************************************//**
  The tile may have become, or stopped being, a candidate or a station.
**************************************************************************/
static void note_place(struct network_set *nets, const struct tile *ptile)
{
  tile_set_add(&nets->notes.places, tile_index(ptile),
               nets->views.lattice.tiles);
  nets->notes.any = TRUE;
}

/**********************************************************************//**
  The same, but only as the place of a unit that can be a far end.
**************************************************************************/
static void note_unit_place(struct network_set *nets,
                            const struct tile *ptile)
{
  unit_list_iterate(ptile->units, punit) {
    if (BV_ISSET(nets->far_types, utype_index(unit_type_get(punit)))) {
      tile_set_add(&nets->notes.unit_places, tile_index(ptile),
                   nets->views.lattice.tiles);
      nets->notes.any = TRUE;
    }
  } unit_list_iterate_end;
}

/**********************************************************************//**
  The tile's contents or holders changed, which matters if it can be a far
  end.
**************************************************************************/
static void note_far_tile(struct network_set *nets,
                          const struct tile *ptile)
{
  if (places_have_far_tile(nets->source.places, tile_index(ptile))) {
    note_place(nets, ptile);
  } else {
    note_unit_place(nets, ptile);
  }
}

/**********************************************************************//**
  The tile's terrain, extras or city changed. Links and move costs next to
  it can depend on those.
**************************************************************************/
static void note_terrain(struct network_set *nets, const struct tile *ptile)
{
  view_set_touch(&nets->views, ptile);
  nets->notes.any = TRUE;
  invalidate_tile_contents(nets, tile_index(ptile));
  adjc_iterate(nets->source.map, ptile, other) {
    invalidate_tile_contents(nets, tile_index(other));
  } adjc_iterate_end;
}

/**********************************************************************//**
  A blocker with that tag came to the tile, or left it.
**************************************************************************/
static void note_blocker(struct network_set *nets, const struct tile *ptile,
                         int tag)
{
  int tile = tile_index(ptile);
  struct int_vector tiles = int_vector_of(&tile);

  invalidate_blockers(nets, &tiles, tag);
}

/**********************************************************************//**
  Whether a zone could reach from the tile to a unit that is not the
  player's.
**************************************************************************/
static bool has_stranger_near(const struct network_set *nets,
                              const struct tile *ptile,
                              const struct player *pplayer)
{
  circle_iterate(nets->source.map, ptile, nets->zone_radius_sq, other) {
    unit_list_iterate(other->units, punit) {
      if (unit_owner(punit) != pplayer) {
        return TRUE;
      }
    } unit_list_iterate_end;
  } circle_iterate_end;

  return FALSE;
}

/**********************************************************************//**
  A zone with that tag around the tile may have come or gone.
**************************************************************************/
static void note_zone(struct network_set *nets, const struct tile *ptile,
                      int tag)
{
  int room[MAX_ZONE_TILES];
  struct int_vector tiles = { .p = room };

  circle_iterate(nets->source.map, ptile, nets->zone_radius_sq, other) {
    room[tiles.size++] = tile_index(other);
  } circle_iterate_end;
  invalidate_blockers(nets, &tiles, tag);
}

/**********************************************************************//**
  A unit of that player came to the tile, left it, or changed on it.
**************************************************************************/
static void note_unit(struct network_set *nets, const struct tile *ptile,
                      const struct player *owner)
{
  note_blocker(nets, ptile, passage_tag(TAG_UNIT, owner));
  note_unit_place(nets, ptile);
  if (nets->zone_radius_sq > 0) {
    note_zone(nets, ptile, passage_tag(TAG_ZONE, owner));
    if (has_stranger_near(nets, ptile, owner)) {
      note_blocker(nets, ptile, passage_tag(TAG_GUARD, owner));
    }
  }
}

/**********************************************************************//**
  The tile may have come to meet the requirements of a barrier or a far end,
  or ceased to.
**************************************************************************/
static void note_tile_reqs(struct network_set *nets,
                           const struct tile *ptile)
{
  if (barrier_count() > 0) {
    note_blocker(nets, ptile, TAG_BARRIER_INPUT);
  }
  note_far_tile(nets, ptile);
}

/**********************************************************************//**
  Anyone's conditions may have changed.
**************************************************************************/
static void note_conditions(struct network_set *nets)
{
  nets->conditions_generation++;
  nets->notes.conditions = TRUE;
}

/**********************************************************************//**
  A city on the tile was founded, razed or taken, or has a new radius.
**************************************************************************/
static void note_city(struct network_set *nets, const struct tile *ptile)
{
  places_add_city(nets->source.places, tile_index(ptile));
  note_terrain(nets, ptile);
  note_blocker(nets, ptile, CLUSTER_TAG_ALL);
  note_place(nets, ptile);

  /* The city's wonders and trade routes may have gone with it. */
  note_conditions(nets);
  nets->notes.all_cities = TRUE;

  if (game.info.borders == BORDERS_DISABLED) {
    city_tile_iterate(nets->source.map, CITY_MAP_MAX_RADIUS_SQ, ptile,
                      other) {
      note_far_tile(nets, other);
    } city_tile_iterate_end;
  }
}

/**********************************************************************//**
  Take note of a change.
**************************************************************************/
void notes_add(struct network_set *nets, const struct change *pchange)
{
  const struct tile *ptile = pchange->tile;
  struct notes *notes = &nets->notes;

  audit_note_change();
  if (pchange->kind < CHANGE_CITY_STATE) {
    notes->map_changed = TRUE;
  }

  switch (pchange->kind) {
  case CHANGE_TERRAIN:
    note_terrain(nets, ptile);
    places_add_tile(nets->source.places, ptile);
    if (nets->zone_radius_sq > 0 && has_stranger_near(nets, ptile, NULL)) {
      note_zone(nets, ptile, TAG_ZONE_TERRAIN);
    }
    note_tile_reqs(nets, ptile);
    break;
  case CHANGE_BORDER:
    invalidate_tile_contents(nets, tile_index(ptile));
    note_blocker(nets, ptile, passage_tag(TAG_BORDER, pchange->player));
    note_tile_reqs(nets, ptile);
    break;
  case CHANGE_UNIT:
    note_unit(nets, ptile, pchange->player);
    break;
  case CHANGE_CITY:
    note_city(nets, ptile);
    break;
  case CHANGE_BUILDING:
    invalidate_tile(nets, tile_index(ptile));
    note_place(nets, ptile);
    break;
  case CHANGE_CITY_STATE:
    tile_set_add(&notes->cities, tile_index(ptile),
                 nets->views.lattice.tiles);
    break;
  case CHANGE_CAPITALS:
    if (nets->viewers[player_index(pchange->player)] != NULL) {
      nets->viewers[player_index(pchange->player)]->capitals_noted =
          notes->any = TRUE;
    }
    break;
  case CHANGE_RELATIONS:
    notes->any = notes->relations = notes->all_cities = TRUE;
    note_conditions(nets);
    break;
  case CHANGE_CONDITIONS:
    note_conditions(nets);
    break;
  case CHANGE_UNTRACKED:
    note_conditions(nets);
    notes->all_cities = TRUE;
    notes->any = notes->any || notes->borders != game.info.borders;
    break;
  case CHANGE_NEW_UNIT:
  case CHANGE_RESET:
    break;
  }
}
