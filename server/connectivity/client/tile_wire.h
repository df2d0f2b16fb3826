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
#ifndef FC__TILE_WIRE_H
#define FC__TILE_WIRE_H

/* Adds to a tile what exists only on the wire, and sends the tile again
 * when that changes. */

/* common/networking */
#include "connection.h"

/* server/connectivity */
#include "connectivity/play/connection_change.h"

#ifdef __cplusplus
extern "C" {
#endif /* __cplusplus */

struct packet_tile_info;
struct tile;
struct unit_changes;

void tile_wire_plan(void);
void tile_wire_reset(void);

void tile_wire_package(struct packet_tile_info *packet,
                       const struct connection *pconn,
                       const struct tile *ptile);
void tile_wire_send_changes(
    const struct connection_change_vector *of_cities,
    const struct unit_changes *of_units);
void tile_wire_send_all(struct connection *pconn);

#ifdef __cplusplus
}
#endif /* __cplusplus */

#endif /* FC__TILE_WIRE_H */
