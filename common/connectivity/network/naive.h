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
#ifndef FC__NAIVE_H
#define FC__NAIVE_H

/* The definition of "connected", as a plain search over the game's own
 * state. It uses no cached data and none of the engine's searches, so the
 * audit can check those with it. */

/* common/connectivity */
#include "connectivity/engine/sparse.h"
#include "connectivity/rules/passage.h"
#include "far_end_rule.h"

#ifdef __cplusplus
extern "C" {
#endif /* __cplusplus */

struct naive_network {
  struct far_end_rule rule;
  enum passage_units units;
};

struct naive_length {
  const struct int_vector *goals;
  bool by_cost;
  int least; /* At first the most to look for; FC_INFINITY for no such way
              */
};

void naive_measure(const struct naive_network *net,
                   const struct far_question *question,
                   struct naive_length *length);
bool naive_is_connected(const struct naive_network *net,
                        const struct far_question *question);
void naive_far_ends(const struct naive_network *net,
                    const struct far_question *question,
                    struct int_vector *tiles);
void naive_chokepoints(const struct naive_network *net,
                       const struct far_question *question,
                       struct int_vector *tiles);

#ifdef __cplusplus
}
#endif /* __cplusplus */

#endif /* FC__NAIVE_H */
