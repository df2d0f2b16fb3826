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
#ifndef FC__VIEW_SET_H
#define FC__VIEW_SET_H

/* The cluster cache of one chart: a ground for each unit class and way to
 * link it, and a view for each different set of blockers. Networks that are
 * blocked by the same players, as those of allies are, share their views.
 */

/* utility */
#include "genlist.h"

/* common/connectivity */
#include "connectivity/engine/cluster.h"
#include "connectivity/rules/passage.h"
#include "chart.h"

#ifdef __cplusplus
extern "C" {
#endif /* __cplusplus */

struct class_ground {
  const struct view_set *set;
  struct passage_way way;
  struct ground *ground;
  bool depends_on_corners;
  struct int_vector
      to_tiles;          /* The class's connectors that lead to tiles */
  uint64_t journal_told; /* How much of the journal was passed on */
  struct class_ground *next;
};

/* The 'owner' of its view */
struct shared_view {
  const struct chart *chart;
  struct passage_heeds heeds;
  struct cluster_view *view;
  struct genlist *users;
};

struct view_set {
  const struct chart *chart;
  struct lattice lattice;
  struct cluster_pool *pool;
  struct class_ground *grounds;
};

void view_set_init(struct view_set *set, const struct chart *pchart);
void view_set_free(struct view_set *set);
struct cluster_stats view_set_stats(const struct view_set *set);

struct shared_view *view_set_acquire(struct view_set *set,
                                     struct passage_way way,
                                     const struct passage_heeds *heeds,
                                     void *user);
void view_set_release(struct shared_view *shared, const void *user);
void view_set_touch(struct view_set *set, const struct tile *ptile);

#ifdef __cplusplus
}
#endif /* __cplusplus */

#endif /* FC__VIEW_SET_H */
