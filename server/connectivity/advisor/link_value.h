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
#ifndef FC__LINK_VALUE_H
#define FC__LINK_VALUE_H

/* What a connection would be worth to a city, by the ruleset's own effects
 * and in the advisors' units of want for each turn. */

/* common */
#include "fc_types.h"

#ifdef __cplusplus
extern "C" {
#endif /* __cplusplus */

struct connector;

adv_want link_value(struct city *pcity, const struct connector *way);
adv_want link_value_from_outside(const struct city *pcity,
                                 const struct connector *way);

int link_value_of_stock(const struct player *pplayer,
                        const struct connector *pconnector);

#ifdef __cplusplus
}
#endif /* __cplusplus */

#endif /* FC__LINK_VALUE_H */
