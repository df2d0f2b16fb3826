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

#include <stdlib.h>

/* utility */
#include "log.h"
#include "mem.h"
#include "shared.h"

/* common */
#include "city.h"
#include "extras.h"
#include "game.h"
#include "map.h"
#include "player.h"
#include "unit.h"
#include "unitlist.h"

/* common/connectivity */
#include "network.h"
#include "connectivity/rules/passage.h"

#include "netmap.h"

#define DEFAULT_MEMORY_MIB 512
#define MAX_MEMORY_MIB (1 << 20)

/**********************************************************************//**
  The ceiling that FREECIV_NETWORK_MEMORY sets, in bytes.
**************************************************************************/
static size_t memory_ceiling(void)
{
  const char *text = getenv("FREECIV_NETWORK_MEMORY");
  int mib = DEFAULT_MEMORY_MIB;

  if (text != NULL && text[0] != '\0'
      && (!str_to_int(text, &mib) || mib < 0 || mib > MAX_MEMORY_MIB)) {
    log_warn(_("FREECIV_NETWORK_MEMORY is \"%s\", but should be a number "
               "of MiB from 0 to %d. Using %d."),
             text, MAX_MEMORY_MIB, DEFAULT_MEMORY_MIB);
    mib = DEFAULT_MEMORY_MIB;
  }

  return (size_t) MIN((uint64_t) mib << 20, SIZE_MAX);
}

/**********************************************************************//**
  Make an empty cache for a map that has the main map's shape.
**************************************************************************/
struct netmap *netmap_new(const struct civ_map *nmap)
{
  struct netmap *pnetmap = fc_calloc(1, sizeof(*pnetmap));
  const struct lattice_shape shape = {
    .xsize = nmap->xsize,
    .ysize = nmap->ysize,
    .iso = current_topo_has_flag(TF_ISO),
    .hex = current_topo_has_flag(TF_HEX),
    .wrap_x = current_wrap_has_flag(WRAP_X),
    .wrap_y = current_wrap_has_flag(WRAP_Y),
  };

  pnetmap->map = nmap;
  lattice_init(&pnetmap->lattice, &shape);
  pnetmap->pool = cluster_pool_new(&pnetmap->lattice);
  pnetmap->pool->ceiling = memory_ceiling();
  pnetmap->relations_epoch = pnetmap->places_epoch = 1;

  whole_map_iterate(nmap, ptile) {
    if (tile_worked(ptile) != NULL && tile_city(ptile) != NULL) {
      int_vector_append(&pnetmap->city_tiles, tile_index(ptile));
    }
  } whole_map_iterate_end;

  return pnetmap;
}

/**********************************************************************//**
  Free the cache and its networks.
**************************************************************************/
void netmap_destroy(struct netmap *pnetmap)
{
  networks_free(pnetmap);
  cluster_pool_destroy(pnetmap->pool);
  for (int i = 0; i < UCL_LAST; i++) {
    if (pnetmap->grounds[i].ground != NULL) {
      ground_destroy(pnetmap->grounds[i].ground);
    }
  }
  for (int i = 0; i < MAX_EXTRA_TYPES; i++) {
    if (pnetmap->carriers[i] != NULL) {
      int_vector_free(&pnetmap->carriers[i]->tiles);
      dbv_free(&pnetmap->carriers[i]->listed);
      free(pnetmap->carriers[i]);
    }
  }
  int_vector_free(&pnetmap->city_tiles);
  free(pnetmap);
}

/**********************************************************************//**
  The counters, with the memory of the grounds as well as the views.
**************************************************************************/
struct cluster_stats netmap_stats(const struct netmap *pnetmap)
{
  struct cluster_stats stats = cluster_pool_stats(pnetmap->pool);

  stats.bytes += sizeof(*pnetmap);
  for (int i = 0; i < UCL_LAST; i++) {
    if (pnetmap->grounds[i].ground != NULL) {
      stats.bytes += ground_bytes(pnetmap->grounds[i].ground);
    }
  }
  for (const struct shared_view *shared = pnetmap->views; shared != NULL;
       shared = shared->next) {
    stats.bytes += sizeof(*shared);
  }

  return stats;
}

/**********************************************************************//**
  passage_is_passable() for the engine.
**************************************************************************/
static bool rule_passable(const void *data, int tile)
{
  const struct class_ground *of = data;

  return passage_is_passable(of->map, of->uclass, &of->map->tiles[tile]);
}

/**********************************************************************//**
  passage_is_linked() for the engine.
**************************************************************************/
static bool rule_linked(const void *data, int tile, int other)
{
  const struct class_ground *of = data;

  return passage_is_linked(of->map, of->uclass, &of->map->tiles[tile],
                           &of->map->tiles[other]);
}

/**********************************************************************//**
  The class's ground, made if there is none.
**************************************************************************/
static struct ground *ground_of(struct netmap *pnetmap,
                                const struct unit_class *pclass)
{
  struct class_ground *of = &pnetmap->grounds[uclass_index(pclass)];

  if (of->ground == NULL) {
    of->map = pnetmap->map;
    of->uclass = pclass;
    of->depends_on_corners = passage_depends_on_corners(pclass);
    of->ground = ground_new(
        &pnetmap->lattice,
        &(struct ground_rules){ rule_passable, rule_linked, of });
  }

  return of->ground;
}

/**********************************************************************//**
  The engine's tag for one player's blockers of one kind.
**************************************************************************/
static inline int blocker_tag(int kind, int slot)
{
  return kind * MAX_NUM_PLAYER_SLOTS + slot;
}

/**********************************************************************//**
  passage_blocker_at() for the engine, by the view's table of players.
**************************************************************************/
static bool rule_blocked(const void *data, int tile)
{
  const struct shared_view *shared = data;
  const struct tile *ptile = &shared->map->tiles[tile];
  const struct city *pcity = tile_city(ptile);

  if ((tile_owner(ptile) != NULL
       && shared->heeds[blocker_tag(BLOCKER_TILE,
                                    player_index(tile_owner(ptile)))])
      || (pcity != NULL
          && shared->heeds[blocker_tag(BLOCKER_CITY,
                                       player_index(city_owner(pcity)))])) {
    return TRUE;
  }
  unit_list_iterate(ptile->units, punit) {
    if (shared->heeds[blocker_tag(BLOCKER_UNIT,
                                  player_index(unit_owner(punit)))]) {
      return TRUE;
    }
  } unit_list_iterate_end;

  return FALSE;
}

/**********************************************************************//**
  Mark whose blockers the player heeds, and return whether anyone's. An
  empty slot counts as a stranger, so that a new player changes no view.
**************************************************************************/
static bool fill_heeds(struct netmap *pnetmap, bool *heeds,
                       const enum connector_relation *relations,
                       const struct player *pplayer)
{
  bool any = FALSE;

  for (int kind = 0; kind < BLOCKER_COUNT; kind++) {
    if (relations[kind] > CREL_WAR) {
      any = pnetmap->any_view_heeds[kind] = TRUE;
      memset(&heeds[blocker_tag(kind, 0)], TRUE,
             MAX_NUM_PLAYER_SLOTS * sizeof(*heeds));
      players_iterate(other) {
        heeds[blocker_tag(kind, player_index(other))] =
            connector_relation_between(pplayer, other) < relations[kind];
      } players_iterate_end;
    }
  }

  return any;
}

/**********************************************************************//**
  The view of a class that a player has under those relations, by blocker
  kind.
**************************************************************************/
struct shared_view *netmap_view_acquire(
    struct netmap *pnetmap, const struct unit_class *pclass,
    const enum connector_relation *relations, const struct player *pplayer)
{
  struct shared_view wanted = { .map = pnetmap->map,
                                .uclass = pclass,
                                .users = 1,
                                .next = pnetmap->views };
  bool has_blockers = fill_heeds(pnetmap, wanted.heeds, relations, pplayer);
  struct shared_view *shared;

  for (shared = pnetmap->views; shared != NULL; shared = shared->next) {
    if (shared->uclass == pclass
        && memcmp(shared->heeds, wanted.heeds, sizeof(wanted.heeds)) == 0) {
      shared->users++;
      return shared;
    }
  }

  shared = fc_malloc(sizeof(*shared));
  *shared = wanted;
  shared->view = cluster_view_new(
      pnetmap->pool, ground_of(pnetmap, pclass),
      has_blockers ? &(struct cluster_blockers){ rule_blocked, shared,
                                                 shared->heeds }
                   : NULL);
  pnetmap->views = shared;

  return shared;
}

/**********************************************************************//**
  Undo netmap_view_acquire().
**************************************************************************/
void netmap_view_release(struct netmap *pnetmap, struct shared_view *shared)
{
  struct shared_view **link = &pnetmap->views;

  if (--shared->users == 0) {
    while (*link != shared) {
      link = &(*link)->next;
    }
    *link = shared->next;
    cluster_view_destroy(shared->view);
    free(shared);
  }
}

/**********************************************************************//**
  List the tile among the extra's carriers, once.
**************************************************************************/
static void list_tile(struct extra_tiles *carriers,
                      const struct tile *ptile)
{
  if (!dbv_isset(&carriers->listed, tile_index(ptile))) {
    dbv_set(&carriers->listed, tile_index(ptile));
    int_vector_append(&carriers->tiles, tile_index(ptile));
  }
}

/**********************************************************************//**
  All tiles that have the extra, and some that no longer do.
**************************************************************************/
const struct int_vector *netmap_extra_tiles(struct netmap *pnetmap,
                                            const struct extra_type *pextra)
{
  struct extra_tiles **carriers = &pnetmap->carriers[extra_index(pextra)];

  if (*carriers == NULL) {
    *carriers = fc_calloc(1, sizeof(**carriers));
    dbv_init(&(*carriers)->listed, pnetmap->lattice.tiles);
    whole_map_iterate(pnetmap->map, ptile) {
      if (tile_has_extra(ptile, pextra)) {
        list_tile(*carriers, ptile);
      }
    } whole_map_iterate_end;
  }

  return &(*carriers)->tiles;
}

/**********************************************************************//**
  The tile's terrain, extras or city changed.
**************************************************************************/
void netmap_ground_changed(struct netmap *pnetmap, const struct tile *ptile)
{
  for (int i = 0; i < UCL_LAST; i++) {
    const struct class_ground *of = &pnetmap->grounds[i];

    if (of->ground != NULL) {
      ground_touch(of->ground, tile_index(ptile));
      adjc_iterate(pnetmap->map, ptile, other) {
        if (of->depends_on_corners || tile_city(other) != NULL) {
          ground_touch(of->ground, tile_index(other));
        }
      } adjc_iterate_end;
    }
  }
}

/**********************************************************************//**
  The extra came to the tile, or left it.
**************************************************************************/
void netmap_extra_changed(struct netmap *pnetmap, const struct tile *ptile,
                          const struct extra_type *pextra)
{
  if (pnetmap->carriers[extra_index(pextra)] != NULL) {
    list_tile(pnetmap->carriers[extra_index(pextra)], ptile);
    pnetmap->places_epoch++;
  }
}

/**********************************************************************//**
  A city on the tile was founded, razed or taken.
**************************************************************************/
void netmap_city_changed(struct netmap *pnetmap, const struct tile *ptile)
{
  struct int_vector *tiles = &pnetmap->city_tiles;
  size_t at = 0;
  bool listed;

  while (at < tiles->size && tiles->p[at] < tile_index(ptile)) {
    at++;
  }
  listed = at < tiles->size && tiles->p[at] == tile_index(ptile);

  if (listed && tile_city(ptile) == NULL) {
    int_vector_remove(tiles, (int) at);
  } else if (!listed && tile_city(ptile) != NULL) {
    int_vector_append(tiles, 0);
    memmove(&tiles->p[at + 1], &tiles->p[at],
            (tiles->size - 1 - at) * sizeof(int));
    tiles->p[at] = tile_index(ptile);
  }

  netmap_ground_changed(pnetmap, ptile);
  cluster_note_blocker(pnetmap->pool, tile_index(ptile), CLUSTER_TAG_ALL);
  pnetmap->places_epoch++;
}

/**********************************************************************//**
  A unit or the border of 'owner' came to the tile, or left it.
**************************************************************************/
void netmap_blocker_moved(struct netmap *pnetmap, const struct tile *ptile,
                          enum blocker_kind kind,
                          const struct player *owner)
{
  if (owner != NULL && pnetmap->any_view_heeds[kind]) {
    cluster_note_blocker(pnetmap->pool, tile_index(ptile),
                         blocker_tag(kind, player_index(owner)));
  }
}
