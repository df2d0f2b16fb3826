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
#ifndef FC__MAP_SOURCE_H
#define FC__MAP_SOURCE_H

/* The map that networks read: the main map, or one player's known map. The
 * tiles of a known map are filled in lazily. */

/* common */
#include "map.h"
#include "tile.h"

/* common/connectivity */
#include "connectivity/rules/blockers.h"
#include "places.h"

#ifdef __cplusplus
extern "C" {
#endif /* __cplusplus */

struct map_source {
  const struct civ_map *map;
  struct places *places;

  /* The other fields are NULL for the main map. */

  const struct player *knower;

  /* Fill in the tile and its neighbours. */
  void (*prepare)(void *data, int tile);

  /* A quick test that does not call prepare(). Returns FALSE if the tile is
   * unknown, or if the relation of its holder to 'knower' is below 'least'.
   * The holder is the city's owner, or else the tile's owner. */
  bool (*may_be_held)(void *data, int tile, enum connector_relation least);
  void *data;

  /* The steps of search that are still allowed, or NULL for no bound */
  int *steps_left;
};

/**********************************************************************//**
  The tile with that index. Its neighbours can be read too.
**************************************************************************/
static inline struct tile *map_source_tile(const struct map_source *source,
                                           int tile)
{
  if (source->prepare != NULL) {
    source->prepare(source->data, tile);
  }

  return &source->map->tiles[tile];
}

/**********************************************************************//**
  A quick filter. Returns FALSE only if the place is unknown, or its
  holder's relation to the viewer is below 'least'.
**************************************************************************/
static inline bool map_source_may_be_held(const struct map_source *source,
                                          const struct player *viewer,
                                          int tile,
                                          enum connector_relation least)
{
  return source->may_be_held == NULL
         || source->may_be_held(source->data, tile,
                                viewer == source->knower ? least
                                                         : CREL_WAR);
}

/**********************************************************************//**
  What blocks the tile, if anything.
**************************************************************************/
static inline struct passage_blocker map_source_blocker_at(
    const struct map_source *source, const struct blocker_filter *filter,
    int tile)
{
  const struct tile *ptile = map_source_tile(source, tile);

  /* A wide zone reaches past the neighbours. */
  if (source->prepare != NULL && filter->zone_radius_sq > 2) {
    adjc_iterate(source->map, ptile, other) {
      source->prepare(source->data, tile_index(other));
    } adjc_iterate_end;
  }

  return passage_blocker_at(source->map, filter, ptile);
}

/**********************************************************************//**
  Whether the allowed steps have run out, so that search results are
  invalid.
**************************************************************************/
static inline bool map_source_is_exhausted(const struct map_source *source)
{
  return source->steps_left != NULL && *source->steps_left < 0;
}

#ifdef __cplusplus
}
#endif /* __cplusplus */

#endif /* FC__MAP_SOURCE_H */
