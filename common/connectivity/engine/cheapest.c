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

/* common/connectivity */
#include "sparse.h"

#include "cheapest.h"

/* It hands out the highest priority first, so costs go in negated. */
#define SPECPQ_TAG node
#define SPECPQ_DATA_TYPE int
#define SPECPQ_PRIORITY_TYPE int64_t
#include "specpq.h"

#define INITIAL_QUEUE_SIZE 64
#define UNREACHED (INT64_MAX / 4)

enum direction {
  FORWARD,
  BACKWARD
};

/* A node, as the searches from the start and from the goals know it */
struct label {
  struct cheapest_node node;
  int64_t cost[2];
  int previous[2]; /* A label, or 0 at an end */
  bool settled[2];
};

#define SPECVEC_TAG label
#include "specvec.h"

struct search {
  const struct cheapest_rules *rules;
  struct sparse first_label; /* By tile; those of its other states follow */
  struct label_vector labels;
  struct node_pq *queues[2];
  int meeting; /* The label on the cheapest way so far, or 0 */
  int64_t best;
};

/**********************************************************************//**
  The label of a tile's state 0.
**************************************************************************/
static int labels_of(struct search *search, int tile)
{
  int *first = sparse_at(&search->first_label, tile);

  if (*first == 0) {
    *first = (int) search->labels.size;
    label_vector_reserve(&search->labels, *first + search->rules->states);
    for (int state = 0; state < search->rules->states; state++) {
      search->labels.p[*first + state] =
          (struct label){ .node = { tile, state },
                          .cost = { UNREACHED, UNREACHED } };
    }
  }

  return *first;
}

/**********************************************************************//**
  One of the searches has found a way to a label.
**************************************************************************/
static void offer(struct search *search, enum direction from, int number,
                  int previous, int64_t cost)
{
  struct label *label = &search->labels.p[number];

  if (cost < label->cost[from] && cost < search->best) {
    label->cost[from] = cost;
    label->previous[from] = previous;
    node_pq_insert(search->queues[from], number, -cost);
    if (cost + label->cost[!from] < search->best) {
      search->best = cost + label->cost[!from];
      search->meeting = number;
    }
  }
}

/**********************************************************************//**
  Try the steps between a label and each state of one tile.
**************************************************************************/
static void try_steps(struct search *search, enum direction from,
                      int number, int tile, int dir)
{
  const struct cheapest_rules *rules = search->rules;
  int first = labels_of(search, tile);
  const struct label *here = &search->labels.p[number];

  for (int other = first; other < first + rules->states; other++) {
    const struct label *there = &search->labels.p[other];
    int64_t step;

    if (there->cost[from] <= here->cost[from] + 1) {
      continue;
    }
    step = from == FORWARD
               ? rules->step_cost(rules->data, here->node, there->node, dir)
               : rules->step_cost(rules->data, there->node, here->node,
                                  dir < 0 ? dir : lattice_reverse(dir));
    if (step != CHEAPEST_NO_STEP) {
      offer(search, from, other, number, here->cost[from] + step);
    }
  }
}

/**********************************************************************//**
  Go on from the cheapest label of one search.
**************************************************************************/
static void advance(struct search *search, enum direction from)
{
  const struct cheapest_rules *rules = search->rules;
  int buffer[LATTICE_DIRS];
  const int *offsets;
  struct cheapest_node node;
  int number;

  if (!node_pq_remove(search->queues[from], &number)
      || search->labels.p[number].settled[from]) {
    return;
  }

  search->labels.p[number].settled[from] = TRUE;
  node = search->labels.p[number].node;
  offsets = lattice_offsets(rules->lattice, node.tile, buffer);
  try_steps(search, from, number, node.tile, -1);
  lattice_dirs_iterate(rules->dirs(rules->data, node), dir) {
    if (offsets[dir] != 0) {
      try_steps(search, from, number, node.tile + offsets[dir], dir);
    }
  } lattice_dirs_iterate_end;
}

/**********************************************************************//**
  Whether a cheaper way may be left to find.
**************************************************************************/
static bool may_improve(const struct search *search)
{
  int64_t forward, backward;

  return node_pq_priority(search->queues[FORWARD], &forward)
         && node_pq_priority(search->queues[BACKWARD], &backward)
         && -forward - backward < search->best;
}

/**********************************************************************//**
  Append the nodes from a label to the end that one search came from.
**************************************************************************/
static void trace(const struct search *search, enum direction from,
                  int number, struct cheapest_way *way)
{
  for (; number != 0; number = search->labels.p[number].previous[from]) {
    int_vector_append(&way->tiles, search->labels.p[number].node.tile);
    int_vector_append(&way->states, search->labels.p[number].node.state);
  }
}

/**********************************************************************//**
  Find the cheapest way from state 0 of 'start' to state 0 of one of the
  'goals'. Returns FALSE if there is none. 'way' starts out zeroed.
**************************************************************************/
bool cheapest_find(const struct cheapest_rules *rules, int start,
                   const struct int_vector *goals, struct cheapest_way *way)
{
  struct search search = {
    .rules = rules,
    .first_label = sparse_new(rules->lattice->tiles),
    .queues = { node_pq_new(INITIAL_QUEUE_SIZE),
                node_pq_new(INITIAL_QUEUE_SIZE) },
    .best = rules->max_cost != 0 ? rules->max_cost + 1 : UNREACHED,
  };

  label_vector_reserve(&search.labels, 1);
  offer(&search, FORWARD, labels_of(&search, start), 0, 0);
  int_vector_iterate(goals, goal) {
    offer(&search, BACKWARD, labels_of(&search, goal), 0, 0);
  } int_vector_iterate_end;
  for (enum direction from = FORWARD; may_improve(&search); from = !from) {
    advance(&search, from);
  }

  if (search.meeting != 0) {
    way->cost = search.best;
    way->tiles.size = way->states.size = 0;
    trace(&search, FORWARD, search.meeting, way);
    int_vector_reverse(&way->tiles);
    int_vector_reverse(&way->states);
    trace(&search, BACKWARD,
          search.labels.p[search.meeting].previous[BACKWARD], way);
  }

  node_pq_destroy(search.queues[FORWARD]);
  node_pq_destroy(search.queues[BACKWARD]);
  label_vector_free(&search.labels);
  sparse_free(&search.first_label);

  return search.meeting != 0;
}

/**********************************************************************//**
  Release the memory of a way.
**************************************************************************/
void cheapest_way_free(struct cheapest_way *way)
{
  int_vector_free(&way->tiles);
  int_vector_free(&way->states);
}
