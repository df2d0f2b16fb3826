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

/* common */
#include "extras.h"
#include "featured_text.h"
#include "game.h"
#include "unit.h"

/* common/connectivity */
#include "connectivity/live/what_if.h"

/* server */
#include "maphand.h"
#include "notify.h"
#include "unittools.h"

/* server/connectivity */
#include "concerned_units.h"
#include "refusal.h"

#include "work_guard.h"

static bool enabled;
static struct unit_interest interest;

/**********************************************************************//**
  Prepare for the ruleset that was just loaded.
**************************************************************************/
void work_guard_init(void)
{
  enabled = refusal_can_stop_work();
  memset(&interest, 0, sizeof(interest));
  connectors_iterate(pconnector) {
    BV_SET_VAL(interest.as_owner, pconnector->id, pconnector->uses.by_work);
    BV_SET_VAL(interest.as_guest, pconnector->id,
               pconnector->uses.by_target);
  } connectors_iterate_end;
}

/**********************************************************************//**
  Stop the unit's work, if a connector now forbids it.
**************************************************************************/
void work_guard_check(struct unit *punit)
{
  struct what_if waiver = { .waives = TRUE };
  bool otherwise_legal;

  if (!enabled
      || (!is_tile_activity(punit->activity)
          && punit->activity != ACTIVITY_FORTIFYING
          && punit->activity != ACTIVITY_FORTIFIED
          && punit->activity != ACTIVITY_CONVERT)
      || can_unit_continue_current_activity(&wld.map, punit)) {
    return;
  }

  what_if_begin(&waiver);
  otherwise_legal = can_unit_continue_current_activity(&wld.map, punit);
  what_if_end(&waiver);

  if (otherwise_legal && waiver.first_waived.req != NULL) {
    const char *reason =
        refusal_reason(unit_owner(punit), waiver.first_waived);

    notify_player(
        unit_owner(punit), unit_tile(punit), E_UNIT_ORDERS, ftc_server,
        /* TRANS: a unit ... an activity ... a requirement, as a sentence */
        _("Your %s stopped its activity (%s). %s"), unit_link(punit),
        punit->activity_target != NULL
            ? extra_name_translation(punit->activity_target)
            : get_activity_text(punit->activity),
        reason);
    free_unit_orders(punit);
    set_unit_activity(punit, ACTIVITY_IDLE);
    send_unit_info(NULL, punit);
  }
}

/**********************************************************************//**
  Stop the work that the changes concern, if a connector now forbids it.
**************************************************************************/
void work_guard_note(const struct concerns *pconcerns)
{
  if (enabled) {
    concerned_units_visit(pconcerns, &interest, work_guard_check);
  }
}

/**********************************************************************//**
  If a connector now forbids the extra that the player is placing on the
  tile, stop that and return TRUE.
**************************************************************************/
bool work_guard_stops_placing(struct tile *ptile,
                              const struct player *pplayer)
{
  if (!enabled || !refusal_of_placed(pplayer, ptile)) {
    return FALSE;
  }
  ptile->placing = NULL;
  send_tile_info(pplayer->connections, ptile, FALSE);

  return TRUE;
}
