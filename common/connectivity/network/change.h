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
#ifndef FC__CHANGE_H
#define FC__CHANGE_H

/* One thing that happened to a map or its players. */

/* common */
#include "fc_types.h"

#ifdef __cplusplus
extern "C" {
#endif /* __cplusplus */

/* Those before CHANGE_CITY_STATE change the map. */
enum change_kind {
  CHANGE_TERRAIN,  /* The tile's terrain, its 'extra', or their owner */
  CHANGE_BORDER,   /* The border of 'player' gained or lost the tile. */
  CHANGE_UNIT,     /* The 'unit' of 'player' came, left or changed. */
  CHANGE_NEW_UNIT, /* The unit that came is newly created. */
  CHANGE_CITY, /* The tile's city came, went, or has a new owner or radius.
                */
  CHANGE_BUILDING,   /* The tile's city gained or lost 'building'. */
  CHANGE_CITY_STATE, /* Anything else about the tile's city may differ. */
  CHANGE_CAPITALS,   /* The capitals of 'player' */
  CHANGE_RELATIONS,  /* Anyone's treaties or teams */
  CHANGE_CONDITIONS, /* Anyone's techs, buildings or embassies */
  CHANGE_UNTRACKED,  /* Anything that no other kind covers may differ. */
  CHANGE_RESET       /* The map or the ruleset is gone. */
};

#define CHANGE_BIT(_kind) (1U << (_kind))

struct change {
  enum change_kind kind;
  const struct tile *tile;
  const struct player *player;
  const struct unit *unit; /* Valid only during the event */
  const struct extra_type *extra;
  const struct impr_type *building;
};

#ifdef __cplusplus
}
#endif /* __cplusplus */

#endif /* FC__CHANGE_H */
