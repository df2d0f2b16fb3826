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

/* utility */
#include "mem.h"

/* common */
#include "city.h"
#include "game.h"
#include "map.h"
#include "unit.h"
#include "unitlist.h"
#include "vision.h"

/* server */
#include "maphand.h"

#include "known_map.h"

/**********************************************************************//**
  Set the index, terrain, extras and owner of 'copy' to what the player
  knows of the tile.
**************************************************************************/
void known_tile_ground(struct tile *copy, const struct tile *ptile,
                       const struct player *pplayer)
{
  *copy = (struct tile){ .index = tile_index(ptile) };

  if (map_is_known_and_seen(ptile, pplayer, V_MAIN)) {
    copy->terrain = ptile->terrain;
    copy->extras = ptile->extras;
    copy->owner = ptile->owner;
  } else if (map_is_known(ptile, pplayer)) {
    const struct player_tile *memory = map_get_player_tile(ptile, pplayer);

    copy->terrain = memory->terrain;
    dbv_to_bv(copy->extras.vec, &memory->extras);
    copy->owner = game.server.foggedborders ? memory->owner : ptile->owner;
  }

  extra_type_iterate(pextra) {
    if (tile_has_extra(copy, pextra)
        && !player_knows_extra_exist(pplayer, pextra, copy)) {
      BV_CLR(copy->extras, extra_index(pextra));
    }
  } extra_type_iterate_end;
}

/**********************************************************************//**
  The player's own city on the tile, a stand-in for a foreign one that they
  know of, or NULL.
**************************************************************************/
static struct city *known_city(struct tile *ptile,
                               const struct player *pplayer)
{
  const struct vision_site *site = map_get_player_city(ptile, pplayer);
  struct city *pcity = tile_city(ptile);

  if (pcity != NULL && city_owner(pcity) == pplayer) {
    return pcity;
  }
  if (site == NULL || site->owner == NULL || site->owner == pplayer) {
    return NULL;
  }

  pcity = create_city_virtual(site->owner, ptile,
                              site->name != NULL ? site->name : "");
  pcity->id = site->identity;
  improvement_iterate(pimprove) {
    if (BV_ISSET(site->improvements, improvement_index(pimprove))) {
      pcity->built[improvement_index(pimprove)].turn = game.info.turn;
    }
  } improvement_iterate_end;

  return pcity;
}

/**********************************************************************//**
  Make a map of what the player knows now.
**************************************************************************/
struct known_map *known_map_new(const struct player *pplayer)
{
  struct known_map *known = fc_malloc(sizeof(*known));

  known->map = wld.map;
  known->map.tiles = fc_malloc(MAP_INDEX_SIZE * sizeof(struct tile));
  known->no_units = unit_list_new();
  known->player = pplayer;

  whole_map_iterate(&wld.map, ptile) {
    struct tile *copy = &known->map.tiles[tile_index(ptile)];

    known_tile_ground(copy, ptile, pplayer);
    copy->units = known->no_units;
    if (tile_terrain(copy) == T_UNKNOWN) {
      continue;
    }
    copy->worked = known_city(ptile, pplayer);
    unit_list_iterate(ptile->units, punit) {
      if (can_player_see_unit(pplayer, punit)) {
        if (copy->units == known->no_units) {
          copy->units = unit_list_new();
        }
        unit_list_append(copy->units, punit);
      }
    } unit_list_iterate_end;
  } whole_map_iterate_end;

  return known;
}

/**********************************************************************//**
  Free the map.
**************************************************************************/
void known_map_destroy(struct known_map *known)
{
  whole_map_iterate(&known->map, copy) {
    if (copy->worked != NULL && city_owner(copy->worked) != known->player) {
      destroy_city_virtual(copy->worked);
    }
    if (copy->units != known->no_units) {
      unit_list_destroy(copy->units);
    }
  } whole_map_iterate_end;
  unit_list_destroy(known->no_units);
  free(known->map.tiles);
  free(known);
}
