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
#include "unit.h"

/* common/connectivity */
#include "connectivity/live/changes.h"
#include "connectivity/network/far_ends.h"
#include "connectivity/network/network.h"

/* server/connectivity */
#include "connectivity/advisor/link_value.h"
#include "connectivity/advisor/prizes.h"
#include "connectivity/search/route.h"

#include "bounty.h"

static struct prizes bounties;

/**********************************************************************//**
  Divide the city's loss among the units that block its least hindered way.
**************************************************************************/
static void add_blockers(struct network *net, struct city *pcity)
{
  struct far_question question =
      far_question_of(network_connector(net), pcity);
  struct int_vector goals = { 0 }, posts = { 0 };
  struct way way = { .cost = 0 };
  adv_want loss;

  far_ends_list(net, &question, TRUE, &goals);
  route_least_hindered(net, question.near, &goals, &way);
  int_vector_iterate(&way.tiles, tile) {
    const struct unit *blocker = network_blocker_at(net, tile).unit;

    if (blocker != NULL) {
      int_vector_append(&posts, tile_index(unit_tile(blocker)));
    }
  } int_vector_iterate_end;
  int_vector_sort_unique(&posts);

  loss = posts.size > 0 ? link_value(pcity, network_connector(net)) : 0;
  int_vector_iterate(&posts, tile) {
    prizes_add(&bounties, tile, MAX(loss, 0) / (adv_want) posts.size);
  } int_vector_iterate_end;
  way_free(&way);
  int_vector_free(&goals);
  int_vector_free(&posts);
}

/**********************************************************************//**
  Find the units whose removal would connect one of the player's cities.
**************************************************************************/
static void find_bounties(const struct player *pplayer)
{
  connectors_iterate(pconnector) {
    if (!pconnector->uses.way_for_cities
        || pconnector->relations[BLOCKER_UNIT] == CREL_WAR) {
      continue;
    }
    city_list_iterate(pplayer->cities, pcity) {
      struct network *net =
          network_get(changes_networks(), pconnector, pplayer, UNITS_BLOCK);

      if (!far_end_reached_by_city(net, pcity)
          && far_end_reached_by_city(network_get(changes_networks(),
                                                 pconnector, pplayer,
                                                 UNITS_IGNORED),
                                     pcity)) {
        add_blockers(net, pcity);
      }
    } city_list_iterate_end;
  } connectors_iterate_end;
}

/**********************************************************************//**
  What the units on the tile cost the player each turn. The values are
  computed at the first call of a turn, and cached.
**************************************************************************/
adv_want bounty_on(const struct player *pplayer, const struct tile *ptile)
{
  const struct prize *found;

  if (prizes_clear_if_stale(&bounties, pplayer)) {
    find_bounties(pplayer);
  }
  found = prizes_at(&bounties, tile_index(ptile));

  return found != NULL ? found->worth : 0;
}

/**********************************************************************//**
  Free the cached bounties, as the map or the ruleset is gone.
**************************************************************************/
void bounty_reset(void)
{
  prizes_free(&bounties);
}
