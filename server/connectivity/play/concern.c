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
#include "actions.h"
#include "effects.h"
#include "game.h"
#include "improvement.h"
#include "traderoutes.h"
#include "unittype.h"

/* common/connectivity */
#include "connectivity/rules/scale.h"

/* server/connectivity */
#include "connectivity/play/city_answers.h"
#include "connectivity/play/unit_answers.h"

#include "concern.h"

/* A look through the rules that name one connector for one city */
struct survey {
  const struct connector *connector;
  struct req_context context;
  bool is_named, may_apply;
};

/**********************************************************************//**
  Whether the requirement asks for a city's connection, or for those of a
  player's cities.
**************************************************************************/
static bool asks_of_cities(const struct requirement *preq,
                           const struct connector *pconnector)
{
  return preq->source.kind == VUT_CONNECTED_VIA
         && preq->range >= REQ_RANGE_CITY
         && connector_req_id(preq) == pconnector->id;
}

/**********************************************************************//**
  Note a rule that names the connector, and whether its other requirements
  can hold for the city.
**************************************************************************/
static void note_rule(struct survey *survey,
                      const struct requirement_vector *reqs)
{
  survey->is_named = TRUE;
  requirement_vector_iterate(reqs, preq) {
    /* What is asked at Local range, as an output, holds for some. */
    if (!is_connector_req(preq) && preq->range != REQ_RANGE_LOCAL
        && !is_req_active(&survey->context, NULL, preq, RPT_POSSIBLE)) {
      return;
    }
  } requirement_vector_iterate_end;
  survey->may_apply = TRUE;
}

/**********************************************************************//**
  note_rule(), if the vector names the connector.
**************************************************************************/
static void note_vector(struct survey *survey,
                        const struct requirement_vector *reqs)
{
  requirement_vector_iterate(reqs, preq) {
    if (asks_of_cities(preq, survey->connector)) {
      note_rule(survey, reqs);
    }
  } requirement_vector_iterate_end;
}

/**********************************************************************//**
  note_vector() for an effect and its number. Returns whether to go on.
**************************************************************************/
static bool note_effect(struct effect *peffect, void *data)
{
  struct survey *survey = data;

  note_vector(survey, &peffect->reqs);
  if (peffect->scale != NULL && peffect->scale->number != SCALE_SHORTAGE
      && asks_of_cities(&peffect->scale->of, survey->connector)) {
    note_rule(survey, &peffect->reqs);
  }

  return !survey->may_apply;
}

/**********************************************************************//**
  Whether the city could gain or lose something by the connection. That is
  assumed of a connector that no effect, unit or building names.
**************************************************************************/
bool connector_concerns_city(const struct connector *pconnector,
                             const struct city *pcity)
{
  struct survey survey = {
    pconnector, .context = { .player = city_owner(pcity), .city = pcity }
  };

  /* A city with no trade route has no partner to be cut off from. */
  if (!connector_can_cut_cities(pconnector)
      || (far_end_is_named(pconnector->to)
          && city_num_trade_routes(pcity) == 0)) {
    return FALSE;
  }

  iterate_effect_cache(note_effect, &survey);
  unit_type_iterate(ptype) {
    note_vector(&survey, &ptype->build_reqs);
  } unit_type_iterate_end;
  improvement_iterate(pimprove) {
    note_vector(&survey, &pimprove->reqs);
  } improvement_iterate_end;

  return survey.may_apply || !survey.is_named
         || pconnector->uses.by_far_city || pconnector->uses.by_work;
}

/**********************************************************************//**
  Whether one of the unit's effects or actions depends on the connection.
**************************************************************************/
bool connector_concerns_unit(const struct connector *pconnector,
                             const struct unit *punit)
{
  if (unit_answers_supply_req(pconnector) != NULL
      && unit_answers_supply_matters(punit, pconnector)) {
    return TRUE;
  }
  if (!pconnector->uses.by_unit || !pconnector->uses.by_work) {
    return FALSE;
  }

  action_enablers_iterate(enabler) {
    requirement_vector_iterate(&enabler->actor_reqs, preq) {
      if (is_connector_req(preq) && preq->range == REQ_RANGE_LOCAL
          && connector_req_id(preq) == pconnector->id
          && unit_can_do_action(punit, enabler_get_action_id(enabler))
          && requirement_fulfilled_by_unit_type(unit_type_get(punit),
                                                &enabler->actor_reqs)) {
        return TRUE;
      }
    } requirement_vector_iterate_end;
  } action_enablers_iterate_end;

  return FALSE;
}

/**********************************************************************//**
  Whether the connector concerns the city, and none of its ways joins it.
**************************************************************************/
bool city_is_cut_off(const struct city *pcity,
                     const struct connector *pconnector)
{
  struct connection_bits answers = city_answers_of(pcity);

  return !BV_ISSET(answers.joined, pconnector->id)
         && connector_concerns_city(pconnector, pcity);
}

/**********************************************************************//**
  city_is_cut_off() for a unit.
**************************************************************************/
bool unit_is_cut_off(const struct unit *punit,
                     const struct connector *pconnector)
{
  struct connection_bits answers = unit_answers_of(punit);

  return !BV_ISSET(answers.joined, pconnector->id)
         && connector_concerns_unit(pconnector, punit);
}
