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

#include <stdlib.h>

/* utility */
#include "log.h"
#include "mem.h"

/* common */
#include "game.h"
#include "map.h"
#include "traderoutes.h"

/* common/connectivity */
#include "connectivity/rules/nesting.h"

#include "audit.h"

/* A city's governor repeats a few questions thousands of times, so one is
 * let off this many times in a row if no change was reported meanwhile. */
#define UNCHECKED_REPEATS 63
#define RECENT_QUESTIONS 256

bool audit_is_on;

enum queue_field {
  QUEUE_TILE,
  QUEUE_MODE,
  QUEUE_IS_NEW,
  QUEUE_FIELDS
};

struct fresh_search {
  const struct chart *chart;
  unsigned char *reached;  /* By tile: a mask of modes */
  struct int_vector queue; /* By enum queue_field */

  /* Unless NULL, the limit counts. A node that a shorter way comes to is
   * then queued again. */
  const struct far_end_rule *limited;
  int *distances; /* By mode and tile, where reached */
};

static int search_afresh(const struct audit_subject *subject, int start,
                         int goal, const struct far_question *question);

/**********************************************************************//**
  Read the environment.
**************************************************************************/
void audit_init(void)
{
  const char *value = getenv("FREECIV_NETWORK_CHECK");

  audit_is_on =
      value != NULL && value[0] != '\0' && strcmp(value, "0") != 0;
}

/**********************************************************************//**
  Whether this very answer was checked a moment ago.
**************************************************************************/
static bool is_repeat(const struct audit_subject *subject, int a, int b,
                      bool answer)
{
  static struct recent {
    struct audit_subject subject;
    int a, b, repeats;
    bool answer;
  } table[RECENT_QUESTIONS];
  const struct far_end_rule *rule = &subject->rule;
  struct recent *recent =
      &table[(unsigned) (a * 31 + b * 7 + rule->connector->id)
             % RECENT_QUESTIONS];

  if (recent->subject.rule.chart == rule->chart
      && recent->subject.rule.connector == rule->connector
      && recent->subject.rule.viewer == rule->viewer
      && recent->subject.rule.to == rule->to
      && recent->subject.units == subject->units
      && recent->subject.change_count == subject->change_count
      && recent->a == a && recent->b == b && recent->answer == answer
      && recent->repeats++ < UNCHECKED_REPEATS) {
    return TRUE;
  }
  *recent = (struct recent){ *subject, a, b, 0, answer };

  return FALSE;
}

/**********************************************************************//**
  The length of the best way so far to a node that was reached.
**************************************************************************/
static int distance_at(const struct fresh_search *search, int tile,
                       int mode)
{
  return search->limited != NULL
             ? search->distances[mode * MAP_INDEX_SIZE + tile]
             : 0;
}

/**********************************************************************//**
  Whether a way of that length to a node is within the limit, and the best
  so far.
**************************************************************************/
static bool is_news(const struct fresh_search *search, int tile, int mode,
                    int distance)
{
  return (search->reached[tile] & (1U << mode)) != 0
             ? distance < distance_at(search, tile, mode)
             : search->limited == NULL
                   || distance
                          <= connector_limit(search->limited->connector);
}

/**********************************************************************//**
  Queue a node, if the way to it is news.
**************************************************************************/
static void visit(struct fresh_search *search, int tile, int mode,
                  int distance)
{
  if (is_news(search, tile, mode, distance)) {
    int_vector_append(&search->queue, tile);
    int_vector_append(&search->queue, mode);
    int_vector_append(&search->queue,
                      (search->reached[tile] & (1U << mode)) == 0);
    search->reached[tile] |= 1U << mode;
    if (search->limited != NULL) {
      search->distances[mode * MAP_INDEX_SIZE + tile] = distance;
    }
  }
}

/**********************************************************************//**
  What a step adds to the length of a way.
**************************************************************************/
static int step_length(const struct fresh_search *search,
                       struct passage_way way, const struct tile *from,
                       const struct tile *to)
{
  if (search->limited == NULL) {
    return 0;
  }

  return connector_limits_cost(search->limited->connector)
             ? passage_step_cost(search->chart->map, way,
                                 search->limited->viewer, from, to)
             : 1;
}

/**********************************************************************//**
  Queue the tiles linked to a node, but for those that 'heeds', unless NULL,
  closes.
**************************************************************************/
static void visit_linked(struct fresh_search *search,
                         struct passage_way way,
                         const struct passage_heeds *heeds,
                         const struct tile *ptile, int mode)
{
  const struct civ_map *nmap = search->chart->map;
  int distance = distance_at(search, tile_index(ptile), mode);

  if (passage_is_passable(nmap, way.uclass, ptile)) {
    adjc_iterate(nmap, ptile, other) {
      if (is_news(search, tile_index(other), mode, distance)
          && passage_is_passable(
              nmap, way.uclass,
              chart_tile(search->chart, tile_index(other)))
          && passage_is_linked(nmap, way, ptile, other)
          && (heeds == NULL
              || chart_blocker_at(search->chart, heeds, tile_index(other))
                         .kind
                     == BLOCKER_COUNT)) {
        visit(search, tile_index(other), mode,
              distance + step_length(search, way, ptile, other));
      }
    } adjc_iterate_end;
  }
}

/**********************************************************************//**
  Whether the far ends are cities, and no city is one. That spares an inner
  search a whole ocean. A new city is on the map before its owner lists it.
**************************************************************************/
static bool lacks_far_cities(const struct far_end_rule *rule)
{
  if (far_end_kinds[rule->to].source != FAR_CITIES
      || rule->chart->knower != NULL) {
    return FALSE;
  }
  whole_map_iterate(rule->chart->map, ptile) {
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
static bool inner_ways_fit(const struct audit_subject *subject, int tile)
{
  nested_reqs_iterate(subject->rule.connector, preq) {
    struct audit_subject inner = *subject;
    struct far_question question;

    inner.rule.connector = connector_of_universal(&preq->source);
    question = far_question_at(inner.rule.connector, tile);
    inner.rule.to = question.to;
    if ((!lacks_far_cities(&inner.rule)
         && search_afresh(&inner, tile, LATTICE_NONE, &question)
                != LATTICE_NONE)
        != preq->present) {
      return FALSE;
    }
  } nested_reqs_iterate_end;

  return TRUE;
}

/**********************************************************************//**
  Whether a place that a way has come to is a far end.
**************************************************************************/
static bool is_far_end(const struct audit_subject *subject,
                       const struct far_question *question, int tile,
                       bool is_open)
{
  return far_end_is_candidate(&subject->rule, tile)
         && (is_open || far_end_kinds[question->to].source != FAR_TILES)
         && far_end_counts(&subject->rule, question, tile)
         && inner_ways_fit(subject, tile);
}

/**********************************************************************//**
  By the definition, the place that 'start' is connected to: 'goal', or
  else the far end of the question that makes the count. LATTICE_NONE if
  there is none.
**************************************************************************/
static int search_afresh(const struct audit_subject *subject, int start,
                         int goal, const struct far_question *question)
{
  const struct far_end_rule *rule = &subject->rule;
  const struct civ_map *nmap = rule->chart->map;
  struct fresh_search search = { .chart = rule->chart,
                                 .reached = fc_calloc(MAP_INDEX_SIZE, 1) };
  const struct tile *first = chart_tile(rule->chart, start);
  struct far_tally tally = { .count = 0 };
  struct passage_classes classes;
  struct passage_heeds heeds;
  int found = LATTICE_NONE;

  passage_classes_init(&classes, rule->connector);
  passage_heeds_init(&heeds, rule->connector, rule->viewer, subject->units);
  if (connector_is_limited(rule->connector)) {
    search.limited = rule;
    search.distances =
        fc_malloc(sizeof(int) * classes.count * (size_t) MAP_INDEX_SIZE);
  }
  if (tile_city(first) != NULL
      || passage_is_passable(nmap, classes.of_mode[0].uclass, first)) {
    visit(&search, start, 0, 0);
  }

  for (size_t at = 0; at < search.queue.size && found == LATTICE_NONE;
       at += QUEUE_FIELDS) {
    int tile = search.queue.p[at + QUEUE_TILE],
        mode = search.queue.p[at + QUEUE_MODE];
    const struct tile *ptile = chart_tile(rule->chart, tile);
    unsigned stations = passage_stations(rule->connector, &classes, ptile);
    bool can_stop = (stations & (1U << mode)) != 0;
    bool is_clear =
        chart_blocker_at(rule->chart, &heeds, tile).kind == BLOCKER_COUNT;

    if (mode == 0 && search.queue.p[at + QUEUE_IS_NEW] != 0
        && (question == NULL
                ? tile == goal
                : is_far_end(
                      subject, question, tile,
                      is_clear
                          && passage_is_passable(
                              nmap, classes.of_mode[0].uclass, ptile))
                      && far_tally_add(&tally, rule, tile))) {
      found = tile;
    }
    if ((tile == start && can_stop) || is_clear) {
      visit_linked(&search, classes.of_mode[mode], NULL, ptile, mode);
    }
    lattice_dirs_iterate(can_stop ? stations : 0, other) {
      visit(&search, tile, other, distance_at(&search, tile, mode));
    } lattice_dirs_iterate_end;
  }
  int_vector_free(&search.queue);
  free(search.distances);
  free(search.reached);

  return found;
}

/**********************************************************************//**
  Abort unless a fresh search gives the same answer.
**************************************************************************/
static void compare(const struct audit_subject *subject, int start,
                    int goal, const struct far_question *question,
                    bool answer)
{
  int found;

  if (is_repeat(subject, start, goal, answer)) {
    return;
  }

  found = search_afresh(subject, start, goal, question);
  if ((found != LATTICE_NONE) != answer) {
    log_fatal("Network check failed in turn %d: for connector \"%s\" in "
              "the view of %s, the cache says that (%d, %d) is %s.",
              game.info.turn, connector_rule_name(subject->rule.connector),
              player_name(subject->rule.viewer),
              TILE_XY(index_to_tile(&wld.map, start)),
              answer ? "connected" : "not connected");
    if (MAX(found, goal) != LATTICE_NONE) {
      log_fatal("  Far end: (%d, %d)",
                TILE_XY(index_to_tile(&wld.map, MAX(found, goal))));
    }
    abort();
  }
}

/**********************************************************************//**
  Check an answer about two places.
**************************************************************************/
void audit_connected(const struct audit_subject *subject, int a, int b,
                     bool answer)
{
  compare(subject, a, b, NULL, answer);
}

/**********************************************************************//**
  Check an answer about far ends that the question does not name.
**************************************************************************/
void audit_far_end(const struct audit_subject *subject,
                   const struct far_question *question, bool answer)
{
  compare(subject, question->near, LATTICE_NONE, question, answer);
}

/**********************************************************************//**
  Set 'tiles' to the component of an open tile, and mark those in 'reached'.
**************************************************************************/
void audit_component(const struct chart *pchart, struct passage_way way,
                     const struct passage_heeds *heeds, int start,
                     unsigned char *reached, struct int_vector *tiles)
{
  struct fresh_search search = { .chart = pchart, .reached = reached };

  tiles->size = 0;
  visit(&search, start, 0, 0);
  for (size_t at = 0; at < search.queue.size; at += QUEUE_FIELDS) {
    int_vector_append(tiles, search.queue.p[at]);
    visit_linked(&search, way, heeds,
                 chart_tile(pchart, search.queue.p[at]), 0);
  }
  int_vector_free(&search.queue);
}
