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

/* The cluster cache against a naive model. */

#include <check.h>

/* utility */
#include "rand.h"

/* common/connectivity */
#include "connectivity/engine/cluster_grow.h"
#include "connectivity/engine/reach.h"

#include "model.h"
#include "suites.h"

/**********************************************************************//**
  Whether the view alone connects two tiles.
**************************************************************************/
static bool is_connected(struct model *pmodel, struct cluster_view *view,
                         int a, int b)
{
  const struct modes one = { .count = 1, .views = { view } };
  struct int_vector goals = int_vector_of(&b);
  struct reach work;
  bool found;

  model_flush(pmodel);
  reach_begin(&work, &one, a, &goals, FALSE);
  found = reach_next(&work) == b
          && (a != b || link_map_passable(view->links, a));
  reach_end(&work);

  return found;
}

/**********************************************************************//**
  Edit and ask at random, and return the number of wrong answers. With
  'forgetful', one edit in 50 is kept from the engine.
**************************************************************************/
static int wrong_answers(struct model *pmodel, int rounds, bool forgetful)
{
  int wrong = 0;

  for (int round = 0; round < rounds; round++) {
    int viewer = (int) fc_rand(MODEL_OWNERS);
    struct cluster_view *view = pmodel->viewers[viewer].modes.views[0];

    for (int edits = (int) fc_rand(round % 16 == 0 ? 40 : 3); edits > 0;
         edits--) {
      model_edit(pmodel, !forgetful || fc_rand(50) != 0);
    }
    for (int queries = (int) fc_rand(5); queries > 0; queries--) {
      int a = model_random_tile(pmodel), b = model_random_tile(pmodel);
      bool expected =
          model_connected(pmodel, viewer, 1, a, b, LATTICE_NONE);

      model_flush(pmodel);
      cluster_view_refresh(view);
      if (fc_rand(20) == 0 && cluster_classify(view, a) >= CLUSTER_FIRST
          && cluster_classify(view, b) >= CLUSTER_FIRST) {
        int component = cluster_complete(view, a);

        wrong += (component == cluster_complete(view, b)) != expected;
      }
      wrong += is_connected(pmodel, view, a, b) != expected;
      wrong += is_connected(pmodel, view, b, a) != expected;
    }
  }

  return wrong;
}

START_TEST(steps_match_freeciv_coordinates)
{
  struct model *pmodel = model_new(_i);

  for (int tile = 0; tile < pmodel->lattice.tiles; tile++) {
    int buffer[LATTICE_DIRS];
    const int *offsets = lattice_offsets(&pmodel->lattice, tile, buffer);

    for (int dir = 0; dir < LATTICE_DIRS; dir++) {
      int expected = model_step(&pmodel->lattice.shape, tile, dir);

      ck_assert_int_eq(lattice_step(&pmodel->lattice, tile, dir), expected);
      ck_assert_int_eq(offsets[dir],
                       expected == LATTICE_NONE ? 0 : expected - tile);
    }
  }
  model_destroy(pmodel);
}
END_TEST

START_TEST(rows_are_exact_on_the_largest_maps)
{
  static const int widths[] = { 16, 17, 1431, 2000, 127999, 128000 };
  struct lattice lattice;

  lattice_init(&lattice,
               &(struct lattice_shape){ .xsize = widths[_i],
                                        .ysize = 2048000 / widths[_i] });
  for (int y = 0; y < lattice.shape.ysize; y += 1 + y / 100) {
    ck_assert_int_eq(lattice_pos_of(&lattice, y * widths[_i]).y, y);
    ck_assert_int_eq(lattice_pos_of(&lattice, (y + 1) * widths[_i] - 1).y,
                     y);
  }
  ck_assert_int_eq(lattice_pos_of(&lattice, lattice.tiles - 1).x,
                   widths[_i] - 1);
}
END_TEST

START_TEST(answers_match_a_fresh_search)
{
  struct model *pmodel = model_new(_i);

  ck_assert_int_eq(wrong_answers(pmodel, 1500, FALSE), 0);
  ck_assert_uint_gt(pmodel->pool->stats.repairs,
                    10 * pmodel->pool->stats.rebuilds);
  model_destroy(pmodel);
}
END_TEST

START_TEST(a_side_that_meets_a_finished_side_is_still_apart_from_the_third)
{
  /* Rivers join only at edges. J is the junction, and u has no label. */
  static const char *const rows[] = { "...###.", "...u.#.", "#####J#" };
  struct model *pmodel = model_new(MODEL_SHAPES);
  struct cluster_view *view = pmodel->viewers[1].modes.views[0];
  int width = pmodel->lattice.shape.xsize, junction = 2 * width + 5, root;

  ck_assert_int_ge(width, 7);
  pmodel->pool->detour_tiles = 4;
  for (int tile = 0; tile < pmodel->lattice.tiles; tile++) {
    bool is_drawn = tile / width < 3 && tile % width < 7
                    && rows[tile / width][tile % width] != '.';

    pmodel->modes[0].kinds[tile] = is_drawn ? MODEL_RIVER : MODEL_BARE;
    pmodel->occupants[tile] = -1;
  }
  root = cluster_classify(view, junction);
  for (int i = 0; i < 3 * 7; i++) {
    if (rows[i / 7][i % 7] == '#') {
      cluster_add(view, root, i / 7 * width + i % 7);
    }
  }

  pmodel->occupants[junction] = 0;
  cluster_note_blockers(
      pmodel->pool, &(struct int_vector){ .p = &junction, .size = 1 }, 0);
  ck_assert(is_connected(pmodel, view, junction - 1, junction - width));
  ck_assert(!is_connected(pmodel, view, junction - 1, junction + 1));
  model_destroy(pmodel);
}
END_TEST

START_TEST(a_planted_fault_is_caught)
{
  struct model *pmodel = model_new(_i);

  ck_assert_int_gt(wrong_answers(pmodel, 3000, TRUE), 0);
  model_destroy(pmodel);
}
END_TEST

START_TEST(answers_survive_dropped_views)
{
  struct model *pmodel = model_new(_i);

  for (int round = 0; round < 100; round++) {
    ck_assert_int_eq(wrong_answers(pmodel, 5, FALSE), 0);
    cluster_views_iterate(pmodel->pool, view) {
      cluster_view_drop(view);
    } cluster_views_iterate_end;
    ck_assert_uint_eq(pmodel->pool->stats.bytes, 0);
  }
  ck_assert_uint_gt(pmodel->pool->stats.rebuilds, 0);
  model_destroy(pmodel);
}
END_TEST

START_TEST(growth_stops_when_the_steps_run_out)
{
  struct model *pmodel = model_new(_i);
  struct cluster_view *view = pmodel->viewers[0].modes.views[0];
  int steps_left = 5;

  pmodel->pool->steps_left = &steps_left;
  for (int tile = 1; tile < pmodel->lattice.tiles && steps_left >= 0;
       tile++) {
    is_connected(pmodel, view, tile - 1, tile);
  }
  ck_assert_int_lt(steps_left, 0);
  ck_assert_int_le(view->labelled,
                   5 * (LATTICE_DIRS + 1) + 2 * LATTICE_DIRS);
  model_destroy(pmodel);
}
END_TEST

START_TEST(an_idle_view_keeps_a_bounded_list_of_changes)
{
  struct model *pmodel = model_new(_i);
  struct cluster_view *view =
      pmodel->viewers[MODEL_OWNERS - 1].modes.views[0];
  size_t longest = 0;

  for (int tile = 1; tile < pmodel->lattice.tiles; tile++) {
    is_connected(pmodel, view, tile - 1, tile);
  }
  for (int i = 0; i < 100000; i++) {
    model_edit(pmodel, TRUE);
    model_flush(pmodel);
    longest = MAX(longest, view->pending.size);
  }
  ck_assert_uint_gt(longest, 0);
  ck_assert_uint_le(longest, 2 * MODEL_MAX_TILES);
  ck_assert_int_eq(wrong_answers(pmodel, 100, FALSE), 0);
  model_destroy(pmodel);
}
END_TEST

START_TEST(hundreds_of_views_come_and_go)
{
  enum {
    VIEWS = 200
  };
  struct model *pmodel = model_new(_i);
  struct cluster_view *views[VIEWS] = { NULL };

  for (int round = 0; round < 4000; round++) {
    int i = (int) fc_rand(VIEWS), viewer = i % MODEL_OWNERS;
    const struct cluster_view *like =
        pmodel->viewers[viewer].modes.views[0];
    int a = model_random_tile(pmodel), b = model_random_tile(pmodel);

    if (views[i] == NULL) {
      views[i] =
          cluster_view_new(pmodel->pool, like->links, like->blockers);
    }
    ck_assert(is_connected(pmodel, views[i], a, b)
              == model_connected(pmodel, viewer, 1, a, b, LATTICE_NONE));
    if (fc_rand(6) == 0) {
      cluster_view_destroy(views[i]);
      views[i] = NULL;
    }
    if (fc_rand(4) == 0) {
      model_edit(pmodel, TRUE);
    }
  }
  model_destroy(pmodel);
}
END_TEST

START_TEST(memory_does_not_creep)
{
  struct model *pmodel = model_new(_i);
  size_t early = 0;

  for (int stretch = 0; stretch < 40; stretch++) {
    ck_assert_int_eq(wrong_answers(pmodel, 300, FALSE), 0);
    if (stretch < 10) {
      early = MAX(early, pmodel->pool->stats.bytes);
    }
    ck_assert_uint_le(pmodel->pool->stats.bytes, 2 * early);
  }
  model_destroy(pmodel);
}
END_TEST

/**********************************************************************//**
  Run the suite.
**************************************************************************/
int main(void)
{
  Suite *suite = suite_create("engine");
  TCase *tests = tcase_create("properties");
  SRunner *runner = srunner_create(suite);
  int failed;

  tcase_set_timeout(tests, 120);
  tcase_add_loop_test(tests, steps_match_freeciv_coordinates, 0,
                      MODEL_SHAPES);
  tcase_add_loop_test(tests, rows_are_exact_on_the_largest_maps, 0, 6);
  tcase_add_loop_test(tests, answers_match_a_fresh_search, 0,
                      8 * MODEL_SHAPES);
  tcase_add_test(
      tests,
      a_side_that_meets_a_finished_side_is_still_apart_from_the_third);
  tcase_add_loop_test(tests, a_planted_fault_is_caught, 0, 4);
  tcase_add_loop_test(tests, answers_survive_dropped_views, 0, 4);
  tcase_add_loop_test(tests, growth_stops_when_the_steps_run_out, 0, 4);
  tcase_add_loop_test(tests, an_idle_view_keeps_a_bounded_list_of_changes,
                      0, 4);
  tcase_add_loop_test(tests, hundreds_of_views_come_and_go, 0, 8);
  tcase_add_loop_test(tests, memory_does_not_creep, 0, 4);
  add_search_tests(tests);
  add_result_tests(tests);
  add_reach_tests(tests);
  suite_add_tcase(suite, tests);

  srunner_run_all(runner, CK_ENV);
  failed = srunner_ntests_failed(runner);
  srunner_free(runner);

  return failed == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
