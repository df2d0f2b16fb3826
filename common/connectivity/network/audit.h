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

/* Compares the answers that a network gives with those of naive.h. */

/* common/connectivity */
#include "naive.h"

#ifdef __cplusplus
extern "C" {
#endif /* __cplusplus */

enum audit_mode {
  AUDIT_OFF,
  AUDIT_ABORT, /* For FREECIV_NETWORK_CHECK */
  AUDIT_COUNT  /* For /network verify: only add to audit_mismatches. */
};

extern enum audit_mode audit_mode;
extern int audit_mismatches;

void audit_init(void);
void audit_note_change(void);

void audit_answer(const struct naive_network *net,
                  const struct far_question *question, bool answer);
void audit_far_ends(const struct naive_network *net,
                    const struct far_question *question,
                    const struct int_vector *tiles);
void audit_chokepoints(const struct naive_network *net,
                       const struct far_question *question,
                       const struct int_vector *tiles);

void audit_length(const struct naive_network *net,
                  const struct far_question *question,
                  const struct int_vector *far_ends, bool by_cost,
                  int length);

#ifdef __cplusplus
}
#endif /* __cplusplus */

#endif /* FC__AUDIT_H */
