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
#ifndef FC__NETMAP_H
#define FC__NETMAP_H

/* All the networks of one chart, with their link maps, views and results.
 *
 * notes.h tells a netmap of changes. netmap_update() works those in before
 * the next question, so a question never sees a stale answer.
 *
 * The server also follows answers, to refresh cities and units. For that,
 * netmap_take_dirty() says which may have changed: any answer of a dirty
 * network, the answers of the listed near ends, and those of places next to
 * a change. */

/* common/connectivity */
#include "connectivity/engine/cluster.h"
#include "chart.h"

#ifdef __cplusplus
extern "C" {
#endif /* __cplusplus */

struct netmap;

struct dirty_network {
  const struct player *viewer;
  const struct connector *connector;
};

#define SPECVEC_TAG dirty_network
#include "specvec.h"

struct netmap_stats {
  uint64_t queries, tiles_visited, repairs, rebuilds;
  size_t views, bytes, ceiling;
};

struct netmap *netmap_new(const struct chart *pchart, size_t ceiling);
void netmap_destroy(struct netmap *pnetmap);
const struct chart *netmap_chart(const struct netmap *pnetmap);
struct netmap_stats netmap_stats(const struct netmap *pnetmap);
int netmap_zone_reach(const struct netmap *pnetmap);

void netmap_update(struct netmap *pnetmap);
void netmap_trim(struct netmap *pnetmap);
void netmap_take_dirty(struct netmap *pnetmap,
                       struct dirty_network_vector *networks,
                       struct int_vector *near_ends);

#ifdef __cplusplus
}
#endif /* __cplusplus */

#endif /* FC__NETMAP_H */
