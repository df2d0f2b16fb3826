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
#ifndef FC__CHEAPEST_H
#define FC__CHEAPEST_H

/* Dijkstra's search over a lattice, where a way is in one of a few states
 * on each tile: the mode that it travels in, say, or what is built there.
 * The callers bring the costs.
 *
 * It runs from both ends in step, so an end that is shut in settles the
 * matter after no more work than its own surroundings take. */

/* common/connectivity */
#include "int_vector.h"
#include "lattice.h"

#ifdef __cplusplus
extern "C" {
#endif /* __cplusplus */

#define CHEAPEST_NO_STEP (-1)

struct cheapest_node {
  int tile;
  int state;
};

struct cheapest_rules {
  const struct lattice *lattice;
  int states;

  /* The cost of a step to an adjacent tile, or with 'dir' -1 to another
   * state of the same one: above 0, or CHEAPEST_NO_STEP */
  int64_t (*step_cost)(void *data, struct cheapest_node from,
                       struct cheapest_node to, int dir);

  /* At least the directions in which a step can leave or enter the node */
  unsigned (*dirs)(void *data, struct cheapest_node node);
  void *data;

  int64_t max_cost; /* 0 for no limit */
};

struct cheapest_way {
  struct int_vector tiles, states; /* Node by node */
  int64_t cost;
};

bool cheapest_find(const struct cheapest_rules *rules, int start,
                   const struct int_vector *goals,
                   struct cheapest_way *way);
void cheapest_way_free(struct cheapest_way *way);

#ifdef __cplusplus
}
#endif /* __cplusplus */

#endif /* FC__CHEAPEST_H */
