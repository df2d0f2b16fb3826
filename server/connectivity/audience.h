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
#ifndef FC__AUDIENCE_H
#define FC__AUDIENCE_H

/* Keeps each client's marks right through what no change event tells of: a
 * new phase, edit mode, and joining or leaving a player. */

/* common/networking */
#include "connection.h"

#ifdef __cplusplus
extern "C" {
#endif /* __cplusplus */

void audience_update(void);
void audience_leave(struct connection *pconn);
void audience_reset(void);

#ifdef __cplusplus
}
#endif /* __cplusplus */

#endif /* FC__AUDIENCE_H */
