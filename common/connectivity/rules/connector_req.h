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
#ifndef FC__CONNECTOR_REQ_H
#define FC__CONNECTOR_REQ_H

/* The "ConnectedVia" and "Chokepoint" requirements.
 *
 * Their value is one int. Besides the connector it holds what the server
 * works out from the place where the requirement stands: what it is used
 * for, and what stock clients get in its stead. */

/* common */
#include "requirements.h"

/* common/connectivity */
#include "connector.h"

#ifdef __cplusplus
extern "C" {
#endif /* __cplusplus */

enum connector_req_use {
  CREQ_CONDITION, /* Of an effect, a disaster and the like */
  CREQ_PERMIT,    /* Allows building or choosing something */
  CREQ_ENABLER    /* Allows an action */
};

enum connector_req_wire {
  CWIRE_NEVER,
  CWIRE_ALWAYS,
  CWIRE_BUILDING, /* The building that mirrors the connector */
  CWIRE_SITE      /* The same, for where clients ask if they can build it */
};

#define CREQ_USE_SHIFT 8
#define CREQ_WIRE_SHIFT 10
#define CREQ_BUILDING_SHIFT 16
#define CREQ_BYTE 0xff
#define CREQ_TWO_BITS 3

bool connector_req_parse(struct universal *source, const char *name);
bool connector_req_range_is_valid(const struct requirement *preq);
struct connector *connector_of_universal(const struct universal *source);
void connector_req_stamp(struct requirement *preq,
                         enum connector_req_use use,
                         enum connector_req_wire wire, int building);
void connector_req_to_wire(const struct requirement *preq, int *kind,
                           int *range, bool *present, int *value);

/**********************************************************************//**
  Whether the requirement is of one of the two kinds.
**************************************************************************/
static inline bool is_connector_req(const struct requirement *preq)
{
  return preq->source.kind == VUT_CONNECTED_VIA
         || preq->source.kind == VUT_CHOKEPOINT;
}

/**********************************************************************//**
  What the requirement is used for.
**************************************************************************/
static inline enum connector_req_use connector_req_use(
    const struct requirement *preq)
{
  return (enum connector_req_use)(
      preq->source.value.connector >> CREQ_USE_SHIFT & CREQ_TWO_BITS);
}

/* Whether an enabler of the ruleset asks about a partner */
extern bool connector_reqs_need_action;

/* Whether clients get "Traderoute_Pct" in the goods, not in the effects */
extern bool connector_route_pct_in_goods;

/**********************************************************************//**
  The number of the requirement's connector.
**************************************************************************/
static inline int connector_req_id(const struct requirement *preq)
{
  return preq->source.value.connector & CREQ_BYTE;
}

#ifdef __cplusplus
}
#endif /* __cplusplus */

#endif /* FC__CONNECTOR_REQ_H */
