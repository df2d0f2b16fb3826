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

/* dependencies */
#include "lua.h"

/* common */
#include "calendar.h"
#include "city.h"
#include "game.h"

/* common/connectivity */
#include "connectivity/live/capitals.h"
#include "connectivity/live/changes.h"
#include "connectivity/live/dirty_set.h"
#include "connectivity/live/turns_cut.h"
#include "connectivity/network/audit.h"

/* server */
#include "plrhand.h"
#include "srv_main.h"

/* server/scripting */
#include "script_server.h"

/* server/connectivity */
#include "connectivity/audience.h"
#include "connectivity/client/news.h"
#include "connectivity/client/tile_wire.h"
#include "connectivity/play/city_answers.h"
#include "connectivity/play/player_answers.h"
#include "connectivity/play/sight.h"
#include "connectivity/play/stranded.h"
#include "connectivity/play/unit_answers.h"
#include "connectivity/play/unit_upkeep.h"
#include "connectivity/play/work_guard.h"

#include "settle.h"

/* Scripts may answer each signal with another change, without end. Changes
 * left after this many rounds wait for the next safe point. */
#define MAX_ROUNDS 8

/* One connector's answers can change the far ends of another. */
#define MAX_PASSES (2 * MAX_CONNECTORS)

/**********************************************************************//**
  Tell scripts of the changes, and return whether there was any to tell. An
  earlier callback may have removed a city, a unit or a player.
**************************************************************************/
static bool signal_changes(const struct connection_change_vector *of_cities,
                           const struct connection_change_vector *of_units,
                           const struct player_change_vector *of_players)
{
  for (size_t i = 0; i < of_cities->size; i++) {
    const struct connection_change *change = &of_cities->p[i];
    struct city *pcity = game_city_by_number(change->id);

    if (pcity != NULL && change->connected != change->was_connected) {
      script_server_signal_emit("city_connection_changed", pcity,
                                connector_rule_name(change->connector),
                                change->connected);
    }
  }

  for (size_t i = 0; i < of_units->size; i++) {
    const struct connection_change *change = &of_units->p[i];
    struct unit *punit = game_unit_by_number(change->id);

    if (punit != NULL && change->connected != change->was_connected) {
      script_server_signal_emit("unit_connection_changed", punit,
                                connector_rule_name(change->connector),
                                change->connected);
    }
  }

  for (size_t i = 0; i < of_players->size; i++) {
    const struct player_change *change = &of_players->p[i];
    const struct stock before = change->before.stock,
                       now = change->now.stock;
    struct player *pplayer = player_by_number(change->player);

    if (pplayer != NULL
        && (now.stock != before.stock || now.use != before.use)) {
      script_server_signal_emit(
          "stock_changed", pplayer, connector_rule_name(change->connector),
          (lua_Integer) now.stock, (lua_Integer) now.use);
    }
  }

  return of_cities->size + of_units->size + of_players->size > 0;
}

/**********************************************************************//**
  Update the work, cities and units that the dirty set covers. Repeat until
  nothing is dirty, at most MAX_PASSES times.
**************************************************************************/
static void update_dirty(void)
{
  struct dirty_set dirty = { .everything = FALSE };
  bool again = TRUE;

  for (int pass = 0; again && pass < MAX_PASSES; pass++) {
    capitals_update_dirty();
    again = changes_take_dirty(&dirty);
    if (again) {
      work_guard_note(&dirty);
      city_answers_note(&dirty);
      unit_answers_note(&dirty);
      unit_upkeep_note(&dirty);
    }
    again = city_answers_refresh() || again;
    again = player_answers_refresh() || again;
    again = sight_rearrange_workers() || again;
  }
  dirty_set_free(&dirty);
}

/**********************************************************************//**
  Act on what has changed so far. Returns whether scripts got a signal, and
  so may have changed more.
**************************************************************************/
static bool settle_round(void)
{
  struct connection_change_vector of_cities = { 0 };
  struct unit_changes of_units = { .of_supply.size = 0 };
  struct player_change_vector of_players = { 0 };
  bool is_signalled;

  stranded_flush();
  update_dirty();
  player_answers_send(&of_players);
  city_answers_send(&of_cities);
  unit_answers_take_changes(&of_units);
  tile_wire_send_changes(&of_cities, &of_units);
  if (audit_mode != AUDIT_OFF) {
    city_answers_audit();
    unit_answers_audit();
    player_answers_audit();
  }

  news_of_places(&of_cities, &of_units);
  news_of_players(&of_players);
  is_signalled =
      signal_changes(&of_cities, &of_units.of_local, &of_players);
  connection_change_vector_free(&of_cities);
  unit_changes_free(&of_units);
  player_change_vector_free(&of_players);

  return is_signalled;
}

/**********************************************************************//**
  Act on all that has changed in the game. Returns FALSE, doing nothing, if
  no game is running or the call is recursive.
**************************************************************************/
static bool settle_game(void)
{
  static bool settling;
  int rounds = 1;

  if (settling || server_state() != S_S_RUNNING) {
    return FALSE;
  }

  settling = TRUE;
  while (settle_round() && rounds < MAX_ROUNDS) {
    rounds++;
  }
  stranded_flush();
  settling = FALSE;

  return TRUE;
}

/**********************************************************************//**
  Act on all that has changed. Call only at a safe point.
**************************************************************************/
void settle_changes(void)
{
  if (settle_game()) {
    if (work_guard_resume_orders()) {
      settle_game();
    }
    audience_update();
  }
}

/**********************************************************************//**
  Act on all that has changed after a step of the turn change or an AI's
  move. Either can make changes that have no hook.
**************************************************************************/
void settle_turn_step(void)
{
  changes_untracked();
  /* Clients need their marks only after the last step. */
  settle_game();
}

/**********************************************************************//**
  The players of a new phase have had their work and their moves, and have
  moved nothing yet. Count their turns cut.
**************************************************************************/
void settle_phase_start(void)
{
  bool any = FALSE;

  settle_turn_step();
  phase_players_iterate(pplayer) {
    any |= game.info.turn != FIRST_TURN && turns_cut_advance(pplayer);
  } phase_players_iterate_end;

  if (any) {
    changes_turns_cut();
    settle_game();
  }
}
