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
#include "extras.h"
#include "map.h"
#include "movement.h"
#include "road.h"

#include "passage.h"

FC_STATIC_ASSERT(MAX_CONNECTOR_TRANSFERS < MAX_MODES,
                 a_mode_for_each_transfer);

/**********************************************************************//**
  Work out the connector's modes.
**************************************************************************/
void passage_classes_init(struct passage_classes *classes,
                          const struct connector *pconnector)
{
  classes->count = 1;
  classes->of_mode[0] =
      (struct link_class){ pconnector->uclass, pconnector->links };

  for (int i = 0; i < pconnector->transfers.count; i++) {
    const struct unit_class *pclass = pconnector->transfers.p[i].uclass;
    int mode = 0;

    while (mode < classes->count
           && classes->of_mode[mode].uclass != pclass) {
      mode++;
    }
    if (mode == classes->count) {
      classes->of_mode[classes->count++] =
          (struct link_class){ pclass, pconnector->links };
    }
    classes->of_transfer[i] = mode;
  }
}

/**********************************************************************//**
  The modes that a way may board or leave at the tile, as a mask.
**************************************************************************/
unsigned passage_stations(const struct connector *pconnector,
                          const struct passage_classes *modes,
                          const struct tile *ptile)
{
  const struct city *pcity = tile_city(ptile);
  unsigned stations = 1;

  for (int i = 0; pcity != NULL && i < pconnector->transfers.count; i++) {
    const struct impr_type *building = pconnector->transfers.p[i].building;

    if (building == NULL || city_has_building(pcity, building)) {
      stations |= 1U << modes->of_transfer[i];
    }
  }

  return stations;
}

/**********************************************************************//**
  Whether the tile is native. Unlike for a unit, an unknown one is not.
**************************************************************************/
bool passage_is_native(const struct unit_class *pclass,
                       const struct tile *ptile)
{
  return tile_terrain(ptile) != T_UNKNOWN
         && is_native_tile_to_class(pclass, ptile);
}

/**********************************************************************//**
  Whether the tile is native, or holds a city and touches a native tile.
**************************************************************************/
bool passage_is_passable(const struct civ_map *nmap,
                         const struct unit_class *pclass,
                         const struct tile *ptile)
{
  if (passage_is_native(pclass, ptile)) {
    return TRUE;
  }

  if (tile_city(ptile) != NULL) {
    adjc_iterate(nmap, ptile, other) {
      if (passage_is_native(pclass, other)) {
        return TRUE;
      }
    } adjc_iterate_end;
  }

  return FALSE;
}

/**********************************************************************//**
  Whether two adjacent passable tiles are linked.
**************************************************************************/
bool passage_is_linked(const struct civ_map *nmap, struct link_class way,
                       const struct tile *a, const struct tile *b)
{
  switch (way.links) {
  case CLINKS_ADJACENT:
    return TRUE;
  case CLINKS_CARDINAL:
    return is_move_cardinal(nmap, a, b);
  case CLINKS_MOVES:
    break;
  }

  return tile_city(a) != NULL || tile_city(b) != NULL
         || (is_native_move(nmap, way.uclass, a, b)
             && is_native_move(nmap, way.uclass, b, a));
}

/**********************************************************************//**
  Whether a diagonal link can depend on the two tiles beside it.
**************************************************************************/
bool passage_depends_on_corners(struct link_class way)
{
  if (way.links != CLINKS_MOVES) {
    return FALSE;
  }

  extra_type_list_iterate(way.uclass->cache.native_tile_extras, pextra) {
    if (is_extra_caused_by(pextra, EC_ROAD)) {
      extra_type_list_iterate(extra_road_get(pextra)->integrators,
                              integrator) {
        if (extra_road_get(integrator)->move_mode == RMM_RELAXED) {
          return TRUE;
        }
      } extra_type_list_iterate_end;
    }
  } extra_type_list_iterate_end;

  return FALSE;
}

/**********************************************************************//**
  The move fragments that a step costs the player, with no unit type's
  flags.
**************************************************************************/
int passage_step_cost(const struct civ_map *nmap, struct link_class way,
                      const struct player *pplayer, const struct tile *from,
                      const struct tile *to)
{
  /* tile_move_cost_ptrs() needs a unit type. This one has only a class. */
  static struct unit_type bare;
  int cost;

  bare.uclass = (struct unit_class *) way.uclass;
  cost = tile_move_cost_ptrs(nmap, NULL, &bare, pplayer, from, to);

  return MAX(cost, 0);
}
