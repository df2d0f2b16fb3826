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
#ifndef FC__STAKES_TEXT_H
#define FC__STAKES_TEXT_H

/* What a connection gives and what its lack costs, in a few sentences that
 * leave out the other conditions of each rule. */

/* common/connectivity */
#include "connectivity/rules/connector.h"

#ifdef __cplusplus
extern "C" {
#endif /* __cplusplus */

struct astring;

void stakes_text(const struct connector *pconnector, bool is_named,
                 struct astring *text);

#ifdef __cplusplus
}
#endif /* __cplusplus */

#endif /* FC__STAKES_TEXT_H */
