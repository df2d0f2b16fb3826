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
#ifndef FC__MISSING_LINK_H
#define FC__MISSING_LINK_H

/* What a player must build to join two places in the fewest work turns. */

/* common/connectivity */
#include "connectivity/network/network.h"

#ifdef __cplusplus
extern "C" {
#endif /* __cplusplus */

struct missing_link {
  struct int_vector tiles;  /* In order from the start */
  struct int_vector extras; /* The number of what each of them needs */
  int work_turns;
  int goal;

  int max_work_turns; /* Set it first, to look only for less */
};

bool missing_link_find(struct network *net, int start,
                       const struct int_vector *goals,
                       struct missing_link *link);
void missing_link_free(struct missing_link *link);

enum unit_activity missing_link_activity(const struct extra_type *pextra);
const struct extra_type *missing_link_first_extra(
    const struct network *net, int tile, const struct extra_type *pextra);

#ifdef __cplusplus
}
#endif /* __cplusplus */

#endif /* FC__MISSING_LINK_H */
