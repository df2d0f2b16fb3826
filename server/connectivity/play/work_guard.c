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
#include "fcintl.h"
#include "mem.h"

/* common */
#include "extras.h"
#include "featured_text.h"
#include "game.h"
#include "unit.h"
#include "unitlist.h"

/* common/connectivity */
#include "connectivity/engine/int_vector.h"
#include "connectivity/live/dirty_set.h"
#include "connectivity/live/passing_cut.h"

/* server */
#include "maphand.h"
#include "notify.h"
#include "unittools.h"

/* server/connectivity */
#include "dirty_units.h"
#include "next_order.h"
#include "refusal.h"

#include "work_guard.h"

/* A worker that the server controls looks for other work after this many
 * paused turns. No player watches such a worker, and the connection may
 * never come back. */
#define AUTO_WORKER_PATIENCE 10

/* A pause that the unit's owner was told of. The record lasts until the
 * unit makes progress, so that a blocker that steps on and off causes one
 * message. */
struct pause {
  const struct tile *tile;
  enum unit_activity activity; /* ACTIVITY_IDLE if the orders wait */
  const struct extra_type *target;
  int turns;
};

#define SPECHASH_TAG pause
#define SPECHASH_INT_KEY_TYPE
#define SPECHASH_IDATA_TYPE struct pause *
#define SPECHASH_IDATA_FREE (pause_hash_data_free_fn_t) free
#include "spechash.h"

static struct {
  bool enabled;
  struct unit_interest interest;

  /* FALSE until the first safe point, whose pauses were already reported
   * before the save. */
  bool has_baseline;
  struct pause_hash *pauses;   /* By unit id */
  struct int_vector resumable; /* The ids of units whose orders can go on */
} guard;

/**********************************************************************//**
  Prepare for the ruleset that was just loaded.
**************************************************************************/
void work_guard_init(void)
{
  guard.enabled = FALSE;
  memset(&guard.interest, 0, sizeof(guard.interest));
  connectors_iterate(pconnector) {
    guard.enabled |= pconnector->uses.directly;
    BV_SET_VAL(guard.interest.as_owner, pconnector->id,
               pconnector->uses.by_work);
    BV_SET_VAL(guard.interest.as_guest, pconnector->id,
               pconnector->uses.by_target);
  } connectors_iterate_end;
}

/**********************************************************************//**
  Forget all pauses.
**************************************************************************/
void work_guard_reset(void)
{
  if (guard.pauses != NULL) {
    pause_hash_destroy(guard.pauses);
    guard.pauses = NULL;
  }
  int_vector_free(&guard.resumable);
  guard.has_baseline = FALSE;
}

/**********************************************************************//**
  The unit makes progress, or is being removed.
**************************************************************************/
void work_guard_forget(const struct unit *punit)
{
  if (guard.pauses != NULL) {
    pause_hash_remove(guard.pauses, punit->id);
  }
}

/**********************************************************************//**
  The pause of what the unit is doing now, or NULL.
**************************************************************************/
static struct pause *pause_find(const struct unit *punit)
{
  struct pause *pause;

  return guard.pauses != NULL
                 && pause_hash_lookup(guard.pauses, punit->id, &pause)
                 && pause->tile == unit_tile(punit)
                 && pause->activity == punit->activity
                 && pause->target == punit->activity_target
             ? pause
             : NULL;
}

/**********************************************************************//**
  Tell the owner why the unit has paused.
**************************************************************************/
static void tell_of_pause(const struct unit *punit, struct waived cause)
{
  const char *reason = refusal_reason(unit_owner(punit), cause);

  if (punit->activity == ACTIVITY_IDLE) {
    notify_player(
        unit_owner(punit), unit_tile(punit), E_UNIT_ORDERS, ftc_server,
        /* TRANS: a unit ... a requirement, as a sentence */
        _("Your %s paused its orders, and will go on when it can. %s"),
        unit_link(punit), reason);
  } else {
    notify_player(
        unit_owner(punit), unit_tile(punit), E_UNIT_ORDERS, ftc_server,
        /* TRANS: a unit ... an activity ... a requirement, as a sentence */
        _("Your %s paused its work (%s), and will go on when it can. %s"),
        unit_link(punit),
        punit->activity_target != NULL
            ? extra_name_translation(punit->activity_target)
            : get_activity_text(punit->activity),
        reason);
  }
}

/**********************************************************************//**
  Whether the unit's activity makes progress from turn to turn.
**************************************************************************/
static bool is_working(const struct unit *punit)
{
  return is_tile_activity(punit->activity)
         || punit->activity == ACTIVITY_FORTIFYING
         || punit->activity == ACTIVITY_CONVERT;
}

/**********************************************************************//**
  Whether the next thing that the unit does is to carry out an order.
**************************************************************************/
static bool is_between_orders(const struct unit *punit)
{
  return punit->activity == ACTIVITY_IDLE && unit_has_orders(punit);
}

/**********************************************************************//**
  If the unit has to wait, return its pause, and else NULL. The owner is
  told of a new pause.
**************************************************************************/
static struct pause *pause_if_cut(struct unit *punit)
{
  struct waived cause;
  struct pause *pause;

  if (is_between_orders(punit)
          ? !next_order_must_wait(punit, &cause)
          : !is_working(punit)
                || !passing_cut_pauses_activity(punit, &cause)) {
    return NULL;
  }

  pause = pause_find(punit);
  if (pause == NULL) {
    pause = fc_malloc(sizeof(*pause));
    *pause = (struct pause){ unit_tile(punit), punit->activity,
                             punit->activity_target, 0 };
    if (guard.pauses == NULL) {
      guard.pauses = pause_hash_new();
    }
    pause_hash_replace(guard.pauses, punit->id, pause);
    if (guard.has_baseline) {
      tell_of_pause(punit, cause);
    }
  }

  return pause;
}

/**********************************************************************//**
  Note whether the unit has to wait, or can go on with its orders.
**************************************************************************/
static void check_unit(struct unit *punit, const bv_connectors *suspects)
{
  (void) suspects;
  if (pause_if_cut(punit) == NULL && is_between_orders(punit)
      && pause_find(punit) != NULL) {
    int_vector_append(&guard.resumable, punit->id);
  }
}

/**********************************************************************//**
  Check the units that the dirty set covers.
**************************************************************************/
void work_guard_note(const struct dirty_set *dirty)
{
  if (guard.has_baseline ? refusal_can_stop_work() : guard.enabled) {
    dirty_units_visit(dirty, &guard.interest, check_unit);
  }
  guard.has_baseline = TRUE;
}

/**********************************************************************//**
  Carry out the orders that need not wait any longer, so that their units
  lose no turn. Returns whether there were any. Call only while players can
  move.
**************************************************************************/
bool work_guard_resume_orders(void)
{
  struct int_vector resumable = guard.resumable;
  bool any = FALSE;

  int_vector_init(&guard.resumable);
  int_vector_iterate(&resumable, id) {
    struct unit *punit = game_unit_by_number(id);

    if (punit != NULL && is_between_orders(punit)
        && pause_find(punit) != NULL
        && is_player_phase(unit_owner(punit), game.info.phase)) {
      execute_orders(punit, FALSE);
      any = TRUE;
    }
  } int_vector_iterate_end;
  int_vector_free(&resumable);

  return any;
}

/**********************************************************************//**
  At the turn's change: whether the unit's activity makes no progress.
**************************************************************************/
bool work_guard_pauses_activity(struct unit *punit)
{
  struct pause *pause;

  if (!guard.enabled || is_between_orders(punit)) {
    return FALSE;
  }

  pause = pause_if_cut(punit);
  if (pause == NULL) {
    work_guard_forget(punit);

    return FALSE;
  }

  if (++pause->turns >= AUTO_WORKER_PATIENCE && !unit_has_orders(punit)
      && (is_ai(unit_owner(punit))
          || punit->ssa_controller == SSA_AUTOSETTLER)) {
    work_guard_forget(punit);
    unit_activities_cancel(punit);
  }

  return TRUE;
}

/**********************************************************************//**
  Before an order is carried out: whether the unit has to wait.
**************************************************************************/
bool work_guard_pauses_orders(struct unit *punit)
{
  if (guard.enabled && pause_if_cut(punit) != NULL) {
    send_unit_info(NULL, punit);

    return TRUE;
  }
  work_guard_forget(punit);

  return FALSE;
}

/**********************************************************************//**
  At the turn's change: whether the extra that the player is placing on the
  tile makes no progress.
**************************************************************************/
bool work_guard_pauses_placing(struct tile *ptile,
                               const struct player *pplayer)
{
  struct waived cause;
  const char *reason;

  if (!guard.enabled
      || !passing_cut_pauses_placing(pplayer, ptile, &cause)) {
    return FALSE;
  }

  reason = refusal_reason(pplayer, cause);
  /* TRANS: an extra ... a tile ... a requirement, as a sentence */
  notify_player(pplayer, ptile, E_INFRAPOINTS, ftc_server,
                _("The placing of %s at %s has to wait. %s"),
                extra_name_translation(ptile->placing), tile_link(ptile),
                reason);

  /* Clients are told the turn in which the extra will be ready. */
  send_tile_info(NULL, ptile, FALSE);

  return TRUE;
}
