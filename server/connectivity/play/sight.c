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
#include "player.h"
#include "unit.h"
#include "unitlist.h"
#include "vision.h"

/* common/connectivity */
#include "connectivity/live/changes.h"

/* server */
#include "citytools.h"
#include "cityturn.h"
#include "maphand.h"
#include "unittools.h"

/* server/connectivity */
#include "dependence.h"

#include "sight.h"

static struct {
  bool of_cities, of_units;
  bv_player narrowed; /* Who lost vision since the last safe point */
} sight;

/**********************************************************************//**
  Prepare for the ruleset that was just loaded.
**************************************************************************/
void sight_init(void)
{
  sight.of_cities = effect_may_ask_connector(EFT_CITY_VISION_RADIUS_SQ);
  sight.of_units = effect_may_ask_connector(EFT_UNIT_VISION_RADIUS_SQ);
  BV_CLR_ALL(sight.narrowed);
}

/**********************************************************************//**
  Whether a unit's sight can depend on a connection.
**************************************************************************/
bool sight_of_units_is_followed(void)
{
  return sight.of_units;
}

/**********************************************************************//**
  Whether vision cannot be computed yet, as a game is partly loaded. Too
  large a radius would reveal tiles permanently.
**************************************************************************/
bool sight_must_wait(void)
{
  return (sight.of_cities || sight.of_units) && changes_networks() == NULL;
}

/**********************************************************************//**
  Compute the vision of cities and units that sight_must_wait() put off.
**************************************************************************/
void sight_after_loading(void)
{
  if (sight.of_cities || sight.of_units) {
    players_iterate(pplayer) {
      refresh_player_cities_vision(pplayer);
      unit_list_refresh_vision(pplayer->units);
    } players_iterate_end;
  }
}

/**********************************************************************//**
  Record the vision's player if the radius has become smaller.
**************************************************************************/
static void note_narrowing(const struct vision *pvision, int old_radius_sq)
{
  if (pvision->radius_sq[V_MAIN] < old_radius_sq) {
    BV_SET(sight.narrowed, player_index(pvision->player));
  }
}

/**********************************************************************//**
  The city's connections may have changed.
**************************************************************************/
void sight_refresh_city(struct city *pcity)
{
  if (sight.of_cities && pcity->server.vision != NULL) {
    int old_radius_sq = pcity->server.vision->radius_sq[V_MAIN];

    city_refresh_vision(pcity);
    note_narrowing(pcity->server.vision, old_radius_sq);
  }
}

/**********************************************************************//**
  The unit's connections may have changed.
**************************************************************************/
void sight_refresh_unit(struct unit *punit)
{
  if (sight.of_units) {
    int old_radius_sq = punit->server.vision->radius_sq[V_MAIN];

    unit_refresh_vision(punit);
    note_narrowing(punit->server.vision, old_radius_sq);
  }
}

/**********************************************************************//**
  Whether the player is one of 'givers', or gets shared vision from one.
**************************************************************************/
static bool gets_vision_from(struct player *pplayer,
                             const bv_player *givers)
{
  players_iterate(giver) {
    if (BV_ISSET(*givers, player_index(giver))
        && (giver == pplayer || really_gives_vision(giver, pplayer))) {
      return TRUE;
    }
  } players_iterate_end;

  return FALSE;
}

/**********************************************************************//**
  Fog takes a city's workers off their tiles, and the city is not sent until
  the workers have new tiles. Rearrange and send such cities. Returns
  whether there were any.
**************************************************************************/
bool sight_rearrange_workers(void)
{
  bv_player narrowed = sight.narrowed;
  bool any = FALSE;

  if (!BV_ISSET_ANY(narrowed)) {
    return FALSE;
  }

  BV_CLR_ALL(sight.narrowed);
  players_iterate(pplayer) {
    if (gets_vision_from(pplayer, &narrowed)) {
      city_list_iterate(pplayer->cities, pcity) {
        if (pcity->server.needs_arrange != CNA_NOT) {
          auto_arrange_workers(pcity);
          send_city_info(pplayer, pcity);
          any = TRUE;
        }
      } city_list_iterate_end;
    }
  } players_iterate_end;

  return any;
}
