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
#ifndef FC__NETWORK_H
#define FC__NETWORK_H

/* A network is one connector as one player has it: a view for each of the
 * connector's classes, joined at the stations of its transfers. Places are
 * tile indices.
 *
 * A pointer from network_get() is good until the game next changes. */

/* common */
#include "player.h"

/* common/connectivity */
#include "netmap.h"
#include "connectivity/rules/passage.h"

#ifdef __cplusplus
extern "C" {
#endif /* __cplusplus */

/* More than a place can have: one for each neighbour in each mode */
#define NETWORK_MAX_PARTS (LATTICE_DIRS * MAX_MODES)

/* The places that may be far ends, and by which parts they are reached */
struct far_index {
  uint64_t places_epoch, version;
  bool is_live; /* Must candidates be tested each time? */
  int sole_end; /* The capital if nothing else matters, or LATTICE_NONE */
  struct int_vector candidates;
  struct int_vector first;   /* By part: an entry's number, from 1 */
  struct int_vector entries; /* Pairs of a tile and the next entry */
};

/* A list of chokepoints, and the question that it answers */
struct chokepoint_memo {
  uint64_t events, places_epoch;
  struct int_vector question;
  struct int_vector tiles;
};

struct network {
  struct netmap *netmap;
  const struct connector *connector;
  const struct player *player;
  uint64_t relations_epoch;
  enum connector_relation relations[BLOCKER_COUNT];

  struct modes modes;
  struct passage_classes classes;
  struct shared_view *shared[MAX_MODES];

  /* Union-find over the components of all modes */
  struct int_vector joined;
  uint64_t joined_epoch, joined_version;

  struct far_index far_index;
  struct chokepoint_memo between, of_cities;
};

struct network *network_prepare(struct netmap *pnetmap,
                                const struct connector *pconnector,
                                const struct player *pplayer,
                                enum netmap_units units);
void networks_free(struct netmap *pnetmap);

bool network_connected(struct network *net, int a, int b);
uint64_t network_refresh(struct network *net);
int network_part_at(struct network *net, int mode, int tile);
int network_parts(struct network *net, int tile, int *parts, bool *blocked);

/**********************************************************************//**
  The player's network of that connector.
**************************************************************************/
static inline struct network *network_get(
    struct netmap *pnetmap, const struct connector *pconnector,
    const struct player *pplayer, enum netmap_units units)
{
  struct network **by_slot = pnetmap->networks[units][pconnector->id];
  struct network *net =
      by_slot != NULL ? by_slot[player_index(pplayer)] : NULL;

  if (net == NULL || net->relations_epoch != pnetmap->relations_epoch
      || pnetmap->pool->stats.bytes > pnetmap->pool->ceiling) {
    net = network_prepare(pnetmap, pconnector, pplayer, units);
  }

  return net;
}

/**********************************************************************//**
  The tile of the network's map with that index.
**************************************************************************/
static inline struct tile *network_tile(const struct network *net, int tile)
{
  return &net->netmap->map->tiles[tile];
}

#ifdef __cplusplus
}
#endif /* __cplusplus */

#endif /* FC__NETWORK_H */
