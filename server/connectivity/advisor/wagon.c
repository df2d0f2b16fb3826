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
#include "movement.h"

/* common/connectivity */
#include "connectivity/live/changes.h"
#include "connectivity/network/far_ends.h"
#include "connectivity/network/network_set.h"

/* server/connectivity */
#include "connectivity/advisor/attack_supply.h"
#include "connectivity/advisor/front.h"
#include "connectivity/advisor/march.h"

#include "wagon.h"

#define MAX_MARCH_TURNS 15
/* The furthest from its target that a post is looked for */
#define POST_DISTANCE 6
/* Fewer units are not worth a wagon. */
#define LEAST_ARMY 2

/**********************************************************************//**
  Whether the AI has work of its own for a civilian of that type.
**************************************************************************/
static bool has_other_work(const struct unit_type *ptype)
{
  return ptype->adv.worker || utype_is_cityfounder(ptype)
         || utype_has_flag(ptype, UTYF_DIPLOMAT)
         || utype_has_role(ptype, L_EXPLORER)
         || utype_can_do_action(ptype, ACTION_TRADE_ROUTE)
         || utype_can_do_action(ptype, ACTION_HELP_WONDER);
}

/**********************************************************************//**
  The way of a supply for attacks that leads to civilians of that type, or NULL.
**************************************************************************/
static const struct connector *way_to(const struct unit_type *ptype)
{
  if (!utype_has_flag(ptype, UTYF_CIVILIAN) || has_other_work(ptype)
      || !front_is_possible()) {
    return NULL;
  }

  connector_sections_iterate(pconnector) {
    connector_ways_iterate(pconnector, way) {
      if (BV_ISSET(way->far_types, utype_index(ptype))
          && connector_is_limited(way) && attack_supply_wants(pconnector)) {
        return way;
      }
    } connector_ways_iterate_end;
  } connector_sections_iterate_end;

  return NULL;
}

/**********************************************************************//**
  Whether a wagon on the tile would be a far end, and in reach of a tile
  beside the target. Zones are kept off by the wagon itself.
**************************************************************************/
static bool serves(const struct player *pplayer,
                   const struct connector *way, const struct tile *ptile,
                   const struct city *target)
{
  int reach = connector_limits_cost(way)
                  ? way->max_cost / MAX(SINGLE_MOVE, 1)
                  : way->max_steps;

  return real_map_distance(ptile, city_tile(target)) <= reach + 1
         && !is_non_allied_unit_tile(ptile, pplayer)
         && !is_non_allied_city_tile(ptile, pplayer)
         && far_end_has_inner_connections(
             network_get(changes_networks(), way, pplayer, UNITS_IGNORED),
             tile_index(ptile));
}

/**********************************************************************//**
  Whether the player has an army in the field near the target.
**************************************************************************/
static bool has_army_near(const struct player *pplayer,
                          const struct city *target)
{
  int count = 0;

  unit_list_iterate(pplayer->units, punit) {
    count += !is_special_unit(punit)
             && uclass_has_flag(unit_class_get(punit), UCF_CAN_OCCUPY_CITY)
             && tile_city(unit_tile(punit)) == NULL
             && real_map_distance(unit_tile(punit), city_tile(target))
                    < POST_DISTANCE;
  } unit_list_iterate_end;

  return count >= LEAST_ARMY;
}

/**********************************************************************//**
  Whether an army at the front lacks each supply that the way is of, and a
  wagon could mend that.
**************************************************************************/
static bool needs_wagon(const struct player *pplayer,
                        const struct connector *way, struct front front)
{
  if (!has_army_near(pplayer, front.target)) {
    return FALSE;
  }

  connector_sections_iterate(pconnector) {
    if (connector_set_has(&pconnector->ways, way)
        && attack_supply_wants(pconnector)
        && front_is_supplied(pplayer, pconnector, front.target)) {
      return FALSE;
    }
  } connector_sections_iterate_end;

  square_iterate(&wld.map, city_tile(front.target), POST_DISTANCE, ptile) {
    if (tile_continent(ptile) == tile_continent(city_tile(front.base))
        && serves(pplayer, way, ptile, front.target)) {
      return TRUE;
    }
  } square_iterate_end;

  return FALSE;
}

/**********************************************************************//**
  How many units of the type the player has, or builds in other cities.
**************************************************************************/
static int count_of(const struct unit_type *ptype, const struct city *asker)
{
  int count = 0;

  unit_list_iterate(city_owner(asker)->units, punit) {
    count += unit_type_get(punit) == ptype;
  } unit_list_iterate_end;
  city_list_iterate(city_owner(asker)->cities, pcity) {
    count += pcity != asker && pcity->production.kind == VUT_UTYPE
             && pcity->production.value.utype == ptype;
  } city_list_iterate_end;

  return count;
}

/**********************************************************************//**
  The wagon that a front's base should build, or NULL. It should while there
  are fewer wagons than fronts that need one.
**************************************************************************/
const struct unit_type *wagon_wanted_in(const struct city *pcity)
{
  const struct player *pplayer = city_owner(pcity);

  unit_type_iterate(ptype) {
    const struct connector *way = way_to(ptype);
    int needed = 0;

    if (way == NULL || !can_city_build_unit_now(&wld.map, pcity, ptype)) {
      continue;
    }
    players_iterate_alive(enemy) {
      struct front front = front_against(pplayer, enemy);

      needed += front.base != NULL && needs_wagon(pplayer, way, front);
    } players_iterate_alive_end;
    if (needed > count_of(ptype, pcity)) {
      return ptype;
    }
  } unit_type_iterate_end;

  return NULL;
}

/**********************************************************************//**
  Whether another wagon of the same owner is on or beside the tile.
**************************************************************************/
static bool is_taken(const struct unit *punit, const struct tile *post)
{
  square_iterate(&wld.map, post, 1, ptile) {
    unit_list_iterate(ptile->units, other) {
      if (other->id < punit->id && unit_owner(other) == unit_owner(punit)
          && unit_type_get(other) == unit_type_get(punit)) {
        return TRUE;
      }
    } unit_list_iterate_end;
  } square_iterate_end;

  return FALSE;
}

/**********************************************************************//**
  If the unit is a wagon, send it to the nearest tile from which it serves a
  front, or leave it where it is, and return TRUE. It may then be dead.
**************************************************************************/
bool wagon_run(struct unit *punit)
{
  const struct player *pplayer = unit_owner(punit);
  const struct connector *way = way_to(unit_type_get(punit));
  struct tile *post = NULL;
  struct pf_map *pfm;
  int least = MAX_MARCH_TURNS;

  if (way == NULL) {
    return FALSE;
  }

  pfm = march_map_new(punit);
  players_iterate_alive(enemy) {
    struct front front = front_against(pplayer, enemy);

    if (front.base == NULL) {
      continue;
    }
    square_iterate(&wld.map, city_tile(front.target), POST_DISTANCE,
                   ptile) {
      struct pf_position position;

      /* Beside the target, its garrison would take the wagon. */
      if (!is_tiles_adjacent(ptile, city_tile(front.target))
          && serves(pplayer, way, ptile, front.target)
          && !is_taken(punit, ptile)
          && pf_map_position(pfm, ptile, &position)
          && position.turn < least) {
        post = ptile;
        least = position.turn;
      }
    } square_iterate_end;
  } players_iterate_alive_end;
  pf_map_destroy(pfm);

  if (post != NULL) {
    march_to(punit, post);
  }

  return TRUE;
}
