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
#ifndef FC__SHORTCUTS_H
#define FC__SHORTCUTS_H

/* An aircraft can go nearly anywhere, so a search for cut tiles would visit
 * the whole map in its mode. But if ways join the stations on which each
 * tile can be walked round, then no single tile parts them, and the mode
 * might as well be a ring through its stations. */

/* utility */
#include "bitvector.h"

/* common/connectivity */
#include "modes.h"

#ifdef __cplusplus
extern "C" {
#endif /* __cplusplus */

/* Tiles for each bit of a footprint */
#define FOOTPRINT_SPAN 16

bool shortcuts_find(const struct modes *pmodes, int mode,
                    struct dbv *footprint, struct int_vector *mates);
bool shortcuts_can_walk_round(struct ground *pground, int tile,
                              bool (*is_shut)(const void *data, int tile),
                              const void *data);

#ifdef __cplusplus
}
#endif /* __cplusplus */

#endif /* FC__SHORTCUTS_H */
