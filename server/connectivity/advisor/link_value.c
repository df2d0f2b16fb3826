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
#include "connectivity/live/changes.h"
#include "connectivity/live/empire.h"
#include "connectivity/live/near_end.h"
#include "connectivity/live/numbers.h"
#include "connectivity/live/turns_cut.h"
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
  const struct connector *way;

  /* What the way would give: the connectors that the city lacks, and those
   * that its owner lacks */
  bv_connectors of_city, of_player;

  struct req_context context;
  bool is_foreign; /* Nothing hidden may be asked. */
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
  The city's weighted output in a what-if.
**************************************************************************/
static adv_want output_with(struct city *pcity, struct what_if scope,
                            enum refresh refresh)
{
  what_if_begin(&scope);
  if (refresh == REFRESH_ALL) {
    city_refresh_from_main_map(&wld.map, pcity, NULL);
  } else {
    refresh_sums(pcity);
  }
  what_if_end(&scope);

  return pcity->surplus[O_FOOD] * FOOD_WEIGHTING
         + pcity->surplus[O_SHIELD] * SHIELD_WEIGHTING
         + (pcity->surplus[O_GOLD] + pcity->surplus[O_LUXURY]
            + pcity->surplus[O_SCIENCE])
               * TRADE_WEIGHTING;
}

/**********************************************************************//**
  Whether the requirement, negated or not, names a connection that the way
  would give.
**************************************************************************/
static bool names_connection(const struct appraisal *appraisal,
                             const struct requirement *preq)
{
  return preq->source.kind == VUT_CONNECTED_VIA
         && preq->range >= REQ_RANGE_CITY
         && BV_ISSET(*(preq->range == REQ_RANGE_CITY
                           ? &appraisal->of_city
                           : &appraisal->of_player),
                     connector_req_id(preq));
}

/**********************************************************************//**
  Returns 1 if the way would make the effect count more often, -1 if less
  often, and else 0.
**************************************************************************/
static int would_scale(const struct appraisal *appraisal,
                       const struct effect *peffect)
{
  const struct effect_scale *scale = peffect->scale;

  if (scale == NULL || scale->of.range == REQ_RANGE_LOCAL
      || !connector_set_has(&scale_connector(scale)->ways,
                            appraisal->way)) {
    return 0;
  }
  if (scale->number == SCALE_COUNT || scale->number == SCALE_CITIES) {
    return appraisal->is_foreign
           || number_in_context(&appraisal->context, scale)
                  <= scale->every * scale->most;
  }

  return scale->number == SCALE_TURNS_CUT
                 && BV_ISSET(appraisal->of_city, scale_connector(scale)->id)
             ? -1
             : 0;
}

/**********************************************************************//**
  Whether the connection can switch an effect on or off anywhere in the
  city.
**************************************************************************/
static bool can_switch(const struct appraisal *appraisal,
                       const struct effect *peffect)
{
  bool names_it = would_scale(appraisal, peffect) != 0;

  requirement_vector_iterate(&peffect->reqs, preq) {
    names_it = names_it || names_connection(appraisal, preq);
  } requirement_vector_iterate_end;
  if (!names_it) {
    return FALSE;
  }

  requirement_vector_iterate(&peffect->reqs, preq) {
    if (preq->range >= REQ_RANGE_PLAYER && !is_connector_req(preq)
        && !is_req_active(&appraisal->context, NULL, preq, RPT_POSSIBLE)) {
      return FALSE;
    }
  } requirement_vector_iterate_end;

  return TRUE;
}

/**********************************************************************//**
  Returns 1 if the connection is the vector's only unmet requirement, for
  some output or unit; -1 if the connection alone would make the vector fail;
  otherwise 0. 'way' is the answer if no requirement names the connection.
**************************************************************************/
static int would_switch(const struct appraisal *appraisal,
                        const struct requirement_vector *reqs, int way)
{

  requirement_vector_iterate(reqs, preq) {
    if (names_connection(appraisal, preq)) {
      way = preq->present ? 1 : -1;
    }
  } requirement_vector_iterate_end;

  requirement_vector_iterate(reqs, preq) {
    if (way != 0 && preq->range != REQ_RANGE_LOCAL && !is_demand_req(preq)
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
    appraisal->benefits += would_switch(appraisal, &peffect->reqs,
                                        would_scale(appraisal, peffect))
                           * ((peffect->value > 0) != is_waste ? 1 : -1);
  }

  return TRUE;
}

/**********************************************************************//**
  How many benefits one more far end gives the player's stock of a
  connector: none while there is some to spare.
**************************************************************************/
int link_value_of_stock(const struct player *pplayer,
                        const struct connector *pconnector)
{
  struct stock stock = pconnector->yield > 0
                           ? empire_stock(pplayer, pconnector)
                           : (struct stock){ 0, 0 };

  return stock.use > 0 ? MIN(stock_shortage(stock, 1), pconnector->yield)
                       : 0;
}

/**********************************************************************//**
  Find what the way would give, against a city that has no way there and no
  grace left, unless it has the way now.
**************************************************************************/
static void find_lacks(struct appraisal *appraisal, struct what_if without)
{
  const struct near_end end = near_end_of_city(appraisal->context.city);

  what_if_begin(&without);
  connectors_iterate(pconnector) {
    if (!connector_set_has(&pconnector->ways, appraisal->way)
        || !near_end_can_ask(&end, pconnector)) {
      continue;
    }

    if (appraisal->is_foreign) {
      BV_SET(appraisal->of_city, pconnector->id);
      continue;
    }
    if (!near_end_is_connected(changes_networks(), &end, pconnector)) {
      BV_SET(appraisal->of_city, pconnector->id);
      BV_SET_VAL(appraisal->of_player, pconnector->id,
                 pconnector->uses.by_player
                     && empire_connected_cities(end.owner, pconnector)
                            < pconnector->min_cities);
    }
    appraisal->benefits += link_value_of_stock(end.owner, pconnector);
  } connectors_iterate_end;
  what_if_end(&without);
}

/**********************************************************************//**
  Count the way's benefits: effects switched for the better, minus effects
  switched for the worse, plus new things to build.
**************************************************************************/
static struct appraisal appraise(const struct city *pcity,
                                 const struct connector *way,
                                 struct what_if without, bool is_foreign)
{
  struct appraisal appraisal = { way,
                                 .context = { .player = city_owner(pcity),
                                              .city = pcity,
                                              .tile = city_tile(pcity) },
                                 .is_foreign = is_foreign };
  struct what_if connected = { .city = pcity, .way = way };

  find_lacks(&appraisal, without);

  what_if_begin(&connected);
  iterate_effect_cache(count_effect, &appraisal);
  unit_type_iterate(ptype) {
    appraisal.benefits +=
        would_switch(&appraisal, &ptype->build_reqs, 0) > 0
        && can_player_build_unit_direct(city_owner(pcity), ptype, FALSE)
        && !utype_is_obsolete_in_city(ptype, pcity);
  } unit_type_iterate_end;
  improvement_iterate(pimprove) {
    appraisal.benefits += would_switch(&appraisal, &pimprove->reqs, 0) > 0
                          && !city_has_building(pcity, pimprove);
  } improvement_iterate_end;
  what_if_end(&connected);

  return appraisal;
}

/**********************************************************************//**
  What the city would gain by a way that it lacks, or by one more far end on
  a way that it has. The city is left unchanged.
**************************************************************************/
adv_want link_value(struct city *pcity, const struct connector *way)
{
  const struct what_if real = { .is_cut = FALSE },
                       cut = { .city = pcity, .way = way, .is_cut = TRUE };
  bool assumes_cut = turns_cut_connectors()->count > 0
                     && !far_end_reached_by_city(
                         network_get(changes_networks(), way,
                                     city_owner(pcity), UNITS_BLOCK),
                         pcity);
  struct appraisal appraisal =
      appraise(pcity, way, assumes_cut ? cut : real, FALSE);
  adv_want gain = 0;

  if (appraisal.refresh != REFRESH_NOTHING) {
    gain = output_with(pcity, (struct what_if){ .city = pcity, .way = way },
                       appraisal.refresh);
    gain -= output_with(pcity, assumes_cut ? cut : real, appraisal.refresh);
    if (assumes_cut) {
      output_with(pcity, real, appraisal.refresh);
    }
  }

  return gain < 0 ? gain : gain + appraisal.benefits * WANT_PER_BENEFIT;
}

/**********************************************************************//**
  Estimate a connection's value to a city from only the city's size, for use
  by other players.
**************************************************************************/
adv_want link_value_from_outside(const struct city *pcity,
                                 const struct connector *way)
{
  return appraise(pcity, way, (struct what_if){ .is_cut = FALSE }, TRUE)
             .benefits
         * WANT_PER_BENEFIT
         * (1 + (adv_want) city_size_get(pcity) / SIZE_PER_BENEFIT);
}
