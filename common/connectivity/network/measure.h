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
#ifndef FC__MEASURE_H
#define FC__MEASURE_H

/* What a network with a limit on length keeps, and how that hears of
 * changes.
 *
 * It starts with sweeps, one from each near end that is asked about, and
 * keeps their findings. Most units stand near home, so those are short.
 * Once the sweeps have cost what a distance field would, a plain network
 * grows that instead. Either way it labels no clusters, and its memory
 * follows the tiles in reach.
 *
 * A change seldom stirs such a network. The near ends whose distances
 * flipped, or whose findings were voided, are handed to the followers. An
 * outer network hears of all that its inner ones heed, and of their near
 * ends too. */

/* common/connectivity */
#include "records.h"

#ifdef __cplusplus
extern "C" {
#endif /* __cplusplus */

struct gauge measure_gauge(struct network *net, bool of_cost, int limit);
struct gauge measure_own_gauge(struct network *net);

void measure_make(struct network *net);
void measure_nest(struct network *outer, struct network *inner);
void measure_free(struct network *net);
void measure_forget(struct network *net);
void measures_trim(struct netmap *pnetmap, size_t ceiling);

struct sweep *measure_borrow_sweep(struct netmap *pnetmap);
void measure_return_sweep(struct netmap *pnetmap, struct sweep *work);
void measure_free_sweeps(struct netmap *pnetmap);

bool measure_field_pays(const struct network *net);
bool measure_field_has(struct network *net, int near);
struct finding *measure_keep(struct network *net, struct sweep *work,
                             const struct finding *model);
bool measure_connected(struct network *net, int a, int b);

void measure_note_ground(struct network *net, int tile);
void measure_note_blocker(struct network *net, int tile, int tag);
bool measure_note_area(struct network *net, int tile, int steps);
void measure_note_candidate(struct network *net, int tile);
bool measure_take_news(struct network *net, struct int_vector *tiles);

#ifdef __cplusplus
}
#endif /* __cplusplus */

#endif /* FC__MEASURE_H */
