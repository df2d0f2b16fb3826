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
#include "connector_keys.h"
#include "nesting.h"
#include "scale_number.h"

#include "ways.h"

/**********************************************************************//**
  Whether the connector has the same way and far ends as the one that it is
  like.
**************************************************************************/
static bool shares_way(const struct connector *pconnector)
{
  connector_keys_iterate(key) {
    if (key->scope == SCOPE_WAY
        && connector_key_is_given(key, pconnector)) {
      return FALSE;
    }
  } connector_keys_iterate_end;

  return pconnector->like != NULL
         && pconnector->barriers == pconnector->like->barriers;
}

/**********************************************************************//**
  Add the connector's ways to a set.
**************************************************************************/
static void add_ways(struct connector_set *ways,
                     const struct connector *pconnector)
{
  if (connector_has_members(pconnector)) {
    connector_set_iterate(&pconnector->members, member) {
      add_ways(ways, member);
    } connector_set_iterate_end;
  } else if (shares_way(pconnector)) {
    add_ways(ways, pconnector->like);
  } else {
    connector_set_add(ways, pconnector);
  }
}

/**********************************************************************//**
  Pass on to the connector's ways what the ruleset uses it for.
**************************************************************************/
static void mark_ways(const struct connector *pconnector)
{
  const struct connector_uses *uses = &pconnector->uses;

  connector_ways_iterate(pconnector, way) {
    way->uses.way_for_cities |= uses->by_city || uses->by_player;
    way->uses.way_for_costs |=
        ((uses->city_numbers | uses->unit_numbers) & SCALE_BIT(SCALE_COST))
        != 0;
    way->uses.way_longest = MAX(way->uses.way_longest, uses->longest);
    way->uses.as_part |= !connector_has_section(way) && way != pconnector;
  } connector_ways_iterate_end;
}

/**********************************************************************//**
  Work out all ways from what is loaded so far. There must be no circle of
  members.
**************************************************************************/
void connectors_find_ways(void)
{
  connectors_iterate(pconnector) {
    pconnector->ways.count = pconnector->inner_ways.count = 0;
    pconnector->uses.way_for_cities = pconnector->uses.way_for_costs =
        FALSE;
    add_ways(&pconnector->ways, pconnector);
    nested_reqs_iterate(pconnector, preq) {
      add_ways(&pconnector->inner_ways,
               connector_of_universal(&preq->source));
    } nested_reqs_iterate_end;
  } connectors_iterate_end;

  connectors_iterate(pconnector) {
    mark_ways(pconnector);
  } connectors_iterate_end;
}
