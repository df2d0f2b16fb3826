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
#include "mem.h"

/* common */
#include "city.h"
#include "extras.h"
#include "game.h"
#include "map.h"
#include "unit.h"
#include "unitlist.h"
#include "workertask.h"

/* common/connectivity */
#include "connectivity/live/changes.h"
#include "connectivity/network/far_ends.h"

/* server/connectivity */
#include "connectivity/search/known_map.h"
#include "link_value.h"
#include "connectivity/search/missing_link.h"
#include "connectivity/search/route.h"

#include "link_advisor.h"

/* A link pays if it gains this much a turn for each turn of work. */
#define WANT_PER_WORK_TURN 1.5

/* No gain justifies a longer search. */
#define MAX_WORK_TURNS 100

/* Marks our tasks. Clients send no want this high. */
#define TASK_WANT (1 << 20)

/* A building that would make a station on the way of a city that is cut off
 */
struct station_want {
  int city_id;
  const struct impr_type *building;
  adv_want want;
};

#define SPECVEC_TAG station_want
#include "specvec.h"

/* The stations that one player wants in one turn */
static struct {
  const struct player *player;
  int turn;
  struct station_want_vector wants;
} stations;

typedef void (*lack_fn)(struct network *net, struct city *pcity,
                        const struct int_vector *goals, adv_want gain);

/**********************************************************************//**
  Whether any City-range requirement of the ruleset names a connector.
**************************************************************************/
static bool any_city_connector(void)
{
  connectors_iterate(pconnector) {
    if (pconnector->uses.by_city) {
      return TRUE;
    }
  } connectors_iterate_end;

  return FALSE;
}

/**********************************************************************//**
  Call 'mend' for each connection that one of the player's cities lacks and
  would gain by, as the map shows it.
**************************************************************************/
static void for_each_lack(struct netmap *pnetmap,
                          const struct player *pplayer, lack_fn mend)
{
  struct int_vector goals = { 0 };

  connectors_iterate(pconnector) {
    if (!pconnector->uses.by_city) {
      continue;
    }
    city_list_iterate(pplayer->cities, pcity) {
      struct far_question question = far_question_of(pconnector, pcity);
      struct network *net =
          network_get(pnetmap, pconnector, pplayer, UNITS_BLOCK);
      adv_want gain;

      if (far_end_reached(net, &question)) {
        continue;
      }

      /* An extra's own tile may be what needs a road. */
      far_ends_list(net, &question, TRUE, &goals);
      gain = goals.size > 0 ? link_value(pcity, pconnector) : 0;
      if (gain > 0) {
        mend(net, pcity, &goals, gain);
      }
    } city_list_iterate_end;
  } connectors_iterate_end;
  int_vector_free(&goals);
}

/**********************************************************************//**
  Whether one of the player's cities has a task on the tile.
**************************************************************************/
static bool has_task(const struct player *pplayer, const struct tile *ptile)
{
  city_list_iterate(pplayer->cities, pcity) {
    worker_task_list_iterate(pcity->task_reqs, ptask) {
      if (ptask->ptile == ptile) {
        return TRUE;
      }
    } worker_task_list_iterate_end;
  } city_list_iterate_end;

  return FALSE;
}

/**********************************************************************//**
  Post a task for each tile of the city's missing link that can be begun,
  if the link pays.
**************************************************************************/
static void post_link(struct network *net, struct city *pcity,
                      const struct int_vector *goals, adv_want gain)
{
  struct missing_link link = { .max_work_turns =
                                   (int) MIN(gain / WANT_PER_WORK_TURN + 1,
                                             MAX_WORK_TURNS) };

  missing_link_find(net, tile_index(city_tile(pcity)), goals, &link);
  for (size_t i = 0; i < link.tiles.size; i++) {
    struct tile *ptile = index_to_tile(&wld.map, link.tiles.p[i]);
    const struct extra_type *first = missing_link_first_extra(
        net, link.tiles.p[i], extra_by_number(link.extras.p[i]));

    if (first != NULL && !has_task(network_viewer(net), ptile)) {
      struct worker_task *ptask = fc_malloc(sizeof(*ptask));

      *ptask =
          (struct worker_task){ .ptile = ptile,
                                .act = missing_link_activity(first),
                                .tgt = extra_by_number(extra_number(first)),
                                .want = TASK_WANT };
      worker_task_list_append(pcity->task_reqs, ptask);
    }
  }
  missing_link_free(&link);
}

/**********************************************************************//**
  Whether the server chooses the work of any of the player's units.
**************************************************************************/
static bool has_auto_workers(const struct player *pplayer)
{
  unit_list_iterate(pplayer->units, punit) {
    if (unit_has_type_flag(punit, UTYF_SETTLERS)
        && (is_ai(pplayer) || punit->ssa_controller == SSA_AUTOSETTLER)) {
      return TRUE;
    }
  } unit_list_iterate_end;

  return FALSE;
}

/**********************************************************************//**
  The player's workers are about to choose their work. A human's go by what
  the player knows.
**************************************************************************/
void link_advisor_post_tasks(struct player *pplayer)
{
  if (!any_city_connector() || !has_auto_workers(pplayer)) {
    return;
  }

  if (is_ai(pplayer)) {
    for_each_lack(changes_netmap(), pplayer, post_link);
  } else {
    struct known_map *known = known_map_new(pplayer, MAP_INDEX_SIZE);

    for_each_lack(known_map_netmap(known), pplayer, post_link);
    known_map_destroy(known);
  }
}

/**********************************************************************//**
  The workers have chosen.
**************************************************************************/
void link_advisor_withdraw_tasks(struct player *pplayer)
{
  city_list_iterate(pplayer->cities, pcity) {
    for (int i = worker_task_list_size(pcity->task_reqs) - 1; i >= 0; i--) {
      struct worker_task *ptask = worker_task_list_get(pcity->task_reqs, i);

      if (ptask->want == TASK_WANT) {
        worker_task_list_remove(pcity->task_reqs, ptask);
        free(ptask);
      }
    }
  } city_list_iterate_end;
}

/**********************************************************************//**
  If only station buildings are missing on the city's way, share its gain
  among them.
**************************************************************************/
static void want_stations(struct network *net, struct city *pcity,
                          const struct int_vector *goals, adv_want gain)
{
  struct cheapest_way way = { .cost = 0 };

  if (network_classes(net)->count > 1
      && route_least_hindered(net, tile_index(city_tile(pcity)), goals,
                              &way)
      && way.cost % ROUTE_LACKS_STATION == 0) {
    for (size_t i = 1; i < way.tiles.size; i++) {
      const struct impr_type *building =
          route_missing_station(net, &way, i);

      if (building != NULL) {
        station_want_vector_append(
            &stations.wants,
            (struct station_want){
                tile_city(network_tile(net, way.tiles.p[i]))->id, building,
                gain * ROUTE_LACKS_STATION / (adv_want) way.cost });
      }
    }
  }
  cheapest_way_free(&way);
}

/**********************************************************************//**
  Whether a connector that cities are asked about changes class at the
  building.
**************************************************************************/
static bool makes_stations(const struct impr_type *pimprove)
{
  connectors_iterate(pconnector) {
    for (int i = 0;
         pconnector->uses.by_city && i < pconnector->transfer_count; i++) {
      if (pconnector->transfers[i].building == pimprove) {
        return TRUE;
      }
    }
  } connectors_iterate_end;

  return FALSE;
}

/**********************************************************************//**
  What the building would gain the owner's cities by connecting them, alone
  or with its like elsewhere.
**************************************************************************/
adv_want link_advisor_building_want(const struct city *pcity,
                                    const struct impr_type *pimprove)
{
  adv_want want = 0;

  if (connectors_section_count() == 0 || !changes_in_main_thread()
      || !makes_stations(pimprove)) {
    return 0;
  }

  if (stations.player != city_owner(pcity)
      || stations.turn != game.info.turn) {
    stations.player = city_owner(pcity);
    stations.turn = game.info.turn;
    stations.wants.size = 0;
    for_each_lack(changes_netmap(), stations.player, want_stations);
  }
  for (size_t i = 0; i < stations.wants.size; i++) {
    if (stations.wants.p[i].city_id == pcity->id
        && stations.wants.p[i].building == pimprove) {
      want += stations.wants.p[i].want;
    }
  }

  return want;
}

/**********************************************************************//**
  The map or the ruleset is gone.
**************************************************************************/
void link_advisor_reset(void)
{
  stations.player = NULL;
  station_want_vector_free(&stations.wants);
}
