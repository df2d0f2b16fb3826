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
#include "mem.h"

/* common */
#include "city.h"
#include "improvement.h"

/* common/connectivity */
#include "connectivity/network/far_ends.h"
#include "connectivity/network/network_set.h"
#include "connectivity/rules/nesting.h"

/* server */
#include "maphand.h"

/* server/connectivity */
#include "connectivity/search/route.h"

#include "cut.h"

/* Costs, in blockers. The best explanation is a way that lacks no station.
 * The worst is a way that lacks a station in a foreign city. */
#define COST_MAYBE_STATION (ROUTE_LACKS_STATION >> 5)
#define COST_FOREIGN_STATION (2 * ROUTE_LACKS_STATION)

/* How many ways through unseen stations are tried for one with a blocker */
#define MAX_TRIES 4

/* A gap this small is likely what a pillage left. */
#define BREACH_TILES 1
#define BREACH_WORK_TURNS 16

struct inquiry {
  struct network *net;
  int near;
  struct int_vector far_ends;
  struct int_vector ruled_out; /* Sorted. Cities taken to be no stations. */
};

/**********************************************************************//**
  Whether the city is one that the map source's player cannot look into.
**************************************************************************/
static bool is_opaque(const struct network *net, const struct city *pcity)
{
  const struct player *knower =
      network_set_source(network_set_of(net))->knower;

  return knower != NULL && city_owner(pcity) != knower;
}

/**********************************************************************//**
  Whether a city that is no station on the map source can be one in truth.
**************************************************************************/
static bool may_be_station(const struct network *net,
                           struct mode_node boarded)
{
  const struct connector *pconnector = network_connector(net);

  if (is_opaque(net, tile_city(network_tile(net, boarded.tile)))) {
    for (int i = 0; i < pconnector->transfers.count; i++) {
      if (network_classes(net)->of_transfer[i] == boarded.mode
          && !is_improvement_visible(pconnector->transfers.p[i].building)) {
        return TRUE;
      }
    }
  }

  return FALSE;
}

/**********************************************************************//**
  What it costs to board at a city that is no station on the map source.
**************************************************************************/
static int station_cost(struct network *net, struct mode_node boarded,
                        const void *data)
{
  const struct inquiry *inquiry = data;

  if (may_be_station(net, boarded)) {
    return int_vector_sorted_has(&inquiry->ruled_out, boarded.tile)
               ? 0
               : COST_MAYBE_STATION;
  }

  return city_owner(tile_city(network_tile(net, boarded.tile)))
                 == network_viewer(net)
             ? ROUTE_LACKS_STATION
             : COST_FOREIGN_STATION;
}

/**********************************************************************//**
  Whether the blockers of two consecutive tiles are the same, as on two
  tiles of one player's territory.
**************************************************************************/
static bool is_same_stretch(struct passage_blocker a,
                            struct passage_blocker b)
{
  return a.unit != NULL
             ? a.unit == b.unit
             : a.kind == b.kind && a.owner == b.owner
                   && a.barrier == b.barrier && a.kind != BLOCKER_CITY;
}

/**********************************************************************//**
  List what hinders a way for certain, and what may.
**************************************************************************/
static void list_hindrances(struct network *net, const struct way *way,
                            struct hindrance_vector *certain,
                            struct hindrance_vector *doubts)
{
  int far_end = way->tiles.p[way->tiles.size - 1];
  bool far_end_is_exempt =
      far_end_kind_of(network_connector(net))->source != FAR_TILES;
  struct passage_blocker last = { .kind = BLOCKER_COUNT };

  for (size_t i = MIN(way->tiles.size - 1, 1); i < way->tiles.size; i++) {
    struct hindrance found = {
      .tile = way->tiles.p[i],
      .blocker.kind = BLOCKER_COUNT,
      .mode = i > 0 ? route_unboarded_mode(net, way, i) : 0
    };

    if (found.mode != 0) {
      bool maybe =
          may_be_station(net, (struct mode_node){ found.tile, found.mode });

      found.kind = maybe ? HINDRANCE_MAYBE_STATION : HINDRANCE_STATION;
      hindrance_vector_append(maybe ? doubts : certain, found);
    } else if ((i == 0 || found.tile != way->tiles.p[i - 1])
               && (found.tile != far_end || !far_end_is_exempt)) {
      found.blocker = network_blocker_at(net, found.tile);
      if (found.blocker.kind != BLOCKER_COUNT
          && !is_same_stretch(found.blocker, last)) {
        found.kind = HINDRANCE_BLOCKER;
        hindrance_vector_append(certain, found);
      }
      last = found.blocker;
    }
  }
}

/**********************************************************************//**
  Whether one of the cut's hindrances is of that kind.
**************************************************************************/
static bool has_hindrance(const struct cut *pcut, enum hindrance_kind kind)
{
  for (size_t i = 0; i < pcut->hindrances.size; i++) {
    if (pcut->hindrances.p[i].kind == kind) {
      return TRUE;
    }
  }

  return FALSE;
}

/**********************************************************************//**
  Set the reason, the far end and the hindrances of a zeroed cut, by the
  least hindered way.
**************************************************************************/
static void follow_best_way(const struct inquiry *inquiry, struct cut *pcut)
{
  struct way way = { .cost = 0 };
  struct hindrance_vector doubts = { 0 };

  pcut->reason = CUT_GAP;
  pcut->far_end =
      inquiry->far_ends.size == 1 ? inquiry->far_ends.p[0] : LATTICE_NONE;

  if (route_least_hindered_by(inquiry->net, inquiry->near,
                              &inquiry->far_ends, station_cost, inquiry,
                              &way)
      /* A tile that is not passable has no way even to itself. */
      && (way.tiles.size > 1
          || network_connected(inquiry->net, inquiry->near,
                               inquiry->near))) {
    list_hindrances(inquiry->net, &way, &pcut->hindrances, &doubts);
    pcut->far_end = way.tiles.p[way.tiles.size - 1];
    pcut->reason = pcut->hindrances.size > 0 ? CUT_HINDERED : CUT_UNSEEN;
    if (pcut->reason == CUT_UNSEEN) {
      hindrance_vector_copy(&pcut->hindrances, &doubts);
    }
  }

  hindrance_vector_free(&doubts);
  way_free(&way);
}

/**********************************************************************//**
  Take the stations that the cut is in doubt of to be missing, and return
  whether there are any.
**************************************************************************/
static bool rule_out_stations(struct inquiry *inquiry,
                              const struct cut *pcut)
{
  for (size_t i = 0; i < pcut->hindrances.size; i++) {
    if (pcut->hindrances.p[i].kind == HINDRANCE_MAYBE_STATION) {
      int_vector_append(&inquiry->ruled_out, pcut->hindrances.p[i].tile);
    }
  }
  int_vector_sort(&inquiry->ruled_out);

  return has_hindrance(pcut, HINDRANCE_MAYBE_STATION);
}

/**********************************************************************//**
  A way that only unseen stations can break likely never was one. So
  prefer another that has a blocker in plain sight.
**************************************************************************/
static void prefer_blocked_way(struct inquiry *inquiry, struct cut *pcut)
{
  bool again = rule_out_stations(inquiry, pcut);

  for (int tries = 1; again && tries < MAX_TRIES; tries++) {
    struct cut other = { .lack = pcut->lack, .far_end = LATTICE_NONE };

    follow_best_way(inquiry, &other);
    again = rule_out_stations(inquiry, &other);
    if (has_hindrance(&other, HINDRANCE_BLOCKER)
        && !has_hindrance(&other, HINDRANCE_STATION)) {
      cut_free(pcut);
      *pcut = other;
    } else {
      cut_free(&other);
    }
  }
}

/**********************************************************************//**
  Add to a cut the hindrances of the shortest way to some far ends, if that
  way would do without its blockers.
**************************************************************************/
static void blame_blockers(const struct inquiry *inquiry,
                           const struct int_vector *far_ends,
                           struct cut *pcut)
{
  struct way way = { .cost = 0 };
  struct hindrance_vector doubts = { 0 };

  if (route_if_unblocked(inquiry->net, inquiry->near, far_ends, &way)) {
    list_hindrances(inquiry->net, &way, &pcut->hindrances, &doubts);
  }
  hindrance_vector_free(&doubts);
  way_free(&way);
}

/**********************************************************************//**
  blame_blockers() for the far ends that would add to the count.
**************************************************************************/
static void blame_for_count(const struct inquiry *inquiry,
                            const struct int_vector *reached,
                            struct cut *pcut)
{
  const struct far_end_rule *rule = network_rule(inquiry->net);
  struct far_end_counter had = { .count = 0 };
  struct int_vector further = { 0 };

  int_vector_iterate(reached, tile) {
    far_end_counter_add(&had, rule, tile);
  } int_vector_iterate_end;
  int_vector_iterate(&inquiry->far_ends, tile) {
    struct far_end_counter with_it = had;

    far_end_counter_add(&with_it, rule, tile);
    if (with_it.count > had.count
        && !int_vector_sorted_has(reached, tile)) {
      int_vector_append(&further, tile);
    }
  } int_vector_iterate_end;
  if (further.size > 0) {
    blame_blockers(inquiry, &further, pcut);
  }
  int_vector_free(&further);
}

/**********************************************************************//**
  If the count or the limit is why, say so in a zeroed cut and return TRUE.
**************************************************************************/
static bool falls_short(const struct inquiry *inquiry,
                        const struct far_question *question,
                        struct cut *pcut)
{
  const struct connector *pconnector = network_connector(inquiry->net);
  struct int_vector reached = { 0 };

  if (pconnector->min_count == 1 && !connector_is_limited(pconnector)) {
    return FALSE;
  }

  pcut->lack.reached =
      far_ends_answer(inquiry->net, question, ANSWER_COUNT, &reached).count;
  pcut->lack.lacking = MAX(pconnector->min_count - pcut->lack.reached, 0);
  pcut->far_end = LATTICE_NONE;
  if (pcut->lack.reached == 0 && connector_is_limited(pconnector)) {
    bool by_cost = connector_limits_cost(pconnector);
    struct answer shortest = far_ends_answer(
        inquiry->net, question, by_cost ? ANSWER_COST : ANSWER_STEPS, NULL);

    pcut->far_end = shortest.nearest;
    pcut->lack.excess = MAX((by_cost ? shortest.cost : shortest.steps)
                                - connector_limit(pconnector),
                            0);
  }

  if (pcut->lack.reached > 0 && pcut->lack.lacking > 0) {
    pcut->reason = CUT_TOO_FEW;
    blame_for_count(inquiry, &reached, pcut);
  } else if (pcut->lack.excess > 0) {
    pcut->reason = CUT_TOO_FAR;
    blame_blockers(inquiry, &inquiry->far_ends, pcut);
  }
  int_vector_free(&reached);

  return pcut->reason == CUT_TOO_FEW || pcut->reason == CUT_TOO_FAR;
}

/**********************************************************************//**
  The candidate within reach that is nearest, and open in an inner network
  but not connected there; or LATTICE_NONE.
**************************************************************************/
static int nearest_unconnected(struct network *net, struct network *inner,
                               int near)
{
  struct int_vector tiles = { 0 };
  int best = LATTICE_NONE, least = FC_INFINITY;

  if (connector_lists_no_candidates(network_connector(net))) {
    network_tiles_connected(net, near, &tiles);
  } else {
    far_ends_list_candidates(net, near, &tiles);
    network_keep_connected(net, near, &tiles);
  }
  int_vector_iterate(&tiles, tile) {
    struct far_question question =
        far_question_at(network_connector(inner), tile);
    int distance =
        sq_map_distance(network_tile(net, near), network_tile(net, tile));

    if (distance < least && far_end_is_candidate(network_rule(net), tile)
        && network_is_open(inner, tile)
        && !far_end_reached(inner, &question)) {
      best = tile;
      least = distance;
    }
  } int_vector_iterate_end;
  int_vector_free(&tiles);

  return best;
}

/**********************************************************************//**
  If a tile in reach lacks one inner way for a cause that can be named, add
  that to the cut and return TRUE.
**************************************************************************/
static bool diagnose_inner_way(struct network *net,
                               const struct connector *way, int near,
                               struct cut *pcut)
{
  struct way_cut inner = { .net = far_ends_inner(net, way) };
  int tile = nearest_unconnected(net, inner.net, near);

  if (tile == LATTICE_NONE) {
    return FALSE;
  }

  inner.question = far_question_at(way, tile);
  cut_diagnose(inner.net, &inner.question, &inner.cut);
  if (inner.cut.reason == CUT_GAP && inner.cut.gap.tiles.size == 0) {
    cut_free(&inner.cut);

    return FALSE;
  }
  pcut->inner = fc_malloc(sizeof(*pcut->inner));
  *pcut->inner = inner;

  return TRUE;
}

/**********************************************************************//**
  diagnose_inner_way() for the first inner way that has such a cause.
**************************************************************************/
static void diagnose_inner(struct network *net, int near, struct cut *pcut)
{
  nested_reqs_iterate(network_connector(net), preq) {
    connector_ways_iterate(connector_of_universal(&preq->source), way) {
      if (preq->present && diagnose_inner_way(net, way, near, pcut)) {
        return;
      }
    } connector_ways_iterate_end;
  } nested_reqs_iterate_end;
}

/**********************************************************************//**
  Find why the question's answer is no.
**************************************************************************/
void cut_diagnose(struct network *net, const struct far_question *question,
                  struct cut *pcut)
{
  struct inquiry inquiry = { .net = net, .near = question->near };

  far_ends_list(net, question, TRUE, &inquiry.far_ends);
  if (inquiry.far_ends.size == 0) {
    pcut->reason = CUT_NO_FAR_END;
    pcut->far_end = LATTICE_NONE;
  } else if (!falls_short(&inquiry, question, pcut)) {
    follow_best_way(&inquiry, pcut);
    prefer_blocked_way(&inquiry, pcut);
  }

  if (pcut->reason == CUT_GAP || has_hindrance(pcut, HINDRANCE_STATION)
      || has_hindrance(pcut, HINDRANCE_MAYBE_STATION)) {
    missing_link_find(net, inquiry.near, &inquiry.far_ends, &pcut->gap);
  }
  if (pcut->hindrances.size == 0 && pcut->reason != CUT_TOO_FEW) {
    diagnose_inner(net, inquiry.near, pcut);
  }
  int_vector_free(&inquiry.far_ends);
  int_vector_free(&inquiry.ruled_out);
}

/**********************************************************************//**
  Release the memory of a cut.
**************************************************************************/
void cut_free(struct cut *pcut)
{
  hindrance_vector_free(&pcut->hindrances);
  missing_link_free(&pcut->gap);
  if (pcut->inner != NULL) {
    cut_free(&pcut->inner->cut);
    FC_FREE(pcut->inner);
  }
}

/**********************************************************************//**
  At an adjacent range, move the question to the neighbour that does best:
  one that is connected, or else one that is open.
**************************************************************************/
void cut_choose_near_end(struct network *net, enum req_range range,
                         struct far_question *question)
{
  struct far_question trial = *question;
  bool is_open = network_is_open(net, question->near);

  if ((range != REQ_RANGE_ADJACENT && range != REQ_RANGE_CADJACENT)
      || far_end_reached(net, question)) {
    return;
  }

  adjc_dir_iterate(network_map(net), network_tile(net, trial.near), other,
                   dir) {
    trial.near = tile_index(other);
    if ((range == REQ_RANGE_ADJACENT || is_cardinal_dir(dir))
        && network_is_open(net, trial.near)) {
      if (far_end_reached(net, &trial)) {
        *question = trial;
        return;
      }
      question->near = is_open ? question->near : trial.near;
      is_open = TRUE;
    }
  } adjc_dir_iterate_end;
}

/**********************************************************************//**
  Look for a small gap in another way too. The hindered one may never
  have been a way, as through foreign land.
**************************************************************************/
void cut_look_for_breach(struct network *net,
                         const struct far_question *question,
                         struct cut *pcut)
{
  struct int_vector far_ends = { 0 };

  if (pcut->inner != NULL) {
    cut_look_for_breach(pcut->inner->net, &pcut->inner->question,
                        &pcut->inner->cut);
  } else if (pcut->reason == CUT_HINDERED && pcut->gap.tiles.size == 0) {
    pcut->gap.max_work_turns = BREACH_WORK_TURNS;
    far_ends_list(net, question, TRUE, &far_ends);
    missing_link_find(net, question->near, &far_ends, &pcut->gap);
    int_vector_free(&far_ends);
  }
}

/**********************************************************************//**
  The cut itself, or the inner one that it rests on.
**************************************************************************/
const struct cut *cut_innermost(const struct cut *pcut)
{
  while (pcut->inner != NULL) {
    pcut = &pcut->inner->cut;
  }

  return pcut;
}

/**********************************************************************//**
  Whether the first hindrance is the likeliest cause, and not the gap.
**************************************************************************/
bool cut_blames_hindrance(const struct cut *pcut)
{
  return pcut->hindrances.size > 0
         && (pcut->gap.tiles.size == 0
             || (pcut->gap.tiles.size > BREACH_TILES
                 && pcut->reason == CUT_HINDERED));
}

/**********************************************************************//**
  Whether two near ends that are cut off must have the same cause.
**************************************************************************/
bool cut_is_shared(struct network *net, int a, int b)
{
  const struct connector *pconnector = network_connector(net);

  return far_end_kinds[pconnector->to].source != FAR_HOME
         && (a == b
             || (!connector_is_limited(pconnector)
                 && !far_ends_exclude_asker(pconnector)
                 && network_joined(net, a, b)));
}

/**********************************************************************//**
  How well a cut explains a loss, among those of the ways of one connector.
  Higher is better.
**************************************************************************/
static int cut_rank(const struct cut *pcut)
{
  pcut = cut_innermost(pcut);
  if (pcut->gap.tiles.size > 0 && pcut->gap.tiles.size <= BREACH_TILES) {
    return 3;
  }
  if (pcut->hindrances.size > 0
      && pcut->hindrances.p[0].kind == HINDRANCE_BLOCKER) {
    return 3;
  }

  return pcut->reason == CUT_NO_FAR_END ? 0
         : pcut->reason == CUT_GAP      ? 1
                                        : 2;
}

/**********************************************************************//**
  Whether one cut explains a loss better than another. Of two ways that are
  too long, that is the one that misses by less.
**************************************************************************/
static bool explains_better(const struct cut *one, const struct cut *other)
{
  return cut_rank(one) != cut_rank(other)
             ? cut_rank(one) > cut_rank(other)
             : one->reason == CUT_TOO_FAR && other->reason == CUT_TOO_FAR
                   && one->lack.excess < other->lack.excess;
}

/**********************************************************************//**
  Diagnose each of the connector's ways for a near end that none of them
  joins, and keep the best explanation.
**************************************************************************/
void cut_diagnose_best(struct network_set *nets, const struct cut_end *end,
                       struct way_cut *best)
{
  best->net = NULL;
  connector_ways_iterate(end->connector, way) {
    struct way_cut one = { network_get(nets, way, end->near.owner,
                                       UNITS_BLOCK),
                           near_end_question(&end->near, way),
                           { .far_end = LATTICE_NONE } };

    cut_choose_near_end(one.net, end->range, &one.question);
    cut_diagnose(one.net, &one.question, &one.cut);
    if (best->net == NULL || explains_better(&one.cut, &best->cut)) {
      struct way_cut worse = *best;

      *best = one;
      one = worse;
    }
    if (one.net != NULL) {
      cut_free(&one.cut);
    }
  } connector_ways_iterate_end;
}
