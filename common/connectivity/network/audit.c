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

/* utility */
#include "log.h"

/* common */
#include "game.h"
#include "map.h"

/* common/connectivity */
#include "connectivity/engine/digest.h"

#include "audit.h"

/* A city's governor repeats a few questions thousands of times, so one goes
 * unchecked this many times in a row if no change was reported meanwhile.
 */
#define UNCHECKED_REPEATS 63
#define RECENT_QUESTIONS 256

enum audit_mode audit_mode;
int audit_mismatches;

static uint64_t change_count;

/**********************************************************************//**
  Read the environment.
**************************************************************************/
void audit_init(void)
{
  const char *value = getenv("FREECIV_NETWORK_CHECK");

  audit_mode = value != NULL && value[0] != '\0' && strcmp(value, "0") != 0
                   ? AUDIT_ABORT
                   : AUDIT_OFF;
}

/**********************************************************************//**
  The game has changed, so no question is a repeat.
**************************************************************************/
void audit_note_change(void)
{
  change_count++;
}

/**********************************************************************//**
  Whether this very answer, given as a digest, was checked a moment ago.
  'question' may be NULL.
**************************************************************************/
static bool is_repeat(const struct naive_network *net,
                      const struct far_question *question, uint64_t sum)
{
  static struct {
    uint64_t sum;
    int repeats;
  } table[RECENT_QUESTIONS];
  size_t slot;

  digest_add(&sum, change_count);
  digest_add(&sum, (uintptr_t) net->rule.source);
  digest_add(&sum, (uintptr_t) net->rule.connector);
  digest_add(&sum, (uintptr_t) net->rule.viewer);
  digest_add(&sum, net->units);
  if (question != NULL) {
    digest_add(&sum, question->to);
    digest_add(&sum, question->near);
    digest_add(&sum, (uintptr_t) question->goal);
  }

  slot = sum % RECENT_QUESTIONS;
  if (audit_mode == AUDIT_ABORT && table[slot].sum == sum
      && table[slot].repeats++ < UNCHECKED_REPEATS) {
    return TRUE;
  }
  table[slot].sum = sum;
  table[slot].repeats = 0;

  return FALSE;
}

/**********************************************************************//**
  Report that the cache's claim about a tile is wrong. 'question' may be
  NULL.
**************************************************************************/
static void report(const struct naive_network *net,
                   const struct far_question *question, int tile,
                   const char *claim)
{
  audit_mismatches++;
  if (audit_mode != AUDIT_ABORT) {
    return;
  }
  log_fatal("Network check failed in turn %d: for connector \"%s\" in "
            "the view of %s, the cache says that (%d, %d) is %s.",
            game.info.turn, connector_rule_name(net->rule.connector),
            player_name(net->rule.viewer),
            TILE_XY(index_to_tile(&wld.map, tile)), claim);
  if (question != NULL && question->near != tile) {
    log_fatal("  Near end: (%d, %d)",
              TILE_XY(index_to_tile(&wld.map, question->near)));
  }
  if (question != NULL && question->goal != NULL) {
    log_fatal("  Far end: (%d, %d)", TILE_XY(question->goal));
  }
  abort();
}

/**********************************************************************//**
  Report the tiles that only one of two lists has, and free the true one.
**************************************************************************/
static void compare(const struct naive_network *net,
                    const struct far_question *question,
                    const struct int_vector *tiles,
                    struct int_vector *truth, const char *listed,
                    const char *unlisted)
{
  int_vector_sort_unique(truth);
  int_vector_iterate(tiles, tile) {
    if (!int_vector_sorted_has(truth, tile)) {
      report(net, question, tile, listed);
    }
  } int_vector_iterate_end;
  int_vector_iterate(truth, tile) {
    if (!int_vector_has(tiles, tile)) {
      report(net, question, tile, unlisted);
    }
  } int_vector_iterate_end;
  int_vector_free(truth);
}

/**********************************************************************//**
  Check a yes or a no.
**************************************************************************/
void audit_answer(const struct naive_network *net,
                  const struct far_question *question, bool answer)
{
  if (!is_repeat(net, question, answer)
      && naive_is_connected(net, question) != answer) {
    report(net, question, question->near,
           answer ? "connected" : "not connected");
  }
}

/**********************************************************************//**
  Check the list of all the far ends that a near end is connected to.
**************************************************************************/
void audit_far_ends(const struct naive_network *net,
                    const struct far_question *question,
                    const struct int_vector *tiles)
{
  struct int_vector truth = { 0 };

  if (!is_repeat(net, question, int_vector_digest(tiles))) {
    naive_far_ends(net, question, &truth);
    compare(net, question, tiles, &truth, "a far end in reach",
            "no far end in reach");
  }
}

/**********************************************************************//**
  Check the least steps or cost from a near end to some far ends.
**************************************************************************/
void audit_length(const struct naive_network *net,
                  const struct far_question *question,
                  const struct int_vector *far_ends, bool by_cost,
                  int length)
{
  struct naive_length truth = { far_ends, by_cost, length };

  if (!is_repeat(net, question,
                 int_vector_digest(far_ends) + 2 * (uint64_t) length
                     + by_cost + 1)) {
    naive_measure(net, question, &truth);
    if (MIN(truth.least, net->rule.connector->uses.way_longest) != length) {
      report(net, question, question->near, "at another distance");
    }
  }
}

/**********************************************************************//**
  Check the chokepoints of a question, or with NULL those of all the
  viewer's cities.
**************************************************************************/
void audit_chokepoints(const struct naive_network *net,
                       const struct far_question *question,
                       const struct int_vector *tiles)
{
  struct int_vector truth = { 0 };

  if (is_repeat(net, question, ~int_vector_digest(tiles))) {
    return;
  }
  if (question != NULL) {
    naive_chokepoints(net, question, &truth);
  } else {
    whole_map_iterate(&wld.map, ptile) {
      const struct city *pcity =
          map_source_may_be_held(net->rule.source, net->rule.viewer,
                                 tile_index(ptile), CREL_SELF)
              ? tile_city(
                  map_source_tile(net->rule.source, tile_index(ptile)))
              : NULL;

      if (pcity != NULL && city_owner(pcity) == net->rule.viewer) {
        struct far_question of_city =
            far_question_of(net->rule.connector, pcity);

        naive_chokepoints(net, &of_city, &truth);
      }
    } whole_map_iterate_end;
  }
  compare(net, question, tiles, &truth, "a chokepoint", "no chokepoint");
}
