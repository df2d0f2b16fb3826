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
#ifndef FC__DEPENDENCE_H
#define FC__DEPENDENCE_H

/* Which of the ruleset's effects can change with a connection. */

/* common */
#include "effects.h"

#ifdef __cplusplus
extern "C" {
#endif /* __cplusplus */

bool effect_may_ask_connector(enum effect_type type);

#ifdef __cplusplus
}
#endif /* __cplusplus */

#endif /* FC__DEPENDENCE_H */
