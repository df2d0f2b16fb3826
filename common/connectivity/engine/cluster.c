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
#include "mem.h"

#include "cluster_private.h"

/* Starting afresh has a cost of its own, about that of this many entries.
 */
#define BACKLOG_ALWAYS_READ 1024

/* Clearing this many bytes of labels costs as much as a visit to a tile. */
#define BYTES_PER_VISIT 1024
#define GROWTH_OVERHEAD 64
#define UNSWOLLEN_PATIENCE 6

/**********************************************************************//**
  Make a home for the views of one map. Its 'ceiling' is unlimited.
**************************************************************************/
struct cluster_pool *cluster_pool_new(const struct lattice *plattice)
{
  struct cluster_pool *pool = fc_calloc(1, sizeof(*pool));

  pool->lattice = plattice;
  pool->paged = plattice->tiles > LABELS_FLAT_LIMIT;
  pool->ceiling = SIZE_MAX;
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
  ground_change_vector_free(&pool->changes);
  free(pool->buckets[0]);
  free(pool->buckets[1]);
  free(pool->lost_links);
  free(pool);
}

/**********************************************************************//**
  How much a view has been asked lately.
**************************************************************************/
static uint64_t recent_use(const struct cluster_view *view)
{
  return view->queries - view->queries_at_trim;
}

/**********************************************************************//**
  Drop the least used views until the rest fit under the ceiling. That
  voids the results of cluster_component(), which is why the caller chooses
  the moment.
**************************************************************************/
void cluster_pool_trim(struct cluster_pool *pool)
{
  while (pool->stats.bytes > pool->ceiling) {
    struct cluster_view *least = NULL;

    for (struct cluster_view *view = pool->views; view != NULL;
         view = view->next) {
      if (view->bytes > 0
          && (least == NULL || recent_use(view) < recent_use(least))) {
        least = view;
      }
    }
    fc_assert_ret(least != NULL);
    cluster_view_drop(least);
  }

  /* Old merit fades. */
  for (struct cluster_view *view = pool->views; view != NULL;
       view = view->next) {
    view->queries_at_trim += recent_use(view) / 2;
  }
}

/**********************************************************************//**
  The counters. The bytes include the scratch space, but no ground.
**************************************************************************/
struct cluster_stats cluster_pool_stats(const struct cluster_pool *pool)
{
  struct cluster_stats stats = pool->stats;

  stats.bytes += sizeof(*pool) + pool->lattice->tiles
                 + cluster_audience_bytes(pool)
                 + 2 * sizeof(int) * lattice_distance_bound(pool->lattice);
  for (int i = 0; i < LATTICE_DIRS; i++) {
    stats.bytes += pool->queues[i].size_alloc * sizeof(int);
  }
  for (const struct cluster_view *view = pool->views; view != NULL;
       view = view->next) {
    stats.queries += view->queries;
    stats.views++;
    stats.bytes += sizeof(*view);
  }

  return stats;
}

/**********************************************************************//**
  Make a view, which takes no memory for tiles until it is asked.
  'blockers' is NULL if nothing blocks it.
**************************************************************************/
struct cluster_view *cluster_view_new(
    struct cluster_pool *pool, struct ground *pground,
    const struct cluster_blockers *blockers)
{
  struct cluster_view *view = fc_calloc(1, sizeof(*view));

  view->pool = pool;
  view->ground = pground;
  if (blockers != NULL) {
    view->blockers = *blockers;
  }
  cluster_audience_begin(view);
  view->next = pool->views;
  pool->views = view;

  return view;
}

/**********************************************************************//**
  Tell the pool how much memory the view now holds.
**************************************************************************/
void cluster_view_account(struct cluster_view *view)
{
  size_t bytes = labels_bytes(&view->labels)
                 + view->noticed.size_alloc * sizeof(int)
                 + view->clusters.size_alloc * sizeof(struct cluster)
                 + view->points.size_alloc * sizeof(struct growth_point);

  view->pool->stats.bytes += bytes - view->bytes;
  view->bytes = bytes;
}

/**********************************************************************//**
  Forget all that the view has explored.
**************************************************************************/
void cluster_view_drop(struct cluster_view *view)
{
  if (view->clock != 0) {
    labels_free(&view->labels);
    cluster_vector_free(&view->clusters);
    growth_point_vector_free(&view->points);
    int_vector_free(&view->noticed);
    view->clock = 0;
    view->version++;
    view->forgot = TRUE;
    view->pool->stats.rebuilds++;
    cluster_view_account(view);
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
  cluster_audience_end(view);
  view->pool->stats.queries += view->queries;
  cluster_view_drop(view);
  free(view);
}

/**********************************************************************//**
  Make a cluster with no tiles, and return its label.
**************************************************************************/
int cluster_new(struct cluster_view *view)
{
  int label = (int) view->clusters.size;

  cluster_vector_append(
      &view->clusters,
      (struct cluster){ .state = CLUSTER_CLOSED, .parent = label });

  return label;
}

/**********************************************************************//**
  Make one cluster of two, and return it.
**************************************************************************/
int cluster_merge(struct cluster_view *view, int root, int other)
{
  struct cluster *kept = &view->clusters.p[root],
                 *gone = &view->clusters.p[other];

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
    kept->state = CLUSTER_GROWING;
  }
  kept->size += gone->size;
  *gone =
      (struct cluster){ .state = CLUSTER_UNSURE, .parent = kept->parent };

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
  pcluster->state = CLUSTER_CLOSED;
}

/**********************************************************************//**
  Start the view's clusters and arena anew.
**************************************************************************/
static void init_records(struct cluster_view *view)
{
  cluster_vector_init(&view->clusters);
  for (int label = 0; label < CLUSTER_FIRST; label++) {
    cluster_new(view);
  }
  view->clusters.p[CLUSTER_UNSEEN].state = CLUSTER_UNSURE;
  view->clusters.p[CLUSTER_BLOCKED].state = CLUSTER_UNSURE;

  growth_point_vector_init(&view->points);
  growth_point_vector_append(&view->points, (struct growth_point){ 0, 0 });
  view->free_point = 0;
}

/**********************************************************************//**
  The things that changes leave behind as litter.
**************************************************************************/
static size_t record_count(const struct cluster_view *view)
{
  return view->clusters.size + view->points.size + view->labels.sheet_count;
}

/**********************************************************************//**
  Allow enough litter to pay for a pass over the labels.
**************************************************************************/
static void plan_compaction(struct cluster_view *view)
{
  size_t slack = view->labels.flat != NULL ? view->pool->lattice->tiles / 16
                                           : view->labels.page_count / 16;

  view->compact_at =
      record_count(view) + record_count(view) / 8 + slack + 16;
}

struct renumbering {
  struct cluster_view old;
  struct cluster_view *view;
  int *new_labels; /* By old root */
};

/**********************************************************************//**
  The label that a compacted view has in place of an old one.
**************************************************************************/
static int renumber(void *data, int label)
{
  struct renumbering *job = data;
  int root = cluster_root(&job->old, label);

  if (root < CLUSTER_FIRST) {
    return root;
  }
  if (job->new_labels[root] == 0) {
    job->new_labels[root] = cluster_new(job->view);
    job->view->clusters.p[job->new_labels[root]].size =
        job->old.clusters.p[root].size;
  }

  return job->new_labels[root];
}

/**********************************************************************//**
  Carry over the growth points of one cluster: each once, and none whose
  tile has left it.
**************************************************************************/
static void renumber_points(struct renumbering *job, int old_root)
{
  struct cluster_view *view = job->view;
  unsigned char *taken = view->pool->lost_links;
  int root = job->new_labels[old_root];

  for (int i = job->old.clusters.p[old_root].first_point; i != 0;
       i = job->old.points.p[i].next) {
    int tile = job->old.points.p[i].tile;

    if (taken[tile] == 0 && labels_get(&view->labels, tile) == root) {
      taken[tile] = 1;
      cluster_push(view, root, cluster_point_new(view, tile));
    }
  }
  for (int i = view->clusters.p[root].first_point; i != 0;
       i = view->points.p[i].next) {
    taken[view->points.p[i].tile] = 0;
  }
}

/**********************************************************************//**
  Clear the litter away, so that memory follows the map and not its past.
**************************************************************************/
static void compact(struct cluster_view *view)
{
  struct renumbering job = { *view, view,
                             fc_calloc(view->clusters.size, sizeof(int)) };

  init_records(view);
  labels_map(&view->labels, renumber, &job);
  for (int root = CLUSTER_FIRST; root < (int) job.old.clusters.size;
       root++) {
    if (job.new_labels[root] != 0) {
      renumber_points(&job, root);
    }
  }
  cluster_vector_free(&job.old.clusters);
  growth_point_vector_free(&job.old.points);
  free(job.new_labels);
  view->version++;
  plan_compaction(view);
}

/**********************************************************************//**
  Whether the view has more changes to read than a journal holds, or so
  many that it would cost less to grow the view again.
**************************************************************************/
bool cluster_view_is_far_behind(const struct cluster_view *view)
{
  uint64_t backlog =
      view->ground->journal_end - view->journal_at + view->noticed.size;

  return backlog > GROUND_JOURNAL_SIZE
         || backlog > BACKLOG_ALWAYS_READ + (uint64_t) view->labelled;
}

/**********************************************************************//**
  Whether blockers have cost the view more than growing it again would. Each
  way round one leaves labels that no answer needs later, and each of those
  hears of more blockers, so a view's upkeep would else grow with its age.
  One that has not swollen would likely come back as it is, so it waits.
**************************************************************************/
static bool is_worn(const struct cluster_view *view)
{
  size_t regrowth = GROWTH_OVERHEAD + (size_t) view->labelled
                    + view->bytes / BYTES_PER_VISIT;
  bool is_swollen = view->labelled > view->unworn + view->unworn / 8;

  return view->wear > (is_swollen ? 1 : UNSWOLLEN_PATIENCE) * regrowth;
}

/**********************************************************************//**
  cluster_view_refresh() for a view that is stale or empty.
**************************************************************************/
void cluster_view_catch_up(struct cluster_view *view)
{
  struct ground *pground = view->ground;

  if (pground->touched.size > 0) {
    for (int row = -1; row <= 1; row++) {
      int tile =
          pground->touched.p[0] + row * pground->lattice->shape.xsize;

      cluster_prefetch(view, tile);
    }
    ground_flush(pground);
  }

  if (view->clock != 0
      && (cluster_view_is_far_behind(view) || is_worn(view)
          || !cluster_repair(view))) {
    cluster_view_drop(view);
  }

  if (view->clock == 0) {
    labels_init(&view->labels, pground->lattice, view->pool->paged);
    init_records(view);
    plan_compaction(view);
    view->labelled = 0;
    view->wear = 0;
  } else if (record_count(view) > view->compact_at) {
    compact(view);
  }

  view->clock = pground->clock;
  view->journal_at = pground->journal_end;
  cluster_view_account(view);
}
