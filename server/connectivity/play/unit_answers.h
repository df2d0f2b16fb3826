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
#ifndef FC__UNIT_ANSWERS_H
#define FC__UNIT_ANSWERS_H

/* What the server remembers of each unit's connections, in order to report
 * net changes. Only the units in the dirty set are asked again. Nothing
 * here is saved.
 *
 * A unit's "supply" is a connector that the unit's effects ask about at the
 * unit's tile. */

/* common */
#include "effects.h"

/* server/connectivity */
#include "connectivity/play/connection_change.h"

#ifdef __cplusplus
extern "C" {
#endif /* __cplusplus */

struct dirty_set;

void unit_answers_init(void);
void unit_answers_reset(void);
void unit_answers_forget(const struct unit *punit);

const struct requirement *unit_answers_supply_req(
    const struct connector *pconnector);
bool unit_answers_supply_applies(const struct connector *pconnector,
                                 const struct unit_type *ptype);

struct connection_bits unit_answers_of(const struct unit *punit);
bool unit_answers_supply_matters(const struct unit *punit,
                                 const struct connector *pconnector);

const struct effect_list *unit_answers_effects(void);
bool unit_answers_asks_supply(enum effect_type type,
                              const struct requirement *preq);
struct req_context unit_answers_context(const struct unit *punit);
bool unit_answers_may_meet(const struct unit *punit, enum effect_type type,
                           const struct requirement *preq);

/* The net changes since the last safe point */
struct unit_changes {
  /* Of the connectors that a Local requirement uses */
  struct connection_change_vector of_local;
  struct connection_change_vector of_supply;
};

void unit_answers_note(const struct dirty_set *dirty);
void unit_answers_take_changes(struct unit_changes *changes);
void unit_changes_free(struct unit_changes *changes);
void unit_answers_audit(void);

#ifdef __cplusplus
}
#endif /* __cplusplus */

#endif /* FC__UNIT_ANSWERS_H */
