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
#ifndef FC__BOUNTY_H
#define FC__BOUNTY_H

/* How much an AI gains by killing the units that cut its cities off. */

/* common */
#include "fc_types.h"

#ifdef __cplusplus
extern "C" {
#endif /* __cplusplus */

adv_want bounty_on(const struct player *pplayer, const struct tile *ptile);
void bounty_reset(void);

#ifdef __cplusplus
}
#endif /* __cplusplus */

#endif /* FC__BOUNTY_H */
