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

/* Where a connector leads: which places count as its far end, and whether
 * a near end is connected to one of them. */

/* common/connectivity */
#include "network.h"

#ifdef __cplusplus
extern "C" {
#endif /* __cplusplus */

struct far_question {
  enum connector_to to;
  int near;

  /* The city that the question is about, or NULL. CTO_CITY and CTO_PARTNER
   * need one. */
  const struct city *city;

  /* For CTO_PARTNER: the only partner that counts, or NULL for any */
  const struct city *partner;
};

bool far_end_reached(struct network *net,
                     const struct far_question *question);
bool far_end_reached_by_city(struct network *net, const struct city *pcity);
void far_ends_list(struct network *net, const struct far_question *question,
                   struct int_vector *tiles);
void far_ends_candidates(struct network *net, enum connector_to to,
                         struct int_vector *tiles);
bool far_ends_are_live(const struct connector *pconnector);

#ifdef __cplusplus
}
#endif /* __cplusplus */

#endif /* FC__FAR_ENDS_H */
