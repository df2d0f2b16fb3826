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

/* The link maps and views of one map source: a link map for each unit class
 * and rule for links, and a view for each different set of blockers.
 * Networks that the same things block, as those of allies are, share their
 * views. */

/* common/connectivity */
#include "connectivity/engine/cluster.h"
#include "connectivity/engine/tile_set.h"
#include "connectivity/rules/passage.h"
#include "map_source.h"

#ifdef __cplusplus
extern "C" {
#endif /* __cplusplus */

struct class_links {
  const struct map_source *source;
  struct link_class way;
  struct link_map *links;
  bool depends_on_corners;
  struct int_vector
      to_tiles; /* The class's connectors that lead to tiles */
  struct class_links *next;
};

/* The 'owner' of a view */
struct shared_view {
  struct view_set *set;
  struct blocker_filter filter;
  int users;
};

struct view_set {
  const struct map_source *source;
  struct lattice lattice;
  struct cluster_pool *pool;
  struct class_links *link_maps;

  /* Only in a trial (chokepoint.c): the set whose link maps are used, one
   * more tile that is blocked, and the tiles that were tested for blockers.
   */
  struct view_set *real;
  int blocked_tile;
  struct tile_set tested;
};

void view_set_init(struct view_set *set, const struct map_source *source);
void view_set_free(struct view_set *set);
size_t view_set_overhead(const struct view_set *set);

struct cluster_view *view_set_acquire(struct view_set *set,
                                      struct link_class way,
                                      const struct blocker_filter *filter,
                                      bool any_blockers);
void view_set_release(struct cluster_view *view);
void view_set_free_unused(struct view_set *set);
void view_set_touch(struct view_set *set, const struct tile *ptile);

#ifdef __cplusplus
}
#endif /* __cplusplus */

#endif /* FC__VIEW_SET_H */
