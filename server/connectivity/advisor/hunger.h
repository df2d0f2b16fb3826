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
#ifndef FC__HUNGER_H
#define FC__HUNGER_H

/* Keeps an AI's units from wasting away: a unit that is cut off turns back
 * while it can still reach its supply. */

/* common */
#include "unit.h"

#ifdef __cplusplus
extern "C" {
#endif /* __cplusplus */

bool hunger_is_possible(void);
bool hunger_spares_at(const struct unit *punit, const struct tile *ptile);
struct tile *hunger_way_back(const struct unit *punit, int *turns);
bool hunger_withdraw(struct unit *punit);

#ifdef __cplusplus
}
#endif /* __cplusplus */

#endif /* FC__HUNGER_H */
