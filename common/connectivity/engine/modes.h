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
#ifndef FC__MODES_H
#define FC__MODES_H

/* The views that one network travels in, its modes. A way starts and ends
 * in mode 0, and changes between that and another mode only at a station of
 * the latter. A node is a tile in a mode. */

/* common/connectivity */
#include "cluster.h"

#ifdef __cplusplus
extern "C" {
#endif /* __cplusplus */

#define MAX_MODES 8

/* More than a place can have: one for each neighbour in each mode */
#define MAX_GATES (LATTICE_DIRS * MAX_MODES)

struct modes {
  int count;
  struct cluster_view *views[MAX_MODES];

  /* The modes of which a tile is a station, as a mask, and in rising order
   * at least the stations that are open. Only used with several modes. */
  unsigned (*stations)(const void *data, int tile);
  const void *data;
  struct int_vector station_tiles;
};

struct mode_node {
  int tile;
  int mode;
};

int modes_gates(const struct modes *pmodes, int tile,
                struct mode_node *gates);
bool modes_side_by_side(const struct modes *pmodes, int a, int b);

/**********************************************************************//**
  The modes in which a way can start or end at the tile.
**************************************************************************/
static inline unsigned modes_at(const struct modes *pmodes, int tile)
{
  return pmodes->count > 1 ? pmodes->stations(pmodes->data, tile) | 1U : 1U;
}

/**********************************************************************//**
  Whether a way can start, end or change to another mode at the node.
**************************************************************************/
static inline bool modes_stop_at(const struct modes *pmodes,
                                 struct mode_node node)
{
  return node.mode == 0
         || (modes_at(pmodes, node.tile) & 1U << node.mode) != 0;
}

/**********************************************************************//**
  Whether a way may use a passable node. Its ends are exempt from blockers.
**************************************************************************/
static inline bool modes_admit(const struct modes *pmodes,
                               struct mode_node node, bool is_end)
{
  return (is_end && modes_stop_at(pmodes, node))
         || !cluster_is_blocked(pmodes->views[node.mode], node.tile);
}

/**********************************************************************//**
  Make the views that hold anything reflect the world. While the result
  stands, so does what is known of where a label leads.
**************************************************************************/
static inline uint64_t modes_refresh(const struct modes *pmodes)
{
  uint64_t version = 0;

  for (int mode = 0; mode < pmodes->count; mode++) {
    struct cluster_view *view = pmodes->views[mode];

    if (view->clock != 0) {
      cluster_view_refresh(view);
    }
    version += view->version;
  }

  return version;
}

/**********************************************************************//**
  The number of a cluster among those of all modes.
**************************************************************************/
static inline int modes_part(const struct modes *pmodes, int mode,
                             int label)
{
  return label * pmodes->count + mode;
}

#ifdef __cplusplus
}
#endif /* __cplusplus */

#endif /* FC__MODES_H */
