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
#include "fcintl.h"

/* common */
#include "game.h"
#include "improvement.h"
#include "traderoutes.h"
#include "unittype.h"

/* common/connectivity */
#include "connectivity/rules/connector_req.h"

/* server/connectivity */
#include "connectivity/client/mirror.h"
#include "connectivity/client/mirror_goods.h"
#include "rs_origin.h"
#include "unread.h"

#include "ruleset_warn.h"

/**********************************************************************//**
  The connector of the first such requirement for building the unit, or
  NULL.
**************************************************************************/
static const struct connector *needed_by(const struct unit_type *ptype)
{
  requirement_vector_iterate(&ptype->build_reqs, preq) {
    if (is_connector_req(preq)) {
      return connector_of_universal(&preq->source);
    }
  } requirement_vector_iterate_end;

  return NULL;
}

/**********************************************************************//**
  Warn if a barbarian city without a connection could build nothing. The AI
  would log an error for it each turn.
**************************************************************************/
static void warn_of_barbarians(void)
{
  const struct unit_type *gated = NULL;

  unit_type_iterate(ptype) {
    if (utype_has_role(ptype, L_BARBARIAN_BUILD)) {
      if (needed_by(ptype) == NULL) {
        return;
      }
      gated = ptype;
    }
  } unit_type_iterate_end;

  if (gated != NULL) {
    rs_warn(rs_origin(&gated->build_reqs),
            _("Each unit with the role \"BarbarianBuild\", such as %s, "
              "depends on a connector, so a barbarian city may have "
              "nothing to build. Give that role to another unit too."),
            utype_rule_name(gated));
  }
}

/**********************************************************************//**
  Warn if the unit needs a connection, but can be had by an upgrade.
**************************************************************************/
static void warn_of_upgrade(const struct unit_type *ptype)
{
  const struct connector *pconnector = needed_by(ptype);

  unit_type_iterate(older) {
    if (pconnector != NULL && older->obsoleted_by == ptype) {
      rs_warn(
          rs_origin(&ptype->build_reqs),
          _("Freeciv does not ask for connector \"%s\" at an upgrade, so "
            "%s can become %s without it. Change the obsolete_by of %s."),
          connector_rule_name(pconnector), utype_rule_name(older),
          utype_rule_name(ptype), utype_rule_name(older));
    }
  } unit_type_iterate_end;
}

/**********************************************************************//**
  Warn where clients cannot follow the bonus of a trade route.
**************************************************************************/
static void warn_of_routes(void)
{
  const struct effect *cause = mirror_goods_cause();
  const struct rs_section *section =
      cause != NULL ? rs_origin(&cause->reqs) : NULL;

  if (mirror_goods_overflow()) {
    rs_warn(section,
            _("The Traderoute_Pct effects are more than %d, or have a "
              "multiplier, or have more totals than fit in the %d goods "
              "that clients can know. The city governor of stock clients "
              "will mispredict those that use a connector. Use fewer "
              "effects or goods, and no multiplier."),
            MIRROR_MAX_ROUTE_EFFECTS, MAX_GOODS_TYPES);
  }
  if (mirror_goods_round_twice()) {
    rs_warn(
        section,
        _("Stock clients round a route's trade differently when a "
          "connector sets Traderoute_Pct and min_trade_route_val is above "
          "0, or goods have a percentage that is no multiple of 100. Their "
          "city governor will mispredict it, unless you change those."));
  }
  goods_type_iterate(pgood) {
    if (mirror_lacks_goods(pgood)) {
      rs_warn(section,
              _("Clients know at most %d buildings, which leaves none to "
                "tell them that a route with this bonus carries %s. They "
                "will misjudge requirements that name those goods. Use "
                "fewer buildings."),
              B_LAST, goods_rule_name(pgood));
    }
  } goods_type_iterate_end;
}

/**********************************************************************//**
  Give the warnings. The ruleset's files must still be open.
**************************************************************************/
void connectors_warn(void)
{
  warn_of_barbarians();
  unit_type_iterate(ptype) {
    warn_of_upgrade(ptype);
  } unit_type_iterate_end;

  connectors_iterate(pconnector) {
    if (mirror_lacks_connector(pconnector)) {
      rs_warn(
          rs_origin(pconnector),
          _("Clients know at most %d buildings, which leaves none to show "
            "them connector \"%s\". Use fewer buildings or connectors."),
          B_LAST, connector_rule_name(pconnector));
    }
  } connectors_iterate_end;
  warn_of_routes();

  unread_warn();
}
