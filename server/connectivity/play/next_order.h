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
#ifndef FC__NEXT_ORDER_H
#define FC__NEXT_ORDER_H

/* Whether a unit's next order has to wait for a connection. */

/* common */
#include "fc_types.h"

#ifdef __cplusplus
extern "C" {
#endif /* __cplusplus */

struct waived;

bool next_order_must_wait(struct unit *punit, struct waived *cause);

#ifdef __cplusplus
}
#endif /* __cplusplus */

#endif /* FC__NEXT_ORDER_H */
