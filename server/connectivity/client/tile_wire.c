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
#include "game.h"

/* common/networking */
#include "packets.h"

/* common/connectivity */
#include "connectivity/live/changes.h"

/* server */
#include "maphand.h"
#include "unittools.h"

/* server/connectivity */
#include "connectivity/client/cut_label.h"
#include "connectivity/client/overlay.h"
#include "connectivity/client/supply_extra.h"
#include "connectivity/play/unit_answers.h"

#include "tile_wire.h"

/* A tile that may have to be sent to one player again */
struct post {
  int player, tile;
  bool has_changed; /* A unit there gained or lost a supply. */
};

#define SPECVEC_TAG post
#include "specvec.h"

static struct post_vector due;
static bool is_sending;

/**********************************************************************//**
  Whether the ruleset puts anything at cities or units.
**************************************************************************/
static bool has_marks(void)
{
  return cut_labels_exist() || supply_extra_count() > 0;
}

/**********************************************************************//**
  Queue a tile to be sent again, if some client shows the player's marks.
**************************************************************************/
static void queue_tile(const struct player *pplayer,
                       const struct tile *ptile, bool has_changed)
{
  if (has_marks()
      && conn_list_size(pplayer->connections)
                 + conn_list_size(game.glob_observers)
             > 0) {
    post_vector_append(&due,
                       (struct post){ player_number(pplayer),
                                      tile_index(ptile), has_changed });
  }
}

/**********************************************************************//**
  Handle a change event in which a unit came, left or changed.
**************************************************************************/
static void note_unit(const struct change *pchange)
{
  queue_tile(pchange->player, pchange->tile, FALSE);
}

/**********************************************************************//**
  Prepare for the ruleset that was just loaded.
**************************************************************************/
void tile_wire_plan(void)
{
  cut_label_plan();
  supply_extra_plan();
  changes_subscribe(has_marks() ? CHANGE_BIT(CHANGE_UNIT)
                                      | CHANGE_BIT(CHANGE_NEW_UNIT)
                                : 0,
                    note_unit);
}

/**********************************************************************//**
  Clear the queued tiles, as the map is gone.
**************************************************************************/
void tile_wire_reset(void)
{
  post_vector_free(&due);
}

/**********************************************************************//**
  Adjust the packet of a known tile that is about to be sent to 'pconn'.
**************************************************************************/
void tile_wire_package(struct packet_tile_info *packet,
                       const struct connection *pconn,
                       const struct tile *ptile)
{
  bool has_label = FALSE;

  if (has_marks() && changes_networks() != NULL) {
    const struct city *pcity = tile_city(ptile);

    supply_extra_add(&packet->extras, pconn->playing, ptile);
    has_label = cut_label_package(packet, pconn, ptile);
    /* Before a safe point, the city may be half founded or half lost. */
    if (pcity != NULL && !is_sending
        && (pconn->playing == NULL
            || pconn->playing == city_owner(pcity))) {
      queue_tile(city_owner(pcity), ptile, FALSE);
    }
  }
  overlay_package(packet, pconn, ptile, has_label);
}

/**********************************************************************//**
  Make clients redraw the panel of the player's unit on the tile. They
  redraw only for a packet about a unit there, and a packet that changes
  nothing is never sent.
**************************************************************************/
static void redraw_panel(struct conn_list *dest,
                         const struct player *pplayer,
                         const struct tile *ptile)
{
  unit_list_iterate(ptile->units, punit) {
    if (unit_owner(punit) == pplayer) {
      struct packet_unit_info packet;

      package_unit(punit, &packet);
      packet.activity_count ^= 1;
      lsend_packet_unit_info(dest, &packet);
      packet.activity_count ^= 1;
      lsend_packet_unit_info(dest, &packet);

      return;
    }
  } unit_list_iterate_end;
}

/**********************************************************************//**
  Send a tile to some clients of a player, or with NULL to global observers.
**************************************************************************/
static void send_tile(struct conn_list *dest, const struct player *pplayer,
                      struct tile *ptile, bool has_changed)
{
  bv_extras shown;

  if (conn_list_size(dest) == 0) {
    return;
  }

  BV_CLR_ALL(shown);
  is_sending = TRUE;
  send_tile_info(dest, ptile, FALSE);
  is_sending = FALSE;
  if (has_changed || supply_extra_add(&shown, pplayer, ptile)) {
    redraw_panel(dest, pplayer, ptile);
  }
}

/**********************************************************************//**
  Queue the tiles of the units in some changes.
**************************************************************************/
static void queue_units(const struct connection_change_vector *changes)
{
  for (size_t i = 0; i < changes->size; i++) {
    const struct unit *punit = game_unit_by_number(changes->p[i].id);

    queue_tile(unit_owner(punit), unit_tile(punit), TRUE);
  }
}

/**********************************************************************//**
  Send the tiles whose cities or units came, left, or had those changes.
**************************************************************************/
void tile_wire_send_changes(
    const struct connection_change_vector *of_cities,
    const struct unit_changes *of_units)
{
  for (size_t i = 0; i < of_cities->size; i++) {
    const struct city *pcity = game_city_by_number(of_cities->p[i].id);

    if (pcity != NULL) {
      queue_tile(city_owner(pcity), city_tile(pcity), FALSE);
    }
  }
  queue_units(&of_units->of_supply);
  queue_units(&of_units->of_local);

  for (size_t i = 0; i < due.size; i++) {
    const struct post post = due.p[i];
    const struct player *pplayer = player_by_number(post.player);
    struct tile *ptile = index_to_tile(&wld.map, post.tile);

    if (pplayer != NULL) {
      send_tile(pplayer->connections, pplayer, ptile, post.has_changed);
    }
    send_tile(game.glob_observers, NULL, ptile, FALSE);
  }
  due.size = 0;
}

/**********************************************************************//**
  Send the tiles of all the cities and units that the connection follows.
**************************************************************************/
void tile_wire_send_all(struct connection *pconn)
{
  players_iterate(pplayer) {
    if (has_marks()
        && (pconn->playing == pplayer || conn_is_global_observer(pconn))) {
      city_list_iterate(pplayer->cities, pcity) {
        send_tile(pconn->self, NULL, city_tile(pcity), FALSE);
      } city_list_iterate_end;
      unit_list_iterate(pplayer->units, punit) {
        send_tile(pconn->self, pconn->playing, unit_tile(punit), FALSE);
      } unit_list_iterate_end;
    }
  } players_iterate_end;
}
