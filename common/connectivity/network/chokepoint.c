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

/* common/connectivity */
#include "cut_trials.h"
#include "far_ends.h"
#include "records.h"

#include "chokepoint.h"

/**********************************************************************//**
  Whether the memo answers the question. If not, it is taken to be remade.
**************************************************************************/
static bool memo_answers(struct chokepoint_memo *memo,
                         const struct int_vector *question)
{
  if (memo->is_current && memo->question.size == question->size
      && memcmp(memo->question.p, question->p, question->size * sizeof(int))
             == 0) {
    return TRUE;
  }
  memo->is_current = TRUE;
  int_vector_copy(&memo->question, question);

  return FALSE;
}

/**********************************************************************//**
  Have the network hear of changes where its searches look.
**************************************************************************/
static void start_survey(struct network *net)
{
  if (!net->is_surveyed) {
    net->is_surveyed = TRUE;
    genlist_append(net->netmap->surveyed, net);
  }
}

/**********************************************************************//**
  Search for the cut tiles.
**************************************************************************/
static void search(struct network *net, const struct cut_ends *ends,
                   struct int_vector *tiles)
{
  start_survey(net);
  cut_tiles_find(network_modes(net), ends, &net->survey, tiles);
}

/**********************************************************************//**
  The tiles whose closing would part two places, in order from 'a'.
**************************************************************************/
const struct int_vector *chokepoints_between(struct network *net, int a,
                                             int b)
{
  int ends[] = { a, b };

  netmap_read_journals(net->netmap);
  if (!memo_answers(&net->between,
                    &(struct int_vector){ .p = ends, .size = 2 })) {
    struct int_vector sources = int_vector_of(&a),
                      targets = int_vector_of(&b);

    if (net->measure != NULL) {
      start_survey(net);
      cut_trials_between(net, a, b, &net->between.tiles);
    } else {
      search(net, &(struct cut_ends){ &sources, &targets, FALSE },
             &net->between.tiles);
    }
  }

  if (audit_mode != AUDIT_OFF) {
    struct naive_network subject = network_subject(net);

    audit_chokepoints(
        &subject,
        &(struct far_question){ .near = a, .goal = &wld.map.tiles[b] },
        &net->between.tiles);
  }

  return &net->between.tiles;
}

/**********************************************************************//**
  Set 'sources' to the far ends of a city, or with NULL, to those common to
  all.
**************************************************************************/
static void list_sources(struct network *net, const struct city *pcity,
                         struct int_vector *sources)
{
  far_ends_list(
      net,
      &(struct far_question){
          .to = connector_to_at(net->rule.connector, REQ_RANGE_CITY),
          .near = LATTICE_NONE,
          .city = pcity },
      FALSE, sources);
}

/**********************************************************************//**
  Set 'tiles' to the chokepoints between some cities and the far ends that
  list_sources() gives.
**************************************************************************/
static void search_to_far_ends(struct network *net,
                               const struct city *pcity,
                               const struct int_vector *centers,
                               struct int_vector *tiles)
{
  struct int_vector sources = { 0 };

  list_sources(net, pcity, &sources);
  search(
      net,
      &(struct cut_ends){ &sources, centers,
                          connector_leads_to_tiles(net->rule.connector) },
      tiles);
  int_vector_free(&sources);
}

/**********************************************************************//**
  Set 'tiles' to those whose closing would take the city's connection, in
  order from the city.
**************************************************************************/
void chokepoints_of_city(struct network *net, const struct city *pcity,
                         struct int_vector *tiles)
{
  int center = tile_index(city_tile(pcity));
  struct int_vector centers = int_vector_of(&center);

  if (cut_trials_are_needed(net->rule.connector)) {
    struct far_question question =
        far_question_of(net->rule.connector, pcity);

    start_survey(net);
    cut_trials_of_near_end(net, &question, tiles);
  } else {
    search_to_far_ends(net, pcity, &centers, tiles);
    int_vector_reverse(tiles);
  }
}

/**********************************************************************//**
  Set 'centers' to the player's cities, and 'question' to a list of all
  their far ends.
**************************************************************************/
static void pose_question(struct network *net, struct int_vector *centers,
                          struct int_vector *question)
{
  const struct int_vector *places =
      places_with(net->rule.chart->places, NULL);
  struct int_vector sources = { 0 };

  int_vector_iterate(places, tile) {
    const struct city *pcity =
        chart_may_be_held(net->rule.chart, net->rule.viewer, tile,
                          CREL_SELF)
            ? tile_city(network_tile(net, tile))
            : NULL;

    if (pcity != NULL && city_owner(pcity) == net->rule.viewer) {
      if (centers->size == 0
          || far_ends_exclude_asker(net->rule.connector)) {
        list_sources(net, pcity, &sources);
        int_vector_extend(question, &sources);
      }
      int_vector_append(question, LATTICE_NONE);
      int_vector_append(centers, tile);
    }
  } int_vector_iterate_end;
  int_vector_append(question, LATTICE_NONE);
  int_vector_free(&sources);
}

/**********************************************************************//**
  Search for the chokepoints of those cities.
**************************************************************************/
static void search_cities(struct network *net,
                          const struct int_vector *centers,
                          struct int_vector *tiles)
{
  if (far_ends_exclude_asker(net->rule.connector)
      || cut_trials_are_needed(net->rule.connector)) {
    struct int_vector of_one = { 0 };

    tiles->size = 0;
    int_vector_iterate(centers, center) {
      chokepoints_of_city(net, tile_city(network_tile(net, center)),
                          &of_one);
      int_vector_extend(tiles, &of_one);
    } int_vector_iterate_end;
    int_vector_free(&of_one);
  } else {
    search_to_far_ends(net, NULL, centers, tiles);
  }
  int_vector_sort(tiles);
}

/**********************************************************************//**
  The tiles, sorted, whose closing would take the connection of one of the
  player's cities.
**************************************************************************/
const struct int_vector *chokepoints_of_player(struct network *net)
{
  const struct connector *pconnector = net->rule.connector;
  struct chokepoint_memo *memo = &net->of_cities;

  netmap_read_journals(net->netmap);
  if (net->is_nested) {
    /* The survey does not hear what the inner networks do. */
    memo->is_current = FALSE;
  }
  if (!memo->is_current || far_end_is_named(pconnector->to)
      || far_ends_have_second_test(pconnector)) {
    struct int_vector centers = { 0 }, question = { 0 };

    pose_question(net, &centers, &question);
    if (!memo_answers(memo, &question)) {
      search_cities(net, &centers, &memo->tiles);
    }
    int_vector_free(&centers);
    int_vector_free(&question);
  }

  if (audit_mode != AUDIT_OFF) {
    struct naive_network subject = network_subject(net);

    audit_chokepoints(&subject, NULL, &memo->tiles);
  }

  return &memo->tiles;
}
