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
#ifndef FC__ROUTE_H
#define FC__ROUTE_H

/* Ways over what is there already. Goals are sorted. */

/* common/connectivity */
#include "connectivity/engine/search.h"
#include "connectivity/network/far_ends.h"

#ifdef __cplusplus
extern "C" {
#endif /* __cplusplus */

/* The cost of a missing station building, in blockers. It is high, as a
 * blocker on a way that exists is the better explanation. */
#define ROUTE_LACKS_STATION (1 << 15)

/* What it costs, in blockers, to board a mode at a city that is no station
 * of it; or 0 if a way may not */
typedef int (*route_station_fn)(struct network *net,
                                struct mode_node boarded, const void *data);

bool route_cheapest(struct network *net, int start,
                    const struct int_vector *goals, struct way *way);
bool route_in_use(struct network *net, int start,
                  const struct int_vector *goals, struct way *way);
bool route_if_unblocked(struct network *net, int start,
                        const struct int_vector *goals, struct way *way);
bool route_least_hindered(struct network *net, int start,
                          const struct int_vector *goals, struct way *way);

bool route_least_hindered_by(struct network *net, int start,
                             const struct int_vector *goals,
                             route_station_fn station_cost,
                             const void *data, struct way *way);

int route_unboarded_mode(struct network *net, const struct way *way,
                         size_t node);
const struct impr_type *route_missing_station(struct network *net,
                                              const struct way *way,
                                              size_t node);

#ifdef __cplusplus
}
#endif /* __cplusplus */

#endif /* FC__ROUTE_H */
