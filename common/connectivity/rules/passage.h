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
#ifndef FC__PASSAGE_H
#define FC__PASSAGE_H

/* The rules of passage, read straight from a map with no cache: what is
 * passable, linked and blocked, and where a way may change class. */

/* common */
#include "city.h"
#include "map_types.h"
#include "player.h"
#include "tile.h"
#include "unit.h"
#include "unitlist.h"

/* common/connectivity */
#include "connectivity/engine/modes.h"
#include "connector.h"

#ifdef __cplusplus
extern "C" {
#endif /* __cplusplus */

/* What makes a ground */
struct passage_way {
  const struct unit_class *uclass;
  enum connector_links links;
};

/* The classes of a connector. Mode 0 is its own, and each other class of
 * its transfers is one more. */
struct passage_classes {
  int count;
  struct passage_way of_mode[MAX_MODES];
  int of_transfer[MAX_CONNECTOR_TRANSFERS];
};

void passage_classes_init(struct passage_classes *modes,
                          const struct connector *pconnector);
unsigned passage_stations(const struct connector *pconnector,
                          const struct passage_classes *modes,
                          const struct tile *ptile);

bool passage_is_native(const struct unit_class *pclass,
                       const struct tile *ptile);
bool passage_is_passable(const struct civ_map *nmap,
                         const struct unit_class *pclass,
                         const struct tile *ptile);
bool passage_is_linked(const struct civ_map *nmap, struct passage_way way,
                       const struct tile *a, const struct tile *b);
bool passage_depends_on_corners(struct passage_way way);

/* Whose blockers one player heeds, by passage_tag() */
struct passage_heeds {
  bool tags[BLOCKER_COUNT * MAX_NUM_PLAYER_SLOTS];
};

enum passage_units {
  UNITS_BLOCK,
  UNITS_IGNORED,
  UNITS_COUNT
};

struct passage_blocker {
  enum blocker_kind kind; /* BLOCKER_COUNT for none */
  const struct player *owner;
  const struct unit *unit;
};

bool passage_heeds_init(struct passage_heeds *heeds,
                        const struct connector *pconnector,
                        const struct player *viewer,
                        enum passage_units units);

/**********************************************************************//**
  The number of one player's blockers of one kind.
**************************************************************************/
static inline int passage_tag(enum blocker_kind kind,
                              const struct player *owner)
{
  return (int) kind * MAX_NUM_PLAYER_SLOTS + player_index(owner);
}

/**********************************************************************//**
  What, if anything, closes the tile.
**************************************************************************/
static inline struct passage_blocker passage_blocker_at(
    const struct passage_heeds *heeds, const struct tile *ptile)
{
  const struct city *pcity =
      tile_worked(ptile) != NULL ? tile_city(ptile) : NULL;
  const struct player *owner = tile_owner(ptile);

  if (pcity != NULL
      && heeds->tags[passage_tag(BLOCKER_CITY, pcity->owner)]) {
    return (struct passage_blocker){ BLOCKER_CITY, pcity->owner, NULL };
  }
  if (owner != NULL && heeds->tags[passage_tag(BLOCKER_TILE, owner)]) {
    return (struct passage_blocker){ BLOCKER_TILE, owner, NULL };
  }
  unit_list_iterate(ptile->units, punit) {
    if (heeds->tags[passage_tag(BLOCKER_UNIT, unit_owner(punit))]) {
      return (struct passage_blocker){ BLOCKER_UNIT, unit_owner(punit),
                                       punit };
    }
  } unit_list_iterate_end;

  return (struct passage_blocker){ BLOCKER_COUNT, NULL, NULL };
}

#ifdef __cplusplus
}
#endif /* __cplusplus */

#endif /* FC__PASSAGE_H */
