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
#ifndef FC__ODDS_H
#define FC__ODDS_H

/* The odds of an action, by what its actor's owner knows.
 *
 * Freeciv computes a battle's odds, and whether one action blocks another,
 * from the true game. Here each answer that the player may not know is
 * tried as both yes and no, and the odds span all outcomes. */

/* common */
#include "actions.h"

/* common/connectivity */
#include "connectivity/live/what_if.h"

#ifdef __cplusplus
extern "C" {
#endif /* __cplusplus */

/* Any of the targets may be NULL. */
struct attempt {
  const struct unit *actor;
  const struct tile *tile;
  const struct city *city;
  const struct unit *unit;
  const struct extra_type *extra;
};

struct act_prob odds_as_known(const struct attempt *attempt, action_id act);
struct waived odds_known_obstacle(const struct attempt *attempt,
                                  action_id act);

#ifdef __cplusplus
}
#endif /* __cplusplus */

#endif /* FC__ODDS_H */
