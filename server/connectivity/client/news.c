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
#include "city.h"
#include "game.h"

/* common/connectivity */
#include "connectivity/network/far_end_rule.h"
#include "connectivity/network/network.h"

/* server */
#include "notify.h"

/* server/connectivity */
#include "connectivity/client/cut_label.h"
#include "connectivity/play/player_answers.h"
#include "connectivity/play/unit_answers.h"
#include "connectivity/search/cut_lines.h"
#include "connectivity/search/known_map.h"

#include "news.h"

#define MAX_NAMED 2

/* The most searches for a cause in one batch of a player's news */
#define MAX_INQUIRIES 8

/* By city and connector: the tile that was reported to the owner as the
 * cause of the cut */
#define SPECHASH_TAG breach
#define SPECHASH_INT_KEY_TYPE
#define SPECHASH_INT_DATA_TYPE
#include "spechash.h"

static struct breach_hash *breaches;

/* One player's news of one safe point */
struct bulletin {
  const struct player *player;
  struct known_map *known; /* NULL until first needed */
  struct cut_report report;
};

/**********************************************************************//**
  Forget what players were told.
**************************************************************************/
void news_reset(void)
{
  if (breaches != NULL) {
    breach_hash_destroy(breaches);
    breaches = NULL;
  }
}

/**********************************************************************//**
  The networks on the player's known map, or NULL if nobody would read the
  causes. With labels, a player who is away gets them on joining.
**************************************************************************/
static struct network_set *known_networks(struct bulletin *news)
{
  if (news->known == NULL
      && ((is_human(news->player) && !cut_labels_exist())
          || conn_list_size(news->player->connections) > 0)) {
    news->known = known_map_new(news->player, KNOWN_MAP_UNASKED_STEPS);
  }

  return news->known != NULL ? known_map_networks(news->known) : NULL;
}

/**********************************************************************//**
  Whether a change is the gain of a way, the loss of one, or the end of a
  grace.
**************************************************************************/
static bool is_news(const struct connection_change *change)
{
  return change->joined != change->was_joined || !change->connected;
}

/**********************************************************************//**
  Whether the player knows that a way of the network could use the tile.
**************************************************************************/
static bool is_open_in(struct network *net, int tile)
{
  const struct modes *pmodes = network_modes(net);
  bool is_passable = FALSE;

  for (int mode = 0; mode < pmodes->count; mode++) {
    is_passable =
        is_passable || link_map_passable(pmodes->views[mode]->links, tile);
  }

  return is_passable && network_blocker_at(net, tile).kind == BLOCKER_COUNT;
}

/**********************************************************************//**
  Whether the player knows that one of the connector's ways could use the
  tile.
**************************************************************************/
static bool is_known_open(struct bulletin *news,
                          const struct connector *pconnector, int tile)
{
  struct network_set *nets = known_networks(news);

  connector_ways_iterate(pconnector, way) {
    if (nets != NULL
        && is_open_in(network_get(nets, way, news->player, UNITS_BLOCK),
                      tile)) {
      return TRUE;
    }
  } connector_ways_iterate_end;

  return FALSE;
}

/**********************************************************************//**
  Add a loss to the news, and return its breach. A unit that has moved knows
  the cause without being told.
**************************************************************************/
static int add_loss(struct bulletin *news,
                    const struct connection_change *change,
                    const struct cut_end *end, bool needs_cause)
{
  news->report.nets = needs_cause ? known_networks(news) : NULL;
  news->report.known = news->known;

  return cut_report_add(&news->report, end,
                        change->was_joined ? NEWS_CUT : NEWS_RUN_OUT);
}

/**********************************************************************//**
  Add a change of one of the player's cities.
**************************************************************************/
static void add_city(struct bulletin *news, const struct city *pcity,
                     const struct connection_change *change)
{
  const struct cut_end end = { change->connector, near_end_of_city(pcity),
                               REQ_RANGE_CITY };
  int key = pcity->id * MAX_CONNECTORS + change->connector->id;
  int breach;
  bool is_again;

  if (breaches == NULL) {
    breaches = breach_hash_new();
  }
  if (!change->joined) {
    breach_hash_replace(breaches, key, add_loss(news, change, &end, TRUE));

    return;
  }

  is_again = breach_hash_lookup(breaches, key, &breach);
  if (!is_again || breach == LATTICE_NONE
      || !is_known_open(news, change->connector, breach)) {
    breach = LATTICE_NONE;
  }
  breach_hash_remove(breaches, key);
  cut_report_add_gain(&news->report, &end,
                      is_again ? NEWS_JOINED_AGAIN : NEWS_JOINED, breach);
}

/**********************************************************************//**
  Add a change of the supply of one of the player's units, unless the unit
  gained the supply by moving.
**************************************************************************/
static void add_unit(struct bulletin *news, const struct unit *punit,
                     const struct connection_change *change)
{
  const struct cut_end end = {
    change->connector, near_end_of_unit(punit),
    unit_answers_supply_req(change->connector)->range
  };

  if (!change->joined) {
    add_loss(news, change, &end, !change->has_moved);
  } else if (!change->has_moved) {
    cut_report_add_gain(&news->report, &end, NEWS_JOINED_AGAIN,
                        LATTICE_NONE);
  }
}

/**********************************************************************//**
  Send one line of news to the owner of its cities and units.
**************************************************************************/
static void tell_line(const char *line, const struct cut_group *lead,
                      void *data)
{
  (void) data;
  notify_player(lead->first.owner,
                index_to_tile(&wld.map, lead->breach != LATTICE_NONE
                                            ? lead->breach
                                            : lead->first.tile),
                lead->first.city != NULL ? E_CITY_NORMAL : E_UNIT_ORDERS,
                ftc_server, "%s", line);
}

/**********************************************************************//**
  Report the changes of one player's cities, for the connectors that city
  rules use, and of the units that a supply matters to.
**************************************************************************/
static void tell_of_places(const struct player *pplayer,
                           const struct connection_change_vector *of_cities,
                           const struct connection_change_vector *of_units)
{
  struct bulletin news = { pplayer,
                           .report = { .inquiries_left = MAX_INQUIRIES,
                                       .is_one_event = TRUE,
                                       .tells_stakes = TRUE } };

  for (size_t i = 0; i < of_cities->size; i++) {
    const struct connection_change *change = &of_cities->p[i];
    const struct city *pcity = player_city_by_number(pplayer, change->id);

    if (pcity != NULL && change->connector->uses.by_city
        && is_news(change)) {
      add_city(&news, pcity, change);
    }
  }
  for (size_t i = 0; i < of_units->size; i++) {
    const struct connection_change *change = &of_units->p[i];
    const struct unit *punit = player_unit_by_number(pplayer, change->id);

    if (punit != NULL && is_news(change)
        && unit_answers_supply_matters(punit, change->connector)) {
      add_unit(&news, punit, change);
    }
  }

  cut_lines_tell(&news.report, MAX_NAMED, tell_line, NULL);
  cut_report_free(&news.report);
  if (news.known != NULL) {
    known_map_destroy(news.known);
  }
}

/**********************************************************************//**
  Report changes of cities and units to their owners.
**************************************************************************/
void news_of_places(const struct connection_change_vector *of_cities,
                    const struct unit_changes *of_units)
{
  if (of_cities->size + of_units->of_supply.size > 0) {
    players_iterate(pplayer) {
      tell_of_places(pplayer, of_cities, &of_units->of_supply);
    } players_iterate_end;
  }
}

/**********************************************************************//**
  Set 'text' to a line on what is left of a player's stock, or what is short.
**************************************************************************/
const char *news_of_stock(const struct connector *pconnector,
                          struct stock stock, struct astring *text)
{
  astr_set(
      text,
      stock.use > stock.stock
          /* TRANS: a connector, like "Iron" ... three amounts */
          ? _("%s: you are %d short. Your stock is %d, and you use %d.")
          /* TRANS: a connector, like "Iron" ... three amounts */
          : _("%s: you have %d left. Your stock is %d, and you use %d."),
      connector_name_translation(pconnector), abs(stock.stock - stock.use),
      stock.stock, stock.use);

  return astr_str(text);
}

/**********************************************************************//**
  Tell a player of a change in what the player has as a whole, if a rule
  turns on it.
**************************************************************************/
static void tell_of_player(const struct player *pplayer,
                           const struct player_change *change)
{
  const struct connector *pconnector = change->connector;
  const char *via = connector_name_translation(pconnector);
  const struct stock stock = change->now.stock;
  int needed = pconnector->min_cities, cities = change->now.cities;

  if (pconnector->uses.by_player && connector_is_shown(pconnector)
      && (cities >= needed) != (change->before.cities >= needed)) {
    notify_player(pplayer, NULL, E_CITY_NORMAL, ftc_server,
                  /* TRANS: a connector ... two numbers of cities */
                  cities >= needed
                      ? _("%s: your nation now has it. Cities connected: "
                          "%d, of the %d needed.")
                      : _("%s: your nation has lost it. Cities connected: "
                          "%d, of the %d needed."),
                  via, cities, needed);
  }

  if (stock_shortage(stock, 0) == 0
      && stock_shortage(change->before.stock, 0) > 0) {
    /* TRANS: a connector, like "Iron" ... two amounts */
    notify_player(
        pplayer, NULL, E_CITY_NORMAL, ftc_server,
        _("%s: the shortage is over. Your stock is %d, and you use %d."),
        via, stock.stock, stock.use);
  } else if (stock.stock != change->before.stock.stock
             || stock.use != change->before.stock.use) {
    struct astring text = ASTRING_INIT;

    notify_player(pplayer, NULL, E_CITY_NORMAL, ftc_server, "%s",
                  news_of_stock(pconnector, stock, &text));
    astr_free(&text);
  }
}

/**********************************************************************//**
  Report changes of players to those players.
**************************************************************************/
void news_of_players(const struct player_change_vector *changes)
{
  for (size_t i = 0; i < changes->size; i++) {
    tell_of_player(player_by_number(changes->p[i].player), &changes->p[i]);
  }
}
