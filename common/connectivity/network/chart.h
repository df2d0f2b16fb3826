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
#ifndef FC__CHART_H
#define FC__CHART_H

/* A map as networks read it: the main map, or what one player knows of
 * that. The latter's tiles are filled in only as they are wanted. */

/* common */
#include "map.h"
#include "tile.h"

/* common/connectivity */
#include "connectivity/rules/blockers.h"
#include "places.h"

#ifdef __cplusplus
extern "C" {
#endif /* __cplusplus */

struct chart {
  const struct civ_map *map;
  struct places *places;

  /* The rest is NULL for the main map. */

  const struct player *knower;

  /* Fill in the tile and its neighbours. */
  void (*prepare)(void *data, int tile);

  /* Without that: FALSE if the tile is unknown, or if its city's owner, or
   * else its own, stands lower than that with the knower. */
  bool (*may_be_held)(void *data, int tile, enum connector_relation least);
  void *data;

  /* The steps of search that are still allowed, or NULL for no bound */
  int *steps_left;
};

/**********************************************************************//**
  The tile with that index. Its neighbours can be read too.
**************************************************************************/
static inline struct tile *chart_tile(const struct chart *pchart, int tile)
{
  if (pchart->prepare != NULL) {
    pchart->prepare(pchart->data, tile);
  }

  return &pchart->map->tiles[tile];
}

/**********************************************************************//**
  FALSE if a place is not worth reading, for a viewer who wants its holder to
  stand at least so.
**************************************************************************/
static inline bool chart_may_be_held(const struct chart *pchart,
                                     const struct player *viewer, int tile,
                                     enum connector_relation least)
{
  return pchart->may_be_held == NULL
         || pchart->may_be_held(pchart->data, tile,
                                viewer == pchart->knower ? least
                                                         : CREL_WAR);
}

/**********************************************************************//**
  What, if anything, closes the tile.
**************************************************************************/
static inline struct passage_blocker chart_blocker_at(
    const struct chart *pchart, const struct passage_heeds *heeds, int tile)
{
  const struct tile *ptile = chart_tile(pchart, tile);

  /* A wide zone reaches past the neighbours. */
  if (pchart->prepare != NULL && heeds->zone_radius_sq > 2) {
    adjc_iterate(pchart->map, ptile, other) {
      pchart->prepare(pchart->data, tile_index(other));
    } adjc_iterate_end;
  }

  return passage_blocker_at(pchart->map, heeds, ptile);
}

/**********************************************************************//**
  Whether the allowed steps have run out, so that what was found is
  worthless.
**************************************************************************/
static inline bool chart_is_exhausted(const struct chart *pchart)
{
  return pchart->steps_left != NULL && *pchart->steps_left < 0;
}

#ifdef __cplusplus
}
#endif /* __cplusplus */

#endif /* FC__CHART_H */
