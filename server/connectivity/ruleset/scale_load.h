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
#ifndef FC__SCALE_LOAD_H
#define FC__SCALE_LOAD_H

/* Reads "per", "per_every" and "per_max" of an effect. */

/* utility */
#include "support.h"

#ifdef __cplusplus
extern "C" {
#endif /* __cplusplus */

struct effect;
struct section_file;

bool effect_scale_load(struct section_file *file, const char *section_name,
                       struct effect *peffect);

#ifdef __cplusplus
}
#endif /* __cplusplus */

#endif /* FC__SCALE_LOAD_H */
