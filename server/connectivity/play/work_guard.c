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
#include "map.h"
#include "unit.h"
#include "unitlist.h"

/* common/connectivity */
#include "connectivity/live/concerns.h"
#include "connectivity/live/what_if.h"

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
  enabled = refusal_can_stop_work();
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

  if (otherwise_legal && waiver.first_waived != NULL) {
    notify_player(
        unit_owner(punit), unit_tile(punit), E_UNIT_ORDERS, ftc_server,
        /* TRANS: a unit ... an activity ... a requirement, as a sentence */
        _("Your %s stopped its activity (%s). %s"), unit_link(punit),
        punit->activity_target != NULL
            ? extra_name_translation(punit->activity_target)
            : get_activity_text(punit->activity),
        refusal_reason(waiver.first_waived));
    free_unit_orders(punit);
    set_unit_activity(punit, ACTIVITY_IDLE);
    send_unit_info(NULL, punit);
  }
}

/**********************************************************************//**
  Check the units of some players, and all on the land of others.
**************************************************************************/
static void check_players(const bv_player *owners, const bv_player *hosts)
{
  bool any_host = BV_ISSET_ANY(*hosts);

  players_iterate(pplayer) {
    bool is_owner = BV_ISSET(*owners, player_index(pplayer));

    if (is_owner || any_host) {
      unit_list_iterate(pplayer->units, punit) {
        const struct player *host = tile_owner(unit_tile(punit));

        if (is_owner
            || (host != NULL && BV_ISSET(*hosts, player_index(host)))) {
          work_guard_check(punit);
        }
      } unit_list_iterate_end;
    }
  } players_iterate_end;
}

/**********************************************************************//**
  Stop the work that the changes concern, if a connector now forbids it.
**************************************************************************/
void work_guard_note(const struct concerns *pconcerns)
{
  bv_player owners, hosts;

  if (!enabled) {
    return;
  }

  memset(&owners, pconcerns->everything ? 0xff : 0, sizeof(owners));
  BV_CLR_ALL(hosts);
  for (size_t i = 0; i < pconcerns->networks.size; i++) {
    const struct stirred *stirred = &pconcerns->networks.p[i];

    if (stirred->connector->uses.by_work) {
      BV_SET(owners, player_index(stirred->viewer));
    }
    if (stirred->connector->uses.by_target) {
      BV_SET(hosts, player_index(stirred->viewer));
    }
  }
  if (BV_ISSET_ANY(owners)) {
    check_players(&owners, &hosts);
  }

  int_vector_iterate(&pconcerns->tiles, tile) {
    square_iterate(&wld.map, index_to_tile(&wld.map, tile), CONCERN_RADIUS,
                   ptile) {
      unit_list_iterate(ptile->units, punit) {
        work_guard_check(punit);
      } unit_list_iterate_end;
    } square_iterate_end;
  } int_vector_iterate_end;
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
