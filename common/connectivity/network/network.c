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

/* utility */
#include "mem.h"

/* common */
#include "tile.h"

/* common/connectivity */
#include "audit.h"

#include "network.h"

/**********************************************************************//**
  passage_stations() for the engine.
**************************************************************************/
static unsigned stations_at(const void *data, int tile)
{
  const struct network *net = data;

  return passage_stations(net->connector, &net->classes,
                          network_tile(net, tile));
}

/**********************************************************************//**
  Make a network that has no views yet.
**************************************************************************/
static struct network *network_new(struct netmap *pnetmap,
                                   const struct connector *pconnector,
                                   enum netmap_units units)
{
  struct network *net = fc_calloc(1, sizeof(*net));

  net->netmap = pnetmap;
  net->connector = pconnector;
  memcpy(net->relations, pconnector->relations, sizeof(net->relations));
  if (units == UNITS_IGNORED) {
    net->relations[BLOCKER_UNIT] = CREL_WAR;
  }
  passage_classes_init(&net->classes, pconnector);
  net->modes = (struct modes){ .count = net->classes.count,
                               .stations = stations_at,
                               .data = net };

  return net;
}

/**********************************************************************//**
  Free a network.
**************************************************************************/
static void network_destroy(struct network *net)
{
  struct int_vector *vectors[] = {
    &net->joined,
    &net->far_index.candidates,
    &net->far_index.first,
    &net->far_index.entries,
    &net->between.question,
    &net->between.tiles,
    &net->of_cities.question,
    &net->of_cities.tiles,
  };

  for (size_t i = 0; i < ARRAY_SIZE(vectors); i++) {
    int_vector_free(vectors[i]);
  }
  for (int mode = 0; mode < net->classes.count; mode++) {
    netmap_view_release(net->netmap, net->shared[mode]);
  }
  free(net);
}

/**********************************************************************//**
  Free all networks of a map.
**************************************************************************/
void networks_free(struct netmap *pnetmap)
{
  for (int units = 0; units < UNITS_COUNT; units++) {
    for (int id = 0; id < MAX_CONNECTORS; id++) {
      struct network **by_slot = pnetmap->networks[units][id];

      for (int slot = 0; by_slot != NULL && slot < MAX_NUM_PLAYER_SLOTS;
           slot++) {
        if (by_slot[slot] != NULL) {
          network_destroy(by_slot[slot]);
        }
      }
      FC_FREE(pnetmap->networks[units][id]);
    }
  }
}

/**********************************************************************//**
  Take the views that the player's treaties now call for. Mostly those are
  the ones that it has, and nothing is lost.
**************************************************************************/
static void choose_views(struct network *net)
{
  for (int mode = 0; mode < net->classes.count; mode++) {
    struct shared_view *old = net->shared[mode];

    net->shared[mode] =
        netmap_view_acquire(net->netmap, net->classes.of_mode[mode],
                            net->relations, net->player);
    net->modes.views[mode] = net->shared[mode]->view;
    if (old != NULL) {
      netmap_view_release(net->netmap, old);
    }
  }
  net->relations_epoch = net->netmap->relations_epoch;
}

/**********************************************************************//**
  network_get() where there is work to do.
**************************************************************************/
struct network *network_prepare(struct netmap *pnetmap,
                                const struct connector *pconnector,
                                const struct player *pplayer,
                                enum netmap_units units)
{
  struct network ***by_slot = &pnetmap->networks[units][pconnector->id];
  struct network **net;

  if (pnetmap->pool->stats.bytes > pnetmap->pool->ceiling) {
    cluster_pool_trim(pnetmap->pool);
  }
  if (*by_slot == NULL) {
    *by_slot = fc_calloc(MAX_NUM_PLAYER_SLOTS, sizeof(struct network *));
  }
  net = &(*by_slot)[player_index(pplayer)];
  if (*net == NULL) {
    *net = network_new(pnetmap, pconnector, units);
  }
  if ((*net)->relations_epoch != pnetmap->relations_epoch) {
    (*net)->player = pplayer;
    choose_views(*net);
  }

  return *net;
}

/**********************************************************************//**
  The part that a component, numbered across all modes, belongs to.
**************************************************************************/
static inline int part_of(struct network *net, int key)
{
  int *joined = net->joined.p;

  while ((size_t) key < net->joined.size && joined[key] != key) {
    joined[key] = joined[joined[key]];
    key = joined[key];
  }

  return key;
}

/**********************************************************************//**
  The part of the network that a tile open in that mode belongs to. Call
  network_refresh() first.
**************************************************************************/
int network_part_at(struct network *net, int mode, int tile)
{
  return part_of(net, cluster_component(net->modes.views[mode], tile)
                              * net->classes.count
                          + mode);
}

/**********************************************************************//**
  Join the components that meet at one open station.
**************************************************************************/
static void join_at(struct network *net, int tile, unsigned stations)
{
  int first = -1;

  for (int mode = 0; mode < net->classes.count; mode++) {
    if ((stations & (1U << mode)) != 0
        && cluster_is_open(net->modes.views[mode], tile)) {
      int part = network_part_at(net, mode, tile);

      while (net->joined.size <= (size_t) part) {
        int_vector_append(&net->joined, (int) net->joined.size);
      }
      first = first < 0 ? part : first;
      net->joined.p[part] = first;
    }
  }
}

/**********************************************************************//**
  Bring the network up to date for network_parts(). The numbers of the
  parts hold while the result, and the map's 'places_epoch', stay the same.
**************************************************************************/
uint64_t network_refresh(struct network *net)
{
  uint64_t version = 0;

  for (int mode = 0; mode < net->classes.count; mode++) {
    cluster_view_refresh(net->modes.views[mode]);
    version += net->modes.views[mode]->version;
  }

  if (net->classes.count > 1
      && (net->joined_version != version
          || net->joined_epoch != net->netmap->places_epoch)) {
    net->joined.size = 0;
    int_vector_iterate(&net->netmap->city_tiles, tile) {
      unsigned stations = stations_at(net, tile);

      if (stations != 1) {
        join_at(net, tile, stations);
      }
    } int_vector_iterate_end;
    net->joined_version = version;
    net->joined_epoch = net->netmap->places_epoch;
  }

  return version;
}

/**********************************************************************//**
  Put in 'parts', which has room for NETWORK_MAX_PARTS, the parts of the
  network that a way from the tile can enter, and return their number.
  '*blocked' is set if the tile itself is in none. Call network_refresh()
  first.
**************************************************************************/
int network_parts(struct network *net, int tile, int *parts, bool *blocked)
{
  int count = 0;

  *blocked = FALSE;
  for (int mode = 0; mode < net->classes.count; mode++) {
    int gates[LATTICE_DIRS];
    int gate_count =
        mode == 0 || (modes_at(&net->modes, tile) & 1U << mode) != 0
            ? cluster_gates(net->modes.views[mode], tile, gates)
            : 0;

    for (int i = 0; i < gate_count; i++) {
      parts[count++] = network_part_at(net, mode, gates[i]);
      if (gates[i] == tile) {
        /* An open station has one part for all its modes. */
        return count;
      }
    }
  }
  *blocked = TRUE;

  return count;
}

/**********************************************************************//**
  network_connected() of two different places, with transfers.
**************************************************************************/
static bool connected_by_parts(struct network *net, int a, int b)
{
  int parts_a[NETWORK_MAX_PARTS], parts_b[NETWORK_MAX_PARTS];
  int count_a, count_b;
  bool blocked_a, blocked_b;

  network_refresh(net);
  net->modes.views[0]->queries++;
  count_a = network_parts(net, a, parts_a, &blocked_a);
  count_b = network_parts(net, b, parts_b, &blocked_b);
  for (int i = 0; i < count_a; i++) {
    for (int j = 0; j < count_b; j++) {
      if (parts_a[i] == parts_b[j]) {
        return TRUE;
      }
    }
  }

  for (int mode = 0; blocked_a && blocked_b && mode < net->classes.count;
       mode++) {
    if ((stations_at(net, a) & stations_at(net, b) & (1U << mode)) != 0
        && ground_joins(net->modes.views[mode]->ground, a, b)) {
      return TRUE;
    }
  }

  return FALSE;
}

/**********************************************************************//**
  Whether two places are connected.
**************************************************************************/
bool network_connected(struct network *net, int a, int b)
{
  bool connected;

  if (a == b && tile_city(network_tile(net, a)) != NULL) {
    return TRUE;
  }

  connected = net->classes.count == 1 || a == b
                  ? cluster_connected(net->modes.views[0], a, b)
                  : connected_by_parts(net, a, b);
  if (audit_is_on) {
    audit_connected(net, a, b, connected);
  }

  return connected;
}
