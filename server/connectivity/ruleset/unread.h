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
#ifndef FC__UNREAD_H
#define FC__UNREAD_H

/* Warns of sections and keys that nothing reads: those that look like
 * ours, and all that follow "*override" or use "+=". */

#ifdef __cplusplus
extern "C" {
#endif /* __cplusplus */

struct section_file;

const char *unread_section_advice(void);
void unread_warn_of_lists(const struct section_file *file);
void unread_warn(void);

#ifdef __cplusplus
}
#endif /* __cplusplus */

#endif /* FC__UNREAD_H */
