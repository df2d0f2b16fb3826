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
#ifndef FC__TILE_SET_H
#define FC__TILE_SET_H

/* A list of tiles that has each only once. It starts out zeroed. */

/* utility */
#include "bitvector.h"

/* common/connectivity */
#include "int_vector.h"

#ifdef __cplusplus
extern "C" {
#endif /* __cplusplus */

struct tile_set {
  struct int_vector tiles;
  struct dbv listed;
};

/**********************************************************************//**
  Add a tile of a map that has 'map_size' of them. Returns whether it is
  new.
**************************************************************************/
static inline bool tile_set_add(struct tile_set *set, int tile,
                                int map_size)
{
  if (set->listed.vec == NULL) {
    dbv_init(&set->listed, map_size);
  }
  if (dbv_isset(&set->listed, tile)) {
    return FALSE;
  }
  dbv_set(&set->listed, tile);
  int_vector_append(&set->tiles, tile);

  return TRUE;
}

/**********************************************************************//**
  Empty the set.
**************************************************************************/
static inline void tile_set_clear(struct tile_set *set)
{
  int_vector_iterate(&set->tiles, tile) {
    dbv_clr(&set->listed, tile);
  } int_vector_iterate_end;
  set->tiles.size = 0;
}

/**********************************************************************//**
  Release the memory, and leave the set as at the start.
**************************************************************************/
static inline void tile_set_free(struct tile_set *set)
{
  int_vector_free(&set->tiles);
  dbv_free(&set->listed);
}

/**********************************************************************//**
  Whether the set has the tile.
**************************************************************************/
static inline bool tile_set_has(const struct tile_set *set, int tile)
{
  return set->tiles.size > 0 && dbv_isset(&set->listed, tile);
}

#ifdef __cplusplus
}
#endif /* __cplusplus */

#endif /* FC__TILE_SET_H */
