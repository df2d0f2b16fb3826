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
#ifndef FC__CITY_AFTERMATH_H
#define FC__CITY_AFTERMATH_H

/* Updates the values that Freeciv stores from a city's effects and
 * requirements, and that city_refresh() does not recompute. */

/* common */
#include "fc_types.h"

#ifdef __cplusplus
extern "C" {
#endif /* __cplusplus */

struct requirement_vector;

void city_aftermath_init(void);
const struct requirement_vector *city_aftermath_center_reqs(void);
int city_aftermath_gov_distance(const struct city *pcity);

void city_aftermath_mend(struct city *pcity);
void city_aftermath_move_citizens(struct city *pcity);

#ifdef __cplusplus
}
#endif /* __cplusplus */

#endif /* FC__CITY_AFTERMATH_H */
