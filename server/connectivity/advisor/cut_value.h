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
#ifndef FC__CUT_VALUE_H
#define FC__CUT_VALUE_H

/* What a player's cities would lose by a cut at each of their chokepoints.
 */

/* common/connectivity */
#include "connectivity/rules/connector.h"

/* server/connectivity */
#include "connectivity/advisor/prizes.h"

#ifdef __cplusplus
extern "C" {
#endif /* __cplusplus */

struct network_set;

void cut_values_add(struct prizes *pprizes, struct network_set *nets,
                    const struct player *owner, struct connector_set *ways);

#ifdef __cplusplus
}
#endif /* __cplusplus */

#endif /* FC__CUT_VALUE_H */
