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
#ifndef FC__SEARCH_H
#define FC__SEARCH_H

/* Dijkstra's search over nodes. Callbacks give the steps and their costs.
 *
 * It hands out one node at a time, cheapest first, so the caller can stop
 * when it has seen enough:
 *
 *   search_begin(&work, &rules);
 *   search_add_start(&work, near);
 *   while (search_next(&work, &visit) && !is_goal(visit.node)) {
 *   }
 *   search_end(&work);
 *
 * search_cheapest() runs two of them toward each other. Then an end that is
 * shut in costs no more than its own surroundings. Each prefers the nodes
 * that lie toward the other: bidirectional A*, with average potentials. */

/* common/connectivity */
#include "modes.h"
#include "sparse.h"

#ifdef __cplusplus
extern "C" {
#endif /* __cplusplus */

#define SEARCH_NO_STEP (-1)
#define SEARCH_NO_LIMIT (INT64_MAX / 16)

struct search_rules {
  struct cluster_pool *pool; /* For the lattice, and to count the steps */

  /* The number of values that a node's 'mode' can have. A caller may add
   * its own to those of modes.h. */
  int modes;

  /* List the steps from a node that was reached at that cost, and return
   * their number. There is room for each mode of the node's tile and of
   * each neighbour. For search_cheapest() steps must be listed both ways.
   */
  int (*list_steps)(void *data, struct mode_node from, int64_t cost,
                    struct step *steps);

  /* The cost of a step, from 0 up, or SEARCH_NO_STEP */
  int64_t (*cost)(void *data, struct mode_node from, struct step step);

  void *data;
  int64_t limit; /* The most that a way may cost */

  /* No step to another tile costs less. Above 0, it lets search_cheapest()
   * aim. */
  int64_t least_step;
};

struct search_visit {
  struct mode_node node;
  int64_t cost;
  int previous; /* A visit, or 0 at a start */
  bool is_settled;
};

#define SPECVEC_TAG search_visit
#include "specvec.h"

struct search {
  struct search_rules rules;
  struct sparse visit_of;            /* By node */
  struct search_visit_vector visits; /* From 1 */
  struct visit_pq *queue;
  struct step *steps;
  int current; /* The visit that was handed out last, or 0 */

  struct meeting *meeting; /* Only in search_cheapest() */
  bool is_backward;
};

/* It starts out zeroed. A tile where the way changes mode comes twice. */
struct way {
  struct int_vector tiles, modes; /* Node by node */
  int64_t cost;
};

void search_begin(struct search *work, const struct search_rules *rules);
void search_add_start(struct search *work, struct mode_node node);
bool search_next(struct search *work, struct search_visit *visit);
void search_trace(const struct search *work, struct mode_node node,
                  struct way *pway);
void search_end(struct search *work);

bool search_cheapest(const struct search_rules *rules, int start,
                     const struct int_vector *goals, struct way *pway);
void way_free(struct way *pway);

#ifdef __cplusplus
}
#endif /* __cplusplus */

#endif /* FC__SEARCH_H */
