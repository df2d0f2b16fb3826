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
struct effect;
struct packet_trade_route_info;
struct trade_route;

/* Totals are found by trying all sets of effects. */
#define MIRROR_MAX_ROUTE_EFFECTS 16

/* For the "reqs" of what exists only on the wire */
extern const struct requirement mirror_never;

void mirror_goods_init(void);
void mirror_goods_request(const struct effect *cause);
void mirror_goods_note_named(const struct goods_type *pgood);
void mirror_goods_plan(void);
int mirror_goods_count(void);

const struct effect *mirror_goods_cause(void);
bool mirror_goods_overflow(void);
bool mirror_goods_round_twice(void);
bool mirror_goods_are_disguised(const struct goods_type *pgood);

void mirror_send_goods(struct conn_list *dest);
void mirror_package_route(struct packet_trade_route_info *packet,
                          const struct city *pcity,
                          const struct trade_route *proute);

#ifdef __cplusplus
}
#endif /* __cplusplus */

#endif /* FC__MIRROR_GOODS_H */
