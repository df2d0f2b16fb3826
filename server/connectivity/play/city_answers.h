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
#ifndef FC__CITY_ANSWERS_H
#define FC__CITY_ANSWERS_H

/* What the server remembers of each city's connections: the answers that
 * the city's output was computed with, and the answers last reported to the
 * owner and to scripts. Nothing here is saved. */

/* common */
#include "fc_types.h"

/* common/connectivity */
#include "connectivity/rules/connector.h"

/* server/connectivity */
#include "connection_change.h"

#ifdef __cplusplus
extern "C" {
#endif /* __cplusplus */

struct dirty_set;

void city_answers_init(void);
void city_answers_reset(void);

void city_answers_refreshed(const struct city *pcity);
void city_answers_forget(const struct city *pcity);
struct connection_bits city_answers_of(const struct city *pcity);
void city_answers_note_sending(const struct city *pcity);
enum fc_tristate city_answers_settled(int city_id, int connector_id);
void city_answers_note(const struct dirty_set *dirty);
bool city_answers_refresh(void);
void city_answers_send(struct connection_change_vector *changes);
void city_answers_audit(void);

#ifdef __cplusplus
}
#endif /* __cplusplus */

#endif /* FC__CITY_ANSWERS_H */
