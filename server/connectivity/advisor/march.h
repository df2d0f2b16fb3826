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
#ifndef FC__MARCH_H
#define FC__MARCH_H

/* Finds paths for the units of an AI, and moves them. */

/* common */
#include "unit.h"

/* common/aicore */
#include "path_finding.h"

#ifdef __cplusplus
extern "C" {
#endif /* __cplusplus */

struct pf_map *march_map_new(const struct unit *punit);
bool march_to(struct unit *punit, struct tile *target);

#ifdef __cplusplus
}
#endif /* __cplusplus */

#endif /* FC__MARCH_H */
