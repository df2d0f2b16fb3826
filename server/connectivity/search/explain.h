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
#ifndef FC__EXPLAIN_H
#define FC__EXPLAIN_H

/* Explains in sentences why a place is connected or not.
 *
 * The networks may be on a known_map. The text then depends only on what
 * that player knows and on 'is_joined', which the player is shown
 * anyway. */

/* common/connectivity */
#include "connectivity/network/far_end_rule.h"

/* server/connectivity */
#include "cut.h"

#ifdef __cplusplus
extern "C" {
#endif /* __cplusplus */

struct astring;

struct explanation {
  struct network_set *nets;
  struct cut_end end;
  bool is_joined;
};

void explain_why(const struct explanation *subject, struct astring *text);
void explain_weak(const struct explanation *subject, struct astring *text);

bool explain_weak_abroad(struct network_set *nets,
                         const struct connector *pconnector,
                         const struct city *pcity, struct astring *text);

#ifdef __cplusplus
}
#endif /* __cplusplus */

#endif /* FC__EXPLAIN_H */
