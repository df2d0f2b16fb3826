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
#include "improvement.h"

/* common/connectivity */
#include "connectivity/live/what_if.h"

/* server/advisors */
#include "advchoice.h"

#include "stock_advisor.h"

static int reserved[MAX_CONNECTORS];
static struct what_if scope = { .reserved = reserved };

/**********************************************************************//**
  How much of the connector's stock the city's production will use.
**************************************************************************/
static int demand_of(const struct city *pcity,
                     const struct connector *pconnector)
{
  const struct universal *target = &pcity->production;

  return reqs_demand(target->kind == VUT_UTYPE
                         ? &target->value.utype->build_reqs
                         : &target->value.building->reqs,
                     pconnector);
}

/**********************************************************************//**
  Whether one city's order comes before another's.
**************************************************************************/
static bool is_ahead(const struct city *one, const struct city *other)
{
  return one->shield_stock != other->shield_stock
             ? one->shield_stock > other->shield_stock
             : one->id < other->id;
}

/**********************************************************************//**
  The city is about to choose. Reserve for the orders of its owner's other
  cities: for all of them, or for those ahead of an order that it has.
**************************************************************************/
void stock_advisor_begin(const struct city *pcity)
{
  bool any = FALSE;

  connector_sections_iterate(pconnector) {
    reserved[pconnector->id] = 0;
    city_list_iterate(city_owner(pcity)->cities, other) {
      if (pconnector->yield > 0 && other != pcity
          && (demand_of(pcity, pconnector) == 0
              || is_ahead(other, pcity))) {
        reserved[pconnector->id] += demand_of(other, pconnector);
      }
    } city_list_iterate_end;
    any = any || reserved[pconnector->id] > 0;
  } connector_sections_iterate_end;

  if (any) {
    what_if_begin(&scope);
  }
}

/**********************************************************************//**
  Whether the reserves leave too little for a unit that the city chose
  before.
**************************************************************************/
bool stock_advisor_forbids(const struct city *pcity,
                           const struct adv_choice *choice)
{
  return what_if_now == &scope && choice->want > 0
         && is_unit_choice_type(choice->type)
         && !can_city_build_unit_direct(&wld.map, pcity,
                                        choice->value.utype);
}

/**********************************************************************//**
  The city has chosen.
**************************************************************************/
void stock_advisor_end(void)
{
  if (what_if_now == &scope) {
    what_if_end(&scope);
    scope.nets = NULL;
  }
}

/**********************************************************************//**
  Whether units of the type use up some stock.
**************************************************************************/
static bool uses_stock(const struct unit_type *ptype)
{
  connector_sections_iterate(pconnector) {
    if (reqs_demand(&ptype->build_reqs, pconnector) > 0) {
      return TRUE;
    }
  } connector_sections_iterate_end;

  return FALSE;
}

/**********************************************************************//**
  The strongest attacker on land that the city can build, if it uses a stock;
  or NULL.
**************************************************************************/
const struct unit_type *stock_advisor_attacker(const struct city *pcity)
{
  const struct unit_type *best = NULL;
  int most = 0;

  unit_type_iterate(ptype) {
    int strength = ptype->attack_strength * ptype->hp * ptype->firepower;

    if (strength > most && utype_can_take_over(ptype)
        && can_city_build_unit_now(&wld.map, pcity, ptype)) {
      best = ptype;
      most = strength;
    }
  } unit_type_iterate_end;

  return best != NULL && uses_stock(best) ? best : NULL;
}
