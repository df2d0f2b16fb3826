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
#ifndef FC__UNIT_UPKEEP_H
#define FC__UNIT_UPKEEP_H

/* Freeciv stores each unit's upkeep, and the sum in the home city. This
 * module updates both when "Upkeep_Factor" depends on a unit's
 * connection. */

#ifdef __cplusplus
extern "C" {
#endif /* __cplusplus */

struct dirty_set;

void unit_upkeep_init(void);
void unit_upkeep_note(const struct dirty_set *dirty);

#ifdef __cplusplus
}
#endif /* __cplusplus */

#endif /* FC__UNIT_UPKEEP_H */
