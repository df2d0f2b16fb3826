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
#ifndef FC__AUDIT_H
#define FC__AUDIT_H

/* Comparisons of the cache with a fresh search of the map, which shares no
 * state with it. */

/* common/connectivity */
#include "far_ends.h"

#ifdef __cplusplus
extern "C" {
#endif /* __cplusplus */

/* Whether FREECIV_NETWORK_CHECK is set */
extern bool audit_is_on;

void audit_init(void);
void audit_connected(struct network *net, int a, int b, bool answer);
void audit_far_end(struct network *net, const struct far_question *question,
                   bool answer);
int audit_views(struct netmap *pnetmap, int *view_count);

#ifdef __cplusplus
}
#endif /* __cplusplus */

#endif /* FC__AUDIT_H */
