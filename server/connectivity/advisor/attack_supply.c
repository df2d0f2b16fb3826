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
#include "effects.h"
#include "game.h"
#include "map.h"
#include "movement.h"
#include "unit.h"

/* common/connectivity */
#include "connectivity/live/changes.h"
#include "connectivity/live/numbers.h"
#include "connectivity/rules/connector_req.h"

/* server/connectivity */
#include "connectivity/play/unit_answers.h"

#include "attack_supply.h"

/**********************************************************************//**
  Whether any effect on attacks depends on a supply.
**************************************************************************/
bool attack_supply_counts(void)
{
  effect_list_iterate(unit_answers_effects(), peffect) {
    if (peffect->type == EFT_ATTACK_BONUS) {
      return changes_in_main_thread();
    }
  } effect_list_iterate_end;

  return FALSE;
}

/**********************************************************************//**
  Whether units attack better with that supply.
**************************************************************************/
bool attack_supply_wants(const struct connector *pconnector)
{
  effect_list_iterate(unit_answers_effects(), peffect) {
    effect_connector_reqs_iterate(peffect, preq) {
      /* Of the numbers, only the count is higher with the supply. */
      bool goes_with_supply =
          peffect->scale != NULL && preq == &peffect->scale->of
              ? peffect->scale->number == SCALE_COUNT
              : preq->present;

      if (peffect->type == EFT_ATTACK_BONUS
          && connector_req_id(preq) == pconnector->id
          && goes_with_supply == (peffect->value > 0)) {
        return TRUE;
      }
    } effect_connector_reqs_iterate_end;
  } effect_list_iterate_end;

  return FALSE;
}

/**********************************************************************//**
  The unit's attack strength if it stood on a tile, in percent, counting only
  the effects that depend on a supply.
**************************************************************************/
static int pct_on(const struct unit *punit, const struct tile *ptile,
                  bool keeps_grace)
{
  struct unit moved = *punit;
  const struct req_context context = { .player = unit_owner(punit),
                                       .unit = &moved };
  int pct = 100;

  moved.tile = index_to_tile(&wld.map, tile_index(ptile));
  moved.id = keeps_grace ? punit->id : IDENTITY_NUMBER_ZERO;
  effect_list_iterate(unit_answers_effects(), peffect) {
    bool holds = peffect->type == EFT_ATTACK_BONUS;

    requirement_vector_iterate(&peffect->reqs, preq) {
      holds = holds && unit_answers_may_meet(&moved, peffect->type, preq);
    } requirement_vector_iterate_end;
    pct += holds ? effect_value_in(peffect, &context) : 0;
  } effect_list_iterate_end;

  return MAX(pct, 0);
}

/**********************************************************************//**
  For how many turn changes a unit that leaves its supply attacks as before.
**************************************************************************/
static int grace_of_attacks(void)
{
  int least = FC_INFINITY;

  effect_list_iterate(unit_answers_effects(), peffect) {
    effect_connector_reqs_iterate(peffect, preq) {
      if (peffect->type == EFT_ATTACK_BONUS) {
        least =
            MIN(least, connector_of_universal(&preq->source)->grace_turns);
      }
    } effect_connector_reqs_iterate_end;
  } effect_list_iterate_end;

  return least != FC_INFINITY ? least : 0;
}

/**********************************************************************//**
  Within a grace, the supply that counts is that of the tile from which a unit
  sets out. Return the unit's strength from there, if it is to go to 'goal' and
  can go 'more' steps beyond its moves; or 0 if there is no such grace.
**************************************************************************/
static int pct_by_dash(const struct unit *punit, const struct tile *goal,
                       int more)
{
  int dash = MAX(grace_of_attacks() - 1, 0)
             * unit_type_get(punit)->move_rate / MAX(SINGLE_MOVE, 1);
  const struct tile *start = goal;

  if (dash == 0 || goal == unit_tile(punit)) {
    return 0;
  }
  for (dash += more; dash > 0 && start != unit_tile(punit); dash--) {
    const struct tile *from = start;

    adjc_iterate(&wld.map, from, ptile) {
      if (sq_map_distance(ptile, unit_tile(punit))
          < sq_map_distance(start, unit_tile(punit))) {
        start = ptile;
      }
    } adjc_iterate_end;
  }

  return pct_on(punit, start, FALSE);
}

/**********************************************************************//**
  The unit's attack strength from tile 'post', in percent, counting only the
  effects that depend on a supply.
**************************************************************************/
int attack_supply_pct(const struct unit *punit, const struct tile *post)
{
  int there = pct_on(punit, post, post == unit_tile(punit));
  int by_dash = pct_by_dash(punit, post, 0);

  return MAX(there, by_dash);
}

/**********************************************************************//**
  The most that attack_supply_pct() can be.
**************************************************************************/
static int highest_pct(void)
{
  int pct = 100;

  effect_list_iterate(unit_answers_effects(), peffect) {
    pct += peffect->type == EFT_ATTACK_BONUS
               ? MAX(effect_utmost_value(peffect), 0)
               : 0;
  } effect_list_iterate_end;

  return pct;
}

/**********************************************************************//**
  attack_supply_pct() from the best tile beside the target. A unit that is
  already beside the target attacks from its own tile.
**************************************************************************/
int attack_supply_best_pct(const struct unit *punit,
                           const struct tile *target)
{
  int best, highest = highest_pct();
  bool has_post = FALSE;

  if (is_tiles_adjacent(unit_tile(punit), target)) {
    return attack_supply_pct(punit, unit_tile(punit));
  }

  best = pct_by_dash(punit, target, 1);
  adjc_iterate(&wld.map, target, post) {
    if (best < highest && can_unit_exist_at_tile(&wld.map, punit, post)) {
      int pct = pct_on(punit, post, FALSE);

      best = MAX(best, pct);
      has_post = TRUE;
    }
  } adjc_iterate_end;

  return has_post || best == highest
             ? best
             : attack_supply_pct(punit, unit_tile(punit));
}
