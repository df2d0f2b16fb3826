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
#ifndef FC__UPGRADE_ORDERS_H
#define FC__UPGRADE_ORDERS_H

/* A stock client offers an upgrade to the newest type that the player can
 * build, whatever the city lacks. These calls tell the player why a unit
 * gets an older type, or none. */

/* common */
#include "fc_types.h"

#ifdef __cplusplus
extern "C" {
#endif /* __cplusplus */

bool upgrade_order_refuse(const struct unit *punit);
bool upgrade_order_remaining(struct player *pplayer,
                             const struct unit_type *from,
                             const struct unit_type *newest);

#ifdef __cplusplus
}
#endif /* __cplusplus */

#endif /* FC__UPGRADE_ORDERS_H */
