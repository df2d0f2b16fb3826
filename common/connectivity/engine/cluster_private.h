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
#ifndef FC__CLUSTER_PRIVATE_H
#define FC__CLUSTER_PRIVATE_H

/* What the parts of the cluster cache share: cluster.c keeps views and
 * their memory, cluster_grow.c answers, cluster_notice.c tells views of
 * blockers, and cluster_repair.c works changes in. */

/* common/connectivity */
#include "cluster.h"

#ifdef __cplusplus
extern "C" {
#endif /* __cplusplus */

/* A view's clock that is behind any ground's */
#define CLUSTER_STALE (GROUND_FIRST_CLOCK - 1)

#define CLUSTER_AUDIENCE_VIEWS 64
#define CLUSTER_AUDIENCE_SPAN 16

/* A longer run could go far past the goal before the search turns. */
#define CLUSTER_RUN_LIMIT 64

/* Start to fetch what is known of a tile. On a large map, a change and the
 * next question would else wait for memory several times in a row. It is a
 * macro because GCC drops calls to a function that does nothing more. */
#ifdef __GNUC__
#define cluster_prefetch(_view, _tile)                       \
  do {                                                       \
    if ((_view)->labels.flat != NULL                         \
        && (unsigned) (_tile)                                \
               < (unsigned) (_view)->pool->lattice->tiles) { \
      __builtin_prefetch(&(_view)->labels.flat[_tile]);      \
      __builtin_prefetch(&(_view)->ground->tiles[_tile]);    \
    }                                                        \
  } while (FALSE)
#else
#define cluster_prefetch(_view, _tile) ((void) (_tile))
#endif

/* Some views, each with a bit in the words below */
struct cluster_audience {
  struct cluster_audience *next;
  struct cluster_view *views[CLUSTER_AUDIENCE_VIEWS];
  uint64_t taken;
  uint64_t everywhere; /* Those with no blockers, which mark no spans */
  uint64_t spans[];    /* By run of tiles: those that have looked there */
};

int cluster_new(struct cluster_view *view);
int cluster_merge(struct cluster_view *view, int root, int other);
void cluster_discard_points(struct cluster_view *view, int root);
void cluster_view_account(struct cluster_view *view);

void cluster_adopt(struct cluster_view *view, int tile);
void cluster_expand(struct cluster_view *view, int tile);

bool cluster_repair(struct cluster_view *view);
bool cluster_view_is_far_behind(const struct cluster_view *view);

void cluster_view_reshape(struct cluster_view *view);
void cluster_audience_begin(struct cluster_view *view);
void cluster_audience_end(struct cluster_view *view);
size_t cluster_audience_bytes(const struct cluster_pool *pool);

/**********************************************************************//**
  Have the view hear of changes to the tile from now on.
**************************************************************************/
static inline void cluster_look_at(struct cluster_view *view, int tile)
{
  view->audience->spans[(unsigned) tile / CLUSTER_AUDIENCE_SPAN] |=
      view->audience_bit;
}

/**********************************************************************//**
  cluster_is_blocked() of a tile that is to be labelled by the answer.
**************************************************************************/
static inline bool cluster_probe(struct cluster_view *view, int tile)
{
  if (view->blockers.blocked == NULL) {
    return FALSE;
  }
  cluster_look_at(view, tile);

  return view->blockers.blocked(view->blockers.data, tile);
}

/**********************************************************************//**
  '*tile' was entered in direction 'dir', and its label went from 'old' to
  'label'. While there is just one way on, do the same to the next tile.
  Leaves '*tile' at the last, whose neighbours are still to be seen, and
  returns the number of steps.
**************************************************************************/
static inline int cluster_run_corridor(struct cluster_view *view, int *tile,
                                       int dir, int old, int label)
{
  int steps = 0, at = *tile;

  for (; steps < CLUSTER_RUN_LIMIT; steps++) {
    unsigned ahead =
        ground_links(view->ground, at) & ~(1U << lattice_reverse(dir));
    int buffer[LATTICE_DIRS];
    int next;

    if (ahead != 1U << dir) {
      if (ahead == 0 || (ahead & (ahead - 1)) != 0) {
        break;
      }
      dir = lattice_first_dir(ahead);
    }
    next = at + ground_offsets(view->ground, at, buffer)[dir];
    if ((old == CLUSTER_UNSEEN ? cluster_probe(view, next)
                               : view->pool->lost_links[at] != 0)
        || !labels_replace(&view->labels, next, old, label)) {
      break;
    }
    at = next;
  }
  *tile = at;

  return steps;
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
  pcluster->state = CLUSTER_GROWING;
}

#ifdef __cplusplus
}
#endif /* __cplusplus */

#endif /* FC__CLUSTER_PRIVATE_H */
