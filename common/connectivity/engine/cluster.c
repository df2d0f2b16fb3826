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

/* utility */
#include "log.h"
#include "mem.h"

#include "cluster.h"

#define DETOUR_TILES 64

/**********************************************************************//**
  Make a home for the views of one map.
**************************************************************************/
struct cluster_pool *cluster_pool_new(const struct lattice *plattice)
{
  struct cluster_pool *pool = fc_calloc(1, sizeof(*pool));

  pool->lattice = plattice;
  pool->detour_tiles = DETOUR_TILES;
  for (int side = 0; side < 2; side++) {
    pool->buckets[side] =
        fc_calloc(lattice_distance_bound(plattice), sizeof(int));
  }
  pool->lost_links = fc_calloc(plattice->tiles, 1);

  return pool;
}

/**********************************************************************//**
  Free a pool, with the views still in it.
**************************************************************************/
void cluster_pool_destroy(struct cluster_pool *pool)
{
  for (struct cluster_view *view = pool->views, *next; view != NULL;
       view = next) {
    next = view->next;
    cluster_view_destroy(view);
  }
  for (int i = 0; i < LATTICE_DIRS; i++) {
    int_vector_free(&pool->queues[i]);
  }
  free(pool->buckets[0]);
  free(pool->buckets[1]);
  free(pool->lost_links);
  free(pool);
}

/**********************************************************************//**
  The memory that the pool holds even when all its views are dropped.
**************************************************************************/
size_t cluster_pool_overhead(const struct cluster_pool *pool)
{
  size_t bytes = sizeof(*pool) + pool->lattice->tiles
                 + 2 * sizeof(int) * lattice_distance_bound(pool->lattice);

  for (int i = 0; i < LATTICE_DIRS; i++) {
    bytes += pool->queues[i].size_alloc * sizeof(int);
  }
  cluster_views_iterate(pool, view) {
    bytes += sizeof(*view);
  } cluster_views_iterate_end;

  return bytes;
}

/**********************************************************************//**
  The number of records. Repairs leave unused ones behind.
**************************************************************************/
static size_t record_count(const struct cluster_view *view)
{
  return view->clusters.size + view->points.size;
}

/**********************************************************************//**
  Start the view's clusters and growth points anew.
**************************************************************************/
static void init_records(struct cluster_view *view)
{
  cluster_vector_init(&view->clusters);
  for (int label = 0; label < CLUSTER_FIRST; label++) {
    cluster_new(view);
  }
  growth_point_vector_init(&view->points);
  growth_point_vector_append(&view->points, (struct growth_point){ 0, 0 });
  view->free_point = 0;
}

/**********************************************************************//**
  Make a view, which takes no memory for tiles until it is asked.
**************************************************************************/
struct cluster_view *cluster_view_new(struct cluster_pool *pool,
                                      struct link_map *links,
                                      struct cluster_blockers blockers)
{
  struct cluster_view *view = fc_malloc(sizeof(*view));

  *view = (struct cluster_view){ .labels.lattice = pool->lattice,
                                 .next = pool->views,
                                 .links = links,
                                 .blockers = blockers,
                                 .pool = pool };
  init_records(view);
  pool->views = view;

  return view;
}

/**********************************************************************//**
  Tell the pool how much memory dropping the view would release.
**************************************************************************/
void cluster_view_account(struct cluster_view *view)
{
  size_t bytes = labels_bytes(&view->labels);

  if (bytes > 0) {
    bytes += view->pending.size_alloc * sizeof(struct link_change)
             + view->clusters.size_alloc * sizeof(struct cluster)
             + view->points.size_alloc * sizeof(struct growth_point);
  }
  view->pool->stats.bytes += bytes - view->bytes;
  view->bytes = bytes;
}

/**********************************************************************//**
  Release the labels and the records.
**************************************************************************/
static void free_records(struct cluster_view *view)
{
  labels_clear(&view->labels);
  cluster_vector_free(&view->clusters);
  growth_point_vector_free(&view->points);
  link_change_vector_free(&view->pending);
  cluster_view_account(view);
}

/**********************************************************************//**
  Forget all that the view has explored.
**************************************************************************/
void cluster_view_drop(struct cluster_view *view)
{
  if (view->labels.starts != NULL) {
    free_records(view);
    init_records(view);
    view->labelled = 0;
    view->compact_at = 0;
    view->pool->stats.rebuilds++;
    cluster_view_set_dirty(view);
  }
}

/**********************************************************************//**
  Free a view.
**************************************************************************/
void cluster_view_destroy(struct cluster_view *view)
{
  struct cluster_view **link = &view->pool->views;

  while (*link != view) {
    link = &(*link)->next;
  }
  *link = view->next;
  free_records(view);
  free(view);
}

/**********************************************************************//**
  Make a cluster with no tiles, and return its label.
**************************************************************************/
int cluster_new(struct cluster_view *view)
{
  int label = (int) view->clusters.size;

  cluster_vector_append(&view->clusters,
                        (struct cluster){ .parent = label });

  return label;
}

/**********************************************************************//**
  Make one cluster of two, and return it.
**************************************************************************/
int cluster_merge(struct cluster_view *view, int root, int other)
{
  struct cluster *kept = &view->clusters.p[root],
                 *gone = &view->clusters.p[other];

  fc_assert(root != other && kept->parent == root && gone->parent == other);
  if (kept->size < gone->size) {
    kept = &view->clusters.p[other];
    gone = &view->clusters.p[root];
  }
  if (gone->first_point != 0) {
    view->points.p[gone->last_point].next = kept->first_point;
    if (kept->first_point == 0) {
      kept->last_point = gone->last_point;
    }
    kept->first_point = gone->first_point;
    kept->point_count += gone->point_count;
  }
  kept->size += gone->size;
  *gone = (struct cluster){ .parent = kept->parent };

  return kept->parent;
}

/**********************************************************************//**
  Give a cluster's growth points back to the arena.
**************************************************************************/
void cluster_discard_points(struct cluster_view *view, int root)
{
  struct cluster *pcluster = &view->clusters.p[root];

  if (pcluster->first_point != 0) {
    view->points.p[pcluster->last_point].next = view->free_point;
    view->free_point = pcluster->first_point;
    pcluster->first_point = pcluster->point_count = 0;
  }
}

/**********************************************************************//**
  Copy the growth points of an old cluster to its new one: each once, and
  none whose tile has left the cluster.
**************************************************************************/
static void copy_points(const struct cluster_view *old, int old_root,
                        struct cluster_view *view, int root)
{
  unsigned char *is_copied = view->pool->lost_links;

  for (int i = old->clusters.p[old_root].first_point; i != 0;
       i = old->points.p[i].next) {
    int tile = old->points.p[i].tile;

    if (is_copied[tile] == 0 && labels_get(&view->labels, tile) == root) {
      is_copied[tile] = 1;
      cluster_push(view, root, cluster_point_new(view, tile));
    }
  }
  for (int i = view->clusters.p[root].first_point; i != 0;
       i = view->points.p[i].next) {
    is_copied[view->points.p[i].tile] = 0;
  }
}

/**********************************************************************//**
  Renumber the clusters if enough unused records have built up, so that
  memory follows the map and not the age of the game.
**************************************************************************/
void cluster_view_compact(struct cluster_view *view)
{
  struct int_vector *cells = &view->labels.cells;
  struct cluster_view old;
  int *new_labels; /* By old root */

  if (record_count(view) <= view->compact_at) {
    return;
  }
  old = *view;
  new_labels = fc_calloc(old.clusters.size, sizeof(int));
  init_records(view);
  for (size_t i = 0; i < cells->size; i++) {
    int root = cluster_root(&old, cells->p[i]);

    if (root >= CLUSTER_FIRST) {
      if (new_labels[root] == 0) {
        new_labels[root] = cluster_new(view);
        view->clusters.p[new_labels[root]].size = old.clusters.p[root].size;
      }
      cells->p[i] = new_labels[root];
    }
  }
  for (int root = CLUSTER_FIRST; root < (int) old.clusters.size; root++) {
    if (new_labels[root] != 0) {
      copy_points(&old, root, view, new_labels[root]);
    }
  }
  cluster_vector_free(&old.clusters);
  growth_point_vector_free(&old.points);
  free(new_labels);

  /* No answer changes, so the view is not dirty. */
  view->generation++;

  /* Wait until the unused records pay for the next pass over the cells. */
  view->compact_at = record_count(view) * 9 / 8 + cells->size / 16;
}
