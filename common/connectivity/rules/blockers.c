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
#include "map.h"
#include "movement.h"

#include "blockers.h"

/**********************************************************************//**
  Compute the player conditions of each of the connector's barriers.
**************************************************************************/
void barrier_conditions_init(struct barrier_conditions *conditions,
                             const struct connector *pconnector,
                             const struct player *viewer)
{
  memset(conditions, 0, sizeof(*conditions));
  barriers_iterate(pconnector->barriers, pbarrier) {
    struct tile_conditions *of_one = &conditions->of[pbarrier->id];

    tile_reqs_conditions(&pbarrier->reqs, viewer, of_one);
    if (of_one->unowned || BV_ISSET_ANY(of_one->owners)) {
      conditions->active |= barrier_bit(pbarrier);
    }
  } barriers_iterate_end;
}

/**********************************************************************//**
  Set the tags of one kind for the players whose relation with the viewer is
  below 'relation'. An empty player slot counts as never met, so that a new
  player changes no view.
**************************************************************************/
static void filter_below(struct blocker_filter *filter, int kind,
                         const struct player *viewer,
                         const struct player *knower,
                         enum connector_relation relation)
{
  memset(&filter->tags[(size_t) kind * MAX_NUM_PLAYER_SLOTS], TRUE,
         MAX_NUM_PLAYER_SLOTS * sizeof(bool));
  players_iterate(other) {
    filter->tags[passage_tag(kind, other)] =
        connector_relation_known(knower, viewer, other) < relation;
  } players_iterate_end;
}

/**********************************************************************//**
  Add the zones of blocking units to the filter.
**************************************************************************/
static void filter_zones(struct blocker_filter *filter,
                         const struct connector *pconnector,
                         const struct player *viewer,
                         const struct player *knower)
{
  filter->zone_radius_sq = pconnector->zone_radius_sq;
  filter->tags[TAG_ZONE_TERRAIN] = TRUE;
  filter_below(filter, TAG_ZONE, viewer, knower,
               pconnector->relations[BLOCKER_UNIT]);
  players_iterate(other) {
    filter->tags[passage_tag(TAG_GUARD, other)] =
        connector_relation_known(knower, viewer, other) >= CREL_ALLIANCE;
  } players_iterate_end;
}

/**********************************************************************//**
  Compute the viewer's blocker filter, as far as 'knower' knows it, or with
  NULL in truth. Returns whether anything can block.
**************************************************************************/
bool blocker_filter_init(struct blocker_filter *filter,
                         const struct connector *pconnector,
                         const struct player *viewer,
                         const struct player *knower,
                         enum passage_units units)
{
  bool any = FALSE;

  memset(filter, 0, sizeof(*filter));
  for (int kind = 0; kind < BLOCKER_RELATIONS; kind++) {
    if (pconnector->relations[kind] == CREL_WAR
        || (kind == BLOCKER_UNIT && units == UNITS_IGNORED)) {
      continue;
    }
    any = TRUE;
    filter_below(filter, kind, viewer, knower, pconnector->relations[kind]);
    if (kind == BLOCKER_UNIT) {
      filter->harmless = pconnector->harmless;
      if (pconnector->zone_radius_sq > 0) {
        filter_zones(filter, pconnector, viewer, knower);
      }
    }
  }

  barrier_conditions_init(&filter->barriers, pconnector,
                          conditions_player(viewer, knower));
  filter->tags[TAG_BARRIER_INPUT] = filter->barriers.active != 0;

  return any || filter->barriers.active != 0;
}

/**********************************************************************//**
  The first barrier that blocks the tile, or NULL.
**************************************************************************/
const struct barrier *passage_barrier_at(
    const struct blocker_filter *filter, const struct tile *ptile)
{
  barriers_iterate(filter->barriers.active, pbarrier) {
    if (tile_reqs_hold_on_conditions(
            &pbarrier->reqs, &filter->barriers.of[pbarrier->id], ptile)) {
      return pbarrier;
    }
  } barriers_iterate_end;

  return NULL;
}

/**********************************************************************//**
  Whether the zone of a blocking unit at 'unit_at' covers the tile. The
  caller checks the distance.
**************************************************************************/
static bool zone_covers(const struct unit *punit,
                        const struct tile *unit_at,
                        const struct tile *ptile)
{
  const struct unit_class *pclass = unit_class_get(punit);

  return !unit_transported(punit) && tile_terrain(ptile) != T_UNKNOWN
         && is_native_tile_to_class(pclass, unit_at)
         && is_native_tile_to_class(pclass, ptile);
}

/**********************************************************************//**
  A unit whose zone blocks the tile, or NULL. The tile must have no city.
**************************************************************************/
const struct unit *passage_zone_at(const struct civ_map *nmap,
                                   const struct blocker_filter *filter,
                                   const struct tile *ptile)
{
  unit_list_iterate(ptile->units, punit) {
    if (filter->tags[passage_tag(TAG_GUARD, unit_owner(punit))]) {
      return NULL;
    }
  } unit_list_iterate_end;

  circle_iterate(nmap, ptile, filter->zone_radius_sq, unit_at) {
    unit_list_iterate(unit_at->units, punit) {
      if (passage_unit_blocks(filter, punit)
          && zone_covers(punit, unit_at, ptile)) {
        return punit;
      }
    } unit_list_iterate_end;
  } circle_iterate_end;

  return NULL;
}
