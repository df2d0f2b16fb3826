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

/* common/connectivity */
#include "connectivity/network/chokepoint.h"
#include "connectivity/network/network.h"
#include "connectivity/network/network_set.h"
#include "connectivity/rules/nesting.h"

/* server/connectivity */
#include "connectivity/advisor/link_value.h"

#include "cut_value.h"

/**********************************************************************//**
  Whether the connector's chokepoints are cheap enough to find for each city in
  each turn. With a limit, or with far ends to count, they are not.
**************************************************************************/
static bool is_affordable(const struct connector *pconnector)
{
  connector_ways_iterate(pconnector, way) {
    if (connector_is_nested(way) || connector_is_limited(way)
        || far_end_is_named(way->to)
        || (way->min_count > 1 && connector_leads_to_tiles(way))) {
      return FALSE;
    }
  } connector_ways_iterate_end;

  return connector_first_way(pconnector)->min_count == 1;
}

/**********************************************************************//**
  Add the losses of one connector, and return whether it has a chokepoint.
**************************************************************************/
static bool add_connector(struct prizes *pprizes, struct network *net,
                          const struct connector *pconnector)
{
  struct int_vector tiles = { 0 };

  if (chokepoints_of_player(net)->size == 0) {
    return FALSE;
  }

  city_list_iterate(network_viewer(net)->cities, real) {
    const struct city *pcity =
        tile_city(network_tile(net, tile_index(city_tile(real))));

    if (pcity != NULL && city_owner(pcity) == network_viewer(net)) {
      adv_want harm;

      chokepoints_of_connector(net, pconnector, pcity, &tiles);
      harm = tiles.size > 0
                 ? link_value_from_outside(pcity, network_connector(net))
                 : 0;
      int_vector_iterate(&tiles, tile) {
        prizes_add(pprizes, tile, harm);
      } int_vector_iterate_end;
    }
  } city_list_iterate_end;
  int_vector_free(&tiles);

  return TRUE;
}

/**********************************************************************//**
  For each chokepoint of the owner, add what the owner's cities would lose by a
  cut there, as far as the map source shows. 'ways' gets those that have a
  chokepoint.
**************************************************************************/
void cut_values_add(struct prizes *pprizes, struct network_set *nets,
                    const struct player *owner, struct connector_set *ways)
{
  struct connector_set done = { 0 };

  connectors_iterate(pconnector) {
    const struct connector *way = connector_first_way(pconnector);

    /* The value of a way is that of all the stages that share it. */
    if ((pconnector->uses.by_city || pconnector->uses.by_player)
        && is_affordable(pconnector) && !connector_set_has(&done, way)) {
      connector_set_add(&done, way);
      if (add_connector(pprizes,
                        network_get(nets, way, owner, UNITS_IGNORED),
                        pconnector)) {
        connector_set_add(ways, way);
      }
    }
  } connectors_iterate_end;
}
