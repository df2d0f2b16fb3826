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
#include "log.h"

/* common */
#include "extras.h"
#include "game.h"
#include "improvement.h"
#include "map.h"
#include "metaknowledge.h"
#include "research.h"
#include "traderoutes.h"

/* common/connectivity */
#include "connectivity/engine/digest.h"
#include "connectivity/rules/nesting.h"
#include "connectivity/rules/tile_reqs.h"

#include "far_end_rule.h"

/**********************************************************************//**
  Whether every change that affects the requirement causes a change event.
**************************************************************************/
static bool has_events(const struct requirement *preq)
{
  return preq->range == REQ_RANGE_CITY
         && (preq->source.kind == VUT_SITE
             || (preq->source.kind == VUT_IMPROVEMENT
                 && !can_improvement_go_obsolete(
                     preq->source.value.building)));
}

/**********************************************************************//**
  Whether the requirement is about the viewer too.
**************************************************************************/
static bool is_about_viewer(const struct requirement *preq)
{
  return preq->source.kind == VUT_DIPLREL
         || preq->source.kind == VUT_DIPLREL_TILE_O
         || preq->source.kind == VUT_DIPLREL_UNITANY_O;
}

/**********************************************************************//**
  Whether a candidate of the connector can fail to be a far end. Named far
  ends are not candidates, so all their "to_reqs" are in the second test.
**************************************************************************/
bool far_ends_have_second_test(const struct connector *pconnector)
{
  if (connector_leads_to_tiles(pconnector)) {
    return FALSE;
  }
  requirement_vector_iterate(&pconnector->to_reqs, preq) {
    if (!has_events(preq) || far_end_is_named(pconnector->to)) {
      return TRUE;
    }
  } requirement_vector_iterate_end;

  return far_end_kind_of(pconnector)->rank_is_live;
}

/**********************************************************************//**
  Whether the second test reads only the far city's own connections. A city is
  tested whenever those are asked again, so nothing else calls for a test.
**************************************************************************/
bool far_ends_test_only_connections(const struct connector *pconnector)
{
  requirement_vector_iterate(&pconnector->to_reqs, preq) {
    if (!has_events(preq)
        && (preq->source.kind != VUT_CONNECTED_VIA
            || preq->range != REQ_RANGE_CITY)) {
      return FALSE;
    }
  } requirement_vector_iterate_end;

  return !far_end_is_named(pconnector->to)
         && !far_end_kind_of(pconnector)->rank_is_live;
}

/**********************************************************************//**
  Whether a city can pass the second test for one viewer and fail it for
  another.
**************************************************************************/
bool far_ends_depend_on_viewer(const struct connector *pconnector)
{
  requirement_vector_iterate(&pconnector->to_reqs, preq) {
    if (is_about_viewer(preq)) {
      return TRUE;
    }
  } requirement_vector_iterate_end;

  return FALSE;
}

/**********************************************************************//**
  Whether a place is never its own far end.
**************************************************************************/
bool far_ends_exclude_asker(const struct connector *pconnector)
{
  return pconnector->exclude_self
         || far_end_kind_of(pconnector)->source == FAR_PARTNER;
}

/**********************************************************************//**
  Log, once, that testing the connector's far ends recursed into the same
  connector.
**************************************************************************/
void far_ends_report_loop(const struct connector *pconnector)
{
  static bv_connectors reported;

  if (!BV_ISSET(reported, pconnector->id)) {
    BV_SET(reported, pconnector->id);
    log_error(_("Connector \"%s\" depends on itself. The inner use "
                "counts as not connected."),
              connector_rule_name(pconnector));
  }
}

/**********************************************************************//**
  Whether the player has the tech to see the extra.
**************************************************************************/
static bool is_visible(const struct extra_type *pextra,
                       const struct player *pplayer)
{
  return pextra->visibility_req == A_NONE
         || research_invention_state(research_get(pplayer),
                                     pextra->visibility_req)
                == TECH_KNOWN;
}

/**********************************************************************//**
  conditions_player() for the rule.
**************************************************************************/
static const struct player *judged(const struct far_end_rule *rule)
{
  return conditions_player(rule->viewer, rule->source->knower);
}

/**********************************************************************//**
  Compute the player conditions of the rule's viewer.
**************************************************************************/
void far_conditions_init(struct far_conditions *conditions,
                         const struct far_end_rule *rule)
{
  memset(conditions, 0, sizeof(*conditions));
  if (connector_leads_to_tiles(rule->connector)) {
    connector_extras_iterate(rule->connector, pextra) {
      if (is_visible(pextra, judged(rule))) {
        BV_SET(conditions->visible, extra_index(pextra));
      }
    } connector_extras_iterate_end;
    tile_reqs_conditions(&rule->connector->to_reqs, judged(rule),
                         &conditions->of_reqs);
  }
}

/**********************************************************************//**
  Add to a digest every input of the viewer's player conditions, for all
  connectors.
**************************************************************************/
void far_conditions_digest(const struct player *viewer, uint64_t *sum)
{
  extra_type_iterate(pextra) {
    if (pextra->visibility_req != A_NONE) {
      digest_add(sum, is_visible(pextra, viewer));
    }
  } extra_type_iterate_end;
  for (int i = 0; i < connectors_section_count(); i++) {
    const struct connector *pconnector = connector_by_number(UCL_LAST + i);

    if (connector_leads_to_tiles(pconnector)) {
      tile_reqs_digest(&pconnector->to_reqs, viewer, sum);
    }
  }
}

/**********************************************************************//**
  Whether the extra's own owner is a holder of its tile.
**************************************************************************/
static bool owner_holds(const struct connector *pconnector,
                        const struct extra_type *pextra)
{
  return pconnector->to_relation != CREL_COUNT
         && is_extra_caused_by(pextra, EC_BASE);
}

/**********************************************************************//**
  The lowest relation to the viewer that the owner of a candidate's tile or
  city may have.
**************************************************************************/
enum connector_relation far_ends_least_holder(
    const struct connector *pconnector)
{
  connector_extras_iterate(pconnector, pextra) {
    if (game.info.borders == BORDERS_DISABLED
        || owner_holds(pconnector, pextra)) {
      return CREL_WAR;
    }
  } connector_extras_iterate_end;

  return connector_least_holder(pconnector);
}

/**********************************************************************//**
  Whether a player, who may be NULL, has at least that relation to the
  viewer.
**************************************************************************/
static bool has_standing(const struct far_end_rule *rule,
                         const struct player *pplayer,
                         enum connector_relation least)
{
  return pplayer != NULL
         && connector_relation_known(
                rule->source != NULL ? rule->source->knower : NULL,
                rule->viewer, pplayer)
                >= least;
}

/**********************************************************************//**
  Of the players who have the tile as territory and at least that relation to
  the viewer, the one with the lowest number; or NULL. With borders disabled,
  the territory is the radius of each of the player's cities.
**************************************************************************/
static const struct player *territory_holder(
    const struct far_end_rule *rule, const struct tile *ptile,
    enum connector_relation least)
{
  const struct player *first = has_standing(rule, tile_owner(ptile), least)
                                   ? tile_owner(ptile)
                                   : NULL;

  if (game.info.borders == BORDERS_DISABLED) {
    city_tile_iterate(&wld.map, CITY_MAP_MAX_RADIUS_SQ, ptile, other) {
      const struct city *pcity =
          map_source_may_be_held(rule->source, rule->viewer,
                                 tile_index(other), least)
              ? tile_city(map_source_tile(rule->source, tile_index(other)))
              : NULL;

      if (pcity != NULL && has_standing(rule, pcity->owner, least)
          && sq_map_distance(other, ptile) <= city_map_radius_sq_get(pcity)
          && (first == NULL
              || player_number(pcity->owner) < player_number(first))) {
        first = pcity->owner;
      }
    } city_tile_iterate_end;
  }

  return first;
}

/**********************************************************************//**
  Whether the tile has 'pextra', one of the connector's extras, visible to
  the viewer and held by an acceptable player.
**************************************************************************/
bool far_end_has_extra(const struct far_end_rule *rule, int tile,
                       const struct extra_type *pextra)
{
  const struct tile *ptile = map_source_tile(rule->source, tile);

  return tile_has_extra(ptile, pextra) && is_visible(pextra, judged(rule))
         && (connector_least_holder(rule->connector) == CREL_WAR
             || (owner_holds(rule->connector, pextra)
                 && has_standing(rule, extra_owner(ptile),
                                 connector_least_holder(rule->connector)))
             || territory_holder(rule, ptile,
                                 connector_least_holder(rule->connector))
                    != NULL);
}

/**********************************************************************//**
  The first extra for which far_end_has_extra() is TRUE, or NULL.
**************************************************************************/
const struct extra_type *far_end_extra_at(const struct far_end_rule *rule,
                                          int tile)
{
  if (BV_CHECK_MASK(map_source_tile(rule->source, tile)->extras,
                    rule->connector->to_extras)) {
    connector_extras_iterate(rule->connector, pextra) {
      if (far_end_has_extra(rule, tile, pextra)) {
        return pextra;
      }
    } connector_extras_iterate_end;
  }

  return NULL;
}

/**********************************************************************//**
  The one player whom a far end belongs to, which is the same in each view.
**************************************************************************/
const struct player *far_end_owner(const struct far_end_rule *rule,
                                   int tile)
{
  const struct tile *ptile = map_source_tile(rule->source, tile);

  if (!connector_leads_to_tiles(rule->connector)) {
    return city_owner(tile_city(ptile));
  }

  connector_extras_iterate(rule->connector, pextra) {
    if (tile_has_extra(ptile, pextra)
        && owner_holds(rule->connector, pextra)
        && extra_owner(ptile) != NULL) {
      return extra_owner(ptile);
    }
  } connector_extras_iterate_end;

  return territory_holder(rule, ptile, CREL_WAR);
}

/**********************************************************************//**
  Whether the unit has the type and the owner to be a far end.
**************************************************************************/
bool far_end_fits_unit(const struct far_end_rule *rule,
                       const struct unit *punit)
{
  return BV_ISSET(rule->connector->far_types,
                  utype_index(unit_type_get(punit)))
         && has_standing(rule, unit_owner(punit),
                         connector_least_holder(rule->connector));
}

/**********************************************************************//**
  Whether the tile has the extra or the unit that a far end needs.
**************************************************************************/
static bool has_feature(const struct far_end_rule *rule,
                        const struct tile *ptile)
{
  if (far_end_is_unit(rule->to)) {
    unit_list_iterate(ptile->units, punit) {
      if (far_end_fits_unit(rule, punit)) {
        return TRUE;
      }
    } unit_list_iterate_end;

    return FALSE;
  }

  return !far_end_is_extra(rule->to)
         || far_end_extra_at(rule, tile_index(ptile)) != NULL;
}

/**********************************************************************//**
  The first test. A far end that is a tile must also be open, and have the
  inner connections of a nested connector.
**************************************************************************/
bool far_end_is_candidate(const struct far_end_rule *rule, int tile)
{
  const struct far_end_kind *kind = &far_end_kinds[rule->to];
  const struct tile *ptile = map_source_tile(rule->source, tile);
  const struct city *pcity = tile_worked(ptile);
  enum connector_relation least = connector_least_holder(rule->connector);

  if (kind->source == FAR_TILES) {
    return has_feature(rule, ptile)
           && (nested_reqs_fit_terrain(rule->connector, ptile)
               || tile_city(ptile) != NULL)
           && tile_reqs_hold(&rule->connector->to_reqs, judged(rule),
                             ptile);
  }

  /* Test the owner first: that test is cheap, and rules most cities out. */
  if (kind->source != FAR_CITIES || pcity == NULL
      || (pcity->owner != rule->viewer
          && (least == CREL_SELF
              || !has_standing(rule, pcity->owner, least)))
      || tile_city(ptile) == NULL
      || (kind->has_rank != NULL && !kind->rank_is_live
          && !kind->has_rank(pcity))) {
    return FALSE;
  }
  requirement_vector_iterate(&rule->connector->to_reqs, preq) {
    if (has_events(preq)
        && city_has_building(pcity, preq->source.value.building)
               != preq->present) {
      return FALSE;
    }
  } requirement_vector_iterate_end;

  return TRUE;
}

/**********************************************************************//**
  The second test. With a NULL viewer, skip the requirements that depend on
  a viewer. With a 'knower', a requirement passes if that player cannot know
  its value.
**************************************************************************/
static bool passes(const struct connector *pconnector,
                   const struct player *viewer, const struct player *knower,
                   const struct city *pcity)
{
  const struct far_end_kind *kind = far_end_kind_of(pconnector);
  const struct req_context context = { .player = city_owner(pcity),
                                       .city = pcity,
                                       .tile = city_tile(pcity) };
  bool passed;

  passed = !kind->rank_is_live || kind->has_rank(pcity);
  requirement_vector_iterate(&pconnector->to_reqs, preq) {
    if (passed && (viewer != NULL || !is_about_viewer(preq))) {
      passed =
          knower == NULL || knower == context.player
              ? is_req_active(&context, viewer, preq, RPT_CERTAIN)
              : mke_eval_req(knower, &context, viewer, preq, RPT_CERTAIN)
                    != TRI_NO;
    }
  } requirement_vector_iterate_end;

  return passed;
}

/**********************************************************************//**
  The part of the second test that is the same for all viewers.
**************************************************************************/
bool far_end_passes_for_anyone(const struct connector *pconnector,
                               const struct city *pcity)
{
  return passes(pconnector, NULL, NULL, pcity);
}

/**********************************************************************//**
  Whether the question rules the tile out as its own far end.
**************************************************************************/
static bool is_excluded(const struct far_end_rule *rule,
                        const struct far_question *question, int tile)
{
  return far_ends_exclude_asker(rule->connector)
         && tile
                == (question->city != NULL
                        ? tile_index(city_tile(question->city))
                        : question->near);
}

/**********************************************************************//**
  Whether a candidate is a far end.
**************************************************************************/
bool far_end_counts(const struct far_end_rule *rule,
                    const struct far_question *question, int tile)
{
  return !is_excluded(rule, question, tile)
         && (!far_ends_have_second_test(rule->connector)
             || passes(rule->connector, rule->viewer, rule->source->knower,
                       tile_city(map_source_tile(rule->source, tile))));
}

/**********************************************************************//**
  Add a far end that is not yet counted to a counter. Returns whether the
  count is now high enough.
**************************************************************************/
bool far_end_counter_add(struct far_end_counter *counter,
                         const struct far_end_rule *rule, int tile)
{
  if (!rule->connector->distinct_extras) {
    return ++counter->count >= rule->connector->min_count;
  }

  connector_extras_iterate(rule->connector, pextra) {
    if (!BV_ISSET(counter->kinds, extra_index(pextra))
        && far_end_has_extra(rule, tile, pextra)) {
      BV_SET(counter->kinds, extra_index(pextra));
      counter->count++;
    }
  } connector_extras_iterate_end;

  return counter->count >= rule->connector->min_count;
}

/**********************************************************************//**
  Whether a city that the question names is a far end. The city may be
  virtual.
**************************************************************************/
static bool named_city_counts(const struct far_end_rule *rule,
                              const struct far_question *question,
                              const struct city *pcity)
{
  int tile = tile_index(city_tile(pcity));

  if (is_excluded(rule, question, tile)) {
    return FALSE;
  }
  if (rule->connector->to_reqs.size == 0) {
    return TRUE;
  }
  if (rule->source->knower != NULL
      && city_owner(pcity) != rule->source->knower) {
    pcity = tile_city(map_source_tile(rule->source, tile));
  }

  return pcity == NULL
         || passes(rule->connector, rule->viewer, rule->source->knower,
                   pcity);
}

/**********************************************************************//**
  Whether the acting unit's tile is a far end. A tile without a city must
  also be open.
**************************************************************************/
static bool actor_counts(const struct far_end_rule *rule,
                         const struct far_question *question)
{
  const struct tile *ptile;
  bool counts;

  if (question->actor == NULL
      || is_excluded(rule, question, tile_index(question->actor))) {
    return FALSE;
  }

  ptile = map_source_tile(rule->source, tile_index(question->actor));
  counts = are_reqs_active(
      &(struct req_context){
          .player = rule->viewer, .city = tile_city(ptile), .tile = ptile },
      rule->viewer, &rule->connector->to_reqs, RPT_CERTAIN);

  return counts;
}

/**********************************************************************//**
  Put in 'tiles', which has room for MAX_TRADE_ROUTES, the far ends that the
  question names. Returns their number.
**************************************************************************/
int far_ends_named(const struct far_end_rule *rule,
                   const struct far_question *question, int *tiles)
{
  const struct city *only = far_end_kinds[question->to].source == FAR_ASKER
                                ? question->city
                                : question->partner;
  int count = 0;

  if (far_end_kinds[question->to].source == FAR_ACTOR) {
    if (actor_counts(rule, question)) {
      tiles[count++] = tile_index(question->actor);
    }
  } else if (only != NULL) {
    if (named_city_counts(rule, question, only)) {
      tiles[count++] = tile_index(city_tile(only));
    }
  } else if (question->city != NULL
             && far_end_kinds[question->to].source == FAR_PARTNER) {
    trade_partners_iterate(question->city, partner) {
      if (count < MAX_TRADE_ROUTES && partner != NULL
          && named_city_counts(rule, question, partner)) {
        tiles[count++] = tile_index(city_tile(partner));
      }
    } trade_partners_iterate_end;
  }

  return count;
}
