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

/* Adds to a tile what exists only on the wire. */

/* common/networking */
#include "connection.h"

/* server/connectivity */
#include "connectivity/client/overlay.h"
#include "connectivity/client/supply_extra.h"

#ifdef __cplusplus
extern "C" {
#endif /* __cplusplus */

/**********************************************************************//**
  Adjust the packet of a known tile that is about to be sent to 'pconn'.
**************************************************************************/
static inline void tile_wire_package(struct packet_tile_info *packet,
                                     const struct connection *pconn,
                                     const struct tile *ptile)
{
  supply_extra_package(packet, pconn->playing, ptile);
  overlay_package(packet, pconn, ptile);
}

#ifdef __cplusplus
}
#endif /* __cplusplus */

#endif /* FC__TILE_WIRE_H */
