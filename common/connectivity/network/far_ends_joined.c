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

/* The answers of a network with no limit, from its clusters.
 *
 * A search finds one far end, and files it under the clusters that it came
 * through, so the next question from any of them is a look-up. */

/* common/connectivity */
#include "far_ends.h"
#include "far_ends_private.h"

/* The head of a list in the memo */
enum list_field {
  LIST_COUNT,
  LIST_IS_WHOLE,
  LIST_FIRST
};

/**********************************************************************//**
  Add the goals that the last search found to the lists. Returns their
  place, or FAR_NOWHERE if there are none.
**************************************************************************/
static int list_found(struct network *net, bool is_whole)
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

  return list;
}

/**********************************************************************//**
  File an entry under all the parts that the last search came through, and
  return it.
**************************************************************************/
static int file_under_parts(struct network *net, int entry)
{
  int_vector_iterate(&net->netmap->reach.parts, part) {
    int_vector_put(&net->memo.by_part, part, entry);
  } int_vector_iterate_end;

  return entry;
}

/**********************************************************************//**
  File the goals that the last search found. Returns what by_part then
  holds.
**************************************************************************/
static int remember(struct network *net, bool is_whole)
{
  return file_under_parts(net, list_found(net, is_whole));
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
    found = reach_any(
        result, &net->modes, gate,
        &(struct reach_goals){ &goals, far_ends_must_be_open(net) });
    int_vector_free(&goals);
    if (found) {
      return remember(net, FALSE) > 0;
    }
  }

  network_refresh(net);
  reach_each(result, &net->modes, gate,
             &(struct reach_goals){ &net->candidates,
                                    far_ends_must_be_open(net) });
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
              &(struct reach_goals){ &net->candidates,
                                     far_ends_must_be_open(net) });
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
  Put in 'tiles', which has room for one more than LATTICE_DIRS, the cities
  among the candidates that a near end needs no gate for: itself, and those
  beside it. Returns their number.
**************************************************************************/
static int list_at_hand(struct network *net, int near, int *tiles)
{
  int buffer[LATTICE_DIRS];
  const int *offsets = lattice_offsets(network_lattice(net), near, buffer);
  unsigned links = 0;
  int count = 0;

  if (far_ends_must_be_open(net)) {
    return 0;
  }
  if (int_vector_sorted_has(&net->candidates, near)) {
    tiles[count++] = near;
  }

  for (int mode = 0; mode < net->modes.count; mode++) {
    if (modes_stop_at(&net->modes, (struct mode_node){ near, mode })) {
      links |= ground_links(net->modes.views[mode]->ground, near);
    }
  }
  lattice_dirs_iterate(links, dir) {
    int tile = near + offsets[dir];

    if (int_vector_sorted_has(&net->candidates, tile)
        && modes_side_by_side(&net->modes, near, tile)) {
      tiles[count++] = tile;
    }
  } lattice_dirs_iterate_end;

  return count;
}

/**********************************************************************//**
  Whether enough of some different candidates are far ends.
**************************************************************************/
static bool are_enough(const struct network *net,
                       const struct far_question *question,
                       const int *tiles, int count)
{
  struct far_tally tally = { .count = 0 };

  for (int i = 0; i < count; i++) {
    if ((net->is_plain || far_end_counts(&net->rule, question, tiles[i]))
        && far_tally_add(&tally, &net->rule, tiles[i])) {
      return TRUE;
    }
  }

  return FALSE;
}

/**********************************************************************//**
  Set '*tiles' to all the candidates that an open node is joined to, in a
  network that counts them. Returns their number.
**************************************************************************/
static int list_all_from(struct network *net, struct mode_node gate,
                         const int **tiles)
{
  struct reach *result = &net->netmap->reach;
  int entry;

  network_refresh(net);
  entry = int_vector_at(&net->memo.by_part, network_part_of(net, gate));
  if (entry == 0) {
    reach_each(result, &net->modes, gate,
               &(struct reach_goals){ &net->candidates,
                                      far_ends_must_be_open(net) });
    entry = list_found(net, TRUE);
    if (net->is_plain && entry > 0
        && !are_enough(net, NULL, result->found.p,
                       (int) result->found.size)) {
      entry = FAR_NOWHERE - entry;
    }
    file_under_parts(net, entry);
  }
  if (entry == FAR_NOWHERE) {
    return 0;
  }

  entry = entry > 0 ? entry : FAR_NOWHERE - entry;
  *tiles = &net->memo.lists.p[entry + LIST_FIRST];

  return net->memo.lists.p[entry + LIST_COUNT];
}

/**********************************************************************//**
  Whether a near end that is not open has enough far ends, by all its gates
  together.
**************************************************************************/
static bool gates_reach_enough(struct network *net,
                               const struct far_question *question,
                               const struct mode_node *gates,
                               int gate_count)
{
  struct int_vector found = { 0 };
  bool enough;

  int_vector_reserve(&found, LATTICE_DIRS + 1);
  found.size = list_at_hand(net, question->near, found.p);
  for (int i = 0; i < gate_count; i++) {
    const int *tiles = NULL;

    for (int left = list_all_from(net, gates[i], &tiles); left > 0;
         left--) {
      int_vector_append(&found, tiles[left - 1]);
    }
  }
  int_vector_sort_unique(&found);
  enough = are_enough(net, question, found.p, (int) found.size);
  int_vector_free(&found);

  return enough;
}

/**********************************************************************//**
  far_end_reached() where the far ends are among the candidates, and there
  is no limit.
**************************************************************************/
bool far_ends_joined(struct network *net,
                     const struct far_question *question)
{
  struct mode_node gates[MAX_GATES];
  int count = modes_gates(&net->modes, question->near, gates);
  bool is_open = count == 1 && gates[0].tile == question->near;
  int at_hand[LATTICE_DIRS + 1];

  net->modes.views[0]->queries++;
  if (net->rule.connector->min_count > 1) {
    const int *tiles = NULL;

    if (!is_open) {
      return gates_reach_enough(net, question, gates, count);
    }
    count = list_all_from(net, gates[0], &tiles);

    return are_enough(net, question, tiles, count);
  }

  for (int i = 0; i < count; i++) {
    if (gate_leads_home(net, question, gates[i])) {
      return TRUE;
    }
  }

  return !is_open
         && are_enough(net, question, at_hand,
                       list_at_hand(net, question->near, at_hand));
}
