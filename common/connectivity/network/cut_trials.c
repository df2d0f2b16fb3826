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

/* common/connectivity */
#include "connectivity/rules/nesting.h"
#include "measure.h"

#include "cut_trials.h"

struct trial {
  struct network *net;
  struct far_question question;
  int goal; /* In place of the far ends, unless LATTICE_NONE */
};

static bool passes(const struct trial *trial, int closed,
                   struct int_vector *ways);

/**********************************************************************//**
  Whether the connector's chokepoints are more than the cut tiles.
**************************************************************************/
bool cut_trials_are_needed(const struct connector *pconnector)
{
  return connector_is_limited(pconnector) || pconnector->min_count > 1;
}

/**********************************************************************//**
  Whether a far end keeps the inner connections that it needs. If so,
  append their ways.
**************************************************************************/
static bool inner_pass(struct network *net, int tile, int closed,
                       struct int_vector *ways)
{
  size_t size = ways->size;

  nested_reqs_iterate(net->rule.connector, preq) {
    struct network *inner = far_ends_inner(net, preq);

    if (preq->present
        && !passes(
            &(struct trial){ inner,
                             far_question_at(inner->rule.connector, tile),
                             LATTICE_NONE },
            closed, ways)) {
      ways->size = size;

      return FALSE;
    }
  } nested_reqs_iterate_end;

  return TRUE;
}

/**********************************************************************//**
  Append the tiles of the way to a place, from where it leaves those that
  were traced before.
**************************************************************************/
static void add_way(struct sweep *work, int tile, struct int_vector *ways)
{
  struct int_vector back = { 0 };

  sweep_trace(work, tile, &back);
  int_vector_reverse(&back);
  int_vector_extend(ways, &back);
  int_vector_free(&back);
}

/**********************************************************************//**
  Whether the near end is connected with that tile closed, or LATTICE_NONE.
  If so, append the tiles of the ways that it takes.
**************************************************************************/
static bool passes(const struct trial *trial, int closed,
                   struct int_vector *ways)
{
  struct network *net = trial->net;
  const struct gauge own = measure_own_gauge(net);
  struct sweep *work = measure_borrow_sweep(net->netmap);
  struct far_tally tally = { .count = 0 };
  struct int_vector tiles = { 0 };
  struct sweep_place place;
  bool enough = FALSE;

  sweep_begin(work, &own, trial->question.near, closed);
  while (!enough && sweep_next(work, &place)) {
    if (trial->goal != LATTICE_NONE) {
      enough = place.tile == trial->goal;
      if (enough) {
        add_way(work, place.tile, ways);
      }
    } else if (far_end_is_at(net, &trial->question, &place)
               && inner_pass(net, place.tile, closed, &tiles)) {
      add_way(work, place.tile, ways);
      int_vector_extend(ways, &tiles);
      tiles.size = 0;
      enough = far_tally_add(&tally, &net->rule, place.tile);
    }
  }

  sweep_list_visited(work, &tiles);
  cut_survey_add(&net->survey, gauge_lattice(&own), &tiles);
  int_vector_free(&tiles);
  measure_return_sweep(net->netmap, work);

  return enough;
}

/**********************************************************************//**
  Set 'tiles' to those whose closing fails a trial that passes, in order
  from the near end.
**************************************************************************/
static void try_all(const struct trial *trial, struct int_vector *tiles)
{
  struct int_vector suspects = { 0 }, ways = { 0 };

  tiles->size = 0;
  if (!passes(trial, LATTICE_NONE, &suspects)) {
    suspects.size = 0;
  }

  int_vector_iterate(&suspects, tile) {
    if (tile == trial->question.near || int_vector_has(tiles, tile)) {
      continue;
    }
    ways.size = 0;
    if (!passes(trial, tile, &ways)) {
      int_vector_append(tiles, tile);
    } else {
      size_t kept = tile_at + 1;

      int_vector_sort(&ways);
      for (size_t i = kept; i < suspects.size; i++) {
        if (int_vector_sorted_has(&ways, suspects.p[i])) {
          suspects.p[kept++] = suspects.p[i];
        }
      }
      suspects.size = kept;
    }
  } int_vector_iterate_end;

  int_vector_free(&suspects);
  int_vector_free(&ways);
}

/**********************************************************************//**
  Set 'tiles' to those whose closing would leave no way within the limit
  from one place to another.
**************************************************************************/
void cut_trials_between(struct network *net, int a, int b,
                        struct int_vector *tiles)
{
  try_all(&(struct trial){ net, { .near = a }, b }, tiles);
}

/**********************************************************************//**
  Set 'tiles' to those whose closing would take the near end's connection.
**************************************************************************/
void cut_trials_of_near_end(struct network *net,
                            const struct far_question *question,
                            struct int_vector *tiles)
{
  try_all(&(struct trial){ net, *question, LATTICE_NONE }, tiles);
}
