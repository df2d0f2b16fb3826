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
  The number of elements in an audience's 'spans'.
**************************************************************************/
static size_t span_count(const struct cluster_pool *pool)
{
  return pool->lattice->tiles / CLUSTER_AUDIENCE_SPAN + 1;
}

/**********************************************************************//**
  The memory that one audience takes.
**************************************************************************/
static size_t audience_size(const struct cluster_pool *pool)
{
  return sizeof(struct cluster_audience)
         + span_count(pool) * sizeof(uint64_t);
}

/**********************************************************************//**
  The memory that the pool's audiences take.
**************************************************************************/
size_t cluster_audience_bytes(const struct cluster_pool *pool)
{
  size_t bytes = 0;

  for (const struct cluster_audience *audience = pool->audiences;
       audience != NULL; audience = audience->next) {
    bytes += audience_size(pool);
  }

  return bytes;
}

/**********************************************************************//**
  Give a view its place in an audience.
**************************************************************************/
void cluster_audience_begin(struct cluster_view *view)
{
  struct cluster_audience **link = &view->pool->audiences;
  int place;

  while (*link != NULL && (*link)->taken == UINT64_MAX) {
    link = &(*link)->next;
  }
  if (*link == NULL) {
    *link = fc_calloc(1, audience_size(view->pool));
  }

  place = lowest_bit(~(*link)->taken);
  view->audience = *link;
  view->audience_bit = (uint64_t) 1 << place;
  view->audience->taken |= view->audience_bit;
  view->audience->views[place] = view;
  if (view->blockers.blocked == NULL) {
    view->audience->everywhere |= view->audience_bit;
  }
}

/**********************************************************************//**
  Undo cluster_audience_begin().
**************************************************************************/
void cluster_audience_end(struct cluster_view *view)
{
  struct cluster_audience *audience = view->audience,
                          **link = &view->pool->audiences;

  if (view->woken) {
    struct cluster_view **woken = &view->pool->woken;

    while (*woken != view) {
      woken = &(*woken)->next_woken;
    }
    *woken = view->next_woken;
  }

  audience->taken &= ~view->audience_bit;
  if (audience->taken != 0) {
    audience->everywhere &= audience->taken;
    for (size_t i = span_count(view->pool); i-- > 0;) {
      audience->spans[i] &= audience->taken;
    }
    return;
  }

  while (*link != audience) {
    link = &(*link)->next;
  }
  *link = audience->next;
  free(audience);
}

/**********************************************************************//**
  Have cluster_pool_take_stirred() look at the view.
**************************************************************************/
static inline void wake(struct cluster_view *view)
{
  if (!view->woken) {
    view->woken = TRUE;
    view->next_woken = view->pool->woken;
    view->pool->woken = view;
  }
}

/**********************************************************************//**
  A repair may have changed answers away from its tile.
**************************************************************************/
void cluster_view_reshape(struct cluster_view *view)
{
  view->version++;
  view->reshaped = TRUE;
  wake(view);
}

/**********************************************************************//**
  Tell one view of a blocker, if it heeds that.
**************************************************************************/
static inline void notice(struct cluster_view *view, int tile, int tag)
{
  if ((tag != CLUSTER_TAG_ALL && !view->blockers.heeds[tag])
      || (view->ground->tiles[tile] & GROUND_PASSABLE) == 0) {
    return;
  }

  if (view->clock != 0
      && labels_get(&view->labels, tile) != CLUSTER_UNSEEN) {
    if (!cluster_view_is_far_behind(view)) {
      int_vector_append(&view->noticed, tile);
      view->clock = CLUSTER_STALE;
    }
    wake(view);
  } else if (view->forgot) {
    wake(view);
  }
}

/**********************************************************************//**
  Something that blocks the views that heed 'tag' came to the tile, or left
  it. The world is not asked before the next question.
**************************************************************************/
void cluster_note_blocker(struct cluster_pool *pool, int tile, int tag)
{
  for (const struct cluster_audience *audience = pool->audiences;
       audience != NULL; audience = audience->next) {
    for (uint64_t bits = audience->spans[tile / CLUSTER_AUDIENCE_SPAN]
                         & ~audience->everywhere;
         bits != 0; bits &= bits - 1) {
      notice(audience->views[lowest_bit(bits)], tile, tag);
    }
  }
}

/**********************************************************************//**
  The ground's journal has an entry for the tile, or with LATTICE_NONE more
  than it holds. Views read that by themselves when asked, so this is only
  for those who take stirred views.
**************************************************************************/
void cluster_note_ground(struct cluster_pool *pool,
                         const struct ground *pground, int tile)
{
  for (const struct cluster_audience *audience = pool->audiences;
       audience != NULL; audience = audience->next) {
    uint64_t bits =
        tile == LATTICE_NONE ? audience->taken : audience->everywhere;

    if (tile != LATTICE_NONE) {
      int buffer[LATTICE_DIRS];
      const int *offsets = lattice_offsets(pool->lattice, tile, buffer);

      bits |= audience->spans[tile / CLUSTER_AUDIENCE_SPAN];
      for (int dir = 0; dir < LATTICE_DIRS; dir++) {
        bits |=
            audience->spans[(tile + offsets[dir]) / CLUSTER_AUDIENCE_SPAN];
      }
    }
    for (; bits != 0; bits &= bits - 1) {
      struct cluster_view *view = audience->views[lowest_bit(bits)];

      if (view->ground == pground) {
        wake(view);
      }
    }
  }
}

/**********************************************************************//**
  The next view that was stirred since it was last taken, or NULL. The
  caller must ask again all the questions that it follows there.
**************************************************************************/
struct cluster_view *cluster_pool_take_stirred(struct cluster_pool *pool)
{
  while (pool->woken != NULL) {
    struct cluster_view *view = pool->woken;

    pool->woken = view->next_woken;
    if (view->clock != 0) {
      cluster_view_refresh(view);
    }
    view->woken = FALSE;
    if (view->reshaped || view->forgot) {
      view->reshaped = view->forgot = FALSE;

      return view;
    }
  }

  return NULL;
}
