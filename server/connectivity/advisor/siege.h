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
#ifndef FC__SIEGE_H
#define FC__SIEGE_H

/* Has an AI's idle units shut in an enemy city that they cannot storm,
 * where the rules make such a city suffer. */

/* common */
#include "unit.h"

#ifdef __cplusplus
extern "C" {
#endif /* __cplusplus */

struct tile *siege_post(const struct unit *punit);

#ifdef __cplusplus
}
#endif /* __cplusplus */

#endif /* FC__SIEGE_H */
