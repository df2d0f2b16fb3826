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
#include "mem.h"

/* common */
#include "game.h"
#include "map.h"

/* common/connectivity */
#include "audit.h"
#include "network.h"
#include "upkeep.h"

#include "verify.h"

/**********************************************************************//**
  The number of tiles of a component on which the view has it wrong.
**************************************************************************/
static int verify_component(struct cluster_view *view,
                            const struct int_vector *tiles,
                            struct int_vector *labels)
{
  int label = cluster_component(view, tiles->p[0]);
  int wrong = int_vector_has(labels, label);

  int_vector_append(labels, label);
  int_vector_iterate(tiles, tile) {
    wrong += cluster_component(view, tile) != label;
  } int_vector_iterate_end;

  return wrong;
}

/**********************************************************************//**
  The number of tiles on which what a view has explored differs from the
  map.
**************************************************************************/
static int verify_view(const struct network *net, int mode)
{
  struct cluster_view *view = net->modes.views[mode];
  const struct chart *pchart = net->rule.chart;
  struct passage_way way = net->classes.of_mode[mode];
  unsigned char *reached = fc_calloc(MAP_INDEX_SIZE, 1);
  struct int_vector labels = { 0 }, tiles = { 0 };
  struct passage_heeds heeds;
  int wrong = 0;

  passage_heeds_init(&heeds, net->rule.connector, net->rule.viewer,
                     net->units);
  cluster_view_refresh(view);
  whole_map_iterate(pchart->map, ptile) {
    int label =
        MIN(labels_get(&view->labels, tile_index(ptile)), CLUSTER_FIRST);

    if (label == CLUSTER_UNSEEN) {
      continue;
    }
    if (!passage_is_passable(pchart->map, way.uclass, ptile)) {
      wrong += label != CLUSTER_IMPASSABLE;
    } else if (passage_blocker_at(pchart->map, &heeds, ptile).kind
               != BLOCKER_COUNT) {
      wrong += label != CLUSTER_BLOCKED;
    } else if (label != CLUSTER_FIRST) {
      wrong++;
    } else if (reached[tile_index(ptile)] == 0) {
      audit_component(pchart, way, &heeds, tile_index(ptile), reached,
                      &tiles);
      wrong += verify_component(view, &tiles, &labels);
    }
  } whole_map_iterate_end;
  int_vector_free(&labels);
  int_vector_free(&tiles);
  free(reached);

  return wrong;
}

/**********************************************************************//**
  The number of tiles that are wrongly among the network's candidates, or
  wrongly not.
**************************************************************************/
static int verify_candidates(const struct network *net)
{
  int wrong = 0;

  for (int tile = 0; !net->is_nested && tile < MAP_INDEX_SIZE; tile++) {
    wrong += far_end_is_candidate(&net->rule, tile)
             != int_vector_sorted_has(&net->candidates, tile);
  }

  return wrong;
}

/**********************************************************************//**
  Compare the main map's networks with it. Returns the number of tiles that
  differ, and sets '*view_count'.
**************************************************************************/
int verify_netmap(struct netmap *pnetmap, int *view_count)
{
  int wrong = 0;

  *view_count = 0;
  netmap_read_notes(pnetmap);
  players_iterate(pplayer) {
    if (pnetmap->viewers[player_index(pplayer)] != NULL) {
      viewer_networks_iterate(pnetmap->viewers[player_index(pplayer)],
                              net) {
        upkeep_check_terms(net);
        wrong += verify_candidates(net);
        for (int mode = 0; mode < net->modes.count; mode++) {
          wrong += verify_view(net, mode);
          (*view_count)++;
        }
      } viewer_networks_iterate_end;
    }
  } players_iterate_end;

  return wrong;
}
