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
#ifndef FC__DIRTY_UNITS_H
#define FC__DIRTY_UNITS_H

/* Finds the units whose answers a batch of changes may have changed. */

/* common/connectivity */
#include "connectivity/rules/connector.h"

#ifdef __cplusplus
extern "C" {
#endif /* __cplusplus */

struct dirty_set;

/* The connectors for which a dirty network selects a unit: 'as_owner' for a
 * network of the unit's owner, 'as_guest' for a network of the owner of the
 * unit's tile. */
struct unit_interest {
  bv_connectors as_owner, as_guest;
};

/* Of the unit's answers, only those of 'suspects' may have changed. */
typedef void (*unit_visit_fn)(struct unit *punit,
                              const bv_connectors *suspects);

void dirty_units_visit(const struct dirty_set *dirty,
                       const struct unit_interest *interest,
                       unit_visit_fn visit);

#ifdef __cplusplus
}
#endif /* __cplusplus */

#endif /* FC__DIRTY_UNITS_H */
