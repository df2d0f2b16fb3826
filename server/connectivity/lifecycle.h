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
#ifndef FC__LIFECYCLE_H
#define FC__LIFECYCLE_H

/* Initializes and resets the other modules for a ruleset or a saved
 * game. */

#ifdef __cplusplus
extern "C" {
#endif /* __cplusplus */

void lifecycle_ruleset_begin(void);
void lifecycle_ruleset_loaded(void);
void lifecycle_cities_loaded(void);

#ifdef __cplusplus
}
#endif /* __cplusplus */

#endif /* FC__LIFECYCLE_H */
