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

/* common */
#include "game.h"
#include "map.h"
#include "player.h"
#include "unit.h"
#include "unitlist.h"

/* common/connectivity */
#include "connectivity/live/dirty_set.h"

#include "dirty_units.h"

/**********************************************************************//**
  Visit the units of 'owners', and all units on the land of 'hosts'.
**************************************************************************/
static void visit_players(const bv_player *owners, const bv_player *hosts,
                          const bv_connectors *suspects,
                          unit_visit_fn visit)
{
  bool any_host = BV_ISSET_ANY(*hosts);

  players_iterate(pplayer) {
    bool is_owner = BV_ISSET(*owners, player_index(pplayer));

    if (is_owner || any_host) {
      unit_list_iterate(pplayer->units, punit) {
        const struct player *host = tile_owner(unit_tile(punit));

        if (is_owner
            || (host != NULL && BV_ISSET(*hosts, player_index(host)))) {
          visit(punit, suspects);
        }
      } unit_list_iterate_end;
    }
  } players_iterate_end;
}

/**********************************************************************//**
  Whether one of the connectors leads to the home cities of units.
**************************************************************************/
static bool leads_home(const bv_connectors *connectors)
{
  connector_sections_iterate(pconnector) {
    if (BV_ISSET(*connectors, pconnector->id)
        && connector_has_way_from(pconnector, FAR_HOME)) {
      return TRUE;
    }
  } connector_sections_iterate_end;

  return FALSE;
}

/**********************************************************************//**
  Visit at least once each unit that the dirty set covers. 'visit' must not
  move or remove units.
**************************************************************************/
void dirty_units_visit(const struct dirty_set *dirty,
                       const struct unit_interest *interest,
                       unit_visit_fn visit)
{
  struct int_vector occupied = { 0 };
  bv_player owners, hosts;
  bv_connectors suspects, all;

  memset(&owners, dirty->everything ? 0xff : 0, sizeof(owners));
  BV_CLR_ALL(hosts);
  memset(&suspects, dirty->everything ? 0xff : 0, sizeof(suspects));
  BV_SET_ALL(all);
  for (size_t i = 0; i < dirty->networks.size; i++) {
    const struct dirty_network *net = &dirty->networks.p[i];

    BV_SET(suspects, net->connector->id);
    if (BV_ISSET(interest->as_owner, net->connector->id)) {
      BV_SET(owners, player_index(net->viewer));
    }
    if (BV_ISSET(interest->as_guest, net->connector->id)) {
      BV_SET(hosts, player_index(net->viewer));
    }
  }
  if (BV_ISSET_ANY(owners) || BV_ISSET_ANY(hosts)) {
    visit_players(&owners, &hosts, &suspects, visit);
  }

  int_vector_iterate(&dirty->tiles, tile) {
    const struct city *home = tile_city(index_to_tile(&wld.map, tile));

    if (home != NULL && leads_home(&interest->as_owner)) {
      unit_list_iterate(home->units_supported, punit) {
        visit(punit, &all);
      } unit_list_iterate_end;
    }
    square_iterate(&wld.map, index_to_tile(&wld.map, tile), dirty->radius,
                   ptile) {
      if (unit_list_size(ptile->units) > 0) {
        int_vector_append(&occupied, tile_index(ptile));
      }
    } square_iterate_end;
  } int_vector_iterate_end;

  int_vector_sort_unique(&occupied);
  int_vector_iterate(&occupied, tile) {
    unit_list_iterate(index_to_tile(&wld.map, tile)->units, punit) {
      visit(punit, &all);
    } unit_list_iterate_end;
  } int_vector_iterate_end;
  int_vector_free(&occupied);
}
