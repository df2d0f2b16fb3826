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
#ifndef FC__TWIN_TYPES_H
#define FC__TWIN_TYPES_H

/* The numbers of twins, the unit types that exist only in packets. Twins
 * are numbered after the real types. server/connectivity/client/twin_wire.h
 * has the whole scheme. */

/* common */
#include "fc_types.h"

#ifdef __cplusplus
extern "C" {
#endif /* __cplusplus */

#define NO_TWIN (-1)

void twin_types_init(void);
void twin_types_add(const struct unit_type *real);
bool twin_types_have_room(void);
int twin_type_number(const struct unit_type *real);

int utype_wire_count(void);
struct unit_type *utype_by_wire_number(int number);

#ifdef __cplusplus
}
#endif /* __cplusplus */

#endif /* FC__TWIN_TYPES_H */
