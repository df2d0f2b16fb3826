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
#ifndef FC__WAR_ADVISOR_H
#define FC__WAR_ADVISOR_H

/* Makes the AI attack and defend connections. With a ruleset that has no
 * connectors, these functions do not change the AI's choices. */

/* common */
#include "fc_types.h"

#ifdef __cplusplus
extern "C" {
#endif /* __cplusplus */

struct adv_choice;
struct pf_path;

int war_advisor_bounty(const struct unit *punit, const struct tile *target);
int war_advisor_attack_rating(const struct unit *punit,
                              const struct tile *target, int rating);
void war_advisor_approach(const struct unit *punit,
                          const struct tile *target, struct pf_path **path);
bool war_advisor_supply(struct unit *punit);
bool war_advisor_employ(struct unit *punit);
void war_advisor_choose_build(const struct city *pcity, bool is_in_danger,
                              struct adv_choice *choice);
void war_advisor_reset(void);

#ifdef __cplusplus
}
#endif /* __cplusplus */

#endif /* FC__WAR_ADVISOR_H */
