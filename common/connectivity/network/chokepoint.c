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

/* common */
#include "city.h"
#include "map.h"

/* common/connectivity */
#include "connectivity/rules/nesting.h"
#include "audit.h"
#include "invalidate.h"

#include "chokepoint.h"

#define SPECVEC_TAG far_question
#include "specvec.h"

struct trial {
  struct network_set *nets;
  struct network *net; /* Of the first way */
  const struct connector *asked;
  struct far_question_vector
      connected; /* The questions whose answer is yes */
};

/**********************************************************************//**
  Make that tile, or with LATTICE_NONE none, the one that the trial blocks.
**************************************************************************/
static void block(struct trial *trial, int tile)
{
  int changed[] = { trial->nets->views.blocked_tile, tile };

  trial->nets->views.blocked_tile = tile;
  for (size_t i = 0; i < ARRAY_SIZE(changed); i++) {
    struct int_vector tiles = int_vector_of(&changed[i]);

    if (changed[i] != LATTICE_NONE) {
      invalidate_blockers(trial->nets, &tiles, CLUSTER_TAG_ALL);
    }
  }
}

/**********************************************************************//**
  The answer to a question of the trial by any way, in a network set.
**************************************************************************/
static bool is_reached(const struct trial *trial, struct network_set *nets,
                       const struct far_question *question)
{
  connector_ways_iterate(trial->asked, way) {
    struct far_question of_way = connector_has_members(trial->asked)
                                     ? far_question_of(way, question->city)
                                     : *question;

    if (far_end_reached(network_get(nets, way, trial->net->rule.viewer,
                                    trial->net->units),
                        &of_way)) {
      return TRUE;
    }
  } connector_ways_iterate_end;

  return FALSE;
}

/**********************************************************************//**
  Whether every connection holds while the tile is blocked. A near end is no
  chokepoint of its own.
**************************************************************************/
static bool holds_without(struct trial *trial, int tile)
{
  block(trial, tile);
  for (size_t i = 0; i < trial->connected.size; i++) {
    if (trial->connected.p[i].near != tile
        && !is_reached(trial, trial->nets, &trial->connected.p[i])) {
      return FALSE;
    }
  }

  return TRUE;
}

/**********************************************************************//**
  Put the chokepoints in the order in which the trial's ways from a near end
  reach them, in any mode. Those of an inner connector come last.
**************************************************************************/
static void put_in_order(const struct trial *trial, int near,
                         struct int_vector *tiles)
{
  struct goal_search work = { trial->net, near, .measure = BY_STEPS,
                              .limit = CONNECTOR_NO_LIMIT,
                              .within = &trial->nets->views.tested };
  struct int_vector left = *tiles;
  struct search_visit visit;

  int_vector_init(tiles);
  int_vector_sort(&left);
  goal_search_begin(&work);
  while (left.size > 0 && search_next(&work.search, &visit)) {
    if (int_vector_sorted_set(&left, visit.node.tile, FALSE)) {
      int_vector_append(tiles, visit.node.tile);
    }
  }
  goal_search_end(&work);
  int_vector_extend(tiles, &left);
  int_vector_free(&left);
}

/**********************************************************************//**
  Add to a footprint all that the answers to the questions rest on, and so
  their chokepoints.
**************************************************************************/
static void rest_on_answers(struct trial *trial,
                            const struct far_question_vector *questions,
                            struct footprint *print)
{
  struct int_vector ends = { 0 };

  for (size_t i = 0; i < questions->size; i++) {
    const struct far_question *question = &questions->p[i];

    far_end_reached(trial->net, question);

    /* An end that is not passable is never tested for blockers. */
    if (question->goal != NULL) {
      int_vector_append(&ends, tile_index(question->goal));
    } else if (i == 0
               || far_ends_exclude_asker(trial->net->rule.connector)) {
      far_ends_list(trial->net, question, TRUE, &ends);
    }
    int_vector_append(&ends, question->near);
    int_vector_iterate(&ends, tile) {
      footprint_add(print, tile, FOOTPRINT_UNITS);
    } int_vector_iterate_end;
    ends.size = 0;
  }
  int_vector_iterate(&trial->nets->views.tested.tiles, tile) {
    footprint_add(print, tile, FOOTPRINT_UNITS);
  } int_vector_iterate_end;
  int_vector_free(&ends);
}

/**********************************************************************//**
  Set 'tiles' to the chokepoints of some questions: for a single question in
  order from its near end. Unless it is NULL, add to 'print' what they rest
  on.
**************************************************************************/
static void find(struct network *net, const struct connector *asked,
                 const struct far_question_vector *questions,
                 struct int_vector *tiles, struct footprint *print)
{
  struct trial trial = { .nets =
                             network_set_new(net->rule.source, SIZE_MAX),
                         .asked = asked };
  struct view_set *views = &trial.nets->views;
  size_t suspects;

  views->real = &net->nets->views;
  trial.net = network_get(trial.nets, net->rule.connector, net->rule.viewer,
                          net->units);
  for (size_t i = 0; i < questions->size; i++) {
    if (is_reached(&trial, net->nets, &questions->p[i])) {
      far_question_vector_append(&trial.connected, questions->p[i]);
    }
  }

  holds_without(&trial, LATTICE_NONE);
  suspects = views->tested.tiles.size;
  tiles->size = 0;
  for (size_t i = 0;
       i < suspects
       && cluster_pool_spend(views->pool, 1 + (int) trial.connected.size);
       i++) {
    if (!holds_without(&trial, views->tested.tiles.p[i])) {
      int_vector_append(tiles, views->tested.tiles.p[i]);
    }
  }
  block(&trial, LATTICE_NONE);

  if (questions->size == 1) {
    put_in_order(&trial, questions->p[0].near, tiles);
  }
  if (print != NULL) {
    rest_on_answers(&trial, questions, print);
  }
  views->real->pool->stats.tiles_visited +=
      views->pool->stats.tiles_visited;
  far_question_vector_free(&trial.connected);
  network_set_destroy(trial.nets);
}

/**********************************************************************//**
  Find the chokepoints of some questions, and keep them under a key.
**************************************************************************/
static struct result *find_and_keep(
    struct network *net, const struct far_question_vector *questions,
    struct result_key key)
{
  struct footprint print = footprint_new(network_lattice(net));
  struct found found = { .tiles.size = 0 };
  struct result *presult;

  find(net, net->rule.connector, questions, &found.tiles, &print);
  presult = results_keep(&net->results, key, found, &print);
  footprint_free(&print);

  return presult;
}

/**********************************************************************//**
  Have the audit check a list, if it is on, and return the list.
**************************************************************************/
static const struct int_vector *audited(const struct network *net,
                                        const struct far_question *question,
                                        const struct int_vector *tiles)
{
  if (audit_mode != AUDIT_OFF
      && !map_source_is_exhausted(net->rule.source)) {
    /* The audit may ask other networks, and must not evict the list. */
    net->nets->depth++;
    audit_chokepoints(&(struct naive_network){ net->rule, net->units },
                      question, tiles);
    net->nets->depth--;
  }

  return tiles;
}

/**********************************************************************//**
  The tiles whose blocking would part two places, in order from 'a'.
**************************************************************************/
const struct int_vector *chokepoints_between(struct network *net, int a,
                                             int b)
{
  struct result_key key = { a, RESULT_PAIR_CHOKEPOINTS, b };
  struct far_question question = far_question_between(a, b);
  struct result *presult = results_get(&net->results, key);

  if (presult == NULL) {
    presult = find_and_keep(
        net, &(struct far_question_vector){ &question, 1, 1 }, key);
  }

  return audited(net, &question, &presult->found.tiles);
}

/**********************************************************************//**
  Set 'tiles' to those whose blocking would take the city's connection, in
  order from the city.
**************************************************************************/
void chokepoints_of_city(struct network *net, const struct city *pcity,
                         struct int_vector *tiles)
{
  struct far_question question =
      far_question_of(net->rule.connector, pcity);

  find(net, net->rule.connector,
       &(struct far_question_vector){ &question, 1, 1 }, tiles, NULL);
  audited(net, &question, tiles);
}

/**********************************************************************//**
  Append the City-range question of each of the viewer's cities on the
  map source.
**************************************************************************/
static void list_questions(const struct network *net,
                           struct far_question_vector *questions)
{
  const struct int_vector *places =
      places_with(net->rule.source->places, NULL);

  int_vector_iterate(places, tile) {
    const struct city *pcity =
        map_source_may_be_held(net->rule.source, net->rule.viewer, tile,
                               CREL_SELF)
            ? tile_city(network_tile(net, tile))
            : NULL;

    if (pcity != NULL && city_owner(pcity) == net->rule.viewer) {
      far_question_vector_append(
          questions, far_question_of(net->rule.connector, pcity));
    }
  } int_vector_iterate_end;
}

/**********************************************************************//**
  A digest of the far ends of some questions.
**************************************************************************/
static uint64_t digest_far_ends(struct network *net,
                                const struct far_question_vector *questions)
{
  struct int_vector far_ends = { 0 };
  uint64_t sum = 0;

  for (size_t i = 0;
       i < questions->size
       && (i == 0 || far_ends_exclude_asker(net->rule.connector));
       i++) {
    far_ends_list(net, &questions->p[i], TRUE, &far_ends);
    digest_add(&sum, int_vector_digest(&far_ends));
  }
  int_vector_free(&far_ends);

  return sum;
}

/**********************************************************************//**
  The tiles, sorted, whose blocking would take the connection of one of the
  viewer's cities.
**************************************************************************/
const struct int_vector *chokepoints_of_player(struct network *net)
{
  const struct connector *pconnector = net->rule.connector;
  struct result_key key = { LATTICE_NONE, RESULT_PLAYER_CHOKEPOINTS, 0 };
  struct far_question_vector questions = { 0 };
  struct result *presult;

  /* These far ends can change with no change event. */
  if (far_end_is_named(pconnector->to)
      || far_ends_have_second_test(pconnector)) {
    list_questions(net, &questions);
    key.detail = digest_far_ends(net, &questions);
  }

  /* No footprint covers the far ends of an inner connector. */
  presult = connector_is_nested(pconnector)
                ? NULL
                : results_get(&net->results, key);
  if (presult == NULL) {
    questions.size = 0;
    list_questions(net, &questions);
    presult = find_and_keep(net, &questions, key);
    int_vector_sort(&presult->found.tiles);
  }
  far_question_vector_free(&questions);
  net->viewer->last_query = ++net->nets->queries;

  return audited(net, NULL, &presult->found.tiles);
}

/**********************************************************************//**
  Set 'tiles' to those whose blocking would take a whole connector, by all
  its ways, from a city, or with NULL from one of the viewer's cities. 'net'
  is the network of the connector's first way.
**************************************************************************/
void chokepoints_of_connector(struct network *net,
                              const struct connector *pconnector,
                              const struct city *pcity,
                              struct int_vector *tiles)
{
  struct far_question_vector questions = { 0 };

  if (!connector_has_members(pconnector)) {
    if (pcity != NULL) {
      chokepoints_of_city(net, pcity, tiles);
    } else {
      int_vector_copy(tiles, chokepoints_of_player(net));
    }

    return;
  }

  if (pcity != NULL) {
    far_question_vector_append(&questions,
                               far_question_of(net->rule.connector, pcity));
  } else {
    list_questions(net, &questions);
  }
  find(net, pconnector, &questions, tiles, NULL);
  far_question_vector_free(&questions);
}
