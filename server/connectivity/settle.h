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
#ifndef FC__SETTLE_H
#define FC__SETTLE_H

#ifdef __cplusplus
extern "C" {
#endif /* __cplusplus */

/* Change events are only recorded. Their consequences (moving units off,
 * pausing work, refreshing cities, messages and signals) happen here, at
 * safe points: where the server holds no pointers and no script is
 * running. */

void settle_changes(void);
void settle_turn_step(void);
void settle_phase_start(void);

#ifdef __cplusplus
}
#endif /* __cplusplus */

#endif /* FC__SETTLE_H */
