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
#include "city.h"
#include "game.h"
#include "map.h"

/* common/connectivity */
#include "audit.h"
#include "chokepoint.h"
#include "viewer.h"

#include "verify.h"

/**********************************************************************//**
  The number of tiles whose passability or links a link map has wrong.
**************************************************************************/
static int verify_links(const struct class_links *of)
{
  const struct civ_map *nmap = of->source->map;
  int wrong = 0;

  whole_map_iterate(nmap, ptile) {
    unsigned bits = of->links->tiles[tile_index(ptile)], links = 0;
    bool is_passable = (bits & LINK_MAP_PASSABLE_KNOWN) != 0
                       && passage_is_passable(nmap, of->way.uclass, ptile);

    if (is_passable && (bits & LINK_MAP_LINKS_KNOWN) != 0) {
      adjc_dir_iterate(nmap, ptile, other, dir) {
        if (passage_is_passable(nmap, of->way.uclass, other)
            && passage_is_linked(nmap, of->way, ptile, other)) {
          links |= 1U << dir;
        }
      } adjc_dir_iterate_end;
    }
    wrong += is_passable != ((bits & LINK_MAP_PASSABLE) != 0)
             || links != (bits & LINK_MAP_LINKS);
  } whole_map_iterate_end;

  return wrong;
}

/**********************************************************************//**
  Whether a labelled tile breaks an invariant of cluster.h that can be seen
  from the tile itself.
**************************************************************************/
static bool is_mislabelled(const struct network *net,
                           struct cluster_view *view,
                           const struct blocker_filter *filter, int tile)
{
  int root = cluster_at(view, tile);

  if (!link_map_passable(view->links, tile)) {
    return root != CLUSTER_IMPASSABLE;
  }
  if (map_source_blocker_at(net->rule.source, filter, tile).kind
      != BLOCKER_COUNT) {
    return root != CLUSTER_BLOCKED;
  }
  lattice_dirs_iterate(cluster_is_complete(view, root)
                           ? link_map_links(view->links, tile)
                           : 0,
                       dir) {
    int other =
        cluster_at(view, lattice_step(network_lattice(net), tile, dir));

    if (other != root && other != CLUSTER_BLOCKED) {
      return TRUE;
    }
  } lattice_dirs_iterate_end;

  return root < CLUSTER_FIRST;
}

/**********************************************************************//**
  Add to 'seen' the tiles of a cluster that are connected to one of them
  through the cluster itself.
**************************************************************************/
static void flood_cluster(struct cluster_view *view, int start,
                          struct tile_set *seen)
{
  size_t next = seen->tiles.size;

  tile_set_add(seen, start, MAP_INDEX_SIZE);
  for (; next < seen->tiles.size; next++) {
    int tile = seen->tiles.p[next];

    lattice_dirs_iterate(link_map_links(view->links, tile), dir) {
      int other = lattice_step(view->pool->lattice, tile, dir);

      if (cluster_at(view, other) == cluster_at(view, start)) {
        tile_set_add(seen, other, MAP_INDEX_SIZE);
      }
    } lattice_dirs_iterate_end;
  }
}

/**********************************************************************//**
  The number of tiles that a view has wrong. 'samples' is set, by root, to
  one more than a tile of each cluster.
**************************************************************************/
static int verify_view(const struct network *net, int mode,
                       struct int_vector *samples)
{
  struct cluster_view *view = net->modes.views[mode];
  struct tile_set seen = { .tiles.size = 0 };
  struct blocker_filter filter;
  int wrong = 0;

  blocker_filter_init(&filter, net->rule.connector, net->rule.viewer,
                      net->rule.source->knower, net->units);
  samples->size = 0;
  for (int tile = 0; view->labels.starts != NULL && tile < MAP_INDEX_SIZE;
       tile++) {
    int root = cluster_at(view, tile);

    wrong +=
        root != CLUSTER_UNSEEN && is_mislabelled(net, view, &filter, tile);
    if (root >= CLUSTER_FIRST && !tile_set_has(&seen, tile)) {
      /* A second flood means that the cluster is in pieces. */
      wrong += int_vector_at(samples, root) != 0;
      int_vector_put(samples, root, tile + 1);
      flood_cluster(view, tile, &seen);
    }
  }
  tile_set_free(&seen);

  return wrong;
}

/**********************************************************************//**
  The number of tiles that are wrongly among the network's candidates, or
  wrongly not.
**************************************************************************/
static int verify_candidates(const struct network *net)
{
  int wrong = 0;

  for (int tile = 0; !net->is_unlisted && tile < MAP_INDEX_SIZE; tile++) {
    wrong += far_end_is_candidate(&net->rule, tile)
             != int_vector_sorted_has(&net->candidates, tile);
  }

  return wrong;
}

/**********************************************************************//**
  Ask the question of a cached result again, for the audit to check.
**************************************************************************/
static void ask_again(struct network *net, struct result_key key,
                      bool is_whole)
{
  struct far_question question = { .to = net->rule.to, .near = key.near };

  switch ((enum result_kind) key.kind) {
  case RESULT_FAR_ENDS:
    far_ends_answer(net, &question, is_whole ? ANSWER_COUNT : 0, NULL);
    break;
  case RESULT_PAIR:
    network_connected(net, key.near, (int) key.detail);
    break;
  case RESULT_STEPS:
  case RESULT_COST:
    far_ends_least_length(net, &question,
                          key.kind == RESULT_COST ? BY_COST : BY_STEPS);
    break;
  case RESULT_PAIR_CHOKEPOINTS:
    chokepoints_between(net, key.near, (int) key.detail);
    break;
  case RESULT_PLAYER_CHOKEPOINTS:
    chokepoints_of_player(net);
    break;
  }
}

/**********************************************************************//**
  Check a network's lists, views and results.
**************************************************************************/
static void verify_network(struct network *net, struct verdict *pverdict)
{
  uint64_t generation = modes_refresh(&net->modes);
  struct result_vector results = { 0 };
  struct int_vector samples = { 0 };
  struct result *copies;

  pverdict->wrong_tiles += verify_candidates(net);
  results_list(&net->results, &results);
  for (int mode = 0; mode < net->modes.count; mode++) {
    struct cluster_view *view = net->modes.views[mode];

    pverdict->views++;
    pverdict->wrong_tiles += verify_view(net, mode, &samples);
    for (int label = CLUSTER_FIRST; label < (int) view->clusters.size;
         label++) {
      struct result *presult =
          results_of_cluster(&net->results, generation,
                             modes_cluster(&net->modes, mode, label));
      int sample = int_vector_at(&samples, cluster_root(view, label)) - 1;

      /* The tile that was asked about may have left the cluster since.
       * Under a limit, this result is checked as part of those that are
       * filed by key. */
      if (presult != NULL && sample >= 0 && !net->is_limited) {
        presult->key.near = mode == 0 ? sample : presult->key.near;
        result_vector_append(&results, presult);
      }
    }
  }

  /* A question can replace or evict results. */
  copies = fc_malloc(sizeof(*copies) * (results.size + 1));
  for (size_t i = 0; i < results.size; i++) {
    copies[i] = *results.p[i];
  }
  for (size_t i = 0; i < results.size; i++) {
    ask_again(net, copies[i].key,
              copies[i].found.all_reached && copies[i].found.no_others);
  }
  pverdict->results += (int) results.size;

  free(copies);
  result_vector_free(&results);
  int_vector_free(&samples);
}

/**********************************************************************//**
  About the most tiles that verify_networks() may have to search.
**************************************************************************/
double verify_most_tiles(struct network_set *nets)
{
  double tiles = 0;

  viewers_iterate(nets, pviewer) {
    viewer_networks_iterate(pviewer, net) {
      struct result_vector results = { 0 };

      results_list(&net->results, &results);
      for (size_t i = 0; i < results.size; i++) {
        tiles += (double) results.p[i]->link_count * LATTICE_BLOCK_TILES;
      }
      result_vector_free(&results);

      /* A search for what is filed by cluster can flood the map. */
      for (size_t i = 0; i < net->results.by_cluster.size; i++) {
        tiles += net->results.by_cluster.p[i] != NULL ? MAP_INDEX_SIZE : 0;
      }
    } viewer_networks_iterate_end;
  } viewers_iterate_end;

  return tiles;
}

/**********************************************************************//**
  Compare the main map's network set with the game.
**************************************************************************/
struct verdict verify_networks(struct network_set *nets)
{
  enum audit_mode mode = audit_mode;
  struct verdict total = { 0, 0, 0, 0 };

  network_set_update(nets);
  audit_mode = AUDIT_COUNT;
  audit_mismatches = 0;
  for (const struct class_links *of = nets->views.link_maps; of != NULL;
       of = of->next) {
    total.wrong_tiles += verify_links(of);
  }
  players_iterate(pplayer) {
    struct viewer *pviewer = nets->viewers[player_index(pplayer)];

    if (pviewer != NULL && pviewer->player == pplayer) {
      viewer_check_conditions(nets, pviewer);
      viewer_networks_iterate(pviewer, net) {
        verify_network(net, &total);
      } viewer_networks_iterate_end;
    }
  } players_iterate_end;
  total.wrong_answers = audit_mismatches;
  audit_mode = mode;

  return total;
}
