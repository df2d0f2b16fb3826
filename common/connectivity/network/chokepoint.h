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

/* The tiles that a network cannot do without. A list is kept until the
 * network changes where its search looked, and is good until the next call
 * for that network. */

/* common/connectivity */
#include "network.h"

#ifdef __cplusplus
extern "C" {
#endif /* __cplusplus */

const struct int_vector *chokepoints_between(struct network *net, int a,
                                             int b);
void chokepoints_of_city(struct network *net, const struct city *pcity,
                         struct int_vector *tiles);
const struct int_vector *chokepoints_of_player(struct network *net);

#ifdef __cplusplus
}
#endif /* __cplusplus */

#endif /* FC__CHOKEPOINT_H */
