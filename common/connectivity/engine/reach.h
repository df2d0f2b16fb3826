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
#ifndef FC__REACH_H
#define FC__REACH_H

/* Lists the goals that a tile is connected to, by cluster labels.
 *
 * Two sides spread from cluster to cluster, one from the start and one from
 * the nearest goal. A side takes in a cluster once that is complete, and
 * goes on from its stations. Mode 0 goes first. In the other modes the
 * sides grow toward each other, so two harbours label the lane between them
 * and not the ocean:
 *
 *      A = = H ~ ~ ~ ~ H = B         1 1 1 2 2 2 2 2 2 3 3
 *            ~ ~ ~ ~ ~ ~                   * * * * * *
 *            ~ ~ ~ ~ ~ ~                   . . . . . .
 *
 * So a ship's step concerns only the views whose lanes it crosses.
 *
 *   reach_begin(&work, &modes, start, &goals, FALSE);
 *   while ((goal = reach_next(&work)) != LATTICE_NONE) {
 *   }
 *   reach_end(&work);
 *
 * The views may be asked meanwhile, but not changed or dropped. */

/* common/connectivity */
#include "modes.h"

#ifdef __cplusplus
extern "C" {
#endif /* __cplusplus */

#define SPECVEC_TAG mode_node
#include "specvec.h"

struct reach {
  const struct modes *modes;
  int start;
  bool must_be_open; /* Of the goals, in mode 0 */

  struct int_vector found; /* Goals yet to be handed out */
  struct int_vector goals; /* The undecided ones */

  /* By side: nodes whose clusters are yet to be taken in */
  struct mode_node_vector pending[2];

  /* By side: the clusters that are taken in, by modes_cluster(), sorted */
  struct int_vector taken[2];
  bool met;
};

void reach_begin(struct reach *work, const struct modes *pmodes, int start,
                 const struct int_vector *goals, bool must_be_open);
int reach_next(struct reach *work);
void reach_end(struct reach *work);

#ifdef __cplusplus
}
#endif /* __cplusplus */

#endif /* FC__REACH_H */
