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
#include "registry.h"
#include "string_vector.h"

/* common */
#include "actions.h"
#include "effects.h"

/* common/connectivity */
#include "connectivity/rules/connector_req.h"

/* server/connectivity */
#include "connectivity/client/mirror.h"
#include "connectivity/client/mirror_goods.h"
#include "rs_section.h"

#include "req_load.h"

enum site_trait {
  SITE_NO_PLAYER = 1 << 0,
  SITE_NO_CITY = 1 << 1,
  SITE_NO_PLACE = 1 << 2, /* Neither a city nor a tile */
  SITE_WORK = 1 << 3,     /* Guards the work of units */
  SITE_UNMIRRORED = 1 << 4
};

/* A kind of requirement vector, known by where the ruleset has it */
struct site {
  const char *prefix, *key;
  enum connector_req_use use;
  unsigned traits;
};

static const struct site sites[] = {
  { "extra_", "appearance_reqs", CREQ_CONDITION, SITE_NO_PLAYER },
  { "extra_", "disappearance_reqs", CREQ_CONDITION, SITE_NO_PLAYER },
  { "extra_", NULL, CREQ_PERMIT, SITE_NO_CITY | SITE_WORK },
  { "road_", NULL, CREQ_PERMIT, SITE_NO_CITY | SITE_WORK },
  { "", "actor_reqs", CREQ_ENABLER, SITE_WORK | SITE_UNMIRRORED },
  { "", "target_reqs", CREQ_ENABLER, SITE_WORK | SITE_UNMIRRORED },
  { "building_", "reqs", CREQ_PERMIT, 0 },
  { "unit_", NULL, CREQ_PERMIT, 0 },
  { "specialist_", NULL, CREQ_PERMIT, 0 },
  { "goods_", NULL, CREQ_PERMIT, 0 },
  { "advance_", NULL, CREQ_PERMIT, SITE_NO_PLACE },
  { "government_", NULL, CREQ_PERMIT, SITE_NO_PLACE },
  { "multiplier_", NULL, CREQ_PERMIT, SITE_NO_PLACE },
  { "clause_", NULL, CREQ_PERMIT, SITE_NO_PLACE },
  { "musicstyle_", NULL, CREQ_CONDITION, SITE_NO_PLACE },
  { "", NULL, CREQ_CONDITION, 0 },
};

/**********************************************************************//**
  Whether the section's name starts with the prefix.
**************************************************************************/
static bool is_in(const struct rs_section *section, const char *prefix)
{
  return fc_strncmp(section->name, prefix, strlen(prefix)) == 0;
}

/**********************************************************************//**
  The first site that fits. The last one always does.
**************************************************************************/
static const struct site *site_of(const struct rs_section *section,
                                  const char *key)
{
  const struct site *site = sites;

  while (!is_in(section, site->prefix)
         || (site->key != NULL && strcmp(site->key, key) != 0)) {
    site++;
  }

  return site;
}

/**********************************************************************//**
  Before a requirement is parsed: if it is of our kinds, say what is wrong
  with its name or range, and what would be right.
**************************************************************************/
bool connector_req_precheck(struct section_file *file, const char *section,
                            const char *type, const char *name,
                            const char *range)
{
  const struct rs_section place = { file, section };
  const struct requirement req = {
    .source.kind = universals_n_by_name(type, fc_strcasecmp),
    .range = req_range_by_name(range, fc_strcasecmp)
  };

  if (!is_connector_req(&req)) {
    return TRUE;
  }
  if (connector_by_rule_name(name) == NULL) {
    return rs_fail_unknown(&place, type, name, names_of_connectors);
  }
  if (!connector_req_range_is_valid(&req)) {
    return rs_fail(
        &place,
        req.source.kind == VUT_CHOKEPOINT
            ? _("%s \"%s\" cannot have the range \"%s\". It must be "
                "\"Tile\".")
            : _("%s \"%s\" cannot have the range \"%s\". It can be "
                "\"Tile\", \"CAdjacent\", \"Adjacent\" or \"City\"."),
        type, name, range);
  }

  return TRUE;
}

/**********************************************************************//**
  Whether the section has "Depletes" among its flags.
**************************************************************************/
static bool depletes(const struct rs_section *section)
{
  const char *flag;

  for (int i = 0;
       (flag = secfile_lookup_str_default(section->file, NULL,
                                          "%s.flags,%d", section->name, i))
       != NULL;
       i++) {
    if (fc_strcasecmp(flag, "Depletes") == 0) {
      return TRUE;
    }
  }

  return FALSE;
}

/**********************************************************************//**
  Refuse a requirement that can never hold where it stands, and warn of one
  that can do lasting harm.
**************************************************************************/
static bool check_site(const struct rs_section *section, const char *key,
                       const struct requirement *preq,
                       const struct site *site)
{
  const struct connector *pconnector =
      connector_of_universal(&preq->source);
  const char *name = connector_rule_name(pconnector);
  bool about_cities =
      preq->source.kind == VUT_CHOKEPOINT || preq->range == REQ_RANGE_CITY;
  enum connector_to to = connector_to_at(
      pconnector, about_cities ? REQ_RANGE_CITY : preq->range);

  if ((site->traits & SITE_NO_PLAYER) != 0) {
    return rs_fail(section,
                   _("%s has no player, so connector \"%s\" can never hold "
                     "there. Use a requirement on the tile itself."),
                   key, name);
  }
  if (about_cities && to == CTO_CITY) {
    return rs_fail(section,
                   _("%s: connector \"%s\" has to = \"City\", which leads "
                     "a city only to itself. Use \"ConnectedVia\" at a "
                     "tile range, or another \"to\"."),
                   key, name);
  }
  if ((site->traits & SITE_NO_CITY) != 0
      && preq->source.kind == VUT_CONNECTED_VIA) {
    if (preq->range == REQ_RANGE_CITY) {
      return rs_fail(section,
                     _("%s of an extra has no city, so connector \"%s\" "
                       "can never hold at \"City\" range. Use \"Tile\", "
                       "\"CAdjacent\" or \"Adjacent\"."),
                     key, name);
    }
    if (to == CTO_CITY || to == CTO_PARTNER) {
      return rs_fail(section,
                     _("%s of an extra has no city, so connector \"%s\" "
                       "with to = \"%s\" can never hold. Use a connector "
                       "with a \"to\" such as \"Capital\" or \"OwnCity\"."),
                     key, name, connector_to_name(to));
    }
  }

  if ((site->traits & SITE_NO_PLACE) != 0) {
    rs_warn(section,
            _("%s is evaluated with neither a city nor a tile, so "
              "connector \"%s\" is never known to hold there."),
            key, name);
  } else if (strcmp(key, "obsolete_by") == 0) {
    rs_warn(section,
            _("obsolete_by uses connector \"%s\": a passing blockade would "
              "have the building sold for good."),
            name);
  } else if (is_in(section, "goods_") && depletes(section)) {
    rs_warn(section,
            _("Goods that deplete use connector \"%s\": a passing blockade "
              "would cancel their trade routes for good."),
            name);
  }

  return TRUE;
}

/**********************************************************************//**
  Add a requirement to those that a city's tiles are asked, unless its like
  is there.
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
  Record in the connector how the requirement uses it.
**************************************************************************/
static void note_use(const struct requirement *preq,
                     const struct site *site, enum effect_type effect)
{
  struct connector *pconnector = connector_of_universal(&preq->source);
  bool by_city = preq->range == REQ_RANGE_CITY;

  pconnector->uses.at_all = TRUE;
  pconnector->uses.by_work |= (site->traits & SITE_WORK) != 0;
  if (site->use == CREQ_ENABLER && pconnector->to == CTO_PARTNER) {
    connector_reqs_need_action = TRUE;
    return;
  }
  pconnector->uses.by_city |= by_city;
  pconnector->uses.by_route |=
      effect == EFT_TRADE_ROUTE_PCT && pconnector->to == CTO_PARTNER;
  if (!by_city && site->use == CREQ_CONDITION
      && (effect == EFT_COUNT || mirror_effect_shapes_output(effect))) {
    note_tile_req(&pconnector->uses, preq);
  }
}

/**********************************************************************//**
  Whether a building in the client's city can stand in for the requirement.
**************************************************************************/
static bool can_mirror(const struct requirement *preq,
                       const struct site *site, enum effect_type effect)
{
  bool of_one_partner =
      connector_of_universal(&preq->source)->to == CTO_PARTNER
      && (effect == EFT_TRADE_ROUTE_PCT
          || effect == EFT_TRADE_REVENUE_BONUS);

  return preq->range == REQ_RANGE_CITY
         && (site->traits & SITE_UNMIRRORED) == 0 && !of_one_partner;
}

/**********************************************************************//**
  After a requirement is parsed: if it is of our kinds, check and stamp it.
  Returns FALSE after reporting a mistake.
**************************************************************************/
bool connector_req_place(struct section_file *file, const char *section,
                         const char *key, struct requirement *preq)
{
  const struct rs_section place = { file, section };
  const struct site *site;
  const struct connector *pconnector;
  enum effect_type effect = EFT_COUNT;
  int building;

  if (!is_connector_req(preq)) {
    return TRUE;
  }

  site = site_of(&place, key);
  if (!check_site(&place, key, preq, site)) {
    return FALSE;
  }
  if (is_in(&place, "effect_")) {
    effect = effect_type_by_name(
        secfile_lookup_str_default(file, "", "%s.type", section),
        fc_strcasecmp);
  }
  note_use(preq, site, effect);

  pconnector = connector_of_universal(&preq->source);
  building = can_mirror(preq, site, effect)
                 ? mirror_building_for(pconnector)
                 : MIRROR_NO_BUILDING;
  if (building != MIRROR_NO_BUILDING) {
    connector_req_stamp(
        preq, site->use,
        is_in(&place, "unit_") ? CWIRE_SITE : CWIRE_BUILDING, building);
    return TRUE;
  }

  connector_req_stamp(
      preq, site->use,
      site->use == CREQ_CONDITION ? CWIRE_NEVER : CWIRE_ALWAYS, 0);
  if (effect == EFT_TRADE_ROUTE_PCT) {
    mirror_goods_request();
  } else if (mirror_effect_shapes_output(effect)) {
    rs_warn(
        &place,
        _("Stock clients cannot follow connector \"%s\" at \"%s\" range, "
          "so their city governor will mispredict this %s effect."),
        connector_rule_name(pconnector), req_range_name(preq->range),
        effect_type_name(effect));
  } else if (strcmp(key, "obsolete_by") == 0
             || is_in(&place, "specialist_")) {
    rs_warn(
        &place,
        _("Stock clients cannot follow connector \"%s\" at \"%s\" range, "
          "so their city governor may mispredict what depends on this %s."),
        connector_rule_name(pconnector), req_range_name(preq->range), key);
  }

  return TRUE;
}
