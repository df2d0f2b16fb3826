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
#ifndef FC__FAR_END_RULE_H
#define FC__FAR_END_RULE_H

/* Which places are far ends, read straight from the game with no cache.
 *
 * A far end passes two tests. The inputs of the first test have change
 * events: the city's owner, its buildings, the tile's extras. The places
 * that pass the first test are the candidates. The inputs of the second
 * test (government centres, most of "to_reqs") have no events, and the AI
 * changes them temporarily on real cities. So the second test runs for each
 * question. */

/* common */
#include "city.h"

/* common/connectivity */
#include "map_source.h"
#include "connectivity/rules/connector.h"
#include "connectivity/rules/tile_reqs.h"

#ifdef __cplusplus
extern "C" {
#endif /* __cplusplus */

struct far_end_rule {
  const struct map_source *source;
  const struct connector *connector;
  const struct player *viewer;
  enum connector_to to; /* Of the candidates */
};

/* Player conditions: all that decides whether a tile is a candidate, apart
 * from the map and the viewer's relations */
struct far_conditions {
  bv_extras visible;
  struct tile_conditions of_reqs;
};

struct far_question {
  enum connector_to to;
  int near;

  /* The city that the question is about, or NULL. Some far ends need
   * one. */
  const struct city *city;

  /* The only partner that counts, or NULL for any; or the home city */
  const struct city *partner;
  const struct tile *actor; /* For FAR_ACTOR */

  /* Unless NULL, the question is about two places, and this tile stands in
   * for the far ends. */
  const struct tile *goal;
};

/* Initialize with zeroes. */
struct far_end_counter {
  int count;
  bv_extras kinds; /* With "distinct_extras" */
};

bool far_ends_have_second_test(const struct connector *pconnector);
bool far_ends_test_only_connections(const struct connector *pconnector);
bool far_ends_depend_on_viewer(const struct connector *pconnector);
bool far_ends_exclude_asker(const struct connector *pconnector);
void far_ends_report_loop(const struct connector *pconnector);
void far_conditions_init(struct far_conditions *conditions,
                         const struct far_end_rule *rule);
void far_conditions_digest(const struct player *viewer, uint64_t *sum);
enum connector_relation far_ends_least_holder(
    const struct connector *pconnector);

bool far_end_has_extra(const struct far_end_rule *rule, int tile,
                       const struct extra_type *pextra);
const struct extra_type *far_end_extra_at(const struct far_end_rule *rule,
                                          int tile);
bool far_end_fits_unit(const struct far_end_rule *rule,
                       const struct unit *punit);
const struct player *far_end_owner(const struct far_end_rule *rule,
                                   int tile);
bool far_end_is_candidate(const struct far_end_rule *rule, int tile);
bool far_end_counts(const struct far_end_rule *rule,
                    const struct far_question *question, int tile);
bool far_end_counter_add(struct far_end_counter *counter,
                         const struct far_end_rule *rule, int tile);
bool far_end_passes_for_anyone(const struct connector *pconnector,
                               const struct city *pcity);
int far_ends_named(const struct far_end_rule *rule,
                   const struct far_question *question, int *tiles);

/**********************************************************************//**
  The row of far_end_kinds[] for the connector's City-range question.
**************************************************************************/
static inline const struct far_end_kind *far_end_kind_of(
    const struct connector *pconnector)
{
  return &far_end_kinds[connector_to_at(pconnector, REQ_RANGE_CITY)];
}

/**********************************************************************//**
  The City-range question about a city.
**************************************************************************/
static inline struct far_question far_question_of(
    const struct connector *pconnector, const struct city *pcity)
{
  struct far_question question = { .to = connector_to_at(pconnector,
                                                         REQ_RANGE_CITY),
                                   .near = tile_index(pcity->tile),
                                   .city = pcity };

  return question;
}

/**********************************************************************//**
  The Local-range question about a unit on that tile.
**************************************************************************/
static inline struct far_question far_question_at(
    const struct connector *pconnector, int tile)
{
  struct far_question question = {
    .to = connector_to_at(pconnector, REQ_RANGE_LOCAL), .near = tile
  };

  return question;
}

/**********************************************************************//**
  The question whether a near end is connected to another place.
**************************************************************************/
static inline struct far_question far_question_between(int near, int goal)
{
  struct far_question question = { .near = near,
                                   .goal = &wld.map.tiles[goal] };

  return question;
}

/**********************************************************************//**
  Whether the question names its far ends, so that candidates are not used.
**************************************************************************/
static inline bool far_question_names_far_ends(
    const struct far_question *question)
{
  return question->goal != NULL || far_end_is_named(question->to);
}

#ifdef __cplusplus
}
#endif /* __cplusplus */

#endif /* FC__FAR_END_RULE_H */
