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
#include "unitlist.h"

/* common/connectivity */
#include "connectivity/live/changes.h"
#include "connectivity/live/requirement.h"

/* server */
#include "maphand.h"
#include "notify.h"
#include "unittools.h"

/* server/connectivity */
#include "refusal.h"

#include "work_guard.h"

static bool enabled;

/**********************************************************************//**
  Prepare for the ruleset that was just loaded.
**************************************************************************/
void work_guard_init(void)
{
  enabled = FALSE;
  connectors_iterate(pconnector) {
    enabled = enabled || pconnector->uses.by_work;
  } connectors_iterate_end;
}

/**********************************************************************//**
  Whether a connector guards any activity or action of the ruleset.
**************************************************************************/
bool work_guard_enabled(void)
{
  return enabled;
}

/**********************************************************************//**
  Stop the unit's work, if a connector now forbids it.
**************************************************************************/
void work_guard_check(struct unit *punit)
{
  const struct requirement *cause;
  bool otherwise_legal;

  if (!enabled
      || (!is_tile_activity(punit->activity)
          && punit->activity != ACTIVITY_FORTIFYING
          && punit->activity != ACTIVITY_FORTIFIED
          && punit->activity != ACTIVITY_CONVERT)
      || can_unit_continue_current_activity(&wld.map, punit)) {
    return;
  }

  connector_waiver_begin(NULL, NULL);
  otherwise_legal = can_unit_continue_current_activity(&wld.map, punit);
  cause = connector_waiver_end();

  if (otherwise_legal && cause != NULL) {
    notify_player(
        unit_owner(punit), unit_tile(punit), E_UNIT_ORDERS, ftc_server,
        /* TRANS: a unit ... an activity ... a requirement, as a sentence */
        _("Your %s stopped its activity (%s). %s"), unit_link(punit),
        punit->activity_target != NULL
            ? extra_name_translation(punit->activity_target)
            : get_activity_text(punit->activity),
        refusal_reason(cause));
    free_unit_orders(punit);
    set_unit_activity(punit, ACTIVITY_IDLE);
    send_unit_info(NULL, punit);
  }
}

/**********************************************************************//**
  Stop all work that a connector now forbids.
**************************************************************************/
void work_guard_sweep(void)
{
  static unsigned long changes_seen;

  if (enabled && changes_seen != changes_count()) {
    changes_seen = changes_count();
    players_iterate(pplayer) {
      unit_list_iterate(pplayer->units, punit) {
        work_guard_check(punit);
      } unit_list_iterate_end;
    } players_iterate_end;
  }
}

/**********************************************************************//**
  If a connector now forbids the extra that the player is placing on the
  tile, stop that and return TRUE.
**************************************************************************/
bool work_guard_stops_placing(struct tile *ptile,
                              const struct player *pplayer)
{
  if (!enabled || !refusal_of_extra(pplayer, ptile, ptile->placing)) {
    return FALSE;
  }
  ptile->placing = NULL;
  send_tile_info(pplayer->connections, ptile, FALSE);

  return TRUE;
}
