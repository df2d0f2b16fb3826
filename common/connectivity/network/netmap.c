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

#include <math.h>

/* utility */
#include "fcintl.h"
#include "log.h"
#include "mem.h"

/* common/connectivity */
#include "connectivity/rules/nesting.h"
#include "invalidate.h"
#include "retest.h"
#include "viewer.h"

#include "netmap.h"

/**********************************************************************//**
  Make a netmap whose views and results may take that many bytes.
**************************************************************************/
struct netmap *netmap_new(const struct chart *pchart, size_t ceiling)
{
  struct netmap *pnetmap = fc_calloc(1, sizeof(*pnetmap));

  pnetmap->chart = *pchart;
  view_set_init(&pnetmap->views, &pnetmap->chart);
  pnetmap->results.lattice = &pnetmap->views.lattice;
  pnetmap->ceiling = ceiling;
  pnetmap->notes.borders = game.info.borders;
  pnetmap->notes.all_cities = TRUE;
  connectors_iterate(pconnector) {
    pnetmap->zone_radius_sq =
        MAX(pnetmap->zone_radius_sq, pconnector->zone_radius_sq);
  } connectors_iterate_end;

  return pnetmap;
}

/**********************************************************************//**
  Free a netmap and its networks.
**************************************************************************/
void netmap_destroy(struct netmap *pnetmap)
{
  viewers_iterate(pnetmap, pviewer) {
    viewer_destroy(pviewer);
  } viewers_iterate_end;
  for (int id = 0; id < MAX_CONNECTORS; id++) {
    sparse_free(&pnetmap->digests[id]);
  }
  result_cache_free(&pnetmap->results);
  view_set_free(&pnetmap->views);
  tile_set_free(&pnetmap->notes.places);
  tile_set_free(&pnetmap->notes.cities);
  tile_set_free(&pnetmap->notes.near_ends);
  free(pnetmap);
}

/**********************************************************************//**
  The chart that the netmap is of.
**************************************************************************/
const struct chart *netmap_chart(const struct netmap *pnetmap)
{
  return &pnetmap->chart;
}

/**********************************************************************//**
  The memory that counts toward the ceiling.
**************************************************************************/
static size_t evictable_bytes(const struct netmap *pnetmap)
{
  return pnetmap->views.pool->stats.bytes + pnetmap->results.bytes;
}

/**********************************************************************//**
  The counters, and all the memory that the netmap holds.
**************************************************************************/
struct netmap_stats netmap_stats(const struct netmap *pnetmap)
{
  const struct cluster_pool *pool = pnetmap->views.pool;
  struct netmap_stats stats = { pnetmap->queries,
                                pool->stats.tiles_visited,
                                pool->stats.repairs,
                                pool->stats.rebuilds,
                                .bytes =
                                    sizeof(*pnetmap)
                                    + evictable_bytes(pnetmap)
                                    + view_set_overhead(&pnetmap->views),
                                .ceiling = pnetmap->ceiling };

  cluster_views_iterate(pool, view) {
    stats.views++;
  } cluster_views_iterate_end;
  viewers_iterate(pnetmap, pviewer) {
    stats.bytes += sizeof(*pviewer);
    viewer_networks_iterate(pviewer, net) {
      stats.bytes +=
          sizeof(*net)
          + net->results.by_cluster.size_alloc * sizeof(struct result *)
          + (net->candidates.size_alloc
             + net->modes.station_tiles.size_alloc)
                * sizeof(int);
    } viewer_networks_iterate_end;
  } viewers_iterate_end;

  return stats;
}

/**********************************************************************//**
  How many steps from its tile a change can block or open another.
**************************************************************************/
int netmap_zone_reach(const struct netmap *pnetmap)
{
  return (int) sqrt(pnetmap->zone_radius_sq);
}

/**********************************************************************//**
  Free the networks of players who were removed.
**************************************************************************/
static void drop_removed_players(struct netmap *pnetmap)
{
  viewers_iterate(pnetmap, pviewer) {
    if (pviewer->player != player_by_number(pviewer_slot)) {
      viewer_destroy(pviewer);
      pnetmap->viewers[pviewer_slot] = NULL;
    }
  } viewers_iterate_end;
}

/**********************************************************************//**
  Bring a link map up to date, and pass on the links that changed.
**************************************************************************/
static void flush_links(struct netmap *pnetmap, struct link_map *links)
{
  struct link_change_vector changes = { 0 };

  link_map_flush(links, &changes);
  for (size_t i = 0; i < changes.size; i++) {
    struct link_change change = changes.p[i];

    cluster_note_links(pnetmap->views.pool, links, change);
    invalidate_tile(pnetmap, change.tile);
    lattice_dirs_iterate(change.lost | change.gained, dir) {
      invalidate_tile(pnetmap,
                      lattice_step(links->lattice, change.tile, dir));
    } lattice_dirs_iterate_end;
  }
  link_change_vector_free(&changes);
}

/**********************************************************************//**
  Work in the changes that were noted since the last call.
**************************************************************************/
void netmap_update(struct netmap *pnetmap)
{
  struct notes *notes = &pnetmap->notes;

  if (!notes->any) {
    return;
  }
  fc_assert(pnetmap->depth == 0);

  for (struct class_links *of = pnetmap->views.link_maps; of != NULL;
       of = of->next) {
    flush_links(pnetmap, of->links);
  }
  drop_removed_players(pnetmap);
  viewers_iterate(pnetmap, pviewer) {
    viewer_read_notes(notes, pviewer);
  } viewers_iterate_end;
  if (notes->relations) {
    view_set_free_unused(&pnetmap->views);
  }

  tile_set_clear(&notes->places);
  notes->borders = game.info.borders;
  notes->any = notes->relations = FALSE;
}

/**********************************************************************//**
  The viewer who was asked longest ago and is not evicted yet, or NULL.
**************************************************************************/
static struct viewer *least_recent_viewer(const struct netmap *pnetmap)
{
  struct viewer *least = NULL;

  viewers_iterate(pnetmap, pviewer) {
    if (pviewer->last_query != 0
        && (least == NULL || pviewer->last_query < least->last_query)) {
      least = pviewer;
    }
  } viewers_iterate_end;

  return least;
}

/**********************************************************************//**
  Evict the labels and results of the least recently asked players, until
  the rest fit under the ceiling. No question may be under way.
**************************************************************************/
void netmap_trim(struct netmap *pnetmap)
{
  static bool warned;
  struct viewer *least;

  fc_assert_ret(pnetmap->depth == 0);
  while (evictable_bytes(pnetmap) > pnetmap->ceiling
         && (least = least_recent_viewer(pnetmap)) != NULL) {
    viewer_networks_iterate(least, net) {
      results_clear(&net->results);
      for (int mode = 0; mode < net->modes.count; mode++) {
        cluster_view_drop(net->modes.views[mode]);
      }
    } viewer_networks_iterate_end;
    least->last_query = 0;
    least->was_evicted = pnetmap->notes.any_evicted = TRUE;

    if (!warned) {
      warned = TRUE;
      log_warn(_("The cache of connections has outgrown its %d MiB, so the "
                 "server will be somewhat slower. No answer changes. "
                 "FREECIV_NETWORK_MEMORY sets that limit."),
               (int) (pnetmap->ceiling >> 20));
    }
  }
}

/**********************************************************************//**
  Mark as dirty the networks whose proofs the changes to the map have
  broken: those with a dirty view, and those that have lost their proofs by
  eviction.
**************************************************************************/
static void find_broken_proofs(struct netmap *pnetmap)
{
  bool any = pnetmap->notes.any_evicted;

  cluster_views_iterate(pnetmap->views.pool, view) {
    cluster_view_refresh(view);
    any = any || view->is_dirty;
  } cluster_views_iterate_end;
  if (!any) {
    return;
  }

  viewers_iterate(pnetmap, pviewer) {
    viewer_networks_iterate(pviewer, net) {
      for (int mode = 0; mode < net->modes.count; mode++) {
        if (pviewer->was_evicted
            || (!net->is_limited && net->modes.views[mode]->is_dirty)) {
          invalidate_answers(net);
        }
      }
    } viewer_networks_iterate_end;
    pviewer->was_evicted = FALSE;
  } viewers_iterate_end;
  cluster_views_iterate(pnetmap->views.pool, view) {
    view->is_dirty = FALSE;
  } cluster_views_iterate_end;
  pnetmap->notes.any_evicted = FALSE;
}

/**********************************************************************//**
  Whether the network or an inner one is dirty.
**************************************************************************/
static bool rests_on_dirty(const struct network *net)
{
  nested_reqs_iterate(net->rule.connector, preq) {
    const struct network *inner = network_inner(net, preq);

    if (inner != NULL && rests_on_dirty(inner)) {
      return TRUE;
    }
  } nested_reqs_iterate_end;

  return net->is_dirty;
}

/**********************************************************************//**
  Append the viewer's dirty networks, and take them as clean.
**************************************************************************/
static void take_from_viewer(struct viewer *pviewer,
                             struct dirty_network_vector *networks)
{
  viewer_networks_iterate(pviewer, net) {
    if (rests_on_dirty(net)) {
      dirty_network_vector_append(
          networks,
          (struct dirty_network){ pviewer->player, net->rule.connector });
    }
  } viewer_networks_iterate_end;
  viewer_networks_iterate(pviewer, net) {
    net->is_dirty = FALSE;
  } viewer_networks_iterate_end;
}

/**********************************************************************//**
  Append the networks that became dirty since the last call, and the near
  ends whose results were discarded. The caller must ask again all the
  questions that it follows among them.
**************************************************************************/
void netmap_take_dirty(struct netmap *pnetmap,
                       struct dirty_network_vector *networks,
                       struct int_vector *near_ends)
{
  struct notes *notes = &pnetmap->notes;

  netmap_update(pnetmap);
  if (notes->terms) {
    notes->terms = FALSE;
    drop_removed_players(pnetmap);
    viewers_iterate(pnetmap, pviewer) {
      viewer_check_terms(pnetmap, pviewer);
    } viewers_iterate_end;

    /* Until now, the AI may only have been trying a tech. */
    view_set_free_unused(&pnetmap->views);
  }
  retest_cities(pnetmap);
  if (notes->map_changed) {
    notes->map_changed = FALSE;
    find_broken_proofs(pnetmap);
  }

  if (notes->any_dirty) {
    notes->any_dirty = FALSE;
    viewers_iterate(pnetmap, pviewer) {
      take_from_viewer(pviewer, networks);
    } viewers_iterate_end;
  }
  int_vector_extend(near_ends, &notes->near_ends.tiles);
  tile_set_clear(&notes->near_ends);
}
