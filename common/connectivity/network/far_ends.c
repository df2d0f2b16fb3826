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

/* A search finds one far end, and files it under the clusters that it came
 * through, so the next question from any of them is a look-up. */

/* common */
#include "city.h"
#include "traderoutes.h"

/* common/connectivity */
#include "audit.h"
#include "records.h"
#include "upkeep.h"

#include "far_ends.h"

/* The head of a list in the memo */
enum list_field {
  LIST_COUNT,
  LIST_IS_WHOLE,
  LIST_FIRST
};

/**********************************************************************//**
  Whether the far ends are tiles, which unlike cities must be open.
**************************************************************************/
static bool must_be_open(const struct network *net)
{
  return connector_leads_to_tiles(net->rule.connector);
}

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
  Set 'tiles' to all far ends, connected or not, in rising order. With
  'or_closed', those tiles count too that only need to be open.
**************************************************************************/
void far_ends_list(struct network *net, const struct far_question *question,
                   bool or_closed, struct int_vector *tiles)
{
  if (far_end_is_named(question->to)) {
    int_vector_reserve(tiles, MAX_TRADE_ROUTES);
    tiles->size = list_named(net, question, or_closed, tiles->p);
    int_vector_sort(tiles);

    return;
  }

  net = network_leading_to(net, question->to);
  tiles->size = 0;
  int_vector_iterate(&net->candidates, tile) {
    if (far_end_counts(&net->rule, question, tile)
        && (or_closed || !must_be_open(net)
            || network_is_open(net, tile))) {
      int_vector_append(tiles, tile);
    }
  } int_vector_iterate_end;
}

/**********************************************************************//**
  Set 'tiles' to the far ends that the near end is connected to, in rising
  order.
**************************************************************************/
void far_ends_reached(struct network *net,
                      const struct far_question *question,
                      struct int_vector *tiles)
{
  far_ends_list(net, question, FALSE, tiles);
  network_keep_connected(net, question->near, tiles);
}

/**********************************************************************//**
  File the goals that the last search found under all the parts that it came
  through. Returns what by_part then holds.
**************************************************************************/
static int remember(struct network *net, bool is_whole)
{
  const struct reach *result = &net->netmap->reach;
  struct int_vector *lists = &net->memo.lists;
  int list = FAR_NOWHERE;

  if (result->found.size > 0) {
    list = MAX((int) lists->size, 1);
    int_vector_put(lists, list + LIST_COUNT, (int) result->found.size);
    int_vector_put(lists, list + LIST_IS_WHOLE, is_whole);
    int_vector_extend(lists, &result->found);
  }
  int_vector_iterate(&result->parts, part) {
    int_vector_put(&net->memo.by_part, part, list);
  } int_vector_iterate_end;

  return list;
}

/**********************************************************************//**
  Whether a far end is on a list. One that is goes to the front, since it
  will likely still be one next time.
**************************************************************************/
static bool list_has_far_end(struct network *net,
                             const struct far_question *question, int list)
{
  int *head = &net->memo.lists.p[list];

  for (int i = LIST_FIRST; i < LIST_FIRST + head[LIST_COUNT]; i++) {
    int tile = head[i];

    if (far_end_counts(&net->rule, question, tile)) {
      head[i] = head[LIST_FIRST];
      head[LIST_FIRST] = tile;

      return TRUE;
    }
  }

  return FALSE;
}

/**********************************************************************//**
  Search from an open node for one of the far ends as they are now. If there
  is none, list all the candidates in reach, as any may count next time.
**************************************************************************/
static bool search_with_tests(struct network *net,
                              const struct far_question *question,
                              struct mode_node gate, bool is_first)
{
  struct reach *result = &net->netmap->reach;
  int list;

  /* Far ends that keep coming and going would else leave a list each time.
   */
  if (is_first) {
    struct int_vector goals = { 0 };
    bool found;

    far_ends_list(net, question, TRUE, &goals);
    network_refresh(net);
    found = reach_any(result, &net->modes, gate,
                      &(struct reach_goals){ &goals, must_be_open(net) });
    int_vector_free(&goals);
    if (found) {
      return remember(net, FALSE) > 0;
    }
  }

  network_refresh(net);
  reach_all(result, &net->modes, gate,
            &(struct reach_goals){ &net->candidates, must_be_open(net) });
  list = remember(net, TRUE);

  return list > 0 && list_has_far_end(net, question, list);
}

/**********************************************************************//**
  Whether an open node is joined to a far end.
**************************************************************************/
static bool gate_leads_home(struct network *net,
                            const struct far_question *question,
                            struct mode_node gate)
{
  int list;

  /* A second test can ask other networks, and so drop this one's views. */
  network_refresh(net);
  list = int_vector_at(&net->memo.by_part, network_part_of(net, gate));

  if (net->is_plain && list == 0) {
    reach_any(&net->netmap->reach, &net->modes, gate,
              &(struct reach_goals){ &net->candidates, must_be_open(net) });
    list = remember(net, FALSE);
  }
  if (net->is_plain || list == FAR_NOWHERE) {
    return list > 0;
  }

  return (list > 0 && list_has_far_end(net, question, list))
         || ((list == 0 || net->memo.lists.p[list + LIST_IS_WHOLE] == 0)
             && search_with_tests(net, question, gate, list == 0));
}

/**********************************************************************//**
  Whether a near end that is not open is a far city itself, or has one
  beside it.
**************************************************************************/
static bool far_city_at_hand(struct network *net,
                             const struct far_question *question)
{
  int buffer[LATTICE_DIRS];
  const int *offsets =
      lattice_offsets(network_lattice(net), question->near, buffer);
  unsigned links = 0;

  if (int_vector_sorted_has(&net->candidates, question->near)
      && far_end_counts(&net->rule, question, question->near)) {
    return TRUE;
  }

  for (int mode = 0; mode < net->modes.count; mode++) {
    if (modes_stop_at(&net->modes,
                      (struct mode_node){ question->near, mode })) {
      links |= ground_links(net->modes.views[mode]->ground, question->near);
    }
  }
  lattice_dirs_iterate(links, dir) {
    int tile = question->near + offsets[dir];

    if (int_vector_sorted_has(&net->candidates, tile)
        && modes_side_by_side(&net->modes, question->near, tile)
        && far_end_counts(&net->rule, question, tile)) {
      return TRUE;
    }
  } lattice_dirs_iterate_end;

  return FALSE;
}

/**********************************************************************//**
  far_end_reached() where the far ends are among the candidates.
**************************************************************************/
static bool reached_by_gates(struct network *net,
                             const struct far_question *question)
{
  struct mode_node gates[MAX_GATES];
  int count = modes_gates(&net->modes, question->near, gates);

  net->modes.views[0]->queries++;
  for (int i = 0; i < count; i++) {
    if (gate_leads_home(net, question, gates[i])) {
      return TRUE;
    }
  }

  return (count != 1 || gates[0].tile != question->near)
         && !must_be_open(net) && far_city_at_hand(net, question);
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
  if (audit_is_on) {
    struct audit_subject subject = network_subject(net);

    audit_far_end(&subject, question, reached);
  }

  return reached;
}

/**********************************************************************//**
  The answer of a plain network as far as its labels and its memo tell: 1,
  0, or -1 if they do not.
**************************************************************************/
static inline int peek(struct network *net, int near)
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
           && !must_be_open(net);
  }

  return -1;
}

/**********************************************************************//**
  Whether the near end is connected to a far end.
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

  known = net->is_plain ? peek(net, question->near) : -1;

  return audited(net, question,
                 known >= 0 ? known != 0 : reached_by_gates(net, question));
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
  if (net == NULL || !net->is_plain || pnetmap->notes.any) {
    return -1;
  }

  upkeep_check_terms(net);
  known = peek(net, near);
  if (known >= 0 && audit_is_on) {
    audited(net, &(struct far_question){ .to = net->rule.to, .near = near },
            known != 0);
  }

  return known;
}
