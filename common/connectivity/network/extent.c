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
#include "measure.h"

#include "extent.h"

/**********************************************************************//**
  The nearest place, whatever the limit, that is 'goal', or with
  LATTICE_NONE a far end. Its distance is EXTENT_NO_WAY if there is none.
**************************************************************************/
static struct sweep_place nearest(struct network *net,
                                  const struct far_question *question,
                                  int goal, bool by_cost)
{
  const struct gauge endless = measure_gauge(net, by_cost, SWEEP_NO_LIMIT);
  struct sweep *work = measure_borrow_sweep(net->netmap);
  struct sweep_place place;
  bool found = FALSE;

  sweep_begin(work, &endless, question->near, LATTICE_NONE);
  while (!found && sweep_next(work, &place)) {
    found = goal != LATTICE_NONE ? place.tile == goal
                                 : far_end_is_at(net, question, &place);
  }
  measure_return_sweep(net->netmap, work);

  return found ? place
               : (struct sweep_place){ .tile = LATTICE_NONE,
                                       .distance = EXTENT_NO_WAY };
}

/**********************************************************************//**
  The extent to the places that nearest() looks for.
**************************************************************************/
static struct extent extent_to(struct network *net,
                               const struct far_question *question,
                               int goal)
{
  struct extent best = { .steps =
                             nearest(net, question, goal, FALSE).distance };

  if (best.steps != EXTENT_NO_WAY) {
    best.cost = nearest(net, question, goal, TRUE).distance;
  }

  return best;
}

/**********************************************************************//**
  The extent from one place to another.
**************************************************************************/
struct extent extent_between(struct network *net, int a, int b)
{
  return network_joined(net, a, b)
             ? extent_to(net, &(struct far_question){ .near = a }, b)
             : (struct extent){ .steps = EXTENT_NO_WAY };
}

/**********************************************************************//**
  The extent from a near end to any far end.
**************************************************************************/
struct extent extent_to_far_end(struct network *net,
                                const struct far_question *question)
{
  return extent_to(net, question, LATTICE_NONE);
}

/**********************************************************************//**
  What a near end lacks, if anything.
**************************************************************************/
struct shortfall extent_shortfall(struct network *net,
                                  const struct far_question *question)
{
  const struct connector *pconnector = net->rule.connector;
  struct shortfall lack = { .far_end = LATTICE_NONE };
  struct far_tally tally = { .count = 0 };
  struct int_vector far_ends = { 0 };

  far_ends_reached(net, question, &far_ends);
  int_vector_iterate(&far_ends, tile) {
    far_tally_add(&tally, &net->rule, tile);
  } int_vector_iterate_end;
  int_vector_free(&far_ends);
  lack.reached = tally.count;
  lack.lacking = MAX(pconnector->min_count - tally.count, 0);

  if (tally.count == 0 && connector_is_limited(pconnector)) {
    struct sweep_place place = nearest(net, question, LATTICE_NONE,
                                       connector_limits_cost(pconnector));

    if (place.tile != LATTICE_NONE) {
      lack.far_end = place.tile;
      lack.length = place.distance;
      lack.excess = place.distance - connector_limit(pconnector);
    }
  }

  return lack;
}
