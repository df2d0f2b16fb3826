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

/* common/connectivity */
#include "changes.h"
#include "empire.h"
#include "near_end.h"
#include "requirement.h"
#include "what_if.h"

#include "numbers.h"

/**********************************************************************//**
  The different far ends that the connector's ways reach. A way with
  "distinct_extras" counts kinds.
**************************************************************************/
static int count_far_ends(struct network_set *nets,
                          const struct near_end *end,
                          const struct connector *pconnector)
{
  struct far_end_counter kinds = { .count = 0 };
  struct int_vector far_ends = { 0 }, tiles = { 0 };
  int count;

  connector_ways_iterate(pconnector, way) {
    struct network *net = network_get(nets, way, end->owner, UNITS_BLOCK);
    struct far_question question = near_end_question(end, way);

    far_ends_answer(net, &question, 0, &far_ends);
    int_vector_iterate(&far_ends, tile) {
      if (way->distinct_extras) {
        far_end_counter_add(&kinds, network_rule(net), tile);
      } else {
        int_vector_sorted_set(&tiles, tile, TRUE);
      }
    } int_vector_iterate_end;
  } connector_ways_iterate_end;

  count = kinds.count + (int) tiles.size
          + near_end_is_assumed(end, pconnector, FALSE);
  int_vector_free(&far_ends);
  int_vector_free(&tiles);

  return count;
}

/**********************************************************************//**
  The least length of any of the connector's ways, or 0 if there is none.
**************************************************************************/
static int least_length(struct network_set *nets,
                        const struct near_end *end,
                        const struct connector *pconnector,
                        enum way_measure measure)
{
  int least = ANSWER_NO_WAY;

  connector_ways_iterate(pconnector, way) {
    struct far_question question = near_end_question(end, way);
    int length = far_ends_least_length(
        network_get(nets, way, end->owner, UNITS_BLOCK), &question,
        measure);

    if (least == ANSWER_NO_WAY
        || (length != ANSWER_NO_WAY && length < least)) {
      least = length;
    }
  } connector_ways_iterate_end;

  return MAX(least, 0);
}

/**********************************************************************//**
  A number of a city or a unit.
**************************************************************************/
int number_of_near_end(struct network_set *nets, const struct near_end *end,
                       const struct connector *pconnector,
                       enum scale_number number)
{
  if (number == SCALE_TURNS_CUT) {
    return near_end_turns_cut(nets, end, pconnector);
  }

  return number == SCALE_COUNT
             ? count_far_ends(nets, end, pconnector)
             : least_length(nets, end, pconnector,
                            number == SCALE_COST ? BY_COST : BY_STEPS);
}

/**********************************************************************//**
  A number of a player.
**************************************************************************/
int number_of_player(const struct player *pplayer,
                     const struct connector *pconnector,
                     enum scale_number number)
{
  return number == SCALE_CITIES
             ? empire_connected_cities(pplayer, pconnector)
             : stock_shortage(empire_stock(pplayer, pconnector), 0);
}

/**********************************************************************//**
  The true number, or 0 if the context lacks what the number is of.
**************************************************************************/
static int evaluate(const struct req_context *context,
                    const struct effect_scale *scale)
{
  const struct player *viewer = connector_req_viewer(context, &scale->of);
  struct network_set *nets =
      viewer != NULL ? connector_req_networks(viewer) : NULL;
  struct near_end end;

  if (nets == NULL) {
    return 0;
  }
  if (scale_number_is_of_player(scale->number)) {
    return number_of_player(viewer, scale_connector(scale), scale->number);
  }

  return connector_req_own_end(context, &scale->of, &end)
             ? number_of_near_end(nets, &end, scale_connector(scale),
                                  scale->number)
             : 0;
}

/**********************************************************************//**
  The scale's number in a context. It is 0 outside the main thread.
**************************************************************************/
int number_in_context(const struct req_context *context,
                      const struct effect_scale *scale)
{
  struct what_if truth = { .waives = FALSE };
  int number;

  if (!changes_in_main_thread()) {
    return 0;
  }
  if (what_if_now == NULL || what_if_now->answer == NULL) {
    return evaluate(context, scale);
  }
  if (what_if_now->number != NULL) {
    return what_if_now->number(context, scale, what_if_now->data);
  }

  what_if_begin(&truth);
  number = evaluate(context, scale);
  what_if_end(&truth);

  return number;
}

/**********************************************************************//**
  An effect's value for an advisor, who has a city but no unit. A unit's
  number is taken to count once.
**************************************************************************/
int effect_estimated_value(const struct effect *peffect,
                           const struct player *pplayer,
                           const struct city *pcity)
{
  return peffect->scale != NULL
                 && peffect->scale->of.range == REQ_RANGE_LOCAL
             ? peffect->value
             : effect_value_in(
                 peffect,
                 &(struct req_context){ .player = pplayer, .city = pcity });
}
