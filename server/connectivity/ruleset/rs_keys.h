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
#ifndef FC__RS_KEYS_H
#define FC__RS_KEYS_H

/* Which keys a section of ours has, and its name. */

/* common */
#include "name_translation.h"

/* server/connectivity */
#include "rs_section.h"

#ifdef __cplusplus
extern "C" {
#endif /* __cplusplus */

struct requirement;
struct strvec;

/* The headings of a key's table, up to a NULL; or NULL if it is no table */
typedef const char *const *(*headings_fn)(const char *key);

extern const char *const rs_req_headings[];

bool rs_keys_check(const struct rs_section *section,
                   const struct strvec *keys, headings_fn headings_of);
bool rs_key_is_given(const struct rs_section *section, const char *key);
bool rs_lookup_required(const struct rs_section *section, const char *key,
                        char *buf, size_t bufsz);
bool rs_load_title(const struct rs_section *section,
                   struct name_translation *title);
bool rs_fail_row(const struct rs_section *section, const char *key,
                 const struct requirement *preq, const char *mend);

#ifdef __cplusplus
}
#endif /* __cplusplus */

#endif /* FC__RS_KEYS_H */
