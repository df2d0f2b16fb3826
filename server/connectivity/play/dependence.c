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
#include "improvement.h"
#include "traderoutes.h"

/* common/connectivity */
#include "connectivity/rules/connector_req.h"

#include "dependence.h"

/**********************************************************************//**
  Whether one of the requirements is about a connector.
**************************************************************************/
static bool has_connector_req(const struct requirement_vector *reqs)
{
  requirement_vector_iterate(reqs, preq) {
    if (is_connector_req(preq)) {
      return TRUE;
    }
  } requirement_vector_iterate_end;

  return FALSE;
}

/**********************************************************************//**
  Whether an effect of that type asks about a connector: directly, through a
  building's "obsolete_by", or through the requirements of goods.
**************************************************************************/
bool effect_may_ask_connector(enum effect_type type)
{
  effect_list_iterate(get_effects(type), peffect) {
    if (peffect->scale != NULL) {
      return TRUE;
    }
    requirement_vector_iterate(&peffect->reqs, preq) {
      if (is_connector_req(preq)
          || (preq->source.kind == VUT_IMPROVEMENT
              && has_connector_req(
                  &preq->source.value.building->obsolete_by))
          || (preq->source.kind == VUT_GOOD
              && has_connector_req(&preq->source.value.good->reqs))) {
        return TRUE;
      }
    } requirement_vector_iterate_end;
  } effect_list_iterate_end;

  return FALSE;
}
