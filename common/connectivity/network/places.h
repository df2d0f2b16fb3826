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
#ifndef FC__PLACES_H
#define FC__PLACES_H

/* Where far ends and stations can be: the tiles of the main map that have a
 * city or an extra, and those that once had, as a player may remember. */

/* common */
#include "fc_types.h"

/* common/connectivity */
#include "connectivity/engine/tile_set.h"

#ifdef __cplusplus
extern "C" {
#endif /* __cplusplus */

struct place_list {
  struct tile_set set;
  bool is_filled, is_sorted;
};

/* It starts out zeroed. */
struct places {
  struct place_list cities, extras[MAX_EXTRA_TYPES];
  bool has_memories; /* Of the time before it was filled */
};

const struct int_vector *places_with(struct places *pplaces,
                                     const struct extra_type *pextra);
bool places_add(struct places *pplaces, const struct extra_type *pextra,
                const struct tile *ptile);
void places_free(struct places *pplaces);

#ifdef __cplusplus
}
#endif /* __cplusplus */

#endif /* FC__PLACES_H */
