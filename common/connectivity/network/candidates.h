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
#ifndef FC__CANDIDATES_H
#define FC__CANDIDATES_H

/* Answers from the candidates that a near end reaches.
 *
 * Which candidates it reaches is a cached result, or else takes a search.
 * Whether a candidate is a far end is tested each time, as that has no
 * change events. A result proves a yes if its candidates are all reached,
 * and a no if no others are. It rests on as little as that proof needs:
 *
 *   no limit      the cluster labels
 *   limit, yes    the ways to the far ends that were counted
 *   limit, no     the list of candidates, if all are too far; or the
 *                 area of a search that ignores units, and perhaps
 *                 the labels; if those do not show the no, the area and
 *                 the blocked tiles of the real search
 *   limit, count  the ways, the area and the blocked tiles
 *   a length      the way, and the area and blocked tiles of the search
 */

/* common/connectivity */
#include "far_end_rule.h"
#include "goal_search.h"

#ifdef __cplusplus
extern "C" {
#endif /* __cplusplus */

#define ANSWER_NO_WAY (-1)

struct answer {
  bool is_connected;
  int count; /* The far ends within the limit, as "min_count" counts them */

  /* The least to any far end, whatever the limit, or ANSWER_NO_WAY. The two
   * may be of different ways. 'nearest' is the far end of the last wanted.
   */
  int steps, cost;
  int nearest;
};

struct asking {
  struct network *net;
  const struct far_question *question;

  /* Whether a candidate is a far end now. It may ask other networks. */
  bool (*is_far_end)(struct network *net,
                     const struct far_question *question, int tile);
};

struct answer candidates_answer_by_clusters(const struct asking *ask,
                                            int start,
                                            struct int_vector *far_ends);
struct answer candidates_answer_within_limit(const struct asking *ask,
                                             struct int_vector *far_ends);
int candidates_nearest(const struct asking *ask,
                       const struct int_vector *goals,
                       enum way_measure measure, int *nearest);

int candidates_least_length(struct network *net, int near,
                            const struct int_vector *far_ends,
                            enum way_measure measure);

#ifdef __cplusplus
}
#endif /* __cplusplus */

#endif /* FC__CANDIDATES_H */
