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
#ifndef FC__CUT_TRIALS_H
#define FC__CUT_TRIALS_H

/* The chokepoints of a network with a limit or a count, where a tile can
 * cut without parting anything.
 *
 * Only a tile on the present ways can be one. Each of those is closed in
 * turn, and ways that are found round it clear all that they leave out.
 * Where the sweeps looked goes into the network's survey. */

/* common/connectivity */
#include "far_ends.h"

#ifdef __cplusplus
extern "C" {
#endif /* __cplusplus */

bool cut_trials_are_needed(const struct connector *pconnector);
void cut_trials_between(struct network *net, int a, int b,
                        struct int_vector *tiles);
void cut_trials_of_near_end(struct network *net,
                            const struct far_question *question,
                            struct int_vector *tiles);

#ifdef __cplusplus
}
#endif /* __cplusplus */

#endif /* FC__CUT_TRIALS_H */
