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

/* common */
#include "city.h"
#include "traderoutes.h"

/* common/connectivity */
#include "audit.h"
#include "connectivity/rules/nesting.h"
#include "far_ends_private.h"
#include "measure.h"

#include "far_ends.h"

/* "Around a near end" is as far as the limit, but at most the first, and
 * then the second further. */
#define NEARBY_MOST 30
#define NEARBY_MARGIN 8

/**********************************************************************//**
  far_ends_named(), less an actor's tile that is neither open nor a city's.
**************************************************************************/
static int list_named(struct network *net,
                      const struct far_question *question, bool or_closed,
                      int *tiles)
{
  int count = far_ends_named(&net->rule, question, tiles);

  return count > 0 && !or_closed && !far_end_needs_city(question->to)
                 && tile_city(network_tile(net, tiles[0])) == NULL
                 && !network_is_open(net, tiles[0])
             ? 0
             : count;
}

/**********************************************************************//**
  Whether a place that a sweep has come to passes the first test.
**************************************************************************/
bool far_end_may_be_at(const struct network *net,
                       const struct sweep_place *place)
{
  if (!place->is_open && far_ends_must_be_open(net)) {
    return FALSE;
  }

  return net->is_nested
             ? far_end_is_candidate(&net->rule, place->tile)
             : int_vector_sorted_has(&net->candidates, place->tile);
}

/**********************************************************************//**
  The network that a row of a nested connector asks about.
**************************************************************************/
struct network *far_ends_inner(struct network *net,
                               const struct requirement *preq)
{
  return network_get(net->netmap, connector_of_universal(&preq->source),
                     net->rule.viewer, net->units);
}

/**********************************************************************//**
  Whether a tile that passes the first test is a far end.
**************************************************************************/
bool far_end_holds(struct network *net, const struct far_question *question,
                   int tile)
{
  if (net->is_plain) {
    return TRUE;
  }

  nested_reqs_iterate(net->rule.connector, preq) {
    struct network *inner = far_ends_inner(net, preq);
    struct far_question of_tile =
        far_question_at(inner->rule.connector, tile);

    if (far_end_reached(inner, &of_tile) != preq->present) {
      return FALSE;
    }
  } nested_reqs_iterate_end;

  return far_end_counts(&net->rule, question, tile);
}

/**********************************************************************//**
  Whether a place that a sweep has come to is a far end.
**************************************************************************/
bool far_end_is_at(struct network *net, const struct far_question *question,
                   const struct sweep_place *place)
{
  int tiles[MAX_TRADE_ROUTES];
  struct int_vector named = { .p = tiles };

  if (!far_end_is_named(question->to)) {
    net = network_leading_to(net, question->to);

    return far_end_may_be_at(net, place)
           && far_end_holds(net, question, place->tile);
  }

  if (question->actor != NULL
      || tile_city(network_tile(net, place->tile)) != NULL) {
    named.size = list_named(net, question, FALSE, tiles);
  }

  return int_vector_has(&named, place->tile);
}

/**********************************************************************//**
  Set 'tiles' to the candidates, which a nested network has to look for. On
  a player's chart, where each tile costs, it looks only around the near
  end.
**************************************************************************/
static void list_candidates(const struct network *net, int near,
                            struct int_vector *tiles)
{
  const struct chart *pchart = net->rule.chart;
  size_t kept = 0;

  if (!net->is_nested) {
    int_vector_copy(tiles, &net->candidates);
    return;
  }

  if (pchart->knower != NULL && near != LATTICE_NONE) {
    tiles->size = 0;
    square_iterate(&wld.map, index_to_tile(&wld.map, near),
                   MIN(connector_limit(net->rule.connector), NEARBY_MOST)
                       + NEARBY_MARGIN,
                   ptile) {
      int_vector_append(tiles, tile_index(ptile));
    } square_iterate_end;
  } else {
    int_vector_copy(tiles,
                    places_with(pchart->places, net->rule.connector));
    int_vector_extend(tiles, places_with(pchart->places, NULL));
  }
  int_vector_sort_unique(tiles);
  int_vector_iterate(tiles, tile) {
    if (chart_may_be_held(pchart, net->rule.viewer, tile, CREL_WAR)
        && far_end_is_candidate(&net->rule, tile)) {
      tiles->p[kept++] = tile;
    }
  } int_vector_iterate_end;
  tiles->size = kept;
}

/**********************************************************************//**
  Set 'tiles' to all far ends, connected or not, in rising order. With
  'or_closed', those tiles count too that only need to be open.
**************************************************************************/
void far_ends_list(struct network *net, const struct far_question *question,
                   bool or_closed, struct int_vector *tiles)
{
  size_t kept = 0;

  if (far_end_is_named(question->to)) {
    int_vector_reserve(tiles, MAX_TRADE_ROUTES);
    tiles->size = list_named(net, question, or_closed, tiles->p);
    int_vector_sort(tiles);

    return;
  }

  net = network_leading_to(net, question->to);
  list_candidates(net, question->near, tiles);
  int_vector_iterate(tiles, tile) {
    if (far_end_holds(net, question, tile)
        && (or_closed || !far_ends_must_be_open(net)
            || network_is_open(net, tile))) {
      tiles->p[kept++] = tile;
    }
  } int_vector_iterate_end;
  tiles->size = kept;
}

/**********************************************************************//**
  Set 'tiles' to the far ends that the near end is connected to, in rising
  order.
**************************************************************************/
void far_ends_reached(struct network *net,
                      const struct far_question *question,
                      struct int_vector *tiles)
{
  size_t kept = 0;

  if (!net->is_nested) {
    far_ends_list(net, question, FALSE, tiles);
    network_keep_connected(net, question->near, tiles);
    return;
  }

  /* There are far fewer tiles in reach than far ends. */
  network_tiles_connected(net, question->near, tiles);
  int_vector_iterate(tiles, tile) {
    if (far_end_is_candidate(&net->rule, tile)
        && far_end_holds(net, question, tile)) {
      tiles->p[kept++] = tile;
    }
  } int_vector_iterate_end;
  tiles->size = kept;
}

/**********************************************************************//**
  far_end_reached() where the question names the far ends.
**************************************************************************/
static bool reached_by_name(struct network *net,
                            const struct far_question *question)
{
  int tiles[MAX_TRADE_ROUTES];
  int count = list_named(net, question, FALSE, tiles);

  for (int i = 0; i < count; i++) {
    if (network_connected(net, question->near, tiles[i])) {
      return TRUE;
    }
  }

  return FALSE;
}

/**********************************************************************//**
  Return an answer, which the audit checks if it is on.
**************************************************************************/
static inline bool audited(const struct network *net,
                           const struct far_question *question,
                           bool reached)
{
  /* What a sweep asks of an inner network is checked with its own answer.
   */
  if (audit_mode != AUDIT_OFF && net->netmap->sweep_depth == 0) {
    struct naive_network subject = network_subject(net);

    audit_answer(&subject, question, reached);
  }

  return reached;
}

/**********************************************************************//**
  peek() for a plain network with no limit.
**************************************************************************/
static inline int peek_at_labels(struct network *net, int near)
{
  struct cluster_view *view = net->modes.views[0];
  uint64_t version = view->version;
  int label, list;

  if (view->clock != view->ground->clock) {
    return -1;
  }
  for (int mode = 1; mode < net->modes.count; mode++) {
    const struct cluster_view *other = net->modes.views[mode];

    if (other->clock != 0 && other->clock != other->ground->clock) {
      return -1;
    }
    version += other->version;
  }

  label = labels_get(&view->labels, near);
  list =
      int_vector_at(&net->memo.by_part, modes_part(&net->modes, 0, label));
  if (list != 0 && version == net->memo.version) {
    view->queries++;

    return list > 0;
  }
  if (label == CLUSTER_IMPASSABLE && net->modes.count == 1) {
    view->queries++;

    return int_vector_sorted_has(&net->candidates, near)
           && !far_ends_must_be_open(net)
           && net->rule.connector->min_count == 1;
  }

  return -1;
}

/**********************************************************************//**
  peek() for a network with a limit.
**************************************************************************/
static inline int peek_at_measure(struct network *net, int near)
{
  struct measure *pmeasure = net->measure;
  const struct finding *pfinding;

  if (pmeasure->has_field) {
    bool in_reach;

    if (!pmeasure->field.is_current) {
      return -1;
    }
    in_reach = distances_cell(&pmeasure->field, near) != DISTANCE_NO_CELL;
    if (net->rule.connector->min_count == 1 || !in_reach) {
      pmeasure->queries++;

      return in_reach;
    }
  }

  network_vector_iterate(&pmeasure->inner, inner) {
    upkeep_check_terms(inner);
  } network_vector_iterate_end;

  pfinding = sweep_memo_get(&pmeasure->findings, near, LATTICE_NONE);
  if (pfinding == NULL
      || !(net->is_plain
           || (pmeasure->is_steady
               && pfinding->verdict_clock == pmeasure->clock))) {
    return -1;
  }
  pmeasure->queries++;

  return pfinding->verdict;
}

/**********************************************************************//**
  The answer for a near end as far as what the network has kept tells: 1,
  0, or -1 if it does not.
**************************************************************************/
static inline int peek(struct network *net, int near)
{
  if (net->measure != NULL) {
    return peek_at_measure(net, near);
  }

  return net->is_plain ? peek_at_labels(net, near) : -1;
}

/**********************************************************************//**
  Whether the near end is connected to as many far ends as it takes.
**************************************************************************/
bool far_end_reached(struct network *net,
                     const struct far_question *question)
{
  int known;

  if (far_end_is_named(question->to)) {
    return !far_ends_are_under_test(net->rule.connector)
           && reached_by_name(net, question);
  }
  net = network_leading_to(net, question->to);
  if (!net->is_plain && far_ends_are_under_test(net->rule.connector)) {
    return FALSE;
  }

  known = peek(net, question->near);
  if (known < 0) {
    known = net->measure != NULL ? far_ends_within(net, question)
                                 : far_ends_joined(net, question);
  }

  return audited(net, question, known != 0);
}

/**********************************************************************//**
  The City-range answer.
**************************************************************************/
bool far_end_reached_by_city(struct network *net, const struct city *pcity)
{
  struct far_question question =
      far_question_of(net->rule.connector, pcity);

  return far_end_reached(net, &question);
}

/**********************************************************************//**
  The answer for a place at City, Local or Tile range, if all that it takes
  is at hand: 1, 0, or else -1. That is what rulesets ask most.
**************************************************************************/
int far_end_peek(struct netmap *pnetmap, int connector_id,
                 const struct player *pplayer, enum req_range range,
                 int near)
{
  const struct viewer *pviewer = pnetmap->viewers[player_index(pplayer)];
  struct network *net =
      pviewer != NULL ? pviewer->networks[SLOT_PLAIN][connector_id] : NULL;
  int known;

  if (range != REQ_RANGE_CITY && net != NULL
      && net->rule.connector->to == CTO_UNSET) {
    net = range == REQ_RANGE_LOCAL
              ? pviewer->networks[SLOT_LOCAL][connector_id]
              : NULL;
  }
  if (net == NULL || pnetmap->notes.any) {
    return -1;
  }

  upkeep_check_terms(net);
  known = peek(net, near);
  if (known >= 0 && audit_mode != AUDIT_OFF) {
    audited(net, &(struct far_question){ .to = net->rule.to, .near = near },
            known != 0);
  }

  return known;
}
