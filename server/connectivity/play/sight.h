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
#ifndef FC__SIGHT_H
#define FC__SIGHT_H

/* Freeciv computes the vision radius of a city or a unit only at certain
 * moments. This module updates a radius that depends on a connection. */

/* common */
#include "fc_types.h"

#ifdef __cplusplus
extern "C" {
#endif /* __cplusplus */

void sight_init(void);
bool sight_of_units_is_followed(void);

bool sight_must_wait(void);
void sight_after_loading(void);

void sight_refresh_city(struct city *pcity);
void sight_refresh_unit(struct unit *punit);
bool sight_rearrange_workers(void);

#ifdef __cplusplus
}
#endif /* __cplusplus */

#endif /* FC__SIGHT_H */
