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
#ifndef FC__MARKS_H
#define FC__MARKS_H

/* What each tile is to one player's network, for drawing on the map.
 *
 * The marks cover the connector's own class, as far as it joins the
 * player's cities and far ends, and of the other classes the lanes in use.
 */

/* common/connectivity */
#include "connectivity/engine/int_vector.h"
#include "connectivity/engine/sparse.h"

#ifdef __cplusplus
extern "C" {
#endif /* __cplusplus */

#define MAX_MARKS 10000

struct connector;
struct known_map;
struct player;

/* Where a tile gets two marks, the later in this list is shown. */
enum map_mark {
  MAPMARK_NONE,
  MAPMARK_CUT_OFF,
  MAPMARK_CONNECTED,
  MAPMARK_CHOKEPOINT,
  MAPMARK_MEND,
  MAPMARK_ZONE,
  MAPMARK_BLOCKER,
  MAPMARK_COUNT
};

struct marks {
  struct sparse of_tile;
  struct int_vector tiles; /* All that have one */
  bool is_partial;         /* It stopped at MAX_MARKS. */
};

struct marks marks_new(void);
void marks_find(struct known_map *known, const struct connector *pconnector,
                const struct player *viewer, struct marks *pmarks);
void marks_free(struct marks *pmarks);

#ifdef __cplusplus
}
#endif /* __cplusplus */

#endif /* FC__MARKS_H */
