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

/* On a player's map source, the candidates of a nested connector are listed
 * as far from the near end as its limit, but at most the first, and then
 * the second further. */
#define NEARBY_MOST 30
#define NEARBY_MARGIN 8

/**********************************************************************//**
  The network that a row of a nested connector asks about.
**************************************************************************/
struct network *far_ends_inner(struct network *net,
                               const struct requirement *preq)
{
  return network_get(net->nets, connector_of_universal(&preq->source),
                     net->rule.viewer, net->units);
}

/**********************************************************************//**
  The yes or no for a near end, if a cached result gives it with no further
  test: 1, 0, or else -1.
**************************************************************************/
static inline int peek(struct network *net, int near)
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
  Whether a candidate is a far end now.
**************************************************************************/
static bool is_far_end(struct network *net,
                       const struct far_question *question, int tile)
{
  if (net->is_plain || question->goal != NULL) {
    return TRUE;
  }
  nested_reqs_iterate(net->rule.connector, preq) {
    struct network *inner = network_inner(net, preq);
    int known = inner != NULL ? peek(inner, tile) : -1;

    if (known < 0) {
      struct far_question of_tile =
          far_question_at(connector_of_universal(&preq->source), tile);

      known = far_end_reached(far_ends_inner(net, preq), &of_tile);
    }
    if (known != preq->present) {
      return FALSE;
    }
  } nested_reqs_iterate_end;

  return far_end_counts(&net->rule, question, tile);
}

/**********************************************************************//**
  Set 'tiles' to the candidates, which a nested network has to look for.
**************************************************************************/
static void list_candidates(const struct network *net, int near,
                            struct int_vector *tiles)
{
  const struct map_source *source = net->rule.source;
  size_t kept = 0;

  if (!net->is_nested) {
    int_vector_copy(tiles, &net->candidates);
    return;
  }
  if (source->knower != NULL && near != LATTICE_NONE) {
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
    list_candidates(net, question->near, tiles);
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
  Add a far end to a tally, and return whether that makes a yes.
**************************************************************************/
static bool add_far_end(const struct network *net,
                        const struct far_question *question,
                        struct far_end_counter *counter, int tile)
{
  return question->goal != NULL
             ? ++counter->count > 0
             : far_end_counter_add(counter, &net->rule, tile);
}

/**********************************************************************//**
  The answer that some candidates give. It counts them all only if
  'far_ends' is given, and then lists them there.
**************************************************************************/
static struct answer judge(struct network *net,
                           const struct far_question *question,
                           struct int_vector *candidates,
                           struct int_vector *far_ends)
{
  struct far_end_counter counter = { .count = 0 };
  bool is_enough = FALSE;

  for (size_t i = 0;
       i < candidates->size && (!is_enough || far_ends != NULL); i++) {
    int tile = candidates->p[i];

    if (is_far_end(net, question, tile)) {
      /* Move it to the front, as it will likely still be one next time. */
      candidates->p[i] = candidates->p[0];
      candidates->p[0] = tile;
      is_enough = add_far_end(net, question, &counter, tile);
      if (far_ends != NULL) {
        int_vector_append(far_ends, tile);
      }
    }
  }

  return (struct answer){ is_enough, .count = counter.count };
}

/**********************************************************************//**
  Whether the tile is a candidate of a nested network.
**************************************************************************/
static bool is_nested_candidate(const struct network *net, int tile,
                                int length)
{
  (void) length;

  return far_end_is_candidate(&net->rule, tile);
}

/**********************************************************************//**
  The cached yes of another near end that a way of that length has reached,
  if the ways from there still keep within the limit; or else NULL.
  Neighbouring cities mostly share their far ends, so this spares all but
  one of them a long search.
**************************************************************************/
static const struct result *yes_to_go_on_from(const struct network *net,
                                              int tile, int length)
{
  const struct result *presult = results_get(
      &net->results, (struct result_key){ tile, RESULT_FAR_ENDS, 0 });

  return presult != NULL && !presult->found.no_others
                 && length + presult->found.length
                        <= connector_limit(net->rule.connector)
                 && modes_admit(&net->modes, (struct mode_node){ tile, 0 },
                                FALSE)
             ? presult
             : NULL;
}

/**********************************************************************//**
  Whether the tile is a candidate, or has a yes to go on from.
**************************************************************************/
static bool is_candidate_or_yes(const struct network *net, int tile,
                                int length)
{
  return int_vector_sorted_has(&net->candidates, tile)
         || yes_to_go_on_from(net, tile, length) != NULL;
}

/**********************************************************************//**
  Start a search for some goals, or with NULL for the network's candidates.
**************************************************************************/
static void begin_search(const struct far_question *question,
                         const struct int_vector *goals,
                         struct goal_search *work)
{
  const struct network *net = work->net;

  if (goals == NULL && net->is_nested) {
    work->is_goal = is_nested_candidate;
  } else if (work->is_goal == NULL) {
    work->goals = goals != NULL ? goals : &net->candidates;
  }
  work->must_be_open = question->goal == NULL
                       && connector_leads_to_tiles(net->rule.connector);
  goal_search_begin(work);
}

/**********************************************************************//**
  Run a search until it has enough far ends, and list just those. If there
  are too few, or with 'wants_all', list all the candidates that it reaches.
  Unless it is NULL, 'print' gets what a yes rests on.
**************************************************************************/
static struct found run_search(struct network *net,
                               const struct far_question *question,
                               struct goal_search *work, bool wants_all,
                               struct footprint *print)
{
  struct found found = { .all_reached = TRUE };
  struct int_vector far_ends = { 0 };
  struct far_end_counter counter = { .count = 0 };
  int tile;

  while ((wants_all || !found.is_enough)
         && (tile = goal_search_next(work)) != LATTICE_NONE) {
    const struct result *onward =
        work->is_goal == is_candidate_or_yes
            ? yes_to_go_on_from(net, tile, work->length)
            : NULL;

    if (onward != NULL) {
      struct int_vector stop = int_vector_of(&tile);

      goal_search_rest_on_ways(work, &stop, print);
      footprint_add_result(print, onward);
      int_vector_copy(&found.tiles, &onward->found.tiles);
      int_vector_free(&far_ends);

      return (struct found){ found.tiles, .all_reached = TRUE,
                             .is_enough = TRUE,
                             .length =
                                 work->length + onward->found.length };
    }
    int_vector_append(&found.tiles, tile);
    found.length = work->length;
    if (!found.is_enough && is_far_end(net, question, tile)) {
      int_vector_append(&far_ends, tile);
      found.is_enough = add_far_end(net, question, &counter, tile);
    }
  }

  found.no_others = wants_all || !found.is_enough;
  if (!found.no_others) {
    int_vector_copy(&found.tiles, &far_ends);
  }
  if (print != NULL && (wants_all || found.is_enough)) {
    goal_search_rest_on_ways(work, &found.tiles, print);
  }
  int_vector_free(&far_ends);

  return found;
}

/**********************************************************************//**
  Search for the candidates that ways of any length reach.
**************************************************************************/
static struct found search_clusters(struct network *net,
                                    const struct far_question *question,
                                    int start, bool wants_all)
{
  struct goal_search work = { net, start, .measure = BY_CLUSTERS };
  struct int_vector far_ends = { 0 };
  bool is_narrowed = !wants_all && !net->is_plain;
  struct found found;

  /* That spares the lanes to candidates that are no far ends. */
  if (is_narrowed) {
    far_ends_list(net, question, TRUE, &far_ends);
  }
  begin_search(question, is_narrowed ? &far_ends : NULL, &work);
  found = run_search(net, question, &work, wants_all, NULL);
  found.no_others =
      found.no_others
      && (!is_narrowed || far_ends.size == net->candidates.size);
  goal_search_end(&work);
  int_vector_free(&far_ends);

  return found;
}

/**********************************************************************//**
  What is known of the candidates that ways of any length reach from a tile.
  It searches unless a result is cached, or if 'wants_all' and that result
  lacks some. A blocked tile has no cluster to file a result under, so
  'unkept' holds it.
**************************************************************************/
static struct found *found_by_clusters(struct network *net,
                                       const struct far_question *question,
                                       int start, bool wants_all,
                                       struct found *unkept)
{
  uint64_t generation = modes_refresh(&net->modes);

  lattice_dirs_iterate(modes_at(&net->modes, start), mode) {
    int root = cluster_classify(net->modes.views[mode], start);

    if (root >= CLUSTER_FIRST) {
      int cluster = modes_cluster(&net->modes, mode, root);
      struct result *presult =
          results_of_cluster(&net->results, generation, cluster);

      if (presult == NULL || (wants_all && !presult->found.no_others)) {
        presult = results_keep_for_cluster(
            &net->results, cluster,
            (struct result_key){ start, RESULT_FAR_ENDS, 0 },
            search_clusters(net, question, start, wants_all));
      }

      return &presult->found;
    }
  } lattice_dirs_iterate_end;
  int_vector_free(&unkept->tiles);
  *unkept = search_clusters(net, question, start, wants_all);

  return unkept;
}

/**********************************************************************//**
  Whether too few far ends are left of some candidates, once those are taken
  away that no way of any length reaches. That proves a no at little cost
  where units have shut a far end in, and most steps leave the proof as it
  is.
**************************************************************************/
static bool too_few_are_joined(struct network *net,
                               const struct far_question *question,
                               const struct int_vector *candidates)
{
  struct found unkept = { .tiles.size = 0 };
  struct int_vector joined = { 0 }, left = { 0 };
  bool is_enough;

  if (net->is_nested) {
    return FALSE;
  }
  net->uses_labels = TRUE;
  if (question->goal != NULL) {
    return !network_joined(net, question->near, tile_index(question->goal));
  }
  int_vector_copy(&joined, &found_by_clusters(net, question, question->near,
                                              TRUE, &unkept)
                                ->tiles);
  int_vector_sort(&joined);
  int_vector_copy(&left, candidates);
  int_vector_intersect(&left, &joined);
  is_enough = judge(net, question, &left, NULL).is_connected;
  int_vector_free(&unkept.tiles);
  int_vector_free(&joined);
  int_vector_free(&left);

  return !is_enough;
}

/**********************************************************************//**
  Add to a footprint what the inner answers of some tiles rest on, unless an
  inner network becomes dirty: those tiles, and their neighbours.
**************************************************************************/
static void rest_on_inner_answers(const struct int_vector *tiles,
                                  struct footprint *print)
{
  int_vector_iterate(tiles, tile) {
    int buffer[LATTICE_DIRS];
    const int *offsets = lattice_offsets(print->lattice, tile, buffer);

    footprint_add(print, tile, FOOTPRINT_UNITS);
    for (int dir = 0; dir < LATTICE_DIRS; dir++) {
      footprint_add(print, tile + offsets[dir], FOOTPRINT_UNITS);
    }
  } int_vector_iterate_end;
}

/**********************************************************************//**
  Find the candidates that would be within the limit with no units on the
  map. No step can change that list. If it proves the no, put it in 'found'
  and 'print'.
**************************************************************************/
static void search_without_units(struct network *net,
                                 const struct far_question *question,
                                 const struct int_vector *goals,
                                 struct found *found,
                                 struct footprint *print)
{
  struct goal_search work = goal_search_within_limit(
      network_leading_to(network_get(net->nets, net->rule.connector,
                                     net->rule.viewer, UNITS_IGNORED),
                         net->rule.to),
      question->near);
  struct found at_most;

  begin_search(question, goals, &work);
  at_most = run_search(net, question, &work, TRUE, NULL);
  if (!at_most.is_enough
      || too_few_are_joined(net, question, &at_most.tiles)) {
    int_vector_copy(&found->tiles, &at_most.tiles);
    found->is_enough = at_most.is_enough;
    found->holds_for_any_units = TRUE;
    goal_search_rest_on_area(&work, print);
  }
  int_vector_free(&at_most.tiles);
  goal_search_end(&work);
}

/**********************************************************************//**
  Search a network that has a limit, and keep the result.
**************************************************************************/
static struct result *search_within_limit(
    struct network *net, const struct far_question *question,
    struct result_key key, bool wants_all)
{
  int goal = (int) key.detail;
  struct int_vector one_goal = int_vector_of(&goal);
  const struct int_vector *goals =
      question->goal != NULL ? &one_goal : NULL;
  struct goal_search work = goal_search_within_limit(net, question->near);
  struct footprint print = footprint_new(&net->nets->views.lattice);
  struct result *presult;
  struct found found;

  if (net->is_plain && goals == NULL && !wants_all) {
    work.is_goal = is_candidate_or_yes;
  }
  begin_search(question, goals, &work);
  found = run_search(net, question, &work, wants_all, &print);

  if (!found.is_enough && !wants_all) {
    /* A no needs no proof that its candidates are reached. */
    found.all_reached = FALSE;
    found.holds_for_any_units = work.blocked.size == 0;
    if (net->units == UNITS_BLOCK && work.blocked.size > 0) {
      search_without_units(net, question, goals, &found, &print);
    }
  }
  if (found.no_others && (found.all_reached || print.blocks.size == 0)) {
    goal_search_rest_on_area(&work, &print);
  }
  if (net->is_nested) {
    rest_on_inner_answers(&found.tiles, &print);
  }
  presult = results_keep(&net->results, key, found, &print);
  footprint_free(&print);
  goal_search_end(&work);

  return presult;
}

/**********************************************************************//**
  The answer of a network with no limit, by the ways from 'start'. If the
  first result does not prove the answer, all the candidates do.
**************************************************************************/
static struct answer answer_by_clusters(struct network *net,
                                        const struct far_question *question,
                                        int start,
                                        struct int_vector *far_ends)
{
  struct found unkept = { .tiles.size = 0 };
  struct found *found =
      found_by_clusters(net, question, start, far_ends != NULL, &unkept);
  struct answer answer = judge(net, question, &found->tiles, far_ends);

  if (!answer.is_connected && !found->no_others) {
    answer = judge(
        net, question,
        &found_by_clusters(net, question, start, TRUE, &unkept)->tiles,
        NULL);
  }
  int_vector_free(&unkept.tiles);

  return answer;
}

/**********************************************************************//**
  The answer of a network with a limit. A cached result will do if it proves
  the answer. Otherwise a search replaces it. Where questions can differ,
  that search lists all the candidates, so that no earlier answer loses its
  proof.
**************************************************************************/
static struct answer answer_within_limit(
    struct network *net, const struct far_question *question,
    struct int_vector *far_ends)
{
  const struct result_key key = {
    question->near, question->goal != NULL ? RESULT_PAIR : RESULT_FAR_ENDS,
    question->goal != NULL ? tile_index(question->goal) : 0
  };
  struct result *presult = results_get(&net->results, key);

  if (presult == NULL) {
    presult = search_within_limit(net, question, key, far_ends != NULL);
  }
  for (int searches = 0;; searches++) {
    struct found *found = &presult->found;

    fc_assert(searches <= 1 || map_source_is_exhausted(net->rule.source));
    if (far_ends == NULL || (found->all_reached && found->no_others)) {
      struct answer answer = judge(net, question, &found->tiles, far_ends);

      if (answer.is_connected ? found->all_reached : found->no_others) {
        return answer;
      }
      if (answer.is_connected
          && too_few_are_joined(net, question, &found->tiles)) {
        return (struct answer){ .is_connected = FALSE };
      }
    }
    presult = search_within_limit(
        net, question, key,
        far_ends != NULL || searches > 0
            || !(net->is_plain || question->goal != NULL));
  }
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
    return answer_within_limit(net, question, far_ends);
  }
  cluster_view_refresh(view);
  if (far_ends != NULL || net->rule.connector->min_count > 1
      || cluster_classify(view, near) >= CLUSTER_FIRST
      || modes_at(&net->modes, near) != 1
      || int_vector_sorted_has(&net->candidates, near)) {
    return answer_by_clusters(net, question, near, far_ends);
  }

  count =
      modes_steps(&net->modes, (struct mode_node){ near, 0 }, TRUE, steps);
  for (int i = 0; i < count && !answer.is_connected; i++) {
    int tile = steps[i].to.tile;

    if (cluster_classify(view, tile) >= CLUSTER_FIRST) {
      int known = peek(net, tile);

      answer.is_connected =
          known >= 0
              ? known
              : answer_by_clusters(net, question, tile, NULL).is_connected;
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
         && answer_within_limit(net, &question, NULL).is_connected;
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
  The length of the shortest way to a far end, whatever the limit, or
  ANSWER_NO_WAY. It sets '*nearest' to that far end, or to LATTICE_NONE.
**************************************************************************/
static int find_nearest(struct network *net,
                        const struct far_question *question,
                        enum way_measure measure, int *nearest)
{
  struct goal_search work = { net, question->near, .measure = measure,
                              .limit = CONNECTOR_NO_LIMIT };
  bool is_named = far_question_names_far_ends(question);
  struct int_vector named = { 0 };

  if (is_named) {
    /* The labels spare the search a flood for a far end that is cut off. */
    struct goal_search joined = { net, question->near, &named,
                                  .measure = BY_CLUSTERS };

    list_named(net, question, &named);
    goal_search_list_all(joined, &named);
  }
  *nearest = LATTICE_NONE;
  if (!is_named || named.size > 0) {
    begin_search(question, is_named ? &named : NULL, &work);
    do {
      *nearest = goal_search_next(&work);
    } while (*nearest != LATTICE_NONE && !is_named
             && !is_far_end(net, question, *nearest));
    goal_search_end(&work);
  }
  int_vector_free(&named);

  return *nearest != LATTICE_NONE ? work.length : ANSWER_NO_WAY;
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

  known = is_named || far_ends != NULL ? -1 : peek(net, question->near);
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
  known = peek(net, near);
  if (known >= 0) {
    pviewer->last_query = ++nets->queries;
    if (audit_mode != AUDIT_OFF) {
      audit(net, &(struct far_question){ .to = net->rule.to, .near = near },
            known, NULL);
    }
  }

  return known;
}
