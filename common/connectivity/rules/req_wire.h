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
#ifndef FC__REQ_WIRE_H
#define FC__REQ_WIRE_H

/* What stock clients get in place of a requirement that they cannot
 * evaluate. server/connectivity/client/mirror.h has the whole scheme. */

/* common */
#include "requirements.h"

#ifdef __cplusplus
extern "C" {
#endif /* __cplusplus */

struct req_wire_goods {
  /* Whether clients get "Traderoute_Pct" in the goods, not as effects */
  bool carry_route_pct;

  /* The building that stands for receiving each of the goods, or 0 */
  int buildings[MAX_GOODS_TYPES];
};

extern struct req_wire_goods req_wire_goods;

void req_to_wire(const struct requirement *preq, int *kind, int *range,
                 bool *present, bool *quiet, int *value);

#ifdef __cplusplus
}
#endif /* __cplusplus */

#endif /* FC__REQ_WIRE_H */
