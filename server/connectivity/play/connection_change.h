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

struct connection_change {
  int id; /* Of the city or the unit, which a script may have removed */
  const struct connector *connector;
  bool connected;
};

#define SPECVEC_TAG connection_change
#include "specvec.h"

/**********************************************************************//**
  Append a change for each connector whose answer differs.
**************************************************************************/
static inline void connection_changes_add(
    struct connection_change_vector *changes, int id,
    const bv_connectors *before, const bv_connectors *now)
{
  connectors_iterate(pconnector) {
    bool connected = BV_ISSET(*now, pconnector->id);

    if (connected != BV_ISSET(*before, pconnector->id)) {
      connection_change_vector_append(
          changes, (struct connection_change){ id, pconnector, connected });
    }
  } connectors_iterate_end;
}

#ifdef __cplusplus
}
#endif /* __cplusplus */

#endif /* FC__CONNECTION_CHANGE_H */
