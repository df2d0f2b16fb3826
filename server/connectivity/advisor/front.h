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
#ifndef FC__FRONT_H
#define FC__FRONT_H

/* The roads that an AI at war needs, to attack the nearest enemy cities in
 * supply. */

/* common */
#include "fc_types.h"

#ifdef __cplusplus
extern "C" {
#endif /* __cplusplus */

struct connector;
struct missing_link;
struct network;

/* The link starts from the city, and ends early where workers cannot go. */
typedef void (*front_fn)(struct network *net, struct city *pcity,
                         const struct missing_link *link);

struct front {
  struct city *base;
  const struct city *target;
};

bool front_is_possible(void);
struct front front_against(const struct player *pplayer,
                           const struct player *enemy);
bool front_is_supplied(const struct player *pplayer,
                       const struct connector *pconnector,
                       const struct city *target);
void front_visit_links(const struct player *pplayer, front_fn visit);

#ifdef __cplusplus
}
#endif /* __cplusplus */

#endif /* FC__FRONT_H */
