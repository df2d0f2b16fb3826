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
#ifndef FC__REQ_LOAD_H
#define FC__REQ_LOAD_H

/* The hooks around the parsing of each requirement. The hooks check our
 * requirements, and derive from the place how each is used and mirrored. */

/* server/connectivity */
#include "req_place.h"

#ifdef __cplusplus
extern "C" {
#endif /* __cplusplus */

struct rs_section;
struct section_file;

bool connector_req_precheck(struct section_file *file, const char *section,
                            const char *type, const char *name,
                            const char *range);
bool connector_req_admit(const struct rs_section *section, const char *key,
                         const struct req_place *place,
                         struct requirement *preq);
bool connector_req_place(struct section_file *file, const char *section,
                         const char *key, const struct req_place *place,
                         struct requirement *preq);

#ifdef __cplusplus
}
#endif /* __cplusplus */

#endif /* FC__REQ_LOAD_H */
