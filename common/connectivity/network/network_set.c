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

#include "network_set.h"

/**********************************************************************//**
  Make a network set whose views and results may take that many bytes.
**************************************************************************/
struct network_set *network_set_new(const struct map_source *source,
                                    size_t ceiling)
{
  struct network_set *nets = fc_calloc(1, sizeof(*nets));

  nets->source = *source;
  view_set_init(&nets->views, &nets->source);
  nets->results.lattice = &nets->views.lattice;
  nets->ceiling = ceiling;
  nets->notes.borders = game.info.borders;
  nets->notes.all_cities = TRUE;
  connectors_iterate(pconnector) {
    nets->zone_radius_sq =
        MAX(nets->zone_radius_sq, pconnector->zone_radius_sq);
    BV_SET_ALL_FROM(nets->far_types, pconnector->far_types);
  } connectors_iterate_end;

  return nets;
}

/**********************************************************************//**
  Free a network set and its networks.
**************************************************************************/
void network_set_destroy(struct network_set *nets)
{
  viewers_iterate(nets, pviewer) {
    viewer_destroy(pviewer);
  } viewers_iterate_end;
  for (int id = 0; id < MAX_CONNECTORS; id++) {
    sparse_free(&nets->digests[id]);
  }
  result_cache_free(&nets->results);
  view_set_free(&nets->views);
  tile_set_free(&nets->notes.places);
  tile_set_free(&nets->notes.unit_places);
  tile_set_free(&nets->notes.cities);
  tile_set_free(&nets->notes.near_ends);
  free(nets);
}

/**********************************************************************//**
  The map source that the network set is of.
**************************************************************************/
const struct map_source *network_set_source(const struct network_set *nets)
{
  return &nets->source;
}

/**********************************************************************//**
  The memory that counts toward the ceiling.
**************************************************************************/
static size_t evictable_bytes(const struct network_set *nets)
{
  return nets->views.pool->stats.bytes + nets->results.bytes;
}

/**********************************************************************//**
  The counters, and all the memory that the network set holds.
**************************************************************************/
struct network_set_stats network_set_stats(const struct network_set *nets)
{
  const struct cluster_pool *pool = nets->views.pool;
  struct network_set_stats stats = { nets->queries,
                                     pool->stats.tiles_visited,
                                     pool->stats.repairs,
                                     pool->stats.rebuilds,
                                     .bytes =
                                         sizeof(*nets)
                                         + evictable_bytes(nets)
                                         + view_set_overhead(&nets->views),
                                     .ceiling = nets->ceiling };

  cluster_views_iterate(pool, view) {
    stats.views++;
  } cluster_views_iterate_end;
  viewers_iterate(nets, pviewer) {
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
int network_set_zone_reach(const struct network_set *nets)
{
  return (int) sqrt(nets->zone_radius_sq);
}

/**********************************************************************//**
  Free the networks of players who were removed.
**************************************************************************/
static void drop_removed_players(struct network_set *nets)
{
  viewers_iterate(nets, pviewer) {
    if (pviewer->player != player_by_number(pviewer_slot)) {
      viewer_destroy(pviewer);
      nets->viewers[pviewer_slot] = NULL;
    }
  } viewers_iterate_end;
}

/**********************************************************************//**
  Bring a link map up to date, and pass on the links that changed.
**************************************************************************/
static void flush_links(struct network_set *nets, struct link_map *links)
{
  struct link_change_vector changes = { 0 };

  link_map_flush(links, &changes);
  for (size_t i = 0; i < changes.size; i++) {
    struct link_change change = changes.p[i];

    cluster_note_links(nets->views.pool, links, change);
    invalidate_tile(nets, change.tile);
    lattice_dirs_iterate(change.lost | change.gained, dir) {
      invalidate_tile(nets, lattice_step(links->lattice, change.tile, dir));
    } lattice_dirs_iterate_end;
  }
  link_change_vector_free(&changes);
}

/**********************************************************************//**
  Work in the changes that were noted since the last call.
**************************************************************************/
void network_set_update(struct network_set *nets)
{
  struct notes *notes = &nets->notes;

  if (!notes->any) {
    return;
  }
  fc_assert(nets->depth == 0);

  for (struct class_links *of = nets->views.link_maps; of != NULL;
       of = of->next) {
    flush_links(nets, of->links);
  }
  drop_removed_players(nets);
  viewers_iterate(nets, pviewer) {
    viewer_read_notes(nets, pviewer);
  } viewers_iterate_end;
  if (notes->relations) {
    view_set_free_unused(&nets->views);
  }

  tile_set_clear(&notes->places);
  tile_set_clear(&notes->unit_places);
  notes->borders = game.info.borders;
  notes->any = notes->relations = FALSE;
}

/**********************************************************************//**
  The viewer who was asked longest ago and is not evicted yet, or NULL.
**************************************************************************/
static struct viewer *least_recent_viewer(const struct network_set *nets)
{
  struct viewer *least = NULL;

  viewers_iterate(nets, pviewer) {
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
void network_set_trim(struct network_set *nets)
{
  static bool warned;
  struct viewer *least;

  fc_assert_ret(nets->depth == 0);
  while (evictable_bytes(nets) > nets->ceiling
         && (least = least_recent_viewer(nets)) != NULL) {
    viewer_networks_iterate(least, net) {
      results_clear(&net->results);
      for (int mode = 0; mode < net->modes.count; mode++) {
        cluster_view_drop(net->modes.views[mode]);
      }
    } viewer_networks_iterate_end;
    least->last_query = 0;
    least->was_evicted = nets->notes.any_evicted = TRUE;

    if (!warned) {
      warned = TRUE;
      log_warn(_("The cache of connections has outgrown its %d MiB, so the "
                 "server will be somewhat slower. No answer changes. "
                 "FREECIV_NETWORK_MEMORY sets that limit."),
               (int) (nets->ceiling >> 20));
    }
  }
}

/**********************************************************************//**
  Mark as dirty the networks whose proofs the changes to the map have
  broken: those with a dirty view, and those that have lost their proofs by
  eviction.
**************************************************************************/
static void find_broken_proofs(struct network_set *nets)
{
  bool any = nets->notes.any_evicted;

  cluster_views_iterate(nets->views.pool, view) {
    cluster_view_refresh(view);
    any = any || view->is_dirty;
  } cluster_views_iterate_end;
  if (!any) {
    return;
  }

  viewers_iterate(nets, pviewer) {
    viewer_networks_iterate(pviewer, net) {
      for (int mode = 0; mode < net->modes.count; mode++) {
        if (pviewer->was_evicted
            || (net->uses_labels && net->modes.views[mode]->is_dirty)) {
          invalidate_answers(net);
        }
      }
    } viewer_networks_iterate_end;
    pviewer->was_evicted = FALSE;
  } viewers_iterate_end;
  cluster_views_iterate(nets->views.pool, view) {
    view->is_dirty = FALSE;
  } cluster_views_iterate_end;
  nets->notes.any_evicted = FALSE;
}

/**********************************************************************//**
  Whether the network is dirty, or an inner one that inner_watch.h does not
  cover.
**************************************************************************/
static bool rests_on_dirty(const struct network *net)
{
  if (net->is_unlisted) {
    connector_set_iterate(&net->rule.connector->inner_ways, way) {
      const struct network *inner = network_inner(net, way);

      if (inner != NULL && rests_on_dirty(inner)) {
        return TRUE;
      }
    } connector_set_iterate_end;
  }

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
  Work out which networks the changes so far have made dirty. Returns
  whether the map has changed, or any is dirty.
**************************************************************************/
bool network_set_find_dirty(struct network_set *nets)
{
  struct notes *notes = &nets->notes;
  bool map_changed = notes->map_changed;

  network_set_update(nets);
  if (notes->conditions) {
    notes->conditions = FALSE;
    drop_removed_players(nets);
    viewers_iterate(nets, pviewer) {
      viewer_check_conditions(nets, pviewer);
    } viewers_iterate_end;

    /* Until now, the AI may only have been trying a tech. */
    view_set_free_unused(&nets->views);
  }
  retest_cities(nets);
  if (notes->map_changed) {
    find_broken_proofs(nets);
  }
  notes->map_changed = FALSE;

  return map_changed || notes->any_dirty;
}

/**********************************************************************//**
  Append the networks that became dirty since the last call, and the near
  ends whose results were discarded. The caller must ask again all the
  questions that it follows among them.
**************************************************************************/
void network_set_take_dirty(struct network_set *nets,
                            struct dirty_network_vector *networks,
                            struct int_vector *near_ends)
{
  struct notes *notes = &nets->notes;

  if (notes->any_dirty) {
    notes->any_dirty = FALSE;
    viewers_iterate(nets, pviewer) {
      take_from_viewer(pviewer, networks);
    } viewers_iterate_end;
  }
  int_vector_extend(near_ends, &notes->near_ends.tiles);
  tile_set_clear(&notes->near_ends);
}
