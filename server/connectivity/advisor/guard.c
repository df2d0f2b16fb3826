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
#include "game.h"
#include "movement.h"

/* common/connectivity */
#include "connectivity/live/changes.h"

/* server */
#include "maphand.h"

/* server/connectivity */
#include "connectivity/advisor/cut_value.h"
#include "connectivity/advisor/march.h"

#include "guard.h"

/* In tiles. An enemy city further than this is no threat to a chokepoint.
 */
#define THREAT_DISTANCE 10
#define MAX_MARCH_TURNS 4

/* The player's own chokepoints */
static struct prizes chokepoints;
static int guard_id;

/**********************************************************************//**
  Whether a player at war with 'pplayer' has a city near the tile.
**************************************************************************/
static bool is_threatened(const struct player *pplayer,
                          const struct tile *ptile)
{
  players_iterate_alive(enemy) {
    if (enemy != pplayer
        && player_diplstate_get(pplayer, enemy)->type == DS_WAR) {
      city_list_iterate(enemy->cities, pcity) {
        if (real_map_distance(ptile, city_tile(pcity)) <= THREAT_DISTANCE
            && map_is_known(city_tile(pcity), pplayer)) {
          return TRUE;
        }
      } city_list_iterate_end;
    }
  } players_iterate_alive_end;

  return FALSE;
}

/**********************************************************************//**
  The threatened chokepoint in the open that is worth the most, or NULL.
**************************************************************************/
static struct tile *worst_chokepoint(const struct player *pplayer)
{
  struct tile *worst = NULL;
  adv_want most = 0;

  if (prizes_clear_if_stale(&chokepoints, pplayer)) {
    struct connector_set ways = { 0 };

    guard_id = IDENTITY_NUMBER_ZERO;
    cut_values_add(&chokepoints, changes_networks(), pplayer, &ways);
  }
  for (size_t i = 0; i < chokepoints.list.size; i++) {
    struct tile *ptile =
        index_to_tile(&wld.map, chokepoints.list.p[i].tile);

    if (chokepoints.list.p[i].worth > most && tile_city(ptile) == NULL
        && is_threatened(pplayer, ptile)) {
      worst = ptile;
      most = chokepoints.list.p[i].worth;
    }
  }

  return worst;
}

/**********************************************************************//**
  Whether a military unit of the player, other than this one, is on the tile.
**************************************************************************/
static bool has_other_guard(const struct tile *post,
                            const struct unit *punit)
{
  unit_list_iterate(post->units, other) {
    if (other != punit && unit_owner(other) == unit_owner(punit)
        && !is_special_unit(other) && post != unit_tile(punit)) {
      return TRUE;
    }
  } unit_list_iterate_end;

  return FALSE;
}

/**********************************************************************//**
  The chokepoint that the unit is to hold in this turn, or NULL. There is one
  guard a turn.
**************************************************************************/
struct tile *guard_post(const struct unit *punit)
{
  struct tile *post;
  struct pf_position position;
  struct pf_map *pfm;

  if (unit_transported(punit)
      || !is_threatened(unit_owner(punit), unit_tile(punit))) {
    return NULL;
  }

  post = worst_chokepoint(unit_owner(punit));
  if (post == NULL
      || (guard_id != IDENTITY_NUMBER_ZERO && guard_id != punit->id)
      || has_other_guard(post, punit)
      || !can_unit_exist_at_tile(&wld.map, punit, post)) {
    return NULL;
  }

  pfm = march_map_new(punit);
  if (pf_map_position(pfm, post, &position)
      && position.turn <= MAX_MARCH_TURNS) {
    guard_id = punit->id;
  }
  pf_map_destroy(pfm);

  return guard_id == punit->id ? post : NULL;
}

/**********************************************************************//**
  Free the cached values, as the map or the ruleset is gone.
**************************************************************************/
void guard_reset(void)
{
  prizes_free(&chokepoints);
}
