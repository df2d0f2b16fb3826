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

#include "req_place.h"

#define IN_CITY (CONTEXT_PLAYER | CONTEXT_CITY | CONTEXT_TILE)
#define OF_UNIT (CONTEXT_PLAYER | CONTEXT_TILE | CONTEXT_UNIT)

static const struct {
  enum connector_req_use use;
  unsigned context;
} kinds[] = {
  [RQP_ACTOR] = { CREQ_ENABLER, IN_CITY | CONTEXT_UNIT },
  [RQP_AUTO_ATTACK] = { CREQ_CONDITION, OF_UNIT },
  [RQP_BUILDING] = { CREQ_PERMIT, IN_CITY },
  [RQP_CITY_STYLE] = { CREQ_CONDITION, IN_CITY },
  [RQP_CLAUSE] = { CREQ_PERMIT, CONTEXT_PLAYER },
  [RQP_CONNECTOR] = { CREQ_CONDITION, IN_CITY },
  [RQP_DISASTER] = { CREQ_CONDITION, IN_CITY },
  [RQP_EFFECT] = { CREQ_CONDITION, 0 },
  [RQP_EXTRA_CHANCE] = { CREQ_CONDITION, CONTEXT_TILE },
  [RQP_EXTRA_WORK] = { CREQ_PERMIT, OF_UNIT },
  [RQP_FAR_TILE] = { CREQ_CONDITION, CONTEXT_PLAYER | CONTEXT_TILE },
  [RQP_GOODS] = { CREQ_PERMIT, IN_CITY | CONTEXT_UNIT },
  [RQP_GOVERNMENT] = { CREQ_PERMIT, CONTEXT_PLAYER },
  [RQP_MUSIC_STYLE] = { CREQ_CONDITION, CONTEXT_PLAYER },
  [RQP_OBSOLETE_BY] = { CREQ_CONDITION, IN_CITY | CONTEXT_SHAPES_OUTPUT },
  [RQP_POLICY] = { CREQ_PERMIT, CONTEXT_PLAYER },
  [RQP_SPECIALIST] = { CREQ_PERMIT, CONTEXT_PLAYER | CONTEXT_CITY
                                        | CONTEXT_SHAPES_OUTPUT },
  [RQP_TARGET] = { CREQ_ENABLER, IN_CITY },
  [RQP_TECH] = { CREQ_PERMIT, CONTEXT_PLAYER },
  [RQP_UNIT] = { CREQ_PERMIT, IN_CITY },
};

/**********************************************************************//**
  What the requirements in that place are used for.
**************************************************************************/
enum connector_req_use req_place_use(const struct req_place *place)
{
  return kinds[place->kind].use;
}

/**********************************************************************//**
  Whether the place is the "target_reqs" of an action with that kind of
  target.
**************************************************************************/
static bool is_target_of_kind(const struct req_place *place,
                              enum action_target_kind kind)
{
  return place->kind == RQP_TARGET
         && action_get_target_kind(place->action) == kind;
}

/**********************************************************************//**
  The context in which Freeciv evaluates the place's requirements, as a mask
  of 'enum context_trait'.
**************************************************************************/
unsigned req_place_context(const struct req_place *place)
{
  if (is_target_of_kind(place, ATK_UNIT)
      || is_target_of_kind(place, ATK_UNITS)) {
    return kinds[place->kind].context | CONTEXT_UNIT;
  }

  return place->effect != NULL ? effect_context(place->effect->type)
                               : kinds[place->kind].context;
}

/**********************************************************************//**
  Which party one way of the requirement is evaluated for in that place.
**************************************************************************/
enum connector_req_side req_place_side(const struct req_place *place,
                                       const struct requirement *preq,
                                       const struct connector *way)
{
  enum far_end_source source =
      far_end_kinds[connector_req_to(preq, way)].source;
  enum connector_view view = way->view;

  if (place->action != NULL && preq->source.kind == VUT_CONNECTED_VIA
      && source == FAR_PARTNER && preq->range != REQ_RANGE_PLAYER) {
    return CSIDE_BETWEEN;
  }
  if (view == CVIEW_UNSET && preq->range < REQ_RANGE_CITY
      && preq->range != REQ_RANGE_LOCAL
      && (is_target_of_kind(place, ATK_TILE)
          || is_target_of_kind(place, ATK_EXTRAS))) {
    return CSIDE_ACTOR;
  }

  return place->kind == RQP_TARGET
                 && (source == FAR_ACTOR || view == CVIEW_ACTOR)
             ? CSIDE_ACTOR
             : CSIDE_CONTEXT;
}

/**********************************************************************//**
  Give the requirement the use that follows from its place. The stand-in
  for clients is not chosen yet.
**************************************************************************/
void req_place_bind(const struct req_place *place, struct requirement *preq)
{
  struct connector_use use = {
    .connector = connector_req_id(preq),
    .use = req_place_use(place),
    .side = req_place_side(
        place, preq,
        connector_first_way(connector_of_universal(&preq->source))),
    .in_unit_effect =
        place->effect != NULL && effect_is_about_unit(place->effect->type)
  };

  connector_req_set_use(preq, use);
}
