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
#include "fcintl.h"
#include "log.h"

/* common/connectivity */
#include "audit.h"
#include "measure.h"
#include "records.h"
#include "upkeep.h"

#include "network.h"

#define PAIR_SLOTS 256

/**********************************************************************//**
  Drop views and measures until the rest fit under the ceiling, and tell
  the admin once.
**************************************************************************/
static void trim(struct netmap *pnetmap)
{
  static bool warned;
  struct cluster_pool *pool = pnetmap->views.pool;

  if (!warned) {
    warned = TRUE;
    log_warn(_("The cache of connections has outgrown its %d MiB, so the "
               "server will be somewhat slower. No answer changes. "
               "FREECIV_NETWORK_MEMORY sets that limit."),
             (int) (netmap_ceiling(pnetmap) >> 20));
  }
  /* Either kind has half, and what the other leaves. */
  measures_trim(pnetmap,
                pnetmap->ceiling
                    - MIN(pool->stats.bytes, pnetmap->ceiling / 2));
  pool->ceiling = pnetmap->ceiling - pnetmap->measure_stats.bytes;
  cluster_pool_trim(pool);
}

/**********************************************************************//**
  One of the player's networks of that connector.
**************************************************************************/
static inline struct network *get_slot(struct netmap *pnetmap,
                                       const struct connector *pconnector,
                                       const struct player *pplayer,
                                       enum network_slot kind)
{
  const struct cluster_pool *pool = pnetmap->views.pool;
  int slot = player_index(pplayer);
  struct network *net;

  if (pnetmap->notes.any) {
    netmap_read_notes(pnetmap);
  }

  /* Questions come in runs about one player, who would else lose each view
   * just before its next use. */
  if (pool->stats.bytes + pnetmap->measure_stats.bytes > pnetmap->ceiling
      && pplayer != pnetmap->last_asker && pnetmap->sweep_depth == 0) {
    trim(pnetmap);
  }
  pnetmap->last_asker = pplayer;

  if (pnetmap->viewers[slot] != NULL
      && pnetmap->viewers[slot]->player != pplayer) {
    upkeep_remove_viewer(pnetmap, slot);
  }
  net = pnetmap->viewers[slot] != NULL
            ? pnetmap->viewers[slot]->networks[kind][pconnector->id]
            : NULL;
  if (net == NULL) {
    return upkeep_make(pnetmap, pconnector, pplayer, kind);
  }
  upkeep_check_terms(net);

  return net;
}

/**********************************************************************//**
  The player's network of that connector.
**************************************************************************/
struct network *network_get(struct netmap *pnetmap,
                            const struct connector *pconnector,
                            const struct player *pplayer,
                            enum passage_units units)
{
  return get_slot(pnetmap, pconnector, pplayer,
                  units == UNITS_BLOCK ? SLOT_PLAIN : SLOT_NO_UNITS);
}

/**********************************************************************//**
  The network itself, or its twin if a question about 'to' has other
  candidates.
**************************************************************************/
struct network *network_leading_to(struct network *net,
                                   enum connector_to to)
{
  if (to == net->rule.to || far_end_is_named(to)) {
    return net;
  }

  return get_slot(net->netmap, net->rule.connector, net->rule.viewer,
                  to == connector_to_at(net->rule.connector, REQ_RANGE_CITY)
                      ? SLOT_PLAIN
                      : SLOT_LOCAL);
}

/**********************************************************************//**
  The rule for the network's far ends.
**************************************************************************/
const struct far_end_rule *network_rule(const struct network *net)
{
  return &net->rule;
}

/**********************************************************************//**
  The netmap that the network is in.
**************************************************************************/
struct netmap *network_netmap(const struct network *net)
{
  return net->netmap;
}

/**********************************************************************//**
  The network's connector.
**************************************************************************/
const struct connector *network_connector(const struct network *net)
{
  return net->rule.connector;
}

/**********************************************************************//**
  The player whose network it is.
**************************************************************************/
const struct player *network_viewer(const struct network *net)
{
  return net->rule.viewer;
}

/**********************************************************************//**
  The class of each mode.
**************************************************************************/
const struct passage_classes *network_classes(const struct network *net)
{
  return &net->classes;
}

/**********************************************************************//**
  The shape of the network's map.
**************************************************************************/
const struct lattice *network_lattice(const struct network *net)
{
  return &net->netmap->views.lattice;
}

/**********************************************************************//**
  The network's map. Only the tiles around those from network_tile() can be
  read.
**************************************************************************/
const struct civ_map *network_map(const struct network *net)
{
  return net->rule.chart->map;
}

/**********************************************************************//**
  The tile of the network's map with that index.
**************************************************************************/
struct tile *network_tile(const struct network *net, int tile)
{
  return chart_tile(net->rule.chart, tile);
}

/**********************************************************************//**
  What, if anything, closes the tile.
**************************************************************************/
struct passage_blocker network_blocker_at(const struct network *net,
                                          int tile)
{
  return chart_blocker_at(net->rule.chart, &net->shared[0]->heeds, tile);
}

/**********************************************************************//**
  Whether the tile is passable for the connector's own class, and not
  blocked.
**************************************************************************/
bool network_is_open(struct network *net, int tile)
{
  struct cluster_view *view = net->modes.views[0];

  if (net->measure == NULL) {
    return cluster_is_open(view, tile);
  }
  gauge_flush(&net->measure->gauge);

  return ground_passable(view->ground, tile)
         && !cluster_is_blocked(view, tile);
}

/**********************************************************************//**
  The network's views, whose grounds can be read until the game next
  changes.
**************************************************************************/
const struct modes *network_modes(struct network *net)
{
  netmap_read_journals(net->netmap);

  return &net->modes;
}

/**********************************************************************//**
  Whether an open node is joined to a place.
**************************************************************************/
static bool gate_reaches(struct network *net, struct mode_node gate,
                         int goal)
{
  int part = network_part_of(net, gate);
  int slot = 3 * (int) ((unsigned) (part * 31 + goal) % PAIR_SLOTS);
  struct int_vector *pairs = &net->memo.pairs;

  if (int_vector_at(pairs, slot) != part || pairs->p[slot + 1] != goal) {
    struct int_vector goals = int_vector_of(&goal);

    int_vector_put(pairs, slot + 2,
                   reach_any(&net->netmap->reach, &net->modes, gate,
                             &(struct reach_goals){ &goals, FALSE }));
    pairs->p[slot] = part;
    pairs->p[slot + 1] = goal;
  }

  return pairs->p[slot + 2] != 0;
}

/**********************************************************************//**
  network_connected() of two different places, with transfers.
**************************************************************************/
static bool connected_by_modes(struct network *net, int a, int b)
{
  struct mode_node gates[MAX_GATES];
  int count;

  network_refresh(net);
  net->modes.views[0]->queries++;
  count = modes_gates(&net->modes, a, gates);
  for (int i = 0; i < count; i++) {
    if (gate_reaches(net, gates[i], b)) {
      return TRUE;
    }
  }

  return (count != 1 || gates[0].tile != a)
         && modes_side_by_side(&net->modes, a, b);
}

/**********************************************************************//**
  Whether two places are connected by a way of any length.
**************************************************************************/
bool network_joined(struct network *net, int a, int b)
{
  if (a == b && tile_city(network_tile(net, a)) != NULL) {
    return TRUE;
  }

  return net->modes.count == 1 || a == b
             ? cluster_connected(net->modes.views[0], a, b)
             : connected_by_modes(net, a, b);
}

/**********************************************************************//**
  network_connected() with a limit.
**************************************************************************/
static bool connected_within(struct network *net, int a, int b)
{
  if (a == b) {
    gauge_flush(&net->measure->gauge);

    return tile_city(network_tile(net, a)) != NULL
           || ground_passable(net->modes.views[0]->ground, a);
  }

  return (!net->measure->asks_views || network_joined(net, a, b))
         && measure_connected(net, a, b);
}

/**********************************************************************//**
  Whether a near end is connected to another place.
**************************************************************************/
bool network_connected(struct network *net, int a, int b)
{
  bool connected = net->measure != NULL ? connected_within(net, a, b)
                                        : network_joined(net, a, b);

  if (audit_mode != AUDIT_OFF) {
    struct naive_network subject = network_subject(net);

    audit_answer(
        &subject,
        &(struct far_question){ .near = a, .goal = &wld.map.tiles[b] },
        connected);
  }

  return connected;
}

/**********************************************************************//**
  Append the places within the limit of a near end, or just the open ones,
  and sort them.
**************************************************************************/
static void sweep_around(struct network *net, int near, bool only_open,
                         struct int_vector *tiles)
{
  const struct gauge own = measure_own_gauge(net);
  struct sweep *work = measure_borrow_sweep(net->netmap);
  struct sweep_place place;

  sweep_begin(work, &own, near, LATTICE_NONE);
  while (sweep_next(work, &place)) {
    if (place.is_open || !only_open) {
      int_vector_append(tiles, place.tile);
    }
  }
  measure_return_sweep(net->netmap, work);
  int_vector_sort(tiles);
}

/**********************************************************************//**
  Append what all ways from a place come to: which of the 'goals', and
  unless that is NULL, which parts.
**************************************************************************/
static void spread(struct network *net, int near,
                   const struct int_vector *goals, struct int_vector *found,
                   struct int_vector *parts)
{
  struct reach *result = &net->netmap->reach;
  struct mode_node gates[MAX_GATES];
  int count = modes_gates(&net->modes, near, gates);

  for (int i = 0; i < count; i++) {
    const struct reach_goals ends = { goals, FALSE };

    if (parts == NULL) {
      reach_each(result, &net->modes, gates[i], &ends);
    } else {
      reach_all(result, &net->modes, gates[i], &ends);
      int_vector_extend(parts, &result->parts);
    }
    int_vector_extend(found, &result->found);
  }
}

/**********************************************************************//**
  Keep those of the sorted 'places' that a place is connected to.
**************************************************************************/
void network_keep_connected(struct network *net, int near,
                            struct int_vector *places)
{
  struct int_vector found = { 0 };
  size_t kept = 0;

  if (net->measure != NULL) {
    sweep_around(net, near, FALSE, &found);
  } else {
    spread(net, near, places, &found, NULL);
    int_vector_sort(&found);
  }

  int_vector_iterate(places, tile) {
    if (tile == near
            ? network_connected(net, near, near)
            : int_vector_sorted_has(&found, tile)
                  || (net->measure == NULL
                      && modes_side_by_side(&net->modes, near, tile))) {
      places->p[kept++] = tile;
    }
  } int_vector_iterate_end;
  places->size = kept;

  int_vector_free(&found);
}

/**********************************************************************//**
  Set 'tiles' to those of the other cities that a place is connected to, in
  rising order.
**************************************************************************/
void network_cities_connected(struct network *net, int near,
                              struct int_vector *tiles)
{
  const struct int_vector *places =
      places_with(net->rule.chart->places, NULL);

  tiles->size = 0;
  int_vector_iterate(places, tile) {
    if (tile != near && tile_city(network_tile(net, tile)) != NULL) {
      int_vector_append(tiles, tile);
    }
  } int_vector_iterate_end;
  network_keep_connected(net, near, tiles);
}

/**********************************************************************//**
  Set 'tiles' to the open ones that a place is connected to, in rising
  order.
**************************************************************************/
void network_tiles_connected(struct network *net, int near,
                             struct int_vector *tiles)
{
  tiles->size = 0;
  sweep_around(net, near, TRUE, tiles);
}

/**********************************************************************//**
  Set 'parts' to those that a place is joined to, whatever the limit. Their
  numbers hold until the game changes, or another player's network is got.
**************************************************************************/
void network_parts_from(struct network *net, int near,
                        struct int_vector *parts)
{
  struct int_vector none = { 0 };

  parts->size = 0;
  spread(net, near, &none, &none, parts);
}

/**********************************************************************//**
  The part that a node is in, if that is known to be one of those; or else
  some other number.
**************************************************************************/
int network_part_at(struct network *net, struct mode_node node)
{
  return modes_part(
      &net->modes, node.mode,
      cluster_known_at(net->modes.views[node.mode], node.tile));
}
