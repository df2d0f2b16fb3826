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

/* Checks a connector requirement against the place where it stands in the
 * ruleset, and works out from that place how it is used and mirrored. */

/* utility */
#include "support.h"

#ifdef __cplusplus
extern "C" {
#endif /* __cplusplus */

struct requirement;
struct section_file;

bool connector_req_precheck(struct section_file *file, const char *section,
                            const char *type, const char *name,
                            const char *range);
bool connector_req_place(struct section_file *file, const char *section,
                         const char *key, struct requirement *preq);

#ifdef __cplusplus
}
#endif /* __cplusplus */

#endif /* FC__REQ_LOAD_H */
