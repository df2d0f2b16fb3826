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
#ifndef FC__WAGON_H
#define FC__WAGON_H

/* Builds and moves an AI's wagons: the civilians that are far ends of a
 * supply that attacks depend on. */

/* common */
#include "city.h"
#include "unit.h"

#ifdef __cplusplus
extern "C" {
#endif /* __cplusplus */

const struct unit_type *wagon_wanted_in(const struct city *pcity);
bool wagon_run(struct unit *punit);

#ifdef __cplusplus
}
#endif /* __cplusplus */

#endif /* FC__WAGON_H */
