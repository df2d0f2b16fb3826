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

/* common/connectivity */
#include "connectivity/rules/scale_number.h"

/* server/connectivity */
#include "connectivity/client/mirror_goods.h"
#include "connectivity/client/stand_in.h"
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
    return rs_fail(&origin,
                   req.source.kind == VUT_CHOKEPOINT ? _(
                       "%s \"%s\" cannot have the range \"%s\". It must be "
                       "\"Tile\".")
                   : req.source.kind == VUT_SHORTAGE
                       ? _("%s \"%s\" cannot have the range \"%s\". It "
                           "must be \"Player\".")
                       : _("%s \"%s\" cannot have the range \"%s\". It can "
                           "be \"Local\", \"Tile\", \"CAdjacent\", "
                           "\"Adjacent\", \"City\" or \"Player\"."),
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
  Whether one of the connector's ways leads to a partner.
**************************************************************************/
static bool is_to_partner(const struct connector *pconnector)
{
  return connector_has_way_from(pconnector, FAR_PARTNER);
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
  Record in the connector how a requirement at Player range uses it.
**************************************************************************/
static void note_player_use(const struct req_place *place,
                            const struct requirement *preq,
                            struct connector_uses *uses)
{
  if (preq->source.kind == VUT_SHORTAGE) {
    uses->player_numbers |= SCALE_BIT(SCALE_SHORTAGE);
  } else {
    uses->by_player = TRUE;
  }
  uses->by_player_in_city |=
      place->effect != NULL
          ? !effect_is_about_unit(place->effect->type)
          : place->kind != RQP_UNIT && place->kind != RQP_BUILDING
                && req_place_use(place) != CREQ_ENABLER;
}

/**********************************************************************//**
  Record in the connector how the requirement uses it.
**************************************************************************/
static void note_use(const struct req_place *place,
                     const struct requirement *preq)
{
  struct connector *pconnector = connector_of_universal(&preq->source);
  struct connector_uses *uses = &pconnector->uses;
  enum connector_req_use use = req_place_use(place);
  bool by_city = preq->range == REQ_RANGE_CITY;
  bool is_inner =
      place->kind == RQP_FAR_TILE || place->kind == RQP_CONNECTOR;

  uses->as_part |= is_inner;
  uses->directly |= !is_inner;
  uses->by_chokepoint |= preq->source.kind == VUT_CHOKEPOINT;
  uses->by_work |= use == CREQ_ENABLER || place->kind == RQP_EXTRA_WORK;
  if (place->kind == RQP_FAR_TILE) {
    /* Changes are tracked through the outer connector. */
    return;
  }
  if (preq->range == REQ_RANGE_PLAYER) {
    note_player_use(place, preq, uses);
  }
  if (connector_req_side(preq) != CSIDE_CONTEXT) {
    connector_reqs_need_action = TRUE;

    return;
  }

  uses->by_target |=
      place->kind == RQP_TARGET || (place->kind == RQP_ACTOR && by_city);
  uses->by_city |= by_city && !is_inner;
  uses->by_far_city |= by_city && is_inner;
  uses->by_unit |= preq->range == REQ_RANGE_LOCAL;
  uses->for_units |= connector_req_to_range(preq) == REQ_RANGE_LOCAL;
  uses->by_route |= is_route_pct(place) && is_to_partner(pconnector);
  if (preq->range < REQ_RANGE_CITY && preq->range != REQ_RANGE_LOCAL
      && use == CREQ_CONDITION
      && (place->effect == NULL
          || (req_place_context(place) & CONTEXT_SHAPES_OUTPUT) != 0)) {
    note_tile_req(uses, preq);
  }
}

/**********************************************************************//**
  Whether a building on the client can stand in for the requirement.
**************************************************************************/
static bool can_mirror(const struct req_place *place,
                       const struct requirement *preq)
{
  return preq->range >= REQ_RANGE_CITY
         && req_place_use(place) != CREQ_ENABLER
         && !(preq->range == REQ_RANGE_CITY
              && (req_place_context(place) & CONTEXT_ONE_PARTNER) != 0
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
  Check one of our requirements, and record its use, but choose no stand-in.
  Returns FALSE after reporting a mistake.
**************************************************************************/
bool connector_req_admit(const struct rs_section *section, const char *key,
                         const struct req_place *place,
                         struct requirement *preq)
{
  req_place_bind(place, preq);

  /* The key's row in connector_keys[] says what may be asked of a far
   * tile. */
  if (place->kind != RQP_FAR_TILE
      && !req_check(section, key, place, preq)) {
    return FALSE;
  }
  rs_origin_set(place->vector, section);
  if (preq->source.kind == VUT_CHOKEPOINT) {
    rs_origin_set(&connector_of_universal(&preq->source)->uses, section);
  }
  note_use(place, preq);

  return TRUE;
}

/**********************************************************************//**
  Called after a requirement is parsed. For our kinds, check the
  requirement, record its use, and choose what clients get instead. Returns
  FALSE after reporting a mistake.
**************************************************************************/
bool connector_req_place(struct section_file *file, const char *section,
                         const char *key, const struct req_place *place,
                         struct requirement *preq)
{
  const struct rs_section origin = { file, section };
  struct connector_use use;
  int building = NO_STAND_IN;

  if (preq->source.kind == VUT_GOOD) {
    mirror_goods_note_named(preq->source.value.good);
  }
  if (!is_connector_req(preq)) {
    return TRUE;
  }
  if (!connector_req_admit(&origin, key, place, preq)) {
    return FALSE;
  }
  if (place->kind == RQP_FAR_TILE || place->kind == RQP_CONNECTOR) {
    /* Clients are not sent these. */
    return TRUE;
  }

  use = connector_req_uses[preq->source.value.connector];
  if (can_mirror(place, preq)) {
    building = stand_in_for_req(preq, use.in_unit_effect);
  }
  if (building != NO_STAND_IN) {
    use.wire = place->kind == RQP_UNIT && preq->range == REQ_RANGE_CITY
                   ? CWIRE_SITE
                   : CWIRE_BUILDING;
    use.stand_in = building;
  } else {
    use.wire = use.use == CREQ_CONDITION ? CWIRE_NEVER : CWIRE_ALWAYS;
    handle_unmirrored(&origin, key, place, preq);
  }
  connector_req_set_use(preq, use);

  return TRUE;
}
