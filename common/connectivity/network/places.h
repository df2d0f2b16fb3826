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

/* An index of where far ends and stations can be. Lists the tiles of the
 * main map that have a city, or the terrain and extras for a connector's
 * far end. Tiles are never removed, as a player may remember an older
 * state. */

/* common/connectivity */
#include "connectivity/engine/tile_set.h"
#include "connectivity/rules/connector.h"

#ifdef __cplusplus
extern "C" {
#endif /* __cplusplus */

struct place_list {
  struct tile_set set;
  bool is_filled, is_sorted;
};

/* Initialize with zeroes. */
struct places {
  struct place_list cities, far_tiles[MAX_CONNECTOR_SECTIONS];
  bool has_memories; /* Players' remembered tiles have been added. */
};

const struct int_vector *places_with(struct places *pplaces,
                                     const struct connector *pconnector);
bool places_have(const struct places *pplaces,
                 const struct connector *pconnector, int tile);
bool places_have_far_tile(const struct places *pplaces, int tile);
void places_add_city(struct places *pplaces, int tile);
void places_add_tile(struct places *pplaces, const struct tile *ptile);
void places_free(struct places *pplaces);

#ifdef __cplusplus
}
#endif /* __cplusplus */

#endif /* FC__PLACES_H */
