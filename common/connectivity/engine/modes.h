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

/* The rule for one step of a way.
 *
 * A network travels in one view for each of its classes: its modes. A node
 * is a tile in a mode. A way starts and ends in mode 0, and changes mode
 * only at a station. Its inner nodes must be open, but its two ends need
 * not be.
 *
 * Every search takes that rule from modes_steps() and modes_admit(). Only
 * cluster growth and repair, which stay in one mode, and the audit do not.
 */

/* common/connectivity */
#include "cluster_repair.h"

#ifdef __cplusplus
extern "C" {
#endif /* __cplusplus */

#define MAX_MODES 8

/* The 'dir' of a step that changes mode and stays on its tile */
#define STEP_TRANSFER (-1)

/* Room for the steps from one node */
#define MAX_NODE_STEPS (LATTICE_DIRS + MAX_MODES)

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

struct step {
  struct mode_node to;
  int dir;
};

int modes_steps(const struct modes *pmodes, struct mode_node node,
                bool with_links, struct step *steps);

/**********************************************************************//**
  The modes in which a way can start or end at the tile, as a mask.
**************************************************************************/
static inline unsigned modes_at(const struct modes *pmodes, int tile)
{
  return pmodes->count > 1 ? pmodes->stations(pmodes->data, tile) | 1U : 1U;
}

/**********************************************************************//**
  Whether a way can start, end or change mode at the node.
**************************************************************************/
static inline bool modes_stop_at(const struct modes *pmodes,
                                 struct mode_node node)
{
  return node.mode == 0
         || (modes_at(pmodes, node.tile) & 1U << node.mode) != 0;
}

/**********************************************************************//**
  Whether a way may use a passable node. 'is_end' says that the way starts
  or ends on its tile.
**************************************************************************/
static inline bool modes_admit(const struct modes *pmodes,
                               struct mode_node node, bool is_end)
{
  return (is_end && modes_stop_at(pmodes, node))
         || !cluster_is_blocked(pmodes->views[node.mode], node.tile);
}

/**********************************************************************//**
  Repair the views, and return the sum of their generations.
**************************************************************************/
static inline uint64_t modes_refresh(const struct modes *pmodes)
{
  uint64_t generation = 0;

  for (int mode = 0; mode < pmodes->count; mode++) {
    cluster_view_refresh(pmodes->views[mode]);
    generation += pmodes->views[mode]->generation;
  }

  return generation;
}

/**********************************************************************//**
  The number of a cluster among those of all modes.
**************************************************************************/
static inline int modes_cluster(const struct modes *pmodes, int mode,
                                int label)
{
  return label * pmodes->count + mode;
}

#ifdef __cplusplus
}
#endif /* __cplusplus */

#endif /* FC__MODES_H */
