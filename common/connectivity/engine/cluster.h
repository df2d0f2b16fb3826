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
#ifndef FC__CLUSTER_H
#define FC__CLUSTER_H

/* Cluster labels answer "are these two tiles connected?". That is asked
 * millions of times, between changes that are few and local.
 *
 * TERMS
 *
 *   link map  Passable tiles and their links (link_map.h).
 *   view      A link map less the tiles that are blocked for someone. The
 *             rest are open.
 *   cluster   Open tiles known to be connected. They share a label.
 *   growth point
 *             A tile of a cluster whose neighbours are still to be seen.
 *   complete  A cluster with no growth point: a whole component.
 *
 * Asked about A and B, a view grows a cluster from each toward the other,
 * until they meet or one is complete. The labels stay for the next
 * question, and the branch to the south is not explored at all:
 *
 *      A = = = = = = B          1 1 1 1 1 1 1 1
 *          =                        *             * growth point
 *          = = = C                  . . . .       . not labelled
 *
 * INVARIANTS, whenever a view has no pending changes
 *
 *   1. The tiles of a cluster are open, and connected through one another.
 *   2. A tile of a cluster is a growth point, unless each tile linked to it
 *      is in the same cluster or is labelled CLUSTER_BLOCKED.
 *
 * By 2, a blocker on a tile with no label concerns no cluster. So a unit's
 * move is queued only for the few views that have labelled its tile.
 *
 * This file keeps the records and their memory. cluster_grow.h labels
 * tiles, and cluster_repair.h keeps the labels true. None is thread-safe.
 */

/* common/connectivity */
#include "labels.h"
#include "link_map.h"

#ifdef __cplusplus
extern "C" {
#endif /* __cplusplus */

enum cluster_label {
  CLUSTER_UNSEEN,
  CLUSTER_BLOCKED,
  CLUSTER_IMPASSABLE,
  CLUSTER_FIRST
};

struct cluster_blockers {
  bool (*blocked)(const void *data, int tile); /* NULL if nothing blocks */
  const void *data;

  /* By tag: whether cluster_note_blockers() with it concerns this view */
  const bool *tags;
};

struct cluster_stats {
  uint64_t tiles_visited;
  uint64_t repairs;  /* Changes that were worked into a view */
  uint64_t rebuilds; /* Views dropped, to be grown again */
  size_t bytes;
};

/* A node of a union-find forest. Only a root's other fields count. */
struct cluster {
  int parent;
  int size;
  int first_point, last_point, point_count;
};

struct growth_point {
  int tile;
  int next; /* 0 ends a list */
};

#define SPECVEC_TAG cluster
#include "specvec.h"

#define SPECVEC_TAG growth_point
#include "specvec.h"

struct cluster_view {
  struct labels labels;
  struct link_change_vector pending; /* Changes that await repair */

  /* What is cached by label is valid only while this stays the same. */
  uint64_t generation;

  /* The generation moved, so an answer may differ at a place far from any
   * change. The caller clears it. */
  bool is_dirty;

  struct cluster_view *next;
  struct link_map *links;
  struct cluster_blockers blockers;
  struct cluster_pool *pool;
  void *owner; /* For the caller's use */

  struct cluster_vector clusters;
  struct growth_point_vector points; /* An arena */
  int free_point;
  int labelled;      /* Tiles in clusters */
  size_t compact_at; /* The number of records that calls for compaction */
  size_t bytes;
};

/* The views of one map */
struct cluster_pool {
  const struct lattice *lattice;
  struct cluster_view *views;
  struct cluster_stats stats;

  /* The steps that all searches may still take, or NULL for no bound. Below
   * 0 each search stops, and what it found is worthless. */
  int *steps_left;

  /* Until it has this many tiles, a repair's search from the side of a cut
   * also takes tiles that have no label. That finds the way round a ship on
   * a lane, so the lane does not split and no answer has to be asked again.
   */
  int detour_tiles;

  /* Scratch space, clean between calls */
  int *buckets[2];
  unsigned char *lost_links; /* By tile. Compaction borrows it for marks. */
  struct int_vector queues[LATTICE_DIRS];
};

#define cluster_views_iterate(_pool, _view)                        \
  for (struct cluster_view *_view = (_pool)->views; _view != NULL; \
       _view = _view->next) {
#define cluster_views_iterate_end }

struct cluster_pool *cluster_pool_new(const struct lattice *plattice);
void cluster_pool_destroy(struct cluster_pool *pool);
size_t cluster_pool_overhead(const struct cluster_pool *pool);

struct cluster_view *cluster_view_new(struct cluster_pool *pool,
                                      struct link_map *links,
                                      struct cluster_blockers blockers);
void cluster_view_destroy(struct cluster_view *view);
void cluster_view_drop(struct cluster_view *view);
void cluster_view_compact(struct cluster_view *view);
void cluster_view_account(struct cluster_view *view);

int cluster_new(struct cluster_view *view);
int cluster_merge(struct cluster_view *view, int root, int other);
void cluster_discard_points(struct cluster_view *view, int root);

/**********************************************************************//**
  Count some steps of a search. Returns FALSE if the search must stop.
**************************************************************************/
static inline bool cluster_pool_spend(struct cluster_pool *pool, int steps)
{
  pool->stats.tiles_visited += steps;

  return pool->steps_left == NULL
         || (*pool->steps_left >= 0 && (*pool->steps_left -= steps) >= 0);
}

/**********************************************************************//**
  Start a new generation of the view.
**************************************************************************/
static inline void cluster_view_set_dirty(struct cluster_view *view)
{
  view->generation++;
  view->is_dirty = TRUE;
}

/**********************************************************************//**
  Whether the tile is blocked. This asks the world, and not the labels.
**************************************************************************/
static inline bool cluster_is_blocked(const struct cluster_view *view,
                                      int tile)
{
  return view->blockers.blocked != NULL
         && view->blockers.blocked(view->blockers.data, tile);
}

/**********************************************************************//**
  Whether a cluster is a whole component.
**************************************************************************/
static inline bool cluster_is_complete(const struct cluster_view *view,
                                       int root)
{
  return view->clusters.p[root].first_point == 0;
}

/**********************************************************************//**
  The cluster that a label has become part of.
**************************************************************************/
static inline int cluster_root(struct cluster_view *view, int label)
{
  struct cluster *clusters = view->clusters.p;

  while (clusters[label].parent != label) {
    clusters[label].parent = clusters[clusters[label].parent].parent;
    label = clusters[label].parent;
  }

  return label;
}

/**********************************************************************//**
  The tile's cluster, or its label if it is in none.
**************************************************************************/
static inline int cluster_at(struct cluster_view *view, int tile)
{
  return cluster_root(view, labels_get(&view->labels, tile));
}

/**********************************************************************//**
  Take a growth point from the arena.
**************************************************************************/
static inline int cluster_point_new(struct cluster_view *view, int tile)
{
  int point = view->free_point;

  if (point != 0) {
    view->free_point = view->points.p[point].next;
  } else {
    point = (int) view->points.size;
    growth_point_vector_reserve(&view->points, point + 1);
  }
  view->points.p[point].tile = tile;

  return point;
}

/**********************************************************************//**
  Put a growth point on a cluster's list.
**************************************************************************/
static inline void cluster_push(struct cluster_view *view, int root,
                                int point)
{
  struct cluster *pcluster = &view->clusters.p[root];

  view->points.p[point].next = pcluster->first_point;
  if (pcluster->first_point == 0) {
    pcluster->last_point = point;
  }
  pcluster->first_point = point;
  pcluster->point_count++;
}

#ifdef __cplusplus
}
#endif /* __cplusplus */

#endif /* FC__CLUSTER_H */
