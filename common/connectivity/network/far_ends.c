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

/* A far end passes two tests. The first has change events behind it (whose
 * city, which buildings, where the extra is), so the places that pass it,
 * the candidates, are kept, indexed by the parts of the network that reach
 * them. The second has none (government centres, most of "to_reqs"), and is
 * put to the candidates of the near end's own parts each time. */

/* utility */
#include "log.h"

/* common */
#include "city.h"
#include "game.h"
#include "improvement.h"
#include "traderoutes.h"

/* common/connectivity */
#include "audit.h"

#include "far_ends.h"

/**********************************************************************//**
  Whether changes_building() hears of all that can change the requirement.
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
  Whether the connector's far ends can change with no change event.
**************************************************************************/
bool far_ends_are_live(const struct connector *pconnector)
{
  requirement_vector_iterate(&pconnector->to_reqs, preq) {
    if (!has_events(preq)) {
      return TRUE;
    }
  } requirement_vector_iterate_end;

  return pconnector->to == CTO_GOV_CENTER || pconnector->to == CTO_PARTNER;
}

/**********************************************************************//**
  Whether the city's owner and rank fit 'to'.
**************************************************************************/
static inline bool is_right_kind(const struct network *net,
                                 enum connector_to to,
                                 const struct city *pcity)
{
  switch (to) {
  case CTO_CAPITAL:
    return pcity->owner == net->player && is_capital(pcity);
  case CTO_GOV_CENTER:
  case CTO_OWN_CITY:
    return pcity->owner == net->player;
  case CTO_TEAM_CITY:
    return connector_relation_between(net->player, pcity->owner)
           >= CREL_TEAM;
  case CTO_ALLIED_CITY:
    return connector_relation_between(net->player, pcity->owner)
           >= CREL_ALLIANCE;
  case CTO_CITY:
  case CTO_PARTNER:
  case CTO_ANY_CITY:
  case CTO_EXTRA:
  case CTO_UNSET:
    break;
  }

  return TRUE;
}

/**********************************************************************//**
  The first test. An extra's tile must also be open.
**************************************************************************/
static inline bool is_candidate(const struct network *net,
                                enum connector_to to, int tile)
{
  const struct tile *ptile = network_tile(net, tile);
  const struct city *pcity;

  if (to == CTO_EXTRA) {
    return tile_owner(ptile) == net->player
           && tile_has_extra(ptile, net->connector->to_extra);
  }

  /* The owner rules most cities out, for less than tile_city() costs. */
  pcity = tile_worked(ptile);
  if (pcity == NULL || !is_right_kind(net, to, pcity)
      || tile_city(ptile) == NULL) {
    return FALSE;
  }
  requirement_vector_iterate(&net->connector->to_reqs, preq) {
    if (has_events(preq)
        && city_has_building(pcity, preq->source.value.building)
               != preq->present) {
      return FALSE;
    }
  } requirement_vector_iterate_end;

  return TRUE;
}

/**********************************************************************//**
  The second test. It evaluates the ruleset's own requirements, which may
  ask about connectors in turn.
**************************************************************************/
static bool passes_live_test(const struct network *net,
                             enum connector_to to, const struct city *pcity)
{
  static bv_connectors under_way, reported;
  const struct connector *pconnector = net->connector;
  bool passes;

  if (BV_ISSET(under_way, pconnector->id)) {
    if (!BV_ISSET(reported, pconnector->id)) {
      BV_SET(reported, pconnector->id);
      log_error(_("Connector \"%s\" depends on itself. The inner use "
                  "counts as not connected."),
                connector_rule_name(pconnector));
    }
    return FALSE;
  }

  BV_SET(under_way, pconnector->id);
  passes = (to != CTO_GOV_CENTER || is_gov_center(pcity))
           && are_reqs_active(
               &(const struct req_context){ .player = city_owner(pcity),
                                            .city = pcity,
                                            .tile = city_tile(pcity) },
               net->player, &pconnector->to_reqs, RPT_CERTAIN);
  BV_CLR(under_way, pconnector->id);

  return passes;
}

/**********************************************************************//**
  Whether the question rules the tile out as its own far end.
**************************************************************************/
static bool is_excluded(const struct network *net,
                        const struct far_question *question, int tile)
{
  return (net->connector->exclude_self || question->to == CTO_PARTNER)
         && tile
                == (question->city != NULL
                        ? tile_index(city_tile(question->city))
                        : question->near);
}

/**********************************************************************//**
  Whether a candidate is a far end.
**************************************************************************/
static bool counts(const struct network *net,
                   const struct far_question *question, int tile,
                   bool is_live)
{
  return !is_excluded(net, question, tile)
         && (!is_live
             || passes_live_test(net, question->to,
                                 tile_city(network_tile(net, tile))));
}

/**********************************************************************//**
  Whether a city that the question names is a far end. It may be virtual.
**************************************************************************/
static bool named_city_counts(const struct network *net,
                              const struct far_question *question,
                              const struct city *pcity)
{
  return pcity != NULL
         && !is_excluded(net, question, tile_index(city_tile(pcity)))
         && (net->connector->to_reqs.size == 0
             || passes_live_test(net, question->to, pcity));
}

/**********************************************************************//**
  Put in 'tiles', which has room for MAX_TRADE_ROUTES, the far ends of
  CTO_CITY or CTO_PARTNER. Returns their number.
**************************************************************************/
static int named_far_ends(const struct network *net,
                          const struct far_question *question, int *tiles)
{
  const struct city *only =
      question->to == CTO_CITY ? question->city : question->partner;
  int count = 0;

  if (only != NULL) {
    if (named_city_counts(net, question, only)) {
      tiles[count++] = tile_index(city_tile(only));
    }
  } else {
    trade_partners_iterate(question->city, partner) {
      if (count < MAX_TRADE_ROUTES
          && named_city_counts(net, question, partner)) {
        tiles[count++] = tile_index(city_tile(partner));
      }
    } trade_partners_iterate_end;
  }

  return count;
}

/**********************************************************************//**
  Set 'tiles' to the candidates.
**************************************************************************/
void far_ends_candidates(struct network *net, enum connector_to to,
                         struct int_vector *tiles)
{
  const struct int_vector *places =
      to == CTO_EXTRA
          ? netmap_extra_tiles(net->netmap, net->connector->to_extra)
          : &net->netmap->city_tiles;

  tiles->size = 0;
  int_vector_iterate(places, tile) {
    if (is_candidate(net, to, tile)) {
      int_vector_append(tiles, tile);
    }
  } int_vector_iterate_end;
}

/**********************************************************************//**
  Set 'tiles' to all far ends, connected or not, without the help of the
  index.
**************************************************************************/
void far_ends_list(struct network *net, const struct far_question *question,
                   struct int_vector *tiles)
{
  bool is_live = far_ends_are_live(net->connector);
  size_t kept = 0;

  if (question->to == CTO_CITY || question->to == CTO_PARTNER) {
    int_vector_reserve(tiles, MAX_TRADE_ROUTES);
    tiles->size = named_far_ends(net, question, tiles->p);
    return;
  }

  far_ends_candidates(net, question->to, tiles);
  int_vector_iterate(tiles, tile) {
    if (counts(net, question, tile, is_live)
        && (question->to != CTO_EXTRA
            || cluster_is_open(net->modes.views[0], tile))) {
      tiles->p[kept++] = tile;
    }
  } int_vector_iterate_end;
  tiles->size = kept;
  int_vector_sort(tiles);
}

/**********************************************************************//**
  File each candidate under the parts of the network that reach it.
**************************************************************************/
static void build_index(struct network *net, enum connector_to to)
{
  struct far_index *index = &net->far_index;

  index->first.size = 0;
  int_vector_reserve(&index->entries, 2);
  int_vector_iterate(&index->candidates, tile) {
    int parts[NETWORK_MAX_PARTS];
    bool blocked;
    int count = network_parts(net, tile, parts, &blocked);

    if (to == CTO_EXTRA && !cluster_is_open(net->modes.views[0], tile)) {
      continue;
    }
    for (int i = 0; i < count; i++) {
      while (index->first.size <= (size_t) parts[i]) {
        int_vector_append(&index->first, 0);
      }
      int_vector_append(&index->entries, tile);
      int_vector_append(&index->entries, index->first.p[parts[i]]);
      index->first.p[parts[i]] = (int) index->entries.size - 2;
    }
  } int_vector_iterate_end;
}

/**********************************************************************//**
  Whether a far end is filed under the part. One that is goes to the front,
  since it will likely still be one next time.
**************************************************************************/
static bool part_has_far_end(struct network *net,
                             const struct far_question *question, int part)
{
  struct far_index *index = &net->far_index;
  int first = (size_t) part < index->first.size ? index->first.p[part] : 0;

  for (int entry = first; entry != 0; entry = index->entries.p[entry + 1]) {
    int tile = index->entries.p[entry];

    if (counts(net, question, tile, index->is_live)) {
      index->entries.p[entry] = index->entries.p[first];
      index->entries.p[first] = tile;
      return TRUE;
    }
  }

  return FALSE;
}

/**********************************************************************//**
  Whether a near end that is in no part is a far end itself, or touches one
  that is in none either.
**************************************************************************/
static bool far_end_at_hand(struct network *net,
                            const struct far_question *question)
{
  for (int dir = -1; dir < LATTICE_DIRS; dir++) {
    int tile =
        dir < 0 ? question->near
                : lattice_step(&net->netmap->lattice, question->near, dir);

    if (tile != LATTICE_NONE && network_tile(net, tile)->worked != NULL
        && is_candidate(net, question->to, tile)
        && network_connected(net, question->near, tile)
        && counts(net, question, tile, net->far_index.is_live)) {
      return TRUE;
    }
  }

  return FALSE;
}

/**********************************************************************//**
  far_end_reached() where far ends can be many.
**************************************************************************/
static bool reached_by_index(struct network *net,
                             const struct far_question *question)
{
  struct far_index *index = &net->far_index;
  uint64_t version = network_refresh(net);
  int parts[NETWORK_MAX_PARTS];
  bool blocked;
  int count;

  if (index->version != version) {
    build_index(net, question->to);
    index->version = version;
  }

  net->modes.views[0]->queries++;
  count = network_parts(net, question->near, parts, &blocked);
  for (int i = 0; i < count; i++) {
    if (part_has_far_end(net, question, parts[i])) {
      return TRUE;
    }
  }

  return blocked && question->to != CTO_EXTRA
         && far_end_at_hand(net, question);
}

/**********************************************************************//**
  far_end_reached() for CTO_CITY and CTO_PARTNER.
**************************************************************************/
static bool reached_by_name(struct network *net,
                            const struct far_question *question)
{
  int tiles[MAX_TRADE_ROUTES];
  int count = named_far_ends(net, question, tiles);

  for (int i = 0; i < count; i++) {
    if (network_connected(net, question->near, tiles[i])) {
      return TRUE;
    }
  }

  return FALSE;
}

/**********************************************************************//**
  far_end_reached() for capitals. They are few, and asking about each keeps
  the clusters lazy.
**************************************************************************/
static inline bool reached_one_by_one(struct network *net,
                                      const struct far_question *question)
{
  int_vector_iterate(&net->far_index.candidates, tile) {
    if (network_connected(net, question->near, tile)
        && counts(net, question, tile, net->far_index.is_live)) {
      return TRUE;
    }
  } int_vector_iterate_end;

  return FALSE;
}

/**********************************************************************//**
  List the candidates anew.
**************************************************************************/
static void renew_index(struct network *net, enum connector_to to)
{
  struct far_index *index = &net->far_index;

  far_ends_candidates(net, to, &index->candidates);
  index->is_live = far_ends_are_live(net->connector);
  index->places_epoch = net->netmap->places_epoch;
  index->version = 0;
  index->sole_end =
      to == CTO_CAPITAL && index->candidates.size == 1 && !index->is_live
              && !net->connector->exclude_self && net->classes.count == 1
          ? index->candidates.p[0]
          : LATTICE_NONE;
}

/**********************************************************************//**
  Whether the near end is connected to a far end.
**************************************************************************/
bool far_end_reached(struct network *net,
                     const struct far_question *question)
{
  const struct far_index *index = &net->far_index;
  bool reached;

  if (question->to == CTO_CITY || question->to == CTO_PARTNER) {
    return reached_by_name(net, question);
  }
  if (index->places_epoch != net->netmap->places_epoch) {
    renew_index(net, question->to);
  }

  reached = question->to == CTO_CAPITAL ? reached_one_by_one(net, question)
                                        : reached_by_index(net, question);
  if (audit_is_on) {
    audit_far_end(net, question, reached);
  }

  return reached;
}

/**********************************************************************//**
  The City-range answer.
**************************************************************************/
bool far_end_reached_by_city(struct network *net, const struct city *pcity)
{
  return far_end_reached(
      net, &(struct far_question){
               .to = connector_to_at(net->connector, REQ_RANGE_CITY),
               .near = tile_index(city_tile(pcity)),
               .city = pcity });
}
