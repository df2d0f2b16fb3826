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

/* server/advisors */
#include "advtools.h"

/* server/connectivity */
#include "connectivity/advisor/front.h"
#include "connectivity/advisor/lack.h"
#include "connectivity/search/known_map.h"
#include "connectivity/search/missing_link.h"

#include "link_advisor.h"

/* Links are planned outward from a worker until the worker has this many
 * tasks to choose from. A worker takes the nearest task, so more would be
 * wasted. */
#define TASKS_PER_WORKER 3

/* Identifies this advisor's tasks. Clients send no want this high. */
#define TASK_WANT (1 << 20)

/* For the player whose workers are choosing */
static bool tasks_are_posted;

/* One city's part in the planning of its owner's links */
struct city_plan {
  struct city *city;
  int distance; /* From the current worker */
  bool is_made;
  struct int_vector tasks; /* Tiles, some perhaps in other cities' lists */
};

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
  Post a task in the city, unless the tile already has a task, and append
  the tile to 'tasks'.
**************************************************************************/
static void post_task(struct city *pcity, int tile,
                      const struct extra_type *pextra,
                      struct int_vector *tasks)
{
  struct tile *ptile = index_to_tile(&wld.map, tile);

  int_vector_append(tasks, tile);
  if (!has_task(city_owner(pcity), ptile)) {
    struct worker_task *ptask = fc_malloc(sizeof(*ptask));

    *ptask =
        (struct worker_task){ .ptile = ptile,
                              .act = missing_link_activity(pextra),
                              .tgt = extra_by_number(extra_number(pextra)),
                              .want = TASK_WANT };
    worker_task_list_append(pcity->task_reqs, ptask);
  }
}

/**********************************************************************//**
  Post a task for each tile of the link where work can start.
**************************************************************************/
static void post_tiles(const struct network *net, struct city *pcity,
                       const struct missing_link *link,
                       struct int_vector *tasks)
{
  for (size_t i = 0; i < link->tiles.size; i++) {
    const struct extra_type *first = missing_link_first_extra(
        net, link->tiles.p[i], extra_by_number(link->extras.p[i]));

    if (first != NULL) {
      post_task(pcity, link->tiles.p[i], first, tasks);
    }
  }
}

/**********************************************************************//**
  Post the city's missing link if it is worth building, and the work that
  its far end needs. 'data' is the vector that gets the tiles.
**************************************************************************/
static void post_link(const struct city_lack *lack, void *data)
{
  struct missing_link link = { .work_turns = 0 };

  if (lack_find_link(lack, &link)) {
    const struct extra_type *work = lack_work_at_goal(lack->net, link.goal);

    post_tiles(lack->net, lack->city, &link, data);
    if (work != NULL) {
      post_task(lack->city, link.goal, work, data);
    }
  }
  missing_link_free(&link);
}

/**********************************************************************//**
  Post the road to a front.
**************************************************************************/
static void post_front(struct network *net, struct city *pcity,
                       const struct missing_link *link)
{
  struct int_vector tasks = { 0 };

  post_tiles(net, pcity, link, &tasks);
  int_vector_free(&tasks);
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
  Whether a task on the tile is on the worker's continent, and is not taken
  by another of the player's workers.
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
  Plan the cities nearest to the worker, until the worker has enough tasks
  to choose from.
**************************************************************************/
static void plan_near(struct network_set *nets, const struct unit *worker,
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
      lacks_visit(nets, plans[i].city, post_link, &plans[i].tasks);
    }
    int_vector_iterate(&plans[i].tasks, tile) {
      open += is_open_to(worker, index_to_tile(&wld.map, tile));
    } int_vector_iterate_end;
  }
}

/**********************************************************************//**
  Post tasks for the player's free workers.
**************************************************************************/
static void plan_for_workers(struct network_set *nets,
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
      plan_near(nets, punit, plans, count);
    }
  } unit_list_iterate_end;
  while (count > 0) {
    int_vector_free(&plans[--count].tasks);
  }
  free(plans);
}

/**********************************************************************//**
  Post tasks, as one of the player's workers is about to choose its work.
  For a human player, the plans use only the known map.
**************************************************************************/
void link_advisor_post_tasks(struct player *pplayer)
{
  if (tasks_are_posted || !(lacks_are_possible() || front_is_possible())) {
    return;
  }

  tasks_are_posted = TRUE;
  if (is_ai(pplayer)) {
    plan_for_workers(changes_networks(), pplayer);
    front_visit_links(pplayer, post_front);
  } else {
    struct known_map *known = known_map_new(pplayer, KNOWN_MAP_ANY_STEPS);

    plan_for_workers(known_map_networks(known), pplayer);
    known_map_destroy(known);
  }
}

/**********************************************************************//**
  Remove the posted tasks, once the workers have chosen.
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
  Raise the want in 'data' to the present value of building the missing
  link.
**************************************************************************/
static void want_worker(const struct city_lack *lack, void *data)
{
  struct missing_link link = { .work_turns = 0 };
  adv_want *want = data;

  if (lack_find_link(lack, &link) && link.tiles.size > 0) {
    adv_want worth = amortize(lack_gain(lack), link.work_turns);

    *want = MAX(*want, worth);
  }
  missing_link_free(&link);
}

/**********************************************************************//**
  How many workers the player has. Those that can found a city will do that.
**************************************************************************/
static int count_workers(const struct player *pplayer)
{
  int count = 0;

  unit_list_iterate(pplayer->units, punit) {
    count += unit_has_type_flag(punit, UTYF_SETTLERS)
             && !unit_is_cityfounder(punit);
  } unit_list_iterate_end;

  return count;
}

/**********************************************************************//**
  The AI city's want for a worker. 'want' is the city's want for improving
  its tiles. The fewer the workers, the more cities' links each has to build.
**************************************************************************/
int link_advisor_worker_want(struct city *pcity, int want)
{
  const struct player *pplayer = city_owner(pcity);
  int cities = city_list_size(pplayer->cities);
  adv_want link_want = 0;
  int workers;

  if (!changes_in_main_thread() || !lacks_are_possible()) {
    return want;
  }

  workers = count_workers(pplayer);
  if (workers < cities) {
    lacks_visit(changes_networks(), pcity, want_worker, &link_want);
  }

  return MAX(want, (int) (link_want * cities / MAX(workers, 1)));
}
