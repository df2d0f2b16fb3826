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

/* common/connectivity */
#include "connectivity/live/changes.h"

/* server/connectivity */
#include "connectivity/client/overlay.h"
#include "connectivity/client/tile_wire.h"
#include "connectivity/command/cut_list.h"

#include "audience.h"

/* What a connection's marks were last sent for */
struct seat {
  const struct player *player;
  int turn, phase;
  bool is_editing;
};

/* By the id of the connection */
#define SPECHASH_TAG seat
#define SPECHASH_INT_KEY_TYPE
#define SPECHASH_IDATA_TYPE struct seat *
#define SPECHASH_IDATA_FREE (seat_hash_data_free_fn_t) free
#include "spechash.h"

static struct seat_hash *seats;

/**********************************************************************//**
  Bring one client that has a map up to date.
**************************************************************************/
static void update_seat(struct connection *pconn)
{
  const struct seat now = { pconn->playing, game.info.turn, game.info.phase,
                            can_conn_edit(pconn) };
  struct seat *seat;
  bool is_new = !seat_hash_lookup(seats, pconn->id, &seat);

  if (is_new) {
    seat = fc_malloc(sizeof(*seat));
    seat_hash_insert(seats, pconn->id, seat);
  }
  is_new = is_new || seat->player != now.player;
  if (!is_new && seat->turn == now.turn && seat->phase == now.phase
      && seat->is_editing == now.is_editing) {
    return;
  }

  *seat = now;
  connection_do_buffer(pconn);
  tile_wire_send_all(pconn);
  if (is_new && pconn->playing != NULL) {
    cut_list_brief(pconn);
    overlay_resume(pconn);
  }
  connection_do_unbuffer(pconn);
}

/**********************************************************************//**
  Bring all clients up to date. Call only at a safe point of a running game.
**************************************************************************/
void audience_update(void)
{
  if (seats == NULL) {
    seats = seat_hash_new();
  }
  conn_list_iterate(game.est_connections, pconn) {
    if (pconn->playing != NULL || pconn->observer) {
      update_seat(pconn);
    }
  } conn_list_iterate_end;
  overlay_update();
}

/**********************************************************************//**
  The connection is about to be detached from its player.
**************************************************************************/
void audience_leave(struct connection *pconn)
{
  overlay_suspend(pconn);
  if (seats != NULL) {
    seat_hash_remove(seats, pconn->id);
  }
}

/**********************************************************************//**
  The map is gone.
**************************************************************************/
void audience_reset(void)
{
  if (seats != NULL) {
    seat_hash_destroy(seats);
    seats = NULL;
  }
}
