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

/* common */
#include "effects.h"
#include "game.h"
#include "improvement.h"
#include "traderoutes.h"

/* common/connectivity */
#include "connectivity/rules/connector_req.h"
#include "connectivity/rules/scale.h"
#include "connectivity/rules/tile_reqs.h"

#include "connector_loops.h"

/* Depth-first search for a cycle, through all that is evaluated to find a
 * connector's far ends */
struct walk {
  const struct connector *start;
  struct astring *trail;
  bool reads_untracked;
  bv_connectors connectors[CTO_UNSET]; /* Visited, by kind of far end */
  bv_imprs buildings;
  bool effects[EFT_COUNT];
  bool goods[MAX_GOODS_TYPES];
};

static bool reqs_lead_back(struct walk *walk,
                           const struct requirement_vector *reqs);
static bool connector_leads_back(struct walk *walk,
                                 const struct connector *pconnector,
                                 enum req_range range);

/**********************************************************************//**
  If 'leads_back', prepend a step to the trail. Returns 'leads_back'.
**************************************************************************/
static bool note_step(struct walk *walk, bool leads_back, const char *name,
                      const char *key)
{
  if (leads_back) {
    char *rest = fc_strdup(astr_str(walk->trail));

    astr_set(walk->trail, "%s%s -> %s", name, key, rest);
    free(rest);
  }

  return leads_back;
}

/**********************************************************************//**
  Whether the effects of a type ask about the walk's connector.
**************************************************************************/
static bool effects_lead_back(struct walk *walk, enum effect_type type)
{
  if (!walk->effects[type]) {
    walk->effects[type] = TRUE;
    effect_list_iterate(get_effects(type), peffect) {
      if (note_step(walk,
                    reqs_lead_back(walk, &peffect->reqs)
                        || (peffect->scale != NULL
                            && connector_leads_back(
                                walk, scale_connector(peffect->scale),
                                peffect->scale->of.range == REQ_RANGE_LOCAL
                                    ? REQ_RANGE_LOCAL
                                    : REQ_RANGE_CITY)),
                    effect_type_name(type), "")) {
        return TRUE;
      }
    } effect_list_iterate_end;
  }

  return FALSE;
}

/**********************************************************************//**
  Whether the building's obsolescence asks about the walk's connector.
**************************************************************************/
static bool building_leads_back(struct walk *walk,
                                const struct impr_type *pimprove)
{
  if (BV_ISSET(walk->buildings, improvement_index(pimprove))) {
    return FALSE;
  }
  BV_SET(walk->buildings, improvement_index(pimprove));

  return note_step(walk, reqs_lead_back(walk, &pimprove->obsolete_by),
                   improvement_rule_name(pimprove), " obsolete_by");
}

/**********************************************************************//**
  Whether finding the far ends of 'pconnector' asks about the walk's
  connector.
**************************************************************************/
static bool far_ends_lead_back(struct walk *walk,
                               const struct connector *pconnector,
                               enum req_range range)
{
  enum connector_to to = connector_to_at(pconnector, range);
  const struct far_end_kind *kind = &far_end_kinds[to];
  bv_connectors *seen = &walk->connectors[to];

  if (BV_ISSET(*seen, pconnector->id)) {
    return FALSE;
  }
  BV_SET(*seen, pconnector->id);
  walk->reads_untracked |= kind->source == FAR_PARTNER;

  connector_set_iterate(&pconnector->members, member) {
    if (note_step(walk, connector_leads_back(walk, member, range),
                  connector_rule_name(pconnector), " any_of")) {
      return TRUE;
    }
  } connector_set_iterate_end;
  if (connector_has_members(pconnector)) {
    return FALSE;
  }

  return note_step(walk, reqs_lead_back(walk, &pconnector->to_reqs),
                   connector_rule_name(pconnector), " to_reqs")
         || note_step(walk,
                      kind->has_rank != NULL
                          && effects_lead_back(walk, kind->rank_effect),
                      connector_rule_name(pconnector), "");
}

/**********************************************************************//**
  Whether a connector that is asked at that range is, or leads to, the
  walk's start.
**************************************************************************/
static bool connector_leads_back(struct walk *walk,
                                 const struct connector *pconnector,
                                 enum req_range range)
{
  if (pconnector == walk->start
      && (far_end_kinds[connector_to_at(pconnector, range)].source
              != FAR_ASKER
          || pconnector->to_reqs.size > 0)) {
    astr_set(walk->trail, "%s", connector_rule_name(pconnector));

    return TRUE;
  }

  return far_ends_lead_back(walk, pconnector, range);
}

/**********************************************************************//**
  Whether all that the requirement reads by itself has change events.
**************************************************************************/
static bool is_tracked(const struct requirement *preq)
{
  switch (preq->source.kind) {
  case VUT_IMPROVEMENT:
  case VUT_SITE:
  case VUT_IMPR_FLAG:
    return preq->range != REQ_RANGE_TRADE_ROUTE;
  case VUT_UTYPE:
  case VUT_UTFLAG:
  case VUT_UCLASS:
  case VUT_UCFLAG:
    return TRUE;
  default:
    return is_connector_req(preq) || tile_reqs_admit(preq);
  }
}

/**********************************************************************//**
  Whether evaluating the requirement asks about the walk's connector.
**************************************************************************/
static bool req_leads_back(struct walk *walk,
                           const struct requirement *preq)
{
  const universals_u *value = &preq->source.value;

  walk->reads_untracked |= !is_tracked(preq);
  if (is_connector_req(preq)) {
    return connector_leads_back(walk, connector_of_universal(&preq->source),
                                connector_req_to_range(preq));
  }
  if (preq->source.kind == VUT_IMPROVEMENT) {
    return building_leads_back(walk, value->building);
  }
  if (preq->source.kind == VUT_MINCULTURE) {
    return effects_lead_back(walk, EFT_PERFORMANCE)
           || (preq->range >= REQ_RANGE_PLAYER
               && effects_lead_back(walk, EFT_NATION_PERFORMANCE));
  }
  if (preq->source.kind == VUT_GOOD
      && goods_has_flag(value->good, GF_SELF_PROVIDED)
      && !walk->goods[goods_index(value->good)]) {
    walk->goods[goods_index(value->good)] = TRUE;
    return note_step(walk, reqs_lead_back(walk, &value->good->reqs),
                     goods_rule_name(value->good), " reqs");
  }
  if (preq->source.kind == VUT_IMPR_FLAG) {
    improvement_iterate(pimprove) {
      if (improvement_has_flag(pimprove, value->impr_flag)
          && building_leads_back(walk, pimprove)) {
        return TRUE;
      }
    } improvement_iterate_end;
  }

  return FALSE;
}

/**********************************************************************//**
  Whether evaluating the vector asks about the walk's connector.
**************************************************************************/
static bool reqs_lead_back(struct walk *walk,
                           const struct requirement_vector *reqs)
{
  requirement_vector_iterate(reqs, preq) {
    if (req_leads_back(walk, preq)) {
      return TRUE;
    }
  } requirement_vector_iterate_end;

  return FALSE;
}

/**********************************************************************//**
  Whether the connector depends on itself. If so, set 'trail' to the cycle.
  The same walk finds the connector's 'reads_untracked'.
**************************************************************************/
bool connector_depends_on_itself(struct connector *pconnector,
                                 struct astring *trail)
{
  struct walk walk = { .start = pconnector, .trail = trail };
  bool loops = far_ends_lead_back(&walk, pconnector, REQ_RANGE_CITY);

  pconnector->reads_untracked = walk.reads_untracked;

  return loops;
}
