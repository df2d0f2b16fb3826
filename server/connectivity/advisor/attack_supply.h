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
#ifndef FC__ATTACK_SUPPLY_H
#define FC__ATTACK_SUPPLY_H

/* What supply does to a unit's attack, by the ruleset's own effects. */

/* common */
#include "fc_types.h"

#ifdef __cplusplus
extern "C" {
#endif /* __cplusplus */

struct connector;

bool attack_supply_counts(void);
bool attack_supply_wants(const struct connector *pconnector);
int attack_supply_pct(const struct unit *punit, const struct tile *post);
int attack_supply_best_pct(const struct unit *punit,
                           const struct tile *target);

#ifdef __cplusplus
}
#endif /* __cplusplus */

#endif /* FC__ATTACK_SUPPLY_H */
