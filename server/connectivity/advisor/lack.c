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
#include "mem.h"

/* common */
#include "city.h"
#include "game.h"
#include "map.h"

/* common/connectivity */
#include "connectivity/network/far_ends.h"
#include "connectivity/network/network.h"
#include "connectivity/network/network_set.h"
#include "connectivity/rules/nesting.h"
#include "connectivity/rules/scale_number.h"

/* server/connectivity */
#include "connectivity/advisor/link_value.h"
#include "connectivity/search/buildable.h"
#include "connectivity/search/missing_link.h"

#include "lack.h"

/* How far from a city to look for a resource that is yet to be worked */
#define PROSPECT_RADIUS 5

/* A way to a resource serves other cities too. Count at most this many
 * cities. */
#define MAX_SHARERS 4

/* Valuing a connection refreshes the city twice, and a failed search is the
 * slowest kind. So both results are cached for this many turns. */
#define MEMO_TURNS 5

struct lack_memo {
  int turn, size;
  const struct player *owner;
  adv_want value;
  bool is_hopeless;
};

/* Cached results, by city and connector */
#define SPECHASH_TAG lack_memo
#define SPECHASH_INT_KEY_TYPE
#define SPECHASH_IDATA_TYPE struct lack_memo *
#define SPECHASH_IDATA_FREE (lack_memo_hash_data_free_fn_t) free
#include "spechash.h"

static struct lack_memo_hash *memos;

/* A link is worth building if it gains this much per turn for each turn of
 * work. */
#define WANT_PER_WORK_TURN 1.5

/* No gain justifies a longer search. */
#define MAX_WORK_TURNS 100

/**********************************************************************//**
  Whether any rule asks for the connections of cities.
**************************************************************************/
bool lacks_are_possible(void)
{
  connectors_iterate(pconnector) {
    if (pconnector->uses.way_for_cities) {
      return TRUE;
    }
  } connectors_iterate_end;

  return FALSE;
}

/**********************************************************************//**
  The extra, such as a mine, that the player can build to make the tile a
  far end. NULL if the tile needs no extra, or one extra is not enough.
**************************************************************************/
const struct extra_type *lack_work_at_goal(const struct network *net,
                                           int tile)
{
  const struct tile *ptile = network_tile(net, tile);
  const struct extra_type *missing = NULL;

  if (far_end_extra_at(network_rule(net), tile) == NULL) {
    return NULL;
  }
  requirement_vector_iterate(&network_connector(net)->to_reqs, preq) {
    if (is_req_active(&(struct req_context){ .player = network_viewer(net),
                                             .tile = ptile },
                      tile_owner(ptile), preq, RPT_CERTAIN)) {
      continue;
    }
    if (missing != NULL || preq->source.kind != VUT_EXTRA
        || !preq->present) {
      return NULL;
    }
    missing = preq->source.value.extra;
  } requirement_vector_iterate_end;

  return missing != NULL && missing_link_activity(missing) != ACTIVITY_LAST
                 && buildable_extra(network_set_source(network_set_of(net)),
                                    missing, network_viewer(net), ptile)
             ? missing
             : NULL;
}

/**********************************************************************//**
  Add to the goals the tiles near the city that work would make far ends.
**************************************************************************/
static void add_prospects(struct city_lack *lack)
{
  const struct connector *pconnector = network_connector(lack->net);

  if (!far_end_is_extra(pconnector->to) || pconnector->to_reqs.size == 0) {
    return;
  }
  square_iterate(&wld.map, city_tile(lack->city), PROSPECT_RADIUS, ptile) {
    /* The test of the real tile is only a filter, to avoid reading each
     * tile from the map source. */
    if (BV_CHECK_MASK(ptile->extras, pconnector->to_extras)
        && lack_work_at_goal(lack->net, tile_index(ptile)) != NULL) {
      int_vector_append(&lack->goals, tile_index(ptile));
    }
  } square_iterate_end;
  int_vector_sort_unique(&lack->goals);
}

/**********************************************************************//**
  Keep the goals that would add to the count of far ends. Returns how many
  goals are needed, or 0 if there are too few.
**************************************************************************/
static int keep_new_goals(struct city_lack *lack,
                          const struct far_question *question,
                          bool is_joined)
{
  const struct far_end_rule *rule = network_rule(lack->net);
  struct far_end_counter had = { .count = 0 }, possible;
  struct int_vector reached = { 0 };
  bool is_enough = FALSE;
  size_t kept = 0;

  if (rule->connector->min_count == 1 && !is_joined) {
    return lack->goals.size > 0;
  }

  far_ends_answer(lack->net, question, 0, &reached);
  int_vector_iterate(&reached, tile) {
    far_end_counter_add(&had, rule, tile);
  } int_vector_iterate_end;
  possible = had;
  int_vector_iterate(&lack->goals, tile) {
    struct far_end_counter with_it = had;

    far_end_counter_add(&with_it, rule, tile);
    if (!int_vector_sorted_has(&reached, tile)
        && with_it.count > had.count) {
      is_enough = far_end_counter_add(&possible, rule, tile);
      lack->goals.p[kept++] = tile;
    }
  } int_vector_iterate_end;
  lack->goals.size = kept;
  int_vector_free(&reached);

  return is_enough ? MAX(rule->connector->min_count - had.count, 1) : 0;
}

/**********************************************************************//**
  The cache entry of the lack. An expired entry is computed again.
**************************************************************************/
static struct lack_memo *memo_of(const struct city_lack *lack)
{
  const struct connector *pconnector = network_connector(lack->net);
  int key = lack->city->id * MAX_CONNECTORS + pconnector->id;
  struct lack_memo *memo;

  if (memos == NULL) {
    memos = lack_memo_hash_new();
  }
  if (!lack_memo_hash_lookup(memos, key, &memo)) {
    memo = fc_calloc(1, sizeof(*memo));
    lack_memo_hash_insert(memos, key, memo);
  }
  if (memo->owner != city_owner(lack->city)
      || memo->size != city_size_get(lack->city)
      || game.info.turn >= memo->turn + MEMO_TURNS) {
    *memo =
        (struct lack_memo){ game.info.turn, city_size_get(lack->city),
                            city_owner(lack->city),
                            .value = link_value(lack->city, pconnector) };
  }

  return memo;
}

/**********************************************************************//**
  What reaching one more far end would gain each turn.
**************************************************************************/
adv_want lack_gain(const struct city_lack *lack)
{
  int sharers =
      connector_leads_to_tiles(network_connector(lack->net))
          ? MIN(city_list_size(city_owner(lack->city)->cities), MAX_SHARERS)
          : 1;

  return memo_of(lack)->value * sharers / lack->needed;
}

/**********************************************************************//**
  Find the cheapest link that gives the city the connection, and return
  whether the link is worth building. The caller zeroes 'link'.
**************************************************************************/
bool lack_find_link(const struct city_lack *lack, struct missing_link *link)
{
  struct lack_memo *memo = memo_of(lack);
  adv_want gain = lack_gain(lack);

  link->max_work_turns =
      (int) MIN(gain / WANT_PER_WORK_TURN + 1, MAX_WORK_TURNS);
  memo->is_hopeless =
      memo->is_hopeless || gain <= 0
      || !missing_link_find(lack->net, tile_index(city_tile(lack->city)),
                            &lack->goals, link);

  return !memo->is_hopeless;
}

/**********************************************************************//**
  Free the cached results, as the map or the ruleset is gone.
**************************************************************************/
void lacks_reset(void)
{
  if (memos != NULL) {
    lack_memo_hash_destroy(memos);
    memos = NULL;
  }
}

/**********************************************************************//**
  Whether a further far end on a way that is open can be of use: an effect
  counts them, or the player has none of a stock to spare.
**************************************************************************/
static bool wants_more(const struct player *pplayer,
                       const struct connector *way)
{
  connectors_iterate(pconnector) {
    if (connector_set_has(&pconnector->ways, way)
        && ((pconnector->uses.city_numbers & SCALE_BIT(SCALE_COUNT)) != 0
            || link_value_of_stock(pplayer, pconnector) > 0)) {
      return TRUE;
    }
  } connectors_iterate_end;

  return FALSE;
}

/**********************************************************************//**
  Visit each way that the city lacks or wants more of, and that has goals,
  according to the map source of 'nets'. A city in its grace lacks the way,
  so that the line is mended in time.
**************************************************************************/
void lacks_visit(struct network_set *nets, struct city *pcity,
                 lack_fn visit, void *data)
{
  struct city_lack lack = { .city = pcity };

  connectors_iterate(way) {
    struct far_question question = far_question_of(way, pcity);
    bool is_joined;

    /* Nothing can be built toward open country. */
    if (!way->uses.way_for_cities || connector_leads_to_open_country(way)) {
      continue;
    }

    lack.net = network_get(nets, way, city_owner(pcity), UNITS_BLOCK);
    is_joined = far_end_reached(lack.net, &question);
    if (is_joined && !wants_more(city_owner(pcity), way)) {
      continue;
    }

    /* An extra's own tile may be what needs a road. */
    far_ends_list(lack.net, &question, TRUE, &lack.goals);
    add_prospects(&lack);
    lack.needed = keep_new_goals(&lack, &question, is_joined);
    if (lack.needed > 0) {
      visit(&lack, data);
    }
  } connectors_iterate_end;
  int_vector_free(&lack.goals);
}
