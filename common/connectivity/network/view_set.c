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
#include "extras.h"
#include "game.h"
#include "map.h"

#include "view_set.h"

/**********************************************************************//**
  Start an empty cache for a chart.
**************************************************************************/
void view_set_init(struct view_set *set, const struct chart *pchart)
{
  const struct lattice_shape shape = {
    .xsize = pchart->map->xsize,
    .ysize = pchart->map->ysize,
    .iso = current_topo_has_flag(TF_ISO),
    .hex = current_topo_has_flag(TF_HEX),
    .wrap_x = current_wrap_has_flag(WRAP_X),
    .wrap_y = current_wrap_has_flag(WRAP_Y),
  };

  *set = (struct view_set){ .chart = pchart };
  lattice_init(&set->lattice, &shape);
  set->pool = cluster_pool_new(&set->lattice);

  /* Each player explores little of the map, and what one knows is asked
   * little. */
  set->pool->paged =
      pchart->prepare != NULL
      || (int64_t) set->lattice.tiles * player_count() > LABELS_FLAT_LIMIT;
}

/**********************************************************************//**
  Free the cache, once its views are released.
**************************************************************************/
void view_set_free(struct view_set *set)
{
  cluster_pool_destroy(set->pool);
  while (set->grounds != NULL) {
    struct class_ground *of = set->grounds;

    set->grounds = of->next;
    ground_destroy(of->ground);
    int_vector_free(&of->to_tiles);
    free(of);
  }
}

/**********************************************************************//**
  The counters, with the memory of the grounds as well as the views.
**************************************************************************/
struct cluster_stats view_set_stats(const struct view_set *set)
{
  struct cluster_stats stats = cluster_pool_stats(set->pool);

  stats.bytes += stats.views * sizeof(struct shared_view);
  for (const struct class_ground *of = set->grounds; of != NULL;
       of = of->next) {
    stats.bytes += ground_bytes(of->ground);
  }

  return stats;
}

/**********************************************************************//**
  passage_is_passable() for the engine.
**************************************************************************/
static bool rule_passable(const void *data, int tile)
{
  const struct class_ground *of = data;
  const struct chart *pchart = of->set->chart;

  return passage_is_passable(pchart->map, of->way.uclass,
                             chart_tile(pchart, tile));
}

/**********************************************************************//**
  passage_is_linked() for the engine, which has asked about both tiles
  before.
**************************************************************************/
static bool rule_linked(const void *data, int tile, int other)
{
  const struct class_ground *of = data;
  const struct civ_map *nmap = of->set->chart->map;

  return passage_is_linked(nmap, of->way, &nmap->tiles[tile],
                           &nmap->tiles[other]);
}

/**********************************************************************//**
  Whether the tile can be a far end or a station.
**************************************************************************/
static bool rule_landmark(const void *data, int tile)
{
  const struct class_ground *of = data;
  const struct chart *pchart = of->set->chart;

  int_vector_iterate(&of->to_tiles, id) {
    if (places_have(pchart->places, connector_by_number(id), tile)) {
      return TRUE;
    }
  } int_vector_iterate_end;

  return tile_city(chart_tile(pchart, tile)) != NULL;
}

/**********************************************************************//**
  passage_blocker_at() for the engine.
**************************************************************************/
static bool rule_blocked(const void *data, int tile)
{
  const struct shared_view *shared = data;

  return chart_blocker_at(shared->chart, &shared->heeds, tile).kind
         != BLOCKER_COUNT;
}

/**********************************************************************//**
  The class's ground, made if there is none.
**************************************************************************/
static struct ground *ground_of(struct view_set *set,
                                struct passage_way way)
{
  struct class_ground *of = set->grounds;

  while (of != NULL
         && (of->way.uclass != way.uclass || of->way.links != way.links)) {
    of = of->next;
  }
  if (of == NULL) {
    of = fc_malloc(sizeof(*of));
    *of = (struct class_ground){
      .set = set,
      .way = way,
      .ground = ground_new(
          &set->lattice, &(struct ground_rules){ rule_passable, rule_linked,
                                                 rule_landmark, of }),
      .depends_on_corners = passage_depends_on_corners(way),
      .next = set->grounds
    };
    set->grounds = of;
    connectors_iterate(pconnector) {
      if (pconnector->uclass == way.uclass
          && connector_leads_to_tiles(pconnector)
          && !connector_is_limited(pconnector)) {
        int_vector_append(&of->to_tiles, pconnector->id);
      }
    } connectors_iterate_end;
  }

  return of->ground;
}

/**********************************************************************//**
  The view of a class for one who heeds those blockers, or with NULL none.
**************************************************************************/
struct shared_view *view_set_acquire(struct view_set *set,
                                     struct passage_way way,
                                     const struct passage_heeds *heeds,
                                     void *user)
{
  static const struct passage_heeds none;
  const struct passage_heeds *wanted = heeds != NULL ? heeds : &none;
  struct ground *pground = ground_of(set, way);
  struct shared_view *shared = NULL;

  for (const struct cluster_view *view = set->pool->views;
       view != NULL && shared == NULL; view = view->next) {
    if (view->ground == pground
        && memcmp(&((struct shared_view *) view->owner)->heeds, wanted,
                  sizeof(*wanted))
               == 0) {
      shared = view->owner;
    }
  }

  if (shared == NULL) {
    shared = fc_malloc(sizeof(*shared));
    shared->chart = set->chart;
    memcpy(&shared->heeds, wanted, sizeof(*wanted));
    shared->users = genlist_new();
    shared->view = cluster_view_new(
        set->pool, pground,
        heeds != NULL ? &(struct cluster_blockers){ rule_blocked, shared,
                                                    shared->heeds.tags }
                      : NULL);
    shared->view->owner = shared;
  }
  genlist_append(shared->users, user);

  return shared;
}

/**********************************************************************//**
  Undo view_set_acquire().
**************************************************************************/
void view_set_release(struct shared_view *shared, const void *user)
{
  genlist_remove(shared->users, user);
  if (genlist_size(shared->users) == 0) {
    genlist_destroy(shared->users);
    cluster_view_destroy(shared->view);
    free(shared);
  }
}

/**********************************************************************//**
  The tile's terrain, extras or city changed.
**************************************************************************/
void view_set_touch(struct view_set *set, const struct tile *ptile)
{
  for (const struct class_ground *of = set->grounds; of != NULL;
       of = of->next) {
    ground_touch(of->ground, tile_index(ptile));
    adjc_iterate(set->chart->map, ptile, other) {
      if (of->depends_on_corners || tile_city(other) != NULL) {
        ground_touch(of->ground, tile_index(other));
      }
    } adjc_iterate_end;
  }
}
