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

/* Work and orders can last several turns, and a connector requirement can
 * stop holding meanwhile. The unit then pauses: it keeps its activity, its
 * progress and its orders, and goes on when the requirement holds again.
 *
 * A pause follows from the state of the game, so nothing is saved. */

/* common */
#include "fc_types.h"

#ifdef __cplusplus
extern "C" {
#endif /* __cplusplus */

struct dirty_set;

void work_guard_init(void);
void work_guard_reset(void);
void work_guard_forget(const struct unit *punit);

void work_guard_note(const struct dirty_set *dirty);
bool work_guard_resume_orders(void);

bool work_guard_pauses_activity(struct unit *punit);
bool work_guard_pauses_orders(struct unit *punit);
bool work_guard_pauses_placing(struct tile *ptile,
                               const struct player *pplayer);

#ifdef __cplusplus
}
#endif /* __cplusplus */

#endif /* FC__WORK_GUARD_H */
