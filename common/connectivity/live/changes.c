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
#include "fcintl.h"
#include "fcthread.h"
#include "log.h"

/* common */
#include "city.h"
#include "game.h"
#include "map.h"
#include "tile.h"
#include "unit.h"

/* common/connectivity */
#include "connectivity/engine/tile_set.h"
#include "connectivity/network/inner_watch.h"
#include "connectivity/network/network_set.h"
#include "connectivity/network/notes.h"
#include "dirty_set.h"

#include "changes.h"

/* In a network that is not dirty, blocking or unblocking a tile changes
 * answers only within this distance. */
#define DIRTY_RADIUS 2

#define DEFAULT_MEMORY_MIB 512
#define MAX_MEMORY_MIB (1 << 20)
#define MAX_SUBSCRIBERS 8

#ifdef FREECIV_HAVE_C11_THREADS
/* Read for each requirement, and much cheaper than fc_thread_self(). */
static _Thread_local bool is_main_thread;
#else
static fc_thread_id main_thread;
#endif

static struct {
  struct network_set *nets; /* NULL until something is asked */
  struct places places;
  bool suspended;
  uint64_t events;

  struct {
    unsigned kinds;
    change_handler_fn handler;
  } subscribers[MAX_SUBSCRIBERS];
  int subscriber_count;

  /* For changes_take_dirty() */
  bool followed, everything;
  struct tile_set touched;
  struct dirty_network_vector of_players;
} live;

/**********************************************************************//**
  Record the calling thread as the main thread.
**************************************************************************/
void changes_init(void)
{
#ifdef FREECIV_HAVE_C11_THREADS
  is_main_thread = TRUE;
#else
  main_thread = fc_thread_self();
#endif
}

/**********************************************************************//**
  From now on, pass the handler the events of 'kinds', a mask of
  CHANGE_BIT(). Replaces the handler's earlier subscription.
**************************************************************************/
void changes_subscribe(unsigned kinds, change_handler_fn handler)
{
  int i = 0;

  while (i < live.subscriber_count
         && live.subscribers[i].handler != handler) {
    i++;
  }
  fc_assert_ret(i < MAX_SUBSCRIBERS);
  live.subscriber_count = MAX(live.subscriber_count, i + 1);
  live.subscribers[i].kinds = kinds;
  live.subscribers[i].handler = handler;
}

/**********************************************************************//**
  Pass an event to the cache and to the subscribers.
**************************************************************************/
static void publish(struct change change)
{
  live.events += change.kind != CHANGE_CITY_STATE;
  if (live.nets != NULL) {
    notes_add(live.nets, &change);
    if (live.followed && change.tile != NULL
        && change.kind != CHANGE_CITY_STATE) {
      tile_set_add(&live.touched, tile_index(change.tile), MAP_INDEX_SIZE);
    }
  }
  for (int i = 0; i < live.subscriber_count; i++) {
    if ((live.subscribers[i].kinds & CHANGE_BIT(change.kind)) != 0
        && (!live.suspended || change.kind == CHANGE_RESET)) {
      live.subscribers[i].handler(&change);
    }
  }
}

/**********************************************************************//**
  Drop the cache, because the map changed in ways that no hook sees.
**************************************************************************/
void changes_reset(void)
{
  if (live.nets != NULL) {
    network_set_destroy(live.nets);
    live.nets = NULL;
  }
  places_free(&live.places);
  tile_set_free(&live.touched);
  dirty_network_vector_free(&live.of_players);
  live.everything = TRUE;
  publish((struct change){ .kind = CHANGE_RESET });
}

/**********************************************************************//**
  Drop the cache, and answer no question until changes_resume(). For use
  while the map is incomplete.
**************************************************************************/
void changes_suspend(void)
{
  changes_reset();
  live.suspended = TRUE;
}

/**********************************************************************//**
  End the suspension, if there is one.
**************************************************************************/
void changes_resume(void)
{
  live.suspended = FALSE;
}

/**********************************************************************//**
  Bring a stamp up to date. Returns whether it was out of date, as a zeroed
  one always is.
**************************************************************************/
bool changes_renew_stamp(struct change_stamp *stamp,
                         const struct player *pplayer)
{
  const struct change_stamp now = { live.events + 1, pplayer->government,
                                    city_list_size(pplayer->cities) };
  bool is_old = stamp->events != now.events
                || stamp->government != now.government
                || stamp->cities != now.cities;

  *stamp = now;

  return is_old;
}

/**********************************************************************//**
  Set whether anyone will call changes_take_dirty().
**************************************************************************/
void changes_follow(bool follow)
{
  live.followed = follow;
}

/**********************************************************************//**
  For each dirty network, add the connectors that have it as one of their
  ways.
**************************************************************************/
static void add_followers(struct dirty_network_vector *networks)
{
  size_t count = networks->size;

  for (size_t i = 0; i < count; i++) {
    const struct dirty_network net = networks->p[i];

    connector_sections_iterate(other) {
      if (other != net.connector
          && connector_set_has(&other->ways, net.connector)) {
        dirty_network_vector_append(
            networks, (struct dirty_network){ net.viewer, other });
      }
    } connector_sections_iterate_end;
  }
}

/**********************************************************************//**
  Set 'dirty' to the dirty set since the last call. Returns FALSE if the set
  is empty. The caller must ask again each question that it tracks and that
  the set covers.
**************************************************************************/
bool changes_take_dirty(struct dirty_set *dirty)
{
  if (!live.followed || changes_networks() == NULL) {
    return FALSE;
  }

  dirty->everything = live.everything;
  live.everything = FALSE;

  dirty->radius = DIRTY_RADIUS + network_set_zone_reach(live.nets);
  dirty->networks.size = 0;
  dirty->tiles.size = 0;
  if (network_set_find_dirty(live.nets)) {
    inner_watch_retest(live.nets);
  }
  network_set_take_dirty(live.nets, &dirty->networks, &dirty->tiles);
  add_followers(&dirty->networks);
  for (size_t i = 0; i < live.of_players.size; i++) {
    dirty_network_vector_append(&dirty->networks, live.of_players.p[i]);
  }
  live.of_players.size = 0;
  int_vector_iterate(&dirty->tiles, tile) {
    tile_set_add(&live.touched, tile, MAP_INDEX_SIZE);
  } int_vector_iterate_end;
  int_vector_copy(&dirty->tiles, &live.touched.tiles);
  tile_set_clear(&live.touched);

  return dirty->everything || dirty->tiles.size > 0
         || dirty->networks.size > 0;
}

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
  The main map's network set, or NULL while there is no map to ask about.
  For the main thread only.
**************************************************************************/
struct network_set *changes_networks(void)
{
  if (live.nets == NULL && !live.suspended && !map_is_empty()) {
    live.nets = network_set_new(
        &(struct map_source){ .map = &wld.map, .places = &live.places },
        memory_ceiling());
  }

  return live.nets;
}

/**********************************************************************//**
  Whether the caller may use the cache and the main map.
**************************************************************************/
bool changes_in_main_thread(void)
{
#ifdef FREECIV_HAVE_C11_THREADS
  return is_main_thread;
#else
  return fc_threads_equal(fc_thread_self(), main_thread);
#endif
}

/**********************************************************************//**
  The main map's network set, or NULL if none exists yet or the caller is
  not in the main thread.
**************************************************************************/
struct network_set *changes_existing_networks(void)
{
  return changes_in_main_thread() ? live.nets : NULL;
}

/**********************************************************************//**
  Whether the tile is on the main map, and the caller in the main thread.
**************************************************************************/
static bool is_real(const struct tile *ptile)
{
  /* A virtual tile may have the index of a real one. */
  return ptile != NULL && wld.map.tiles != NULL && tile_index(ptile) >= 0
         && tile_index(ptile) < MAP_INDEX_SIZE
         && ptile == &wld.map.tiles[tile_index(ptile)]
         && changes_in_main_thread();
}

/**********************************************************************//**
  The tile's terrain changed, and with it perhaps its resource.
**************************************************************************/
void changes_terrain(const struct tile *ptile)
{
  changes_extra(ptile, ptile->resource);
}

/**********************************************************************//**
  An extra was added to the tile or removed. NULL means that the tile's
  extras may have a new owner.
**************************************************************************/
void changes_extra(const struct tile *ptile,
                   const struct extra_type *pextra)
{
  if (is_real(ptile)) {
    publish((struct change){ CHANGE_TERRAIN, ptile, .extra = pextra });
  }
}

/**********************************************************************//**
  The tile is about to get that owner.
**************************************************************************/
void changes_owner(const struct tile *ptile, const struct player *new_owner)
{
  const struct player *owners[] = { tile_owner(ptile), new_owner };

  if (owners[0] != owners[1] && is_real(ptile)) {
    for (size_t i = 0; i < ARRAY_SIZE(owners); i++) {
      if (owners[i] != NULL) {
        publish(
            (struct change){ CHANGE_BORDER, ptile, .player = owners[i] });
      }
    }
  }
}

/**********************************************************************//**
  A city on the tile was founded, razed or taken.
**************************************************************************/
void changes_city(const struct tile *ptile)
{
  if (is_real(ptile)) {
    publish((struct change){ CHANGE_CITY, .tile = ptile });
  }
}

/**********************************************************************//**
  Whether the city is on the main map.
**************************************************************************/
static bool is_real_city(const struct city *pcity)
{
  return is_real(pcity->tile) && tile_worked(pcity->tile) == pcity;
}

/**********************************************************************//**
  The city is about to get that radius.
**************************************************************************/
void changes_city_radius(const struct city *pcity, int new_radius_sq)
{
  if (pcity->city_radius_sq != new_radius_sq && is_real_city(pcity)) {
    changes_city(pcity->tile);
  }
}

/**********************************************************************//**
  Something about the city that has no hook of its own may have changed.
**************************************************************************/
void changes_city_state(const struct city *pcity)
{
  if (live.followed && is_real_city(pcity)) {
    publish((struct change){ CHANGE_CITY_STATE, .tile = pcity->tile });
  }
}

/**********************************************************************//**
  The city that works the tile has changed. 'old_city' may be NULL.
**************************************************************************/
void changes_worked(const struct tile *ptile, const struct city *old_city)
{
  /* is_real() comes first: a virtual tile's city may be freed already. */
  if (is_real(ptile) && tile_worked(ptile) != old_city
      && (tile_city(ptile) != NULL
          || (old_city != NULL && is_city_center(old_city, ptile)))) {
    changes_city(ptile);
  }
}

/**********************************************************************//**
  Whether the building can make a station or a far end.
**************************************************************************/
static bool building_matters(const struct connector *pconnector,
                             const struct impr_type *pimprove)
{
  for (int i = 0; i < pconnector->transfers.count; i++) {
    if (pconnector->transfers.p[i].building == pimprove) {
      return TRUE;
    }
  }
  requirement_vector_iterate(&pconnector->to_reqs, preq) {
    if ((preq->source.kind == VUT_IMPROVEMENT
         || preq->source.kind == VUT_SITE)
        && preq->source.value.building == pimprove) {
      return TRUE;
    }
  } requirement_vector_iterate_end;

  return FALSE;
}

/**********************************************************************//**
  The city gained or lost the building.
**************************************************************************/
void changes_building(const struct city *pcity,
                      const struct impr_type *pimprove)
{
  changes_conditions();
  if (connectors_section_count() > 0 && is_real_city(pcity)) {
    connectors_iterate(pconnector) {
      if (building_matters(pconnector, pimprove)) {
        publish((struct change){ CHANGE_BUILDING, pcity->tile,
                                 .building = pimprove });
        break;
      }
    } connectors_iterate_end;
    changes_city_state(pcity);
  }
}

/**********************************************************************//**
  The unit has just got its tile, owner or type, is about to lose one of
  those, or has a new transport or home city. It is in its tile's list.
**************************************************************************/
void changes_unit(const struct unit *punit)
{
  if (is_real(unit_tile(punit))) {
    publish((struct change){ CHANGE_UNIT, unit_tile(punit),
                             .player = unit_owner(punit), .unit = punit });
  }
}

/**********************************************************************//**
  A new unit was put on the map, perhaps by code that only looked at the
  terrain.
**************************************************************************/
void changes_unit_placed(const struct unit *punit)
{
  changes_unit(punit);
  if (is_real(unit_tile(punit))) {
    publish((struct change){ CHANGE_NEW_UNIT, unit_tile(punit),
                             .player = unit_owner(punit), .unit = punit });
  }
}

/**********************************************************************//**
  Which of the player's cities are capitals may have changed.
**************************************************************************/
void changes_capitals(const struct player *pplayer)
{
  publish((struct change){ CHANGE_CAPITALS, .player = pplayer });
}

/**********************************************************************//**
  Treaties or teams may have changed.
**************************************************************************/
void changes_relations(void)
{
  publish((struct change){ .kind = CHANGE_RELATIONS });
}

/**********************************************************************//**
  Someone's techs, buildings or embassies have changed.
**************************************************************************/
void changes_conditions(void)
{
  if (changes_in_main_thread()) {
    publish((struct change){ .kind = CHANGE_CONDITIONS });
  }
}

/**********************************************************************//**
  Something that has no hook of its own may have changed: a government, a
  setting, the year.
**************************************************************************/
void changes_untracked(void)
{
  if (changes_in_main_thread()) {
    publish((struct change){ .kind = CHANGE_UNTRACKED });
  }
}

/**********************************************************************//**
  Some cities or units have been cut off for one more turn.
**************************************************************************/
void changes_turns_cut(void)
{
  live.everything = TRUE;
  changes_untracked();
}

/**********************************************************************//**
  At a safe point: an answer or a number of the player as a whole has
  changed. Any city or unit of the player can depend on that.
**************************************************************************/
void changes_player_answer(const struct player *pplayer,
                           const struct connector *pconnector)
{
  dirty_network_vector_append(
      &live.of_players, (struct dirty_network){ pplayer, pconnector });
  changes_untracked();
}
