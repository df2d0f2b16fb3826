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
#include "effects.h"
#include "game.h"

/* common/connectivity */
#include "connectivity/live/capitals.h"
#include "connectivity/live/changes.h"
#include "connectivity/live/empire.h"
#include "connectivity/live/requirement.h"
#include "connectivity/live/turns_cut.h"
#include "connectivity/network/audit.h"

/* server/connectivity */
#include "connectivity/advisor/lack.h"
#include "connectivity/advisor/station_advisor.h"
#include "connectivity/advisor/war_advisor.h"
#include "connectivity/audience.h"
#include "connectivity/client/help_wire.h"
#include "connectivity/client/mirror.h"
#include "connectivity/client/news.h"
#include "connectivity/client/overlay.h"
#include "connectivity/client/tile_wire.h"
#include "connectivity/play/city_aftermath.h"
#include "connectivity/play/city_answers.h"
#include "connectivity/play/player_answers.h"
#include "connectivity/play/sight.h"
#include "connectivity/play/stranded.h"
#include "connectivity/play/unit_answers.h"
#include "connectivity/play/unit_upkeep.h"
#include "connectivity/play/work_guard.h"
#include "connectivity/search/allowance.h"
#include "connectivity/search/known_map.h"

#include "lifecycle.h"

/**********************************************************************//**
  The map or the ruleset is gone.
**************************************************************************/
static void reset(const struct change *pchange)
{
  (void) pchange;
  allowance_reset();
  audience_reset();
  city_answers_reset();
  empire_reset();
  known_map_reset();
  lacks_reset();
  station_advisor_reset();
  war_advisor_reset();
  news_reset();
  overlay_reset();
  player_answers_reset();
  stranded_reset();
  tile_wire_reset();
  unit_answers_reset();
  work_guard_reset();
}

/**********************************************************************//**
  Whether the ruleset has a connector, or uses a class as one.
**************************************************************************/
static bool has_connectors(void)
{
  connectors_iterate(pconnector) {
    if (connector_is_in_ruleset(pconnector)) {
      return TRUE;
    }
  } connectors_iterate_end;

  return FALSE;
}

/**********************************************************************//**
  A ruleset is about to be read.
**************************************************************************/
void lifecycle_ruleset_begin(void)
{
  connector_reqs_need_action = FALSE;
  mirror_init();
}

/**********************************************************************//**
  Prepare for the ruleset that was just loaded.
**************************************************************************/
void lifecycle_ruleset_loaded(void)
{
  audit_init();
  mirror_plan();
  capitals_init();
  city_aftermath_init();
  city_answers_init();
  player_answers_init();
  sight_init();
  turns_cut_init();
  stranded_init();
  unit_answers_init();
  unit_upkeep_init();
  tile_wire_plan();
  work_guard_init();
  connector_req_set_settled_source(city_answers_settled);
  changes_subscribe(CHANGE_BIT(CHANGE_RESET), reset);
  changes_follow(has_connectors());
  help_wire_greet(game.est_connections);
}

/**********************************************************************//**
  The savegame's map, cities, units and treaties are in place.
**************************************************************************/
void lifecycle_cities_loaded(void)
{
  changes_resume();

  /* The loader goes on to refresh cities and to cancel illegal work, but
   * sets the capitals only at its very end. */
  players_iterate(pplayer) {
    capitals_update(pplayer);
  } players_iterate_end;
  sight_after_loading();
}
