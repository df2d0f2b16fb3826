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
#ifndef FC__TRIP_H
#define FC__TRIP_H

/* The ways from one place to any of some others, as each search sees them.
 */

/* common/connectivity */
#include "connectivity/engine/search.h"
#include "connectivity/network/network.h"

#ifdef __cplusplus
extern "C" {
#endif /* __cplusplus */

struct trip {
  struct network *net;
  const struct modes *modes;
  int start;
  const struct int_vector *goals; /* Sorted */
};

/**********************************************************************//**
  A trip in a network.
**************************************************************************/
static inline struct trip trip_between(struct network *net, int start,
                                       const struct int_vector *goals)
{
  struct trip trip = { net, network_modes(net), start, goals };

  return trip;
}

/**********************************************************************//**
  Whether nothing keeps the way out of a node.
**************************************************************************/
static inline bool trip_admits(const struct trip *trip,
                               struct mode_node node)
{
  return modes_admit(trip->modes, node,
                     node.tile == trip->start
                         || int_vector_sorted_has(trip->goals, node.tile));
}

#ifdef __cplusplus
}
#endif /* __cplusplus */

#endif /* FC__TRIP_H */
