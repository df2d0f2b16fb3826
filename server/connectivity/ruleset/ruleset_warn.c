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
#include "connectivity/live/upgrade.h"
#include "connectivity/rules/connector.h"
#include "connectivity/rules/scale.h"
#include "connectivity/rules/twin_types.h"

/* server/connectivity */
#include "connectivity/client/mirror.h"
#include "connectivity/client/mirror_goods.h"
#include "connectivity/client/scale_wire.h"
#include "connectivity/client/twin_wire.h"
#include "rs_origin.h"
#include "unread.h"

#include "ruleset_warn.h"

/**********************************************************************//**
  Warn if a barbarian city without a connection could build nothing. The AI
  would log an error for it each turn.
**************************************************************************/
static void warn_of_barbarians(void)
{
  const struct unit_type *gated = NULL;

  unit_type_iterate(ptype) {
    if (utype_has_role(ptype, L_BARBARIAN_BUILD)) {
      if (utype_first_connector_req(ptype) == NULL) {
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
  Warn if clients have no room for the twin of an older unit type.
**************************************************************************/
static void warn_of_twins(void)
{
  unit_type_iterate(ptype) {
    const struct unit_type *newer = twin_wire_cause(ptype);

    if (newer != NULL && twin_type_number(ptype) == NO_TWIN) {
      rs_warn(rs_origin(&newer->build_reqs),
              _("Clients have no room for another building or unit type, "
                "so they cannot offer %s in a city that lacks the "
                "connections of %s. Use fewer buildings or "
                "unit types."),
              utype_rule_name(ptype), utype_rule_name(newer));
    }
  } unit_type_iterate_end;
}

/**********************************************************************//**
  Warn if clients have no room for the number of an effect.
**************************************************************************/
static void warn_of_scales(void)
{
  effect_list_iterate(scaled_effects(), peffect) {
    if (scale_wire_lacks_room(peffect)) {
      rs_warn(rs_origin(&peffect->reqs),
              _("Clients know at most %d buildings, which leaves none to "
                "tell them the number of this effect. They will take the "
                "effect as off. Use fewer buildings, or a lower per_max."),
              B_LAST);
    }
  } effect_list_iterate_end;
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
    rs_warn(
        section,
        _("The Traderoute_Pct effects are more than %d, or have a "
          "multiplier or per, or have more totals than fit in the %d goods "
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

  connectors_iterate(pconnector) {
    if (mirror_lacks_connector(pconnector)) {
      rs_warn(
          rs_origin(pconnector),
          _("Clients know at most %d buildings, which leaves none to show "
            "them connector \"%s\". Use fewer buildings or connectors."),
          B_LAST, connector_rule_name(pconnector));
    }
  } connectors_iterate_end;
  warn_of_scales();
  warn_of_routes();
  warn_of_twins();

  unread_warn();
}
