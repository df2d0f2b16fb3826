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
#include "game.h"
#include "map.h"

/* common/connectivity */
#include "connectivity/engine/cluster_grow.h"
#include "records.h"

#include "candidates.h"

/**********************************************************************//**
  Add a far end to a count, and return whether that makes a yes.
**************************************************************************/
static bool add_far_end(const struct asking *ask,
                        struct far_end_counter *counter, int tile)
{
  struct network *net = ask->net;
  const struct far_question *question = ask->question;

  return question->goal != NULL
             ? ++counter->count > 0
             : far_end_counter_add(counter, &net->rule, tile);
}

/**********************************************************************//**
  The answer that some candidates give. It counts them all only if
  'far_ends' is given, and then lists them there.
**************************************************************************/
static struct answer judge(const struct asking *ask,
                           struct int_vector *candidates,
                           struct int_vector *far_ends)
{
  struct network *net = ask->net;
  const struct far_question *question = ask->question;
  struct far_end_counter counter = { .count = 0 };
  bool is_enough = FALSE;

  for (size_t i = 0;
       i < candidates->size && (!is_enough || far_ends != NULL); i++) {
    int tile = candidates->p[i];

    if (ask->is_far_end(net, question, tile)) {
      /* Move it to the front, as it will likely still be one next time. */
      candidates->p[i] = candidates->p[0];
      candidates->p[0] = tile;
      is_enough = add_far_end(ask, &counter, tile);
      if (far_ends != NULL) {
        int_vector_append(far_ends, tile);
      }
    }
  }

  return (struct answer){ is_enough, .count = counter.count };
}

/**********************************************************************//**
  Whether the tile is a candidate of a network that lists none.
**************************************************************************/
static bool is_unlisted_candidate(const struct network *net, int tile,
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

  if (goals == NULL && net->is_unlisted) {
    work->is_goal = is_unlisted_candidate;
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
static struct found run_search(const struct asking *ask,
                               struct goal_search *work, bool wants_all,
                               struct footprint *print)
{
  struct network *net = ask->net;
  const struct far_question *question = ask->question;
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
    if (!found.is_enough && ask->is_far_end(net, question, tile)) {
      int_vector_append(&far_ends, tile);
      found.is_enough = add_far_end(ask, &counter, tile);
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
static struct found search_clusters(const struct asking *ask, int start,
                                    bool wants_all)
{
  struct network *net = ask->net;
  const struct far_question *question = ask->question;
  struct goal_search work = { net, start, .measure = BY_CLUSTERS };
  struct int_vector far_ends = { 0 };
  bool is_narrowed = !wants_all && !net->is_plain && net->modes.count > 1;
  struct found found;

  /* That spares the lanes to candidates that are no far ends. */
  if (is_narrowed) {
    int_vector_iterate(&net->candidates, tile) {
      if (ask->is_far_end(net, question, tile)) {
        int_vector_append(&far_ends, tile);
      }
    } int_vector_iterate_end;
  }
  begin_search(question, is_narrowed ? &far_ends : NULL, &work);
  found = run_search(ask, &work, wants_all, NULL);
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
static struct found *found_by_clusters(const struct asking *ask, int start,
                                       bool wants_all, struct found *unkept)
{
  struct network *net = ask->net;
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
            search_clusters(ask, start, wants_all));
      }

      return &presult->found;
    }
  } lattice_dirs_iterate_end;
  int_vector_free(&unkept->tiles);
  *unkept = search_clusters(ask, start, wants_all);

  return unkept;
}

/**********************************************************************//**
  Whether too few far ends are left of some candidates, once those are taken
  away that no way of any length reaches. That proves a no at little cost
  where units have shut a far end in, and most steps leave the proof as it
  is.
**************************************************************************/
static bool too_few_are_joined(const struct asking *ask,
                               const struct int_vector *candidates)
{
  struct network *net = ask->net;
  const struct far_question *question = ask->question;
  struct found unkept = { .tiles.size = 0 };
  struct int_vector joined = { 0 }, left = { 0 };
  bool is_enough;

  if (net->is_unlisted) {
    return FALSE;
  }
  net->uses_labels = TRUE;
  if (question->goal != NULL) {
    return !network_joined(net, question->near, tile_index(question->goal));
  }
  int_vector_copy(
      &joined,
      &found_by_clusters(ask, question->near, TRUE, &unkept)->tiles);
  int_vector_sort(&joined);
  int_vector_copy(&left, candidates);
  int_vector_intersect(&left, &joined);
  is_enough = judge(ask, &left, NULL).is_connected;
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
static void search_without_units(const struct asking *ask,
                                 const struct int_vector *goals,
                                 struct found *found,
                                 struct footprint *print)
{
  struct network *net = ask->net;
  const struct far_question *question = ask->question;
  struct goal_search work = goal_search_within_limit(
      network_leading_to(network_get(net->nets, net->rule.connector,
                                     net->rule.viewer, UNITS_IGNORED),
                         net->rule.to),
      question->near);
  struct found at_most;

  begin_search(question, goals, &work);
  at_most = run_search(ask, &work, TRUE, NULL);
  if (!at_most.is_enough || too_few_are_joined(ask, &at_most.tiles)) {
    int_vector_copy(&found->tiles, &at_most.tiles);
    found->is_enough = at_most.is_enough;
    found->holds_for_any_units = TRUE;
    goal_search_rest_on_area(&work, print);
  }
  int_vector_free(&at_most.tiles);
  goal_search_end(&work);
}

/**********************************************************************//**
  Whether the limit is too short for any candidate, even on an open map. Such a
  no rests on the list of candidates, so it is not used for units, which move.
**************************************************************************/
static bool are_all_too_far(struct network *net, int near)
{
  const struct connector *pconnector = net->rule.connector;

  if (net->is_unlisted || connector_limits_cost(pconnector)
      || far_end_is_unit(net->rule.to)) {
    return FALSE;
  }
  int_vector_iterate(&net->candidates, tile) {
    if (real_map_distance(&wld.map.tiles[near], &wld.map.tiles[tile])
        <= pconnector->max_steps) {
      return FALSE;
    }
  } int_vector_iterate_end;
  net->uses_list = TRUE;

  return TRUE;
}

/**********************************************************************//**
  Search a network that has a limit, and keep the result.
**************************************************************************/
static struct result *search_within_limit(const struct asking *ask,
                                          struct result_key key,
                                          bool wants_all)
{
  struct network *net = ask->net;
  const struct far_question *question = ask->question;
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
  found = run_search(ask, &work, wants_all, &print);

  if (!found.is_enough && !wants_all) {
    /* A no needs no proof that its candidates are reached. */
    found.all_reached = FALSE;
    found.holds_for_any_units = work.blocked.size == 0;
    if (net->units == UNITS_BLOCK && work.blocked.size > 0) {
      search_without_units(ask, goals, &found, &print);
    }
  }
  if (found.no_others && (found.all_reached || print.blocks.size == 0)) {
    goal_search_rest_on_area(&work, &print);
  }
  if (net->is_unlisted) {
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
struct answer candidates_answer_by_clusters(const struct asking *ask,
                                            int start,
                                            struct int_vector *far_ends)
{
  struct found unkept = { .tiles.size = 0 };
  struct found *found =
      found_by_clusters(ask, start, far_ends != NULL, &unkept);
  struct answer answer = judge(ask, &found->tiles, far_ends);

  if (!answer.is_connected && !found->no_others) {
    answer = judge(
        ask, &found_by_clusters(ask, start, TRUE, &unkept)->tiles, NULL);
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
struct answer candidates_answer_within_limit(const struct asking *ask,
                                             struct int_vector *far_ends)
{
  struct network *net = ask->net;
  const struct far_question *question = ask->question;
  const struct result_key key = {
    question->near, question->goal != NULL ? RESULT_PAIR : RESULT_FAR_ENDS,
    question->goal != NULL ? tile_index(question->goal) : 0
  };
  struct result *presult = results_get(&net->results, key);

  if (presult == NULL) {
    if (question->goal == NULL && are_all_too_far(net, question->near)) {
      return (struct answer){ .is_connected = FALSE };
    }
    presult = search_within_limit(ask, key, far_ends != NULL);
  }
  for (int searches = 0;; searches++) {
    struct found *found = &presult->found;

    fc_assert(searches <= 1 || map_source_is_exhausted(net->rule.source));
    if (far_ends == NULL || (found->all_reached && found->no_others)) {
      struct answer answer = judge(ask, &found->tiles, far_ends);

      if (answer.is_connected ? found->all_reached : found->no_others) {
        return answer;
      }
      if (answer.is_connected && too_few_are_joined(ask, &found->tiles)) {
        return (struct answer){ .is_connected = FALSE };
      }
    }
    presult = search_within_limit(
        ask, key,
        far_ends != NULL || searches > 0
            || !(net->is_plain || question->goal != NULL));
  }
}

/**********************************************************************//**
  The length of the shortest way to a far end, whatever the limit, or
  ANSWER_NO_WAY. 'goals' are the far ends, or NULL to look among the
  candidates. It sets '*nearest' to that far end, or to LATTICE_NONE.
**************************************************************************/
int candidates_nearest(const struct asking *ask,
                       const struct int_vector *goals,
                       enum way_measure measure, int *nearest)
{
  struct goal_search work = { ask->net, ask->question->near,
                              .measure = measure,
                              .limit = CONNECTOR_NO_LIMIT };

  begin_search(ask->question, goals, &work);
  do {
    *nearest = goal_search_next(&work);
  } while (*nearest != LATTICE_NONE && goals == NULL
           && !ask->is_far_end(ask->net, ask->question, *nearest));
  goal_search_end(&work);

  return *nearest != LATTICE_NONE ? work.length : ANSWER_NO_WAY;
}

/**********************************************************************//**
  The length of the shortest way to one of some far ends, which the near end
  is connected to; but at most the longest that an effect tells apart.
**************************************************************************/
int candidates_least_length(struct network *net, int near,
                            const struct int_vector *far_ends,
                            enum way_measure measure)
{
  const struct result_key key = { near,
                                  measure == BY_COST ? RESULT_COST
                                                     : RESULT_STEPS,
                                  int_vector_digest(far_ends) };
  struct result *presult = results_get(&net->results, key);

  if (presult == NULL) {
    struct goal_search work = { net,
                                near,
                                far_ends,
                                .measure = measure,
                                .limit =
                                    net->rule.connector->uses.way_longest,
                                .is_aimed = measure == BY_STEPS };
    struct footprint print = footprint_new(&net->nets->views.lattice);
    int nearest;

    goal_search_begin(&work);
    nearest = goal_search_next(&work);
    if (nearest != LATTICE_NONE) {
      struct int_vector reached = int_vector_of(&nearest);

      goal_search_rest_on_ways(&work, &reached, &print);
    }
    goal_search_rest_on_area(&work, &print);
    presult = results_keep(&net->results, key,
                           (struct found){ .length = nearest != LATTICE_NONE
                                                         ? work.length
                                                         : work.limit },
                           &print);
    footprint_free(&print);
    goal_search_end(&work);
  }

  return presult->found.length;
}
