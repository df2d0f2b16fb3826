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
#ifndef FC__CONNECTOR_CHECK_H
#define FC__CONNECTOR_CHECK_H

/* Checks of a loaded connector against the rest of the ruleset. */

/* common/connectivity */
#include "connectivity/rules/connector.h"

/* server/connectivity */
#include "rs_section.h"

#ifdef __cplusplus
extern "C" {
#endif /* __cplusplus */

bool connector_check_members(const struct rs_section *section,
                             const struct connector *pconnector);
bool connector_check(const struct rs_section *section,
                     struct connector *pconnector);

#ifdef __cplusplus
}
#endif /* __cplusplus */

#endif /* FC__CONNECTOR_CHECK_H */
