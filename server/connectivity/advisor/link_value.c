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
#include "improvement.h"
#include "map.h"
#include "unittype.h"

/* common/connectivity */
#include "connectivity/live/upgrade.h"
#include "connectivity/live/what_if.h"

/* server/advisors */
#include "advbuilding.h"

#include "link_value.h"

/* A fixed want for each benefit. A small city's output shows no gain yet,
 * but the city will grow. Also, many benefits are not output. */
#define WANT_PER_BENEFIT TRADE_WEIGHTING

/* For link_value_from_outside(): a city of this size gains twice
 * WANT_PER_BENEFIT. */
#define SIZE_PER_BENEFIT 4

/* How much of a city must be computed again */
enum refresh {
  REFRESH_NOTHING,
  REFRESH_SUMS, /* Not each tile's output, which is the slowest part */
  REFRESH_ALL
};

struct appraisal {
  const struct connector *connector;
  struct req_context context;
  int benefits;
  enum refresh refresh;
};

/**********************************************************************//**
  Refresh the city from its tiles' output as it was last computed, as the
  governor does.
**************************************************************************/
static void refresh_sums(struct city *pcity)
{
  bool worked[city_map_tiles_from_city(pcity)];

  memset(worked, 0, sizeof(worked));
  city_tile_iterate_index(&wld.map, city_map_radius_sq_get(pcity),
                          city_tile(pcity), ptile, index) {
    worked[index] = tile_worked(ptile) == pcity;
  } city_tile_iterate_index_end;
  output_type_iterate(output) {
    pcity->bonus[output] = get_final_city_output_bonus(pcity, output);
  } output_type_iterate_end;
  city_refresh_from_main_map(&wld.map, pcity, worked);
}

/**********************************************************************//**
  The city's weighted output if the city had the connection. With a NULL
  connector, the present output.
**************************************************************************/
static adv_want output_with(struct city *pcity,
                            const struct connector *pconnector,
                            enum refresh refresh)
{
  struct what_if connected = { .city = pcity, .connector = pconnector };

  what_if_begin(&connected);
  if (refresh == REFRESH_ALL) {
    city_refresh_from_main_map(&wld.map, pcity, NULL);
  } else {
    refresh_sums(pcity);
  }
  what_if_end(&connected);

  return pcity->surplus[O_FOOD] * FOOD_WEIGHTING
         + pcity->surplus[O_SHIELD] * SHIELD_WEIGHTING
         + (pcity->surplus[O_GOLD] + pcity->surplus[O_LUXURY]
            + pcity->surplus[O_SCIENCE])
               * TRADE_WEIGHTING;
}

/**********************************************************************//**
  Whether the requirement, negated or not, names the connection.
**************************************************************************/
static bool names_connection(const struct appraisal *appraisal,
                             const struct requirement *preq)
{
  return preq->source.kind == VUT_CONNECTED_VIA
         && preq->range == REQ_RANGE_CITY
         && connector_of_universal(&preq->source) == appraisal->connector;
}

/**********************************************************************//**
  Whether the connection can switch an effect on or off anywhere in the
  city.
**************************************************************************/
static bool can_switch(const struct appraisal *appraisal,
                       const struct effect *peffect)
{
  bool names_it = FALSE;

  requirement_vector_iterate(&peffect->reqs, preq) {
    names_it = names_it || names_connection(appraisal, preq);
  } requirement_vector_iterate_end;
  if (!names_it) {
    return FALSE;
  }

  requirement_vector_iterate(&peffect->reqs, preq) {
    if (preq->range >= REQ_RANGE_PLAYER
        && !is_req_active(&appraisal->context, NULL, preq, RPT_POSSIBLE)) {
      return FALSE;
    }
  } requirement_vector_iterate_end;

  return TRUE;
}

/**********************************************************************//**
  Returns 1 if the connection is the vector's only unmet requirement, for
  some output or unit; -1 if the connection alone would make the vector
  fail; otherwise 0.
**************************************************************************/
static int would_switch(const struct appraisal *appraisal,
                        const struct requirement_vector *reqs)
{
  int way = 0;

  requirement_vector_iterate(reqs, preq) {
    if (names_connection(appraisal, preq)) {
      way = preq->present ? 1 : -1;
    }
  } requirement_vector_iterate_end;

  requirement_vector_iterate(reqs, preq) {
    if (way != 0 && preq->range != REQ_RANGE_LOCAL
        && !names_connection(appraisal, preq)
        && !is_req_active(&appraisal->context, NULL, preq, RPT_POSSIBLE)) {
      return 0;
    }
  } requirement_vector_iterate_end;

  return way;
}

/**********************************************************************//**
  Count an effect that the connection would switch. Waste is the common case
  of an effect that is better switched off.
**************************************************************************/
static bool count_effect(struct effect *peffect, void *data)
{
  struct appraisal *appraisal = data;
  bool is_waste = peffect->type == EFT_OUTPUT_WASTE
                  || peffect->type == EFT_OUTPUT_WASTE_BY_DISTANCE
                  || peffect->type == EFT_OUTPUT_WASTE_BY_REL_DISTANCE;

  if (can_switch(appraisal, peffect)) {
    bool is_on_sums = is_waste || peffect->type == EFT_OUTPUT_WASTE_PCT
                      || peffect->type == EFT_OUTPUT_BONUS
                      || peffect->type == EFT_OUTPUT_BONUS_2;

    appraisal->refresh =
        MAX(appraisal->refresh, is_on_sums ? REFRESH_SUMS : REFRESH_ALL);
    appraisal->benefits += would_switch(appraisal, &peffect->reqs)
                           * ((peffect->value > 0) != is_waste ? 1 : -1);
  }

  return TRUE;
}

/**********************************************************************//**
  Count the connection's benefits: effects switched for the better, minus
  effects switched for the worse, plus new things to build.
**************************************************************************/
static struct appraisal appraise(const struct city *pcity,
                                 const struct connector *pconnector)
{
  struct appraisal appraisal = { pconnector,
                                 { .player = city_owner(pcity),
                                   .city = pcity,
                                   .tile = city_tile(pcity) },
                                 0,
                                 REFRESH_NOTHING };
  struct what_if connected = { .city = pcity, .connector = pconnector };

  what_if_begin(&connected);
  iterate_effect_cache(count_effect, &appraisal);
  unit_type_iterate(ptype) {
    appraisal.benefits +=
        would_switch(&appraisal, &ptype->build_reqs) > 0
        && can_player_build_unit_direct(city_owner(pcity), ptype, FALSE)
        && !utype_is_obsolete_in_city(ptype, pcity);
  } unit_type_iterate_end;
  improvement_iterate(pimprove) {
    appraisal.benefits += would_switch(&appraisal, &pimprove->reqs) > 0
                          && !city_has_building(pcity, pimprove);
  } improvement_iterate_end;
  what_if_end(&connected);

  return appraisal;
}

/**********************************************************************//**
  What the city would gain by a connection that it lacks. The city is left
  unchanged.
**************************************************************************/
adv_want link_value(struct city *pcity, const struct connector *pconnector)
{
  struct appraisal appraisal = appraise(pcity, pconnector);
  adv_want gain = 0;

  if (appraisal.refresh != REFRESH_NOTHING) {
    gain = output_with(pcity, pconnector, appraisal.refresh);
    gain -= output_with(pcity, NULL, appraisal.refresh);
  }

  return gain < 0 ? gain : gain + appraisal.benefits * WANT_PER_BENEFIT;
}

/**********************************************************************//**
  Estimate a connection's value to a city from only the city's size, for use
  by other players.
**************************************************************************/
adv_want link_value_from_outside(const struct city *pcity,
                                 const struct connector *pconnector)
{
  return appraise(pcity, pconnector).benefits * WANT_PER_BENEFIT
         * (1 + (adv_want) city_size_get(pcity) / SIZE_PER_BENEFIT);
}
