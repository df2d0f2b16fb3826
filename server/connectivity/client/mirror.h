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
#ifndef FC__MIRROR_H
#define FC__MIRROR_H

/* What stock clients get in place of connectors. Nothing here is part of
 * the server's own rules or of a savegame.
 *
 * A connector becomes a building that exists only on the wire. The building
 * provides a help page. If a city rule uses the connector, each connected
 * city has the building.
 *
 * A client cannot tell one trade route from another in an effect, so
 * "Traderoute_Pct" is sent as part of the goods. Each type of goods has
 * twins (copies), one for each total that the effect can reach, and a route
 * is sent with the right twin. The client then cannot tell which goods a
 * city receives, so goods that a requirement names become buildings too.
 *
 * What a player has as a whole becomes a small wonder. For numbers see
 * scale_wire.h, and for the twins of unit types twin_wire.h. */

/* common */
#include "fc_types.h"

#ifdef __cplusplus
extern "C" {
#endif /* __cplusplus */

struct conn_list;
struct connector;
struct packet_city_info;
struct packet_player_info;
struct packet_ruleset_unit;

void mirror_init(void);
void mirror_plan(void);
bool mirror_lacks_connector(const struct connector *pconnector);
bool mirror_lacks_goods(const struct goods_type *pgood);

void mirror_send_control(struct conn_list *dest);
void mirror_send_unit(struct conn_list *dest,
                      struct packet_ruleset_unit *packet);
void mirror_send_buildings(struct conn_list *dest);
void mirror_send_effects(struct conn_list *dest);
void mirror_package_city(struct packet_city_info *packet,
                         const struct city *pcity);

void mirror_package_player(struct packet_player_info *packet,
                           const struct player *pplayer, bool tells_all);

#ifdef __cplusplus
}
#endif /* __cplusplus */

#endif /* FC__MIRROR_H */
