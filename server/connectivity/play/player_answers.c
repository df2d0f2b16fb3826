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
#include <string.h>

/* utility */
#include "log.h"
#include "mem.h"

/* common */
#include "game.h"
#include "improvement.h"

/* common/connectivity */
#include "connectivity/engine/digest.h"
#include "connectivity/live/changes.h"
#include "connectivity/live/lending.h"
#include "connectivity/network/map_source.h"
#include "connectivity/network/network_set.h"
#include "connectivity/network/places.h"
#include "connectivity/rules/connector_req.h"
#include "connectivity/rules/scale_number.h"

/* server */
#include "plrhand.h"

#include "player_answers.h"

struct player_record {
  struct player_answers now, settled;
};

static struct {
  struct connector_set followed;
  int most_demanded[MAX_CONNECTORS];

  struct player_record *records[MAX_NUM_PLAYER_SLOTS];
  bv_player due;
  bv_player use_due; /* Only their units or buildings have changed. */
  bv_player unsent;
  enum borders_mode borders;
  bool has_baseline;
} known;

/**********************************************************************//**
  Note the players whose stocks a change can affect while their cities reach
  the same far ends.
**************************************************************************/
static void note_change(const struct change *pchange)
{
  const struct network_set *nets = changes_existing_networks();

  if (pchange->kind == CHANGE_UNIT) {
    BV_SET(known.use_due, player_index(pchange->player));
  } else if (pchange->kind == CHANGE_CONDITIONS) {
    BV_SET_ALL(known.use_due);
  } else if (pchange->kind == CHANGE_UNTRACKED
                 ? known.borders != game.info.borders
                 : pchange->kind == CHANGE_CITY
                       || pchange->kind == CHANGE_RELATIONS
                       || (nets != NULL
                           && places_have_far_tile(
                               network_set_source(nets)->places,
                               tile_index(pchange->tile)))) {
    BV_SET_ALL(known.due);
  }
}

/**********************************************************************//**
  Forget all players. The next safe point records their answers, and reports
  no change.
**************************************************************************/
void player_answers_reset(void)
{
  for (int slot = 0; slot < MAX_NUM_PLAYER_SLOTS; slot++) {
    FC_FREE(known.records[slot]);
  }
  BV_SET_ALL(known.due);
  known.has_baseline = FALSE;
}

/**********************************************************************//**
  The largest amount of the connector's stock that one unit or building
  uses.
**************************************************************************/
static int most_demanded(const struct connector *pconnector)
{
  int most = 0;

  unit_type_iterate(ptype) {
    most = MAX(most, reqs_demand(&ptype->build_reqs, pconnector));
  } unit_type_iterate_end;
  improvement_iterate(pimprove) {
    most = MAX(most, reqs_demand(&pimprove->reqs, pconnector));
  } improvement_iterate_end;

  return most;
}

/**********************************************************************//**
  Prepare for the ruleset that was just loaded.
**************************************************************************/
void player_answers_init(void)
{
  player_answers_reset();
  known.followed.count = 0;
  connectors_iterate(pconnector) {
    known.most_demanded[pconnector->id] = most_demanded(pconnector);
    if (pconnector->uses.by_player || pconnector->yield > 0) {
      connector_set_add(&known.followed, pconnector);
    }
  } connectors_iterate_end;

  changes_subscribe(
      known.followed.count == 0
          ? 0
          : CHANGE_BIT(CHANGE_TERRAIN) | CHANGE_BIT(CHANGE_BORDER)
                | CHANGE_BIT(CHANGE_UNIT) | CHANGE_BIT(CHANGE_CITY)
                | CHANGE_BIT(CHANGE_RELATIONS)
                | CHANGE_BIT(CHANGE_CONDITIONS)
                | CHANGE_BIT(CHANGE_UNTRACKED),
      note_change);
}

/**********************************************************************//**
  The player's answers, as last recorded.
**************************************************************************/
const struct player_answers *player_answers_of(const struct player *pplayer)
{
  static const struct player_answers none;
  const struct player_record *record = known.records[player_index(pplayer)];

  return record != NULL ? &record->now : &none;
}

/**********************************************************************//**
  The player's answer for one connector, as it is now.
**************************************************************************/
static struct player_answer ask(const struct player *pplayer,
                                const struct connector *pconnector)
{
  struct player_answer answer = { pconnector->uses.by_player
                                      ? empire_connected_cities(pplayer,
                                                                pconnector)
                                      : 0,
                                  { 0, 0 } };

  if (pconnector->yield > 0) {
    answer.stock = empire_stock(pplayer, pconnector);
  }

  return answer;
}

/**********************************************************************//**
  A digest of as much of an answer as a rule can tell apart.
**************************************************************************/
static uint64_t digest_of(struct player_answer answer,
                          const struct connector *pconnector)
{
  int spare = answer.stock.stock - answer.stock.use;
  uint64_t sum = 0;

  digest_add(
      &sum, (pconnector->uses.player_numbers & SCALE_BIT(SCALE_CITIES)) != 0
                ? answer.cities
                : answer.cities >= pconnector->min_cities);
  digest_add(&sum, MIN(spare, known.most_demanded[pconnector->id]));

  return sum;
}

/**********************************************************************//**
  A digest of what an effect can read of the player's answer now, which may
  be between safe points.
**************************************************************************/
uint64_t player_answers_digest_now(const struct player *pplayer,
                                   const struct connector *pconnector)
{
  struct player_answer answer = { pconnector->uses.by_player
                                      ? empire_connected_cities(pplayer,
                                                                pconnector)
                                      : 0,
                                  { 0, 0 } };

  if ((pconnector->uses.player_numbers & SCALE_BIT(SCALE_SHORTAGE)) != 0) {
    answer.stock.use = stock_shortage(empire_stock(pplayer, pconnector), 0);
  }

  return digest_of(answer, pconnector);
}

/**********************************************************************//**
  The answers of one of the player's cities have changed.
**************************************************************************/
void player_answers_note(const struct player *pplayer)
{
  BV_SET(known.due, player_index(pplayer));
}

/**********************************************************************//**
  Record the player's answer for a connector. Returns whether a rule can
  tell that it changed.
**************************************************************************/
static bool refresh(const struct player *pplayer,
                    const struct connector *pconnector)
{
  struct player_record **record = &known.records[player_index(pplayer)];
  struct player_answer answer = ask(pplayer, pconnector);
  struct player_answer *kept;
  uint64_t change;

  if (*record == NULL) {
    *record = fc_calloc(1, sizeof(**record));
  }
  kept = &(*record)->now.of[pconnector->id];
  if (memcmp(kept, &answer, sizeof(answer)) == 0) {
    return FALSE;
  }

  change = digest_of(answer, pconnector) - digest_of(*kept, pconnector);
  (*record)->now.digest += change * (2 * pconnector->id + 1);
  *kept = answer;
  BV_SET(known.unsent, player_index(pplayer));
  if (change != 0) {
    changes_player_answer(pplayer, pconnector);
  }

  return change != 0;
}

/**********************************************************************//**
  Ask again for the players who are due, and for those whose stocks can
  depend on theirs. Returns whether any city or unit has to follow.
**************************************************************************/
bool player_answers_refresh(void)
{
  const bv_player due = known.due, use_due = known.use_due;
  bool any = FALSE;

  BV_CLR_ALL(known.due);
  BV_CLR_ALL(known.use_due);
  known.borders = game.info.borders;
  if (changes_networks() == NULL
      || (!BV_ISSET_ANY(due) && !BV_ISSET_ANY(use_due))) {
    return FALSE;
  }

  connector_set_iterate(&known.followed, pconnector) {
    bv_player asked = due;

    players_iterate(pplayer) {
      int slot = player_index(pplayer);

      if (pconnector->yield > 0
          && (BV_ISSET(due, slot)
              || (BV_ISSET(use_due, slot)
                  && lending_use(pplayer, pconnector)
                         != player_answers_of(pplayer)
                                ->of[pconnector->id]
                                .stock.use))) {
        lending_group(pplayer, pconnector, &asked);
      }
    } players_iterate_end;

    players_iterate(pplayer) {
      any |= BV_ISSET(asked, player_index(pplayer))
             && refresh(pplayer, pconnector);
    } players_iterate_end;
  } connector_set_iterate_end;

  return any;
}

/**********************************************************************//**
  Send the players whose answers changed to their own clients, and append
  the net changes.
**************************************************************************/
void player_answers_send(struct player_change_vector *changes)
{
  for (int slot = 0; BV_ISSET_ANY(known.unsent); slot++) {
    struct player_record *record = known.records[slot];
    struct player *pplayer = player_by_number(slot);

    if (BV_ISSET(known.unsent, slot) && pplayer != NULL && record != NULL) {
      connector_set_iterate(&known.followed, pconnector) {
        const struct player_change change = {
          slot, pconnector, record->settled.of[pconnector->id],
          record->now.of[pconnector->id]
        };

        if (known.has_baseline
            && memcmp(&change.before, &change.now, sizeof(change.now))
                   != 0) {
          player_change_vector_append(changes, change);
        }
      } connector_set_iterate_end;

      record->settled = record->now;
      send_player_info_c(pplayer, pplayer->connections);
      send_player_info_c(pplayer, game.glob_observers);
    }
    BV_CLR(known.unsent, slot);
  }
  known.has_baseline = TRUE;
}

/**********************************************************************//**
  Abort if settling has missed a player.
**************************************************************************/
void player_answers_audit(void)
{
  empire_reset();
  connector_set_iterate(&known.followed, pconnector) {
    players_iterate(pplayer) {
      struct player_answer answer = ask(pplayer, pconnector);

      if (memcmp(&answer, &player_answers_of(pplayer)->of[pconnector->id],
                 sizeof(answer))
          != 0) {
        log_fatal(
            "Network check failed in turn %d: the cities or the stock of "
            "%s for connector \"%s\" changed, and were not asked again.",
            game.info.turn, player_name(pplayer),
            connector_rule_name(pconnector));
        abort();
      }
    } players_iterate_end;
  } connector_set_iterate_end;
}
