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
#include "city.h"
#include "game.h"

/* common/connectivity */
#include "connectivity/network/far_end_rule.h"
#include "connectivity/network/network.h"

/* server */
#include "notify.h"

/* server/connectivity */
#include "connectivity/play/player_answers.h"
#include "connectivity/play/unit_answers.h"
#include "connectivity/search/cut_report.h"
#include "connectivity/search/known_map.h"
#include "connectivity/search/place_text.h"
#include "connectivity/text/safe_text.h"

#include "news.h"

#define MAX_NAMED 2

/* The most searches for a cause in one batch of a player's news */
#define MAX_INQUIRIES 6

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
};

/* Cities or units that got a connection in the same way */
struct gain {
  const struct connector *connector;
  bool is_again;
  int breach; /* The tile that is open again, or LATTICE_NONE */
  const struct tile *tile;
  struct strvec *names;
};

#define SPECVEC_TAG gain
#include "specvec.h"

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
  news.
**************************************************************************/
static struct network_set *known_networks(struct bulletin *news)
{
  if (news->known == NULL
      && (is_human(news->player)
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
  Add a near end to a report, which searches for the cause of the cut.
**************************************************************************/
static const struct cut_line *add_loss(
    struct bulletin *news, struct cut_report *report,
    const struct connection_change *change, const struct near_end *end,
    enum req_range range, const char *name)
{
  report->nets = known_networks(news);
  report->known = news->known;

  return cut_report_add(
      report,
      (struct cut_end){ change->connector, *end, range,
                        .has_run_out = !change->was_joined },
      name);
}

/**********************************************************************//**
  Send one line of losses.
**************************************************************************/
static void tell_loss(const struct bulletin *news,
                      const struct cut_line *line, enum event_type event)
{
  struct astring text = ASTRING_INIT;

  notify_player(
      news->player,
      index_to_tile(&wld.map, line->breach != LATTICE_NONE ? line->breach
                                                           : line->near),
      event, ftc_server, "%s", cut_line_text(line, MAX_NAMED, &text));
  astr_free(&text);
}

/**********************************************************************//**
  Add a name to the gain that matches 'like'.
**************************************************************************/
static void add_gain(struct gain_vector *gains, struct gain like,
                     const char *name)
{
  size_t i = 0;

  while (i < gains->size
         && (gains->p[i].connector != like.connector
             || gains->p[i].is_again != like.is_again
             || gains->p[i].breach != like.breach)) {
    i++;
  }
  if (i == gains->size) {
    like.names = strvec_new();
    gain_vector_append(gains, like);
  }
  strvec_append(gains->p[i].names, name);
}

/**********************************************************************//**
  Send a line for each gain, and free them.
**************************************************************************/
static void tell_gains(const struct bulletin *news,
                       struct gain_vector *gains, enum event_type event)
{
  struct astring names = ASTRING_INIT;

  for (size_t i = 0; i < gains->size; i++) {
    const struct gain *gain = &gains->p[i];
    int count = (int) strvec_size(gain->names);
    const char *via = connector_name_translation(gain->connector);

    cut_report_names(gain->names, MAX_NAMED, &names);
    if (gain->breach != LATTICE_NONE) {
      const struct tile *breach = index_to_tile(&wld.map, gain->breach);

      notify_player(news->player, breach, event, ftc_server,
                    /* TRANS: a connector ... cities ... a tile */
                    PL_("%s: %s is connected again, now that %s is open.",
                        "%s: %s are connected again, now that %s is open.",
                        count),
                    via, astr_str(&names), tile_link(breach));
    } else {
      notify_player(news->player, gain->tile, event, ftc_server,
                    gain->is_again
                        /* TRANS: a connector ... cities or units */
                        ? PL_("%s: %s is connected again.",
                              "%s: %s are connected again.", count)
                        /* TRANS: a connector ... cities */
                        : PL_("%s: %s is now connected.",
                              "%s: %s are now connected.", count),
                    via, astr_str(&names));
    }
    strvec_destroy(gain->names);
  }
  astr_free(&names);
  gain_vector_free(gains);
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
  Report the changes of the player's cities, for the connectors that city
  rules use.
**************************************************************************/
static void tell_of_cities(struct bulletin *news,
                           const struct connection_change_vector *changes)
{
  struct cut_report losses = { .inquiries_left = MAX_INQUIRIES };
  struct gain_vector gains = { 0 };

  for (size_t i = 0; i < changes->size; i++) {
    const struct connector *pconnector = changes->p[i].connector;
    const struct city *pcity =
        player_city_by_number(news->player, changes->p[i].id);
    int key = changes->p[i].id * MAX_CONNECTORS + pconnector->id;

    struct near_end end;

    if (pcity == NULL || !pconnector->uses.by_city
        || !is_news(&changes->p[i])) {
      continue;
    }
    end = near_end_of_city(pcity);
    if (changes->p[i].joined) {
      struct gain gain = { pconnector, .tile = city_tile(pcity) };

      gain.is_again = breach_hash_lookup(breaches, key, &gain.breach);
      if (!gain.is_again || gain.breach == LATTICE_NONE
          || !is_known_open(news, pconnector, gain.breach)) {
        gain.breach = LATTICE_NONE;
      }
      breach_hash_remove(breaches, key);
      add_gain(&gains, gain, safe_city_link(pcity));
    } else {
      breach_hash_replace(breaches, key,
                          add_loss(news, &losses, &changes->p[i], &end,
                                   REQ_RANGE_CITY, safe_city_link(pcity))
                              ->breach);
    }
  }

  for (size_t i = 0; i < losses.lines.size; i++) {
    tell_loss(news, &losses.lines.p[i], E_CITY_NORMAL);
  }
  cut_report_free(&losses);
  tell_gains(news, &gains, E_CITY_NORMAL);
}

/**********************************************************************//**
  The unit of a change, if the player owns the unit, the change is for that
  connector, and the connector matters to the unit. Otherwise NULL.
**************************************************************************/
static const struct unit *affected_unit(
    const struct bulletin *news, const struct connection_change *change,
    const struct connector *pconnector)
{
  const struct unit *punit =
      change->connector == pconnector
          ? player_unit_by_number(news->player, change->id)
          : NULL;

  return punit != NULL && unit_answers_supply_matters(punit, pconnector)
             ? punit
             : NULL;
}

/**********************************************************************//**
  Report in one line the player's units that lost a supply. The line names a
  cause only if no unit moved and all have the same cause.
**************************************************************************/
static void tell_of_lost_supply(struct bulletin *news,
                                const struct unit_changes *changes,
                                const struct connector *pconnector)
{
  struct cut_report still = { .inquiries_left = MAX_INQUIRIES },
                    all = { .nets = NULL };
  enum req_range range = unit_answers_supply_req(pconnector)->range;

  for (size_t i = 0; i < changes->of_supply.size + changes->in_place.size;
       i++) {
    bool in_place = i >= changes->of_supply.size;
    const struct connection_change *change =
        in_place ? &changes->in_place.p[i - changes->of_supply.size]
                 : &changes->of_supply.p[i];
    const struct unit *punit =
        change->joined || !is_news(change)
            ? NULL
            : affected_unit(news, change, pconnector);

    if (punit != NULL) {
      const struct near_end end = near_end_of_unit(punit);

      if (in_place) {
        add_loss(news, &still, change, &end, range, unit_link(punit));
      } else {
        cut_report_add(
            &all,
            (struct cut_end){ pconnector, end, range,
                              .has_run_out = !change->was_joined },
            unit_link(punit));
      }
    }
  }

  for (size_t i = 0; i < all.lines.size; i++) {
    bool has_one_cause = all.lines.size == 1 && still.lines.size == 1
                         && strvec_size(still.lines.p[0].names)
                                == strvec_size(all.lines.p[0].names);

    tell_loss(news, has_one_cause ? still.lines.p : &all.lines.p[i],
              E_UNIT_ORDERS);
  }
  cut_report_free(&still);
  cut_report_free(&all);
}

/**********************************************************************//**
  Report the changes of the player's units, except for a unit that gained
  supply by moving.
**************************************************************************/
static void tell_of_units(struct bulletin *news,
                          const struct unit_changes *changes)
{
  struct gain_vector gains = { 0 };

  connectors_iterate(pconnector) {
    if (unit_answers_supply_req(pconnector) == NULL) {
      continue;
    }
    tell_of_lost_supply(news, changes, pconnector);
    for (size_t i = 0; i < changes->in_place.size; i++) {
      const struct connection_change *change = &changes->in_place.p[i];
      const struct unit *punit =
          change->joined ? affected_unit(news, change, pconnector) : NULL;

      if (punit != NULL) {
        add_gain(&gains,
                 (struct gain){ pconnector, TRUE, LATTICE_NONE,
                                .tile = unit_tile(punit) },
                 unit_link(punit));
      }
    }
  } connectors_iterate_end;
  tell_gains(news, &gains, E_UNIT_ORDERS);
}

/**********************************************************************//**
  Release what was needed for the player's news.
**************************************************************************/
static void bulletin_free(const struct bulletin *news)
{
  if (news->known != NULL) {
    known_map_destroy(news->known);
  }
}

/**********************************************************************//**
  Report changes of cities to their owners.
**************************************************************************/
void news_of_cities(const struct connection_change_vector *changes)
{
  if (breaches == NULL) {
    breaches = breach_hash_new();
  }
  players_iterate(pplayer) {
    struct bulletin news = { .player = pplayer };

    tell_of_cities(&news, changes);
    bulletin_free(&news);
  } players_iterate_end;
}

/**********************************************************************//**
  Report changes of units to their owners.
**************************************************************************/
void news_of_units(const struct unit_changes *changes)
{
  bv_player told;

  BV_CLR_ALL(told);
  for (size_t i = 0; i < changes->of_supply.size; i++) {
    const struct unit *punit =
        game_unit_by_number(changes->of_supply.p[i].id);

    if (punit != NULL && !BV_ISSET(told, player_index(unit_owner(punit)))) {
      struct bulletin news = { .player = unit_owner(punit) };

      BV_SET(told, player_index(news.player));
      tell_of_units(&news, changes);
      bulletin_free(&news);
    }
  }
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

  if (stock_shortage(stock, 0) > stock_shortage(change->before.stock, 0)) {
    /* TRANS: a connector, like "Iron" ... three amounts */
    notify_player(
        pplayer, NULL, E_CITY_NORMAL, ftc_server,
        _("%s: you are %d short. Your stock is %d, and you use %d."), via,
        stock_shortage(stock, 0), stock.stock, stock.use);
  } else if (stock_shortage(stock, 0) == 0
             && stock_shortage(change->before.stock, 0) > 0) {
    /* TRANS: a connector, like "Iron" ... two amounts */
    notify_player(
        pplayer, NULL, E_CITY_NORMAL, ftc_server,
        _("%s: the shortage is over. Your stock is %d, and you use %d."),
        via, stock.stock, stock.use);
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
