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
#include "actions.h"

#include "req_check.h"

/**********************************************************************//**
  The name of the requirement's connector.
**************************************************************************/
static const char *connector_name(const struct requirement *preq)
{
  return connector_rule_name(connector_of_universal(&preq->source));
}

/**********************************************************************//**
  The context that the requirement needs and its place lacks, as a mask of
  'enum context_trait'.
**************************************************************************/
static unsigned lacks(const struct req_place *place,
                      const struct requirement *preq)
{
  unsigned needs =
      CONTEXT_PLAYER
      | (preq->range == REQ_RANGE_CITY ? CONTEXT_CITY : CONTEXT_TILE);

  if (preq->range == REQ_RANGE_PLAYER) {
    return CONTEXT_PLAYER & ~req_place_context(place);
  }
  if (preq->range == REQ_RANGE_LOCAL) {
    needs = CONTEXT_UNIT;
  }
  connector_ways_iterate(connector_of_universal(&preq->source), way) {
    if (preq->source.kind == VUT_CONNECTED_VIA
        && far_end_needs_city(connector_req_to(preq, way))) {
      needs |= CONTEXT_CITY;
    }
  } connector_ways_iterate_end;

  return needs & ~req_place_context(place);
}

/**********************************************************************//**
  Whether the place has all that the requirement needs for a yes or a no.
**************************************************************************/
bool req_has_its_context(const struct req_place *place,
                         const struct requirement *preq)
{
  return lacks(place, preq) == 0;
}

/**********************************************************************//**
  Refuse a requirement if one of its connector's ways makes no sense there.
**************************************************************************/
static bool check_way(const struct rs_section *section, const char *key,
                      const struct req_place *place,
                      const struct requirement *preq,
                      const struct connector *way)
{
  const char *name =
      connector_has_members(connector_of_universal(&preq->source))
          ? connector_rule_name(way)
          : connector_name(preq);
  enum connector_to to = connector_req_to(preq, way);

  if (far_end_kinds[to].source == FAR_ASKER
      && (preq->source.kind == VUT_CHOKEPOINT
          || preq->range >= REQ_RANGE_CITY)) {
    return rs_fail(section,
                   _("%s: connector \"%s\" has to = \"City\", which leads "
                     "a city only to itself. Use \"ConnectedVia\" at a "
                     "tile range, or another \"to\"."),
                   key, name);
  }
  if (far_end_is_named(to) && way->min_count > 1) {
    return rs_fail(section,
                   _("%s: connector \"%s\" has no \"to\", so at a tile "
                     "range it leads to the one city, and cannot reach its "
                     "min_count. Give it a \"to\" such as \"OwnCity\"."),
                   key, name);
  }

  if (preq->range == REQ_RANGE_LOCAL && far_end_needs_city(to)) {
    return rs_fail(
        section,
        _("%s: connector \"%s\" has to = \"%s\", which a unit cannot ask "
          "at \"Local\" range. Use another \"to\", such as \"OwnCity\"."),
        key, name, connector_to_name(to));
  }
  if (far_end_kinds[to].source == FAR_ACTOR
      && (place->kind != RQP_TARGET || preq->range == REQ_RANGE_PLAYER
          || preq->source.kind == VUT_CHOKEPOINT)) {
    return rs_fail(
        section,
        _("%s: connector \"%s\" has to = \"Actor\", which only "
          "\"ConnectedVia\" in the target_reqs of an action enabler can "
          "use. Move it there, or use another \"to\"."),
        key, name);
  }
  if (far_end_kinds[to].source == FAR_HOME
      && preq->range != REQ_RANGE_LOCAL) {
    return rs_fail(section,
                   _("%s: connector \"%s\" has to = \"Home\", which only a "
                     "unit can ask. Use \"ConnectedVia\" at \"Local\" "
                     "range, or another \"to\"."),
                   key, name);
  }
  if (req_place_side(place, preq, way) != connector_req_side(preq)) {
    return rs_fail(section,
                   _("%s: the members of connector \"%s\" differ in whose "
                     "view they ask here. Give them the same \"view\" and "
                     "the same kind of \"to\", or write a rule for each."),
                   key, connector_name(preq));
  }
  if (place->kind != RQP_EXTRA_WORK || req_has_its_context(place, preq)) {
    return TRUE;
  }
  if (preq->range == REQ_RANGE_CITY) {
    return rs_fail(section,
                   _("%s of an extra has no city, so connector \"%s\" can "
                     "never hold at \"City\" range. Use \"Tile\", "
                     "\"CAdjacent\" or \"Adjacent\"."),
                   key, name);
  }

  return rs_fail(section,
                 _("%s of an extra has no city, so connector \"%s\" with "
                   "to = \"%s\" can never hold. Use a connector with a "
                   "\"to\" such as \"Capital\" or \"OwnCity\"."),
                 key, name, connector_to_name(to));
}

/**********************************************************************//**
  A member of the connector, at any depth, that has a yield; or NULL.
**************************************************************************/
static const struct connector *member_with_yield(
    const struct connector *pconnector)
{
  connector_set_iterate(&pconnector->members, member) {
    const struct connector *found =
        member->yield > 0 ? member : member_with_yield(member);

    if (found != NULL) {
      return found;
    }
  } connector_set_iterate_end;

  return NULL;
}

/**********************************************************************//**
  Refuse a requirement that makes no sense in its place.
**************************************************************************/
static bool check_refusals(const struct rs_section *section,
                           const char *key, const struct req_place *place,
                           const struct requirement *preq)
{
  const struct connector *pconnector =
      connector_of_universal(&preq->source);
  const char *name = connector_name(preq);

  if (place->kind == RQP_EXTRA_CHANCE) {
    return rs_fail(section,
                   _("%s has no player, so connector \"%s\" can never hold "
                     "there. Use a requirement on the tile itself."),
                   key, name);
  }
  if (place->kind == RQP_TECH) {
    return rs_fail(
        section,
        _("%s takes only what cannot change during a game, so it cannot "
          "have connector \"%s\". Put that on what the tech allows."),
        key, name);
  }
  if (preq->source.kind == VUT_SHORTAGE && pconnector->yield == 0) {
    return rs_fail(section,
                   _("%s: connector \"%s\" has no yield, so there is no "
                     "stock to be short of. Give it a yield."),
                   key, name);
  }
  if (preq->source.kind == VUT_CHOKEPOINT
      && connector_has_members(pconnector)) {
    return rs_fail(section,
                   _("%s: Chokepoint cannot use connector \"%s\", which "
                     "has any_of. Use it on a member."),
                   key, name);
  }
  if ((place->kind == RQP_UNIT || place->kind == RQP_BUILDING)
      && req_uses_stock(preq) && member_with_yield(pconnector) != NULL) {
    return rs_fail(section,
                   _("%s: connector \"%s\" has any_of, and its member "
                     "\"%s\" has a yield, so it is not clear which stock "
                     "is used. Name one member."),
                   key, name,
                   connector_rule_name(member_with_yield(pconnector)));
  }

  connector_ways_iterate(pconnector, way) {
    if (!check_way(section, key, place, preq, way)) {
      return FALSE;
    }
  } connector_ways_iterate_end;

  return TRUE;
}

/**********************************************************************//**
  The format of the warning for a place that lacks context. The arguments
  are the effect type or the key, and the connector.
**************************************************************************/
static const char *lack_format(const struct req_place *place,
                               const struct requirement *preq)
{
  unsigned context = req_place_context(place);

  if (preq->range == REQ_RANGE_LOCAL && place->kind == RQP_TARGET) {
    return _("%s is evaluated without a unit, as this action has no target "
             "unit. So connector \"%s\" is never known to hold or to fail "
             "at \"Local\" range. For the acting unit, move the "
             "requirement to actor_reqs. For the target, use \"Tile\" or "
             "\"City\" range.");
  }
  if (preq->range == REQ_RANGE_LOCAL
      && (context & (CONTEXT_CITY | CONTEXT_TILE)) != 0
      && (context & CONTEXT_PLAYER) != 0) {
    return (context & CONTEXT_TILE) != 0
               ? _("%s is evaluated without a unit, so connector \"%s\" is "
                   "never known to hold or to fail at \"Local\" range. Use "
                   "\"Tile\" range, and a connector with a \"to\" such as "
                   "\"OwnCity\".")
               : _("%s is evaluated without a unit, so connector \"%s\" is "
                   "never known to hold or to fail at \"Local\" range. Use "
                   "\"City\" range.");
  }
  if ((context & CONTEXT_UNIT) != 0 && (context & CONTEXT_TILE) == 0) {
    return _("%s is evaluated with a unit but without a tile, so connector "
             "\"%s\" is never known to hold or to fail at this range. Use "
             "\"Local\" range.");
  }
  if ((context & CONTEXT_PLAYER) == 0) {
    return _(
        "%s is evaluated without a player, so connector \"%s\" is never "
        "known to hold or to fail there. Take the requirement out.");
  }
  if ((context & (CONTEXT_CITY | CONTEXT_TILE)) == 0) {
    return _("%s is evaluated with neither a city nor a tile, so connector "
             "\"%s\" is never known to hold or to fail there. Use "
             "\"ConnectedVia\" at \"Player\" range, or take the "
             "requirement out.");
  }
  if ((context & CONTEXT_TILE) == 0) {
    return _("%s is evaluated without a tile, so connector \"%s\" is never "
             "known to hold or to fail at a tile range. Use "
             "\"ConnectedVia\" at \"City\" range.");
  }
  if (preq->range == REQ_RANGE_CITY) {
    return _("%s is evaluated without a city, so connector \"%s\" is never "
             "known to hold or to fail at \"City\" range. Use \"Tile\" "
             "range, and a connector with a \"to\" such as \"Capital\" or "
             "\"OwnCity\".");
  }

  return _("%s is evaluated without a city, so connector \"%s\" has no far "
           "end, and is never known to hold or to fail. Use a connector "
           "with a \"to\" such as \"Capital\" or \"OwnCity\".");
}

/**********************************************************************//**
  Whether the requirement leads to the other party of an action that has no
  target.
**************************************************************************/
static bool lacks_other_party(const struct req_place *place,
                              const struct requirement *preq)
{
  enum connector_to to = connector_req_to(
      preq, connector_first_way(connector_of_universal(&preq->source)));

  return connector_req_side(preq) != CSIDE_CONTEXT
         && action_get_target_kind(place->action) == ATK_SELF
         && far_end_is_named(to) && far_end_kinds[to].source != FAR_ASKER;
}

/**********************************************************************//**
  Refuse a requirement, or warn of one that can never hold or has an
  unexpected meaning.
**************************************************************************/
bool req_check(const struct rs_section *section, const char *key,
               const struct req_place *place,
               const struct requirement *preq)
{
  const char *name = connector_name(preq);
  const char *subject =
      place->effect != NULL ? effect_type_name(place->effect->type) : key;

  if (!check_refusals(section, key, place, preq)) {
    return FALSE;
  }

  if (!req_has_its_context(place, preq)) {
    rs_warn(section, lack_format(place, preq), subject, name);
  } else if ((req_place_context(place) & CONTEXT_DEFENDERS_TILE) != 0
             && preq->range != REQ_RANGE_LOCAL
             && preq->range != REQ_RANGE_PLAYER) {
    rs_warn(section,
            _("In %s, \"%s\" range judges connector \"%s\" from the "
              "defender's tile or city, not the attacker's. For a unit's "
              "own supply, use \"Local\" range."),
            subject, req_range_name(preq->range), name);
  } else if (lacks_other_party(place, preq)) {
    rs_warn(section,
            _("%s: \"%s\" has no target, so connector \"%s\" with to = "
              "\"%s\" can never hold. Use a connector with a \"to\" "
              "such as \"Capital\" or \"OwnCity\"."),
            key, action_rule_name(place->action), name,
            connector_to_name(
                connector_first_way(connector_of_universal(&preq->source))
                    ->to));
  }

  return TRUE;
}
