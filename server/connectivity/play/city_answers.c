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
#include "log.h"

/* common */
#include "city.h"
#include "game.h"
#include "map.h"
#include "traderoutes.h"

/* common/networking */
#include "packets.h"

/* common/connectivity */
#include "connectivity/engine/digest.h"
#include "connectivity/live/changes.h"
#include "connectivity/live/dirty_set.h"
#include "connectivity/live/near_end.h"
#include "connectivity/live/numbers.h"
#include "connectivity/live/turns_cut.h"
#include "connectivity/network/far_ends.h"

/* server */
#include "citytools.h"
#include "cityturn.h"

/* server/connectivity */
#include "connectivity/play/city_aftermath.h"
#include "connectivity/play/sight.h"
#include "player_answers.h"

#include "city_answers.h"

/* All connector answers that a city's output can depend on */
struct city_answers {
  struct connection_bits of_city;
  uint64_t of_routes, of_tiles, of_numbers, of_owner; /* Digests */
};

struct city_record {
  struct city_answers refreshed;
  int gov_distance; /* Not audited: stock Freeciv updates waste late too. */
  bool is_due, needs_refresh, needs_sending;
  struct connection_bits settled;
};

#define SPECHASH_TAG city_record
#define SPECHASH_INT_KEY_TYPE
#define SPECHASH_IDATA_TYPE struct city_record *
#define SPECHASH_IDATA_FREE (city_record_hash_data_free_fn_t) free
#include "spechash.h"

static struct {
  bool enabled, asks_tiles, has_numbers;
  bool has_baseline;

  struct int_vector due; /* The ids of the cities to be asked again */
  bv_player unsent;      /* The players with cities to be sent */

  /* Only the main thread writes, and takes the lock to change the table or
   * a record's 'settled'. Other threads take the lock to read either. */
  struct city_record_hash *records;
  fc_mutex lock;
  bool has_lock;
} known;

/**********************************************************************//**
  Whether cities have to be asked about the connector.
**************************************************************************/
static bool is_followed(const struct connector *pconnector)
{
  return connector_is_signalled(pconnector) || pconnector->uses.by_route
         || pconnector->uses.tile_req_count > 0
         || pconnector->uses.by_player_in_city;
}

/**********************************************************************//**
  Prepare for the ruleset that was just loaded.
**************************************************************************/
void city_answers_init(void)
{
  if (!known.has_lock) {
    fc_mutex_init(&known.lock);
    known.has_lock = TRUE;
  }

  known.enabled = known.asks_tiles = known.has_numbers = FALSE;
  connectors_iterate(pconnector) {
    known.enabled |= connector_is_in_ruleset(pconnector);
    known.has_numbers |=
        pconnector->uses.city_numbers != 0 || pconnector->yield > 0;
    known.asks_tiles |= pconnector->uses.tile_req_count > 0;
  } connectors_iterate_end;
}

/**********************************************************************//**
  Forget all cities. The next safe point records their answers, and reports
  no change.
**************************************************************************/
void city_answers_reset(void)
{
  fc_mutex_allocate(&known.lock);
  if (known.records != NULL) {
    city_record_hash_destroy(known.records);
    known.records = NULL;
  }
  fc_mutex_release(&known.lock);
  known.has_baseline = FALSE;
  int_vector_free(&known.due);
}

/**********************************************************************//**
  Digest all that a tile-range requirement could say of the city's tiles.
**************************************************************************/
static void digest_tiles(uint64_t *sum, const struct connector *pconnector,
                         const struct city *pcity)
{
  city_tile_iterate(&wld.map, city_map_radius_sq_get(pcity),
                    city_tile(pcity), ptile) {
    const struct req_context context = { .player = city_owner(pcity),
                                         .city = pcity,
                                         .tile = ptile };

    for (int i = 0; i < pconnector->uses.tile_req_count; i++) {
      digest_add(sum, is_req_active(&context, NULL,
                                    &pconnector->uses.tile_reqs[i],
                                    RPT_CERTAIN));
    }
  } city_tile_iterate_end;
}

/**********************************************************************//**
  Digest the answers of city_aftermath_center_reqs().
**************************************************************************/
static void digest_center(uint64_t *sum, const struct city *pcity)
{
  const struct req_context context = { .player = city_owner(pcity),
                                       .city = pcity,
                                       .tile = city_tile(pcity) };

  requirement_vector_iterate(city_aftermath_center_reqs(), preq) {
    digest_add(sum, is_req_active(&context, NULL, preq, RPT_CERTAIN));
  } requirement_vector_iterate_end;
}

/**********************************************************************//**
  Digest the answer for each of the city's trade routes.
**************************************************************************/
static void digest_routes(uint64_t *sum, const struct connector *pconnector,
                          const struct city *pcity)
{
  connector_ways_iterate(pconnector, way) {
    struct far_question question = far_question_of(way, pcity);

    trade_partners_iterate(pcity, partner) {
      question.partner = partner;
      digest_add(
          sum, far_end_reached(network_get(changes_networks(), way,
                                           city_owner(pcity), UNITS_BLOCK),
                               &question));
    } trade_partners_iterate_end;
  } connector_ways_iterate_end;
}

/**********************************************************************//**
  A digest of the city's numbers, and of the far ends that it gives its
  owner's stocks.
**************************************************************************/
static uint64_t digest_numbers(const struct city *pcity)
{
  const struct near_end end = near_end_of_city(pcity);
  struct network_set *nets = changes_networks();
  struct int_vector far_ends = { 0 };
  uint64_t sum = 0;

  if (!known.has_numbers || nets == NULL) {
    return sum;
  }

  connectors_iterate(pconnector) {
    lattice_dirs_iterate(pconnector->uses.city_numbers, number) {
      digest_add(&sum, number_of_near_end(nets, &end, pconnector, number));
    } lattice_dirs_iterate_end;

    if (pconnector->yield > 0) {
      const struct connector *way = connector_first_way(pconnector);
      struct far_question question = near_end_question(&end, way);

      far_ends_answer(network_get(nets, way, end.owner, UNITS_BLOCK),
                      &question, 0, &far_ends);
      digest_add(&sum, int_vector_digest(&far_ends));
    }
  } connectors_iterate_end;
  int_vector_free(&far_ends);

  return sum;
}

/**********************************************************************//**
  Compute all answers that the city's output can depend on.
**************************************************************************/
static struct city_answers ask(const struct city *pcity)
{
  const struct near_end end = near_end_of_city(pcity);
  struct city_answers answers = {
    .of_numbers = digest_numbers(pcity),
    .of_owner = player_answers_of(end.owner)->digest
  };
  struct network_set *nets = changes_networks();

  connectors_iterate(pconnector) {
    if (nets == NULL || !is_followed(pconnector)) {
      continue;
    }

    if (connector_is_signalled(pconnector)) {
      bool is_joined = near_end_is_joined(nets, &end, pconnector);

      BV_SET_VAL(answers.of_city.joined, pconnector->id, is_joined);
      BV_SET_VAL(answers.of_city.connected, pconnector->id,
                 is_joined || near_end_turns_left(&end, pconnector) > 0);
    }
    if (pconnector->uses.by_route) {
      digest_routes(&answers.of_routes, pconnector, pcity);
    }
    if (pconnector->uses.tile_req_count > 0) {
      digest_tiles(&answers.of_tiles, pconnector, pcity);
    }
    if (pconnector->uses.by_player_in_city) {
      digest_add(&answers.of_owner,
                 player_answers_digest_now(end.owner, pconnector));
    }
  } connectors_iterate_end;
  digest_center(&answers.of_tiles, pcity);

  return answers;
}

/**********************************************************************//**
  Whether two sets of answers are the same.
**************************************************************************/
static bool answers_equal(const struct city_answers *a,
                          const struct city_answers *b)
{
  return connection_bits_equal(&a->of_city, &b->of_city)
         && a->of_routes == b->of_routes && a->of_tiles == b->of_tiles
         && a->of_numbers == b->of_numbers && a->of_owner == b->of_owner;
}

/**********************************************************************//**
  The city's record, or NULL.
**************************************************************************/
static struct city_record *record_find(int city_id)
{
  struct city_record *record = NULL;

  if (known.records != NULL) {
    city_record_hash_lookup(known.records, city_id, &record);
  }

  return record;
}

/**********************************************************************//**
  The city's record. A new one has "no" for everything.
**************************************************************************/
static struct city_record *record_of(const struct city *pcity)
{
  struct city_record *record = record_find(pcity->id);

  if (record == NULL) {
    record = fc_calloc(1, sizeof(*record));
    record->gov_distance = FC_INFINITY;
    fc_mutex_allocate(&known.lock);
    if (known.records == NULL) {
      known.records = city_record_hash_new();
    }
    city_record_hash_insert(known.records, pcity->id, record);
    fc_mutex_release(&known.lock);
  }

  return record;
}

/**********************************************************************//**
  Have the city asked again at this safe point or the next.
**************************************************************************/
static void make_due(const struct city *pcity)
{
  struct city_record *record = record_of(pcity);

  if (!record->is_due) {
    record->is_due = TRUE;
    int_vector_append(&known.due, pcity->id);
  }
}

/**********************************************************************//**
  Have all the player's cities asked again.
**************************************************************************/
static void make_all_due(const struct player *pplayer)
{
  city_list_iterate(pplayer->cities, pcity) {
    make_due(pcity);
  } city_list_iterate_end;
}

/**********************************************************************//**
  Mark for refresh the partners whose route revenue depends on this city's
  trade.
**************************************************************************/
static void make_partners_stale(const struct city *pcity)
{
  if (game.info.trade_revenue_style == TRS_SIMPLE) {
    trade_partners_iterate(pcity, partner) {
      if (partner != NULL) {
        record_of(partner)->needs_refresh = TRUE;
        make_due(partner);
      }
    } trade_partners_iterate_end;
  }
}

/**********************************************************************//**
  The city's output was just computed. Record the answers now: the refresh
  may be in the middle of a change that is undone before the next safe
  point.
**************************************************************************/
void city_answers_refreshed(const struct city *pcity)
{
  if (known.enabled && changes_in_main_thread()
      && pcity->id != IDENTITY_NUMBER_ZERO) {
    struct city_answers answers = ask(pcity);
    struct city_record *record = record_of(pcity);
    int gov_distance = city_aftermath_gov_distance(pcity);

    changes_city_state(pcity);
    if (!answers_equal(&answers, &record->refreshed)) {
      record->refreshed = answers;
      record->needs_sending = TRUE;
      make_due(pcity);
      make_partners_stale(pcity);
      player_answers_note(city_owner(pcity));
    }
    if (gov_distance != record->gov_distance) {
      if (gov_distance == 0 || record->gov_distance == 0) {
        make_all_due(city_owner(pcity));
      }
      record->gov_distance = gov_distance;
      record->needs_sending = TRUE;
      make_due(pcity);
    }
  }
}

/**********************************************************************//**
  The City-range answers that go with the city's present output.
**************************************************************************/
struct connection_bits city_answers_of(const struct city *pcity)
{
  const struct city_record *record = record_find(pcity->id);

  return record != NULL ? record->refreshed.of_city : ask(pcity).of_city;
}

/**********************************************************************//**
  The city is being sent with its numbers as they are now. If its output is
  of other numbers, it must be sent again, even if those come back.
**************************************************************************/
void city_answers_note_sending(const struct city *pcity)
{
  struct city_record *record = record_find(pcity->id);

  if (record != NULL
      && digest_numbers(pcity) != record->refreshed.of_numbers) {
    record->needs_sending = TRUE;
    make_due(pcity);
  }
}

/**********************************************************************//**
  A city's answer as of the last safe point. Any thread may ask.
**************************************************************************/
enum fc_tristate city_answers_settled(int city_id, int connector_id)
{
  const struct city_record *record;
  enum fc_tristate answer;

  fc_mutex_allocate(&known.lock);
  record = record_find(city_id);
  answer = record != NULL ? BOOL_TO_TRISTATE(
               BV_ISSET(record->settled.connected, connector_id))
                          : TRI_MAYBE;
  fc_mutex_release(&known.lock);

  return answer;
}

/**********************************************************************//**
  Append the city's net changes, and mark its answers as reported.
**************************************************************************/
static void collect_changes(const struct city *pcity,
                            struct city_record *record,
                            struct connection_change_vector *changes)
{
  if (known.has_baseline) {
    connection_changes_add(changes, pcity->id, &record->settled,
                           &record->refreshed.of_city, FALSE);
  }

  fc_mutex_allocate(&known.lock);
  record->settled = record->refreshed.of_city;
  fc_mutex_release(&known.lock);
}

/**********************************************************************//**
  Mark as due the cities with an end near the tile: a city's center, a
  workable tile, or a partner.
**************************************************************************/
static void make_due_near(const struct tile *center, int radius)
{
  square_iterate(&wld.map, center,
                 radius + (known.asks_tiles ? CITY_MAP_MAX_RADIUS : 0),
                 ptile) {
    if (tile_worked(ptile) != NULL && tile_city(ptile) != NULL) {
      make_due(tile_city(ptile));
    }
  } square_iterate_end;

  if (tile_city(center) != NULL) {
    trade_partners_iterate(tile_city(center), partner) {
      make_due(partner);
    } trade_partners_iterate_end;
  }
}

/**********************************************************************//**
  Mark as due the cities that the dirty set covers.
**************************************************************************/
void city_answers_note(const struct dirty_set *dirty)
{
  bv_player owners;

  memset(&owners, dirty->everything ? 0xff : 0, sizeof(owners));
  for (size_t i = 0; i < dirty->networks.size; i++) {
    if (connector_is_in_ruleset(dirty->networks.p[i].connector)) {
      BV_SET(owners, player_index(dirty->networks.p[i].viewer));
    }
  }

  if (BV_ISSET_ANY(owners)) {
    players_iterate(pplayer) {
      if (BV_ISSET(owners, player_index(pplayer))) {
        make_all_due(pplayer);
      }
    } players_iterate_end;
  }
  int_vector_iterate(&dirty->tiles, tile) {
    make_due_near(index_to_tile(&wld.map, tile), dirty->radius);
  } int_vector_iterate_end;
}

/**********************************************************************//**
  Refresh a city that is due, if its answers have changed.
**************************************************************************/
static void refresh_if_stale(struct city *pcity)
{
  const struct near_end end = near_end_of_city(pcity);
  struct city_record *record = record_of(pcity);
  struct city_answers answers;

  near_end_look(&end, NULL);
  answers = ask(pcity);

  /* The city's workers can use only the tiles that are in sight. */
  sight_refresh_city(pcity);

  if (record->needs_refresh || !answers_equal(&answers, &record->refreshed)
      || city_aftermath_gov_distance(pcity) != record->gov_distance) {
    record->needs_refresh = FALSE;
    record->needs_sending = TRUE;
    if (city_refresh(pcity)) {
      auto_arrange_workers(pcity);
    }
  }

  record->is_due = FALSE;
  if (record->needs_sending) {
    city_aftermath_mend(pcity);
    BV_SET(known.unsent, player_index(city_owner(pcity)));
  }

  /* The same change can make the city become, or stop being, a far end. */
  changes_city_state(pcity);
}

/**********************************************************************//**
  Ask the cities that are due again. Returns whether there were any.
**************************************************************************/
bool city_answers_refresh(void)
{
  struct int_vector due = known.due;
  bool any = due.size > 0;

  int_vector_init(&known.due);
  int_vector_iterate(&due, id) {
    struct city *pcity = game_city_by_number(id);

    if (pcity != NULL) {
      refresh_if_stale(pcity);
    }
  } int_vector_iterate_end;
  int_vector_free(&due);

  return any;
}

/**********************************************************************//**
  Send the player's cities whose answers changed.
**************************************************************************/
static void send_cities(struct player *pplayer,
                        struct connection_change_vector *changes)
{
  /* A governor must not run between the packets of a city and its
   * routes. */
  conn_list_do_buffer(pplayer->connections);
  lsend_packet_freeze_client(pplayer->connections);
  city_list_iterate(pplayer->cities, pcity) {
    struct city_record *record = record_of(pcity);

    if (record->needs_sending) {
      record->needs_sending = FALSE;
      send_city_info(pplayer, pcity);
      collect_changes(pcity, record, changes);
    }
  } city_list_iterate_end;
  lsend_packet_thaw_client(pplayer->connections);
  conn_list_do_unbuffer(pplayer->connections);
}

/**********************************************************************//**
  Send the cities whose answers changed, and append the net changes of
  City-range answers.
**************************************************************************/
void city_answers_send(struct connection_change_vector *changes)
{
  if (BV_ISSET_ANY(known.unsent)) {
    players_iterate(pplayer) {
      if (BV_ISSET(known.unsent, player_index(pplayer))) {
        send_cities(pplayer, changes);
      }
    } players_iterate_end;
    BV_CLR_ALL(known.unsent);
  }
  known.has_baseline = TRUE;
}

/**********************************************************************//**
  Abort if settling has missed a city.
**************************************************************************/
void city_answers_audit(void)
{
  cities_iterate(pcity) {
    const struct near_end end = near_end_of_city(pcity);
    struct city_answers answers = ask(pcity);

    if (known.enabled
        && (!answers_equal(&answers, &record_of(pcity)->refreshed)
            || near_end_needs_look(&end))) {
      log_fatal("Network check failed in turn %d: the connections of %s at "
                "(%d, %d) changed, and it was not refreshed.",
                game.info.turn, city_name_get(pcity),
                TILE_XY(city_tile(pcity)));
      abort();
    }
  } cities_iterate_end;
}

/**********************************************************************//**
  The city is being removed.
**************************************************************************/
void city_answers_forget(const struct city *pcity)
{
  turns_cut_forget(pcity->id);
  if (known.records != NULL) {
    fc_mutex_allocate(&known.lock);
    city_record_hash_remove(known.records, pcity->id);
    fc_mutex_release(&known.lock);
  }
}
