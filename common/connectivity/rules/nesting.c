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

#ifdef HAVE_CONFIG_H
#include <fc_config.h>
#endif

/* utility */
#include "fcintl.h"

/* common/connectivity */
#include "passage.h"

#include "nesting.h"

/**********************************************************************//**
  Whether the connector has an inner connector.
**************************************************************************/
bool connector_is_nested(const struct connector *pconnector)
{
  nested_reqs_iterate(pconnector, preq) {
    return TRUE;
  } nested_reqs_iterate_end;

  return FALSE;
}

/**********************************************************************//**
  Why a connector that leads to tiles cannot have that "ConnectedVia" in
  its "to_reqs", or NULL.
**************************************************************************/
const char *nested_req_fault(const struct connector *outer,
                             const struct requirement *preq)
{
  enum connector_to inner_to = connector_of_universal(&preq->source)->to;

  if (far_end_is_extra(outer->to) || !connector_is_limited(outer)) {
    return _("ConnectedVia there needs to = \"Tile\", and max_steps or "
             "max_cost.");
  }
  if (preq->range != REQ_RANGE_TILE) {
    return _("It takes ConnectedVia only at Tile range.");
  }
  if (!connector_to_is_valid(inner_to) || far_end_is_named(inner_to)) {
    return _("That connector needs a \"to\" such as \"OwnCity\", and not "
             "\"City\", \"Partner\" or \"Actor\".");
  }

  return NULL;
}

/**********************************************************************//**
  FALSE if the tile's terrain and extras rule out a required inner
  connection. A city on the tile could still have the connection.
**************************************************************************/
bool nested_reqs_fit_terrain(const struct connector *outer,
                             const struct tile *ptile)
{
  nested_reqs_iterate(outer, preq) {
    if (preq->present
        && !passage_is_native(connector_of_universal(&preq->source)->uclass,
                              ptile)) {
      return FALSE;
    }
  } nested_reqs_iterate_end;

  return TRUE;
}

/**********************************************************************//**
  Whether the connector is an inner connector of another.
**************************************************************************/
bool connector_is_inner(const struct connector *pconnector)
{
  for (int i = 0; i < connectors_section_count(); i++) {
    const struct connector *outer = connector_by_number(UCL_LAST + i);

    nested_reqs_iterate(outer, preq) {
      if (preq->source.value.connector == pconnector->id) {
        return TRUE;
      }
    } nested_reqs_iterate_end;
  }

  return FALSE;
}
