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

/* A naive search over the game's own state, to check the cache with. It
 * finds its own far ends, and shares no cached data with what it checks. */

/* common/connectivity */
#include "connectivity/rules/passage.h"
#include "far_end_rule.h"

#ifdef __cplusplus
extern "C" {
#endif /* __cplusplus */

/* Whether FREECIV_NETWORK_CHECK is set */
extern bool audit_is_on;

struct audit_subject {
  struct far_end_rule rule;
  enum passage_units units;
  unsigned long change_count; /* Lets it skip repeats */
};

void audit_init(void);
void audit_connected(const struct audit_subject *subject, int a, int b,
                     bool answer);
void audit_far_end(const struct audit_subject *subject,
                   const struct far_question *question, bool answer);
void audit_component(const struct chart *pchart, struct passage_way way,
                     const struct passage_heeds *heeds, int start,
                     unsigned char *reached, struct int_vector *tiles);

#ifdef __cplusplus
}
#endif /* __cplusplus */

#endif /* FC__AUDIT_H */
