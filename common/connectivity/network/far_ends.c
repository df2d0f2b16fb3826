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
#include "log.h"

/* common */
#include "city.h"
#include "map.h"
#include "traderoutes.h"

/* common/connectivity */
#include "connectivity/engine/cluster_grow.h"
#include "connectivity/rules/nesting.h"
#include "audit.h"
#include "viewer.h"

#include "far_ends.h"

/* Where a network lists no candidates, they may be looked for as far from
 * the near end as its limit, but at most the first, and then the second
 * further. */
#define NEARBY_MOST 30
#define NEARBY_MARGIN 8

/**********************************************************************//**
  The network of one of the inner ways of a nested connector.
**************************************************************************/
struct network *far_ends_inner(struct network *net,
                               const struct connector *way)
{
  return network_get(net->nets, way, net->rule.viewer, net->units);
}

/**********************************************************************//**
  The yes or no for a near end, if a cached result gives it with no further
  test: 1, 0, or else -1.
**************************************************************************/
static inline int cached_yes_or_no(struct network *net, int near)
{
  const struct result *presult;

  if (!net->is_plain) {
    return -1;
  }
  if (net->is_limited) {
    presult = results_get(&net->results,
                          (struct result_key){ near, RESULT_FAR_ENDS, 0 });
  } else {
    uint64_t generation = modes_refresh(&net->modes);
    int label = labels_get(&net->modes.views[0]->labels, near);

    if (label == CLUSTER_IMPASSABLE && net->modes.count == 1
        && !int_vector_sorted_has(&net->candidates, near)) {
      return 0;
    }
    presult = results_of_cluster(&net->results, generation,
                                 modes_cluster(&net->modes, 0, label));
  }

  return presult != NULL
                 && (presult->found.all_reached
                     || !presult->found.is_enough)
             ? presult->found.is_enough
             : -1;
}

/**********************************************************************//**
  Whether the tile has one inner connection.
**************************************************************************/
static bool has_inner_connection(struct network *net,
                                 const struct connector *inner, int tile)
{
  connector_ways_iterate(inner, way) {
    struct network *asked = network_inner(net, way);
    int known = asked != NULL ? cached_yes_or_no(asked, tile) : -1;
    struct far_question of_tile = far_question_at(way, tile);

    if (known >= 0 ? known > 0
                   : far_end_reached(far_ends_inner(net, way), &of_tile)) {
      return TRUE;
    }
  } connector_ways_iterate_end;

  return FALSE;
}

/**********************************************************************//**
  Whether the tile has and lacks the inner connections that a far end must.
**************************************************************************/
bool far_end_has_inner_connections(struct network *net, int tile)
{
  nested_reqs_iterate(net->rule.connector, preq) {
    if (has_inner_connection(net, connector_of_universal(&preq->source),
                             tile)
        != preq->present) {
      return FALSE;
    }
  } nested_reqs_iterate_end;

  return TRUE;
}

/**********************************************************************//**
  Whether a candidate is a far end now.
**************************************************************************/
static bool is_far_end(struct network *net,
                       const struct far_question *question, int tile)
{
  return net->is_plain || question->goal != NULL
         || (far_end_has_inner_connections(net, tile)
             && far_end_counts(&net->rule, question, tile));
}

/**********************************************************************//**
  Set 'tiles' to the candidates, which some networks have to look for.
**************************************************************************/
void far_ends_list_candidates(const struct network *net, int near,
                              struct int_vector *tiles)
{
  const struct map_source *source = net->rule.source;
  size_t kept = 0;

  if (!net->is_unlisted) {
    int_vector_copy(tiles, &net->candidates);
    return;
  }
  if (near != LATTICE_NONE
      && (source->knower != NULL
          || connector_leads_to_open_country(net->rule.connector))) {
    tiles->size = 0;
    square_iterate(&wld.map, index_to_tile(&wld.map, near),
                   MIN(connector_limit(net->rule.connector), NEARBY_MOST)
                       + NEARBY_MARGIN,
                   ptile) {
      int_vector_append(tiles, tile_index(ptile));
    } square_iterate_end;
  } else {
    int_vector_copy(tiles,
                    places_with(source->places, net->rule.connector));
    int_vector_extend(tiles, places_with(source->places, NULL));
  }
  int_vector_sort_unique(tiles);
  int_vector_iterate(tiles, tile) {
    if (map_source_may_be_held(source, net->rule.viewer, tile, CREL_WAR)
        && far_end_is_candidate(&net->rule, tile)) {
      tiles->p[kept++] = tile;
    }
  } int_vector_iterate_end;
  tiles->size = kept;
}

/**********************************************************************//**
  Set 'tiles' to all far ends, connected or not, in rising order. With
  'or_blocked', tiles count too that would be far ends if they were open.
**************************************************************************/
void far_ends_list(struct network *net, const struct far_question *question,
                   bool or_blocked, struct int_vector *tiles)
{
  bool is_named = far_end_is_named(question->to);
  size_t kept = 0;

  if (is_named) {
    int_vector_reserve(tiles, MAX_TRADE_ROUTES);
    tiles->size = far_ends_named(&net->rule, question, tiles->p);
    int_vector_sort_unique(tiles);
  } else {
    net = network_leading_to(net, question->to);
    far_ends_list_candidates(net, question->near, tiles);
  }

  int_vector_iterate(tiles, tile) {
    /* An acting unit's tile must be open too, unless it has a city. */
    bool must_be_open =
        is_named ? !far_end_needs_city(question->to)
                       && tile_city(network_tile(net, tile)) == NULL
                 : connector_leads_to_tiles(net->rule.connector);

    if ((is_named || is_far_end(net, question, tile))
        && (or_blocked || !must_be_open || network_is_open(net, tile))) {
      tiles->p[kept++] = tile;
    }
  } int_vector_iterate_end;
  tiles->size = kept;
}

/**********************************************************************//**
  The answer to a question that does not name its far ends. A blocked near
  end has no cluster to file a result under. But if one far end will do,
  then the results of its open neighbours give its answer.
**************************************************************************/
static struct answer answer_by_candidates(
    struct network *net, const struct far_question *question,
    struct int_vector *far_ends)
{
  struct cluster_view *view = net->modes.views[0];
  struct step steps[MAX_NODE_STEPS];
  struct answer answer = { .is_connected = FALSE };
  int near = question->near, count;

  if (net->is_limited) {
    return candidates_answer_within_limit(
        &(struct asking){ net, question, is_far_end }, far_ends);
  }
  cluster_view_refresh(view);
  if (far_ends != NULL || net->rule.connector->min_count > 1
      || cluster_classify(view, near) >= CLUSTER_FIRST
      || modes_at(&net->modes, near) != 1
      || int_vector_sorted_has(&net->candidates, near)) {
    return candidates_answer_by_clusters(
        &(struct asking){ net, question, is_far_end }, near, far_ends);
  }

  count =
      modes_steps(&net->modes, (struct mode_node){ near, 0 }, TRUE, steps);
  for (int i = 0; i < count && !answer.is_connected; i++) {
    int tile = steps[i].to.tile;

    if (cluster_classify(view, tile) >= CLUSTER_FIRST) {
      int known = cached_yes_or_no(net, tile);

      answer.is_connected =
          known >= 0 ? known
                     : candidates_answer_by_clusters(
                           &(struct asking){ net, question, is_far_end },
                           tile, NULL)
                           .is_connected;
    } else {
      answer.is_connected = !connector_leads_to_tiles(net->rule.connector)
                            && int_vector_sorted_has(&net->candidates, tile)
                            && is_far_end(net, question, tile);
    }
  }

  return answer;
}

/**********************************************************************//**
  Whether a way within the limit leads from one place to another.
**************************************************************************/
static bool is_pair_connected(struct network *net, int a, int b)
{
  const struct connector *pconnector = net->rule.connector;
  struct far_question question = far_question_between(a, b);

  if (!net->is_limited || a == b) {
    return network_joined(net, a, b);
  }

  return (connector_limits_cost(pconnector)
          || real_map_distance(&wld.map.tiles[a], question.goal)
                 <= pconnector->max_steps)
         && candidates_answer_within_limit(
                &(struct asking){ net, &question, is_far_end }, NULL)
                .is_connected;
}

/**********************************************************************//**
  Set 'tiles' to the far ends of a question that names them.
**************************************************************************/
static void list_named(struct network *net,
                       const struct far_question *question,
                       struct int_vector *tiles)
{
  if (question->goal != NULL) {
    int_vector_append(tiles, tile_index(question->goal));
  } else {
    far_ends_list(net, question, FALSE, tiles);
  }
}

/**********************************************************************//**
  The answer to a question that names its far ends.
**************************************************************************/
static struct answer answer_by_name(struct network *net,
                                    const struct far_question *question,
                                    struct int_vector *far_ends)
{
  int room[MAX_TRADE_ROUTES];
  struct int_vector named = { room, 0, MAX_TRADE_ROUTES };
  int count = 0;

  list_named(net, question, &named);
  for (size_t i = 0; i < named.size && (count == 0 || far_ends != NULL);
       i++) {
    if (is_pair_connected(net, question->near, room[i])) {
      count++;
      if (far_ends != NULL) {
        int_vector_append(far_ends, room[i]);
      }
    }
  }

  return (struct answer){ count > 0, .count = count };
}

/**********************************************************************//**
  candidates_nearest() for any question.
**************************************************************************/
static int find_nearest(struct network *net,
                        const struct far_question *question,
                        enum way_measure measure, int *nearest)
{
  const struct asking ask = { net, question, is_far_end };
  struct int_vector named = { 0 };
  int length = ANSWER_NO_WAY;

  if (!far_question_names_far_ends(question)) {
    return candidates_nearest(&ask, NULL, measure, nearest);
  }

  /* The labels spare the search a flood for a far end that is cut off. */
  list_named(net, question, &named);
  goal_search_list_all((struct goal_search){ net, question->near, &named,
                                             .measure = BY_CLUSTERS },
                       &named);
  *nearest = LATTICE_NONE;
  if (named.size > 0) {
    length = candidates_nearest(&ask, &named, measure, nearest);
  }
  int_vector_free(&named);

  return length;
}

/**********************************************************************//**
  Have the audit check an answer, unless that is part of another answer, of
  a trial, or of work that was stopped.
**************************************************************************/
static void audit(const struct network *net,
                  const struct far_question *question, bool is_connected,
                  const struct int_vector *far_ends)
{
  const struct naive_network subject = { net->rule, net->units };

  if (net->nets->depth == 0 && net->nets->views.real == NULL
      && !map_source_is_exhausted(net->rule.source)) {
    audit_answer(&subject, question, is_connected);
    if (far_ends != NULL) {
      audit_far_ends(&subject, question, far_ends);
    }
  }
}

/**********************************************************************//**
  Answer a question. 'parts' is a mask of enum answer_part. Unless it is
  NULL, 'far_ends' is set to those that the near end is connected to, in
  rising order.
**************************************************************************/
struct answer far_ends_answer(struct network *net,
                              const struct far_question *question,
                              unsigned parts, struct int_vector *far_ends)
{
  bool is_named = far_question_names_far_ends(question);
  struct answer answer = { FALSE, 0, ANSWER_NO_WAY, ANSWER_NO_WAY,
                           LATTICE_NONE };
  struct int_vector counted = { 0 };
  int known;

  net = is_named ? net : network_leading_to(net, question->to);
  fc_assert(!net->nets->notes.any);
  if (far_ends == NULL && (parts & ANSWER_COUNT) != 0) {
    far_ends = &counted;
  }
  if (far_ends != NULL) {
    far_ends->size = 0;
  }

  /* The load refuses the loops that it can find. */
  if (net->is_busy) {
    far_ends_report_loop(net->rule.connector);

    return answer;
  }
  net->is_busy = TRUE;
  net->nets->depth++;
  net->viewer->last_query = ++net->nets->queries;

  known = is_named || far_ends != NULL
              ? -1
              : cached_yes_or_no(net, question->near);
  if (known >= 0) {
    answer.is_connected = known;
  } else {
    answer = is_named ? answer_by_name(net, question, far_ends)
                      : answer_by_candidates(net, question, far_ends);
  }
  if ((parts & ANSWER_STEPS) != 0) {
    answer.steps = find_nearest(net, question, BY_STEPS, &answer.nearest);
  }
  if ((parts & ANSWER_COST) != 0) {
    answer.cost = find_nearest(net, question, BY_COST, &answer.nearest);
  }

  net->nets->depth--;
  net->is_busy = FALSE;
  if (far_ends != NULL) {
    int_vector_sort(far_ends);
  }
  if (audit_mode != AUDIT_OFF) {
    audit(net, question, answer.is_connected, far_ends);
  }
  int_vector_free(&counted);

  return answer;
}

/**********************************************************************//**
  The least steps or cost, by any way, to one of the far ends that the near
  end is connected to, up to the longest that an effect tells apart; or
  ANSWER_NO_WAY.
**************************************************************************/
int far_ends_least_length(struct network *net,
                          const struct far_question *question,
                          enum way_measure measure)
{
  struct int_vector far_ends = { 0 };
  int length = ANSWER_NO_WAY;

  far_ends_answer(net, question, 0, &far_ends);
  if (far_ends.size > 0) {
    length =
        candidates_least_length(net, question->near, &far_ends, measure);
    if (audit_mode != AUDIT_OFF
        && !map_source_is_exhausted(net->rule.source)) {
      audit_length(&(struct naive_network){ net->rule, net->units },
                   question, &far_ends, measure == BY_COST, length);
    }
  }
  int_vector_free(&far_ends);

  return length;
}

/**********************************************************************//**
  The yes or no for a place at City, Local or Tile range, if a cached result
  gives it with no further test: 1, 0, or else -1. Rulesets mostly ask this.
**************************************************************************/
int far_end_peek(struct network_set *nets, int connector_id,
                 const struct player *pplayer, enum req_range range,
                 int near)
{
  struct viewer *pviewer = nets->viewers[player_index(pplayer)];
  struct network *net =
      pviewer != NULL ? pviewer->networks[0][connector_id] : NULL;
  int known;

  if (range != REQ_RANGE_CITY && pviewer != NULL
      && (net == NULL || net->rule.connector->to == CTO_UNSET)) {
    net = range == REQ_RANGE_LOCAL
              ? pviewer->networks[SLOT_LOCAL][connector_id]
              : NULL;
  }
  if (net == NULL || nets->notes.any) {
    return -1;
  }
  if (net->has_conditions) {
    viewer_check_conditions(nets, pviewer);
  }
  known = cached_yes_or_no(net, near);
  if (known >= 0) {
    pviewer->last_query = ++nets->queries;
    if (audit_mode != AUDIT_OFF) {
      audit(net, &(struct far_question){ .to = net->rule.to, .near = near },
            known, NULL);
    }
  }

  return known;
}
