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

/* Units move far more often than the ground changes, and each move concerns
 * few views. So a move is not journalled for all to read, but handed to the
 * views that have labelled its tile. The others stay warm. */

/* utility */
#include "mem.h"

#include "cluster_private.h"

/**********************************************************************//**
  The number of the lowest bit in a word that has one.
**************************************************************************/
static inline int lowest_bit(uint64_t word)
{
  int skipped = (uint32_t) word == 0 ? 32 : 0;

  return skipped + lattice_first_dir((uint32_t) (word >> skipped));
}

/**********************************************************************//**
  The number of elements in a watch's 'spans'.
**************************************************************************/
static size_t span_count(const struct cluster_pool *pool)
{
  return pool->lattice->tiles / CLUSTER_WATCH_SPAN + 1;
}

/**********************************************************************//**
  The memory that one watch takes.
**************************************************************************/
static size_t watch_size(const struct cluster_pool *pool)
{
  return sizeof(struct cluster_watch) + span_count(pool) * sizeof(uint64_t);
}

/**********************************************************************//**
  The memory that the pool's watches take.
**************************************************************************/
size_t cluster_watch_bytes(const struct cluster_pool *pool)
{
  size_t bytes = 0;

  for (const struct cluster_watch *watch = pool->watches; watch != NULL;
       watch = watch->next) {
    bytes += watch_size(pool);
  }

  return bytes;
}

/**********************************************************************//**
  Give a view with blockers its place in a watch.
**************************************************************************/
void cluster_watch_begin(struct cluster_view *view)
{
  struct cluster_watch **link = &view->pool->watches;
  int place;

  while (*link != NULL && (*link)->taken == UINT64_MAX) {
    link = &(*link)->next;
  }
  if (*link == NULL) {
    *link = fc_calloc(1, watch_size(view->pool));
  }

  place = lowest_bit(~(*link)->taken);
  view->watch = *link;
  view->watch_bit = (uint64_t) 1 << place;
  view->watch->taken |= view->watch_bit;
  view->watch->views[place] = view;
}

/**********************************************************************//**
  Undo cluster_watch_begin().
**************************************************************************/
void cluster_watch_end(struct cluster_view *view)
{
  struct cluster_watch *watch = view->watch, **link = &view->pool->watches;

  watch->taken &= ~view->watch_bit;
  if (watch->taken != 0) {
    watch->everywhere &= watch->taken;
    for (size_t i = span_count(view->pool); i-- > 0;) {
      watch->spans[i] &= watch->taken;
    }
    return;
  }

  while (*link != watch) {
    link = &(*link)->next;
  }
  *link = watch->next;
  free(watch);
}

/**********************************************************************//**
  Tell one view of a blocker, if it heeds that.
**************************************************************************/
static inline void notice(struct cluster_view *view, int tile, int tag)
{
  if (view->clock == 0
      || (tag != CLUSTER_TAG_ALL && !view->blockers.heeds[tag])) {
    return;
  }

  view->events += (view->ground->tiles[tile] & GROUND_PASSABLE) != 0;
  if (labels_get(&view->labels, tile) != CLUSTER_UNSEEN
      && !cluster_view_is_far_behind(view)) {
    int_vector_append(&view->noticed, tile);
    view->clock = CLUSTER_STALE;
  }
}

/**********************************************************************//**
  Something that blocks the views that heed 'tag' came to the tile, or left
  it. The world is not asked before the next question.
**************************************************************************/
void cluster_note_blocker(struct cluster_pool *pool, int tile, int tag)
{
  for (const struct cluster_watch *watch = pool->watches; watch != NULL;
       watch = watch->next) {
    for (uint64_t bits =
             watch->spans[tile / CLUSTER_WATCH_SPAN] | watch->everywhere;
         bits != 0; bits &= bits - 1) {
      notice(watch->views[lowest_bit(bits)], tile, tag);
    }
  }
}

/**********************************************************************//**
  A number that advances when any part of the view may have changed,
  labelled or not.
**************************************************************************/
uint64_t cluster_view_events(struct cluster_view *view)
{
  if (view->watch != NULL) {
    view->watch->everywhere |= view->watch_bit;
  }
  cluster_view_refresh(view);

  return view->events;
}
