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
#include "connectivity/rules/tile_reqs.h"
#include "passage.h"

#include "nesting.h"

/**********************************************************************//**
  Whether the connector has an inner connector.
**************************************************************************/
bool connector_is_nested(const struct connector *pconnector)
{
  return pconnector->inner_ways.count > 0;
}

/**********************************************************************//**
  Whether the far ends are tiles that are too many to list, so that each
  search tests the tiles that it comes to. Those are the tiles with an inner
  connection, or within a limit all those of any terrain.
**************************************************************************/
bool connector_lists_no_candidates(const struct connector *pconnector)
{
  return connector_leads_to_tiles(pconnector)
         && far_end_kinds[pconnector->to].feature == FEATURE_NONE
         && (connector_is_nested(pconnector)
             || (connector_is_limited(pconnector)
                 && !tile_reqs_name_terrain(&pconnector->to_reqs)));
}

/**********************************************************************//**
  Whether nearly each tile within the limit is a far end, so that only
  blockers on all sides can cut a place off.
**************************************************************************/
bool connector_leads_to_open_country(const struct connector *pconnector)
{
  return connector_lists_no_candidates(pconnector)
         && !connector_is_nested(pconnector);
}

/**********************************************************************//**
  Whether a "to" can be asked of a tile with no more context.
**************************************************************************/
static bool fits_inner(enum connector_to to)
{
  return connector_to_is_valid(to) && far_end_serves_tiles(to);
}

/**********************************************************************//**
  Why a connector that leads to tiles cannot have that "ConnectedVia" in
  its "to_reqs", or NULL.
**************************************************************************/
const char *nested_req_fault(const struct connector *outer,
                             const struct requirement *preq)
{
  if (far_end_kinds[outer->to].feature == FEATURE_NONE
      && !connector_is_limited(outer)) {
    return _("With to = \"Tile\", ConnectedVia there needs max_steps or "
             "max_cost. For a depot or a mine, use to = \"Extra\".");
  }
  if (preq->range != REQ_RANGE_TILE) {
    return _("It takes ConnectedVia only at Tile range.");
  }
  if (!connector_ways_all(connector_of_universal(&preq->source),
                          fits_inner)) {
    return _("That connector needs a \"to\" such as \"OwnCity\", and not "
             "\"City\", \"Partner\", \"Actor\" or \"Home\". With any_of, "
             "so does each member.");
  }

  return NULL;
}

/**********************************************************************//**
  Whether the tile is native to the class of one of the connector's ways.
**************************************************************************/
static bool is_native_to_a_way(const struct connector *pconnector,
                               const struct tile *ptile)
{
  connector_ways_iterate(pconnector, way) {
    if (passage_is_native(way->uclass, ptile)) {
      return TRUE;
    }
  } connector_ways_iterate_end;

  return FALSE;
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
        && !is_native_to_a_way(connector_of_universal(&preq->source),
                               ptile)) {
      return FALSE;
    }
  } nested_reqs_iterate_end;

  return TRUE;
}

/**********************************************************************//**
  Whether the connector is an inner way of one that lists no candidates.
**************************************************************************/
bool connector_is_inner(const struct connector *pconnector)
{
  connector_sections_iterate(outer) {
    if (connector_lists_no_candidates(outer)
        && connector_set_has(&outer->inner_ways, pconnector)) {
      return TRUE;
    }
  } connector_sections_iterate_end;

  return FALSE;
}
