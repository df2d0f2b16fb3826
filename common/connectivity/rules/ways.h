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
#ifndef FC__WAYS_H
#define FC__WAYS_H

/* A connector's ways are the connectors whose networks give its answer.
 * It is joined where one of them is.
 *
 *   with "any_of"                  the ways of its members
 *   "like" another, with no        the ways of that one, so that the
 *   other way or far end           stages of a supply share one search
 *   any other                      itself */

/* common/connectivity */
#include "connector.h"

#ifdef __cplusplus
extern "C" {
#endif /* __cplusplus */

void connectors_find_ways(void);

#ifdef __cplusplus
}
#endif /* __cplusplus */

#endif /* FC__WAYS_H */
