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

#ifdef HAVE_CONFIG_H
#include <fc_config.h>
#endif

#include <limits.h>

/* utility */
#include "log.h"

#include "cluster_grow.h"

/* One of the two clusters of a search. Distances are small integers, so a
 * list of growth points for each of them does the work of a heap. */
struct front {
  int root;
  struct lattice_pos goal; /* The other side's best point */
  int *buckets;
  int nearest, farthest; /* No bucket outside is in use */
  int sorted;            /* Points in the buckets */
  int credit;            /* Steps since the cluster's list was sorted in */
};

/* Sorting a point in costs about this fraction of expanding one. */
#define SORTS_PER_STEP 4

/**********************************************************************//**
  The tile's cluster, CLUSTER_BLOCKED or CLUSTER_IMPASSABLE. An open tile
  that had no label starts a cluster.
**************************************************************************/
int cluster_classify(struct cluster_view *view, int tile)
{
  int label = labels_get(&view->labels, tile);
  int root = cluster_root(view, label);

  if (label == CLUSTER_UNSEEN) {
    if (!link_map_passable(view->links, tile)) {
      root = CLUSTER_IMPASSABLE;
    } else if (cluster_is_blocked(view, tile)) {
      root = CLUSTER_BLOCKED;
    } else {
      root = cluster_new(view);
      view->clusters.p[root].size = 1;
      view->labelled++;
      cluster_push(view, root, cluster_point_new(view, tile));
    }
  }

  /* With the root written back, the next question needs no search for it.
   */
  if (root != label) {
    labels_set(&view->labels, tile, root);
  }

  return root;
}

/**********************************************************************//**
  File a growth point under its distance from the goal.
**************************************************************************/
static inline void front_add(struct cluster_view *view, struct front *front,
                             int point)
{
  const struct lattice *plattice = view->pool->lattice;
  int distance = lattice_distance(
      plattice, lattice_pos_of(plattice, view->points.p[point].tile),
      front->goal);

  view->points.p[point].next = front->buckets[distance];
  front->buckets[distance] = point;
  front->nearest = MIN(front->nearest, distance);
  front->farthest = MAX(front->farthest, distance);
  front->sorted++;
}

/**********************************************************************//**
  The list of the points nearest the goal, in a front that has some.
**************************************************************************/
static inline int *front_best(struct front *front)
{
  while (front->buckets[front->nearest] == 0) {
    front->nearest++;
  }

  return &front->buckets[front->nearest];
}

/**********************************************************************//**
  Take the tile's neighbours into its cluster, and return that. New growth
  points go to 'front', or without one to the cluster's list.
**************************************************************************/
static inline int expand(struct cluster_view *view, int root, int tile,
                         struct front *front)
{
  unsigned links = link_map_links(view->links, tile);
  int buffer[LATTICE_DIRS];
  const int *offsets = link_map_offsets(view->links, tile, buffer);

  lattice_dirs_iterate(cluster_pool_spend(view->pool, 1) ? links : 0, dir) {
    int other = tile + offsets[dir];
    int label = labels_get(&view->labels, other);

    if (label == root || label == CLUSTER_BLOCKED) {
      continue;
    }
    if (label >= CLUSTER_FIRST) {
      label = cluster_root(view, label);
      if (label != root) {
        root = cluster_merge(view, root, label);
      }
    } else if (cluster_is_blocked(view, other)) {
      labels_set(&view->labels, other, CLUSTER_BLOCKED);
    } else {
      int point = cluster_point_new(view, other);

      labels_set(&view->labels, other, root);
      view->clusters.p[root].size++;
      view->labelled++;
      if (front != NULL) {
        front_add(view, front, point);
      } else {
        cluster_push(view, root, point);
      }
    }
  } lattice_dirs_iterate_end;

  return root;
}

/**********************************************************************//**
  Take the neighbours of a tile that is in a cluster into it.
**************************************************************************/
void cluster_expand(struct cluster_view *view, int tile)
{
  expand(view, cluster_at(view, tile), tile, NULL);
}

/**********************************************************************//**
  Label a tile that has none, and if it is open, join it to its neighbours.
  It takes a neighbour's label where it can, which saves a record.
**************************************************************************/
void cluster_adopt(struct cluster_view *view, int tile)
{
  int buffer[LATTICE_DIRS];
  const int *offsets = lattice_offsets(view->pool->lattice, tile, buffer);

  if (!cluster_is_blocked(view, tile)) {
    lattice_dirs_iterate(link_map_links(view->links, tile), dir) {
      int root = cluster_at(view, tile + offsets[dir]);

      if (root >= CLUSTER_FIRST) {
        labels_set(&view->labels, tile, root);
        view->clusters.p[root].size++;
        view->labelled++;
        expand(view, root, tile, NULL);
        return;
      }
    } lattice_dirs_iterate_end;
  }
  cluster_classify(view, tile);
}

/**********************************************************************//**
  Use up the first growth point of a list, and return the cluster.
**************************************************************************/
static inline int grow_from(struct cluster_view *view, int root, int *list,
                            struct front *front)
{
  int point = *list;
  int tile = view->points.p[point].tile;

  *list = view->points.p[point].next;
  view->points.p[point].next = view->free_point;
  view->free_point = point;

  /* A repair may have taken the tile out of the cluster. */
  return cluster_at(view, tile) == root ? expand(view, root, tile, front)
                                        : root;
}

/**********************************************************************//**
  Move the points on the cluster's list into the buckets.
**************************************************************************/
static void front_sort_in(struct cluster_view *view, struct front *front)
{
  struct cluster *pcluster = &view->clusters.p[front->root];

  while (pcluster->first_point != 0) {
    int point = pcluster->first_point;

    pcluster->first_point = view->points.p[point].next;
    front_add(view, front, point);
  }
  pcluster->point_count = 0;
  front->credit = 0;
}

/**********************************************************************//**
  Give the front one turn. Returns FALSE if its cluster is complete.
**************************************************************************/
static inline bool front_advance(struct cluster_view *view,
                                 struct front *front)
{
  int unsorted = view->clusters.p[front->root].point_count;

  /* A long-grown cluster has many points. It waits for the other side to
   * have done as much work, which usually ends the search first. */
  front->credit++;
  if (unsorted > 0 && unsorted <= front->credit * SORTS_PER_STEP) {
    front_sort_in(view, front);
  }
  if (front->sorted == 0) {
    return unsorted > 0;
  }

  front->sorted--;
  front->root = grow_from(view, front->root, front_best(front), front);

  return TRUE;
}

/**********************************************************************//**
  Hand the unused points back to the cluster.
**************************************************************************/
static void front_finish(struct cluster_view *view, struct front *front)
{
  int root = cluster_root(view, front->root);

  for (int distance = front->nearest; distance <= front->farthest;
       distance++) {
    while (front->buckets[distance] != 0) {
      int point = front->buckets[distance];

      front->buckets[distance] = view->points.p[point].next;
      cluster_push(view, root, point);
    }
  }
}

/**********************************************************************//**
  Grow the clusters of two open tiles toward each other, best first, until
  they meet or one is complete. Returns whether they met.
**************************************************************************/
bool cluster_grow_together(struct cluster_view *view, int a, int b)
{
  const struct lattice *plattice = view->pool->lattice;
  struct lattice_pos at_a = lattice_pos_of(plattice, a);
  struct lattice_pos at_b = lattice_pos_of(plattice, b);
  struct front fronts[2] = {
    { cluster_classify(view, a), at_b, view->pool->buckets[0], INT_MAX, -1,
      0, 0 },
    { cluster_classify(view, b), at_a, view->pool->buckets[1], INT_MAX, -1,
      0, 0 },
  };
  bool met = fronts[0].root == fronts[1].root;

  fc_assert(view->pending.size == 0 && fronts[0].root >= CLUSTER_FIRST
            && fronts[1].root >= CLUSTER_FIRST);

  if (met || cluster_is_complete(view, fronts[0].root)
      || cluster_is_complete(view, fronts[1].root)) {
    return met;
  }

  for (int side = 0; !met && front_advance(view, &fronts[side]);
       side ^= 1) {
    if (fronts[side].sorted > 0) {
      fronts[side ^ 1].goal = lattice_pos_of(
          plattice, view->points.p[*front_best(&fronts[side])].tile);
    }
    met = fronts[side].root == cluster_root(view, fronts[side ^ 1].root);
  }
  front_finish(view, &fronts[0]);
  front_finish(view, &fronts[1]);

  return met;
}

/**********************************************************************//**
  Grow the cluster of an open tile until it is complete, and return it.
**************************************************************************/
int cluster_complete(struct cluster_view *view, int tile)
{
  int root = cluster_classify(view, tile);

  fc_assert(view->pending.size == 0 && root >= CLUSTER_FIRST);
  while (!cluster_is_complete(view, root)) {
    view->clusters.p[root].point_count--;
    root = grow_from(view, root, &view->clusters.p[root].first_point, NULL);
  }

  return root;
}

/**********************************************************************//**
  Label a tile that has no label and is linked to a cluster: as a growth
  point of that cluster, or as blocked. Returns the label.
**************************************************************************/
int cluster_add(struct cluster_view *view, int root, int tile)
{
  int label = cluster_is_blocked(view, tile) ? CLUSTER_BLOCKED : root;

  labels_set(&view->labels, tile, label);
  if (label == root) {
    view->clusters.p[root].size++;
    view->labelled++;
    cluster_push(view, root, cluster_point_new(view, tile));
  }

  return label;
}
