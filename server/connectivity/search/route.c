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
#include "map.h"
#include "unittype.h"

/* server/connectivity */
#include "trip.h"

#include "route.h"

/* Costs are scaled by this, and each step adds 1, so that of equally cheap
 * ways the shortest wins. Rails are free. */
#define COST_SCALE ((int64_t) 1 << 25)

/* Where steps count first, and the cost next */
#define STEP_SCALE ((int64_t) 1 << 40)
#define FRAGMENT_SCALE ((int64_t) 1 << 10)

struct obstacle_course {
  struct trip trip;
  route_station_fn station_cost;
  const void *data;
};

/* What a step, and each move fragment of it, adds to a way */
struct journey {
  struct trip trip;
  int64_t per_step, per_fragment;
  bool heeds_blockers;
};

/**********************************************************************//**
  The directions in which a node is linked.
**************************************************************************/
static unsigned links_of(void *data, struct cheapest_node node)
{
  return trip_links(data, (struct mode_node){ node.tile, node.state });
}

/**********************************************************************//**
  Whether something keeps the way out of the node.
**************************************************************************/
static bool is_shut(const struct trip *trip, struct cheapest_node node)
{
  return !trip_admits(trip, (struct mode_node){ node.tile, node.state });
}

/**********************************************************************//**
  The move fragments that a step costs in a mode.
**************************************************************************/
static int fragments(const struct network *net, int mode, int from, int to)
{
  return passage_step_cost(
      network_map(net), network_classes(net)->of_mode[mode],
      network_viewer(net), network_tile(net, from), network_tile(net, to));
}

/**********************************************************************//**
  The cost of a step on a journey.
**************************************************************************/
static int64_t move_cost(void *data, struct cheapest_node from,
                         struct cheapest_node to, int dir)
{
  const struct journey *journey = data;
  const struct trip *trip = &journey->trip;

  if (dir < 0) {
    return trip_can_change(trip, from.tile, from.state, to.state)
               ? 1
               : CHEAPEST_NO_STEP;
  }
  if (from.state != to.state
      || (journey->heeds_blockers && is_shut(trip, to))) {
    return CHEAPEST_NO_STEP;
  }

  return journey->per_step
         + journey->per_fragment
               * fragments(trip->net, from.state, from.tile, to.tile);
}

/**********************************************************************//**
  The cost of a step in hindrances, scaled: blockers, and cities that lack
  a building for a transfer.
**************************************************************************/
static int64_t hindrance_cost(void *data, struct cheapest_node from,
                              struct cheapest_node to, int dir)
{
  const struct obstacle_course *course = data;
  const struct trip *trip = &course->trip;

  if (dir < 0) {
    int cost = 0;

    if (trip_can_change(trip, from.tile, from.state, to.state)) {
      return 1;
    }
    if ((from.state == 0 || to.state == 0)
        && tile_city(network_tile(trip->net, from.tile)) != NULL) {
      cost = course->station_cost(
          trip->net,
          (struct mode_node){ from.tile, MAX(from.state, to.state) },
          course->data);
    }

    return cost > 0 ? COST_SCALE * cost : CHEAPEST_NO_STEP;
  }
  if (from.state != to.state) {
    return CHEAPEST_NO_STEP;
  }

  return is_shut(trip, to) ? COST_SCALE : 1;
}

/**********************************************************************//**
  Search the network with those costs, and unscale the result.
**************************************************************************/
static bool search(struct trip *trip,
                   int64_t (*step_cost)(void *, struct cheapest_node,
                                        struct cheapest_node, int),
                   struct cheapest_way *way)
{
  const struct cheapest_rules rules = { network_lattice(trip->net),
                                        trip->modes->count,
                                        step_cost,
                                        links_of,
                                        trip,
                                        0 };
  bool found = cheapest_find(&rules, trip->start, trip->goals, way);

  way->cost /= COST_SCALE;

  return found;
}

/**********************************************************************//**
  Find the way that does best by the connector's limit. Its cost is in move
  fragments.
**************************************************************************/
static bool travel(struct trip trip, bool heeds_blockers,
                   struct cheapest_way *way)
{
  bool by_steps =
      network_connector(trip.net)->max_steps != CONNECTOR_NO_LIMIT;
  struct journey journey = { trip, by_steps ? STEP_SCALE : 1,
                             by_steps ? FRAGMENT_SCALE : COST_SCALE,
                             heeds_blockers };
  bool found = search(&journey.trip, move_cost, way);

  way->cost = 0;
  for (size_t i = 1; found && i < way->tiles.size; i++) {
    if (way->tiles.p[i] != way->tiles.p[i - 1]) {
      way->cost += fragments(trip.net, way->states.p[i],
                             way->tiles.p[i - 1], way->tiles.p[i]);
    }
  }

  return found;
}

/**********************************************************************//**
  Whether the start is connected to any of the goals.
**************************************************************************/
static bool reaches_any(struct network *net, int start,
                        const struct int_vector *goals)
{
  bool found = FALSE;

  if (goals->size > 1 && connector_is_limited(network_connector(net))) {
    /* One sweep serves for all. */
    struct int_vector reached = { 0 };

    int_vector_copy(&reached, goals);
    network_keep_connected(net, start, &reached);
    found = reached.size > 0;
    int_vector_free(&reached);

    return found;
  }

  int_vector_iterate(goals, goal) {
    found = found || network_connected(net, start, goal);
  } int_vector_iterate_end;

  return found;
}

/**********************************************************************//**
  Find the open way with the least move cost, if there is one within the
  limit. Under "max_steps" it is the cheapest of the shortest. 'way' starts
  out zeroed.
**************************************************************************/
bool route_cheapest(struct network *net, int start,
                    const struct int_vector *goals,
                    struct cheapest_way *way)
{
  return reaches_any(net, start, goals)
         && travel(trip_between(net, start, goals), TRUE, way);
}

/**********************************************************************//**
  The same if nothing blocked it, for a connector with a limit.
**************************************************************************/
bool route_if_unblocked(struct network *net, int start,
                        const struct int_vector *goals,
                        struct cheapest_way *way)
{
  const struct connector *pconnector = network_connector(net);
  int64_t steps = 0;

  if (!travel(trip_between(net, start, goals), FALSE, way)) {
    return FALSE;
  }
  for (size_t i = 1; i < way->tiles.size; i++) {
    steps += way->tiles.p[i] != way->tiles.p[i - 1];
  }

  return (connector_limits_cost(pconnector) ? way->cost : steps)
         <= connector_limit(pconnector);
}

/**********************************************************************//**
  Find the way that would be open with the fewest blockers gone and
  stations made. Its cost is 0 if it is open.
**************************************************************************/
bool route_least_hindered_by(struct network *net, int start,
                             const struct int_vector *goals,
                             route_station_fn station_cost,
                             const void *data, struct cheapest_way *way)
{
  struct obstacle_course course = { trip_between(net, start, goals),
                                    station_cost, data };

  return search(&course.trip, hindrance_cost, way);
}

/**********************************************************************//**
  A station can be made in the viewer's own cities.
**************************************************************************/
static int own_station_cost(struct network *net, struct mode_node boarded,
                            const void *data)
{
  (void) data;

  return city_owner(tile_city(network_tile(net, boarded.tile)))
                 == network_viewer(net)
             ? ROUTE_LACKS_STATION
             : 0;
}

/**********************************************************************//**
  The same, with only the stations that the viewer can make.
**************************************************************************/
bool route_least_hindered(struct network *net, int start,
                          const struct int_vector *goals,
                          struct cheapest_way *way)
{
  return route_least_hindered_by(net, start, goals, own_station_cost, NULL,
                                 way);
}

/**********************************************************************//**
  The mode that a way boards or leaves without a station on coming to that
  node, which is not its first; or else 0.
**************************************************************************/
int route_unboarded_mode(struct network *net,
                         const struct cheapest_way *way, size_t node)
{
  struct mode_node boarded = {
    way->tiles.p[node], MAX(way->states.p[node], way->states.p[node - 1])
  };

  return boarded.tile == way->tiles.p[node - 1]
                 && !modes_stop_at(network_modes(net), boarded)
             ? boarded.mode
             : 0;
}

/**********************************************************************//**
  A building that would make that station, or NULL if none is missing. Of
  several, it is one that the city can build.
**************************************************************************/
const struct impr_type *route_missing_station(
    struct network *net, const struct cheapest_way *way, size_t node)
{
  const struct connector *pconnector = network_connector(net);
  const struct city *pcity =
      tile_city(network_tile(net, way->tiles.p[node]));
  int mode = route_unboarded_mode(net, way, node);
  const struct impr_type *found = NULL;

  for (int i = 0; mode != 0 && i < pconnector->transfer_count; i++) {
    if (network_classes(net)->of_transfer[i] == mode
        && (found == NULL
            || !can_city_build_improvement_now(pcity, found))) {
      found = pconnector->transfers[i].building;
    }
  }

  return found;
}
