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

/* utility */
#include "fcintl.h"

/* common */
#include "city.h"
#include "effects.h"
#include "game.h"
#include "map.h"
#include "specialist.h"

/* common/connectivity */
#include "connectivity/rules/connector_req.h"

/* server */
#include "citytools.h"
#include "cityturn.h"
#include "plrhand.h"

/* server/connectivity */
#include "dependence.h"
#include "refusal.h"

#include "city_aftermath.h"

/* The effects whose values Freeciv stores or sends, and that do not change
 * a city's output */
static const enum effect_type kept_effects[] = {
  EFT_CAPITAL_CITY,        EFT_CITY_IMAGE,        EFT_CITY_VISION_RADIUS_SQ,
  EFT_UNIT_BUILD_COST_PCT, EFT_UNIT_BUY_COST_PCT, EFT_VISIBLE_WALLS
};

static struct {
  bool of_capitals, of_gov_centers, of_workable_tiles;
  struct requirement_vector center_reqs;
} followed;

/**********************************************************************//**
  Prepare for the ruleset that was just loaded.
**************************************************************************/
void city_aftermath_init(void)
{
  followed.of_capitals = effect_may_ask_connector(EFT_CAPITAL_CITY);
  followed.of_gov_centers = effect_may_ask_connector(EFT_GOV_CENTER);
  followed.of_workable_tiles = effect_may_ask_connector(EFT_TILE_WORKABLE);

  requirement_vector_free(&followed.center_reqs);
  for (size_t i = 0; i < ARRAY_SIZE(kept_effects); i++) {
    effect_list_iterate(get_effects(kept_effects[i]), peffect) {
      requirement_vector_iterate(&peffect->reqs, preq) {
        if (is_connector_req(preq) && preq->range < REQ_RANGE_CITY) {
          requirement_vector_append(&followed.center_reqs, *preq);
        }
      } requirement_vector_iterate_end;
    } effect_list_iterate_end;
  }

  /* Build requirements decide which older unit types a city offers. */
  unit_type_iterate(ptype) {
    requirement_vector_iterate(&ptype->build_reqs, preq) {
      if (is_connector_req(preq) && preq->range < REQ_RANGE_CITY) {
        requirement_vector_append(&followed.center_reqs, *preq);
      }
    } requirement_vector_iterate_end;
  } unit_type_iterate_end;
}

/**********************************************************************//**
  The requirements about a city's center tile on which kept_effects[] and
  the city's buildable unit types depend.
**************************************************************************/
const struct requirement_vector *city_aftermath_center_reqs(void)
{
  return &followed.center_reqs;
}

/**********************************************************************//**
  The distance to the nearest government center, if a connection can change
  which cities are centers; or else FC_INFINITY.
**************************************************************************/
int city_aftermath_gov_distance(const struct city *pcity)
{
  int least = FC_INFINITY;

  if (followed.of_gov_centers) {
    city_list_iterate(city_owner(pcity)->cities, other) {
      int distance = real_map_distance(city_tile(other), city_tile(pcity));

      if (distance < least && is_gov_center(other)) {
        least = distance;
      }
    } city_list_iterate_end;
  }

  return least;
}

/**********************************************************************//**
  Give other work to the specialists that a connector now forbids, and
  return whether there were any.
**************************************************************************/
static bool dismiss_specialists(struct city *pcity)
{
  bool any = FALSE;

  specialist_type_iterate(type) {
    if (type != DEFAULT_SPECIALIST && pcity->specialists[type] > 0
        && refusal_of_specialist(pcity, type, E_CITY_NORMAL)) {
      pcity->specialists[DEFAULT_SPECIALIST] += pcity->specialists[type];
      pcity->specialists[type] = 0;
      any = TRUE;
    }
  } specialist_type_iterate_end;

  return any;
}

/**********************************************************************//**
  The city was refreshed after its connections changed. Update the capital,
  and what other players see of the city.
**************************************************************************/
void city_aftermath_mend(struct city *pcity)
{
  if (followed.of_capitals
      && is_capital(pcity)
             != (get_city_bonus(pcity, EFT_CAPITAL_CITY) > 0)) {
    update_capital(city_owner(pcity));
  }

  /* Other players see the city's walls, image and mood. */
  refresh_dumb_city(pcity);
}

/**********************************************************************//**
  The city is about to produce. Move the citizens whose work a connector
  forbids. Moving them no earlier keeps a temporary cut from undoing the
  owner's arrangement.
**************************************************************************/
void city_aftermath_move_citizens(struct city *pcity)
{
  if (dismiss_specialists(pcity) && city_refresh(pcity)) {
    auto_arrange_workers(pcity);
  }
  if (followed.of_workable_tiles) {
    city_map_update_all(pcity);
  }
}
