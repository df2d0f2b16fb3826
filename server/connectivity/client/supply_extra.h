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

/* Shows a player the supply of their units, as extras that exist only on
 * the wire. The client names a tile's extras in the unit panel, and tests
 * them in the effects of supply_effects.h. They have no graphic, cause or
 * flag, so they change no menu. */

/* common */
#include "effects.h"
#include "player.h"

/* common/connectivity */
#include "connectivity/rules/connector.h"

#ifdef __cplusplus
extern "C" {
#endif /* __cplusplus */

struct conn_list;
struct packet_tile_info;

#define NO_SUPPLY_EXTRA (-1)

/* The extras of one supply. After SUPPLY_LACKED there is one for each
 * number of turns cut that effects tell apart. */
enum supply_state {
  SUPPLY_HAD,
  SUPPLY_LACKED
};

void supply_extra_plan(void);
int supply_extra_count(void);
int supply_extra_number(const struct connector *pconnector, int state);
int supply_extra_most_turns(const struct connector *pconnector);

void supply_extra_send_types(struct conn_list *dest);
bool supply_extra_add(bv_extras *extras, const struct player *pplayer,
                      const struct tile *ptile);

#ifdef __cplusplus
}
#endif /* __cplusplus */

#endif /* FC__SUPPLY_EXTRA_H */
