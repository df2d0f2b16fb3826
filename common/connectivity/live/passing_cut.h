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
#ifndef FC__PASSING_CUT_H
#define FC__PASSING_CUT_H

/* Freeciv cancels, sells or replaces some things permanently when one of
 * its tests fails. A connection can come back at any moment, so such a
 * thing must only wait if the test would pass with other answers from the
 * connectors.
 *
 * Each function here returns TRUE in just that case. The connector may be
 * behind another requirement, such as a dormant building. Unless NULL,
 * 'cause' is set to a requirement that would have to hold, valid until the
 * next call. For the main thread only. */

/* common */
#include "fc_types.h"

#ifdef __cplusplus
extern "C" {
#endif /* __cplusplus */

struct goods_type;
struct waived;

bool passing_cut_fails(bool (*test)(const void *data), const void *data,
                       struct waived *cause);

bool passing_cut_pauses_activity(struct unit *punit, struct waived *cause);
bool passing_cut_pauses_placing(const struct player *pplayer,
                                const struct tile *ptile,
                                struct waived *cause);
bool passing_cut_stalls(const struct city *pcity,
                        const struct universal *target,
                        struct waived *cause);
bool passing_cut_bars_specialist(const struct city *pcity,
                                 Specialist_type_id type,
                                 struct waived *cause);
bool passing_cut_makes_obsolete(const struct city *pcity,
                                const struct impr_type *pimprove);
bool passing_cut_makes_redundant(const struct city *pcity,
                                 const struct impr_type *pimprove);
bool passing_cut_stops_goods(const struct city *pcity,
                             const struct goods_type *pgood);

bool passing_cut_bars_government(const struct player *pplayer,
                                 const struct government *pgov);

#ifdef __cplusplus
}
#endif /* __cplusplus */

#endif /* FC__PASSING_CUT_H */
