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
#include "combat.h"
#include "game.h"
#include "movement.h"

/* common/connectivity */
#include "connectivity/live/changes.h"
#include "connectivity/rules/nesting.h"

/* server */
#include "maphand.h"

/* server/advisors */
#include "advgoto.h"

/* server/connectivity */
#include "connectivity/advisor/hunger.h"
#include "connectivity/advisor/link_value.h"
#include "connectivity/advisor/march.h"

/* ai */
#include "handicaps.h"

#include "siege.h"

/* Units from further off would arrive one by one, and be killed so. */
#define MAX_MARCH_TURNS 2

/**********************************************************************//**
  Whether the city would lose by a way that this unit's like can close on all
  sides: a short one, to open country.
**************************************************************************/
static bool suffers_by(const struct city *pcity, const struct unit *punit,
                       const struct connector *way)
{
  return way->uses.way_for_cities && connector_leads_to_open_country(way)
         && way->relations[BLOCKER_UNIT] != CREL_WAR
         && connector_is_blocked_by(way, unit_type_get(punit))
         && link_value_from_outside(pcity, way) > 0;
}

/**********************************************************************//**
  Whether an army can shut the enemy's city in with no fleet.
**************************************************************************/
static bool is_inland(const struct city *pcity)
{
  return !is_terrain_class_near_tile(&wld.map, city_tile(pcity), TC_OCEAN);
}

/**********************************************************************//**
  Whether the unit, once dug in on the post, is stronger than each sortie.
**************************************************************************/
static bool can_hold(const struct unit *punit, const struct tile *post,
                     const struct city *pcity)
{
  int defense = adv_unit_def_rating_basic(punit)
                * (100 + tile_terrain(post)->defense_bonus) / 100 * 3 / 2;

  unit_list_iterate(city_tile(pcity)->units, enemy) {
    if (adv_unit_att_rating(enemy) > defense) {
      return FALSE;
    }
  } unit_list_iterate_end;

  return TRUE;
}

/**********************************************************************//**
  Whether the post is outside the zones of the other besiegers. Of two that
  are too close, the older stays.
**************************************************************************/
static bool is_vacant(const struct unit *punit, const struct tile *post,
                      const struct city *pcity, int radius_sq)
{
  circle_iterate(&wld.map, post, radius_sq, ptile) {
    unit_list_iterate(ptile->units, other) {
      if (other != punit && unit_owner(other) == unit_owner(punit)
          && is_tiles_adjacent(ptile, city_tile(pcity))
          && (post != unit_tile(punit) || other->id < punit->id)) {
        return FALSE;
      }
    } unit_list_iterate_end;
  } circle_iterate_end;

  return TRUE;
}

/**********************************************************************//**
  Whether the unit should besiege some enemy city from the tile.
**************************************************************************/
static bool is_post(const struct unit *punit, const struct tile *post)
{
  const struct player *pplayer = unit_owner(punit);

  adjc_iterate(&wld.map, post, ptile) {
    const struct city *pcity = tile_city(ptile);

    if (pcity == NULL
        || player_diplstate_get(pplayer, city_owner(pcity))->type != DS_WAR
        || city_owner(pcity) == pplayer
        || (has_handicap(pplayer, H_TARGETS)
            && map_get_player_city(ptile, pplayer) == NULL)
        || !is_inland(pcity) || !can_hold(punit, post, pcity)) {
      continue;
    }
    connector_sections_iterate(way) {
      if (suffers_by(pcity, punit, way)
          && is_vacant(punit, post, pcity, way->zone_radius_sq)
          && hunger_spares_at(punit, post)) {
        return TRUE;
      }
    } connector_sections_iterate_end;
  } adjc_iterate_end;

  return FALSE;
}

/**********************************************************************//**
  Whether the rules have a way that a siege could close.
**************************************************************************/
static bool sieges_are_possible(void)
{
  connector_sections_iterate(way) {
    if (way->uses.way_for_cities && connector_leads_to_open_country(way)) {
      return TRUE;
    }
  } connector_sections_iterate_end;

  return FALSE;
}

/**********************************************************************//**
  The nearest post where the unit adds to a siege, and is in supply; or NULL.
**************************************************************************/
struct tile *siege_post(const struct unit *punit)
{
  struct tile *found = NULL;
  struct pf_map *pfm;

  if (!sieges_are_possible() || unit_transported(punit)) {
    return NULL;
  }

  pfm = march_map_new(punit);
  pf_map_positions_iterate(pfm, position, TRUE) {
    if (position.turn > MAX_MARCH_TURNS) {
      break;
    }
    if (tile_city(position.tile) == NULL
        && tile_owner(position.tile) != unit_owner(punit)
        && !is_non_allied_unit_tile(position.tile, unit_owner(punit))
        && can_unit_exist_at_tile(&wld.map, punit, position.tile)
        && is_post(punit, position.tile)) {
      found = position.tile;
      break;
    }
  } pf_map_positions_iterate_end;
  pf_map_destroy(pfm);

  return found;
}
