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
#ifndef FC__NATIVE_LOAD_H
#define FC__NATIVE_LOAD_H

/* Reading the "native_tiles" lists of units.ruleset. */

/* utility */
#include "support.h"

#ifdef __cplusplus
extern "C" {
#endif /* __cplusplus */

struct section_file;

bool native_lists_load(struct section_file *file);
void native_lists_warn(void);

#ifdef __cplusplus
}
#endif /* __cplusplus */

#endif /* FC__NATIVE_LOAD_H */
