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
#include "log.h"

/* common */
#include "game.h"
#include "map.h"

/* common/connectivity */
#include "records.h"

#include "goal_search.h"

/**********************************************************************//**
  For an aimed search, the fewest steps that can be left from a tile; else 0.
  Such a search counts only the steps that a way takes beyond those (A*).
**************************************************************************/
static int steps_left(const struct goal_search *work, int tile)
{
  int least = work->is_aimed && work->goals != NULL ? FC_INFINITY : 0;

  for (size_t i = 0; least > 0 && i < work->goals->size; i++) {
    int distance = real_map_distance(&wld.map.tiles[tile],
                                     &wld.map.tiles[work->goals->p[i]]);

    least = MIN(least, distance);
  }

  return least;
}

/**********************************************************************//**
  The steps from a node. A way that ends on a blocked tile can change to
  mode 0 there, but cannot go on.
**************************************************************************/
static int list_steps(void *data, struct mode_node from, int64_t length,
                      struct step *steps)
{
  struct goal_search *work = data;
  const struct modes *pmodes = &work->net->modes;
  bool goes_on =
      (work->measure != BY_STEPS || work->is_aimed || length != work->limit)
      && (work->within == NULL || from.tile == work->near
          || tile_set_has(work->within, from.tile));

  if (goes_on && !modes_admit(pmodes, from, from.tile == work->near)) {
    int_vector_append(&work->blocked, from.tile);
    goes_on = FALSE;
  }

  return modes_steps(pmodes, from, goes_on, steps);
}

/**********************************************************************//**
  What a step adds to the length of a way.
**************************************************************************/
static int64_t step_length(void *data, struct mode_node from,
                           struct step step)
{
  const struct goal_search *work = data;

  if (step.dir == STEP_TRANSFER) {
    return 0;
  }

  return work->measure == BY_COST
             ? network_step_cost(work->net, from, step.to.tile)
             : 1 + steps_left(work, step.to.tile)
                   - steps_left(work, from.tile);
}

/**********************************************************************//**
  A search for what the connector counts as connected. It has no goals yet.
**************************************************************************/
struct goal_search goal_search_within_limit(struct network *net, int near)
{
  const struct connector *pconnector = net->rule.connector;

  return (struct goal_search){ net, near,
                               .measure =
                                   !net->is_limited ? BY_CLUSTERS
                                   : connector_limits_cost(pconnector)
                                       ? BY_COST
                                       : BY_STEPS,
                               .limit = connector_limit(pconnector) };
}

/**********************************************************************//**
  Start the search. It must then stay where it is in memory.
**************************************************************************/
void goal_search_begin(struct goal_search *work)
{
  const struct modes *pmodes = &work->net->modes;

  if (work->measure == BY_CLUSTERS) {
    fc_assert(work->goals != NULL);
    reach_begin(&work->reach, pmodes, work->near, work->goals,
                work->must_be_open);
  } else {
    search_begin(&work->search,
                 &(struct search_rules){
                     pmodes->views[0]->pool, pmodes->count, list_steps,
                     step_length, work,
                     work->limit != CONNECTOR_NO_LIMIT
                         ? work->limit - steps_left(work, work->near)
                         : SEARCH_NO_LIMIT,
                     .least_step = 0 });
    search_add_start(&work->search, (struct mode_node){ work->near, 0 });
  }
}

/**********************************************************************//**
  The next goal, or LATTICE_NONE. Unless goals must be open, the near end
  reaches itself even if it is not passable.
**************************************************************************/
int goal_search_next(struct goal_search *work)
{
  struct search_visit visit;

  if (work->measure == BY_CLUSTERS) {
    return reach_next(&work->reach);
  }
  while (search_next(&work->search, &visit)) {
    int tile = visit.node.tile;

    if (visit.node.mode != 0
        || (work->goals != NULL
            && !int_vector_sorted_has(work->goals, tile))
        || (work->is_goal != NULL
            && !work->is_goal(work->net, tile, (int) visit.cost))) {
      continue;
    }
    if (!work->must_be_open || network_is_open(work->net, tile)) {
      work->length = (int) visit.cost + steps_left(work, work->near);

      return tile;
    }
    int_vector_append(&work->blocked, tile);
  }

  return LATTICE_NONE;
}

/**********************************************************************//**
  Release the memory.
**************************************************************************/
void goal_search_end(struct goal_search *work)
{
  if (work->measure == BY_CLUSTERS) {
    reach_end(&work->reach);
  } else {
    search_end(&work->search);
    int_vector_free(&work->blocked);
  }
}

/**********************************************************************//**
  Add what proves that some goals are reached: the ways that were found to
  them. Only a change on one of those can cut a goal off.
**************************************************************************/
void goal_search_rest_on_ways(const struct goal_search *work,
                              const struct int_vector *goals,
                              struct footprint *print)
{
  struct way ways = { .cost = 0 };

  int_vector_iterate(goals, goal) {
    search_trace(&work->search, (struct mode_node){ goal, 0 }, &ways);
  } int_vector_iterate_end;
  int_vector_iterate(&ways.tiles, tile) {
    footprint_add(print, tile, FOOTPRINT_UNITS);
  } int_vector_iterate_end;
  way_free(&ways);
}

/**********************************************************************//**
  Add what proves that a search which has run out missed no goal: all that
  it visited. A unit can add a goal only by leaving a tile that was blocked.
**************************************************************************/
void goal_search_rest_on_area(const struct goal_search *work,
                              struct footprint *print)
{
  for (size_t i = 1; i < work->search.visits.size; i++) {
    footprint_add(print, work->search.visits.p[i].node.tile, FOOTPRINT_MAP);
  }
  if (work->net->units == UNITS_BLOCK) {
    int_vector_iterate(&work->blocked, tile) {
      footprint_add(print, tile, FOOTPRINT_UNITS);
    } int_vector_iterate_end;
  }
}

/**********************************************************************//**
  What the labels of mode 0 alone tell of two different tiles being joined:
  1, 0, or -1 if they do not tell.
**************************************************************************/
static int joined_by_labels(const struct network *net, int a, int b)
{
  struct cluster_view *view = net->modes.views[0];
  int of_a, of_b;

  cluster_view_refresh(view);
  of_a = cluster_at(view, a);
  of_b = cluster_at(view, b);
  if (of_a >= CLUSTER_FIRST && of_a == of_b) {
    return 1;
  }

  return net->modes.count == 1
                 && (of_a == CLUSTER_IMPASSABLE
                     || of_b == CLUSTER_IMPASSABLE
                     || (of_a >= CLUSTER_FIRST && of_b != CLUSTER_BLOCKED
                         && cluster_is_complete(view, of_a)))
             ? 0
             : -1;
}

/**********************************************************************//**
  Whether a way of any length joins two places. A passable tile and a city
  are joined to themselves.
**************************************************************************/
bool network_joined(struct network *net, int a, int b)
{
  struct int_vector goals = int_vector_of(&b);
  struct reach work;
  int joined;

  if (a == b) {
    return link_map_passable(net->modes.views[0]->links, a)
           || tile_city(network_tile(net, a)) != NULL;
  }
  joined = joined_by_labels(net, a, b);
  if (joined < 0) {
    reach_begin(&work, &net->modes, a, &goals, FALSE);
    joined = reach_next(&work) != LATTICE_NONE;
    reach_end(&work);
  }

  return joined != 0;
}

/**********************************************************************//**
  Run a search to its end, and set 'tiles' to its goals in rising order.
**************************************************************************/
void goal_search_list_all(struct goal_search work, struct int_vector *tiles)
{
  struct int_vector found = { 0 };
  int tile;

  goal_search_begin(&work);
  while ((tile = goal_search_next(&work)) != LATTICE_NONE) {
    if (tile != work.near || network_joined(work.net, tile, tile)) {
      int_vector_append(&found, tile);
    }
  }
  goal_search_end(&work);
  int_vector_sort(&found);
  int_vector_free(tiles);
  *tiles = found;
}

/**********************************************************************//**
  Keep those of the sorted 'places' that a place is connected to.
**************************************************************************/
void network_keep_connected(struct network *net, int near,
                            struct int_vector *places)
{
  struct goal_search work = goal_search_within_limit(net, near);

  work.goals = places;
  goal_search_list_all(work, places);
}

/**********************************************************************//**
  Set 'tiles' to those of the other cities that a place is connected to, in
  rising order.
**************************************************************************/
void network_cities_connected(struct network *net, int near,
                              struct int_vector *tiles)
{
  const struct int_vector *places =
      places_with(net->rule.source->places, NULL);

  tiles->size = 0;
  int_vector_iterate(places, tile) {
    if (tile != near && tile_city(network_tile(net, tile)) != NULL) {
      int_vector_append(tiles, tile);
    }
  } int_vector_iterate_end;
  network_keep_connected(net, near, tiles);
}

/**********************************************************************//**
  Set 'tiles' to the open ones that a place is connected to, in rising
  order.
**************************************************************************/
void network_tiles_connected(struct network *net, int near,
                             struct int_vector *tiles)
{
  struct goal_search work = goal_search_within_limit(net, near);

  work.must_be_open = TRUE;
  work.measure = net->is_limited ? work.measure : BY_STEPS;
  goal_search_list_all(work, tiles);
}
