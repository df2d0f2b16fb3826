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
#ifndef FC__SCALE_WIRE_H
#define FC__SCALE_WIRE_H

/* Effects that scale, for stock clients.
 *
 * A number becomes buildings, and an effect becomes one effect for each
 * value that it can have. While there is room, a number has one building
 * for each level, such as "Luxuries: 3", and a city lists just that one.
 * Otherwise each effect has a building for each bit of its own count. */

/* server/connectivity */
#include "stand_in.h"

#ifdef __cplusplus
extern "C" {
#endif /* __cplusplus */

struct conn_list;
struct effect;
struct packet_ruleset_building;

int scale_wire_least_room(void);
void scale_wire_plan(void);
bool scale_wire_lacks_room(const struct effect *peffect);

void scale_wire_name(struct packet_ruleset_building *packet,
                     const struct stand_in *building);
bool scale_wire_shows(const struct stand_in *building, int number);
void scale_wire_send_effects(struct conn_list *dest);

#ifdef __cplusplus
}
#endif /* __cplusplus */

#endif /* FC__SCALE_WIRE_H */
