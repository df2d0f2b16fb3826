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
#include "string_vector.h"

/* common */
#include "game.h"

/* common/connectivity */
#include "connectivity/live/empire.h"
#include "connectivity/live/near_end.h"
#include "connectivity/rules/effect_text.h"
#include "connectivity/rules/rules_text.h"
#include "connectivity/rules/stakes_text.h"

/* server */
#include "stdinhand.h"

/* server/connectivity */
#include "connectivity/play/concern.h"
#include "connectivity/play/unit_answers.h"
#include "connectivity/text/safe_text.h"

#include "card_command.h"

#define PLAYERS_PER_LINE 6

/* What one connector is to some players */
struct tally {
  int cities, connected_cities;
  int units, connected_units; /* Of the units that it concerns */
  struct stock stock;
};

/**********************************************************************//**
  Add a player's cities, units and stock to a tally.
**************************************************************************/
static void add_player(struct tally *tally, const struct request *request,
                       const struct connector *pconnector,
                       const struct player *pplayer)
{
  city_list_iterate(pplayer->cities, pcity) {
    const struct near_end end = near_end_of_city(pcity);

    if (connector_can_cut_cities(pconnector)) {
      tally->cities++;
      tally->connected_cities +=
          near_end_is_connected(request->nets, &end, pconnector);
    }
  } city_list_iterate_end;
  unit_list_iterate(pplayer->units, punit) {
    if (connector_concerns_unit(pconnector, punit)) {
      struct connection_bits answers = unit_answers_of(punit);

      tally->units++;
      tally->connected_units += BV_ISSET(answers.connected, pconnector->id);
    }
  } unit_list_iterate_end;
  if (pconnector->yield > 0) {
    tally->stock.stock += empire_stock(pplayer, pconnector).stock;
    tally->stock.use += empire_stock(pplayer, pconnector).use;
  }
}

/**********************************************************************//**
  Append the counts of the caller's player, or of all that the caller may
  know about.
**************************************************************************/
static void add_counts(const struct request *request,
                       const struct connector *pconnector,
                       struct astring *line)
{
  const struct player *own = conn_get_player(request->caller);
  struct tally tally = { 0 };

  players_iterate_alive(pplayer) {
    if (own != NULL ? pplayer == own
                    : request_may_know_of(request, pplayer)) {
      add_player(&tally, request, pconnector, pplayer);
    }
  } players_iterate_alive_end;

  if (tally.cities > 0) {
    /* TRANS: follows a connector's name */
    astr_add(line,
             PL_(" %d of %d city.", " %d of %d cities.", tally.cities),
             tally.connected_cities, tally.cities);
  }
  if (tally.units > 0) {
    /* TRANS: follows a connector's name */
    astr_add(line, PL_(" %d of %d unit.", " %d of %d units.", tally.units),
             tally.connected_units, tally.units);
  }
  if (pconnector->yield > 0 && own != NULL) {
    /* TRANS: follows a connector's name */
    astr_add(line, _(" Stock %d, use %d."), tally.stock.stock,
             tally.stock.use);
  }
}

/**********************************************************************//**
  Reply with the connector's line of the card.
**************************************************************************/
static void show_line(const struct request *request,
                      const struct connector *pconnector)
{
  struct astring line = ASTRING_INIT;

  /* TRANS: a connector. Sentences follow. */
  astr_set(&line, Q_("?card:%s:"), connector_name_translation(pconnector));
  if (request->nets != NULL) {
    add_counts(request, pconnector, &line);
  }
  stakes_text(pconnector, TRUE, &line);
  request_reply(request, C_COMMENT, "%s", astr_str(&line));
  astr_free(&line);
}

/**********************************************************************//**
  Reply with how many of each player's cities the connector connects.
**************************************************************************/
static void show_counts(const struct request *request,
                        const struct connector *pconnector)
{
  struct astring line = ASTRING_INIT;
  int shown = 0;

  players_iterate_alive(pplayer) {
    struct tally tally = { 0 };

    if (!request_may_know_of(request, pplayer)
        || city_list_size(pplayer->cities) == 0) {
      continue;
    }
    add_player(&tally, request, pconnector, pplayer);

    astr_add(&line, "%s", shown % PLAYERS_PER_LINE == 0 ? "" : ", ");
    /* TRANS: a player, and how many of their cities are connected */
    astr_add(&line, _("%s %d of %d"), safe_text(player_name(pplayer)),
             tally.connected_cities, city_list_size(pplayer->cities));
    if (++shown % PLAYERS_PER_LINE == 0) {
      request_reply(request, C_COMMENT, _("Cities connected: %s"),
                    astr_str(&line));
      astr_clear(&line);
    }
  } players_iterate_alive_end;

  if (!astr_empty(&line)) {
    request_reply(request, C_COMMENT, _("Cities connected: %s"),
                  astr_str(&line));
  }
  astr_free(&line);
}

/**********************************************************************//**
  Reply with the stock and the use of each player whom the caller may know
  about.
**************************************************************************/
static void show_stocks(const struct request *request,
                        const struct connector *pconnector)
{
  players_iterate_alive(pplayer) {
    if (request_may_know_of(request, pplayer)
        && city_list_size(pplayer->cities) > 0) {
      struct stock stock = empire_stock(pplayer, pconnector);

      /* TRANS: a player ... two amounts */
      request_reply(
          request, C_COMMENT, _("%s has a stock of %d, and uses %d."),
          safe_text(player_name(pplayer)), stock.stock, stock.use);
    }
  } players_iterate_alive_end;
}

/**********************************************************************//**
  Reply with all that there is to tell of a connector.
**************************************************************************/
static void show_rules(const struct request *request,
                       const struct connector *pconnector)
{
  struct astring text = ASTRING_INIT;

  show_line(request, pconnector);
  if (pconnector->helptext != NULL) {
    strvec_iterate(pconnector->helptext, paragraph) {
      request_reply(request, C_COMMENT, "%s", _(paragraph));
    } strvec_iterate_end;
  }
  rules_text_connector(pconnector, &text);
  effect_text_of_connector(pconnector, &text);
  request_reply(request, C_COMMENT, "%s", astr_str(&text));
  astr_free(&text);

  if (request->nets != NULL && request_sees_everything(request)) {
    if (connector_can_cut_cities(pconnector)) {
      show_counts(request, pconnector);
    }
    if (pconnector->yield > 0) {
      show_stocks(request, pconnector);
    }
  }
}

/**********************************************************************//**
  /network. The console has room for all the rules.
**************************************************************************/
bool card_command(struct request *request)
{
  bool any = FALSE;

  connectors_iterate(pconnector) {
    if (connector_is_shown(pconnector)) {
      (request->caller != NULL ? show_line : show_rules)(request,
                                                         pconnector);
      any = TRUE;
    }
  } connectors_iterate_end;
  request_reply(
      request, C_COMMENT, "%s",
      any
          /* TRANS: Do not translate the commands. */
          ? _("More: /network <name> has the rules, /network show <name> "
              "marks the map, and /network why lists the cuts.")
          : _("This ruleset has no connectors, but any unit class can be "
              "named as one."));

  return TRUE;
}

/**********************************************************************//**
  /network <connector>
**************************************************************************/
bool rules_command(struct request *request)
{
  const struct connector *pconnector = request_take_connector(request);

  if (pconnector == NULL || !request_take_end(request)) {
    return FALSE;
  }
  show_rules(request, pconnector);

  return TRUE;
}
