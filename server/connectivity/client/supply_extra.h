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
#ifndef FC__SUPPLY_EXTRA_H
#define FC__SUPPLY_EXTRA_H

/* Shows a player which of their units are in supply.
 *
 * Each supply becomes an extra that exists only on the wire. A tile is sent
 * with the extra while a unit of the player there has that supply, and the
 * client names the extra in the unit panel. The extra has no graphic, cause
 * or flag, so it changes no menu. */

/* server/connectivity */
#include "connectivity/play/connection_change.h"

#ifdef __cplusplus
extern "C" {
#endif /* __cplusplus */

struct conn_list;
struct packet_tile_info;

void supply_extra_plan(void);
void supply_extra_reset(void);
int supply_extra_count(void);

void supply_extra_send_types(struct conn_list *dest);
void supply_extra_package(struct packet_tile_info *packet,
                          const struct player *pplayer,
                          const struct tile *ptile);
void supply_extra_send_changes(
    const struct connection_change_vector *changes);

#ifdef __cplusplus
}
#endif /* __cplusplus */

#endif /* FC__SUPPLY_EXTRA_H */
