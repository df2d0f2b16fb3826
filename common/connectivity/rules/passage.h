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
 * passable and linked, and where a way may change class. */

/* common */
#include "city.h"
#include "map_types.h"
#include "player.h"
#include "tile.h"
#include "unit.h"
#include "unitlist.h"

/* common/connectivity */
#include "connectivity/engine/modes.h"
#include "blockers.h"

#ifdef __cplusplus
extern "C" {
#endif /* __cplusplus */

/* What determines a link map */
struct link_class {
  const struct unit_class *uclass;
  enum connector_links links;
};

/* The classes of a connector. Mode 0 is the connector's own class, and each
 * other class of its transfers is one more mode. */
struct passage_classes {
  int count;
  struct link_class of_mode[MAX_MODES];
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
bool passage_is_linked(const struct civ_map *nmap, struct link_class way,
                       const struct tile *a, const struct tile *b);
bool passage_depends_on_corners(struct link_class way);
int passage_step_cost(const struct civ_map *nmap, struct link_class way,
                      const struct player *pplayer, const struct tile *from,
                      const struct tile *to);

#ifdef __cplusplus
}
#endif /* __cplusplus */

#endif /* FC__PASSAGE_H */
