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
#include "log.h"
#include "mem.h"

/* common */
#include "city.h"
#include "game.h"
#include "map.h"
#include "unit.h"
#include "unitlist.h"
#include "vision.h"

/* common/connectivity */
#include "connectivity/engine/sparse.h"
#include "connectivity/live/changes.h"
#include "connectivity/network/network_set.h"
#include "connectivity/rules/nesting.h"
#include "connectivity/rules/relation.h"

/* server */
#include "maphand.h"

#include "known_map.h"

#define STEPS_PER_FILLED_TILE 4

enum tile_state {
  TILE_BLANK,
  TILE_FILLED,
  TILE_PREPARED /* So are its neighbours. */
};

struct known_map {
  struct civ_map map;
  const struct player *player;
  struct unit_list *no_units;
  const struct unit_type *garrison_type; /* NULL until first needed */
  struct network_set *nets;

  struct sparse states;
  struct int_vector filled;
  int max_steps, steps_left;
};

/* Room for the tiles, kept from one map to the next. All of it is zero in
 * between, and the system gives memory only to the pages that were used. */
static struct tile *room;

/**********************************************************************//**
  The owner of a known tile, as far as the player knows.
**************************************************************************/
static struct player *known_owner(const struct tile *ptile,
                                  const struct player *pplayer)
{
  return game.server.foggedborders
                 && !map_is_known_and_seen(ptile, pplayer, V_MAIN)
             ? map_get_player_tile(ptile, pplayer)->owner
             : tile_owner(ptile);
}

/**********************************************************************//**
  Set the index, terrain, extras and owner of 'copy' to what the player
  knows of the tile.
**************************************************************************/
void known_tile_copy(struct tile *copy, const struct tile *ptile,
                     const struct player *pplayer)
{
  *copy = (struct tile){ .index = tile_index(ptile) };
  if (!map_is_known(ptile, pplayer)) {
    return;
  }

  if (map_is_known_and_seen(ptile, pplayer, V_MAIN)) {
    copy->terrain = ptile->terrain;
    copy->extras = ptile->extras;
    copy->extras_owner = extra_owner(ptile);
  } else {
    const struct player_tile *memory = map_get_player_tile(ptile, pplayer);

    copy->terrain = memory->terrain;
    dbv_to_bv(copy->extras.vec, &memory->extras);
    copy->extras_owner = memory->extras_owner;
  }
  copy->owner = known_owner(ptile, pplayer);

  for (int byte = 0; byte < (int) sizeof(copy->extras.vec); byte++) {
    lattice_dirs_iterate(copy->extras.vec[byte], bit) {
      if (!player_knows_extra_exist(
              pplayer, extra_by_number(8 * byte + bit), copy)) {
        BV_CLR(copy->extras, 8 * byte + bit);
      }
    } lattice_dirs_iterate_end;
  }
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
  pcity->capital = site->capital;
  pcity->has_capital_effect = site->capital != CAPITAL_NOT;
  city_size_set(pcity, site->size);
  improvement_iterate(pimprove) {
    if (BV_ISSET(site->improvements, improvement_index(pimprove))) {
      pcity->built[improvement_index(pimprove)].turn = game.info.turn;
    }
  } improvement_iterate_end;

  return pcity;
}

/**********************************************************************//**
  Whether more was asked of the map than it allows. The rest then reads as
  unknown, so that searches end, and what they found is worthless.
**************************************************************************/
bool known_map_is_overrun(const struct known_map *known)
{
  return known->steps_left < 0;
}

/**********************************************************************//**
  The steps of search that the work on the map has taken.
**************************************************************************/
int known_map_steps_taken(const struct known_map *known)
{
  return known->max_steps - MAX(known->steps_left, 0);
}

/**********************************************************************//**
  Whether work that is only for detail, as the cause of one more cut, may
  begin. Most of the steps are kept for the work that is begun last.
**************************************************************************/
bool known_map_has_spare_steps(const struct known_map *known)
{
  return known_map_steps_taken(known) < KNOWN_MAP_MAX_STEPS / 4;
}

/**********************************************************************//**
  The tiles that were filled in.
**************************************************************************/
const struct int_vector *known_map_tiles(const struct known_map *known)
{
  return &known->filled;
}

/**********************************************************************//**
  The first unit type that blocks the most connectors.
**************************************************************************/
static const struct unit_type *likeliest_blocker(void)
{
  const struct unit_type *best = NULL;
  int most = -1;

  unit_type_iterate(ptype) {
    int count = 0;

    connectors_iterate(pconnector) {
      count += connector_is_blocked_by(pconnector, ptype);
    } connectors_iterate_end;
    if (count > most) {
      best = ptype;
      most = count;
    }
  } unit_type_iterate_end;

  return best;
}

/**********************************************************************//**
  Put a stand-in for the garrison into a foreign city that shows one. It is
  no virtual unit of Freeciv's, as making one would draw a random number.
**************************************************************************/
static void assume_garrison(struct known_map *known, struct tile *ptile,
                            struct tile *copy)
{
  struct unit *garrison;

  if (copy->worked == NULL || copy->units != known->no_units
      || pplayers_allied(known->player, city_owner(copy->worked))
      || !map_get_player_city(ptile, known->player)->occupied) {
    return;
  }

  if (known->garrison_type == NULL) {
    known->garrison_type = likeliest_blocker();
  }
  garrison = fc_malloc(sizeof(*garrison));
  *garrison = (struct unit){ .utype = known->garrison_type,
                             .tile = ptile,
                             .owner = city_owner(copy->worked),
                             .id = IDENTITY_NUMBER_ZERO,
                             .hp = 1,
                             .transporting = known->no_units };
  copy->units = unit_list_new();
  unit_list_append(copy->units, garrison);
}

/**********************************************************************//**
  Fill in a blank tile.
**************************************************************************/
static void fill(struct known_map *known, int tile)
{
  struct tile *ptile = &wld.map.tiles[tile], *copy = &room[tile];

  int_vector_append(&known->filled, tile);
  known->steps_left -= STEPS_PER_FILLED_TILE;
  if (known->player == NULL) {
    *copy = *ptile;
  } else {
    known_tile_copy(copy, ptile, known->player);
    copy->units = known->no_units;
  }

  if (known->player != NULL && tile_terrain(copy) != T_UNKNOWN) {
    copy->worked = known_city(ptile, known->player);
    unit_list_iterate(ptile->units, punit) {
      if (can_player_see_unit(known->player, punit)) {
        if (copy->units == known->no_units) {
          copy->units = unit_list_new();
        }
        unit_list_append(copy->units, punit);
      }
    } unit_list_iterate_end;
    assume_garrison(known, ptile, copy);
  }

  if (known_map_is_overrun(known)) {
    copy->terrain = T_UNKNOWN;
  }
}

/**********************************************************************//**
  Fill in a tile and its neighbours, and so on along a chain of cities, as
  Freeciv follows that for a canal.
**************************************************************************/
static void prepare(void *data, int tile)
{
  struct known_map *known = data;
  int *state = sparse_at(&known->states, tile);

  if (*state == TILE_PREPARED) {
    return;
  }
  if (*state == TILE_BLANK) {
    fill(known, tile);
  }
  *state = TILE_PREPARED;

  adjc_iterate(&wld.map, &wld.map.tiles[tile], ptile) {
    int *other = sparse_at(&known->states, tile_index(ptile));

    if (*other == TILE_BLANK) {
      *other = TILE_FILLED;
      fill(known, tile_index(ptile));
      if (room[tile_index(ptile)].worked != NULL
          && tile_city(&room[tile_index(ptile)]) != NULL) {
        prepare(known, tile_index(ptile));
      }
    }
  } adjc_iterate_end;
}

/**********************************************************************//**
  The map source's test of a tile's holder.
**************************************************************************/
static bool may_be_held(void *data, int tile, enum connector_relation least)
{
  const struct player *pplayer = ((const struct known_map *) data)->player;
  struct tile *ptile = &wld.map.tiles[tile];
  const struct vision_site *site;
  const struct player *holder;

  if (!map_is_known(ptile, pplayer)) {
    return FALSE;
  }

  site = map_get_player_city(ptile, pplayer);
  holder = known_owner(ptile, pplayer);

  return least == CREL_WAR
         || (tile_city(ptile) != NULL
             && city_owner(tile_city(ptile)) == pplayer)
         || (site != NULL && site->owner != NULL
             && connector_relation_between(pplayer, site->owner) >= least)
         || (holder != NULL
             && connector_relation_between(pplayer, holder) >= least);
}

/**********************************************************************//**
  Whether a player remembers other terrain or extras than the tile has.
**************************************************************************/
static bool is_outdated(const struct player_tile *memory,
                        const struct tile *ptile)
{
  return memory->terrain != T_UNKNOWN
         && (memory->terrain != tile_terrain(ptile)
             || !bv_match_dbv(&memory->extras, ptile->extras.vec));
}

/**********************************************************************//**
  Add to the places those that players remember from before the game was
  loaded.
**************************************************************************/
static void add_memories(struct places *pplaces)
{
  bool any_to_tiles = FALSE;

  places_with(pplaces, NULL);
  connectors_iterate(pconnector) {
    if (connector_leads_to_tiles(pconnector)
        && !connector_lists_no_candidates(pconnector)) {
      places_with(pplaces, pconnector);
      any_to_tiles = TRUE;
    }
  } connectors_iterate_end;

  players_iterate(pplayer) {
    for (int tile = 0;
         pplayer->server.private_map != NULL && tile < MAP_INDEX_SIZE;
         tile++) {
      const struct player_tile *memory = &pplayer->server.private_map[tile];

      if (pplayer->tile_known.vec[tile / 8] == 0) {
        tile |= 7;
        continue;
      }
      if (memory->site != NULL) {
        places_add_city(pplaces, tile);
      }
      /* The true tile is listed already, and most memories are true. */
      if (any_to_tiles && is_outdated(memory, &wld.map.tiles[tile])) {
        struct tile copy = { .index = tile, .terrain = memory->terrain };

        dbv_to_bv(copy.extras.vec, &memory->extras);
        places_add_tile(pplaces, &copy);
      }
    }
  } players_iterate_end;

  pplaces->has_memories = TRUE;
}

/**********************************************************************//**
  Start a map of what the player knows now, or with NULL of everything, that
  allows that many steps of search.
**************************************************************************/
struct known_map *known_map_new(const struct player *pplayer, int max_steps)
{
  struct known_map *known = fc_malloc(sizeof(*known));

  if (room == NULL) {
    room = fc_calloc(MAP_INDEX_SIZE, sizeof(*room));
  }
  *known = (struct known_map){ .map = wld.map,
                               .player = pplayer,
                               .no_units = unit_list_new(),
                               .states = sparse_new(MAP_INDEX_SIZE),
                               .max_steps = max_steps,
                               .steps_left = max_steps };
  known->map.tiles = room;

  return known;
}

/**********************************************************************//**
  The places of the main map, with those that players remember.
**************************************************************************/
static struct places *remembered_places(void)
{
  struct places *pplaces = network_set_source(changes_networks())->places;

  if (!pplaces->has_memories) {
    add_memories(pplaces);
  }

  return pplaces;
}

/**********************************************************************//**
  Tiles that include all those where any player knows of a city.
**************************************************************************/
const struct int_vector *known_map_city_tiles(void)
{
  return places_with(remembered_places(), NULL);
}

/**********************************************************************//**
  The networks of the map.
**************************************************************************/
struct network_set *known_map_networks(struct known_map *known)
{
  if (known->nets == NULL) {
    known->nets = network_set_new(
        &(struct map_source){
            &known->map, remembered_places(), known->player, prepare,
            known->player != NULL ? may_be_held : NULL, known,
            known->max_steps != KNOWN_MAP_ANY_STEPS ? &known->steps_left
                                                    : NULL },
        SIZE_MAX);
  }

  return known->nets;
}

/**********************************************************************//**
  The map itself, for Freeciv's own code, which may then read the tiles
  within a radius, at least 1, of that tile of any map.
**************************************************************************/
const struct civ_map *known_map_around(struct known_map *known,
                                       const struct tile *center,
                                       int radius)
{
  square_iterate(&wld.map, center, radius - 1, ptile) {
    prepare(known, tile_index(ptile));
  } square_iterate_end;

  return &known->map;
}

/**********************************************************************//**
  Free the map.
**************************************************************************/
void known_map_destroy(struct known_map *known)
{
  if (known->nets != NULL) {
    network_set_destroy(known->nets);
  }
  int_vector_iterate(&known->filled, tile) {
    struct tile *copy = &room[tile];

    if (known->player != NULL && copy->worked != NULL
        && city_owner(copy->worked) != known->player) {
      destroy_city_virtual(copy->worked);
    }
    if (known->player != NULL && copy->units != known->no_units) {
      if (is_assumed_garrison(unit_list_front(copy->units))) {
        free(unit_list_front(copy->units));
      }
      unit_list_destroy(copy->units);
    }
    memset(copy, 0, sizeof(*copy));
  } int_vector_iterate_end;

  int_vector_free(&known->filled);
  sparse_free(&known->states);
  unit_list_destroy(known->no_units);
  free(known);
}

/**********************************************************************//**
  The main map is gone.
**************************************************************************/
void known_map_reset(void)
{
  FC_FREE(room);
}
