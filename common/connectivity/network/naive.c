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
#include "game.h"
#include "map.h"
#include "traderoutes.h"

/* common/connectivity */
#include "connectivity/rules/nesting.h"

#include "naive.h"

/* A breadth-first search. Under a limit, a node is queued again whenever a
 * shorter way reaches it. A node's number is tile * MAX_MODES + mode. */
struct flood {
  const struct naive_network *net;
  const struct far_question *question;
  struct passage_classes classes;
  struct blocker_filter filter;
  int blocked_tile; /* A tile that counts as blocked, or LATTICE_NONE */
  bool by_cost;
  int limit; /* Or CONNECTOR_NO_LIMIT */

  struct int_vector queue;
  struct sparse length, previous; /* By node, plus 1 */
  struct sparse is_judged;        /* By tile */
};

/* What a flood is to report. Each may be NULL. */
struct report {
  struct int_vector *far_ends; /* All of them, and not just enough */
  struct int_vector *ways;     /* The tiles that a yes needs */
  struct naive_length *length; /* This replaces the connector's limit. */
};

static bool search(const struct naive_network *net,
                   const struct far_question *question, int blocked_tile,
                   struct report report);

/**********************************************************************//**
  Queue a node, if this way to it is within the limit and the best so far.
**************************************************************************/
static void visit(struct flood *flood, int node, int length, int from)
{
  int known = sparse_get(&flood->length, node);

  if ((known == 0 || length < known - 1)
      && length <= MAX(flood->limit, 0)) {
    *sparse_at(&flood->length, node) = length + 1;
    *sparse_at(&flood->previous, node) = from + 1;
    int_vector_append(&flood->queue, node);
  }
}

/**********************************************************************//**
  Queue the tiles that are linked to a node.
**************************************************************************/
static void visit_linked(struct flood *flood, int node)
{
  const struct far_end_rule *rule = &flood->net->rule;
  const struct civ_map *nmap = rule->source->map;
  const struct tile *ptile =
      map_source_tile(rule->source, node / MAX_MODES);
  struct link_class way = flood->classes.of_mode[node % MAX_MODES];
  bool is_limited = flood->limit != CONNECTOR_NO_LIMIT;

  if (!passage_is_passable(nmap, way.uclass, ptile)) {
    return;
  }
  adjc_iterate(nmap, ptile, other) {
    int next = tile_index(other) * MAX_MODES + node % MAX_MODES;

    if ((is_limited || sparse_get(&flood->length, next) == 0)
        && passage_is_passable(
            nmap, way.uclass,
            map_source_tile(rule->source, tile_index(other)))
        && passage_is_linked(nmap, way, ptile, other)) {
      int step = flood->by_cost ? passage_step_cost(nmap, way, rule->viewer,
                                                    ptile, other)
                                : is_limited;

      visit(flood, next, sparse_get(&flood->length, node) - 1 + step, node);
    }
  } adjc_iterate_end;
}

/**********************************************************************//**
  Whether the far ends are cities, and no city is one. That spares an inner
  search a whole ocean. A new city is on the map before its owner lists it.
**************************************************************************/
static bool lacks_far_cities(const struct far_end_rule *rule)
{
  if (far_end_kinds[rule->to].source != FAR_CITIES
      || rule->source->knower != NULL) {
    return FALSE;
  }
  whole_map_iterate(rule->source->map, ptile) {
    if (tile_city(ptile) != NULL
        && far_end_is_candidate(rule, tile_index(ptile))) {
      return FALSE;
    }
  } whole_map_iterate_end;

  return TRUE;
}

/**********************************************************************//**
  Whether the tile has and lacks the inner connections that a far end must.
**************************************************************************/
static bool inner_ways_fit(const struct flood *flood, int tile,
                           struct int_vector *ways)
{
  nested_reqs_iterate(flood->net->rule.connector, preq) {
    bool has_it = FALSE;

    connector_ways_iterate(connector_of_universal(&preq->source), way) {
      struct naive_network inner = *flood->net;
      struct far_question question = far_question_at(way, tile);

      inner.rule.connector = way;
      inner.rule.to = question.to;
      has_it = has_it
               || (!lacks_far_cities(&inner.rule)
                   && search(&inner, &question, flood->blocked_tile,
                             (struct report){ .ways = ways }));
    } connector_ways_iterate_end;

    if (has_it != preq->present) {
      return FALSE;
    }
  } nested_reqs_iterate_end;

  return TRUE;
}

/**********************************************************************//**
  Whether a tile that a way has reached is a far end.
**************************************************************************/
static bool is_reached_far_end(const struct flood *flood, int tile,
                               bool is_open, struct int_vector *ways)
{
  const struct far_end_rule *rule = &flood->net->rule;
  const struct far_question *question = flood->question;
  int tiles[MAX_TRADE_ROUTES];
  struct int_vector named = { .p = tiles };

  if (question->goal != NULL) {
    return tile == tile_index(question->goal);
  }
  if (far_end_is_named(question->to)) {
    named.size = far_ends_named(rule, question, tiles);

    return int_vector_has(&named, tile)
           && (is_open || far_end_needs_city(question->to)
               || tile_city(map_source_tile(rule->source, tile)) != NULL);
  }

  return far_end_is_candidate(rule, tile)
         && (is_open || far_end_kinds[question->to].source != FAR_TILES)
         && far_end_counts(rule, question, tile)
         && inner_ways_fit(flood, tile, ways);
}

/**********************************************************************//**
  Add a far end to a report, with the way to it.
**************************************************************************/
static void report_far_end(const struct flood *flood, int node,
                           struct report report)
{
  if (report.far_ends != NULL) {
    int_vector_append(report.far_ends, node / MAX_MODES);
  }
  for (; report.ways != NULL && node >= 0;
       node = sparse_get(&flood->previous, node) - 1) {
    int_vector_append(report.ways, node / MAX_MODES);
  }
}

/**********************************************************************//**
  Report the length of the shortest way that a finished flood found to a
  goal.
**************************************************************************/
static void report_length(const struct flood *flood,
                          struct naive_length *length)
{
  length->least = FC_INFINITY;
  int_vector_iterate(length->goals, goal) {
    int known = sparse_get(&flood->length, goal * MAX_MODES);

    length->least =
        known > 0 ? MIN(length->least, known - 1) : length->least;
  } int_vector_iterate_end;
}

/**********************************************************************//**
  The answer to a question while one more tile is blocked, unless that is
  LATTICE_NONE.
**************************************************************************/
static bool search(const struct naive_network *net,
                   const struct far_question *question, int blocked_tile,
                   struct report report)
{
  const struct far_end_rule *rule = &net->rule;
  const size_t nodes = (size_t) MAP_INDEX_SIZE * MAX_MODES;
  struct flood flood = { net,
                         question,
                         .blocked_tile = blocked_tile,
                         .by_cost =
                             report.length != NULL
                                 ? report.length->by_cost
                                 : connector_limits_cost(rule->connector),
                         .limit = report.length != NULL
                                      ? report.length->least
                                      : connector_limit(rule->connector),
                         .length = sparse_new(nodes),
                         .previous = sparse_new(nodes),
                         .is_judged = sparse_new(MAP_INDEX_SIZE) };
  struct far_end_counter counter = { .count = 0 };
  bool is_enough = FALSE;

  passage_classes_init(&flood.classes, rule->connector);
  blocker_filter_init(&flood.filter, rule->connector, rule->viewer,
                      rule->source->knower, net->units);
  visit(&flood, question->near * MAX_MODES, 0, -1);

  for (size_t at = 0;
       at < flood.queue.size && (!is_enough || report.far_ends != NULL);
       at++) {
    int node = flood.queue.p[at];
    int tile = node / MAX_MODES, mode = node % MAX_MODES;
    const struct tile *ptile = map_source_tile(rule->source, tile);
    unsigned stations =
        passage_stations(rule->connector, &flood.classes, ptile);
    bool can_stop = (stations & (1U << mode)) != 0;
    bool is_clear =
        tile != blocked_tile
        && map_source_blocker_at(rule->source, &flood.filter, tile).kind
               == BLOCKER_COUNT;

    if (mode == 0 && (*sparse_at(&flood.is_judged, tile))++ == 0) {
      bool is_passable = passage_is_passable(
          rule->source->map, rule->connector->uclass, ptile);

      if (report.length == NULL && (is_passable || tile_city(ptile) != NULL)
          && is_reached_far_end(&flood, tile, is_clear && is_passable,
                                report.ways)) {
        report_far_end(&flood, node, report);
        is_enough = question->goal != NULL
                    || far_end_counter_add(&counter, rule, tile);
      }
    }
    if (is_clear || (tile == question->near && can_stop)) {
      visit_linked(&flood, node);
    }
    lattice_dirs_iterate(can_stop ? stations : 0, other) {
      visit(&flood, tile * MAX_MODES + other,
            sparse_get(&flood.length, node) - 1, node);
    } lattice_dirs_iterate_end;
  }

  if (report.length != NULL) {
    report_length(&flood, report.length);
  }

  int_vector_free(&flood.queue);
  sparse_free(&flood.length);
  sparse_free(&flood.previous);
  sparse_free(&flood.is_judged);

  return is_enough;
}

/**********************************************************************//**
  The answer to a question.
**************************************************************************/
bool naive_is_connected(const struct naive_network *net,
                        const struct far_question *question)
{
  return search(net, question, LATTICE_NONE,
                (struct report){ .ways = NULL });
}

/**********************************************************************//**
  Append the far ends that the near end is connected to.
**************************************************************************/
void naive_far_ends(const struct naive_network *net,
                    const struct far_question *question,
                    struct int_vector *tiles)
{
  search(net, question, LATTICE_NONE, (struct report){ .far_ends = tiles });
}

/**********************************************************************//**
  Find the length of the shortest way from the near end to a goal.
**************************************************************************/
void naive_measure(const struct naive_network *net,
                   const struct far_question *question,
                   struct naive_length *length)
{
  search(net, question, LATTICE_NONE, (struct report){ .length = length });
}

/**********************************************************************//**
  Append the tiles, other than the near end, whose blocking turns a yes into
  a no. Such a tile lies on every way, so each detour that is found clears
  the tiles that it avoids.
**************************************************************************/
void naive_chokepoints(const struct naive_network *net,
                       const struct far_question *question,
                       struct int_vector *tiles)
{
  struct int_vector suspects = { 0 }, detour = { 0 };
  bool is_connected = search(net, question, LATTICE_NONE,
                             (struct report){ .ways = &suspects });

  int_vector_sort_unique(&suspects);
  while (is_connected && suspects.size > 0) {
    int tile = suspects.p[--suspects.size];

    detour.size = 0;
    if (tile == question->near) {
      continue;
    }
    if (search(net, question, tile, (struct report){ .ways = &detour })) {
      int_vector_sort(&detour);
      int_vector_intersect(&suspects, &detour);
    } else {
      int_vector_append(tiles, tile);
    }
  }
  int_vector_free(&suspects);
  int_vector_free(&detour);
}
