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
#include "fcthread.h"

/* common */
#include "city.h"
#include "game.h"
#include "map.h"
#include "tile.h"
#include "unit.h"

/* common/connectivity */
#include "connectivity/network/netmap.h"

#include "changes.h"

#ifdef FREECIV_HAVE_C11_THREADS
/* Each requirement asks, and this costs a fraction of fc_thread_self(). */
static _Thread_local bool is_main_thread;
#else
static fc_thread_id main_thread;
#endif

static struct {
  struct netmap *netmap; /* NULL until something is asked */
  bool suspended;
  unsigned long count;
  const struct changes_listener *listener;
} live;

/**********************************************************************//**
  Take the calling thread as the game's own.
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
  Drop the cache, because the map changed in ways that no hook sees.
**************************************************************************/
void changes_reset(void)
{
  if (live.netmap != NULL) {
    netmap_destroy(live.netmap);
    live.netmap = NULL;
  }
  live.count++;
  if (live.listener != NULL) {
    live.listener->reset();
  }
}

/**********************************************************************//**
  While suspended there is no cache, and nothing can be asked. That is for
  when the map is only half there.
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
  Set the listener, or NULL for none.
**************************************************************************/
void changes_listen(const struct changes_listener *plistener)
{
  live.listener = plistener;
}

/**********************************************************************//**
  The main map's cache, or NULL while there is no map to ask about. For the
  main thread only.
**************************************************************************/
struct netmap *changes_netmap(void)
{
  if (live.netmap == NULL && !live.suspended && !map_is_empty()) {
    live.netmap = netmap_new(&wld.map);
  }

  return live.netmap;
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
  The main map's cache if it is made already, and the caller may use it.
**************************************************************************/
struct netmap *changes_warm_netmap(void)
{
  return changes_in_main_thread() ? live.netmap : NULL;
}

/**********************************************************************//**
  What other threads get in place of a City-range answer.
**************************************************************************/
enum fc_tristate changes_settled_answer(int city_id, int connector_id)
{
  return live.listener != NULL
             ? live.listener->settled_answer(city_id, connector_id)
             : TRI_MAYBE;
}

/**********************************************************************//**
  A number that advances with each change.
**************************************************************************/
unsigned long changes_count(void)
{
  return live.count;
}

/**********************************************************************//**
  Whether a change of the tile is one of the real world.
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
  Count a change, and return the cache if it has to hear of it.
**************************************************************************/
static struct netmap *count_change(void)
{
  live.count++;

  return live.netmap;
}

/**********************************************************************//**
  Pass a tile on to the listener.
**************************************************************************/
static void tell_footing(const struct tile *ptile)
{
  if (live.listener != NULL && !live.suspended) {
    live.listener->footing_changed(ptile);
  }
}

/**********************************************************************//**
  The tile's terrain changed, and with it perhaps its resource.
**************************************************************************/
void changes_terrain(const struct tile *ptile)
{
  changes_extra(ptile, ptile->resource);
}

/**********************************************************************//**
  An extra, which may be NULL, came to the tile or left it.
**************************************************************************/
void changes_extra(const struct tile *ptile,
                   const struct extra_type *pextra)
{
  if (is_real(ptile)) {
    if (count_change() != NULL) {
      netmap_ground_changed(live.netmap, ptile);
      if (pextra != NULL) {
        netmap_extra_changed(live.netmap, ptile, pextra);
      }
    }
    tell_footing(ptile);
  }
}

/**********************************************************************//**
  The tile is about to get that owner.
**************************************************************************/
void changes_owner(const struct tile *ptile, const struct player *new_owner)
{
  if (tile_owner(ptile) != new_owner && is_real(ptile)
      && count_change() != NULL) {
    netmap_blocker_moved(live.netmap, ptile, BLOCKER_TILE,
                         tile_owner(ptile));
    netmap_blocker_moved(live.netmap, ptile, BLOCKER_TILE, new_owner);
    connectors_iterate(pconnector) {
      if (pconnector->to_extra != NULL
          && tile_has_extra(ptile, pconnector->to_extra)) {
        live.netmap->places_epoch++;
      }
    } connectors_iterate_end;
  }
}

/**********************************************************************//**
  A city on the tile was founded, razed or taken.
**************************************************************************/
void changes_city(const struct tile *ptile)
{
  if (is_real(ptile) && count_change() != NULL) {
    netmap_city_changed(live.netmap, ptile);
  }
}

/**********************************************************************//**
  The tile was worked by that city, or with NULL by none, until now.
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
  for (int i = 0; i < pconnector->transfer_count; i++) {
    if (pconnector->transfers[i].building == pimprove) {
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
  if (connectors_section_count() > 0 && is_real(city_tile(pcity))) {
    connectors_iterate(pconnector) {
      if (building_matters(pconnector, pimprove)
          && count_change() != NULL) {
        live.netmap->places_epoch++;
      }
    } connectors_iterate_end;
  }
}

/**********************************************************************//**
  The unit has just come to its tile and owner, or is about to leave one of
  them.
**************************************************************************/
void changes_unit(const struct unit *punit)
{
  if (is_real(unit_tile(punit)) && count_change() != NULL) {
    netmap_blocker_moved(live.netmap, unit_tile(punit), BLOCKER_UNIT,
                         unit_owner(punit));
  }
}

/**********************************************************************//**
  A new unit was put on the map, perhaps by code that only looked at the
  terrain.
**************************************************************************/
void changes_unit_placed(const struct unit *punit)
{
  changes_unit(punit);
  tell_footing(unit_tile(punit));
}

/**********************************************************************//**
  Which cities are capitals may have changed.
**************************************************************************/
void changes_capitals(void)
{
  if (count_change() != NULL) {
    live.netmap->places_epoch++;
  }
}

/**********************************************************************//**
  Treaties or teams may have changed.
**************************************************************************/
void changes_relations(void)
{
  if (count_change() != NULL) {
    live.netmap->relations_epoch++;
    live.netmap->places_epoch++;
  }
}
