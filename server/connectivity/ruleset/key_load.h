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
#ifndef FC__KEY_LOAD_H
#define FC__KEY_LOAD_H

/* Reads the keys of one connector section, from connector_keys[]. */

/* common/connectivity */
#include "connectivity/rules/connector_keys.h"

/* server/connectivity */
#include "req_load.h"
#include "rs_section.h"

#ifdef __cplusplus
extern "C" {
#endif /* __cplusplus */

struct rscompat_info;

typedef struct requirement_vector *(*req_list_reader_fn)(
    struct section_file *file, struct rscompat_info *compat,
    const char *section, const char *key, const char *owner,
    const struct req_place *place);

bool keys_check_spelling(const struct rs_section *section,
                         const struct connector *pconnector);
bool keys_load_title(const struct rs_section *section,
                     struct connector *pconnector);
bool keys_check(const struct rs_section *section,
                const struct connector *pconnector);
bool keys_load(const struct rs_section *section,
               struct connector *pconnector);
bool keys_load_reqs(const struct rs_section *section,
                    struct connector *pconnector,
                    struct rscompat_info *compat,
                    req_list_reader_fn read_reqs);

#ifdef __cplusplus
}
#endif /* __cplusplus */

#endif /* FC__KEY_LOAD_H */
