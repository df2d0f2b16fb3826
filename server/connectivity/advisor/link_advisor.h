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
#ifndef FC__LINK_ADVISOR_H
#define FC__LINK_ADVISOR_H

/* Makes the AI and auto-workers build the connections that are worth the
 * work.
 *
 * Missing links become worker tasks, which both kinds of worker take before
 * other work. The tasks exist only while the workers choose. So tasks are
 * never saved, and a link that was cut is planned like any other. */

/* common */
#include "fc_types.h"

#ifdef __cplusplus
extern "C" {
#endif /* __cplusplus */

void link_advisor_post_tasks(struct player *pplayer);
void link_advisor_withdraw_tasks(struct player *pplayer);
int link_advisor_worker_want(struct city *pcity, int want);

#ifdef __cplusplus
}
#endif /* __cplusplus */

#endif /* FC__LINK_ADVISOR_H */
