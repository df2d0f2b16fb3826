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

/* common/connectivity */
#include "connectivity/live/changes.h"
#include "connectivity/live/concerns.h"
#include "connectivity/network/audit.h"

/* server */
#include "srv_main.h"

/* server/scripting */
#include "script_server.h"

/* server/connectivity */
#include "connectivity/client/news.h"
#include "connectivity/play/city_answers.h"
#include "connectivity/play/sight.h"
#include "connectivity/play/stranded.h"
#include "connectivity/play/unit_answers.h"
#include "connectivity/play/work_guard.h"

#include "settle.h"

/* Scripts may answer a signal with a change, for ever. What is left after
 * this many rounds waits for the next safe point. */
#define MAX_ROUNDS 8

/* One connector's answers can make the far ends of the next. */
#define MAX_PASSES (2 * MAX_CONNECTORS)

/**********************************************************************//**
  Tell players and scripts of the changes.
**************************************************************************/
static void announce(const struct connection_change_vector *changes)
{
  news_of_cities(changes);

  for (size_t i = 0; i < changes->size; i++) {
    /* An earlier callback may have razed it. */
    struct city *pcity = game_city_by_number(changes->p[i].id);

    if (pcity != NULL) {
      script_server_signal_emit(
          "city_connection_changed", pcity,
          connector_rule_name(changes->p[i].connector),
          changes->p[i].connected);
    }
  }
}

/**********************************************************************//**
  Stop the work and refresh the cities that the changes concern, until all
  is still.
**************************************************************************/
static void follow_concerns(void)
{
  struct concerns concerns = { .everything = FALSE };
  bool again = TRUE;

  for (int pass = 0; again && pass < MAX_PASSES; pass++) {
    again = changes_take_concerns(&concerns);
    if (again) {
      work_guard_note(&concerns);
      city_answers_note(&concerns);
      unit_answers_note(&concerns);
    }
    again = city_answers_refresh() || again;
    again = sight_rearrange_workers() || again;
  }
  concerns_free(&concerns);
}

/**********************************************************************//**
  Act on all that has changed. Call it only at a safe point.
**************************************************************************/
void settle_changes(void)
{
  static bool settling;
  bool again = TRUE;

  if (settling || server_state() != S_S_RUNNING) {
    return;
  }

  settling = TRUE;
  for (int round = 0; again && round < MAX_ROUNDS; round++) {
    struct connection_change_vector changes = { 0 };
    struct unit_changes of_units = { .of_supply.size = 0 };

    stranded_flush();
    follow_concerns();
    city_answers_send(&changes);
    unit_answers_take_changes(&of_units);
    if (audit_is_on) {
      city_answers_audit();
      unit_answers_audit();
    }
    again = changes.size > 0;
    if (again) {
      announce(&changes);
    }
    connection_change_vector_free(&changes);
    unit_changes_free(&of_units);
  }
  stranded_flush();
  settling = FALSE;
}

/**********************************************************************//**
  The same after a step of the turn's change or an AI's move, which can do
  anything.
**************************************************************************/
void settle_turn_step(void)
{
  changes_untracked();
  settle_changes();
}
