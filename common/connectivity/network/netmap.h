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

/* The cluster cache of one Freeciv map: a ground for each unit class, and a
 * view for each different set of blockers. Networks that are blocked by the
 * same players, as those of allies are, share their views. */

/* utility */
#include "bitvector.h"

/* common */
#include "fc_types.h"
#include "map_types.h"

/* common/connectivity */
#include "connectivity/engine/cluster.h"
#include "connectivity/rules/connector.h"

#ifdef __cplusplus
extern "C" {
#endif /* __cplusplus */

struct network;

struct class_ground {
  const struct civ_map *map;
  const struct unit_class *uclass;
  struct ground *ground;
  bool depends_on_corners;
};

struct shared_view {
  const struct civ_map *map;
  const struct unit_class *uclass;
  bool heeds[BLOCKER_COUNT * MAX_NUM_PLAYER_SLOTS]; /* By blocker_tag() */
  struct cluster_view *view;
  int users;
  struct shared_view *next;
};

/* The tiles that have, or lately had, an extra */
struct extra_tiles {
  struct int_vector tiles;
  struct dbv listed;
};

enum netmap_units {
  UNITS_BLOCK,
  UNITS_IGNORED,
  UNITS_COUNT
};

struct netmap {
  const struct civ_map *map;
  struct lattice lattice;
  struct cluster_pool *pool;
  struct class_ground grounds[UCL_LAST];
  struct shared_view *views;
  bool any_view_heeds[BLOCKER_COUNT];

  struct int_vector city_tiles; /* In rising order */
  struct extra_tiles *carriers[MAX_EXTRA_TYPES];

  /* These advance when treaties or teams may have changed, and when far
   * ends or stations may have. */
  uint64_t relations_epoch;
  uint64_t places_epoch;

  /* Arrays by player slot, made when first needed */
  struct network **networks[UNITS_COUNT][MAX_CONNECTORS];
};

struct netmap *netmap_new(const struct civ_map *nmap);
void netmap_destroy(struct netmap *pnetmap);
struct cluster_stats netmap_stats(const struct netmap *pnetmap);

struct shared_view *netmap_view_acquire(
    struct netmap *pnetmap, const struct unit_class *pclass,
    const enum connector_relation *relations, const struct player *pplayer);
void netmap_view_release(struct netmap *pnetmap,
                         struct shared_view *shared);
const struct int_vector *netmap_extra_tiles(
    struct netmap *pnetmap, const struct extra_type *pextra);

void netmap_ground_changed(struct netmap *pnetmap,
                           const struct tile *ptile);
void netmap_extra_changed(struct netmap *pnetmap, const struct tile *ptile,
                          const struct extra_type *pextra);
void netmap_city_changed(struct netmap *pnetmap, const struct tile *ptile);
void netmap_blocker_moved(struct netmap *pnetmap, const struct tile *ptile,
                          enum blocker_kind kind,
                          const struct player *owner);

#ifdef __cplusplus
}
#endif /* __cplusplus */

#endif /* FC__NETMAP_H */
