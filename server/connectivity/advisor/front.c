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
#include "map.h"
#include "player.h"

/* common/connectivity */
#include "connectivity/live/changes.h"
#include "connectivity/network/far_ends.h"
#include "connectivity/network/network.h"
#include "connectivity/rules/connector_req.h"
#include "connectivity/rules/nesting.h"

/* server */
#include "maphand.h"

/* ai */
#include "handicaps.h"

/* server/connectivity */
#include "connectivity/advisor/attack_supply.h"
#include "connectivity/search/missing_link.h"

#include "front.h"

/* In steps. An enemy city further than this from all of the player's cities
 * is not on a front. */
#define FRONT_DEPTH 12

#define MAX_FRONT_WORK_TURNS 24

/**********************************************************************//**
  Whether attacks depend on any supply.
**************************************************************************/
bool front_is_possible(void)
{
  return attack_supply_counts();
}

/**********************************************************************//**
  The closest pair of a player's city and an enemy's city on one continent.
  'base' is NULL if no pair is near enough, or there is no war.
**************************************************************************/
struct front front_against(const struct player *pplayer,
                           const struct player *enemy)
{
  struct front best = { .base = NULL };
  int least = FRONT_DEPTH + 1;

  if (enemy == pplayer
      || player_diplstate_get(pplayer, enemy)->type != DS_WAR) {
    return best;
  }

  city_list_iterate(enemy->cities, target) {
    if (has_handicap(pplayer, H_TARGETS)
        && map_get_player_city(city_tile(target), pplayer) == NULL) {
      continue;
    }
    city_list_iterate(pplayer->cities, base) {
      int distance = real_map_distance(city_tile(base), city_tile(target));

      if (distance < least
          && tile_continent(city_tile(base))
                 == tile_continent(city_tile(target))) {
        best = (struct front){ base, target };
        least = distance;
      }
    } city_list_iterate_end;
  } city_list_iterate_end;

  return best;
}

/**********************************************************************//**
  Whether some tile beside the target has the supply. Units are ignored, as
  the garrison's zone would block every way to the city.
**************************************************************************/
bool front_is_supplied(const struct player *pplayer,
                       const struct connector *pconnector,
                       const struct city *target)
{
  connector_ways_iterate(pconnector, way) {
    adjc_iterate(&wld.map, city_tile(target), post) {
      struct far_question question = far_question_at(way, tile_index(post));

      if (far_end_reached(
              network_get(changes_networks(), way, pplayer, UNITS_IGNORED),
              &question)) {
        return TRUE;
      }
    } adjc_iterate_end;
  } connector_ways_iterate_end;

  return FALSE;
}

/**********************************************************************//**
  The way whose extras carry a supply: that of the first inner connector, or
  else the connector's own first way.
**************************************************************************/
static const struct connector *carrier_of(
    const struct connector *pconnector)
{
  connector_ways_iterate(pconnector, way) {
    nested_reqs_iterate(way, preq) {
      if (preq->present) {
        return carrier_of(connector_of_universal(&preq->source));
      }
    } nested_reqs_iterate_end;
  } connector_ways_iterate_end;

  return connector_first_way(pconnector);
}

/**********************************************************************//**
  Visit the missing link on network 'line' from the base toward the target.
**************************************************************************/
static void visit_link(struct network *line, struct front front,
                       front_fn visit)
{
  struct missing_link link = { .max_work_turns = MAX_FRONT_WORK_TURNS };
  int goal = tile_index(city_tile(front.target));
  struct int_vector goals = int_vector_of(&goal);

  missing_link_find(line, tile_index(city_tile(front.base)), &goals, &link);
  for (size_t i = 0; i < link.tiles.size; i++) {
    const struct player *owner =
        tile_owner(network_tile(line, link.tiles.p[i]));

    if (owner != NULL && !pplayers_allied(owner, network_viewer(line))) {
      link.tiles.size = link.extras.size = i;
    }
  }
  visit(line, front.base, &link);
  missing_link_free(&link);
}

/**********************************************************************//**
  Visit the missing links on each of the player's fronts.
**************************************************************************/
void front_visit_links(const struct player *pplayer, front_fn visit)
{
  if (!front_is_possible()) {
    return;
  }

  players_iterate_alive(enemy) {
    struct front front = front_against(pplayer, enemy);
    connectors_iterate(pconnector) {
      if (front.base != NULL && attack_supply_wants(pconnector)
          && !front_is_supplied(pplayer, pconnector, front.target)) {
        visit_link(network_get(changes_networks(), carrier_of(pconnector),
                               pplayer, UNITS_IGNORED),
                   front, visit);
      }
    } connectors_iterate_end;
  } players_iterate_alive_end;
}
