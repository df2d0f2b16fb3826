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

#include "connector_req.h"

bool connector_reqs_need_action;
bool connector_route_pct_in_goods;

/**********************************************************************//**
  Set the universal's value to the named connector. Returns FALSE if there
  is none.
**************************************************************************/
bool connector_req_parse(struct universal *source, const char *name)
{
  const struct connector *pconnector = connector_by_rule_name(name);

  if (pconnector != NULL) {
    source->value.connector = pconnector->id;
  }

  return pconnector != NULL;
}

/**********************************************************************//**
  Whether the kind has that range.
**************************************************************************/
bool connector_req_range_is_valid(const struct requirement *preq)
{
  if (preq->source.kind == VUT_CHOKEPOINT) {
    return preq->range == REQ_RANGE_TILE;
  }

  return preq->range >= REQ_RANGE_TILE && preq->range <= REQ_RANGE_CITY;
}

/**********************************************************************//**
  The connector that the universal names, or NULL if its number is bad.
**************************************************************************/
struct connector *connector_of_universal(const struct universal *source)
{
  return connector_by_number(source->value.connector & CREQ_BYTE);
}

/**********************************************************************//**
  Record what the requirement is used for, and how it travels.
**************************************************************************/
void connector_req_stamp(struct requirement *preq,
                         enum connector_req_use use,
                         enum connector_req_wire wire, int building)
{
  preq->source.value.connector = (preq->source.value.connector & CREQ_BYTE)
                                 | (int) use << CREQ_USE_SHIFT
                                 | (int) wire << CREQ_WIRE_SHIFT
                                 | building << CREQ_BUILDING_SHIFT;
}

/**********************************************************************//**
  Replace the values of a requirement that is about to be sent by those of
  a stock kind.
**************************************************************************/
void connector_req_to_wire(const struct requirement *preq, int *kind,
                           int *range, bool *present, int *value)
{
  int wire =
      preq->source.value.connector >> CREQ_WIRE_SHIFT & CREQ_TWO_BITS;

  if (wire == CWIRE_BUILDING || wire == CWIRE_SITE) {
    *kind = wire == CWIRE_SITE ? VUT_SITE : VUT_IMPROVEMENT;
    *value =
        preq->source.value.connector >> CREQ_BUILDING_SHIFT & CREQ_BYTE;
  } else {
    /* The empty kind is always there. */
    *kind = VUT_NONE;
    *range = REQ_RANGE_LOCAL;
    *present = wire == CWIRE_ALWAYS;
    *value = 0;
  }
}
