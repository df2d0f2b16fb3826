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
 * A far end passes two tests. The first has change events behind it: whose
 * city, which buildings, where the extra is. The places that pass it are
 * the candidates. The second has none (government centres, most of
 * "to_reqs"), and the AI flips its inputs on real cities, so it is put each
 * time. */

/* common */
#include "city.h"

/* common/connectivity */
#include "connectivity/rules/connector.h"
#include "chart.h"

#ifdef __cplusplus
extern "C" {
#endif /* __cplusplus */

struct far_end_rule {
  const struct chart *chart;
  const struct connector *connector;
  const struct player *viewer;
};

struct far_question {
  enum connector_to to;
  int near;

  /* The city that the question is about, or NULL. A named far end needs
   * one. */
  const struct city *city;

  /* The only partner that counts, or NULL for any */
  const struct city *partner;
};

bool far_ends_have_second_test(const struct connector *pconnector);
bool far_ends_depend_on_viewer(const struct connector *pconnector);
bool far_ends_exclude_asker(const struct connector *pconnector);
bool far_ends_are_under_test(const struct connector *pconnector);
bool far_ends_are_visible(const struct far_end_rule *rule);
enum connector_relation far_ends_least_holder(
    const struct connector *pconnector);

bool far_end_is_candidate(const struct far_end_rule *rule, int tile);
bool far_end_counts(const struct far_end_rule *rule,
                    const struct far_question *question, int tile);
bool far_end_passes_for_anyone(const struct connector *pconnector,
                               const struct city *pcity);
int far_ends_named(const struct far_end_rule *rule,
                   const struct far_question *question, int *tiles);

/**********************************************************************//**
  The row of the far ends that a connector's cities lead to.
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
  struct far_question question = { connector_to_at(pconnector,
                                                   REQ_RANGE_CITY),
                                   tile_index(pcity->tile), pcity, NULL };

  return question;
}

#ifdef __cplusplus
}
#endif /* __cplusplus */

#endif /* FC__FAR_END_RULE_H */
