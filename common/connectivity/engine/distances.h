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
#ifndef FC__DISTANCES_H
#define FC__DISTANCES_H

/* The distance field: "is a goal within the limit of this tile?", asked of
 * many tiles between changes that are few and local.
 *
 * It is grown backward from all goals at once, and only as far as the
 * limit. So a question is one look-up, and memory follows the tiles in
 * reach. With a limit of 4 steps, and a blocker on x:
 *
 *   G = = = = = =        0 1 2 3 4 . .
 *     =                    1
 *     x = =                2 . .
 *
 * A blocked tile has a distance, since a near end is exempt, but passes it
 * on to no neighbour.
 *
 * INVARIANT, whenever the field has caught up with the changes
 *
 *   Each node in reach is a goal, or has a support: a node one step on
 *   whose distance, with the cost of that step, makes its own. No step
 *   gives less.
 *
 * Free steps could let a ring of rails support itself. So each node also
 * counts the free steps since the last one that had a cost, and a support
 * is always strictly lower.
 *
 * REPAIR, after Ramalingam and Reps
 *
 *   1. The nodes at a change are in doubt. Lowest first, one that has no
 *      support left is erased, which puts those that it supported in doubt.
 *   2. The erased nodes take the best that their neighbours offer, and
 *      what has opened spreads outward, by Dijkstra's search.
 *
 * Most closed tiles were no neighbour's last support, and cost nothing
 * more. The tiles that came into reach or left it have flipped: just their
 * answers have changed.
 *
 * EXAMPLE
 *
 *   struct distances field;
 *
 *   distances_init(&field, &gauge, &goals);
 *   distances_get(&field, tile);               grows the field
 *   ground_touch(roads, pillaged);
 *   distances_note_ground(&field, pillaged);
 *   distances_get(&field, tile);               repairs, then answers */

#include <stdint.h>

/* common/connectivity */
#include "gauge.h"
#include "int_vector.h"
#include "reach.h"
#include "rising_queue.h"
#include "sparse.h"

#ifdef __cplusplus
extern "C" {
#endif /* __cplusplus */

#define DISTANCE_TOO_FAR (-1)

/* The rest is public only so that the warm question is inline. A cell holds
 * a node's distance, then its free steps, then whether it is blocked. Cells
 * are kept in runs of nodes with numbers in a row. */
#define DISTANCE_SHIFT 15
#define DISTANCE_NO_CELL INT32_MAX
#define DISTANCE_RUN 16

struct distances {
  bool is_current;
  struct sparse runs; /* Where each starts among the cells */
  struct int_vector
      cells; /* Empty until grown. The first run stays blank. */

  const struct gauge *gauge;
  struct reach_goals goals; /* Sorted */

  struct int_vector noted_ground, noted_blockers;
  struct int_vector flipped;
  bool forgot;     /* It was dropped, and has not been grown again. */
  bool is_stirred; /* Any tile may have flipped. */
  bool is_brittle; /* A count of free steps has run over. */
  size_t compact_at, run_index_bytes;

  struct rising_queue queue;
  struct int_vector erased;
  uint64_t nodes_visited, growths;
};

void distances_init(struct distances *field, const struct gauge *pgauge,
                    const struct reach_goals *goals);
void distances_drop(struct distances *field);
void distances_free(struct distances *field);
size_t distances_bytes(const struct distances *field);

void distances_note_ground(struct distances *field, int tile);
void distances_note_blocker(struct distances *field, int tile);
void distances_note_goal(struct distances *field, int tile);
void distances_catch_up(struct distances *field);
bool distances_take_flipped(struct distances *field,
                            struct int_vector *tiles);

/**********************************************************************//**
  The cell of a node's number, in a field that is grown.
**************************************************************************/
static inline int distances_cell(const struct distances *field,
                                 unsigned number)
{
  return field->cells.p[sparse_get(&field->runs, number / DISTANCE_RUN)
                        + number % DISTANCE_RUN];
}

/**********************************************************************//**
  The distance from a near end to the nearest goal, or DISTANCE_TOO_FAR.
**************************************************************************/
static inline int distances_get(struct distances *field, int tile)
{
  int cell;

  if (!field->is_current) {
    distances_catch_up(field);
  }
  cell = distances_cell(field, tile);

  return cell == DISTANCE_NO_CELL ? DISTANCE_TOO_FAR
                                  : cell >> DISTANCE_SHIFT;
}

#ifdef __cplusplus
}
#endif /* __cplusplus */

#endif /* FC__DISTANCES_H */
