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
#include "city.h"
#include "game.h"

/* common/connectivity */
#include "connectivity/live/changes.h"
#include "connectivity/network/network.h"

/* server/connectivity */
#include "connectivity/advisor/lack.h"
#include "connectivity/search/route.h"

#include "station_advisor.h"

/* A building that would make a station on the way of a city that is cut off
 */
struct station_want {
  int city_id;
  const struct impr_type *building;
  adv_want want;
};

#define SPECVEC_TAG station_want
#include "specvec.h"

/* The stations that one player wants in one turn */
static struct {
  const struct player *player;
  int turn;
  struct station_want_vector wants;
} stations;

/**********************************************************************//**
  If the city's way lacks only station buildings, divide the city's gain
  among those buildings.
**************************************************************************/
static void want_stations(const struct city_lack *lack, void *data)
{
  struct network *net = lack->net;
  struct way way = { .cost = 0 };

  (void) data;

  if (network_classes(net)->count > 1
      && route_least_hindered(net, tile_index(city_tile(lack->city)),
                              &lack->goals, &way)
      && way.cost > 0 && way.cost % ROUTE_LACKS_STATION == 0) {
    adv_want gain = lack_gain(lack);

    for (size_t i = 1; gain > 0 && i < way.tiles.size; i++) {
      const struct impr_type *building =
          route_missing_station(net, &way, i);

      if (building != NULL) {
        station_want_vector_append(
            &stations.wants,
            (struct station_want){
                tile_city(network_tile(net, way.tiles.p[i]))->id, building,
                gain * ROUTE_LACKS_STATION / (adv_want) way.cost });
      }
    }
  }
  way_free(&way);
}

/**********************************************************************//**
  Whether the building is a transfer station of a connector that city rules
  use.
**************************************************************************/
static bool makes_stations(const struct impr_type *pimprove)
{
  connectors_iterate(pconnector) {
    for (int i = 0;
         pconnector->uses.way_for_cities && i < pconnector->transfers.count;
         i++) {
      if (pconnector->transfers.p[i].building == pimprove) {
        return TRUE;
      }
    }
  } connectors_iterate_end;

  return FALSE;
}

/**********************************************************************//**
  What the owner's cities would gain from being connected by the building,
  alone or together with stations in other cities.
**************************************************************************/
adv_want station_advisor_want(const struct city *pcity,
                              const struct impr_type *pimprove)
{
  adv_want want = 0;

  if (connectors_section_count() == 0 || !changes_in_main_thread()
      || !makes_stations(pimprove)) {
    return 0;
  }

  if (stations.player != city_owner(pcity)
      || stations.turn != game.info.turn) {
    stations.player = city_owner(pcity);
    stations.turn = game.info.turn;
    stations.wants.size = 0;
    city_list_iterate(stations.player->cities, other) {
      lacks_visit(changes_networks(), other, want_stations, NULL);
    } city_list_iterate_end;
  }
  for (size_t i = 0; i < stations.wants.size; i++) {
    if (stations.wants.p[i].city_id == pcity->id
        && stations.wants.p[i].building == pimprove) {
      want += stations.wants.p[i].want;
    }
  }

  return want;
}

/**********************************************************************//**
  Free the cached wants, as the map or the ruleset is gone.
**************************************************************************/
void station_advisor_reset(void)
{
  stations.player = NULL;
  station_want_vector_free(&stations.wants);
}
