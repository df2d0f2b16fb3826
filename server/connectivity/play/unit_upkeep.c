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
#include "effects.h"
#include "game.h"
#include "unit.h"

/* common/connectivity */
#include "connectivity/rules/connector_req.h"
#include "connectivity/rules/scale.h"

/* server */
#include "citytools.h"
#include "cityturn.h"
#include "unittools.h"

/* server/connectivity */
#include "dirty_units.h"

#include "unit_upkeep.h"

static struct unit_interest interest;

/* The home cities of the units visited so far, each one once */
static struct city_list *homes;

/**********************************************************************//**
  Prepare for the ruleset that was just loaded.
**************************************************************************/
void unit_upkeep_init(void)
{
  memset(&interest, 0, sizeof(interest));
  effect_list_iterate(get_effects(EFT_UPKEEP_FACTOR), peffect) {
    effect_connector_reqs_iterate(peffect, preq) {
      BV_SET(interest.as_owner, connector_req_id(preq));
    } effect_connector_reqs_iterate_end;
  } effect_list_iterate_end;
}

/**********************************************************************//**
  List the unit's home city. A unit with no home pays at most gold, which
  is updated at once.
**************************************************************************/
static void visit_unit(struct unit *punit, const bv_connectors *suspects)
{
  struct city *home = unit_home(punit);

  (void) suspects;
  if (home != NULL) {
    if (city_list_find_number(homes, home->id) == NULL) {
      city_list_append(homes, home);
    }
  } else if (game.info.homeless_gold_upkeep) {
    int gold = unit_upkeep_cost(punit, O_GOLD);

    if (gold != punit->upkeep[O_GOLD]) {
      punit->upkeep[O_GOLD] = gold;
      send_unit_info(NULL, punit);
    }
  }
}

/**********************************************************************//**
  Add up the upkeep of the city's units into zeroed 'sums'.
**************************************************************************/
static void sum_upkeep(const struct city *pcity, int sums[O_LAST])
{
  unit_list_iterate(pcity->units_supported, punit) {
    output_type_iterate(o) {
      sums[o] += punit->upkeep[o];
    } output_type_iterate_end;
  } unit_list_iterate_end;
}

/**********************************************************************//**
  Update the upkeep of the city's units, and the city if their sum changes.
**************************************************************************/
static void update_home(struct city *pcity)
{
  int before[O_LAST] = { 0 }, after[O_LAST] = { 0 };

  sum_upkeep(pcity, before);
  city_units_upkeep(pcity);
  sum_upkeep(pcity, after);

  if (memcmp(before, after, sizeof(before)) != 0) {
    if (city_refresh(pcity)) {
      auto_arrange_workers(pcity);
    }
    send_city_info(city_owner(pcity), pcity);
  }
}

/**********************************************************************//**
  Update the upkeep of the units whose connections may have changed.
**************************************************************************/
void unit_upkeep_note(const struct dirty_set *dirty)
{
  if (BV_ISSET_ANY(interest.as_owner)) {
    homes = city_list_new();
    dirty_units_visit(dirty, &interest, visit_unit);
    city_list_iterate(homes, pcity) {
      update_home(pcity);
    } city_list_iterate_end;
    city_list_destroy(homes);
  }
}
