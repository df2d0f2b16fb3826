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
#ifndef FC__WAYS_H
#define FC__WAYS_H

/* The ways through several views of one map, its layers. A way starts and
 * ends in layer 0, and changes between that and another layer only at a
 * station of the latter. A node is a tile in a layer. */

/* common/connectivity */
#include "cluster.h"

#ifdef __cplusplus
extern "C" {
#endif /* __cplusplus */

#define WAYS_MAX_LAYERS 8

struct ways {
  int layers;
  struct cluster_view *views[WAYS_MAX_LAYERS];

  /* The layers of which a tile is a station, as a mask. Only asked if there
   * are several. */
  unsigned (*stations)(const void *data, int tile);
  const void *data;
};

struct ways_ends {
  const struct int_vector *sources;
  const struct int_vector *targets;

  /* Whether a source counts only while it is open */
  bool sources_can_close;
};

void ways_chokepoints(const struct ways *pways,
                      const struct ways_ends *ends,
                      struct int_vector *chokepoints);

/**********************************************************************//**
  The layers in which a way can start or end at the tile.
**************************************************************************/
static inline unsigned ways_layers_at(const struct ways *pways, int tile)
{
  return pways->layers > 1 ? pways->stations(pways->data, tile) | 1U : 1U;
}

#ifdef __cplusplus
}
#endif /* __cplusplus */

#endif /* FC__WAYS_H */
