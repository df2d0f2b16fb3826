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
#include "log.h"
#include "mem.h"

/* common */
#include "extras.h"
#include "game.h"
#include "map.h"

#include "view_set.h"

/**********************************************************************//**
  Start an empty set for a map source.
**************************************************************************/
void view_set_init(struct view_set *set, const struct map_source *source)
{
  const struct lattice_shape shape = {
    .xsize = source->map->xsize,
    .ysize = source->map->ysize,
    .iso = current_topo_has_flag(TF_ISO),
    .hex = current_topo_has_flag(TF_HEX),
    .wrap_x = current_wrap_has_flag(WRAP_X),
    .wrap_y = current_wrap_has_flag(WRAP_Y),
  };

  *set =
      (struct view_set){ .source = source, .blocked_tile = LATTICE_NONE };
  lattice_init(&set->lattice, &shape);
  set->pool = cluster_pool_new(&set->lattice);
  set->pool->steps_left = source->steps_left;
}

/**********************************************************************//**
  Free the set, once its views are released.
**************************************************************************/
void view_set_free(struct view_set *set)
{
  view_set_free_unused(set);
  fc_assert(set->pool->views == NULL);
  cluster_pool_destroy(set->pool);
  while (set->link_maps != NULL) {
    struct class_links *of = set->link_maps;

    set->link_maps = of->next;
    link_map_destroy(of->links);
    int_vector_free(&of->to_tiles);
    free(of);
  }
  tile_set_free(&set->tested);
}

/**********************************************************************//**
  The memory that the set holds even when all its views are dropped.
**************************************************************************/
size_t view_set_overhead(const struct view_set *set)
{
  size_t bytes = cluster_pool_overhead(set->pool);

  cluster_views_iterate(set->pool, view) {
    bytes += sizeof(struct shared_view);
  } cluster_views_iterate_end;
  for (const struct class_links *of = set->link_maps; of != NULL;
       of = of->next) {
    bytes += link_map_bytes(of->links);
  }

  return bytes;
}

/**********************************************************************//**
  passage_is_passable() for the engine.
**************************************************************************/
static bool rule_passable(const void *data, int tile)
{
  const struct class_links *of = data;
  const struct map_source *source = of->source;

  return passage_is_passable(source->map, of->way.uclass,
                             map_source_tile(source, tile));
}

/**********************************************************************//**
  passage_is_linked() for the engine, which has asked about both tiles
  before.
**************************************************************************/
static bool rule_linked(const void *data, int tile, int other)
{
  const struct class_links *of = data;
  const struct civ_map *nmap = of->source->map;

  return passage_is_linked(nmap, of->way, &nmap->tiles[tile],
                           &nmap->tiles[other]);
}

/**********************************************************************//**
  Whether the tile can be a far end or a station.
**************************************************************************/
static bool rule_landmark(const void *data, int tile)
{
  const struct class_links *of = data;
  const struct map_source *source = of->source;

  int_vector_iterate(&of->to_tiles, id) {
    const struct connector *pconnector = connector_by_number(id);

    if (places_have(source->places, pconnector, tile)
        || (far_end_is_unit(pconnector->to)
            && connector_has_far_type_on(pconnector,
                                         map_source_tile(source, tile)))) {
      return TRUE;
    }
  } int_vector_iterate_end;

  return tile_city(map_source_tile(source, tile)) != NULL;
}

/**********************************************************************//**
  passage_blocker_at() for the engine.
**************************************************************************/
static bool rule_blocked(const void *data, int tile)
{
  const struct shared_view *shared = data;
  struct view_set *set = shared->set;

  if (set->real != NULL) {
    tile_set_add(&set->tested, tile, set->lattice.tiles);
  }

  return tile == set->blocked_tile
         || map_source_blocker_at(set->source, &shared->filter, tile).kind
                != BLOCKER_COUNT;
}

/**********************************************************************//**
  The class's link map, made if there is none.
**************************************************************************/
static struct link_map *link_map_of(struct view_set *set,
                                    struct link_class way)
{
  struct class_links *of = set->link_maps;

  while (of != NULL
         && (of->way.uclass != way.uclass || of->way.links != way.links)) {
    of = of->next;
  }
  if (of == NULL) {
    of = fc_malloc(sizeof(*of));
    *of = (struct class_links){
      .source = set->source,
      .way = way,
      .links = link_map_new(
          &set->lattice, &(struct link_rules){ rule_passable, rule_linked,
                                               rule_landmark, of }),
      .depends_on_corners = passage_depends_on_corners(way),
      .next = set->link_maps
    };
    set->link_maps = of;
    connectors_iterate(pconnector) {
      if (pconnector->uclass == way.uclass
          && connector_leads_to_tiles(pconnector)) {
        int_vector_append(&of->to_tiles, pconnector->id);
      }
    } connectors_iterate_end;
  }

  return of->links;
}

/**********************************************************************//**
  The view of a class that those things block. 'any_blockers' is FALSE if
  they block nothing.
**************************************************************************/
struct cluster_view *view_set_acquire(struct view_set *set,
                                      struct link_class way,
                                      const struct blocker_filter *filter,
                                      bool any_blockers)
{
  struct link_map *links =
      link_map_of(set->real != NULL ? set->real : set, way);
  struct cluster_view *made;
  struct shared_view *shared;

  cluster_views_iterate(set->pool, view) {
    shared = view->owner;
    if (view->links == links
        && memcmp(&shared->filter, filter, sizeof(*filter)) == 0) {
      shared->users++;

      return view;
    }
  } cluster_views_iterate_end;

  shared = fc_malloc(sizeof(*shared));
  shared->set = set;
  shared->users = 1;
  memcpy(&shared->filter, filter, sizeof(*filter));
  made = cluster_view_new(
      set->pool, links,
      (struct cluster_blockers){
          any_blockers || set->real != NULL ? rule_blocked : NULL, shared,
          shared->filter.tags });
  made->owner = shared;

  return made;
}

/**********************************************************************//**
  Undo view_set_acquire(). The view stays until view_set_free_unused(), in
  case it is wanted again.
**************************************************************************/
void view_set_release(struct cluster_view *view)
{
  struct shared_view *shared = view->owner;

  fc_assert(shared->users > 0);
  shared->users--;
}

/**********************************************************************//**
  Free the views that no network uses.
**************************************************************************/
void view_set_free_unused(struct view_set *set)
{
  for (struct cluster_view *view = set->pool->views, *next; view != NULL;
       view = next) {
    struct shared_view *shared = view->owner;

    next = view->next;
    if (shared->users == 0) {
      cluster_view_destroy(view);
      free(shared);
    }
  }
}

/**********************************************************************//**
  The tile's terrain, extras or city changed.
**************************************************************************/
void view_set_touch(struct view_set *set, const struct tile *ptile)
{
  for (const struct class_links *of = set->link_maps; of != NULL;
       of = of->next) {
    link_map_touch(of->links, tile_index(ptile));
    adjc_iterate(set->source->map, ptile, other) {
      if (of->depends_on_corners || tile_city(other) != NULL) {
        link_map_touch(of->links, tile_index(other));
      }
    } adjc_iterate_end;
  }
}
