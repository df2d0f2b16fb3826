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
#ifndef FC__SAVE_SECTION_H
#define FC__SAVE_SECTION_H

/* Our section of a savegame, which holds the turns cut. Only a ruleset
 * that keeps turns writes it. doc/admin.md has the format. */

/* utility */
#include "support.h"

#ifdef __cplusplus
extern "C" {
#endif /* __cplusplus */

struct section_file;

void save_section_write(struct section_file *file);
bool save_section_read(struct section_file *file);

#ifdef __cplusplus
}
#endif /* __cplusplus */

#endif /* FC__SAVE_SECTION_H */
