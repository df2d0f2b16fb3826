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
#ifndef FC__CHOKEPOINT_H
#define FC__CHOKEPOINT_H

/* Chokepoints: the tiles whose blocking would take a connection.
 *
 * They are found by trial, from that very definition. A scratch network set
 * answers the questions once, which shows the tiles that the answers rest
 * on. Each of those is then blocked in turn, and the questions are asked
 * again. Most trials are cheap, as a repair mostly looks only at the ring
 * around its tile. So limits, counts and transfers need no code here, and
 * no ocean is searched that the answers do not need.
 *
 * A list that is returned is good until the network set is next asked. */

/* common/connectivity */
#include "far_ends.h"

#ifdef __cplusplus
extern "C" {
#endif /* __cplusplus */

const struct int_vector *chokepoints_between(struct network *net, int a,
                                             int b);
void chokepoints_of_city(struct network *net, const struct city *pcity,
                         struct int_vector *tiles);
const struct int_vector *chokepoints_of_player(struct network *net);

void chokepoints_of_connector(struct network *net,
                              const struct connector *pconnector,
                              const struct city *pcity,
                              struct int_vector *tiles);

#ifdef __cplusplus
}
#endif /* __cplusplus */

#endif /* FC__CHOKEPOINT_H */
