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

/* common */
#include "game.h"
#include "map.h"
#include "player.h"

/* common/networking */
#include "connection.h"

/* common/connectivity */
#include "connectivity/live/changes.h"
#include "connectivity/live/empire.h"
#include "connectivity/network/far_ends.h"
#include "connectivity/network/network.h"
#include "connectivity/rules/connector_req.h"

/* server/connectivity */
#include "connectivity/search/allowance.h"
#include "connectivity/search/cut.h"
#include "connectivity/search/cut_text.h"
#include "connectivity/search/known_map.h"
#include "connectivity/search/place_text.h"

#include "mend_hint.h"

/* How far to look for the nearest tile that has the connection */
#define NEAREST_RADIUS 12

/**********************************************************************//**
  Append a sentence on the nearest connected tile, and return whether there
  is one.
**************************************************************************/
static bool add_nearest(struct network *net, struct far_question question,
                        struct astring *text)
{
  iterate_outward(&wld.map, index_to_tile(&wld.map, question.near),
                  NEAREST_RADIUS, ptile)
  {
    question.near = tile_index(ptile);
    if (network_is_open(net, question.near)
        && far_end_reached(net, &question)) {
      /* TRANS: follows a sentence; a connector ... a tile or a city */
      astr_add(text, _(" The nearest place with %s is %s."),
               connector_name_translation(network_connector(net)),
               place_text(net, question.near));
      return TRUE;
    }
  }
  iterate_outward_end;

  return FALSE;
}

/**********************************************************************//**
  Append a sentence on what breaks a way, and free the cut.
**************************************************************************/
static void add_cause(struct way_cut *found, struct astring *text)
{
  /* TRANS: follows a sentence. A clause follows, like "Roma has no Harbor". */
  astr_add(text, _(" The connection is missing, as "));
  cut_text_cause(found->net, &found->question, &found->cut, CUT_BRIEF,
                 text);
  astr_add(text, ".");
  cut_free(&found->cut);
}

/**********************************************************************//**
  Append the hint, as worked out on a known map.
**************************************************************************/
static void add_hint(struct known_map *known, struct waived cause,
                     struct astring *text)
{
  const struct connector *pconnector =
      connector_of_universal(&cause.req->source);
  const struct connector *way = connector_first_way(pconnector);
  struct network *net = network_get(known_map_networks(known), way,
                                    cause.viewer, UNITS_BLOCK);
  struct far_question question = { .to = connector_req_to(cause.req, way),
                                   .near = cause.near };

  if (cause.city != NULL && city_owner(cause.city) == cause.viewer) {
    question.city = cause.city;
  } else if (far_end_is_named(question.to)) {
    return;
  }

  if (cause.req->range == REQ_RANGE_CITY && question.city != NULL) {
    struct way_cut best;

    cut_diagnose_best(known_map_networks(known),
                      &(struct cut_end){ pconnector,
                                         near_end_of_city(cause.city),
                                         .range = REQ_RANGE_CITY },
                      &best);
    add_cause(&best, text);
    return;
  }

  cut_choose_near_end(net, cause.req->range, &question);

  /* A tile outside the network has no broken way to describe. */
  if (network_is_open(net, question.near)
      || !add_nearest(net, question, text)) {
    struct way_cut only = { net, question, { .far_end = LATTICE_NONE } };

    cut_diagnose(net, &question, &only.cut);
    add_cause(&only, text);
  }
}

/**********************************************************************//**
  Append a sentence on how much the player as a whole lacks for a
  requirement.
**************************************************************************/
static void add_figures(const struct player *pplayer, struct waived cause,
                        struct astring *text)
{
  const struct connector *pconnector =
      connector_of_universal(&cause.req->source);

  if (cause.req->source.kind == VUT_SHORTAGE) {
    struct stock stock = empire_stock(pplayer, pconnector);
    int added =
        connector_req_amount(cause.req)
        - (cause.upgraded != NULL ? reqs_demand(
               &unit_type_get(cause.upgraded)->build_reqs, pconnector)
                                  : 0);

    /* TRANS: follows a sentence; an amount ... a connector, like "Iron" ... two amounts */
    astr_add(
        text, _(" You are %d %s short: your stock is %d, and you use %d."),
        stock_shortage(stock, added),
        connector_name_translation(pconnector), stock.stock, stock.use);
  } else {
    /* TRANS: follows a sentence; two numbers of cities */
    astr_add(text, _(" Cities connected: %d, of the %d needed."),
             empire_connected_cities(pplayer, pconnector),
             pconnector->min_cities);
  }
}

/**********************************************************************//**
  Append a sentence on how to get the connection, if there is a hint. No
  known_map may be open.
**************************************************************************/
void mend_hint(const struct player *pplayer, struct waived cause,
               struct astring *text)
{
  const struct connection *asker = pplayer->current_conn;
  struct astring hint = ASTRING_INIT;
  struct known_map *known;
  bool is_sound;

  if (cause.viewer == pplayer
      && (cause.req->range == REQ_RANGE_PLAYER
          || is_demand_req(cause.req))) {
    add_figures(pplayer, cause, text);

    return;
  }

  if (!is_human(pplayer) || cause.viewer != pplayer
      || cause.near == TILE_INDEX_NONE
      || cause.req->source.kind != VUT_CONNECTED_VIA || !cause.req->present
      || connector_req_side(cause.req) == CSIDE_BETWEEN
      || connector_has_way_from(connector_of_universal(&cause.req->source),
                                FAR_ACTOR)
      || connector_has_way_from(connector_of_universal(&cause.req->source),
                                FAR_HOME)) {
    return;
  }
  known = asker != NULL
              ? allowance_open_map(asker, pplayer, KNOWN_MAP_UNASKED_STEPS)
              : known_map_new(pplayer, KNOWN_MAP_UNASKED_STEPS);
  if (known == NULL) {
    return;
  }

  add_hint(known, cause, &hint);
  if (asker != NULL) {
    is_sound = allowance_close_map(asker, known);
  } else {
    is_sound = !known_map_is_overrun(known);
    known_map_destroy(known);
  }
  if (is_sound && !astr_empty(&hint)) {
    astr_add(text, "%s", astr_str(&hint));
  }
  astr_free(&hint);
}
