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

/* common */
#include "game.h"
#include "tile.h"
#include "unit.h"

/* common/connectivity */
#include "connectivity/live/numbers.h"
#include "connectivity/live/requirement.h"
#include "connectivity/live/what_if.h"

#include "odds.h"

/* With more hidden answers than this, the odds are unknown. */
#define MAX_HIDDEN 6

struct hidden_question {
  struct universal source;
  enum req_range range;
  enum req_range to_range;
  enum connector_req_side side;
  const struct player *player;
  const struct tile *tile;
  const struct effect_scale *scale; /* If the question is for a number */
};

struct guesses {
  const struct player *pov;
  bool waives; /* Treat known obstacles as met. */
  struct waived first_waived;

  struct hidden_question hidden[MAX_HIDDEN];
  int hidden_count;
  bool overflowed;
  unsigned guess; /* A bit for each hidden question */
};

/**********************************************************************//**
  The current guess for a hidden question. A new question is added to the
  list.
**************************************************************************/
static bool guess_answer(struct guesses *work,
                         const struct req_context *context,
                         const struct requirement *preq,
                         const struct effect_scale *scale)
{
  int i = 0;

  while (i < work->hidden_count
         && !(connector_req_id(preq)
                  == connector_of_universal(&work->hidden[i].source)->id
              && work->hidden[i].source.kind == preq->source.kind
              && work->hidden[i].range == preq->range
              && work->hidden[i].to_range == connector_req_to_range(preq)
              && work->hidden[i].scale == scale
              && work->hidden[i].side == connector_req_side(preq)
              && work->hidden[i].player == context->player
              && work->hidden[i].tile == context->tile)) {
    i++;
  }

  if (i == MAX_HIDDEN) {
    work->overflowed = TRUE;
  } else if (i == work->hidden_count) {
    work->hidden[work->hidden_count++] =
        (struct hidden_question){ preq->source,
                                  preq->range,
                                  connector_req_to_range(preq),
                                  connector_req_side(preq),
                                  context->player,
                                  context->tile,
                                  scale };
  }

  return (work->guess >> i & 1) != 0;
}

/**********************************************************************//**
  The true answer if the player may know it, or else a guess.
**************************************************************************/
static enum fc_tristate answer_as_known(const struct req_context *context,
                                        const struct requirement *preq,
                                        void *data)
{
  struct guesses *work = data;
  struct what_if truth = { .waives = work->waives };
  enum fc_tristate answer;
  bool is_known;

  what_if_begin(&truth);
  answer = connector_req_answer(context, preq);
  /* For a tile in sight, the player knows what the context lacks. */
  is_known = connector_req_knowable(work->pov, context, preq)
             || (answer == TRI_MAYBE
                 && (context->tile == NULL
                     || tile_is_seen(context->tile, work->pov)));
  what_if_end(&truth);

  if (!is_known) {
    return BOOL_TO_TRISTATE(guess_answer(work, context, preq, NULL));
  }
  if (work->first_waived.req == NULL) {
    work->first_waived = truth.first_waived;
  }

  return answer;
}

/**********************************************************************//**
  The true number if the player may know it, or else one of its two
  extremes.
**************************************************************************/
static int number_as_known(const struct req_context *context,
                           const struct effect_scale *scale, void *data)
{
  struct guesses *work = data;
  struct what_if truth = { .waives = FALSE };
  bool is_known;
  int number;

  what_if_begin(&truth);
  is_known = connector_req_knowable(work->pov, context, &scale->of);
  number = is_known ? number_in_context(context, scale) : 0;
  what_if_end(&truth);

  return !is_known && guess_answer(work, context, &scale->of, scale)
             ? scale->every * scale->most
             : number;
}

/**********************************************************************//**
  The smallest range of odds that contains both 'a' and 'b'.
**************************************************************************/
static struct act_prob span(struct act_prob a, struct act_prob b)
{
  if (are_action_probabilitys_equal(&a, &b)) {
    return a;
  }

  /* Special values of 'struct act_prob' have max < min. */
  return a.max < a.min || b.max < b.min
             ? ACTPROB_NOT_KNOWN
             : (struct act_prob){ MIN(a.min, b.min), MAX(a.max, b.max) };
}

/**********************************************************************//**
  The odds over all guesses.
**************************************************************************/
static struct act_prob odds_of_guesses(struct guesses *work,
                                       const struct attempt *attempt,
                                       action_id act)
{
  struct what_if scope = { .answer = answer_as_known,
                           .number = number_as_known,
                           .data = work };
  struct act_prob all = ACTPROB_IMPOSSIBLE;

  /* A guess can lead to new questions, and so to more guesses. */
  what_if_begin(&scope);
  for (work->guess = 0; work->guess < 1U << work->hidden_count;
       work->guess++) {
    struct act_prob one = action_prob_unit_vs_tgt(
        &wld.map, action_by_number(act), attempt->actor, attempt->city,
        attempt->unit, attempt->tile, attempt->extra);

    all = work->guess == 0 ? one : span(all, one);
  }
  what_if_end(&scope);

  return work->overflowed ? ACTPROB_NOT_KNOWN : all;
}

/**********************************************************************//**
  The odds that may be shown to the actor's owner.
**************************************************************************/
struct act_prob odds_as_known(const struct attempt *attempt, action_id act)
{
  struct guesses work = { .pov = unit_owner(attempt->actor) };

  return odds_of_guesses(&work, attempt, act);
}

/**********************************************************************//**
  The connector requirement that alone forbids the action, as far as the
  actor's owner knows, if there is one.
**************************************************************************/
struct waived odds_known_obstacle(const struct attempt *attempt,
                                  action_id act)
{
  struct guesses work = { .pov = unit_owner(attempt->actor),
                          .waives = TRUE };

  return !action_prob_possible(odds_as_known(attempt, act))
                 && action_prob_possible(
                     odds_of_guesses(&work, attempt, act))
             ? work.first_waived
             : (struct waived){ .req = NULL };
}
