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
#ifndef FC__NETWORK_SET_H
#define FC__NETWORK_SET_H

/* All the networks of one map source, with their link maps, views and
 * results.
 *
 * notes.h tells a network set of changes. network_set_update() works those
 * in before the next question, so a question never sees a stale answer.
 *
 * The server also follows answers, to refresh cities and units. For that,
 * network_set_take_dirty() says which may have changed: any answer of a
 * dirty network, the answers of the listed near ends, and those of places
 * next to a change. */

/* common/connectivity */
#include "connectivity/engine/cluster.h"
#include "map_source.h"

#ifdef __cplusplus
extern "C" {
#endif /* __cplusplus */

struct network_set;

struct dirty_network {
  const struct player *viewer;
  const struct connector *connector;
};

#define SPECVEC_TAG dirty_network
#include "specvec.h"

struct network_set_stats {
  uint64_t queries, tiles_visited, repairs, rebuilds;
  size_t views, bytes, ceiling;
};

struct network_set *network_set_new(const struct map_source *source,
                                    size_t ceiling);
void network_set_destroy(struct network_set *nets);
const struct map_source *network_set_source(const struct network_set *nets);
struct network_set_stats network_set_stats(const struct network_set *nets);
int network_set_zone_reach(const struct network_set *nets);

void network_set_update(struct network_set *nets);
void network_set_trim(struct network_set *nets);
bool network_set_find_dirty(struct network_set *nets);
void network_set_take_dirty(struct network_set *nets,
                            struct dirty_network_vector *networks,
                            struct int_vector *near_ends);

#ifdef __cplusplus
}
#endif /* __cplusplus */

#endif /* FC__NETWORK_SET_H */
