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
#ifndef FC__CUT_LABEL_H
#define FC__CUT_LABEL_H

/* Puts a connector's "label" on the owner's map, at each city and unit that
 * is cut off. The label exists only on the wire. */

/* common */
#include "tile.h"

/* common/networking */
#include "connection.h"

#ifdef __cplusplus
extern "C" {
#endif /* __cplusplus */

struct packet_tile_info;

void cut_label_plan(void);
bool cut_labels_exist(void);

bool cut_label_package(struct packet_tile_info *packet,
                       const struct connection *pconn,
                       const struct tile *ptile);
void tile_label_prepend(struct packet_tile_info *packet, const char *text);

#ifdef __cplusplus
}
#endif /* __cplusplus */

#endif /* FC__CUT_LABEL_H */
