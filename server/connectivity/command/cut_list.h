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
#ifndef FC__CUT_LIST_H
#define FC__CUT_LIST_H

/* Lists all that a player has cut off: on request, and unasked for a client
 * that comes to the player. */

/* common/networking */
#include "connection.h"

/* server/connectivity */
#include "connectivity/search/cut_report.h"

#ifdef __cplusplus
extern "C" {
#endif /* __cplusplus */

void cut_list_add(struct cut_report *report, const struct player *only,
                  int *appraisals);
void cut_list_brief(struct connection *pconn);

#ifdef __cplusplus
}
#endif /* __cplusplus */

#endif /* FC__CUT_LIST_H */
