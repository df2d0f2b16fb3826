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

/* The "ConnectedVia", "Chokepoint" and "Shortage" requirements.
 *
 * The value of such a requirement is an index into a table of uses. A use
 * holds the connector, and what the loader knows from the requirement's
 * place in the ruleset: what the requirement is for, and what stock clients
 * get instead. Equal uses have the same index. A requirement that no loader
 * has placed is a plain condition, whose index is the connector's
 * number.
 *
 * A unit type or building that uses some of a stock gets one more
 * requirement from the loader, a *demand*: no "Shortage", at City range,
 * once its amount is added to the use. Freeciv's own tests of what can be
 * built then keep to the stock. */

/* common */
#include "requirements.h"

/* common/connectivity */
#include "connector.h"

#ifdef __cplusplus
extern "C" {
#endif /* __cplusplus */

/* In a whole ruleset */
#define MAX_DEMANDS 1000

enum connector_req_use {
  CREQ_CONDITION, /* Of an effect, a disaster and the like */
  CREQ_PERMIT,    /* Allows building or choosing something */
  CREQ_ENABLER    /* Allows an action */
};

/* Whose view a requirement uses, and which place it asks about */
enum connector_req_side {
  CSIDE_CONTEXT, /* The context, in the view that the range says */
  CSIDE_ACTOR,   /* The target (the context), in the actor's view */
  CSIDE_BETWEEN  /* Target to actor's home, in the actor's view */
};

enum connector_req_wire {
  CWIRE_NEVER,
  CWIRE_ALWAYS,
  CWIRE_BUILDING, /* The building that mirrors the connector */
  CWIRE_SITE,     /* That building, in a client's test of what to build */
  CWIRE_SPARE     /* The building that says that a demand is covered */
};

struct connector_use {
  int connector;
  enum connector_req_use use;
  enum connector_req_side side;
  int in_unit_effect; /* A bool. Uses are compared with memcmp(). */
  int amount;         /* Of a demand */
  enum connector_req_wire wire;
  int stand_in; /* The number of the building */
};

extern struct connector_use connector_req_uses[];

/* Whether an enabler of the ruleset asks about both sides */
extern bool connector_reqs_need_action;

void connector_req_uses_init(void);
void connector_req_set_use(struct requirement *preq,
                           struct connector_use use);

bool connector_req_parse(struct universal *source, const char *name);
bool connector_req_range_is_valid(const struct requirement *preq);
struct connector *connector_of_universal(const struct universal *source);
enum connector_to connector_req_to(const struct requirement *preq,
                                   const struct connector *way);
int reqs_demand(const struct requirement_vector *reqs,
                const struct connector *pconnector);

/**********************************************************************//**
  Whether the requirement is of one of our kinds.
**************************************************************************/
static inline bool is_connector_req(const struct requirement *preq)
{
  return preq->source.kind == VUT_CONNECTED_VIA
         || preq->source.kind == VUT_CHOKEPOINT
         || preq->source.kind == VUT_SHORTAGE;
}

/**********************************************************************//**
  Whether the requirement is a demand.
**************************************************************************/
static inline bool is_demand_req(const struct requirement *preq)
{
  return preq->source.kind == VUT_SHORTAGE && preq->range == REQ_RANGE_CITY;
}

/**********************************************************************//**
  Whether a unit type or building with this requirement uses the connector's
  stock, if there is one.
**************************************************************************/
static inline bool req_uses_stock(const struct requirement *preq)
{
  return preq->source.kind == VUT_CONNECTED_VIA && preq->present
         && preq->range >= REQ_RANGE_CITY;
}

/**********************************************************************//**
  The amount of a demand, or 0.
**************************************************************************/
static inline int connector_req_amount(const struct requirement *preq)
{
  return connector_req_uses[preq->source.value.connector].amount;
}

/**********************************************************************//**
  What the requirement is used for.
**************************************************************************/
static inline enum connector_req_use connector_req_use(
    const struct requirement *preq)
{
  return connector_req_uses[preq->source.value.connector].use;
}

/**********************************************************************//**
  The number of the requirement's connector.
**************************************************************************/
static inline int connector_req_id(const struct requirement *preq)
{
  return connector_req_uses[preq->source.value.connector].connector;
}

/**********************************************************************//**
  Whose view the requirement uses, and which place it asks about.
**************************************************************************/
static inline enum connector_req_side connector_req_side(
    const struct requirement *preq)
{
  return connector_req_uses[preq->source.value.connector].side;
}

/**********************************************************************//**
  The range to give to connector_to_at(). A chokepoint and a player are about cities, and
  a tile range in a unit's effect leads where Local range does.
**************************************************************************/
static inline enum req_range connector_req_to_range(
    const struct requirement *preq)
{
  if (preq->range >= REQ_RANGE_CITY
      || preq->source.kind == VUT_CHOKEPOINT) {
    return REQ_RANGE_CITY;
  }

  return connector_req_uses[preq->source.value.connector].in_unit_effect
             ? REQ_RANGE_LOCAL
             : preq->range;
}

#ifdef __cplusplus
}
#endif /* __cplusplus */

#endif /* FC__CONNECTOR_REQ_H */
