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
 * only the units in sight, with one that blocks in each foreign city that
 * shows a garrison. Whatever is worked out on it can be told to that
 * player. Its tiles are filled in as they are wanted, so it costs what the
 * work touches. There is one at a time, and it must be freed before the
 * game moves on. */

/* common */
#include "fc_types.h"
#include "map_types.h"
#include "unit.h"

#ifdef __cplusplus
extern "C" {
#endif /* __cplusplus */

/* The most steps of search that one piece of work for a player may take. A
 * step is the visit of one node. Filling in a tile counts as several. */
#define KNOWN_MAP_MAX_STEPS 1000000

/* The same, for work that a player can cause without asking for it */
#define KNOWN_MAP_UNASKED_STEPS 100000

/* No bound, for the AI */
#define KNOWN_MAP_ANY_STEPS INT_MAX

struct int_vector;
struct known_map;
struct network_set;

struct known_map *known_map_new(const struct player *pplayer,
                                int max_steps);
void known_map_destroy(struct known_map *known);
void known_map_reset(void);

struct network_set *known_map_networks(struct known_map *known);
const struct civ_map *known_map_around(struct known_map *known,
                                       const struct tile *center,
                                       int radius);
int known_map_steps_taken(const struct known_map *known);
bool known_map_has_spare_steps(const struct known_map *known);
const struct int_vector *known_map_tiles(const struct known_map *known);
const struct int_vector *known_map_city_tiles(void);
bool known_map_is_overrun(const struct known_map *known);

void known_tile_copy(struct tile *copy, const struct tile *ptile,
                     const struct player *pplayer);

/**********************************************************************//**
  Whether a unit of a known map stands for a garrison that is out of sight.
**************************************************************************/
static inline bool is_assumed_garrison(const struct unit *punit)
{
  return punit->id == IDENTITY_NUMBER_ZERO;
}

#ifdef __cplusplus
}
#endif /* __cplusplus */

#endif /* FC__KNOWN_MAP_H */
