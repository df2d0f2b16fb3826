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
  [RQP_TARGET] = { CREQ_ENABLER, IN_CITY | CONTEXT_UNIT },
  [RQP_TECH] = { CREQ_PERMIT, CONTEXT_PLAYER },
  [RQP_UNIT] = { CREQ_PERMIT, IN_CITY },
};

/**********************************************************************//**
  What the requirements there are used for.
**************************************************************************/
enum connector_req_use req_place_use(const struct req_place *place)
{
  return kinds[place->kind].use;
}

/**********************************************************************//**
  What Freeciv evaluates them with, as a mask of 'enum context_trait'.
**************************************************************************/
unsigned req_place_context(const struct req_place *place)
{
  return place->effect != NULL ? effect_context(place->effect->type)
                               : kinds[place->kind].context;
}
