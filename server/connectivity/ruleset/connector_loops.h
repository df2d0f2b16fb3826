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
#ifndef FC__CONNECTOR_LOOPS_H
#define FC__CONNECTOR_LOOPS_H

/* Finds connectors whose far ends depend on their own answer. */

/* utility */
#include "support.h"

#ifdef __cplusplus
extern "C" {
#endif /* __cplusplus */

struct astring;
struct connector;

bool connector_depends_on_itself(struct connector *pconnector,
                                 struct astring *trail);

#ifdef __cplusplus
}
#endif /* __cplusplus */

#endif /* FC__CONNECTOR_LOOPS_H */
