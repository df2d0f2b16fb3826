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
#ifndef FC__RAID_H
#define FC__RAID_H

/* Sends an AI's units to pillage or to hold enemy chokepoints, where the
 * enemy's loss outweighs the risk to the unit. */

/* common */
#include "fc_types.h"

#ifdef __cplusplus
extern "C" {
#endif /* __cplusplus */

struct tile *raid_target(struct unit *punit);
bool raid_run(struct unit *punit);
void raid_reset(void);

#ifdef __cplusplus
}
#endif /* __cplusplus */

#endif /* FC__RAID_H */
