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
#ifndef FC__NESTING_H
#define FC__NESTING_H

/* A connector is nested if its far ends are tiles that must have, or lack,
 * another connection: "two tiles overland to a road that leads home". The
 * nested connector is called outer, and the connectors that its "to_reqs"
 * name are called inner. */

/* common/connectivity */
#include "connector.h"
#include "connector_req.h"

#ifdef __cplusplus
extern "C" {
#endif /* __cplusplus */

/* Iterate over the rows of "to_reqs" that name an inner connector. */
#define nested_reqs_iterate(_connector, _req)                \
  requirement_vector_iterate(&(_connector)->to_reqs, _req) { \
    if (_req->source.kind == VUT_CONNECTED_VIA               \
        && connector_leads_to_tiles(_connector)) {

#define nested_reqs_iterate_end \
  }                             \
  }                             \
  requirement_vector_iterate_end

bool connector_is_nested(const struct connector *pconnector);
bool connector_lists_no_candidates(const struct connector *pconnector);
bool connector_leads_to_open_country(const struct connector *pconnector);
bool connector_is_inner(const struct connector *pconnector);
const char *nested_req_fault(const struct connector *outer,
                             const struct requirement *preq);
bool nested_reqs_fit_terrain(const struct connector *outer,
                             const struct tile *ptile);

#ifdef __cplusplus
}
#endif /* __cplusplus */

#endif /* FC__NESTING_H */
