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
#include "rand.h"

/* common/connectivity */
#include "connectivity/engine/reach.h"

#include "model.h"
#include "suites.h"

#define GOALS 3
#define FOLLOWED 6
#define VIEWER (MODEL_OWNERS - 1)

struct question {
  int near;
  struct int_vector goals;
  bool must_be_open;
};

/**********************************************************************//**
  A question with a few goals, which become landmarks.
**************************************************************************/
static struct question random_question(struct model *pmodel)
{
  struct question question = { model_random_tile(pmodel),
                               { 0 },
                               fc_rand(3) == 0 };

  for (int count = 1 + (int) fc_rand(GOALS); count > 0; count--) {
    int goal = model_random_tile(pmodel);

    if (goal != question.near) {
      pmodel->landmarks[goal] = TRUE;
      int_vector_append(&question.goals, goal);
    }
  }
  int_vector_sort_unique(&question.goals);

  return question;
}

/**********************************************************************//**
  By the model, whether the near end is connected to one goal.
**************************************************************************/
static bool has_goal(const struct model *pmodel,
                     const struct question *question, int goal)
{
  return (!question->must_be_open || model_is_open(pmodel, VIEWER, goal))
         && model_connected(pmodel, VIEWER, MODEL_MODES, question->near,
                            goal, LATTICE_NONE);
}

enum wanted {
  FOR_ANY,
  FOR_ALL
};

/**********************************************************************//**
  How many goals a search should find.
**************************************************************************/
static int expected_count(struct model *pmodel,
                          const struct question *question,
                          enum wanted search)
{
  int count = 0;

  int_vector_iterate(&question->goals, goal) {
    count += has_goal(pmodel, question, goal);
  } int_vector_iterate_end;

  return search == FOR_ANY ? MIN(count, 1) : count;
}

/**********************************************************************//**
  Ask the engine, and check the answer and the goals that it names.
**************************************************************************/
static int ask(struct model *pmodel, const struct question *question,
               enum wanted search)
{
  struct int_vector found = { 0 };
  struct reach work;
  int goal, total;

  model_flush(pmodel);
  reach_begin(&work, &pmodel->viewers[VIEWER].modes, question->near,
              &question->goals, question->must_be_open);
  while ((search == FOR_ALL || found.size == 0)
         && (goal = reach_next(&work)) != LATTICE_NONE) {
    ck_assert(has_goal(pmodel, question, goal)
              && !int_vector_has(&found, goal));
    int_vector_append(&found, goal);
  }
  reach_end(&work);
  total = (int) found.size;
  ck_assert_int_eq(total, expected_count(pmodel, question, search));
  int_vector_free(&found);

  return total;
}

START_TEST(goals_match_a_fresh_search)
{
  struct model *pmodel = model_new(_i);

  for (int round = 0; round < 400; round++) {
    struct question question = random_question(pmodel);

    ask(pmodel, &question, round % 2);
    int_vector_free(&question.goals);
    model_edit(pmodel, TRUE);
    if (round % 7 == 0) {
      cluster_view_drop(
          pmodel->viewers[VIEWER].modes.views[fc_rand(MODEL_MODES)]);
    }
  }
  model_destroy(pmodel);
}
END_TEST

/**********************************************************************//**
  Whether any view has become dirty.
**************************************************************************/
static bool take_dirty(struct model *pmodel)
{
  bool dirty = FALSE;

  model_flush(pmodel);
  cluster_views_iterate(pmodel->pool, view) {
    cluster_view_refresh(view);
    dirty = dirty || view->is_dirty;
    view->is_dirty = FALSE;
  } cluster_views_iterate_end;

  return dirty;
}

/**********************************************************************//**
  Whether two tiles are the same or adjacent.
**************************************************************************/
static bool touch(const struct model *pmodel, int a, int b)
{
  for (int dir = 0; dir < LATTICE_DIRS; dir++) {
    if (model_step(&pmodel->lattice.shape, a, dir) == b) {
      return TRUE;
    }
  }

  return a == b;
}

/**********************************************************************//**
  Follow some questions through random edits, asking again only those that
  are concerned. Returns how often one was stale, and adds to '*quiet' the
  edits that dirty nothing. If 'deaf', no view counts as dirty.
**************************************************************************/
static int stale_answers(struct model *pmodel, bool with_drops, bool deaf,
                         int *quiet)
{
  struct question questions[FOLLOWED];
  int answers[FOLLOWED];
  int stale = 0;

  for (int i = 0; i < FOLLOWED; i++) {
    questions[i] = random_question(pmodel);
    answers[i] = ask(pmodel, &questions[i], i % 2);
  }
  for (int round = 0; round < 1500; round++) {
    int tiles[] = { model_edit(pmodel, TRUE), round % 3 == 0
                                                  ? model_edit(pmodel, TRUE)
                                                  : LATTICE_NONE };
    bool dirty;

    if (with_drops && fc_rand(10) == 0) {
      cluster_view_drop(
          pmodel->viewers[VIEWER].modes.views[fc_rand(MODEL_MODES)]);
    }
    dirty = take_dirty(pmodel) && !deaf;
    *quiet += !dirty;
    for (int i = 0; i < FOLLOWED; i++) {
      if (dirty || touch(pmodel, tiles[0], questions[i].near)
          || (tiles[1] != LATTICE_NONE
              && touch(pmodel, tiles[1], questions[i].near))) {
        answers[i] = ask(pmodel, &questions[i], i % 2);
      }
      stale += answers[i] != expected_count(pmodel, &questions[i], i % 2);
    }
  }
  for (int i = 0; i < FOLLOWED; i++) {
    int_vector_free(&questions[i].goals);
  }

  return stale;
}

START_TEST(only_a_dirty_view_changes_an_answer_far_away)
{
  struct model *pmodel = model_new(_i);
  int quiet = 0;

  ck_assert_int_eq(
      stale_answers(pmodel, _i / MODEL_SHAPES % 2 == 1, FALSE, &quiet), 0);
  ck_assert_int_gt(quiet, 500);
  model_destroy(pmodel);
}
END_TEST

START_TEST(one_who_ignores_dirty_views_is_caught)
{
  int stale = 0, quiet = 0;

  for (int seed = 0; seed < 4; seed++) {
    struct model *pmodel = model_new(seed);

    stale += stale_answers(pmodel, FALSE, TRUE, &quiet);
    model_destroy(pmodel);
  }
  ck_assert_int_gt(stale, 0);
}
END_TEST

/**********************************************************************//**
  Add the tests of this file.
**************************************************************************/
void add_reach_tests(TCase *tests)
{
  tcase_add_loop_test(tests, goals_match_a_fresh_search, 0,
                      4 * MODEL_SHAPES);
  tcase_add_loop_test(tests, only_a_dirty_view_changes_an_answer_far_away,
                      0, 6 * MODEL_SHAPES);
  tcase_add_test(tests, one_who_ignores_dirty_views_is_caught);
}
