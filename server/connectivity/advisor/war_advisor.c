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

/* common/connectivity */
#include "connectivity/live/changes.h"

/* server/advisors */
#include "advbuilding.h"
#include "advchoice.h"

/* ai */
#include "handicaps.h"

/* server/connectivity */
#include "connectivity/advisor/attack_supply.h"
#include "connectivity/advisor/bounty.h"
#include "connectivity/advisor/front.h"
#include "connectivity/advisor/guard.h"
#include "connectivity/advisor/hunger.h"
#include "connectivity/advisor/lack.h"
#include "connectivity/advisor/march.h"
#include "connectivity/advisor/raid.h"
#include "connectivity/advisor/siege.h"
#include "connectivity/advisor/stock_advisor.h"
#include "connectivity/advisor/wagon.h"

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

  pfm = march_map_new(punit);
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
  Whether the advisor may move the unit.
**************************************************************************/
static bool is_advised(const struct unit *punit)
{
  return changes_in_main_thread() && !is_barbarian(unit_owner(punit))
         && !has_handicap(unit_owner(punit), H_AWAY);
}

/**********************************************************************//**
  Move a wagon, or a unit that has to get back to its supply, and return
  whether the unit is such. The unit may then be dead.
**************************************************************************/
bool war_advisor_supply(struct unit *punit)
{
  return is_advised(punit)
         && (wagon_run(punit)
             || (hunger_is_possible() && hunger_withdraw(punit)));
}

/**********************************************************************//**
  Send a unit that has nothing to attack to a siege, on a raid, or to a
  chokepoint of its owner, and return whether the unit went. The unit may then
  be dead.
**************************************************************************/
bool war_advisor_employ(struct unit *punit)
{
  struct tile *post;

  if (!connections_matter_to(punit) || !is_advised(punit)
      || 2 * punit->hp < unit_type_get(punit)->hp) {
    return FALSE;
  }

  post = siege_post(punit);
  if (post == NULL && raid_run(punit)) {
    return TRUE;
  }
  post = post != NULL ? post : guard_post(punit);
  if (post != NULL) {
    march_to(punit, post);
  }

  return post != NULL;
}

/**********************************************************************//**
  Whether the city is the base of some front.
**************************************************************************/
static bool is_base(const struct city *pcity)
{
  players_iterate_alive(enemy) {
    if (front_against(city_owner(pcity), enemy).base == pcity) {
      return TRUE;
    }
  } players_iterate_alive_end;

  return FALSE;
}

/**********************************************************************//**
  Replace the choice of a front's base that is in no danger, with a wagon that
  the front needs, or else with an attacker from a stock that lies idle.
**************************************************************************/
void war_advisor_choose_build(const struct city *pcity, bool is_in_danger,
                              struct adv_choice *choice)
{
  const struct unit_type *wagon, *wanted;

  if (is_in_danger || !changes_in_main_thread()
      || !(front_is_possible() || lacks_are_possible())
      || !is_base(pcity)) {
    return;
  }

  wagon = wagon_wanted_in(pcity);
  wanted = wagon != NULL ? wagon : stock_advisor_attacker(pcity);
  if (wanted != NULL) {
    choice->type = wagon != NULL ? CT_CIVILIAN : CT_ATTACKER;
    choice->value.utype = utype_by_number(utype_number(wanted));
    choice->want = MAX(choice->want, 1);
    choice->need_boat = FALSE;
  }
}

/**********************************************************************//**
  Free the cached values, as the map or the ruleset is gone.
**************************************************************************/
void war_advisor_reset(void)
{
  bounty_reset();
  guard_reset();
  raid_reset();
}
