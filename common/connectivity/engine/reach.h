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

/* Which goals can be reached from a node, with changes of mode?
 *
 * Two sides spread from cluster to cluster, one from the start and one from
 * a goal. Each takes in a cluster only once that is closed, and goes on
 * from its stations. Mode 0 goes first. In the others the sides grow toward
 * each other, so two harbours label the lane between them and not the
 * ocean:
 *
 *      A = = H ~ ~ ~ ~ H = B         1 1 1 2 2 2 2 2 2 3 3
 *            ~ ~ ~ ~ ~ ~                   * * * * * *
 *            ~ ~ ~ ~ ~ ~                   . . . . . .
 *
 * That is what keeps a ship's step away from the views that have no use for
 * its waters. */

/* common/connectivity */
#include "modes.h"

#ifdef __cplusplus
extern "C" {
#endif /* __cplusplus */

struct reach_goals {
  const struct int_vector *tiles;
  bool must_be_open; /* In mode 0. Otherwise they are ends, and exempt. */
};

/* A result, and room to work in. It starts out zeroed, and can be reused.
 */
struct reach {
  struct int_vector found; /* Goals, in their own order */
  struct int_vector
      parts; /* By modes_part(): some that the start is joined to */

  struct int_vector pending[2], marks, marked, order;
};

bool reach_any(struct reach *result, const struct modes *pmodes,
               struct mode_node start, const struct reach_goals *goals);
void reach_all(struct reach *result, const struct modes *pmodes,
               struct mode_node start, const struct reach_goals *goals);
void reach_each(struct reach *result, const struct modes *pmodes,
                struct mode_node start, const struct reach_goals *goals);
void reach_free(struct reach *result);

#ifdef __cplusplus
}
#endif /* __cplusplus */

#endif /* FC__REACH_H */
