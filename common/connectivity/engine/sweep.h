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
#ifndef FC__SWEEP_H
#define FC__SWEEP_H

/* A sweep goes out from one near end, and comes to each place within the
 * limit, nearest first. It answers what a distance field cannot: which
 * goals are in reach, how many, and by what way. The caller stops when it
 * has seen enough, so it need not know the goals beforehand.
 *
 *   sweep_begin(&work, &gauge, near, LATTICE_NONE);
 *   while (sweep_next(&work, &place) && !is_goal(place.tile)) {
 *   } */

#include <limits.h>

/* common/connectivity */
#include "gauge.h"
#include "int_vector.h"
#include "rising_queue.h"
#include "sparse.h"

#ifdef __cplusplus
extern "C" {
#endif /* __cplusplus */

/* A limit that no way passes */
#define SWEEP_NO_LIMIT (INT_MAX / 2)

/* A tile at which a way can end */
struct sweep_place {
  int tile;
  int distance;
  bool is_open; /* In mode 0 */
};

struct sweep_visit {
  struct mode_node node;
  int distance;
  int previous; /* A visit, or 0 */
  bool is_traced;
};

#define SPECVEC_TAG sweep_visit
#include "specvec.h"

/* Room to work in, for one lattice. It starts out zeroed, and can be
 * reused. */
struct sweep {
  const struct gauge *gauge;
  int start, closed;
  struct sparse visit_of[MAX_MODES]; /* By tile */
  struct sweep_visit_vector visits;  /* From 1 */
  struct rising_queue queue;
  int last; /* The visit that was handed out, and has yet to be left */
  bool last_is_blocked;
};

void sweep_begin(struct sweep *work, const struct gauge *pgauge, int start,
                 int closed);
bool sweep_next(struct sweep *work, struct sweep_place *place);
void sweep_trace(struct sweep *work, int tile, struct int_vector *tiles);
void sweep_list_visited(const struct sweep *work, struct int_vector *tiles);
void sweep_free(struct sweep *work);

#ifdef __cplusplus
}
#endif /* __cplusplus */

#endif /* FC__SWEEP_H */
