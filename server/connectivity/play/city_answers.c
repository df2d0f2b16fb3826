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

/* common */
#include "city.h"
#include "game.h"
#include "map.h"
#include "packets.h"
#include "traderoutes.h"

/* common/connectivity */
#include "connectivity/live/changes.h"
#include "connectivity/network/far_ends.h"

/* server */
#include "citytools.h"
#include "cityturn.h"

#include "city_answers.h"

/* All connector answers that a city's output can depend on */
struct city_answers {
  bv_connectors of_city;
  uint64_t of_routes, of_tiles; /* Digests */
};

struct city_record {
  struct city_answers refreshed;
  bool needs_sending;
  bv_connectors settled;
};

#define SPECHASH_TAG city_record
#define SPECHASH_INT_KEY_TYPE
#define SPECHASH_IDATA_TYPE struct city_record *
#define SPECHASH_IDATA_FREE (city_record_hash_data_free_fn_t) free
#include "spechash.h"

static struct {
  bool any_connector, any_live;
  bool has_baseline;
  bool due;
  unsigned long changes_seen;

  /* Only the main thread writes. It locks to change the table or a
   * 'settled', and other threads lock to read them. */
  struct city_record_hash *records;
  fc_mutex lock;
  bool has_lock;
} watch;

/**********************************************************************//**
  Whether cities have to be asked about the connector.
**************************************************************************/
static bool is_followed(const struct connector *pconnector)
{
  return connector_is_signalled(pconnector) || pconnector->uses.by_route
         || pconnector->uses.tile_req_count > 0;
}

/**********************************************************************//**
  Prepare for the ruleset that was just loaded.
**************************************************************************/
void city_answers_init(void)
{
  if (!watch.has_lock) {
    fc_mutex_init(&watch.lock);
    watch.has_lock = TRUE;
  }

  watch.any_connector = watch.any_live = FALSE;
  connectors_iterate(pconnector) {
    if (is_followed(pconnector)) {
      watch.any_connector = TRUE;

      /* A new or cancelled trade route refreshes both its cities. */
      watch.any_live |= far_ends_are_live(pconnector)
                        && (pconnector->to != CTO_PARTNER
                            || pconnector->to_reqs.size > 0);
    }
  } connectors_iterate_end;
}

/**********************************************************************//**
  Forget all cities. The next update takes them as they are, in silence.
**************************************************************************/
void city_answers_reset(void)
{
  fc_mutex_allocate(&watch.lock);
  if (watch.records != NULL) {
    city_record_hash_destroy(watch.records);
    watch.records = NULL;
  }
  fc_mutex_release(&watch.lock);
  watch.has_baseline = FALSE;
}

/**********************************************************************//**
  Whether an update could find anything.
**************************************************************************/
bool city_answers_is_due(void)
{
  return watch.any_connector
         && (watch.due || watch.any_live || !watch.has_baseline
             || watch.changes_seen != changes_count());
}

/**********************************************************************//**
  Add an answer to a digest, as FNV-1a does.
**************************************************************************/
static void digest(uint64_t *sum, bool answer)
{
  *sum = (*sum ^ (answer ? 2 : 1)) * 0x100000001b3;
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
      digest(sum,
             is_req_active(&context, NULL, &pconnector->uses.tile_reqs[i],
                           RPT_CERTAIN));
    }
  } city_tile_iterate_end;
}

/**********************************************************************//**
  Ask all that the city's output can depend on.
**************************************************************************/
static struct city_answers ask(const struct city *pcity)
{
  struct city_answers answers = { .of_routes = 0 };
  struct netmap *pnetmap = changes_netmap();

  connectors_iterate(pconnector) {
    if (pnetmap == NULL || !is_followed(pconnector)) {
      continue;
    }
    if (connector_is_signalled(pconnector)
        && far_end_reached_by_city(network_get(pnetmap, pconnector,
                                               city_owner(pcity),
                                               UNITS_BLOCK),
                                   pcity)) {
      BV_SET(answers.of_city, pconnector->id);
    }
    if (pconnector->uses.by_route) {
      trade_partners_iterate(pcity, partner) {
        digest(&answers.of_routes,
               far_end_reached(
                   network_get(pnetmap, pconnector, city_owner(pcity),
                               UNITS_BLOCK),
                   &(struct far_question){ CTO_PARTNER,
                                           tile_index(city_tile(pcity)),
                                           pcity, partner }));
      } trade_partners_iterate_end;
    }
    if (pconnector->uses.tile_req_count > 0) {
      digest_tiles(&answers.of_tiles, pconnector, pcity);
    }
  } connectors_iterate_end;

  return answers;
}

/**********************************************************************//**
  Whether two sets of answers are the same.
**************************************************************************/
static bool answers_equal(const struct city_answers *a,
                          const struct city_answers *b)
{
  return BV_ARE_EQUAL(a->of_city, b->of_city)
         && a->of_routes == b->of_routes && a->of_tiles == b->of_tiles;
}

/**********************************************************************//**
  The city's record, or NULL.
**************************************************************************/
static struct city_record *record_find(int city_id)
{
  struct city_record *record = NULL;

  if (watch.records != NULL) {
    city_record_hash_lookup(watch.records, city_id, &record);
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
    fc_mutex_allocate(&watch.lock);
    if (watch.records == NULL) {
      watch.records = city_record_hash_new();
    }
    city_record_hash_insert(watch.records, pcity->id, record);
    fc_mutex_release(&watch.lock);
  }

  return record;
}

/**********************************************************************//**
  The city's output was just computed. That can happen halfway through a
  change which is undone before the next update, so the answers are noted
  now.
**************************************************************************/
void city_answers_refreshed(const struct city *pcity)
{
  if (watch.any_connector && changes_in_main_thread()
      && pcity->id != IDENTITY_NUMBER_ZERO) {
    struct city_answers answers = ask(pcity);
    struct city_record *record = record_of(pcity);

    if (!answers_equal(&answers, &record->refreshed)) {
      record->refreshed = answers;
      record->needs_sending = watch.due = TRUE;
    }
  }
}

/**********************************************************************//**
  The City-range answers that go with the city's present output.
**************************************************************************/
bv_connectors city_answers_of(const struct city *pcity)
{
  const struct city_record *record = record_find(pcity->id);

  return record != NULL ? record->refreshed.of_city : ask(pcity).of_city;
}

/**********************************************************************//**
  A city's answer as of the last update. Any thread may ask.
**************************************************************************/
enum fc_tristate city_answers_settled(int city_id, int connector_id)
{
  const struct city_record *record;
  enum fc_tristate answer;

  fc_mutex_allocate(&watch.lock);
  record = record_find(city_id);
  answer = record != NULL
               ? BOOL_TO_TRISTATE(BV_ISSET(record->settled, connector_id))
               : TRI_MAYBE;
  fc_mutex_release(&watch.lock);

  return answer;
}

/**********************************************************************//**
  Append the city's net changes, and take them as told.
**************************************************************************/
static void collect_changes(const struct city *pcity,
                            struct city_record *record,
                            struct connection_change_vector *changes)
{
  connectors_iterate(pconnector) {
    bool connected = BV_ISSET(record->refreshed.of_city, pconnector->id);

    if (watch.has_baseline
        && connected != BV_ISSET(record->settled, pconnector->id)) {
      connection_change_vector_append(
          changes,
          (struct connection_change){ pcity->id, pconnector, connected });
    }
  } connectors_iterate_end;

  fc_mutex_allocate(&watch.lock);
  record->settled = record->refreshed.of_city;
  fc_mutex_release(&watch.lock);
}

/**********************************************************************//**
  Refresh the city if its answers have changed.
**************************************************************************/
static void refresh_if_stale(struct city *pcity,
                             const struct city_record *record)
{
  struct city_answers answers = ask(pcity);

  if (!answers_equal(&answers, &record->refreshed) && city_refresh(pcity)) {
    auto_arrange_workers(pcity);
  }
  if (record->needs_sending) {
    /* Some of its tiles may no longer be workable. */
    city_map_update_all(pcity);
  }
}

/**********************************************************************//**
  Refresh and send the player's cities whose answers changed.
**************************************************************************/
static void update_player(struct player *pplayer,
                          struct connection_change_vector *changes)
{
  bool frozen = FALSE;

  city_list_iterate(pplayer->cities, pcity) {
    struct city_record *record = record_of(pcity);

    refresh_if_stale(pcity, record);
    if (record->needs_sending) {
      if (!frozen) {
        /* A governor must not wake between a city and its routes. */
        conn_list_do_buffer(pplayer->connections);
        lsend_packet_freeze_client(pplayer->connections);
        frozen = TRUE;
      }
      record->needs_sending = FALSE;
      send_city_info(pplayer, pcity);
      collect_changes(pcity, record, changes);
    }
  } city_list_iterate_end;

  if (frozen) {
    lsend_packet_thaw_client(pplayer->connections);
    conn_list_do_unbuffer(pplayer->connections);
  }
}

/**********************************************************************//**
  Refresh and send the cities whose answers changed, and append the net
  changes of City-range answers.
**************************************************************************/
void city_answers_update(struct connection_change_vector *changes)
{
  watch.changes_seen = changes_count();
  players_iterate(pplayer) {
    update_player(pplayer, changes);
  } players_iterate_end;
  watch.has_baseline = TRUE;
  watch.due = FALSE;
}

/**********************************************************************//**
  The city is being removed.
**************************************************************************/
void city_answers_forget(const struct city *pcity)
{
  if (watch.records != NULL) {
    fc_mutex_allocate(&watch.lock);
    city_record_hash_remove(watch.records, pcity->id);
    fc_mutex_release(&watch.lock);
  }
}
