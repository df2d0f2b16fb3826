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

/* Links are planned outward from a worker until it has this many tasks to
 * choose from. It takes the nearest, so more would be wasted. */
#define TASKS_PER_WORKER 3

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

/* For the player whose workers are choosing */
static bool tasks_are_posted;

/* One city's part in the planning of its owner's links */
struct city_plan {
  struct city *city;
  int distance; /* From the worker in hand */
  bool is_made;
  struct int_vector tasks; /* Tiles, some perhaps in other cities' lists */
};

typedef void (*lack_fn)(struct network *net, struct city *pcity,
                        const struct int_vector *goals, adv_want gain,
                        void *data);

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
  Call 'mend' for each connection that the city lacks and would gain by, as
  the map shows it.
**************************************************************************/
static void for_each_lack(struct netmap *pnetmap, struct city *pcity,
                          lack_fn mend, void *data)
{
  struct int_vector goals = { 0 };

  connectors_iterate(pconnector) {
    struct far_question question = far_question_of(pconnector, pcity);
    struct network *net;
    adv_want gain;

    if (!pconnector->uses.by_city) {
      continue;
    }
    net = network_get(pnetmap, pconnector, city_owner(pcity), UNITS_BLOCK);
    if (far_end_reached(net, &question)) {
      continue;
    }
    /* An extra's own tile may be what needs a road. */
    far_ends_list(net, &question, TRUE, &goals);
    gain = goals.size > 0 ? link_value(pcity, pconnector) : 0;
    if (gain > 0) {
      mend(net, pcity, &goals, gain, data);
    }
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
  if the link pays. 'data' is the vector that gets those tiles.
**************************************************************************/
static void post_link(struct network *net, struct city *pcity,
                      const struct int_vector *goals, adv_want gain,
                      void *data)
{
  struct missing_link link = { .max_work_turns =
                                   (int) MIN(gain / WANT_PER_WORK_TURN + 1,
                                             MAX_WORK_TURNS) };

  missing_link_find(net, tile_index(city_tile(pcity)), goals, &link);
  for (size_t i = 0; i < link.tiles.size; i++) {
    struct tile *ptile = index_to_tile(&wld.map, link.tiles.p[i]);
    const struct extra_type *first = missing_link_first_extra(
        net, link.tiles.p[i], extra_by_number(link.extras.p[i]));

    if (first == NULL) {
      continue;
    }
    int_vector_append(data, link.tiles.p[i]);
    if (!has_task(network_viewer(net), ptile)) {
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
  Whether the server is to choose the unit's work in this turn.
**************************************************************************/
static bool is_free_worker(const struct unit *punit)
{
  return unit_has_type_flag(punit, UTYF_SETTLERS)
         && (is_ai(unit_owner(punit))
             || punit->ssa_controller == SSA_AUTOSETTLER)
         && !unit_has_orders(punit)
         && (punit->activity == ACTIVITY_IDLE
             || punit->activity == ACTIVITY_SENTRY
             || punit->activity == ACTIVITY_GOTO);
}

/**********************************************************************//**
  Whether a task on the tile is on the worker's land, and left to it by the
  player's other workers.
**************************************************************************/
static bool is_open_to(const struct unit *worker, const struct tile *ptile)
{
  unit_list_iterate(ptile->units, punit) {
    if (punit != worker && unit_owner(punit) == unit_owner(worker)
        && unit_has_type_flag(punit, UTYF_SETTLERS)) {
      return FALSE;
    }
  } unit_list_iterate_end;

  return tile_continent(ptile) == tile_continent(unit_tile(worker));
}

/**********************************************************************//**
  The order of two plans, nearest first.
**************************************************************************/
static int compare_plans(const void *a, const void *b)
{
  const struct city_plan *one = a, *other = b;

  return one->distance != other->distance ? one->distance - other->distance
                                          : one->city->id - other->city->id;
}

/**********************************************************************//**
  Make the plans of the cities nearest to the worker, until it has enough
  to choose from.
**************************************************************************/
static void plan_near(struct netmap *pnetmap, const struct unit *worker,
                      struct city_plan *plans, int count)
{
  int open = 0;

  for (int i = 0; i < count; i++) {
    plans[i].distance =
        sq_map_distance(unit_tile(worker), city_tile(plans[i].city));
  }
  qsort(plans, count, sizeof(*plans), compare_plans);

  for (int i = 0; i < count && open < TASKS_PER_WORKER; i++) {
    if (!plans[i].is_made) {
      plans[i].is_made = TRUE;
      for_each_lack(pnetmap, plans[i].city, post_link, &plans[i].tasks);
    }
    int_vector_iterate(&plans[i].tasks, tile) {
      open += is_open_to(worker, index_to_tile(&wld.map, tile));
    } int_vector_iterate_end;
  }
}

/**********************************************************************//**
  Post tasks for the player's free workers.
**************************************************************************/
static void plan_for_workers(struct netmap *pnetmap,
                             const struct player *pplayer)
{
  struct city_plan *plans =
      fc_calloc(city_list_size(pplayer->cities) + 1, sizeof(*plans));
  int count = 0;

  city_list_iterate(pplayer->cities, pcity) {
    plans[count++].city = pcity;
  } city_list_iterate_end;
  unit_list_iterate(pplayer->units, punit) {
    if (is_free_worker(punit)) {
      plan_near(pnetmap, punit, plans, count);
    }
  } unit_list_iterate_end;
  while (count > 0) {
    int_vector_free(&plans[--count].tasks);
  }
  free(plans);
}

/**********************************************************************//**
  One of the player's workers is about to choose its work. A human's go by
  what the player knows.
**************************************************************************/
void link_advisor_post_tasks(struct player *pplayer)
{
  if (tasks_are_posted || !any_city_connector()) {
    return;
  }

  tasks_are_posted = TRUE;
  if (is_ai(pplayer)) {
    plan_for_workers(changes_netmap(), pplayer);
  } else {
    struct known_map *known = known_map_new(pplayer, MAP_INDEX_SIZE);

    plan_for_workers(known_map_netmap(known), pplayer);
    known_map_destroy(known);
  }
}

/**********************************************************************//**
  The workers have chosen.
**************************************************************************/
void link_advisor_withdraw_tasks(struct player *pplayer)
{
  tasks_are_posted = FALSE;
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
                          const struct int_vector *goals, adv_want gain,
                          void *data)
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
    city_list_iterate(stations.player->cities, other) {
      for_each_lack(changes_netmap(), other, want_stations, NULL);
    } city_list_iterate_end;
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
