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
#ifndef FC__SUPPLY_EFFECTS_H
#define FC__SUPPLY_EFFECTS_H

/* Sends the effects that ask about a unit's supply, in terms of the extras
 * of supply_extra.h.
 *
 * Only a player's own units have those extras, so clients take foreign
 * units as in supply. For an attack, a client has only the defender's tile.
 * It looks at the extras beside that tile, and in doubt takes the attacker
 * to be the weakest of the player's units there. */

/* common */
#include "effects.h"

#ifdef __cplusplus
extern "C" {
#endif /* __cplusplus */

struct conn_list;
struct packet_ruleset_effect;

struct packet_ruleset_effect effect_packet(const struct effect *peffect,
                                           int times);

void supply_effects_send_one(struct conn_list *dest,
                             struct packet_ruleset_effect *packet);
void supply_effects_send_scaled(struct conn_list *dest,
                                const struct effect *peffect);
void supply_effects_send(struct conn_list *dest);

#ifdef __cplusplus
}
#endif /* __cplusplus */

#endif /* FC__SUPPLY_EFFECTS_H */
