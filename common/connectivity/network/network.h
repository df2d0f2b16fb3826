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
 * tile indices. far_ends.h has the questions that can be asked of it.
 *
 * A pointer from network_get() is good until the game next changes. */

/* common/connectivity */
#include "connectivity/engine/modes.h"
#include "connectivity/rules/passage.h"
#include "network_set.h"

#ifdef __cplusplus
extern "C" {
#endif /* __cplusplus */

struct far_end_rule;
struct network;

struct network *network_get(struct network_set *nets,
                            const struct connector *pconnector,
                            const struct player *pplayer,
                            enum passage_units units);
struct network *network_leading_to(struct network *net,
                                   enum connector_to to);

struct network_set *network_set_of(const struct network *net);
const struct far_end_rule *network_rule(const struct network *net);
const struct connector *network_connector(const struct network *net);
const struct player *network_viewer(const struct network *net);
const struct passage_classes *network_classes(const struct network *net);
const struct modes *network_modes(const struct network *net);
const struct lattice *network_lattice(const struct network *net);
const struct civ_map *network_map(const struct network *net);
struct tile *network_tile(const struct network *net, int tile);

struct passage_blocker network_blocker_at(const struct network *net,
                                          int tile);
bool network_is_open(const struct network *net, int tile);
int network_step_cost(const struct network *net, struct mode_node from,
                      int to);

#ifdef __cplusplus
}
#endif /* __cplusplus */

#endif /* FC__NETWORK_H */
