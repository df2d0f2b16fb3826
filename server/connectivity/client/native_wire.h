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
#ifndef FC__NATIVE_WIRE_H
#define FC__NATIVE_WIRE_H

/* Stock clients do not know native-tile lists. Clients get the closest rule
 * that allows at least the same steps, so that goto offers every step that
 * the server allows. Negated extras are left out. A listed extra gets the
 * "NativeTile" flag if the flag gives no other class more tiles. Otherwise
 * the extra's terrains become native. */

/* common */
#include "fc_types.h"

#ifdef __cplusplus
extern "C" {
#endif /* __cplusplus */

struct packet_ruleset_extra;
struct packet_ruleset_terrain;

bool native_wire_leaves_terrain(const struct unit_class *pclass,
                                const struct extra_type *pextra);
bool native_wire_needs_terrains(const struct unit_class *pclass,
                                const struct extra_type *pextra);

void native_wire_extra(struct packet_ruleset_extra *packet,
                       const struct extra_type *pextra);
void native_wire_terrain(struct packet_ruleset_terrain *packet,
                         const struct terrain *pterrain);

#ifdef __cplusplus
}
#endif /* __cplusplus */

#endif /* FC__NATIVE_WIRE_H */
