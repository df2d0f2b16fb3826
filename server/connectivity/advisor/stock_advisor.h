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
#ifndef FC__STOCK_ADVISOR_H
#define FC__STOCK_ADVISOR_H

/* Has the AI use its stocks, and order no more than they cover. Work in
 * progress reserves nothing by the rules, so the AI reserves for it while
 * a city chooses. */

/* common */
#include "fc_types.h"

#ifdef __cplusplus
extern "C" {
#endif /* __cplusplus */

struct adv_choice;

void stock_advisor_begin(const struct city *pcity);
bool stock_advisor_forbids(const struct city *pcity,
                           const struct adv_choice *choice);
void stock_advisor_end(void);

const struct unit_type *stock_advisor_attacker(const struct city *pcity);

#ifdef __cplusplus
}
#endif /* __cplusplus */

#endif /* FC__STOCK_ADVISOR_H */
