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
#include "chokepoint.h"
#include "upkeep.h"

#include "verify.h"

/**********************************************************************//**
  The number of labelled tiles on which a view breaks an invariant of
  cluster.h.
**************************************************************************/
static int verify_view(const struct network *net, int mode)
{
  struct cluster_view *view = net->modes.views[mode];
  const struct chart *pchart = net->rule.chart;
  struct passage_way way = net->classes.of_mode[mode];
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
    } else {
      wrong += label != CLUSTER_FIRST;
    }
  } whole_map_iterate_end;

  return wrong;
}

/**********************************************************************//**
  Ask the network's cached questions again, with the audit counting. Returns
  the number of wrong answers.
**************************************************************************/
static int verify_answers(struct network *net)
{
  enum audit_mode mode = audit_mode;

  audit_mode = AUDIT_COUNT;
  audit_mismatches = 0;
  network_refresh(net);
  for (size_t slot = 0; slot + 2 < net->memo.pairs.size; slot += 3) {
    for (int tile = 0;
         net->memo.pairs.p[slot] != 0 && tile < MAP_INDEX_SIZE; tile++) {
      if (network_part_at(net, (struct mode_node){ tile, 0 })
          == net->memo.pairs.p[slot]) {
        network_connected(net, tile, net->memo.pairs.p[slot + 1]);
        break;
      }
    }
  }
  if (net->between.is_current) {
    chokepoints_between(net, net->between.question.p[0],
                        net->between.question.p[1]);
  }
  if (net->of_cities.is_current) {
    chokepoints_of_player(net);
  }
  audit_mode = mode;

  return audit_mismatches;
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
        wrong += verify_candidates(net) + verify_answers(net);
        for (int mode = 0; mode < net->modes.count; mode++) {
          wrong += verify_view(net, mode);
          (*view_count)++;
        }
      } viewer_networks_iterate_end;
    }
  } players_iterate_end;

  return wrong;
}
