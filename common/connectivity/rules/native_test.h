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
#ifndef FC__NATIVE_TEST_H
#define FC__NATIVE_TEST_H

/* The nativity tests, inline because Freeciv's pathfinding makes millions
 * of them a turn. The tests need 'struct unit_class', whose header includes
 * native_tiles.h, so they cannot be in that file. */

/* common */
#include "terrain.h"
#include "tile.h"
#include "unittype.h"

#ifdef __cplusplus
extern "C" {
#endif /* __cplusplus */

/**********************************************************************//**
  Whether the terrain's "native_to" has the class.
**************************************************************************/
static inline bool native_terrain_has(const struct terrain *pterrain,
                                      const struct unit_class *pclass)
{
  /* The cast avoids a signed division. */
  return BV_ISSET(pterrain->native_to, (uint8_t) uclass_index(pclass));
}

/**********************************************************************//**
  Whether a known terrain with the extras is native. NULL means no extras.
**************************************************************************/
static inline bool native_tiles_allow(const struct unit_class *pclass,
                                      const struct terrain *pterrain,
                                      const bv_extras *extras)
{
  return native_tiles_test(&pclass->native_tiles,
                           native_terrain_has(pterrain, pclass), extras);
}

/**********************************************************************//**
  Whether the tile is unknown, or native by its terrain alone. A bridge over
  a barred river is not.
**************************************************************************/
static inline bool native_tiles_by_terrain(const struct unit_class *pclass,
                                           const struct tile *ptile)
{
  return (tile_terrain(ptile) == T_UNKNOWN
          || native_terrain_has(tile_terrain(ptile), pclass))
         && !native_tiles_has_bar(&pclass->native_tiles,
                                  tile_extras(ptile));
}

#ifdef __cplusplus
}
#endif /* __cplusplus */

#endif /* FC__NATIVE_TEST_H */
