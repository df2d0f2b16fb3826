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
#ifndef FC__CONCERN_H
#define FC__CONCERN_H

/* Which of a player's cities and units the rules of a connector concern
 * now. Labels and lists leave the others out: a lack of oil is no news in
 * the stone age. */

/* common */
#include "city.h"
#include "unit.h"

/* common/connectivity */
#include "connectivity/rules/connector.h"

#ifdef __cplusplus
extern "C" {
#endif /* __cplusplus */

bool connector_concerns_city(const struct connector *pconnector,
                             const struct city *pcity);
bool connector_concerns_unit(const struct connector *pconnector,
                             const struct unit *punit);

bool city_is_cut_off(const struct city *pcity,
                     const struct connector *pconnector);
bool unit_is_cut_off(const struct unit *punit,
                     const struct connector *pconnector);

#ifdef __cplusplus
}
#endif /* __cplusplus */

#endif /* FC__CONCERN_H */
