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
#include "movement.h"
#include "unit.h"

/* common/aicore */
#include "path_finding.h"

/* common/connectivity */
#include "connectivity/live/changes.h"
#include "connectivity/network/network.h"
#include "connectivity/network/network_set.h"
#include "connectivity/rules/native_tiles.h"

/* server */
#include "maphand.h"
#include "unithand.h"

/* server/advisors */
#include "advbuilding.h"

/* ai */
#include "handicaps.h"

/* server/connectivity */
#include "connectivity/advisor/cut_value.h"
#include "connectivity/advisor/march.h"
#include "connectivity/advisor/prizes.h"
#include "connectivity/search/known_map.h"

#include "raid.h"

/* How long a cut is expected to last */
#define CUT_TURNS 8

/* The share of a raider's cost that is expected to be lost */
#define RISK 0.5

#define MAX_MARCH_TURNS 6

/* One raid can start in a turn, and one more for this many units. */
#define UNITS_PER_RAID 12

/* A chokepoint within this squared distance of a raider's target is taken
 * to cut the same connection. */
#define SAME_LINE_SQ 8

static struct prizes targets;
static int raids_left;

/* The ways that the targets lie on */
static struct connector_set raided;

/**********************************************************************//**
  Find the player's targets for this turn. An AI whose skill level does not
  see the whole map uses its known map.
**************************************************************************/
static void find_targets(const struct player *pplayer)
{
  struct known_map *known = NULL;

  raided.count = 0;
  raids_left = 1 + unit_list_size(pplayer->units) / UNITS_PER_RAID;
  players_iterate_alive(enemy) {
    if (enemy == pplayer
        || player_diplstate_get(pplayer, enemy)->type != DS_WAR) {
      continue;
    }
    if (known == NULL
        && (has_handicap(pplayer, H_MAP)
            || has_handicap(pplayer, H_TARGETS))) {
      known = known_map_new(pplayer, KNOWN_MAP_ANY_STEPS);
    }
    cut_values_add(&targets,
                   known != NULL ? known_map_networks(known)
                                 : changes_networks(),
                   enemy, &raided);
  } players_iterate_alive_end;
  if (known != NULL) {
    known_map_destroy(known);
  }
}

/**********************************************************************//**
  Whether the extra carries a raided connection.
**************************************************************************/
static bool carries_connection(const struct extra_type *pextra)
{
  connectors_iterate(pconnector) {
    if (connector_set_has(&raided, pconnector)
        && native_tiles_grants(pconnector->uclass, pextra)) {
      return TRUE;
    }
  } connectors_iterate_end;

  return FALSE;
}

/**********************************************************************//**
  Whether the unit cuts a raided connection by standing on the way.
**************************************************************************/
static bool can_block(const struct unit *punit)
{
  connectors_iterate(pconnector) {
    if (connector_set_has(&raided, pconnector)
        && pconnector->relations[BLOCKER_UNIT] != CREL_WAR
        && connector_is_blocked_by(pconnector, unit_type_get(punit))) {
      return TRUE;
    }
  } connectors_iterate_end;

  return FALSE;
}

/**********************************************************************//**
  What a raid on the prize is worth, if the unit needs that many turns to
  get there.
**************************************************************************/
static adv_want raid_want(const struct unit *punit,
                          const struct prize *pprize, int turns)
{
  return pprize->worth * CUT_TURNS
         - unit_build_shield_cost_base(punit) * SHIELD_WEIGHTING * RISK
         - turns * (pprize->worth + SHIELD_WEIGHTING);
}

/**********************************************************************//**
  Whether any prize is near enough and valuable enough to justify path
  finding.
**************************************************************************/
static bool has_prize_near(const struct unit *punit)
{
  int reach = MAX_MARCH_TURNS * unit_move_rate(punit);

  for (size_t i = 0; i < targets.list.size; i++) {
    if (raid_want(punit, &targets.list.p[i], 0) > 0
        && real_map_distance(
               unit_tile(punit),
               index_to_tile(&wld.map, targets.list.p[i].tile))
                   * MAX(SINGLE_MOVE / 3, 1)
               <= reach) {
      return TRUE;
    }
  }

  return FALSE;
}

/**********************************************************************//**
  The chokepoint with the highest want for the unit, or NULL.
**************************************************************************/
struct tile *raid_target(struct unit *punit)
{
  struct tile *best = NULL;
  adv_want most = 0;
  struct pf_map *pfm;

  if (prizes_clear_if_stale(&targets, unit_owner(punit))) {
    find_targets(unit_owner(punit));
  }
  if (unit_transported(punit) || !has_prize_near(punit)
      || (!can_block(punit)
          && !unit_can_do_action_result(punit, ACTRES_PILLAGE))) {
    return NULL;
  }

  pfm = march_map_new(punit);
  pf_map_positions_iterate(pfm, position, TRUE) {
    const struct prize *found =
        prizes_at(&targets, tile_index(position.tile));

    if (position.turn > MAX_MARCH_TURNS) {
      break;
    }
    if (found != NULL && raid_want(punit, found, position.turn) > most
        && tile_city(position.tile) == NULL
        && can_unit_exist_at_tile(&wld.map, punit, position.tile)) {
      best = position.tile;
      most = raid_want(punit, found, position.turn);
    }
  } pf_map_positions_iterate_end;
  pf_map_destroy(pfm);

  return best;
}

/**********************************************************************//**
  Reserve the targets near the tile for the raider that is going there.
**************************************************************************/
static void reserve_targets(const struct tile *ptile)
{
  for (size_t i = 0; i < targets.list.size; i++) {
    if (sq_map_distance(ptile,
                        index_to_tile(&wld.map, targets.list.p[i].tile))
        <= SAME_LINE_SQ) {
      targets.list.p[i].worth = 0;
    }
  }
}

/**********************************************************************//**
  Pillage the extra that carries the connection, or an extra that must be
  pillaged first. Otherwise the unit holds the tile.
**************************************************************************/
static void pillage_or_hold(struct unit *punit)
{
  struct extra_type *chosen = NULL;

  extra_type_by_cause_iterate(EC_ROAD, pextra) {
    if (chosen == NULL
        && can_unit_do_activity_targeted(&wld.map, punit, ACTIVITY_PILLAGE,
                                         pextra)) {
      chosen = pextra;
    }
  } extra_type_by_cause_iterate_end;
  extra_type_iterate(pextra) {
    if (carries_connection(pextra)
        && can_unit_do_activity_targeted(&wld.map, punit, ACTIVITY_PILLAGE,
                                         pextra)) {
      chosen = pextra;
    }
  } extra_type_iterate_end;
  if (chosen != NULL) {
    unit_activity_handling_targeted(punit, ACTIVITY_PILLAGE, &chosen);
  }
}

/**********************************************************************//**
  Send the unit on a raid if any is worthwhile, and return whether the unit
  went. The unit may then be dead.
**************************************************************************/
bool raid_run(struct unit *punit)
{
  struct tile *target;

  if (prizes_clear_if_stale(&targets, unit_owner(punit))) {
    find_targets(unit_owner(punit));
  }
  if (prizes_at(&targets, tile_index(unit_tile(punit))) != NULL
      && punit->activity == ACTIVITY_PILLAGE) {
    reserve_targets(unit_tile(punit));
    return TRUE;
  }
  target = raids_left > 0 ? raid_target(punit) : NULL;
  if (target == NULL) {
    return FALSE;
  }

  raids_left--;
  reserve_targets(target);
  if (march_to(punit, target) && target == unit_tile(punit)) {
    pillage_or_hold(punit);
  }

  return TRUE;
}

/**********************************************************************//**
  Free the cached targets, as the map or the ruleset is gone.
**************************************************************************/
void raid_reset(void)
{
  prizes_free(&targets);
}
