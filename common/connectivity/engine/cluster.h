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

/* The cluster cache: "are these two tiles connected?", asked millions of
 * times between changes that are few and local.
 *
 * TERMS
 *
 *   ground   Passable tiles and their links (ground.h).
 *   view     A ground less the tiles that are blocked for someone. The
 *            rest are open.
 *   cluster  Open tiles known to be connected. They share a label.
 *   growth point
 *            A tile of a cluster whose neighbours are still to be seen.
 *   closed   A cluster with no growth point: a whole component.
 *
 * Asked about A and B, a view grows a cluster from each toward the other,
 * until they meet or one closes. What it explored stays for the next
 * question, and the branch to the south is not explored at all:
 *
 *      A = = = = = = B          1 1 1 1 1 1 1 1
 *          =                        *             * growth point
 *          = = = C                  . . . .       . not labelled
 *
 * INVARIANTS, whenever a view has caught up with the changes
 *
 *   1. The tiles of a cluster are open, and connected through one another.
 *   2. A tile of a cluster is a growth point, unless each tile linked to it
 *      is in the same cluster or is labelled CLUSTER_BLOCKED.
 *
 * By 2, a blocker on a tile with no label concerns no cluster. So a unit's
 * move is told only to the few views that have labelled its tile.
 *
 * FOLLOWING CHANGES
 *
 * The labels are the proof of each answer given. A change to a labelled
 * tile wakes the view, and most are then mended on the spot. Only one that
 * splits a cluster, lets a closed one out, or touches a landmark stirs it:
 * just then can an answer differ at a place away from the change. A view
 * that lost its labels is stirred by any change where it once looked.
 *
 * EXAMPLE
 *
 *   struct cluster_pool *pool = cluster_pool_new(&lattice);
 *   struct ground *roads = ground_new(&lattice, &road_rules);
 *   struct cluster_view *view = cluster_view_new(pool, roads, &enemies);
 *
 *   cluster_connected(view, a, b);
 *   ground_touch(roads, pillaged);
 *   cluster_connected(view, a, b);     repairs, then answers
 *
 * Nothing here is thread-safe. */

/* common/connectivity */
#include "ground.h"
#include "labels.h"

#ifdef __cplusplus
extern "C" {
#endif /* __cplusplus */

/* The tag of a blocker that every view heeds */
#define CLUSTER_TAG_ALL (-1)

struct cluster_audience;

enum cluster_label {
  CLUSTER_UNSEEN,
  CLUSTER_BLOCKED,
  CLUSTER_IMPASSABLE,
  CLUSTER_FIRST
};

/* Two different labels are known to be apart when their states add up to
 * more than CLUSTER_CLOSED. */
enum cluster_state {
  CLUSTER_UNSURE, /* Merged into another, or not a cluster */
  CLUSTER_GROWING,
  CLUSTER_CLOSED
};

struct cluster_blockers {
  bool (*blocked)(const void *data, int tile);
  const void *data;

  /* By tag: whether cluster_note_blocker() with it concerns this view */
  const bool *heeds;
};

struct cluster_stats {
  uint64_t queries;
  uint64_t tiles_visited;
  uint64_t repairs;  /* Changes that were worked into a view */
  uint64_t rebuilds; /* Views dropped, to be grown again */
  size_t views, bytes;
};

/* The structures below are public only so that the warm query is inline. */

struct cluster {
  int state;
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

#define SPECVEC_TAG ground_change
#include "specvec.h"

struct cluster_view {
  struct ground *ground;
  uint64_t clock;   /* The ground's, when last caught up; 0 if empty */
  uint64_t version; /* While it stands, a label names the same ways. */
  uint64_t queries;
  struct labels labels;
  struct cluster_vector clusters;

  struct cluster_pool *pool;
  struct cluster_blockers blockers;
  uint64_t journal_at;

  bool woken, reshaped;
  bool forgot; /* It was dropped since it was last stirred. */
  struct cluster_view *next_woken;
  void *owner; /* For the caller's use */

  struct int_vector noticed; /* Labelled tiles whose blockers changed */
  struct cluster_audience *audience;
  uint64_t audience_bit;

  struct growth_point_vector points;
  int free_point;
  int labelled;
  size_t wear; /* Tiles that blockers had it visit since it was empty */
  int unworn;  /* The tiles labelled before the first of those */
  size_t compact_at; /* Number of records that is too many */

  size_t bytes;
  uint64_t queries_at_trim;
  struct cluster_view *next;
};

struct cluster_pool {
  const struct lattice *lattice;
  bool paged;
  size_t ceiling;
  struct cluster_stats stats;
  struct cluster_view *views, *woken;
  struct cluster_audience *audiences;

  /* Scratch space, clean between calls */
  int *buckets[2];
  unsigned char *lost_links;
  struct int_vector queues[LATTICE_DIRS];
  struct ground_change_vector changes;
};

struct cluster_pool *cluster_pool_new(const struct lattice *plattice);
void cluster_pool_destroy(struct cluster_pool *pool);
void cluster_pool_trim(struct cluster_pool *pool);
struct cluster_stats cluster_pool_stats(const struct cluster_pool *pool);

struct cluster_view *cluster_view_new(
    struct cluster_pool *pool, struct ground *pground,
    const struct cluster_blockers *blockers);
void cluster_view_destroy(struct cluster_view *view);
void cluster_view_drop(struct cluster_view *view);
void cluster_view_catch_up(struct cluster_view *view);

void cluster_note_blocker(struct cluster_pool *pool, int tile, int tag);
void cluster_note_ground(struct cluster_pool *pool,
                         const struct ground *pground, int tile);
struct cluster_view *cluster_pool_take_stirred(struct cluster_pool *pool);

bool cluster_search(struct cluster_view *view, int a, int b);
int cluster_classify(struct cluster_view *view, int tile);
int cluster_known_at(struct cluster_view *view, int tile);
bool cluster_is_open(struct cluster_view *view, int tile);
int cluster_gates(struct cluster_view *view, int tile, int *gates);
int cluster_component(struct cluster_view *view, int tile);

/**********************************************************************//**
  Ask the world, not the labels.
**************************************************************************/
static inline bool cluster_is_blocked(const struct cluster_view *view,
                                      int tile)
{
  return view->blockers.blocked != NULL
         && view->blockers.blocked(view->blockers.data, tile);
}

/**********************************************************************//**
  Whether a result of cluster_classify() is a whole component.
**************************************************************************/
static inline bool cluster_is_closed(const struct cluster_view *view,
                                     int root)
{
  return view->clusters.p[root].state == CLUSTER_CLOSED;
}

/**********************************************************************//**
  Make the view, and its ground, reflect the world.
**************************************************************************/
static inline void cluster_view_refresh(struct cluster_view *view)
{
  if (view->clock != view->ground->clock) {
    cluster_view_catch_up(view);
  }
}

/**********************************************************************//**
  cluster_connected() as far as the labels alone tell: 1, 0, or -1 if they
  do not.
**************************************************************************/
static inline int cluster_peek(struct cluster_view *view, int a, int b)
{
  if (view->clock == view->ground->clock) {
    int label_a = labels_get(&view->labels, a);
    int label_b = labels_get(&view->labels, b);
    const struct cluster *clusters = view->clusters.p;

    /* One branch for both answers, so that a mix of them is predicted. */
    int same = (label_a == label_b) & (label_a >= CLUSTER_FIRST);

    if ((same
         | (clusters[label_a].state + clusters[label_b].state
            > CLUSTER_CLOSED))
        != 0) {
      view->queries++;
      return same;
    }
  }

  return -1;
}

/**********************************************************************//**
  Whether both tiles are passable, and joined by links whose inner tiles
  are open.
**************************************************************************/
static inline bool cluster_connected(struct cluster_view *view, int a,
                                     int b)
{
  int known = cluster_peek(view, a, b);

  return known >= 0 ? known != 0 : cluster_search(view, a, b);
}

#ifdef __cplusplus
}
#endif /* __cplusplus */

#endif /* FC__CLUSTER_H */
