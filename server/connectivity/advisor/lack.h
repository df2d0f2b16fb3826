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
#ifndef FC__LACK_H
#define FC__LACK_H

/* The connections that a city lacks, and their possible far ends. */

/* common */
#include "fc_types.h"

/* common/connectivity */
#include "connectivity/engine/int_vector.h"

#ifdef __cplusplus
extern "C" {
#endif /* __cplusplus */

struct missing_link;
struct network_set;
struct network;

struct city_lack {
  struct network *net;
  struct city *city;
  int needed;              /* How many more far ends are needed */
  struct int_vector goals; /* Sorted */
};

typedef void (*lack_fn)(const struct city_lack *lack, void *data);

bool lacks_are_possible(void);
void lacks_reset(void);
void lacks_visit(struct network_set *nets, struct city *pcity,
                 lack_fn visit, void *data);
adv_want lack_gain(const struct city_lack *lack);
bool lack_find_link(const struct city_lack *lack,
                    struct missing_link *link);
const struct extra_type *lack_work_at_goal(const struct network *net,
                                           int tile);

#ifdef __cplusplus
}
#endif /* __cplusplus */

#endif /* FC__LACK_H */
