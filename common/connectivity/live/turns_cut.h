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
#ifndef FC__TURNS_CUT_H
#define FC__TURNS_CUT_H

/* The turns cut of cities and units, for the connectors that keep them.
 * This is only the store, by the id of the city or unit. near_end.h gives
 * the answers that follow from it.
 *
 * An entry is of one owner. Under another owner, it counts as missing. */

/* common/connectivity */
#include "connectivity/rules/connector.h"

#ifdef __cplusplus
extern "C" {
#endif /* __cplusplus */

#define MAX_TURNS_CUT 1000000

struct cut_record {
  int turns;    /* The turn changes in a row that found no way */
  bool had_way; /* At some time under this owner */
  bool is_cut;  /* At the last look */
};

void turns_cut_init(void);
void turns_cut_reset(void);
void turns_cut_forget(int id);

const struct connector_set *turns_cut_connectors(void);

struct cut_record turns_cut_get(int id, const struct player *owner,
                                const struct connector *pconnector);
void turns_cut_set(int id, const struct player *owner,
                   const struct connector *pconnector,
                   struct cut_record record);
bool turns_cut_advance(const struct player *owner);

#ifdef __cplusplus
}
#endif /* __cplusplus */

#endif /* FC__TURNS_CUT_H */
