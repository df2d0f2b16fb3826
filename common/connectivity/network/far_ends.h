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
#ifndef FC__FAR_ENDS_H
#define FC__FAR_ENDS_H

/* Whether a near end is connected to one of a connector's far ends. */

/* common/connectivity */
#include "far_end_rule.h"
#include "network.h"

#ifdef __cplusplus
extern "C" {
#endif /* __cplusplus */

struct sweep_place;

bool far_end_reached(struct network *net,
                     const struct far_question *question);
bool far_end_reached_by_city(struct network *net, const struct city *pcity);
int far_end_peek(struct netmap *pnetmap, int connector_id,
                 const struct player *pplayer, enum req_range range,
                 int near);
void far_ends_list(struct network *net, const struct far_question *question,
                   bool or_closed, struct int_vector *tiles);

bool far_end_is_at(struct network *net, const struct far_question *question,
                   const struct sweep_place *place);
struct network *far_ends_inner(struct network *net,
                               const struct requirement *preq);

void far_ends_reached(struct network *net,
                      const struct far_question *question,
                      struct int_vector *tiles);

#ifdef __cplusplus
}
#endif /* __cplusplus */

#endif /* FC__FAR_ENDS_H */
