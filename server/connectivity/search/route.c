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
  bool avoids_blockers;
  bool keeps_to_labels;
};

/**********************************************************************//**
  The steps of a journey. Its cost function refuses the blocked ones.
**************************************************************************/
static int list_journey_steps(void *data, struct mode_node from,
                              int64_t cost, struct step *steps)
{
  const struct journey *journey = data;
  const struct modes *pmodes = journey->trip.modes;

  (void) cost;

  return modes_steps(pmodes, from,
                     !journey->keeps_to_labels
                         || cluster_at(pmodes->views[from.mode], from.tile)
                                != CLUSTER_UNSEEN,
                     steps);
}

/**********************************************************************//**
  The cost of a step on a journey.
**************************************************************************/
static int64_t move_cost(void *data, struct mode_node from,
                         struct step step)
{
  const struct journey *journey = data;

  if (step.dir == STEP_TRANSFER) {
    return 1;
  }
  if (journey->avoids_blockers && !trip_admits(&journey->trip, step.to)) {
    return SEARCH_NO_STEP;
  }

  return journey->per_step
         + journey->per_fragment
               * network_step_cost(journey->trip.net, from, step.to.tile);
}

/**********************************************************************//**
  The steps of an obstacle course. Any city may change between mode 0 and
  another, whether or not it is a station.
**************************************************************************/
static int list_course_steps(void *data, struct mode_node from,
                             int64_t cost, struct step *steps)
{
  const struct trip *trip = &((const struct obstacle_course *) data)->trip;
  int count = 0;

  (void) cost;
  if (trip->modes->count > 1
      && tile_city(network_tile(trip->net, from.tile)) != NULL) {
    for (struct mode_node to = { from.tile, 0 };
         to.mode < trip->modes->count; to.mode++) {
      struct mode_node boarded = { from.tile, MAX(from.mode, to.mode) };

      if ((from.mode == 0) != (to.mode == 0)
          && !modes_stop_at(trip->modes, boarded)) {
        steps[count++] = (struct step){ to, STEP_TRANSFER };
      }
    }
  }

  return count + modes_steps(trip->modes, from, TRUE, steps + count);
}

/**********************************************************************//**
  The cost of a step in hindrances, scaled: blockers, and cities that lack a
  building for a transfer.
**************************************************************************/
static int64_t hindrance_cost(void *data, struct mode_node from,
                              struct step step)
{
  const struct obstacle_course *course = data;
  const struct trip *trip = &course->trip;
  struct mode_node boarded = { from.tile, MAX(from.mode, step.to.mode) };
  int cost;

  if (step.dir != STEP_TRANSFER) {
    return trip_admits(trip, step.to) ? 1 : COST_SCALE;
  }
  if (modes_stop_at(trip->modes, boarded)) {
    return 1;
  }
  cost = course->station_cost(trip->net, boarded, course->data);

  return cost > 0 ? COST_SCALE * cost : SEARCH_NO_STEP;
}

/**********************************************************************//**
  Find the way that does best by the connector's limit. Its cost is in move
  fragments. It sets the journey's scales.
**************************************************************************/
static bool travel(struct journey journey, struct way *way)
{
  const struct trip *trip = &journey.trip;
  bool by_steps =
      network_connector(trip->net)->max_steps != CONNECTOR_NO_LIMIT;
  bool found;

  journey.per_step = by_steps ? STEP_SCALE : 1;
  journey.per_fragment = by_steps ? FRAGMENT_SCALE : COST_SCALE;
  found = search_cheapest(
      &(struct search_rules){ trip->modes->views[0]->pool,
                              trip->modes->count, list_journey_steps,
                              move_cost, &journey, SEARCH_NO_LIMIT,
                              journey.per_step },
      trip->start, trip->goals, way);

  way->cost = 0;
  for (size_t i = 1; found && i < way->tiles.size; i++) {
    if (way->tiles.p[i] != way->tiles.p[i - 1]) {
      way->cost += network_step_cost(
          trip->net,
          (struct mode_node){ way->tiles.p[i - 1], way->modes.p[i] },
          way->tiles.p[i]);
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
  struct goal_search work = goal_search_within_limit(net, start);
  int goal;

  work.goals = goals;
  goal_search_begin(&work);
  do {
    goal = goal_search_next(&work);
  } while (goal == start && !network_joined(net, start, start));
  goal_search_end(&work);

  return goal != LATTICE_NONE;
}

/**********************************************************************//**
  Find the open way with the least move cost, if there is one within the
  limit. Under "max_steps" it is the cheapest of the shortest. 'way' starts
  out zeroed.
**************************************************************************/
bool route_cheapest(struct network *net, int start,
                    const struct int_vector *goals, struct way *way)
{
  return reaches_any(net, start, goals)
         && travel((struct journey){ trip_between(net, start, goals),
                                     .avoids_blockers = TRUE },
                   way);
}

/**********************************************************************//**
  The same, but where there is no limit, only over the tiles that the
  cluster labels cover. That finds a lane in use at a fraction of the cost.
**************************************************************************/
bool route_in_use(struct network *net, int start,
                  const struct int_vector *goals, struct way *way)
{
  return reaches_any(net, start, goals)
         && travel(
             (struct journey){
                 trip_between(net, start, goals), .avoids_blockers = TRUE,
                 .keeps_to_labels =
                     !connector_is_limited(network_connector(net)) },
             way);
}

/**********************************************************************//**
  The same if nothing blocked it, for a connector with a limit.
**************************************************************************/
bool route_if_unblocked(struct network *net, int start,
                        const struct int_vector *goals, struct way *way)
{
  const struct connector *pconnector = network_connector(net);
  int64_t steps = 0;

  if (!travel((struct journey){ trip_between(net, start, goals),
                                .avoids_blockers = FALSE },
              way)) {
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
                             const void *data, struct way *way)
{
  struct obstacle_course course = { trip_between(net, start, goals),
                                    station_cost, data };

  const struct modes *pmodes = course.trip.modes;
  bool found = search_cheapest(
      &(struct search_rules){ pmodes->views[0]->pool, pmodes->count,
                              list_course_steps, hindrance_cost, &course,
                              SEARCH_NO_LIMIT, .least_step = 1 },
      start, goals, way);

  way->cost /= COST_SCALE;

  return found;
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
                          const struct int_vector *goals, struct way *way)
{
  return route_least_hindered_by(net, start, goals, own_station_cost, NULL,
                                 way);
}

/**********************************************************************//**
  The mode that a way boards or leaves without a station on coming to that
  node, which is not its first; or else 0.
**************************************************************************/
int route_unboarded_mode(struct network *net, const struct way *way,
                         size_t node)
{
  struct mode_node boarded = {
    way->tiles.p[node], MAX(way->modes.p[node], way->modes.p[node - 1])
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
const struct impr_type *route_missing_station(struct network *net,
                                              const struct way *way,
                                              size_t node)
{
  const struct connector *pconnector = network_connector(net);
  const struct city *pcity =
      tile_city(network_tile(net, way->tiles.p[node]));
  int mode = route_unboarded_mode(net, way, node);
  const struct impr_type *found = NULL;

  for (int i = 0; mode != 0 && i < pconnector->transfers.count; i++) {
    if (network_classes(net)->of_transfer[i] == mode
        && (found == NULL
            || !can_city_build_improvement_now(pcity, found))) {
      found = pconnector->transfers.p[i].building;
    }
  }

  return found;
}
