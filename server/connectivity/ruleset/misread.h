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
#ifndef FC__MISREAD_H
#define FC__MISREAD_H

/* Refuses text that Freeciv's registry would drop, or read as something
 * else: a row with too many cells, a wrong heading, a number that wraps
 * round. The checks cover our sections, "native_tiles", and each table that
 * names one of our requirement kinds. Stock rules load as they always did.
 */

/* utility */
#include "registry_derive.h"

/* common */
#include "fc_types.h"

/* server/connectivity */
#include "connectivity/ruleset/native_list.h"
#include "rs_section.h"

#ifdef __cplusplus
extern "C" {
#endif /* __cplusplus */

/* The parts of a value's name, which is like "key", "key,2", "key1.heading"
 * or "key1.heading,2" */
struct value_name {
  char key[MAX_LEN_NAME];
  int row; /* -1 outside a table */
  char heading[MAX_LEN_NAME];
  int element;
};

/* The headings of a key's table, ending in NULL; or NULL if the key is not
 * a table */
typedef const char *const *(*headings_fn)(const char *key);

extern const char *const rs_req_headings[];

struct value_name value_name_split(const struct parsed_value *value);
bool value_names_our_kind(const struct parsed_value *value);
const char *value_fault(const struct parsed_value *value);
bool table_names_our_kind(const struct parsed_section *parsed,
                          const char *key);
bool section_name_looks_ours(const char *name);

bool misread_check_section(const struct rs_section *section,
                           const struct strvec *keys,
                           headings_fn headings_of);
bool misread_check_key(const struct rs_section *section, const char *key,
                       const char *const *headings);
bool misread_check_files(void);

#ifdef __cplusplus
}
#endif /* __cplusplus */

#endif /* FC__MISREAD_H */
