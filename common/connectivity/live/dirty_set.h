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
#ifndef FC__DIRTY_SET_H
#define FC__DIRTY_SET_H

/* The dirty set: the answers that may have changed since the last safe
 * point. */

/* common/connectivity */
#include "connectivity/engine/int_vector.h"
#include "connectivity/network/network_set.h"

#ifdef __cplusplus
extern "C" {
#endif /* __cplusplus */

/* Initialize with zeros. */
struct dirty_set {
  bool everything;
  struct int_vector tiles; /* Ends within 'radius' steps of a tile */
  int radius;
  struct dirty_network_vector networks; /* All ends in a network */
};

/**********************************************************************//**
  Release the memory.
**************************************************************************/
static inline void dirty_set_free(struct dirty_set *dirty)
{
  int_vector_free(&dirty->tiles);
  dirty_network_vector_free(&dirty->networks);
}

#ifdef __cplusplus
}
#endif /* __cplusplus */

#endif /* FC__DIRTY_SET_H */
