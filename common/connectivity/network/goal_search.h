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
#ifndef FC__GOAL_SEARCH_H
#define FC__GOAL_SEARCH_H

/* Lists the goals that a near end reaches in a network: by cluster labels
 * if any way will do, and otherwise by Dijkstra's search, nearest first. It
 * caches nothing, but can say what its findings rest on.
 *
 *   struct goal_search work = { net, near, &goals, .measure = BY_STEPS,
 *                               .limit = 5 };
 *
 *   goal_search_begin(&work);
 *   while ((tile = goal_search_next(&work)) != LATTICE_NONE) {
 *   }
 *   goal_search_end(&work); */

/* common/connectivity */
#include "connectivity/engine/reach.h"
#include "connectivity/engine/results.h"
#include "connectivity/engine/search.h"
#include "connectivity/engine/tile_set.h"
#include "network.h"

#ifdef __cplusplus
extern "C" {
#endif /* __cplusplus */

enum way_measure {
  BY_CLUSTERS, /* It needs a list of goals, and has no limit. */
  BY_STEPS,
  BY_COST
};

/* Set the first two groups of fields, and leave the rest zeroed. */
struct goal_search {
  struct network *net;
  int near;

  /* Sorted. With NULL, 'is_goal' picks the goals, or with NULL too all
   * tiles are goals. 'length' is that of the way to the tile. */
  const struct int_vector *goals;
  bool (*is_goal)(const struct network *net, int tile, int length);
  bool must_be_open;
  enum way_measure measure;
  int limit;                     /* Or CONNECTOR_NO_LIMIT */
  const struct tile_set *within; /* Unless NULL, ways keep to these. */
  bool is_aimed; /* By steps only: try first the tiles toward the goals. */

  int length;                /* Of the way to the last goal */
  struct int_vector blocked; /* The tiles that were found blocked */
  struct reach reach;
  struct search search;
};

struct goal_search goal_search_within_limit(struct network *net, int near);
void goal_search_begin(struct goal_search *work);
int goal_search_next(struct goal_search *work);
void goal_search_end(struct goal_search *work);
void goal_search_list_all(struct goal_search work,
                          struct int_vector *tiles);

void goal_search_rest_on_ways(const struct goal_search *work,
                              const struct int_vector *goals,
                              struct footprint *print);
void goal_search_rest_on_area(const struct goal_search *work,
                              struct footprint *print);

bool network_joined(struct network *net, int a, int b);
void network_keep_connected(struct network *net, int near,
                            struct int_vector *places);
void network_cities_connected(struct network *net, int near,
                              struct int_vector *tiles);
void network_tiles_connected(struct network *net, int near,
                             struct int_vector *tiles);

#ifdef __cplusplus
}
#endif /* __cplusplus */

#endif /* FC__GOAL_SEARCH_H */
