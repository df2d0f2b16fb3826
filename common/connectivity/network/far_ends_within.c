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

/* The answers of a network with a limit, from its measure.
 *
 * A sweep stops at enough far ends, and its finding lists those. Should
 * they not do for a later question, the next sweep lists all that can be
 * far ends, so that no answer loses its proof to another. */

/* common/connectivity */
#include "far_ends_private.h"
#include "measure.h"

/**********************************************************************//**
  Whether enough of a finding's tiles are far ends.
**************************************************************************/
static bool has_enough(struct network *net,
                       const struct far_question *question,
                       const struct finding *pfinding)
{
  struct far_tally tally = { .count = 0 };

  for (int i = 0; i < pfinding->count; i++) {
    int tile = pfinding->tiles[i];

    if (far_end_holds(net, question, tile)) {
      /* It will likely still be one next time. */
      pfinding->tiles[i] = pfinding->tiles[0];
      pfinding->tiles[0] = tile;
      if (far_tally_add(&tally, &net->rule, tile)) {
        return TRUE;
      }
    }
  }

  return FALSE;
}

/**********************************************************************//**
  Sweep until there are enough far ends, or if 'is_first' is not set, to
  the limit. Returns the finding.
**************************************************************************/
static struct finding *sweep_for(struct network *net,
                                 const struct far_question *question,
                                 struct sweep *work, bool is_first)
{
  struct int_vector possible = { 0 }, counted = { 0 };
  const struct int_vector *listed = &possible;
  struct far_tally tally = { .count = 0 };
  struct sweep_place place;
  struct finding *kept;

  sweep_begin(work, &net->measure->gauge, question->near, LATTICE_NONE);
  while (listed == &possible && sweep_next(work, &place)) {
    if (!far_end_may_be_at(net, &place)) {
      continue;
    }
    int_vector_append(&possible, place.tile);
    if (is_first && far_end_holds(net, question, place.tile)) {
      int_vector_append(&counted, place.tile);
      if (far_tally_add(&tally, &net->rule, place.tile)) {
        listed = &counted;
      }
    }
  }

  kept = measure_keep(net, work,
                      &(struct finding){ .near = question->near,
                                         .goal = LATTICE_NONE,
                                         .is_whole = listed == &possible,
                                         .count = (int) listed->size,
                                         .tiles = listed->p });
  int_vector_free(&possible);
  int_vector_free(&counted);

  return kept;
}

/**********************************************************************//**
  far_end_reached() where the question does not name the far ends, and
  there is a limit.
**************************************************************************/
bool far_ends_within(struct network *net,
                     const struct far_question *question)
{
  struct measure *pmeasure = net->measure;
  struct finding *pfinding;
  struct sweep *work;
  bool enough;

  if (pmeasure->is_asked) {
    /* A loop that the load missed, as in far_ends_are_under_test() */
    return FALSE;
  }

  pmeasure->queries++;
  if (net->is_plain && measure_field_pays(net)) {
    enough = measure_field_has(net, question->near);
    if (!enough || net->rule.connector->min_count == 1) {
      return enough;
    }
  }

  pmeasure->is_asked = TRUE;
  work = measure_borrow_sweep(net->netmap);
  pfinding =
      sweep_memo_get(&pmeasure->findings, question->near, LATTICE_NONE);
  if (pfinding == NULL) {
    pfinding = sweep_for(net, question, work, TRUE);
    enough = !pfinding->is_whole;
  } else {
    enough = has_enough(net, question, pfinding);
    if (!enough && !pfinding->is_whole) {
      pfinding = sweep_for(net, question, work, FALSE);
      enough = has_enough(net, question, pfinding);
    }
  }
  measure_return_sweep(net->netmap, work);
  pmeasure->is_asked = FALSE;

  pfinding->verdict = enough;
  pfinding->verdict_clock = pmeasure->clock;

  return enough;
}
