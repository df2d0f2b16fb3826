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
#ifndef FC__NATIVE_LIST_H
#define FC__NATIVE_LIST_H

/* Reads the "native_tiles" list of a unit class. */

/* common */
#include "unittype.h"

#ifdef __cplusplus
extern "C" {
#endif /* __cplusplus */

struct section_file;

#define NATIVE_LIST_KEY "native_tiles"
#define NATIVE_MISTAKE_LEN 1536

struct native_mistake {
  char text[NATIVE_MISTAKE_LEN];
  char unknown[NATIVE_MISTAKE_LEN]; /* The name, if that is the mistake */
};

bool native_list_read(struct section_file *file, const char *section,
                      struct unit_class *pclass,
                      struct native_mistake *mistake);

#ifdef __cplusplus
}
#endif /* __cplusplus */

#endif /* FC__NATIVE_LIST_H */
