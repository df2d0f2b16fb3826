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
#ifndef FC__EXTENT_H
#define FC__EXTENT_H

/* How far, and how many: the facts behind the answers of a network. These
 * search afresh, and are for scripts and explanations. */

/* common/connectivity */
#include "far_ends.h"

#ifdef __cplusplus
extern "C" {
#endif /* __cplusplus */

#define EXTENT_NO_WAY (-1)

/* The best that the open ways can do, whatever the limit. The two may be of
 * different ways. */
struct extent {
  int steps; /* Or EXTENT_NO_WAY */
  int cost;
};

/* By how much a near end misses its connector's count or limit */
struct shortfall {
  int reached; /* The tally of the far ends within the limit */
  int lacking;

  /* If none is reached but an open way is too long: to the nearest far end,
   * in the limit's own unit. Otherwise these are LATTICE_NONE and 0. */
  int far_end;
  int length, excess;
};

struct extent extent_between(struct network *net, int a, int b);
struct extent extent_to_far_end(struct network *net,
                                const struct far_question *question);
struct shortfall extent_shortfall(struct network *net,
                                  const struct far_question *question);

#ifdef __cplusplus
}
#endif /* __cplusplus */

#endif /* FC__EXTENT_H */
