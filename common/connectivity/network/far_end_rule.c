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

#include "far_end_rule.h"

static bv_connectors under_test;

/**********************************************************************//**
  Whether change events tell of all that can change the requirement.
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
  Whether the connector's candidates are not always far ends. Named far ends
  are no candidates, so all their "to_reqs" count.
**************************************************************************/
bool far_ends_have_second_test(const struct connector *pconnector)
{
  requirement_vector_iterate(&pconnector->to_reqs, preq) {
    if (!has_events(preq) || far_end_is_named(pconnector->to)) {
      return TRUE;
    }
  } requirement_vector_iterate_end;

  return far_end_kind_of(pconnector)->rank_is_live;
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
  Whether the second test of the connector has led back to it. The load
  refuses the loops that it can find.
**************************************************************************/
bool far_ends_are_under_test(const struct connector *pconnector)
{
  static bv_connectors reported;

  if (!BV_ISSET(under_test, pconnector->id)) {
    return FALSE;
  }
  if (!BV_ISSET(reported, pconnector->id)) {
    BV_SET(reported, pconnector->id);
    log_error(_("Connector \"%s\" depends on itself. The inner use "
                "counts as not connected."),
              connector_rule_name(pconnector));
  }

  return TRUE;
}

/**********************************************************************//**
  Whether the viewer has the tech to see the far ends. It has no change
  event.
**************************************************************************/
bool far_ends_are_visible(const struct far_end_rule *rule)
{
  const struct extra_type *pextra = rule->connector->to_extra;

  return pextra == NULL || pextra->visibility_req == A_NONE
         || research_invention_state(research_get(rule->viewer),
                                     pextra->visibility_req)
                == TECH_KNOWN;
}

/**********************************************************************//**
  The least that the owner of a candidate's tile or city stands with the
  viewer.
**************************************************************************/
enum connector_relation far_ends_least_holder(
    const struct connector *pconnector)
{
  const struct far_end_kind *kind = far_end_kind_of(pconnector);

  return kind->source == FAR_TILES && game.info.borders == BORDERS_DISABLED
             ? CREL_WAR
             : kind->least;
}

/**********************************************************************//**
  Whether the tile is in the player's territory. With no borders, that is
  all within the radius of their cities, which they always know.
**************************************************************************/
static bool is_territory(const struct player *pplayer,
                         const struct tile *ptile)
{
  if (tile_owner(ptile) != pplayer
      && game.info.borders == BORDERS_DISABLED) {
    city_tile_iterate(&wld.map, CITY_MAP_MAX_RADIUS_SQ, ptile, other) {
      const struct city *pcity = tile_worked(other);

      if (pcity != NULL && pcity->owner == pplayer
          && tile_city(other) != NULL
          && sq_map_distance(other, ptile)
                 <= city_map_radius_sq_get(pcity)) {
        return TRUE;
      }
    } city_tile_iterate_end;
  }

  return tile_owner(ptile) == pplayer;
}

/**********************************************************************//**
  The first test. A far end that is a tile must also be open.
**************************************************************************/
bool far_end_is_candidate(const struct far_end_rule *rule, int tile)
{
  const struct far_end_kind *kind = far_end_kind_of(rule->connector);
  const struct tile *ptile = chart_tile(rule->chart, tile);
  const struct city *pcity = tile_worked(ptile);

  if (kind->source == FAR_TILES) {
    return tile_has_extra(ptile, rule->connector->to_extra)
           && far_ends_are_visible(rule)
           && is_territory(rule->viewer, ptile);
  }

  /* The owner rules most cities out, for less than the rest costs. */
  if (kind->source != FAR_CITIES || pcity == NULL
      || (pcity->owner != rule->viewer
          && (kind->least == CREL_SELF
              || connector_relation_between(rule->viewer, pcity->owner)
                     < kind->least))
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
  The second test. With no viewer, it leaves out what depends on one. For
  one who 'knows' only part of the game, what they cannot tell passes.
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

  /* The ruleset's own requirements may ask about connectors in turn. */
  BV_SET(under_test, pconnector->id);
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
  BV_CLR(under_test, pconnector->id);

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
             || passes(rule->connector, rule->viewer, rule->chart->knower,
                       tile_city(chart_tile(rule->chart, tile))));
}

/**********************************************************************//**
  Whether a city that the question names is a far end. It may be virtual.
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
  if (rule->chart->knower != NULL
      && city_owner(pcity) != rule->chart->knower) {
    pcity = tile_city(chart_tile(rule->chart, tile));
  }

  return pcity == NULL
         || passes(rule->connector, rule->viewer, rule->chart->knower,
                   pcity);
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

  if (only != NULL) {
    if (named_city_counts(rule, question, only)) {
      tiles[count++] = tile_index(city_tile(only));
    }
  } else {
    trade_partners_iterate(question->city, partner) {
      if (count < MAX_TRADE_ROUTES && partner != NULL
          && named_city_counts(rule, question, partner)) {
        tiles[count++] = tile_index(city_tile(partner));
      }
    } trade_partners_iterate_end;
  }

  return count;
}
