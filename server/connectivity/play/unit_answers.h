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

/* What the server remembers of each unit's connections, so that it can tell
 * of net changes. Only the units that a change concerns are asked again.
 * None of it is saved.
 *
 * A unit's "supply" is a connector that its effects ask about where it
 * stands. */

/* server/connectivity */
#include "connection_change.h"

#ifdef __cplusplus
extern "C" {
#endif /* __cplusplus */

struct concerns;
struct effect;

void unit_answers_init(void);
void unit_answers_reset(void);
void unit_answers_forget(const struct unit *punit);

const struct requirement *unit_answers_supply_req(
    const struct connector *pconnector);
bool unit_answers_supply_concerns(const struct connector *pconnector,
                                  const struct unit_type *ptype);

bool unit_answers_supplied(const struct unit *punit,
                           const struct connector *pconnector);
bool unit_answers_is_units_effect(const struct effect *peffect);

/* The net changes since the last safe point */
struct unit_changes {
  struct connection_change_vector of_supply;
  struct connection_change_vector
      in_place; /* Those of them that no move caused */
};

void unit_answers_note(const struct concerns *pconcerns);
void unit_answers_take_changes(struct unit_changes *changes);
void unit_changes_free(struct unit_changes *changes);
void unit_answers_audit(void);

#ifdef __cplusplus
}
#endif /* __cplusplus */

#endif /* FC__UNIT_ANSWERS_H */
