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
#include "astring.h"
#include "fcintl.h"

/* server/connectivity */
#include "connectivity/client/mirror.h"
#include "connectivity/client/mirror_goods.h"
#include "class_hint.h"
#include "req_check.h"
#include "rs_origin.h"

#include "req_load.h"

/**********************************************************************//**
  Called before a requirement is parsed. For our kinds, report a wrong name
  or range, and suggest a right one.
**************************************************************************/
bool connector_req_precheck(struct section_file *file, const char *section,
                            const char *type, const char *name,
                            const char *range)
{
  const struct rs_section origin = { file, section };
  const struct requirement req = {
    .source.kind = universals_n_by_name(type, fc_strcasecmp),
    .range = req_range_by_name(range, fc_strcasecmp)
  };

  if (!is_connector_req(&req)) {
    return TRUE;
  }
  if (connector_by_rule_name(name) == NULL) {
    struct astring hint = ASTRING_INIT;

    if (!connector_hint(&hint, name)) {
      name_hint(&hint, name, names_of_connectors);
    }
    return rs_fail_hinted(&origin, type, name, &hint);
  }
  if (!connector_req_range_is_valid(&req)) {
    return rs_fail(
        &origin,
        req.source.kind == VUT_CHOKEPOINT
            ? _("%s \"%s\" cannot have the range \"%s\". It must be "
                "\"Tile\".")
            : _("%s \"%s\" cannot have the range \"%s\". It can be "
                "\"Local\", \"Tile\", \"CAdjacent\", \"Adjacent\" or "
                "\"City\"."),
        type, name, range);
  }

  return TRUE;
}

/**********************************************************************//**
  Add a requirement to those that are evaluated for a city's tiles, unless
  an equivalent one is listed.
**************************************************************************/
static void note_tile_req(struct connector_uses *uses,
                          const struct requirement *preq)
{
  for (int i = 0; i < uses->tile_req_count; i++) {
    if (uses->tile_reqs[i].source.kind == preq->source.kind
        && uses->tile_reqs[i].range == preq->range) {
      return;
    }
  }
  uses->tile_reqs[uses->tile_req_count++] = *preq;
}

/**********************************************************************//**
  Whether the connector leads to a partner.
**************************************************************************/
static bool is_to_partner(const struct connector *pconnector)
{
  return far_end_kinds[pconnector->to].source == FAR_PARTNER;
}

/**********************************************************************//**
  Whether the place is an effect on the trade of routes.
**************************************************************************/
static bool is_route_pct(const struct req_place *place)
{
  return place->effect != NULL
         && place->effect->type == EFT_TRADE_ROUTE_PCT;
}

/**********************************************************************//**
  Record in the connector how the requirement uses it.
**************************************************************************/
static void note_use(const struct req_place *place,
                     const struct requirement *preq)
{
  struct connector *pconnector = connector_of_universal(&preq->source);
  enum connector_req_use use = req_place_use(place);
  bool by_city = preq->range == REQ_RANGE_CITY;

  pconnector->uses.at_all = TRUE;
  pconnector->uses.by_chokepoint |= preq->source.kind == VUT_CHOKEPOINT;
  pconnector->uses.by_work |=
      use == CREQ_ENABLER || place->kind == RQP_EXTRA_WORK;
  if (place->kind == RQP_FAR_TILE) {
    /* Changes are tracked through the outer connector. */
    return;
  }
  if (connector_req_side(preq) != CSIDE_CONTEXT) {
    connector_reqs_need_action = TRUE;
    return;
  }
  pconnector->uses.by_target |=
      place->kind == RQP_TARGET || (place->kind == RQP_ACTOR && by_city);
  pconnector->uses.by_city |= by_city;
  pconnector->uses.by_unit |= preq->range == REQ_RANGE_LOCAL;
  pconnector->uses.for_units |=
      connector_req_to_range(preq) == REQ_RANGE_LOCAL;
  pconnector->uses.by_route |=
      is_route_pct(place) && is_to_partner(pconnector);
  if (!by_city && preq->range != REQ_RANGE_LOCAL && use == CREQ_CONDITION
      && (place->effect == NULL
          || (req_place_context(place) & CONTEXT_SHAPES_OUTPUT) != 0)) {
    note_tile_req(&pconnector->uses, preq);
  }
}

/**********************************************************************//**
  Whether a building in the client's city can stand in for the requirement.
**************************************************************************/
static bool can_mirror(const struct req_place *place,
                       const struct requirement *preq)
{
  return preq->range == REQ_RANGE_CITY
         && req_place_use(place) != CREQ_ENABLER
         && !((req_place_context(place) & CONTEXT_ONE_PARTNER) != 0
              && is_to_partner(connector_of_universal(&preq->source)));
}

/**********************************************************************//**
  Handle a requirement that no building can mirror: find another way to show
  it to clients, or warn if clients would be misled.
**************************************************************************/
static void handle_unmirrored(const struct rs_section *section,
                              const char *key,
                              const struct req_place *place,
                              const struct requirement *preq)
{
  const char *name =
      connector_rule_name(connector_of_universal(&preq->source));

  if (is_route_pct(place)) {
    mirror_goods_request(place->effect);
  } else if ((req_place_context(place) & CONTEXT_SHAPES_OUTPUT) != 0
             && req_has_its_context(place, preq)) {
    rs_warn(
        section,
        place->effect != NULL
            ? _("Stock clients cannot follow connector \"%s\" at \"%s\" "
                "range, so their city governor will mispredict this %s "
                "effect. They follow \"ConnectedVia\" at \"City\" range.")
            : _("Stock clients cannot follow connector \"%s\" at \"%s\" "
                "range, so their city governor may mispredict what depends "
                "on this %s. They follow \"ConnectedVia\" at \"City\" "
                "range."),
        name, req_range_name(preq->range),
        place->effect != NULL ? effect_type_name(place->effect->type)
                              : key);
  }
}

/**********************************************************************//**
  Called after a requirement is parsed. For our kinds, check the requirement
  and record its use. Returns FALSE after reporting a mistake.
**************************************************************************/
bool connector_req_place(struct section_file *file, const char *section,
                         const char *key, const struct req_place *place,
                         struct requirement *preq)
{
  const struct rs_section origin = { file, section };
  struct connector_use use;
  int building = MIRROR_NO_BUILDING;

  if (preq->source.kind == VUT_GOOD) {
    mirror_goods_note_named(preq->source.value.good);
  }
  if (!is_connector_req(preq)) {
    return TRUE;
  }
  use = req_place_bind(place, preq);
  /* The key's row in connector_keys[] says what may be asked of a far
   * tile. */
  if (place->kind != RQP_FAR_TILE
      && !req_check(&origin, key, place, preq)) {
    return FALSE;
  }
  rs_origin_set(place->vector, &origin);
  if (preq->source.kind == VUT_CHOKEPOINT) {
    rs_origin_set(&connector_of_universal(&preq->source)->uses, &origin);
  }
  note_use(place, preq);

  if (can_mirror(place, preq)) {
    building = mirror_building_for(connector_of_universal(&preq->source));
  }
  if (building != MIRROR_NO_BUILDING) {
    use.wire = place->kind == RQP_UNIT ? CWIRE_SITE : CWIRE_BUILDING;
    use.stand_in = building;
  } else {
    use.wire = use.use == CREQ_CONDITION ? CWIRE_NEVER : CWIRE_ALWAYS;
    handle_unmirrored(&origin, key, place, preq);
  }
  connector_req_set_use(preq, use);

  return TRUE;
}
