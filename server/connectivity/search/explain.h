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
 * The network may be on a known_map. The text then depends only on what
 * that player knows and on 'connected', which the player is shown
 * anyway. */

/* common/connectivity */
#include "connectivity/network/far_end_rule.h"

#ifdef __cplusplus
extern "C" {
#endif /* __cplusplus */

struct astring;
struct cut;
struct network;

struct explanation {
  struct network *net;
  struct far_question question;
  const struct unit *unit; /* The question's unit, or NULL */
  bool connected;
};

void explain_cut(const struct explanation *subject, const struct cut *pcut,
                 struct astring *text);
void explain_why(const struct explanation *subject, struct astring *text);
void explain_weak(const struct explanation *subject, struct astring *text);

#ifdef __cplusplus
}
#endif /* __cplusplus */

#endif /* FC__EXPLAIN_H */
