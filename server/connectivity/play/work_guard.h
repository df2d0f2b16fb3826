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
#ifndef FC__WORK_GUARD_H
#define FC__WORK_GUARD_H

/* Work takes turns, and a connector requirement can stop holding meanwhile
 * because of something far away, which stock Freeciv would never notice. */

/* common */
#include "fc_types.h"

#ifdef __cplusplus
extern "C" {
#endif /* __cplusplus */

struct concerns;

void work_guard_init(void);
void work_guard_check(struct unit *punit);
void work_guard_note(const struct concerns *pconcerns);
bool work_guard_stops_placing(struct tile *ptile,
                              const struct player *pplayer);

#ifdef __cplusplus
}
#endif /* __cplusplus */

#endif /* FC__WORK_GUARD_H */
