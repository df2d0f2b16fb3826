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

#include "cheapest.h"

/* It hands out the highest priority first, so costs go in negated. */
#define SPECPQ_TAG node
#define SPECPQ_DATA_TYPE int
#define SPECPQ_PRIORITY_TYPE int64_t
#include "specpq.h"

#define INITIAL_QUEUE_SIZE 64

struct label {
  int64_t cost;
  int previous;
  bool reached, settled;
};

struct search {
  const struct cheapest_rules *rules;
  struct label *labels; /* By node number */
  struct node_pq *queue;
};

/**********************************************************************//**
  The node with that number.
**************************************************************************/
static struct cheapest_node node_of(const struct search *search, int number)
{
  return (struct cheapest_node){ number / search->rules->states,
                                 number % search->rules->states };
}

/**********************************************************************//**
  Try the steps from a node to each state of one tile.
**************************************************************************/
static void try_steps(struct search *search, int from, int tile, int dir)
{
  const struct cheapest_rules *rules = search->rules;

  for (int state = 0; state < rules->states; state++) {
    int to = tile * rules->states + state;
    struct label *label = &search->labels[to];
    int64_t step =
        label->settled
            ? CHEAPEST_NO_STEP
            : rules->step_cost(rules->data, node_of(search, from),
                               node_of(search, to), dir);
    int64_t cost = search->labels[from].cost + step;

    if (step != CHEAPEST_NO_STEP
        && (rules->max_cost == 0 || cost <= rules->max_cost)
        && (!label->reached || cost < label->cost)) {
      *label =
          (struct label){ .cost = cost, .previous = from, .reached = TRUE };
      node_pq_insert(search->queue, to, -cost);
    }
  }
}

/**********************************************************************//**
  Set 'way' to the one that ends at a node.
**************************************************************************/
static void trace_back(const struct search *search, int last,
                       struct cheapest_way *way)
{
  way->cost = search->labels[last].cost;
  way->tiles.size = way->states.size = 0;
  for (int number = last; number >= 0;
       number = search->labels[number].previous) {
    int_vector_append(&way->tiles, node_of(search, number).tile);
    int_vector_append(&way->states, node_of(search, number).state);
  }
  int_vector_reverse(&way->tiles);
  int_vector_reverse(&way->states);
}

/**********************************************************************//**
  Find the cheapest way from state 0 of 'start' to state 0 of one of the
  'goals', which are sorted. Returns FALSE if there is none. 'way' starts
  out zeroed.
**************************************************************************/
bool cheapest_find(const struct cheapest_rules *rules, int start,
                   const struct int_vector *goals, struct cheapest_way *way)
{
  struct search search = { rules,
                           fc_calloc((size_t) rules->lattice->tiles
                                         * rules->states,
                                     sizeof(struct label)),
                           node_pq_new(INITIAL_QUEUE_SIZE) };
  int number = start * rules->states;
  bool found = FALSE;

  search.labels[number] = (struct label){ .previous = -1, .reached = TRUE };
  node_pq_insert(search.queue, number, 0);

  while (!found && node_pq_remove(search.queue, &number)) {
    struct cheapest_node node = node_of(&search, number);
    int buffer[LATTICE_DIRS];
    const int *offsets = lattice_offsets(rules->lattice, node.tile, buffer);

    if (search.labels[number].settled) {
      continue;
    }
    search.labels[number].settled = TRUE;
    found = node.state == 0 && int_vector_sorted_has(goals, node.tile);

    try_steps(&search, number, node.tile, -1);
    for (int dir = 0; dir < LATTICE_DIRS; dir++) {
      if (offsets[dir] != 0) {
        try_steps(&search, number, node.tile + offsets[dir], dir);
      }
    }
  }

  if (found) {
    trace_back(&search, number, way);
  }
  node_pq_destroy(search.queue);
  free(search.labels);

  return found;
}

/**********************************************************************//**
  Release the memory of a way.
**************************************************************************/
void cheapest_way_free(struct cheapest_way *way)
{
  int_vector_free(&way->tiles);
  int_vector_free(&way->states);
}
