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
#ifndef FC__SUBJECT_H
#define FC__SUBJECT_H

/* What a question of /network is about: a city, a unit or a tile. */

/* server/connectivity */
#include "connectivity/command/request.h"

#ifdef __cplusplus
extern "C" {
#endif /* __cplusplus */

struct subject {
  const struct player *viewer;
  const struct tile *tile;
  const struct city *city; /* The viewer's, or NULL */
  const struct unit *unit; /* Likewise, if there is no city */
  bool is_foreign_city;    /* Known only from the caller's map, at 'tile' */
};

enum subject_scope {
  OWN_ONLY,
  OR_FOREIGN_CITY
};

bool subject_take(struct request *request, enum subject_scope scope,
                  struct subject *subject);

#ifdef __cplusplus
}
#endif /* __cplusplus */

#endif /* FC__SUBJECT_H */
