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
#ifndef FC__MEND_HINT_H
#define FC__MEND_HINT_H

/* Tells a player how to get a connection that a refused order needs, using
 * only what the player knows. */

/* common/connectivity */
#include "connectivity/live/what_if.h"

#ifdef __cplusplus
extern "C" {
#endif /* __cplusplus */

struct astring;

void mend_hint(const struct player *pplayer, struct waived cause,
               struct astring *text);

#ifdef __cplusplus
}
#endif /* __cplusplus */

#endif /* FC__MEND_HINT_H */
