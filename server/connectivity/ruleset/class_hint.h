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
#ifndef FC__CLASS_HINT_H
#define FC__CLASS_HINT_H

/* Hints for a name that is not a unit class or connector, but names
 * something else in the ruleset. Each function returns FALSE if it has no
 * hint. */

/* utility */
#include "support.h"

#ifdef __cplusplus
extern "C" {
#endif /* __cplusplus */

struct astring;

bool class_hint(struct astring *hint, const char *wrong);
bool connector_hint(struct astring *hint, const char *wrong);

#ifdef __cplusplus
}
#endif /* __cplusplus */

#endif /* FC__CLASS_HINT_H */
