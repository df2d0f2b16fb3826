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
#include "astring.h"
#include "fcintl.h"
#include "mem.h"

/* common */
#include "game.h"
#include "unitlist.h"

/* common/networking */
#include "connection.h"
#include "packets.h"

/* common/connectivity */
#include "connectivity/live/changes.h"
#include "connectivity/network/network.h"

/* server */
#include "maphand.h"
#include "notify.h"

/* server/connectivity */
#include "connectivity/client/cut_label.h"
#include "connectivity/client/overlay_watch.h"
#include "connectivity/search/allowance.h"
#include "connectivity/search/known_map.h"
#include "connectivity/search/marks.h"

#include "overlay.h"

struct overlay {
  struct connection *connection;
  struct overlay_watch watch;
  struct marks marks;
  bool is_stale;
  int cost; /* In steps, to be expected of the next drawing */
};

#define SPECLIST_TAG overlay
#include "speclist.h"
#define overlays_iterate(_overlay) \
  TYPED_LIST_ITERATE(struct overlay, overlays, _overlay)
#define overlays_iterate_end LIST_ITERATE_END

/* NULL until the first is started */
static struct overlay_list *overlays;

/* By player: the overlay that a user had on when they left */
static struct {
  char username[MAX_LEN_NAME];
  const struct connector *connector;
} left_on[MAX_NUM_PLAYER_SLOTS];

/* In UTF-8: an empty and a full circle, a diamond, a heavy plus, waves and
 * a heavy cross */
static const struct {
  const char *sign, *meaning;
} looks[MAPMARK_COUNT] = {
  [MAPMARK_CUT_OFF] = { "\xe2\x97\x8b", N_("?mark:cut off") },
  [MAPMARK_CONNECTED] = { "\xe2\x97\x8f", N_("?mark:connected") },
  [MAPMARK_CHOKEPOINT] = { "\xe2\x97\x86", N_("?mark:chokepoint") },
  [MAPMARK_MEND] = { "\xe2\x9c\x9a", N_("?mark:build here to mend") },
  [MAPMARK_ZONE] = { "\xe2\x89\x88", N_("?mark:blockaded") },
  [MAPMARK_BLOCKER] = { "\xe2\x9c\x96", N_("?mark:blocked") },
};

/**********************************************************************//**
  The connection's overlay, or NULL.
**************************************************************************/
static struct overlay *overlay_of(const struct connection *pconn)
{
  if (overlays != NULL) {
    overlays_iterate(shown) {
      if (shown->connection == pconn) {
        return shown;
      }
    } overlays_iterate_end;
  }

  return NULL;
}

/**********************************************************************//**
  Pass a change event on to the watches.
**************************************************************************/
static void note_change(const struct change *pchange)
{
  overlays_iterate(shown) {
    overlay_watch_note(&shown->watch, pchange->tile);
    if (pchange->kind != CHANGE_UNIT && pchange->kind != CHANGE_NEW_UNIT) {
      overlay_watch_note(&shown->watch, NULL);
    }
  } overlays_iterate_end;
}

/**********************************************************************//**
  The player's sight of the tile, and so of units there, is changing.
**************************************************************************/
void overlay_note_sight(const struct player *pplayer,
                        const struct tile *ptile)
{
  if (overlays != NULL && unit_list_size(ptile->units) > 0) {
    overlays_iterate(shown) {
      if (shown->watch.player == pplayer) {
        overlay_watch_note(&shown->watch, ptile);
      }
    } overlays_iterate_end;
  }
}

/**********************************************************************//**
  Put the mark before the label of a tile that is about to be sent. A sign
  alone is lost on a city's sprite, so a city in trouble gets words too,
  unless a connector's label has given it some.
**************************************************************************/
void overlay_package(struct packet_tile_info *packet,
                     const struct connection *pconn,
                     const struct tile *ptile, bool has_words)
{
  struct overlay *shown = overlay_of(pconn);
  int mark;

  if (shown == NULL) {
    return;
  }

  overlay_watch_note(&shown->watch, ptile);
  mark = sparse_get(&shown->marks.of_tile, tile_index(ptile));
  if ((mark == MAPMARK_CUT_OFF || mark == MAPMARK_MEND) && !has_words
      && player_city_by_number(pconn->playing, packet->worked) != NULL
      && tile_city(ptile) != NULL) {
    tile_label_prepend(packet, Q_(looks[MAPMARK_CUT_OFF].meaning));
  }
  if (mark != MAPMARK_NONE) {
    tile_label_prepend(packet, looks[mark].sign);
  }
}

/**********************************************************************//**
  Show other marks, which the overlay takes over, and send the tiles that
  differ.
**************************************************************************/
static void replace_marks(struct overlay *shown, struct marks marks)
{
  struct marks old = shown->marks;

  shown->marks = marks;
  connection_do_buffer(shown->connection);
  int_vector_iterate(&old.tiles, tile) {
    if (sparse_get(&marks.of_tile, tile) == MAPMARK_NONE) {
      send_tile_info(shown->connection->self, index_to_tile(&wld.map, tile),
                     FALSE);
    }
  } int_vector_iterate_end;
  int_vector_iterate(&marks.tiles, tile) {
    if (sparse_get(&marks.of_tile, tile)
        != sparse_get(&old.of_tile, tile)) {
      send_tile_info(shown->connection->self, index_to_tile(&wld.map, tile),
                     FALSE);
    }
  } int_vector_iterate_end;
  connection_do_unbuffer(shown->connection);
  marks_free(&old);
}

/**********************************************************************//**
  Work the marks out and send them. Returns FALSE if the allowance is not
  enough.
**************************************************************************/
static bool draw(struct overlay *shown)
{
  const struct player *pplayer = shown->watch.player;
  struct known_map *known =
      allowance_open_map(shown->connection, pplayer, KNOWN_MAP_MAX_STEPS);
  struct marks marks;

  if (known == NULL) {
    return FALSE;
  }

  marks = marks_new();
  marks_find(known, shown->watch.connector, pplayer, &marks);
  overlay_watch_record(&shown->watch, known_map_tiles(known));
  shown->cost = MAX(known_map_steps_taken(known), ALLOWANCE_LEAST);
  if (!allowance_close_map(shown->connection, known)) {
    shown->cost = MIN(2 * shown->cost, KNOWN_MAP_MAX_STEPS);
    marks_free(&marks);
    return FALSE;
  }

  replace_marks(shown, marks);
  shown->is_stale = FALSE;
  /* Sending the tiles noted them as changed, which they are not. */
  tile_set_clear(&shown->watch.due);

  return TRUE;
}

/**********************************************************************//**
  Free an overlay, and send nothing.
**************************************************************************/
static void discard(struct overlay *shown)
{
  overlay_list_remove(overlays, shown);
  overlay_watch_free(&shown->watch);
  marks_free(&shown->marks);
  free(shown);
  if (overlay_list_size(overlays) == 0) {
    changes_subscribe(0, note_change);
  }
}

/**********************************************************************//**
  Take the connection's marks off, and return whether it had an overlay.
**************************************************************************/
bool overlay_end(struct connection *pconn)
{
  struct overlay *shown = overlay_of(pconn);

  if (shown != NULL) {
    replace_marks(shown, marks_new());
    discard(shown);
  }

  return shown != NULL;
}

/**********************************************************************//**
  Show a connector to a connection that has a player, in place of any
  other. Returns FALSE, and shows none, if its allowance is not enough.
**************************************************************************/
bool overlay_start(struct connection *pconn,
                   const struct connector *pconnector)
{
  struct overlay *shown = overlay_of(pconn);

  if (overlays == NULL) {
    overlays = overlay_list_new();
  }
  if (shown == NULL) {
    shown = fc_malloc(sizeof(*shown));
    *shown = (struct overlay){ pconn, .marks = marks_new() };
    overlay_list_append(overlays, shown);
  } else {
    overlay_watch_free(&shown->watch);
  }
  shown->watch = overlay_watch_new(conn_get_player(pconn), pconnector);
  changes_subscribe(~CHANGE_BIT(CHANGE_RESET), note_change);

  if (!draw(shown)) {
    overlay_end(pconn);
    return FALSE;
  }

  return TRUE;
}

/**********************************************************************//**
  The connection is leaving its player. End its overlay until it is back.
**************************************************************************/
void overlay_suspend(struct connection *pconn)
{
  const struct overlay *shown = overlay_of(pconn);

  if (shown != NULL && !pconn->observer) {
    sz_strlcpy(left_on[player_index(pconn->playing)].username,
               pconn->username);
    left_on[player_index(pconn->playing)].connector =
        shown->watch.connector;
  }
  overlay_end(pconn);
}

/**********************************************************************//**
  The connection has come to its player. Show what its user had on there.
**************************************************************************/
void overlay_resume(struct connection *pconn)
{
  int index = player_index(pconn->playing);
  const struct connector *pconnector = left_on[index].connector;

  if (pconnector != NULL && !pconn->observer && !can_conn_edit(pconn)
      && fc_strcasecmp(left_on[index].username, pconn->username) == 0) {
    left_on[index].connector = NULL;
    overlay_start(pconn, pconnector);
  }
}

/**********************************************************************//**
  The map is gone.
**************************************************************************/
void overlay_reset(void)
{
  memset(left_on, 0, sizeof(left_on));
  while (overlays != NULL && overlay_list_size(overlays) > 0) {
    discard(overlay_list_front(overlays));
  }
}

/**********************************************************************//**
  Set 'text' to what the marks of the connection's overlay mean.
**************************************************************************/
void overlay_legend(const struct connection *pconn, struct astring *text)
{
  const struct overlay *shown = overlay_of(pconn);
  bool is_limited =
      connector_is_limited(connector_first_way(shown->watch.connector));

  astr_set(text, "%s %s", looks[MAPMARK_CONNECTED].sign,
           is_limited ? Q_("?mark:within reach")
                      : Q_(looks[MAPMARK_CONNECTED].meaning));
  for (int mark = MAPMARK_CUT_OFF; mark < MAPMARK_COUNT; mark++) {
    if (mark != MAPMARK_CONNECTED) {
      astr_add(text, ",  %s %s", looks[mark].sign, Q_(looks[mark].meaning));
    }
  }
  if (shown->marks.is_partial) {
    astr_add_line(
        text,
        _("The network is large, so only its nearer part is marked."));
  }
}

/**********************************************************************//**
  End an overlay, and tell its connection why.
**************************************************************************/
static void end_with_reason(struct overlay *shown, const char *reason)
{
  struct connection *pconn = shown->connection;

  overlay_end(pconn);
  notify_conn(pconn->self, NULL, E_SETTING, ftc_server, "%s", reason);
}

/**********************************************************************//**
  The first overlay that is stale and whose connection can pay for drawing
  it, or NULL.
**************************************************************************/
static struct overlay *next_to_draw(void)
{
  overlays_iterate(shown) {
    if (shown->is_stale
        && allowance_left(shown->connection) >= shown->cost) {
      return shown;
    }
  } overlays_iterate_end;

  return NULL;
}

/**********************************************************************//**
  Draw the overlays again whose players have learned of a change, as far as
  the allowances go. The others wait for a later call.
**************************************************************************/
void overlay_update(void)
{
  struct overlay *next;

  if (overlays == NULL) {
    return;
  }
  overlays_iterate(shown) {
    shown->is_stale =
        overlay_watch_take_news(&shown->watch) || shown->is_stale;
    if (can_conn_edit(shown->connection)) {
      /* The editor would send the marks back as real labels. */
      end_with_reason(
          shown, _("The network's marks are off, as you are editing."));
    }
  } overlays_iterate_end;

  while (allowance_overlays_may_draw() && (next = next_to_draw()) != NULL) {
    bool has_all = allowance_left(next->connection) >= KNOWN_MAP_MAX_STEPS;
    bool is_drawn = draw(next);

    /* The overlays take turns. */
    overlay_list_remove(overlays, next);
    overlay_list_append(overlays, next);
    allowance_overlays_spend(next->cost);
    if (!is_drawn && has_all) {
      end_with_reason(next,
                      _("The network's marks are off, as it has grown too "
                        "large to follow."));
    }
  }
}
