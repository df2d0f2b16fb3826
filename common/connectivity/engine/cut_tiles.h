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
#ifndef FC__CUT_TILES_H
#define FC__CUT_TILES_H

/* The ways through several views of one map, its modes. A way starts and
 * ends in mode 0, and changes between that and another mode only at a
 * station of the latter. A node is a tile in a mode. */

/* common/connectivity */
#include "cluster.h"

#ifdef __cplusplus
extern "C" {
#endif /* __cplusplus */

#define MAX_MODES 8

struct modes {
  int count;
  struct cluster_view *views[MAX_MODES];

  /* The modes of which a tile is a station, as a mask. Only asked if there
   * are several. */
  unsigned (*stations)(const void *data, int tile);
  const void *data;
};

struct cut_ends {
  const struct int_vector *sources;
  const struct int_vector *targets;

  /* Whether a source counts only while it is open */
  bool sources_can_close;
};

void cut_tiles_find(const struct modes *pmodes, const struct cut_ends *ends,
                    struct int_vector *chokepoints);

/**********************************************************************//**
  The modes in which a way can start or end at the tile.
**************************************************************************/
static inline unsigned modes_at(const struct modes *pmodes, int tile)
{
  return pmodes->count > 1 ? pmodes->stations(pmodes->data, tile) | 1U : 1U;
}

#ifdef __cplusplus
}
#endif /* __cplusplus */

#endif /* FC__CUT_TILES_H */
