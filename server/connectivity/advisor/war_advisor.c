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
#include "map.h"
#include "movement.h"
#include "unit.h"

/* common/aicore */
#include "path_finding.h"
#include "pf_tools.h"

/* common/connectivity */
#include "connectivity/live/changes.h"

/* server/advisors */
#include "advbuilding.h"

/* ai */
#include "handicaps.h"

/* server/connectivity */
#include "connectivity/advisor/attack_supply.h"
#include "connectivity/advisor/bounty.h"
#include "connectivity/advisor/lack.h"
#include "connectivity/advisor/raid.h"

#include "war_advisor.h"

/* How long a blocker is expected to stay */
#define BLOCKADE_TURNS 10

/* The longest detour, in turns, to a better tile to attack from */
#define MAX_DETOUR_TURNS 1

/**********************************************************************//**
  Whether the unit is neither virtual nor barbarian, and the ruleset lets
  cities be cut off. FALSE outside the main thread.
**************************************************************************/
static bool connections_matter_to(const struct unit *punit)
{
  return punit->id != IDENTITY_NUMBER_ZERO && changes_in_main_thread()
         && !is_barbarian(unit_owner(punit)) && lacks_are_possible();
}

/**********************************************************************//**
  What killing the units on a tile gains beyond their cost, in shields.
**************************************************************************/
int war_advisor_bounty(const struct unit *punit, const struct tile *target)
{
  return connections_matter_to(punit)
             ? (int) (bounty_on(unit_owner(punit), target) * BLOCKADE_TURNS
                      / SHIELD_WEIGHTING)
             : 0;
}

/**********************************************************************//**
  The squared rating of the unit's attack on a tile. 'rating' is the same
  figure without the effects of supply.
**************************************************************************/
int war_advisor_attack_rating(const struct unit *punit,
                              const struct tile *target, int rating)
{
  double share;

  if (rating == 0 || punit->id == IDENTITY_NUMBER_ZERO
      || !attack_supply_counts()) {
    return rating;
  }
  share = attack_supply_best_pct(punit, target) / 100.0;

  /* At least 1, because Freeciv divides by the rating. */
  return (int) CLIP(1, rating * share * share, FC_INFINITY);
}

/**********************************************************************//**
  If the path attacks the target from a tile with poor supply, and a tile
  with better supply is about as near, replace the path by one to the better
  tile.
**************************************************************************/
void war_advisor_approach(const struct unit *punit,
                          const struct tile *target, struct pf_path **path)
{
  struct pf_parameter parameter;
  struct pf_position best, other;
  struct pf_map *pfm;
  int best_pct, latest;
  bool is_better = FALSE;

  if (*path == NULL || (*path)->length < 3 || !attack_supply_counts()
      || pf_path_last_position(*path)->tile != target) {
    return;
  }
  best = (*path)->positions[(*path)->length - 2];
  best_pct = attack_supply_pct(punit, best.tile);
  latest = best.turn + MAX_DETOUR_TURNS;
  if (attack_supply_best_pct(punit, target) <= best_pct) {
    return;
  }

  pft_fill_unit_parameter(&parameter, &wld.map, punit);
  parameter.omniscience = !has_handicap(unit_owner(punit), H_MAP);
  pfm = pf_map_new(&parameter);
  adjc_iterate(&wld.map, target, post) {
    int pct = attack_supply_pct(punit, post);

    if (pct >= best_pct && (is_better || pct > best_pct)
        && !is_non_allied_unit_tile(post, unit_owner(punit))
        && pf_map_position(pfm, post, &other) && other.turn <= latest
        && (pct > best_pct || other.total_MC < best.total_MC)) {
      best = other;
      best_pct = pct;
      is_better = TRUE;
    }
  } adjc_iterate_end;
  if (is_better) {
    pf_path_destroy(*path);
    *path = pf_map_path(pfm, best.tile);
  }
  pf_map_destroy(pfm);
}

/**********************************************************************//**
  Send a unit that has no enemy nearby on a raid, and return whether the
  unit went. The unit may then be dead.
**************************************************************************/
bool war_advisor_raid(struct unit *punit)
{
  return connections_matter_to(punit)
         && !has_handicap(unit_owner(punit), H_AWAY) && raid_run(punit);
}

/**********************************************************************//**
  Free the cached values, as the map or the ruleset is gone.
**************************************************************************/
void war_advisor_reset(void)
{
  bounty_reset();
  raid_reset();
}
