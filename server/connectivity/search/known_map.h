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
#ifndef FC__KNOWN_MAP_H
#define FC__KNOWN_MAP_H

/* A map of what one player knows: fogged tiles as they were last seen, and
 * only the units in sight. Whatever is worked out on it can be told to that
 * player. It is a snapshot, to be freed before the game moves on. */

/* common */
#include "fc_types.h"
#include "map_types.h"

#ifdef __cplusplus
extern "C" {
#endif /* __cplusplus */

struct known_map {
  struct civ_map map;
  struct unit_list *no_units;
  const struct player *player;
};

struct known_map *known_map_new(const struct player *pplayer);
void known_map_destroy(struct known_map *known);
void known_tile_ground(struct tile *copy, const struct tile *ptile,
                       const struct player *pplayer);

#ifdef __cplusplus
}
#endif /* __cplusplus */

#endif /* FC__KNOWN_MAP_H */
