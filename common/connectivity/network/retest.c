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

/* common */
#include "game.h"
#include "traderoutes.h"

/* common/connectivity */
#include "invalidate.h"

#include "retest.h"

/**********************************************************************//**
  A digest of the city as a far end: whether the city passes the second
  test, and its trade partners if partners are far ends.
**************************************************************************/
static int digest_of(const struct connector *pconnector,
                     const struct city *pcity)
{
  unsigned digest = 0;

  if (pcity != NULL) {
    digest = far_end_passes_for_anyone(pconnector, pcity);
    if (far_end_kind_of(pconnector)->source == FAR_PARTNER) {
      trade_routes_iterate(pcity, proute) {
        digest = digest * 0x01000193 + 2 * proute->partner;
      } trade_routes_iterate_end;
    }
  }

  return (int) digest;
}

/**********************************************************************//**
  Mark as dirty the connector's networks in which the tile can be a far end.
  LATTICE_NONE stands for any tile.
**************************************************************************/
static void set_askers_dirty(struct network_set *nets,
                             const struct connector *pconnector, int tile)
{
  viewers_iterate(nets, pviewer) {
    for (int slot = 0; slot < SLOT_COUNT; slot++) {
      struct network *net = pviewer->networks[slot][pconnector->id];

      if (net != NULL
          && (tile == LATTICE_NONE
              || int_vector_sorted_has(&net->candidates, tile)
              || (far_end_is_named(pconnector->to)
                  && (pconnector->to_reqs.size > 0
                      || tile_owner(map_source_tile(&nets->source, tile))
                             == pviewer->player)))) {
        invalidate_answers(net);
      }
    }
  } viewers_iterate_end;
}

/**********************************************************************//**
  Test the cities on those tiles.
**************************************************************************/
static void retest(struct network_set *nets,
                   const struct connector *pconnector,
                   const struct int_vector *tiles)
{
  struct sparse *digests = &nets->digests[pconnector->id];

  if (digests->pages == NULL) {
    *digests = sparse_new(nets->views.lattice.tiles);
  }
  int_vector_iterate(tiles, tile) {
    int digest = digest_of(pconnector,
                           tile_city(map_source_tile(&nets->source, tile)));

    if (digest != sparse_get(digests, tile)) {
      *sparse_at(digests, tile) = digest;
      set_askers_dirty(nets, pconnector, tile);
    }
  } int_vector_iterate_end;
}

/**********************************************************************//**
  Test the cities that were noted, and mark the affected networks as dirty.
**************************************************************************/
void retest_cities(struct network_set *nets)
{
  struct notes *notes = &nets->notes;

  if (!notes->all_cities && notes->cities.tiles.size == 0) {
    return;
  }

  connectors_iterate(pconnector) {
    if (far_ends_have_second_test(pconnector)
        || far_end_kind_of(pconnector)->source == FAR_PARTNER) {
      retest(nets, pconnector,
             notes->all_cities
                     && !far_ends_test_only_connections(pconnector)
                 ? places_with(nets->source.places, NULL)
                 : &notes->cities.tiles);
      if (notes->all_cities && far_ends_depend_on_viewer(pconnector)) {
        set_askers_dirty(nets, pconnector, LATTICE_NONE);
      }
    }
  } connectors_iterate_end;
  notes->all_cities = FALSE;
  tile_set_clear(&notes->cities);
}
