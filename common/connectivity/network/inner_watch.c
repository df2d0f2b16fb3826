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
#include "far_ends.h"
#include "invalidate.h"
#include "records.h"

#include "inner_watch.h"

/**********************************************************************//**
  Test the network's candidates, and invalidate the answers that rest on one
  that has changed.
**************************************************************************/
static void retest(struct network *net)
{
  int_vector_intersect(&net->inner_passed, &net->candidates);
  int_vector_iterate(&net->candidates, tile) {
    if (int_vector_sorted_set(&net->inner_passed, tile,
                              far_end_has_inner_connections(net, tile))) {
      invalidate_place(net, tile);
    }
  } int_vector_iterate_end;
}

/**********************************************************************//**
  Test the candidates of all nested networks that list theirs.
**************************************************************************/
void inner_watch_retest(struct network_set *nets)
{
  if (!nets->has_listed_nesting) {
    return;
  }

  /* No eviction may come between the tests. */
  nets->depth++;
  viewers_iterate(nets, pviewer) {
    viewer_networks_iterate(pviewer, net) {
      if (net->candidates.size > 0 && net->units == UNITS_BLOCK
          && connector_is_nested(net->rule.connector)) {
        retest(net);
      }
    } viewer_networks_iterate_end;
  } viewers_iterate_end;
  nets->depth--;
}
