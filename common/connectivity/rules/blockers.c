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
#include "map.h"
#include "movement.h"

#include "blockers.h"

/**********************************************************************//**
  Work out the terms of the connector's barriers for one player.
**************************************************************************/
void barrier_terms_init(struct barrier_terms *terms,
                        const struct connector *pconnector,
                        const struct player *viewer)
{
  memset(terms, 0, sizeof(*terms));
  barriers_iterate(pconnector->barriers, pbarrier) {
    struct tile_terms *of_one = &terms->of[pbarrier->id];

    tile_reqs_terms(&pbarrier->reqs, viewer, of_one);
    if (of_one->unowned || BV_ISSET_ANY(of_one->owners)) {
      terms->active |= barrier_bit(pbarrier);
    }
  } barriers_iterate_end;
}

/**********************************************************************//**
  Heed the tags of a kind of those who stand below a relation with the
  viewer. An empty slot counts as a stranger, so that a new player changes
  no view.
**************************************************************************/
static void heed_below(struct passage_heeds *heeds, int kind,
                       const struct player *viewer,
                       enum connector_relation relation)
{
  memset(&heeds->tags[(size_t) kind * MAX_NUM_PLAYER_SLOTS], TRUE,
         MAX_NUM_PLAYER_SLOTS * sizeof(bool));
  players_iterate(other) {
    heeds->tags[passage_tag(kind, other)] =
        connector_relation_between(viewer, other) < relation;
  } players_iterate_end;
}

/**********************************************************************//**
  Heed the zones of the units that block.
**************************************************************************/
static void heed_zones(struct passage_heeds *heeds,
                       const struct connector *pconnector,
                       const struct player *viewer)
{
  heeds->zone_radius_sq = pconnector->zone_radius_sq;
  heeds->tags[TAG_ZONE_GROUND] = TRUE;
  heed_below(heeds, TAG_ZONE, viewer, pconnector->relations[BLOCKER_UNIT]);
  players_iterate(other) {
    heeds->tags[passage_tag(TAG_GUARD, other)] =
        connector_relation_between(viewer, other) >= CREL_ALLIANCE;
  } players_iterate_end;
}

/**********************************************************************//**
  Work out what the player heeds, and return whether anything.
**************************************************************************/
bool passage_heeds_init(struct passage_heeds *heeds,
                        const struct connector *pconnector,
                        const struct player *viewer,
                        enum passage_units units)
{
  bool any = FALSE;

  memset(heeds, 0, sizeof(*heeds));
  for (int kind = 0; kind < BLOCKER_RELATIONS; kind++) {
    if (pconnector->relations[kind] == CREL_WAR
        || (kind == BLOCKER_UNIT && units == UNITS_IGNORED)) {
      continue;
    }
    any = TRUE;
    heed_below(heeds, kind, viewer, pconnector->relations[kind]);
    if (kind == BLOCKER_UNIT) {
      heeds->harmless = pconnector->harmless;
      if (pconnector->zone_radius_sq > 0) {
        heed_zones(heeds, pconnector, viewer);
      }
    }
  }

  barrier_terms_init(&heeds->barriers, pconnector, viewer);
  heeds->tags[TAG_BARRIER_INPUT] = heeds->barriers.active != 0;

  return any || heeds->barriers.active != 0;
}

/**********************************************************************//**
  The first barrier that closes the tile, or NULL.
**************************************************************************/
const struct barrier *passage_barrier_at(const struct passage_heeds *heeds,
                                         const struct tile *ptile)
{
  barriers_iterate(heeds->barriers.active, pbarrier) {
    if (tile_reqs_hold_on_terms(&pbarrier->reqs,
                                &heeds->barriers.of[pbarrier->id], ptile)) {
      return pbarrier;
    }
  } barriers_iterate_end;

  return NULL;
}

/**********************************************************************//**
  Whether a blocker that is near enough has the tile in its zone.
**************************************************************************/
static bool zone_covers(const struct unit *punit, const struct tile *post,
                        const struct tile *ptile)
{
  const struct unit_class *pclass = unit_class_get(punit);

  return !unit_transported(punit) && tile_terrain(ptile) != T_UNKNOWN
         && is_native_tile_to_class(pclass, post)
         && is_native_tile_to_class(pclass, ptile);
}

/**********************************************************************//**
  A blocker whose zone closes a tile that has no city, or NULL.
**************************************************************************/
const struct unit *passage_zone_at(const struct civ_map *nmap,
                                   const struct passage_heeds *heeds,
                                   const struct tile *ptile)
{
  unit_list_iterate(ptile->units, punit) {
    if (heeds->tags[passage_tag(TAG_GUARD, unit_owner(punit))]) {
      return NULL;
    }
  } unit_list_iterate_end;

  circle_iterate(nmap, ptile, heeds->zone_radius_sq, post) {
    unit_list_iterate(post->units, punit) {
      if (passage_unit_blocks(heeds, punit)
          && zone_covers(punit, post, ptile)) {
        return punit;
      }
    } unit_list_iterate_end;
  } circle_iterate_end;

  return NULL;
}
