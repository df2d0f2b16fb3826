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
#ifndef FC__REFUSAL_H
#define FC__REFUSAL_H

/* Stock clients offer some things that only the server knows to be
 * forbidden. If a connector or a native-tile list forbids the thing, each
 * refusal_of_*() function tells the player why and returns TRUE. */

/* common */
#include "events.h"
#include "fc_types.h"

/* common/connectivity */
#include "connectivity/live/what_if.h"

#ifdef __cplusplus
extern "C" {
#endif /* __cplusplus */

struct requirement;

bool refusal_can_stop_work(void);
const char *refusal_reason(const struct player *pplayer,
                           struct waived cause);

bool refusal_of_production(const struct city *pcity,
                           const struct universal *target);
bool refusal_of_purchase(const struct city *pcity);
bool refusal_of_progress(const struct city *pcity);
bool refusal_of_worklist_item(struct city *pcity,
                              const struct universal *target);
bool refusal_of_specialist(const struct city *pcity,
                           Specialist_type_id type, enum event_type event);
bool refusal_of_placing(const struct player *pplayer,
                        const struct tile *ptile,
                        const struct extra_type *pextra);
bool refusal_of_task(const struct player *pplayer, const struct tile *ptile,
                     const struct extra_type *pextra);
bool refusal_of_activity(const struct unit *punit,
                         enum unit_activity activity,
                         struct extra_type *target);
bool refusal_of_step(const struct unit *punit, const struct tile *ptile,
                     enum event_type event);
bool refusal_of_action(const struct unit *punit, action_id act,
                       const struct tile *ptile, const struct city *pcity,
                       const struct unit *target_unit,
                       enum event_type event);

void refusal_postpone(struct city *pcity, const char *item,
                      const struct requirement *preq);

#ifdef __cplusplus
}
#endif /* __cplusplus */

#endif /* FC__REFUSAL_H */
