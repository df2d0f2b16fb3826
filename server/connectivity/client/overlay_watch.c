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
#include "game.h"
#include "map.h"
#include "research.h"
#include "unit.h"

/* common/connectivity */
#include "connectivity/engine/digest.h"
#include "connectivity/live/changes.h"
#include "connectivity/network/far_end_rule.h"
#include "connectivity/network/network_set.h"
#include "connectivity/rules/connector_req.h"
#include "connectivity/rules/nesting.h"
#include "connectivity/rules/relation.h"

/* server */
#include "maphand.h"

/* server/connectivity */
#include "connectivity/play/city_answers.h"
#include "connectivity/search/known_map.h"

#include "overlay_watch.h"

/**********************************************************************//**
  A watch that has recorded nothing.
**************************************************************************/
struct overlay_watch overlay_watch_new(const struct player *pplayer,
                                       const struct connector *pconnector)
{
  return (struct overlay_watch){ pplayer, pconnector,
                                 .digests = sparse_new(MAP_INDEX_SIZE) };
}

/**********************************************************************//**
  Release the memory.
**************************************************************************/
void overlay_watch_free(struct overlay_watch *watch)
{
  sparse_free(&watch->digests);
  tile_set_free(&watch->due);
}

/**********************************************************************//**
  Add some bytes to a digest.
**************************************************************************/
static void mix_bytes(uint64_t *sum, const void *bytes, size_t size)
{
  for (size_t at = 0; at < size; at += sizeof(uint64_t)) {
    uint64_t word = 0;

    memcpy(&word, (const char *) bytes + at, MIN(size - at, sizeof(word)));
    digest_add(sum, word);
  }
}

/**********************************************************************//**
  A digest as an int that is not 0.
**************************************************************************/
static int finish(uint64_t sum)
{
  return (int) (sum >> 33) | 1;
}

/**********************************************************************//**
  Whether the unit blocks one of the ways, or an inner one.
**************************************************************************/
static bool blocks(const struct connector_set *ways,
                   const struct player *viewer, const struct unit *punit)
{
  connector_set_iterate(ways, way) {
    if (blocks(&way->inner_ways, viewer, punit)
        || (connector_is_blocked_by(way, unit_type_get(punit))
            && connector_relation_between(viewer, unit_owner(punit))
                   < way->relations[BLOCKER_UNIT])) {
      return TRUE;
    }
  } connector_set_iterate_end;

  return FALSE;
}

/**********************************************************************//**
  Whether the unit is a far end of one of the ways, or of an inner one.
**************************************************************************/
static bool is_far_unit(const struct connector_set *ways,
                        const struct player *viewer,
                        const struct unit *punit)
{
  connector_set_iterate(ways, way) {
    if (is_far_unit(&way->inner_ways, viewer, punit)
        || far_end_fits_unit(
            &(struct far_end_rule){ .connector = way, .viewer = viewer },
            punit)) {
      return TRUE;
    }
  } connector_set_iterate_end;

  return FALSE;
}

/**********************************************************************//**
  Whether the player sees a blocker whose zone could have the tile.
**************************************************************************/
static bool has_blocker_near(const struct overlay_watch *watch,
                             const struct tile *center)
{
  square_iterate(&wld.map, center,
                 network_set_zone_reach(changes_networks()), ptile) {
    unit_list_iterate(ptile->units, punit) {
      if (unit_owner(punit) != watch->player
          && blocks(&watch->connector->ways, watch->player, punit)
          && can_player_see_unit(watch->player, punit)) {
        return TRUE;
      }
    } unit_list_iterate_end;
  } square_iterate_end;

  return FALSE;
}

/**********************************************************************//**
  Add the units in sight that block or are far ends, and whether any keeps a
  zone off.
**************************************************************************/
static void mix_units(uint64_t *sum, const struct overlay_watch *watch,
                      const struct tile *ptile)
{
  bool has_guard = FALSE;

  unit_list_iterate(ptile->units, punit) {
    if (!can_player_see_unit(watch->player, punit)) {
      continue;
    }
    if (blocks(&watch->connector->ways, watch->player, punit)
        || is_far_unit(&watch->connector->ways, watch->player, punit)) {
      digest_add(sum, punit->id);
      digest_add(sum, 2 * utype_index(unit_type_get(punit))
                          + unit_transported(punit));
    }
    has_guard =
        has_guard || pplayers_allied(watch->player, unit_owner(punit));
  } unit_list_iterate_end;
  digest_add(sum, has_guard && has_blocker_near(watch, ptile));
}

/**********************************************************************//**
  The digest of what the player knows of a tile.
**************************************************************************/
static int digest_tile(const struct overlay_watch *watch,
                       const struct tile *ptile)
{
  const struct vision_site *site;
  struct tile copy;
  uint64_t sum = 1;

  if (!map_is_known(ptile, watch->player)) {
    return finish(sum);
  }

  known_tile_copy(&copy, ptile, watch->player);
  digest_add(&sum, (uintptr_t) copy.terrain);
  digest_add(&sum, (uintptr_t) copy.owner);
  digest_add(&sum, (uintptr_t) copy.extras_owner);
  mix_bytes(&sum, &copy.extras, sizeof(copy.extras));
  site = map_get_player_city(ptile, watch->player);
  if (site != NULL && site->owner != watch->player) {
    digest_add(&sum, (uintptr_t) site->owner);
    digest_add(&sum, 2 * site->size + site->occupied);
    mix_bytes(&sum, &site->improvements, sizeof(site->improvements));
  }
  mix_units(&sum, watch, ptile);

  return finish(sum);
}

/**********************************************************************//**
  The digest of the player's standings, techs and cities. Whatever else a
  far end can depend on is caught once a turn.
**************************************************************************/
static int digest_player(const struct overlay_watch *watch)
{
  const struct player *pplayer = watch->player;
  uint64_t sum = game.info.turn;

  digest_add(&sum, (uintptr_t) pplayer->government);
  digest_add(&sum, research_get(pplayer)->techs_researched);
  digest_add(&sum, 2 * game.info.borders + game.info.restrictinfra);
  mix_bytes(&sum, &pplayer->real_embassy, sizeof(pplayer->real_embassy));
  players_iterate(other) {
    digest_add(&sum, connector_relation_between(pplayer, other));
  } players_iterate_end;
  city_list_iterate(pplayer->cities, pcity) {
    bv_connectors answers = city_answers_of(pcity).joined;

    digest_add(&sum, pcity->id);
    digest_add(&sum, 4 * city_size_get(pcity) + pcity->has_capital_effect);
    digest_add(&sum, 2 * city_num_trade_routes(pcity)
                         + BV_ISSET(answers, watch->connector->id));
    city_built_iterate(pcity, pimprove) {
      digest_add(&sum, improvement_index(pimprove));
    } city_built_iterate_end;
  } city_list_iterate_end;

  return finish(sum);
}

/**********************************************************************//**
  The marks were just worked out from those tiles.
**************************************************************************/
void overlay_watch_record(struct overlay_watch *watch,
                          const struct int_vector *tiles)
{
  int_vector_iterate(tiles, tile) {
    int *digest = sparse_at(&watch->digests, tile);

    /* A digest that exists has been kept up to date. */
    if (*digest == 0) {
      *digest = digest_tile(watch, index_to_tile(&wld.map, tile));
    }
  } int_vector_iterate_end;
  watch->of_player = digest_player(watch);
}

/**********************************************************************//**
  What the player knows of the tile, or with NULL of anything else, may
  have changed.
**************************************************************************/
void overlay_watch_note(struct overlay_watch *watch,
                        const struct tile *ptile)
{
  if (ptile == NULL) {
    watch->player_is_due = TRUE;
  } else if (map_is_known(ptile, watch->player)) {
    tile_set_add(&watch->due, tile_index(ptile), MAP_INDEX_SIZE);
  }
}

/**********************************************************************//**
  Whether the tile can become a far end or a station of one of the ways or
  an inner one, though no search has come to it.
**************************************************************************/
static bool is_place(const struct overlay_watch *watch,
                     const struct connector_set *ways,
                     const struct tile *ptile)
{
  connector_set_iterate(ways, way) {
    if (is_place(watch, &way->inner_ways, ptile)
        || (connector_leads_to_tiles(way)
                ? !connector_lists_no_candidates(way)
                      && places_have(
                          network_set_source(changes_networks())->places,
                          way, tile_index(ptile))
                : map_get_player_city(ptile, watch->player) != NULL)) {
      return TRUE;
    }
  } connector_set_iterate_end;

  unit_list_iterate(ptile->units, punit) {
    if (is_far_unit(ways, watch->player, punit)
        && can_player_see_unit(watch->player, punit)) {
      return TRUE;
    }
  } unit_list_iterate_end;

  return FALSE;
}

/**********************************************************************//**
  Whether something has changed since the last call.
**************************************************************************/
bool overlay_watch_take_news(struct overlay_watch *watch)
{
  bool any =
      watch->player_is_due && digest_player(watch) != watch->of_player;

  int_vector_iterate(&watch->due.tiles, tile) {
    const struct tile *ptile = index_to_tile(&wld.map, tile);
    int old = sparse_get(&watch->digests, tile);

    if (old != 0 || is_place(watch, &watch->connector->ways, ptile)) {
      int digest = digest_tile(watch, ptile);

      *sparse_at(&watch->digests, tile) = digest;
      any = any || digest != old;
    }
  } int_vector_iterate_end;
  tile_set_clear(&watch->due);
  watch->player_is_due = FALSE;

  return any;
}
