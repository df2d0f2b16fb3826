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

/* A node's 'mode' here is its state: either a mode of the network, with the
 * tile as it is, or the connector's own class with one extra built there.
 * Links are judged by the game's own rule, on copies of the tiles. */

/* utility */
#include "mem.h"

/* common */
#include "city.h"
#include "extras.h"
#include "game.h"
#include "map.h"
#include "road.h"

/* common/connectivity */
#include "connectivity/engine/search.h"
#include "connectivity/engine/sparse.h"
#include "connectivity/live/what_if.h"
#include "connectivity/network/far_ends.h"

/* server/connectivity */
#include "buildable.h"
#include "trip.h"

#include "missing_link.h"

/* Of ways with equal work the shortest wins, and of those the straightest,
 * which is likely where a pillaged road ran. */
#define WORK_SCALE ((int64_t) 1 << 35)
#define STEP_SCALE (1 << 10)
#define NO_WORK (-1)

struct plan {
  struct trip trip;
  const struct unit_class *uclass; /* The connector's own */
  const struct player *builder;

  int option_count;
  const struct extra_type *options[MAX_EXTRA_TYPES];

  /* By tile and option: 0 until known, NO_WORK, or turns + 1 */
  struct sparse work;
};

/**********************************************************************//**
  The activity that builds the extra, or ACTIVITY_LAST.
**************************************************************************/
enum unit_activity missing_link_activity(const struct extra_type *pextra)
{
  static const struct {
    enum extra_cause cause;
    enum unit_activity activity;
  } ways[] = { { EC_ROAD, ACTIVITY_GEN_ROAD },
               { EC_BASE, ACTIVITY_BASE },
               { EC_MINE, ACTIVITY_MINE },
               { EC_IRRIGATION, ACTIVITY_IRRIGATE } };

  for (size_t i = 0; pextra->buildable && i < ARRAY_SIZE(ways); i++) {
    if (is_extra_caused_by(pextra, ways[i].cause)) {
      return ways[i].activity;
    }
  }

  return ACTIVITY_LAST;
}

/**********************************************************************//**
  Build the extra on a copy of a tile, after those that it depends on, and
  return the work turns or NO_WORK. '*first', if it is NULL, becomes the
  extra to start with.
**************************************************************************/
static int build_on(struct tile *copy, const struct network *net,
                    const struct extra_type *pextra, int depth,
                    const struct extra_type **first)
{
  enum unit_activity activity = missing_link_activity(pextra);
  int work = 0;

  /* A longer chain of extras that need one another is a loop. */
  if (activity == ACTIVITY_LAST || depth > extra_count()) {
    return NO_WORK;
  }
  requirement_vector_iterate(&pextra->reqs, preq) {
    if (preq->source.kind == VUT_EXTRA && preq->present
        && preq->range == REQ_RANGE_TILE
        && !tile_has_extra(copy, preq->source.value.extra)) {
      int more =
          build_on(copy, net, preq->source.value.extra, depth + 1, first);

      if (more == NO_WORK) {
        return NO_WORK;
      }
      work += more;
    }
  } requirement_vector_iterate_end;
  if (!buildable_extra(network_set_source(network_set_of(net)), pextra,
                       network_viewer(net), copy)) {
    return NO_WORK;
  }

  work += tile_activity_time(activity, copy, pextra) / ACTIVITY_FACTOR;
  extra_type_iterate(old) {
    if (!can_extras_coexist(old, pextra)) {
      BV_CLR(copy->extras, extra_index(old));
    }
  } extra_type_iterate_end;
  BV_SET(copy->extras, extra_index(pextra));
  *first = *first != NULL ? *first : pextra;

  return work;
}

/**********************************************************************//**
  Whether the plan's start or one of its goals has a way.
**************************************************************************/
static bool is_met_by_way(const struct plan *plan,
                          const struct connector *way, enum req_range range)
{
  struct network *other = network_get(network_set_of(plan->trip.net), way,
                                      plan->builder, UNITS_BLOCK);
  struct far_question question = { .to = connector_to_at(way, range),
                                   .near = plan->trip.start };

  for (size_t i = 0; !far_end_reached(other, &question); i++) {
    if (i == plan->trip.goals->size) {
      return FALSE;
    }
    question.near = plan->trip.goals->p[i];
  }

  return TRUE;
}

/**********************************************************************//**
  Whether a requirement is one that building onward from an end of the way
  will meet: a connection beside the tile, by an extra of the way's own
  class, which that end has.
**************************************************************************/
static bool is_met_onward(const struct requirement *preq, void *data)
{
  const struct plan *plan = data;

  if (preq->source.kind != VUT_CONNECTED_VIA || !preq->present
      || preq->range == REQ_RANGE_TILE || preq->range == REQ_RANGE_PLAYER) {
    return FALSE;
  }

  connector_ways_iterate(connector_of_universal(&preq->source), way) {
    if (native_tiles_covers(way->uclass, plan->uclass)
        && is_met_by_way(plan, way, preq->range)) {
      return TRUE;
    }
  } connector_ways_iterate_end;

  return FALSE;
}

/**********************************************************************//**
  Set 'copy' to the node's tile with its extra built. Returns the work
  turns, or NO_WORK.
**************************************************************************/
static int shape_tile(struct plan *plan, struct mode_node node,
                      struct tile *copy)
{
  int option = node.mode - plan->trip.modes->count;
  const struct extra_type *first = NULL;
  struct what_if onward = { .nets = network_set_of(plan->trip.net),
                            .waives = TRUE,
                            .filter = is_met_onward,
                            .data = plan };
  int *known, work;

  *copy = *network_tile(plan->trip.net, node.tile);
  if (option < 0) {
    return 0;
  }

  known = sparse_at(&plan->work, node.tile * plan->option_count + option);
  if (*known == NO_WORK || tile_terrain(copy) == T_UNKNOWN) {
    return NO_WORK;
  }
  if (*known > 0 && !native_tiles_can_bar(plan->uclass)) {
    /* What else came or went with the extra cannot take a link away. */
    BV_SET(copy->extras, extra_index(plan->options[option]));
    return *known - 1;
  }

  what_if_begin(&onward);
  work = build_on(copy, plan->trip.net, plan->options[option], 0, &first);
  what_if_end(&onward);
  *known = work == NO_WORK ? NO_WORK : work + 1;

  return work;
}

/**********************************************************************//**
  The mode that a state travels in.
**************************************************************************/
static int mode_of(const struct plan *plan, struct mode_node node)
{
  return node.mode < plan->trip.modes->count ? node.mode : 0;
}

/**********************************************************************//**
  Whether the network has that step as it is, with nothing built.
**************************************************************************/
static bool has_step(const struct plan *plan, struct mode_node from,
                     struct step step)
{
  struct step steps[MAX_NODE_STEPS];
  int count =
      modes_steps(plan->trip.modes,
                  (struct mode_node){ from.tile, mode_of(plan, from) },
                  step.dir != STEP_TRANSFER, steps);

  for (int i = 0; i < count; i++) {
    if (steps[i].dir == step.dir && steps[i].to.mode == step.to.mode) {
      return TRUE;
    }
  }

  return FALSE;
}

/**********************************************************************//**
  Whether the class can have a way from one shaped tile to the next.
**************************************************************************/
static bool are_joined(const struct plan *plan, const struct tile *a,
                       const struct tile *b)
{
  const struct unit_class *pclass = plan->uclass;
  const struct civ_map *nmap = network_map(plan->trip.net);

  /* A city is passable once the tile beside it is native. */
  bool native_a = passage_is_native(pclass, a),
       native_b = passage_is_native(pclass, b);

  return (native_a
          || (tile_city(a) != NULL
              && (native_b || passage_is_passable(nmap, pclass, a))))
         && (native_b
             || (tile_city(b) != NULL
                 && (native_a || passage_is_passable(nmap, pclass, b))))
         && passage_is_linked(
             nmap, network_classes(plan->trip.net)->of_mode[0], a, b);
}

/**********************************************************************//**
  Whether a road that has "first_reqs" may be built as the way's next tile.
**************************************************************************/
static bool may_begin(const struct plan *plan, struct mode_node to,
                      const struct tile *before)
{
  int option = to.mode - plan->trip.modes->count;
  const struct road_type *proad =
      option >= 0 ? extra_road_get(plan->options[option]) : NULL;

  return proad == NULL || proad->first_reqs.size == 0
         || tile_has_extra(before, plan->options[option])
         || buildable_first_road(
             network_set_source(network_set_of(plan->trip.net)), proad,
             plan->builder, network_tile(plan->trip.net, to.tile));
}

/**********************************************************************//**
  The cost of a change of state on one tile.
**************************************************************************/
static int64_t change_cost(struct plan *plan, struct mode_node from,
                           struct mode_node to)
{
  struct tile copy;
  int work;

  if (mode_of(plan, from) != 0 || mode_of(plan, to) != 0) {
    return to.mode < plan->trip.modes->count
                   && has_step(plan, from,
                               (struct step){ to, STEP_TRANSFER })
               ? 1
               : SEARCH_NO_STEP;
  }
  if (to.mode == 0) {
    /* The search ends in state 0, whatever was built at the goal. */
    return int_vector_sorted_has(plan->trip.goals, to.tile)
               ? 1
               : SEARCH_NO_STEP;
  }

  work = from.tile == plan->trip.start && from.mode == 0
             ? shape_tile(plan, to, &copy)
             : NO_WORK;

  return work == NO_WORK ? SEARCH_NO_STEP : 1 + work * WORK_SCALE;
}

/**********************************************************************//**
  FALSE for a node that no way can use, by what is known already.
**************************************************************************/
static bool may_use(const struct plan *plan, struct mode_node node)
{
  int option = node.mode - plan->trip.modes->count;

  if (option >= 0) {
    return sparse_get(&plan->work, node.tile * plan->option_count + option)
           != NO_WORK;
  }

  /* A city is passable once the tile beside it is native. */
  return link_map_passable(plan->trip.modes->views[node.mode]->links,
                           node.tile)
         || tile_worked(network_tile(plan->trip.net, node.tile)) != NULL;
}

/**********************************************************************//**
  The steps worth trying from a node. In mode 0 that is every state of its
  tile, and every state in mode 0 of each neighbour. Nothing is built in
  other modes.
**************************************************************************/
static int list_steps(void *data, struct mode_node from, int64_t cost,
                      struct step *steps)
{
  const struct plan *plan = data;
  const struct modes *pmodes = plan->trip.modes;
  int states = pmodes->count + plan->option_count, count = 0;

  (void) cost;
  for (int state = mode_of(plan, from) == 0 ? 0 : pmodes->count;
       state < states; state++) {
    steps[count++] = (struct step){ { from.tile, state }, STEP_TRANSFER };
  }
  if (mode_of(plan, from) != 0) {
    return count + modes_steps(pmodes, from, TRUE, steps + count);
  }

  lattice_dirs_iterate(network_lattice(plan->trip.net)->dirs, dir) {
    struct mode_node to = {
      lattice_step(network_lattice(plan->trip.net), from.tile, dir), 0
    };

    for (; to.tile != LATTICE_NONE && to.mode < states;
         to.mode = MAX(to.mode + 1, pmodes->count)) {
      steps[count++] = (struct step){ to, dir };
    }
  } lattice_dirs_iterate_end;

  /* Each of these steps costs as much to judge as a whole node elsewhere.
   */
  return cluster_pool_spend(pmodes->views[0]->pool, count) ? count : 0;
}

/**********************************************************************//**
  The cost of a step in work turns, scaled.
**************************************************************************/
static int64_t work_cost(void *data, struct mode_node from,
                         struct step step)
{
  struct plan *plan = data;
  const struct mode_node to = step.to;
  struct mode_node entered = { to.tile, mode_of(plan, to) };
  int length = STEP_SCALE
               + (step.dir != STEP_TRANSFER && !is_cardinal_dir(step.dir));
  struct tile before, after;
  int work;

  if (step.dir == STEP_TRANSFER) {
    return change_cost(plan, from, to);
  }
  if (mode_of(plan, from) != entered.mode || !may_use(plan, from)
      || !may_use(plan, to) || !trip_admits(&plan->trip, entered)) {
    return SEARCH_NO_STEP;
  }
  if (entered.mode != 0 || (from.mode == 0 && to.mode == 0)) {
    return entered.mode != 0 || has_step(plan, from, step) ? length
                                                           : SEARCH_NO_STEP;
  }

  work = shape_tile(plan, to, &after);
  if (work == NO_WORK || shape_tile(plan, from, &before) == NO_WORK
      || !are_joined(plan, &before, &after)
      || !may_begin(plan, to, &before)) {
    return SEARCH_NO_STEP;
  }

  return length + work * WORK_SCALE;
}

/**********************************************************************//**
  Find the least work that joins the start to one of the 'goals', which are
  sorted. Returns FALSE if building cannot help. 'link' starts out zeroed,
  but for its limit.
**************************************************************************/
bool missing_link_find(struct network *net, int start,
                       const struct int_vector *goals,
                       struct missing_link *link)
{
  struct plan plan = { .trip = trip_between(net, start, goals),
                       .uclass = network_connector(net)->uclass,
                       .builder = network_viewer(net) };
  struct search_rules rules = { plan.trip.modes->views[0]->pool,
                                0,
                                list_steps,
                                work_cost,
                                &plan,
                                link->max_work_turns > 0
                                    ? link->max_work_turns * WORK_SCALE
                                    : SEARCH_NO_LIMIT,
                                STEP_SCALE };
  struct way way = { .cost = 0 };
  bool found;

  extra_type_iterate(pextra) {
    if (missing_link_activity(pextra) != ACTIVITY_LAST
        && native_tiles_grants(network_connector(net)->uclass, pextra)) {
      plan.options[plan.option_count++] = pextra;
    }
  } extra_type_iterate_end;
  plan.work = sparse_new((size_t) MAP_INDEX_SIZE * plan.option_count);
  rules.modes = network_classes(net)->count + plan.option_count;

  found = search_cheapest(&rules, start, goals, &way);
  link->work_turns = (int) (way.cost / WORK_SCALE);
  for (size_t i = 0; i < way.tiles.size; i++) {
    link->goal = way.tiles.p[i];
    if (way.modes.p[i] >= network_classes(net)->count) {
      int_vector_append(&link->tiles, way.tiles.p[i]);
      int_vector_append(
          &link->extras,
          extra_number(
              plan.options[way.modes.p[i] - network_classes(net)->count]));
    }
  }
  way_free(&way);
  sparse_free(&plan.work);

  return found;
}

/**********************************************************************//**
  Release the memory of a link.
**************************************************************************/
void missing_link_free(struct missing_link *link)
{
  int_vector_free(&link->tiles);
  int_vector_free(&link->extras);
}

/**********************************************************************//**
  The extra to begin with, for the player to have that one on the tile.
  NULL if none can be begun yet.
**************************************************************************/
const struct extra_type *missing_link_first_extra(
    const struct network *net, int tile, const struct extra_type *pextra)
{
  struct tile copy = *network_tile(net, tile);
  struct what_if scope = { .nets = network_set_of(net) };
  const struct extra_type *first = NULL;

  what_if_begin(&scope);
  build_on(&copy, net, pextra, 0, &first);
  what_if_end(&scope);

  return first;
}
