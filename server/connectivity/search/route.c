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

#include "route.h"

/* Costs are scaled by this, and each step adds 1, so that of equally cheap
 * ways the shortest wins. Rails are free. */
#define COST_SCALE ((int64_t) 1 << 25)

struct trip {
  struct network *net;
  int start;
  const struct int_vector *goals;

  /* Move costs are asked of a unit type. These have a class and no more. */
  struct unit_type *types;
};

/**********************************************************************//**
  Whether the node is at an end of the way, where relations are not tested.
**************************************************************************/
bool route_is_end(const struct network *net, int start,
                  const struct int_vector *goals, struct cheapest_node node)
{
  return (node.tile == start || int_vector_sorted_has(goals, node.tile))
         && (modes_at(&net->modes, node.tile) & (1U << node.state)) != 0;
}

/**********************************************************************//**
  Whether something keeps the way out of the node.
**************************************************************************/
static bool is_shut(const struct trip *trip, struct cheapest_node node)
{
  return cluster_is_blocked(trip->net->modes.views[node.state], node.tile)
         && !route_is_end(trip->net, trip->start, trip->goals, node);
}

/**********************************************************************//**
  Whether the step follows a link.
**************************************************************************/
static bool follows_link(const struct trip *trip, struct cheapest_node from,
                         struct cheapest_node to, int dir)
{
  return from.state == to.state
         && (ground_links(trip->net->modes.views[from.state]->ground,
                          from.tile)
             & (1U << dir))
                != 0;
}

/**********************************************************************//**
  Whether the tile is a station of both modes.
**************************************************************************/
static bool can_change(const struct trip *trip, struct cheapest_node from,
                       struct cheapest_node to)
{
  unsigned both = 1U << from.state | 1U << to.state;

  return (modes_at(&trip->net->modes, from.tile) & both) == both;
}

/**********************************************************************//**
  The cost of a step in move fragments, scaled.
**************************************************************************/
static int64_t move_cost(void *data, struct cheapest_node from,
                         struct cheapest_node to, int dir)
{
  const struct trip *trip = data;
  const struct network *net = trip->net;

  if (dir < 0) {
    return can_change(trip, from, to) ? 1 : CHEAPEST_NO_STEP;
  }
  if (!follows_link(trip, from, to, dir) || is_shut(trip, to)) {
    return CHEAPEST_NO_STEP;
  }

  return 1
         + COST_SCALE
               * tile_move_cost_ptrs(net->netmap->map, NULL,
                                     &trip->types[from.state], net->player,
                                     network_tile(net, from.tile),
                                     network_tile(net, to.tile));
}

/**********************************************************************//**
  The cost of a step in hindrances, scaled: blockers, and cities of the
  player's that lack a building for a transfer.
**************************************************************************/
static int64_t hindrance_cost(void *data, struct cheapest_node from,
                              struct cheapest_node to, int dir)
{
  const struct trip *trip = data;

  if (dir < 0) {
    const struct city *pcity =
        tile_city(network_tile(trip->net, from.tile));

    if (can_change(trip, from, to)) {
      return 1;
    }

    return pcity != NULL && city_owner(pcity) == trip->net->player
                   && (from.state == 0 || to.state == 0)
               ? COST_SCALE * ROUTE_LACKS_STATION
               : CHEAPEST_NO_STEP;
  }
  if (!follows_link(trip, from, to, dir)) {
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
  const struct cheapest_rules rules = { &trip->net->netmap->lattice,
                                        trip->net->classes.count, step_cost,
                                        trip, 0 };
  bool found;

  network_refresh(trip->net);
  found = cheapest_find(&rules, trip->start, trip->goals, way);
  way->cost /= COST_SCALE;

  return found;
}

/**********************************************************************//**
  Find the open way with the least move cost, if there is one. 'way' starts
  out zeroed.
**************************************************************************/
bool route_cheapest(struct network *net, int start,
                    const struct int_vector *goals,
                    struct cheapest_way *way)
{
  struct trip trip = { net, start, goals, NULL };
  bool found = FALSE;

  /* The cache says "no way" without a search. */
  int_vector_iterate(goals, goal) {
    found = found || network_connected(net, start, goal);
  } int_vector_iterate_end;
  if (!found) {
    return FALSE;
  }

  trip.types = fc_calloc(net->classes.count, sizeof(*trip.types));
  for (int mode = 0; mode < net->classes.count; mode++) {
    trip.types[mode].uclass =
        uclass_by_number(uclass_number(net->classes.of_mode[mode]));
  }
  found = search(&trip, move_cost, way);
  free(trip.types);

  return found;
}

/**********************************************************************//**
  Find the way that would be open with the fewest blockers gone and station
  buildings built. Its cost is 0 if it is open.
**************************************************************************/
bool route_least_hindered(struct network *net, int start,
                          const struct int_vector *goals,
                          struct cheapest_way *way)
{
  return search(&(struct trip){ net, start, goals, NULL }, hindrance_cost,
                way);
}

/**********************************************************************//**
  The building that is missing for a way to change class on coming to that
  node, which is not its first; or NULL.
**************************************************************************/
const struct impr_type *route_missing_station(
    const struct network *net, const struct cheapest_way *way, size_t node)
{
  int tile = way->tiles.p[node];
  int mode = MAX(way->states.p[node], way->states.p[node - 1]);

  for (int i = 0;
       tile == way->tiles.p[node - 1] && i < net->connector->transfer_count;
       i++) {
    if (net->classes.of_transfer[i] == mode
        && (modes_at(&net->modes, tile) & (1U << mode)) == 0) {
      return net->connector->transfers[i].building;
    }
  }

  return NULL;
}
