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
  /* No eviction may come between the tests. */
  nets->depth++;
  connector_sections_iterate(pconnector) {
    if (!connector_is_nested(pconnector)
        || connector_lists_no_candidates(pconnector)) {
      continue;
    }
    viewers_iterate(nets, pviewer) {
      struct network *net = pviewer->networks[0][pconnector->id];

      if (net != NULL && net->candidates.size > 0) {
        retest(net);
      }
    } viewers_iterate_end;
  } connector_sections_iterate_end;
  nets->depth--;
}
