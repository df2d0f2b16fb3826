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
#include "fcintl.h"

/* common */
#include "effects.h"
#include "extras.h"
#include "game.h"

/* common/networking */
#include "packets.h"

/* common/connectivity */
#include "connectivity/live/changes.h"
#include "connectivity/rules/connector_req.h"
#include "connectivity/rules/effect_context.h"

/* server */
#include "maphand.h"
#include "unittools.h"

/* server/connectivity */
#include "connectivity/client/help_wire.h"
#include "connectivity/play/unit_answers.h"

#include "supply_extra.h"

/* A tile that may have to be sent to one player again */
struct post {
  int player, tile;
  bool has_changed; /* A unit there gained or lost a supply. */
};

#define SPECVEC_TAG post
#include "specvec.h"

static struct {
  int count;
  const struct connector *of_extra[MAX_CONNECTORS];
  struct post_vector due;
} wire;

/**********************************************************************//**
  Whether a client that tests the extra in place of the requirement computes
  right figures for its own units, and no worse figures for other units.
**************************************************************************/
static bool extra_can_stand_in(const struct effect *peffect,
                               const struct requirement *preq,
                               enum req_range shown)
{
  return unit_answers_asks_supply(peffect->type, preq)
         && MAX(preq->range, REQ_RANGE_TILE) == MAX(shown, REQ_RANGE_TILE)
         && (effect_context(peffect->type)
             & (CONTEXT_TILE | CONTEXT_DEFENDERS_TILE))
                == CONTEXT_TILE
         /* A client would treat every enemy unit as out of supply. */
         && (preq->present
             || (peffect->type != EFT_DEFEND_BONUS
                 && peffect->type != EFT_FORTIFY_DEFENSE_BONUS));
}

/**********************************************************************//**
  Give the connector an extra, and send the extra in place of each
  requirement that extra_can_stand_in() accepts.
**************************************************************************/
static void add_extra(const struct connector *pconnector)
{
  effect_list_iterate(unit_answers_effects(), peffect) {
    requirement_vector_iterate(&peffect->reqs, preq) {
      if (is_connector_req(preq) && connector_req_id(preq) == pconnector->id
          && extra_can_stand_in(
              peffect, preq, unit_answers_supply_req(pconnector)->range)) {
        struct connector_use use =
            connector_req_uses[preq->source.value.connector];

        use.wire = CWIRE_EXTRA;
        use.stand_in = extra_count() + wire.count;
        connector_req_set_use(preq, use);
      }
    } requirement_vector_iterate_end;
  } effect_list_iterate_end;
  wire.of_extra[wire.count++] = pconnector;
}

/**********************************************************************//**
  Queue a tile to be sent again, if the player has a client.
**************************************************************************/
static void queue_tile(const struct player *pplayer,
                       const struct tile *ptile, bool has_changed)
{
  if (conn_list_size(pplayer->connections) > 0) {
    post_vector_append(&wire.due,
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
  Plan the extras, once the supplies are known.
**************************************************************************/
void supply_extra_plan(void)
{
  wire.count = 0;
  connectors_iterate(pconnector) {
    if (unit_answers_supply_req(pconnector) != NULL
        && extra_count() + wire.count < MAX_EXTRA_TYPES) {
      add_extra(pconnector);
    }
  } connectors_iterate_end;
  changes_subscribe(wire.count > 0 ? CHANGE_BIT(CHANGE_UNIT) : 0,
                    note_unit);
}

/**********************************************************************//**
  Clear the queued tiles, as the map is gone.
**************************************************************************/
void supply_extra_reset(void)
{
  post_vector_free(&wire.due);
}

/**********************************************************************//**
  The number of extras that exist only on the wire.
**************************************************************************/
int supply_extra_count(void)
{
  return wire.count;
}

/**********************************************************************//**
  Send the supply extras. They have no "reqs": a client offers no pillage on
  a tile with an extra whose requirements fail.
**************************************************************************/
void supply_extra_send_types(struct conn_list *dest)
{
  for (int i = 0; i < wire.count; i++) {
    const struct name_translation *name = connector_names(wire.of_extra[i]);
    struct packet_ruleset_extra packet = { .id = extra_count() + i,
                                           .category = ECAT_NATURAL,
                                           .graphic_str = "None",
                                           .graphic_alt = "-",
                                           .activity_gfx = "None",
                                           .act_gfx_alt = "-",
                                           .act_gfx_alt2 = "-",
                                           .rmact_gfx = "None",
                                           .rmact_gfx_alt = "-",
                                           .rmact_gfx_alt2 = "-",

                                           .visibility_req = A_NONE,
                                           .eus = EUS_NORMAL,
                                           .no_aggr_near_city = -1 };

    help_wire_name(
        packet.name, packet.rule_name, name,
        extra_type_by_rule_name(rule_name_get(name)) != NULL
            || extra_type_by_translated_name(name_translation_get(name))
                   != NULL);
    help_wire_add(packet.helptext,
                  _("This is not on the ground. It is shown on the tile of "
                    "each unit of yours that has this connection."));
    help_wire_add_connector(packet.helptext, wire.of_extra[i]);
    lsend_packet_ruleset_extra(dest, &packet);
  }
}

/**********************************************************************//**
  Add the extras of the player's units on the tile to a set, and return
  whether there are any.
**************************************************************************/
static bool add_supplies(bv_extras *extras, const struct player *pplayer,
                         const struct tile *ptile)
{
  bool any = FALSE;

  unit_list_iterate(ptile->units, punit) {
    for (int i = 0; i < wire.count && unit_owner(punit) == pplayer; i++) {
      if (unit_answers_supplied(punit, wire.of_extra[i])) {
        BV_SET(*extras, extra_count() + i);
        any = TRUE;
      }
    }
  } unit_list_iterate_end;

  return any;
}

/**********************************************************************//**
  Add the extras to a tile that is about to be sent to the player.
**************************************************************************/
void supply_extra_package(struct packet_tile_info *packet,
                          const struct player *pplayer,
                          const struct tile *ptile)
{
  /* The packet was filled from a vector that holds only the real extras,
   * and may be another player's. */
  for (int i = 0; i < wire.count; i++) {
    BV_CLR(packet->extras, extra_count() + i);
  }
  if (wire.count > 0) {
    add_supplies(&packet->extras, pplayer, ptile);
  }
}

/**********************************************************************//**
  Make the player's clients redraw the panel of a unit on the tile. Clients
  redraw only for a packet about a unit there, and a packet that changes
  nothing is never sent.
**************************************************************************/
static void redraw_panel(const struct player *pplayer,
                         const struct tile *ptile)
{
  unit_list_iterate(ptile->units, punit) {
    if (unit_owner(punit) == pplayer) {
      struct packet_unit_info packet;

      package_unit(punit, &packet);
      packet.activity_count ^= 1;
      lsend_packet_unit_info(pplayer->connections, &packet);
      packet.activity_count ^= 1;
      lsend_packet_unit_info(pplayer->connections, &packet);
      return;
    }
  } unit_list_iterate_end;
}

/**********************************************************************//**
  Send the tiles whose units came, left, or had those changes of supply.
**************************************************************************/
void supply_extra_send_changes(
    const struct connection_change_vector *changes)
{
  for (size_t i = 0; i < changes->size && wire.count > 0; i++) {
    const struct unit *punit = game_unit_by_number(changes->p[i].id);

    queue_tile(unit_owner(punit), unit_tile(punit), TRUE);
  }

  for (size_t i = 0; i < wire.due.size; i++) {
    const struct post *post = &wire.due.p[i];
    const struct player *pplayer = player_by_number(post->player);
    struct tile *ptile = index_to_tile(&wld.map, post->tile);
    bv_extras shown;

    BV_CLR_ALL(shown);
    if (pplayer != NULL) {
      send_tile_info(pplayer->connections, ptile, FALSE);
      if (post->has_changed || add_supplies(&shown, pplayer, ptile)) {
        redraw_panel(pplayer, ptile);
      }
    }
  }
  wire.due.size = 0;
}
