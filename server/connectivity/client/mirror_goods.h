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
#ifndef FC__MIRROR_GOODS_H
#define FC__MIRROR_GOODS_H

/* The twins of goods that carry "Traderoute_Pct" to stock clients. See
 * mirror.h. */

/* common */
#include "fc_types.h"

#ifdef __cplusplus
extern "C" {
#endif /* __cplusplus */

struct conn_list;
struct packet_trade_route_info;
struct trade_route;

void mirror_goods_init(void);
void mirror_goods_request(void);
void mirror_goods_plan(void);
int mirror_goods_count(void);

void mirror_send_goods(struct conn_list *dest);
void mirror_package_route(struct packet_trade_route_info *packet,
                          const struct city *pcity,
                          const struct trade_route *proute);

#ifdef __cplusplus
}
#endif /* __cplusplus */

#endif /* FC__MIRROR_GOODS_H */
