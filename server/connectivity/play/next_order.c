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
#include "actions.h"
#include "extras.h"
#include "game.h"
#include "map.h"
#include "unit.h"

/* common/connectivity */
#include "connectivity/live/passing_cut.h"

/* server */
#include "actiontools.h"

#include "next_order.h"

struct attempted_order {
  struct unit *unit;
  const struct unit_order *order;
  struct tile *tile;
};

/**********************************************************************//**
  Whether a move order can be carried out by this action.
**************************************************************************/
static bool is_step(const struct action *paction)
{
  return action_has_result(paction, ACTRES_UNIT_MOVE)
         || action_has_result(paction, ACTRES_TRANSPORT_EMBARK)
         || action_has_result(paction, ACTRES_TRANSPORT_DISEMBARK)
         || action_has_result(paction, ACTRES_HUT_ENTER)
         || action_has_result(paction, ACTRES_HUT_FRIGHTEN);
}

/**********************************************************************//**
  Test: as far as its owner knows, the unit may enter the tile.
**************************************************************************/
static bool may_step(const void *data)
{
  const struct attempted_order *next = data;
  const struct unit *ferry =
      transporter_for_unit_at(next->unit, next->tile);

  action_iterate(act) {
    const struct action *paction = action_by_number(act);

    if (is_step(paction)
        && action_prob_possible(
            action_prob_unit_vs_tgt(&wld.map, paction, next->unit, NULL,
                                    ferry, next->tile, NULL))) {
      return TRUE;
    }
  } action_iterate_end;

  return FALSE;
}

/**********************************************************************//**
  Test: as far as its owner knows, the unit may perform the order's action.
  The targets are those that execute_orders() would take.
**************************************************************************/
static bool may_act(const void *data)
{
  const struct attempted_order *next = data;
  const struct action *paction = action_by_number(next->order->action);
  enum action_sub_target_kind kind = action_get_sub_target_kind(paction);
  int extra = NO_TARGET;

  if (kind == ASTK_EXTRA || kind == ASTK_EXTRA_NOT_THERE) {
    extra = next->order->sub_target;
    if (extra == NO_TARGET
        && paction->target_complexity == ACT_TGT_COMPL_FLEXIBLE) {
      extra = action_sub_target_id_for_action(paction, next->unit);
    }
  }

  return action_prob_possible(action_prob_unit_vs_tgt(
      &wld.map, paction, next->unit, tile_city(next->tile),
      action_get_target_kind(paction) == ATK_UNIT
          ? action_tgt_unit(next->unit, next->tile, TRUE)
          : NULL,
      next->tile, extra != NO_TARGET ? extra_by_number(extra) : NULL));
}

/**********************************************************************//**
  Whether the unit's owner knows that only connectors forbid its next order.
  The unit must have orders. For 'cause', see passing_cut.h.
**************************************************************************/
bool next_order_must_wait(struct unit *punit, struct waived *cause)
{
  struct attempted_order next = { punit,
                                  &punit->orders.list[punit->orders.index],
                                  NULL };

  switch (next.order->order) {
  case ORDER_MOVE:
  case ORDER_ACTION_MOVE:
    next.tile = mapstep(&wld.map, unit_tile(punit), next.order->dir);

    return next.tile != NULL && punit->moves_left > 0
           && passing_cut_fails(may_step, &next, cause);
  case ORDER_PERFORM_ACTION:
    next.tile = index_to_tile(&wld.map, next.order->target);

    return next.tile != NULL && passing_cut_fails(may_act, &next, cause);
  case ORDER_ACTIVITY:
  case ORDER_FULL_MP:
  case ORDER_LAST:
    break;
  }

  return FALSE;
}
