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
#ifndef FC__CONNECTION_CHANGE_H
#define FC__CONNECTION_CHANGE_H

/* A net change of one answer of a city or a unit. */

/* common/connectivity */
#include "connectivity/rules/connector.h"

#ifdef __cplusplus
extern "C" {
#endif /* __cplusplus */

/* The answers of a city or a unit: see near_end.h */
struct connection_bits {
  bv_connectors connected, joined;
};

struct connection_change {
  int id; /* Of the city or the unit, which a script may have removed */
  const struct connector *connector;
  bool was_connected, connected;
  bool was_joined, joined;
  bool has_moved; /* Only of a unit */
};

#define SPECVEC_TAG connection_change
#include "specvec.h"

/**********************************************************************//**
  Whether two sets of answers are the same.
**************************************************************************/
static inline bool connection_bits_equal(const struct connection_bits *a,
                                         const struct connection_bits *b)
{
  return BV_ARE_EQUAL(a->connected, b->connected)
         && BV_ARE_EQUAL(a->joined, b->joined);
}

/**********************************************************************//**
  Append a change for each connector whose answers differ.
**************************************************************************/
static inline void connection_changes_add(
    struct connection_change_vector *changes, int id,
    const struct connection_bits *before, const struct connection_bits *now,
    bool has_moved)
{
  connectors_iterate(pconnector) {
    const struct connection_change change = {
      id,
      pconnector,
      BV_ISSET(before->connected, pconnector->id),
      BV_ISSET(now->connected, pconnector->id),
      BV_ISSET(before->joined, pconnector->id),
      BV_ISSET(now->joined, pconnector->id),
      has_moved
    };

    if (change.connected != change.was_connected
        || change.joined != change.was_joined) {
      connection_change_vector_append(changes, change);
    }
  } connectors_iterate_end;
}

#ifdef __cplusplus
}
#endif /* __cplusplus */

#endif /* FC__CONNECTION_CHANGE_H */
