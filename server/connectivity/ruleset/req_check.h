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
#ifndef FC__REQ_CHECK_H
#define FC__REQ_CHECK_H

/* Checks a connector requirement against its place in the ruleset. */

/* server/connectivity */
#include "req_place.h"
#include "rs_section.h"

#ifdef __cplusplus
extern "C" {
#endif /* __cplusplus */

bool req_check(const struct rs_section *section, const char *key,
               const struct req_place *place,
               const struct requirement *preq);
bool req_has_its_context(const struct req_place *place,
                         const struct requirement *preq);

#ifdef __cplusplus
}
#endif /* __cplusplus */

#endif /* FC__REQ_CHECK_H */
