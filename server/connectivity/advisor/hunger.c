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
#include "connectivity/live/near_end.h"
#include "connectivity/rules/scale.h"

/* server/connectivity */
#include "connectivity/advisor/march.h"
#include "connectivity/play/unit_answers.h"

#include "hunger.h"

/* The longest way back that is looked for */
#define MAX_RETREAT_TURNS 12
/* A unit is back this long before it would first lose hit points. */
#define SPARE_TURNS 2

/**********************************************************************//**
  The supply for whose lack the effect takes hit points from the unit, now or
  in time; or NULL.
**************************************************************************/
static const struct connector *starving_supply(const struct effect *peffect,
                                               const struct unit *punit)
{
  const struct connector *supply = NULL;

  if (peffect->type != EFT_UNIT_RECOVER || peffect->value >= 0) {
    return NULL;
  }

  effect_connector_reqs_iterate(peffect, preq) {
    bool is_number = peffect->scale != NULL && preq == &peffect->scale->of;

    if (unit_answers_asks_supply(peffect->type, preq)
        && (is_number ? peffect->scale->number == SCALE_TURNS_CUT
                      : !preq->present)) {
      supply = connector_of_universal(&preq->source);
    }
  } effect_connector_reqs_iterate_end;

  return supply != NULL
                 && (punit == NULL
                     || unit_answers_supply_matters(punit, supply))
             ? supply
             : NULL;
}

/**********************************************************************//**
  Whether the lack of some supply takes hit points.
**************************************************************************/
bool hunger_is_possible(void)
{
  effect_list_iterate(unit_answers_effects(), peffect) {
    if (starving_supply(peffect, NULL) != NULL) {
      return TRUE;
    }
  } effect_list_iterate_end;

  return FALSE;
}

/**********************************************************************//**
  For how many turn changes the unit would keep its hit points on the tile, or
  FC_INFINITY if it would have a way there.
**************************************************************************/
static int safe_turns_at(const struct unit *punit, const struct tile *ptile)
{
  const struct near_end here = near_end_of_unit(punit);
  const struct near_end there = { here.owner, tile_index(ptile),
                                  .unit = punit };
  int fewest = FC_INFINITY;

  effect_list_iterate(unit_answers_effects(), peffect) {
    const struct connector *supply = starving_supply(peffect, punit);

    if (supply != NULL
        && !near_end_is_joined(changes_networks(), &there, supply)) {
      int turns =
          peffect->scale != NULL
              ? peffect->scale->every
                    - near_end_turns_cut(changes_networks(), &here, supply)
              : near_end_turns_left(&here, supply);

      fewest = MIN(fewest, turns);
    }
  } effect_list_iterate_end;

  return fewest;
}

/**********************************************************************//**
  Whether the unit could stay on the tile for good.
**************************************************************************/
bool hunger_spares_at(const struct unit *punit, const struct tile *ptile)
{
  return safe_turns_at(punit, ptile) == FC_INFINITY;
}

/**********************************************************************//**
  The nearest tile where the unit could stay, or NULL. 'turns' gets the turn
  changes that pass before the unit is there.
**************************************************************************/
struct tile *hunger_way_back(const struct unit *punit, int *turns)
{
  struct pf_map *pfm = march_map_new(punit);
  struct tile *found = NULL;

  pf_map_positions_iterate(pfm, position, TRUE) {
    if (position.turn > MAX_RETREAT_TURNS) {
      break;
    }
    if (can_unit_exist_at_tile(&wld.map, punit, position.tile)
        && !is_non_allied_unit_tile(position.tile, unit_owner(punit))
        && !is_non_allied_city_tile(position.tile, unit_owner(punit))
        && hunger_spares_at(punit, position.tile)) {
      found = position.tile;
      *turns = position.turn;
      break;
    }
  } pf_map_positions_iterate_end;
  pf_map_destroy(pfm);

  return found;
}

/**********************************************************************//**
  Send the unit back to its supply if it is time, and return whether it went.
  The unit may then be dead. A garrison holds its city.
**************************************************************************/
bool hunger_withdraw(struct unit *punit)
{
  struct tile *refuge;
  int safe_turns, turns = 0;

  if (unit_transported(punit) || tile_city(unit_tile(punit)) != NULL) {
    return FALSE;
  }

  safe_turns = safe_turns_at(punit, unit_tile(punit));
  refuge =
      safe_turns != FC_INFINITY ? hunger_way_back(punit, &turns) : NULL;
  if (refuge == NULL || turns + SPARE_TURNS < safe_turns) {
    return FALSE;
  }

  march_to(punit, refuge);

  return TRUE;
}
