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
#ifndef FC__STRANDED_H
#define FC__STRANDED_H

/* In a ruleset with native-tile lists, adding or removing any extra can
 * leave a unit on a non-native tile. The code that changed the tile may
 * still be using the unit, so the tile is recorded, and its units are moved
 * off at the next safe point. */

/* common */
#include "fc_types.h"

#ifdef __cplusplus
extern "C" {
#endif /* __cplusplus */

void stranded_init(void);
void stranded_reset(void);
void stranded_note(const struct tile *ptile);
void stranded_flush(void);

void stranded_hold(void);
bool stranded_held(void);

bool stranded_tell(const struct unit *punit, const struct tile *ptile,
                   bool moved);

#ifdef __cplusplus
}
#endif /* __cplusplus */

#endif /* FC__STRANDED_H */
