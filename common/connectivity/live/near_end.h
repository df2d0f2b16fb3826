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
#ifndef FC__NEAR_END_H
#define FC__NEAR_END_H

/* The answers of a city or a unit for a whole connector, with its members
 * and its grace. There are three, each of which implies the next:
 *
 *   is joined     one of the connector's ways leads to its far ends now
 *   has a way     that, or a member is in its own grace
 *   is connected  that, or the connector itself is in grace */

/* common/connectivity */
#include "connectivity/network/far_ends.h"

#ifdef __cplusplus
extern "C" {
#endif /* __cplusplus */

struct near_end {
  const struct player *owner;
  int tile;

  /* With neither, it is a tile, which has no grace. */
  const struct city *city;
  const struct unit *unit;
};

struct far_question near_end_question(const struct near_end *end,
                                      const struct connector *way);
bool near_end_can_ask(const struct near_end *end,
                      const struct connector *pconnector);
bool near_end_is_assumed(const struct near_end *end,
                         const struct connector *pconnector, bool as_cut);

bool near_end_is_joined(struct network_set *nets,
                        const struct near_end *end,
                        const struct connector *pconnector);
bool near_end_is_connected(struct network_set *nets,
                           const struct near_end *end,
                           const struct connector *pconnector);
int near_end_turns_cut(struct network_set *nets, const struct near_end *end,
                       const struct connector *pconnector);
int near_end_turns_left(const struct near_end *end,
                        const struct connector *pconnector);

void near_end_look(const struct near_end *end, const bv_connectors *only);
bool near_end_needs_look(const struct near_end *end);
void near_end_begin_city(const struct city *pcity);
void near_end_begin_unit(const struct unit *punit);

/**********************************************************************//**
  A city as a near end.
**************************************************************************/
static inline struct near_end near_end_of_city(const struct city *pcity)
{
  struct near_end end = { city_owner(pcity), tile_index(city_tile(pcity)),
                          .city = pcity };

  return end;
}

/**********************************************************************//**
  A unit as a near end.
**************************************************************************/
static inline struct near_end near_end_of_unit(const struct unit *punit)
{
  struct near_end end = { unit_owner(punit), tile_index(unit_tile(punit)),
                          .unit = punit };

  return end;
}

#ifdef __cplusplus
}
#endif /* __cplusplus */

#endif /* FC__NEAR_END_H */
