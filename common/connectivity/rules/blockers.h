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
#ifndef FC__BLOCKERS_H
#define FC__BLOCKERS_H

/* What blocks a tile for one player and connector, read straight from a map
 * with no cache. */

/* common */
#include "city.h"
#include "map_types.h"
#include "player.h"
#include "tile.h"
#include "unit.h"
#include "unitlist.h"

/* common/connectivity */
#include "barrier.h"
#include "connector.h"
#include "tile_reqs.h"

#ifdef __cplusplus
extern "C" {
#endif /* __cplusplus */

/* A tag names a group of things that can block or unblock a tile when they
 * appear or disappear. Each player has one tag of each kind below. */
enum tag_kind {
  TAG_BORDER = BLOCKER_TILE,
  TAG_CITY = BLOCKER_CITY,
  TAG_UNIT = BLOCKER_UNIT,
  TAG_ZONE = BLOCKER_ZONE, /* A unit, near the tile */
  TAG_GUARD,               /* A unit that keeps zones off the tile */
  TAG_KINDS
};

/* Tags that belong to no player */
enum plain_tag {
  TAG_ZONE_TERRAIN = TAG_KINDS * MAX_NUM_PLAYER_SLOTS, /* Nearby nativity */
  TAG_BARRIER_INPUT,
  TAG_COUNT
};

/* The barriers that can block some tile for one player */
struct barrier_conditions {
  uint32_t active;
  struct tile_conditions of[MAX_BARRIERS];
};

/* All that decides which tiles are blocked. Filters can be compared with
 * memcmp(). */
struct blocker_filter {
  bool tags[TAG_COUNT];
  bv_unit_types harmless;
  int zone_radius_sq;
  struct barrier_conditions barriers;
};

enum passage_units {
  UNITS_BLOCK,
  UNITS_IGNORED
};

struct passage_blocker {
  enum blocker_kind kind;     /* BLOCKER_COUNT for none */
  const struct player *owner; /* NULL for a barrier */
  const struct unit *unit;    /* On the tile, or the source of the zone */
  const struct barrier *barrier;
};

void barrier_conditions_init(struct barrier_conditions *conditions,
                             const struct connector *pconnector,
                             const struct player *viewer);
bool blocker_filter_init(struct blocker_filter *filter,
                         const struct connector *pconnector,
                         const struct player *viewer,
                         const struct player *knower,
                         enum passage_units units);
const struct barrier *passage_barrier_at(
    const struct blocker_filter *filter, const struct tile *ptile);
const struct unit *passage_zone_at(const struct civ_map *nmap,
                                   const struct blocker_filter *filter,
                                   const struct tile *ptile);

/**********************************************************************//**
  The number of a player's tag. 'kind' is a tag_kind or a blocker_kind.
**************************************************************************/
static inline int passage_tag(int kind, const struct player *owner)
{
  return kind * MAX_NUM_PLAYER_SLOTS + player_index(owner);
}

/**********************************************************************//**
  Whether the unit is a blocker.
**************************************************************************/
static inline bool passage_unit_blocks(const struct blocker_filter *filter,
                                       const struct unit *punit)
{
  return filter->tags[passage_tag(TAG_UNIT, unit_owner(punit))]
         && !BV_ISSET(filter->harmless, utype_index(unit_type_get(punit)));
}

/**********************************************************************//**
  What, if anything, blocks the tile. Also reads the tiles within the zone
  radius.
**************************************************************************/
static inline struct passage_blocker passage_blocker_at(
    const struct civ_map *nmap, const struct blocker_filter *filter,
    const struct tile *ptile)
{
  const struct city *pcity =
      tile_worked(ptile) != NULL ? tile_city(ptile) : NULL;
  const struct player *owner = tile_owner(ptile);
  const struct barrier *pbarrier;
  const struct unit *near;

  if (pcity != NULL && filter->tags[passage_tag(TAG_CITY, pcity->owner)]) {
    return (struct passage_blocker){ BLOCKER_CITY, .owner = pcity->owner };
  }
  if (owner != NULL && filter->tags[passage_tag(TAG_BORDER, owner)]) {
    return (struct passage_blocker){ BLOCKER_TILE, .owner = owner };
  }
  unit_list_iterate(ptile->units, punit) {
    if (passage_unit_blocks(filter, punit)) {
      return (struct passage_blocker){ BLOCKER_UNIT, unit_owner(punit),
                                       .unit = punit };
    }
  } unit_list_iterate_end;

  pbarrier = filter->barriers.active != 0
                 ? passage_barrier_at(filter, ptile)
                 : NULL;
  if (pbarrier != NULL) {
    return (struct passage_blocker){ BLOCKER_BARRIER, .barrier = pbarrier };
  }

  near = filter->zone_radius_sq > 0 && pcity == NULL
             ? passage_zone_at(nmap, filter, ptile)
             : NULL;
  if (near != NULL) {
    return (struct passage_blocker){ BLOCKER_ZONE, unit_owner(near),
                                     .unit = near };
  }

  return (struct passage_blocker){ .kind = BLOCKER_COUNT };
}

/**********************************************************************//**
  Whether the blockers with that tag are units or their zones.
**************************************************************************/
static inline bool passage_tag_is_of_units(int tag)
{
  return tag >= TAG_UNIT * MAX_NUM_PLAYER_SLOTS && tag <= TAG_ZONE_TERRAIN;
}

/**********************************************************************//**
  Whose techs, wonders and government count for the viewer. A player cannot
  know those of another, and takes them to be like their own.
**************************************************************************/
static inline const struct player *conditions_player(
    const struct player *viewer, const struct player *knower)
{
  return knower != NULL ? knower : viewer;
}

#ifdef __cplusplus
}
#endif /* __cplusplus */

#endif /* FC__BLOCKERS_H */
