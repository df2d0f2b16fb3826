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
 * their memory, cluster_grow.c answers, and cluster_repair.c works changes
 * in. */

/* common/connectivity */
#include "cluster.h"

#ifdef __cplusplus
extern "C" {
#endif /* __cplusplus */

int cluster_new(struct cluster_view *view);
int cluster_merge(struct cluster_view *view, int root, int other);
void cluster_discard_points(struct cluster_view *view, int root);
void cluster_view_account(struct cluster_view *view);

void cluster_adopt(struct cluster_view *view, int tile);
void cluster_expand(struct cluster_view *view, int tile);

bool cluster_repair(struct cluster_view *view);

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
