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

/* common/connectivity */
#include "viewer.h"

#include "network.h"

/* What results may take beyond the ceiling, while only one player is asked
 * about */
#define ONE_PLAYER_BYTES ((size_t) 1 << 20)

/**********************************************************************//**
  One of the player's networks of a connector. 'slot' is a mask of enum
  network_slot.
**************************************************************************/
static inline struct network *get_slot(struct network_set *nets,
                                       const struct connector *pconnector,
                                       const struct player *pplayer,
                                       int slot)
{
  struct viewer **pviewer = &nets->viewers[player_index(pplayer)];
  struct network *net;

  if (nets->notes.any) {
    network_set_update(nets);
  }
  if (*pviewer != NULL && (*pviewer)->player != pplayer) {
    viewer_destroy(*pviewer);
    *pviewer = NULL;
  }
  if (*pviewer == NULL) {
    *pviewer = viewer_new(nets, pplayer);
  }

  /* Questions come in runs about one player, who would otherwise lose each
   * view just before its next use. */
  if (nets->depth == 0
      && (*pviewer != nets->last_asker
          || nets->results.bytes > MAX(nets->ceiling, ONE_PLAYER_BYTES))) {
    network_set_trim(nets);
    nets->last_asker = *pviewer;
  }
  (*pviewer)->last_query = MAX((*pviewer)->last_query, 1);

  net = (*pviewer)->networks[slot][pconnector->id];
  if (net == NULL) {
    return viewer_add_network(nets, *pviewer, pconnector, slot);
  }
  if (net->has_conditions) {
    viewer_check_conditions(nets, *pviewer);
  }

  return net;
}

/**********************************************************************//**
  The player's network of that connector.
**************************************************************************/
struct network *network_get(struct network_set *nets,
                            const struct connector *pconnector,
                            const struct player *pplayer,
                            enum passage_units units)
{
  return get_slot(nets, pconnector, pplayer,
                  units == UNITS_BLOCK ? 0 : SLOT_NO_UNITS);
}

/**********************************************************************//**
  The network itself, or its twin if a question about 'to' has other
  candidates.
**************************************************************************/
struct network *network_leading_to(struct network *net,
                                   enum connector_to to)
{
  const struct connector *pconnector = net->rule.connector;

  if (to == net->rule.to) {
    return net;
  }

  return get_slot(net->nets, pconnector, net->rule.viewer,
                  (net->units == UNITS_BLOCK ? 0 : SLOT_NO_UNITS)
                      | (to == connector_to_at(pconnector, REQ_RANGE_CITY)
                             ? 0
                             : SLOT_LOCAL));
}

/**********************************************************************//**
  The rule for the network's far ends.
**************************************************************************/
const struct far_end_rule *network_rule(const struct network *net)
{
  return &net->rule;
}

/**********************************************************************//**
  The network set that the network is in.
**************************************************************************/
struct network_set *network_set_of(const struct network *net)
{
  return net->nets;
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
  return &net->nets->views.lattice;
}

/**********************************************************************//**
  The network's map. Only the tiles around those from network_tile() can be
  read.
**************************************************************************/
const struct civ_map *network_map(const struct network *net)
{
  return net->rule.source->map;
}

/**********************************************************************//**
  The tile of the network's map with that index.
**************************************************************************/
struct tile *network_tile(const struct network *net, int tile)
{
  return map_source_tile(net->rule.source, tile);
}

/**********************************************************************//**
  What, if anything, blocks the tile.
**************************************************************************/
struct passage_blocker network_blocker_at(const struct network *net,
                                          int tile)
{
  return map_source_blocker_at(net->rule.source, network_filter(net), tile);
}

/**********************************************************************//**
  The network's views.
**************************************************************************/
const struct modes *network_modes(const struct network *net)
{
  return &net->modes;
}

/**********************************************************************//**
  Whether the tile is passable for the connector's own class, and not
  blocked.
**************************************************************************/
bool network_is_open(const struct network *net, int tile)
{
  const struct cluster_view *view = net->modes.views[0];

  return link_map_passable(view->links, tile)
         && !cluster_is_blocked(view, tile);
}

/**********************************************************************//**
  The move fragments that a step along a link costs.
**************************************************************************/
int network_step_cost(const struct network *net, struct mode_node from,
                      int to)
{
  return passage_step_cost(
      network_map(net), net->classes.of_mode[from.mode], net->rule.viewer,
      network_tile(net, from.tile), network_tile(net, to));
}
