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
#include "city.h"
#include "extras.h"
#include "game.h"
#include "government.h"
#include "improvement.h"
#include "traderoutes.h"
#include "unit.h"

/* common/connectivity */
#include "requirement.h"
#include "what_if.h"

#include "passing_cut.h"

/* The answers of this many requirements are tried in all combinations. Any
 * further requirement is taken to hold once an answer is reversed. */
#define MAX_QUESTIONS 8

struct trial {
  struct {
    struct waived asked;
    bool other_answer;
  } questions[MAX_QUESTIONS];
  int count;
  unsigned reversed; /* A bit for each question with a reversed answer */
};

/* The arguments of a test. Each test reads only some of them. */
struct subject {
  struct unit *unit;
  const struct player *player;
  const struct tile *tile;
  const struct city *city;
  const struct universal *target;
  const struct impr_type *building;
  const struct goods_type *goods;
  const struct government *government;
  Specialist_type_id specialist;
};

/**********************************************************************//**
  The answer that a requirement gets in the trial. A requirement that is
  asked for the first time is added to the questions.
**************************************************************************/
static enum fc_tristate answer_in_trial(const struct req_context *context,
                                        const struct requirement *preq,
                                        void *data)
{
  struct trial *trial = data;
  struct what_if truth = { .waives = FALSE };
  enum fc_tristate answer;
  int i = 0;

  what_if_begin(&truth);
  answer = connector_req_answer(context, preq);
  what_if_end(&truth);

  while (i < trial->count && trial->questions[i].asked.req != preq) {
    i++;
  }
  if (i == MAX_QUESTIONS) {
    return trial->reversed != 0 ? BOOL_TO_TRISTATE(preq->present) : answer;
  }
  if (i == trial->count) {
    const struct tile *near = connector_req_near_end(context, preq);

    trial->questions[i].asked =
        (struct waived){ preq, connector_req_viewer(context, preq),
                         near != NULL ? tile_index(near) : TILE_INDEX_NONE,
                         context->city, NULL };
    trial->questions[i].other_answer =
        answer == TRI_MAYBE ? preq->present : answer == TRI_NO;
    trial->count++;
  }

  return (trial->reversed >> i & 1) != 0
             ? BOOL_TO_TRISTATE(trial->questions[i].other_answer)
             : answer;
}

/**********************************************************************//**
  Whether the test fails, and would pass with other answers from the
  connectors. The test must change nothing.
**************************************************************************/
bool passing_cut_fails(bool (*test)(const void *data), const void *data,
                       struct waived *cause)
{
  static struct requirement needed;
  struct trial trial = { .count = 0, .reversed = 0 };
  struct what_if scope = { .answer = answer_in_trial, .data = &trial };
  int first = 0;

  /* Try the subsets of the questions in binary order. A subset comes before
   * its supersets, so the first set that passes is minimal. Each run can
   * add questions, and so more sets. */
  what_if_begin(&scope);
  while (trial.reversed < 1U << trial.count && !test(data)) {
    trial.reversed++;
  }
  what_if_end(&scope);

  if (trial.reversed == 0 || trial.reversed == 1U << trial.count) {
    return FALSE;
  }

  if (cause != NULL) {
    while ((trial.reversed >> first & 1) == 0) {
      first++;
    }
    *cause = trial.questions[first].asked;
    needed = *cause->req;
    needed.present = trial.questions[first].other_answer;
    cause->req = &needed;
  }

  return TRUE;
}

/**********************************************************************//**
  Test: the unit can go on with its activity.
**************************************************************************/
static bool can_continue(const void *data)
{
  const struct subject *subject = data;

  return can_unit_continue_current_activity(&wld.map, subject->unit);
}

/**********************************************************************//**
  Whether only connectors forbid the unit's activity.
**************************************************************************/
bool passing_cut_pauses_activity(struct unit *punit, struct waived *cause)
{
  /* can_unit_continue_current_activity() calls back here, and must give the
   * stock answer inside the trial. */
  return what_if_now == NULL
         && passing_cut_fails(can_continue,
                              &(struct subject){ .unit = punit }, cause);
}

/**********************************************************************//**
  Test: the player can build the extra that is being placed.
**************************************************************************/
static bool can_place(const void *data)
{
  const struct subject *subject = data;

  return player_can_build_extra(subject->tile->placing, subject->player,
                                subject->tile);
}

/**********************************************************************//**
  Whether only connectors forbid the extra that the player is placing.
**************************************************************************/
bool passing_cut_pauses_placing(const struct player *pplayer,
                                const struct tile *ptile,
                                struct waived *cause)
{
  return passing_cut_fails(
      can_place, &(struct subject){ .player = pplayer, .tile = ptile },
      cause);
}

/**********************************************************************//**
  Test: the city can finish the target. As at the turn's change, a unit
  may be obsolete and a building may not.
**************************************************************************/
static bool can_finish(const void *data)
{
  const struct subject *subject = data;

  return subject->target->kind == VUT_UTYPE
             ? can_city_build_direct(&wld.map, subject->city,
                                     subject->target)
             : can_city_build_now(&wld.map, subject->city, subject->target);
}

/**********************************************************************//**
  Whether only connectors keep the city from finishing a unit or building.
**************************************************************************/
bool passing_cut_stalls(const struct city *pcity,
                        const struct universal *target,
                        struct waived *cause)
{
  return passing_cut_fails(
      can_finish, &(struct subject){ .city = pcity, .target = target },
      cause);
}

/**********************************************************************//**
  Test: the city can use the specialist.
**************************************************************************/
static bool can_employ(const void *data)
{
  const struct subject *subject = data;

  return city_can_use_specialist(subject->city, subject->specialist);
}

/**********************************************************************//**
  Whether only connectors forbid the specialist in the city.
**************************************************************************/
bool passing_cut_bars_specialist(const struct city *pcity,
                                 Specialist_type_id type,
                                 struct waived *cause)
{
  return passing_cut_fails(
      can_employ, &(struct subject){ .city = pcity, .specialist = type },
      cause);
}

/**********************************************************************//**
  Test: the building is not obsolete in the city.
**************************************************************************/
static bool is_current(const void *data)
{
  const struct subject *subject = data;

  return !improvement_obsolete(city_owner(subject->city), subject->building,
                               subject->city);
}

/**********************************************************************//**
  Whether only connectors make the building obsolete, so that it is dormant.
**************************************************************************/
bool passing_cut_makes_obsolete(const struct city *pcity,
                                const struct impr_type *pimprove)
{
  return passing_cut_fails(
      is_current, &(struct subject){ .city = pcity, .building = pimprove },
      NULL);
}

/**********************************************************************//**
  Test: the building is not redundant in the city.
**************************************************************************/
static bool is_useful(const void *data)
{
  const struct subject *subject = data;

  return !is_improvement_redundant(subject->city, subject->building);
}

/**********************************************************************//**
  Whether only connectors make the building redundant.
**************************************************************************/
bool passing_cut_makes_redundant(const struct city *pcity,
                                 const struct impr_type *pimprove)
{
  return passing_cut_fails(
      is_useful, &(struct subject){ .city = pcity, .building = pimprove },
      NULL);
}

/**********************************************************************//**
  Test: the city can provide the goods.
**************************************************************************/
static bool can_provide(const void *data)
{
  const struct subject *subject = data;

  return goods_can_be_provided(subject->city, subject->goods, NULL);
}

/**********************************************************************//**
  Whether only connectors keep the city from providing the goods.
**************************************************************************/
bool passing_cut_stops_goods(const struct city *pcity,
                             const struct goods_type *pgood)
{
  return passing_cut_fails(
      can_provide, &(struct subject){ .city = pcity, .goods = pgood },
      NULL);
}

/**********************************************************************//**
  Test: the player can have the government.
**************************************************************************/
static bool can_govern(const void *data)
{
  const struct subject *subject = data;

  return can_change_to_government((struct player *) subject->player,
                                  subject->government);
}

/**********************************************************************//**
  Whether only connectors keep the player from choosing the government.
**************************************************************************/
bool passing_cut_bars_government(const struct player *pplayer,
                                 const struct government *pgov)
{
  return passing_cut_fails(
      can_govern,
      &(struct subject){ .player = pplayer, .government = pgov }, NULL);
}
