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

/* utility */
#include "log.h"

#include "connector_req.h"

/* Only an enabler has a side, and only a condition is in a unit's effect.
 * A connector has a stand-in for a city, for a player and for a shortage.
 */
#define MAX_RULESET_USES                                                   \
  (MAX_CONNECTORS * (CREQ_ENABLER + CSIDE_BETWEEN + 2) * (CWIRE_SPARE + 1) \
       * 3                                                                 \
   + MAX_DEMANDS)
#define MAX_USES (3 * MAX_RULESET_USES)

struct connector_use connector_req_uses[MAX_USES];
static int use_count;

bool connector_reqs_need_action;

/**********************************************************************//**
  Make room for a ruleset's uses.
**************************************************************************/
void connector_req_uses_init(void)
{
  /* Keep the uses of earlier rulesets while there is room. A packet leaves
   * out requirements that equal the last ones sent, so an index must not
   * take a new meaning. */
  if (use_count == 0 || use_count + MAX_RULESET_USES > MAX_USES) {
    for (use_count = 0; use_count < MAX_CONNECTORS; use_count++) {
      connector_req_uses[use_count] =
          (struct connector_use){ .connector = use_count };
    }
  }
}

/**********************************************************************//**
  Point the requirement at the use. A new use is added to the table.
**************************************************************************/
void connector_req_set_use(struct requirement *preq,
                           struct connector_use use)
{
  int index = 0;

  while (index < use_count
         && memcmp(&connector_req_uses[index], &use, sizeof(use)) != 0) {
    index++;
  }
  if (index == use_count) {
    fc_assert_ret(use_count < MAX_USES);
    connector_req_uses[use_count++] = use;
  }
  preq->source.value.connector = index;
}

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
  Whether the requirement's range is valid for its kind.
**************************************************************************/
bool connector_req_range_is_valid(const struct requirement *preq)
{
  if (preq->source.kind == VUT_CHOKEPOINT) {
    return preq->range == REQ_RANGE_TILE;
  }

  return preq->range == REQ_RANGE_PLAYER
         || (preq->source.kind == VUT_CONNECTED_VIA
             && preq->range <= REQ_RANGE_CITY);
}

/**********************************************************************//**
  The connector that the universal names, or NULL if its number is bad.
**************************************************************************/
struct connector *connector_of_universal(const struct universal *source)
{
  int index = source->value.connector;

  return index >= 0 && index < use_count
             ? connector_by_number(connector_req_uses[index].connector)
             : NULL;
}

/**********************************************************************//**
  Where one of the ways of the requirement's connector leads.
**************************************************************************/
enum connector_to connector_req_to(const struct requirement *preq,
                                   const struct connector *way)
{
  return connector_to_at(way, connector_req_to_range(preq));
}

/**********************************************************************//**
  How much of the connector's stock a unit type or building with those
  requirements uses.
**************************************************************************/
int reqs_demand(const struct requirement_vector *reqs,
                const struct connector *pconnector)
{
  requirement_vector_iterate(reqs, preq) {
    if (is_demand_req(preq) && connector_req_id(preq) == pconnector->id) {
      return connector_req_amount(preq);
    }
  } requirement_vector_iterate_end;

  return 0;
}
