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

#include "model.h"
#include "suites.h"

/**********************************************************************//**
  Whether a source reaches the target with one tile closed.
**************************************************************************/
static bool is_supplied(const struct model *pmodel, int viewer, int modes,
                        const struct cut_ends *ends, int target, int closed)
{
  int_vector_iterate(ends->sources, source) {
    if ((source != closed || !ends->sources_can_close)
        && model_connected(pmodel, viewer, modes, source, target, closed)) {
      return TRUE;
    }
  } int_vector_iterate_end;

  return FALSE;
}

/**********************************************************************//**
  Compare the chokepoints with closing each tile in turn.
**************************************************************************/
static void compare_chokepoints(struct model *pmodel, int viewer, int modes,
                                const struct cut_ends *ends,
                                struct cut_survey *survey,
                                struct int_vector *found)
{
  size_t expected = 0;

  pmodel->viewers[viewer].modes.count = modes;
  cut_tiles_find(&pmodel->viewers[viewer].modes, ends, survey, found);
  for (int tile = 0; tile < pmodel->lattice.tiles; tile++) {
    bool cuts = FALSE;

    if (int_vector_has(ends->sources, tile) && !ends->sources_can_close) {
      continue;
    }
    int_vector_iterate(ends->targets, target) {
      cuts = cuts
             || (tile != target
                 && !is_supplied(pmodel, viewer, modes, ends, target, tile)
                 && is_supplied(pmodel, viewer, modes, ends, target,
                                LATTICE_NONE));
    } int_vector_iterate_end;
    ck_assert_int_eq(int_vector_has(found, tile), cuts);
    expected += cuts;
  }
  ck_assert_uint_eq(found->size, expected);
}

START_TEST(chokepoints_match_closing_each_tile)
{
  struct model *pmodel = model_new(_i, FALSE);
  struct int_vector sources = { 0 }, targets = { 0 }, found = { 0 };
  struct cut_survey survey = { .tried = 0 };
  int modes = _i / MODEL_SHAPES % 3 == 0 ? 1 : 2;

  if (_i / MODEL_SHAPES % 3 == 2) {
    model_open_up(pmodel, 1);
  }

  for (int round = 0; round < 12; round++) {
    bool single = round % 2 == 0;
    struct cut_ends ends = { &sources, &targets,
                             !single && round % 4 == 1 };

    sources.size = targets.size = 0;
    while (targets.size < (single ? 1 : 3)) {
      int a = model_random_tile(pmodel), b = model_random_tile(pmodel);

      /* Only a single pair may be blocked. */
      if (a != b
          && (single
              || (model_is_open(pmodel, 2, a)
                  && model_is_open(pmodel, 2, b)))) {
        int_vector_append(&sources, a);
        int_vector_append(&targets, b);
      }
    }
    compare_chokepoints(pmodel, 2, modes, &ends, &survey, &found);
    for (size_t i = 1; single && modes == 1 && i < found.size; i++) {
      ck_assert(!model_connected(pmodel, 2, 1, sources.p[0], found.p[i],
                                 found.p[i - 1]));
    }
    cut_survey_note(&survey, &pmodel->lattice, model_edit(pmodel, TRUE),
                    ~0U);
  }
  int_vector_free(&sources);
  int_vector_free(&targets);
  int_vector_free(&found);
  cut_survey_free(&survey);
  model_destroy(pmodel);
}
END_TEST

START_TEST(an_open_mode_is_taken_as_a_ring_and_not_searched)
{
  struct model *pmodel = model_new(_i, FALSE);
  const struct int_vector *stations =
      &pmodel->viewers[0].modes.station_tiles;
  struct int_vector targets = { 0 }, found = { 0 };
  struct cut_survey survey = { .tried = 0 };

  model_open_up(pmodel, 1);
  for (int round = 0; round < 6 && stations->size > 0; round++) {
    struct int_vector sources = int_vector_of(&stations->p[0]);

    int_vector_append(&targets, model_random_tile(pmodel));
    compare_chokepoints(pmodel, 0, 2,
                        &(struct cut_ends){ &sources, &targets, FALSE },
                        &survey, &found);
    ck_assert_uint_eq(survey.has_shortcuts, 1U << 1);
  }
  int_vector_free(&targets);
  int_vector_free(&found);
  cut_survey_free(&survey);
  model_destroy(pmodel);
}
END_TEST

START_TEST(a_change_off_the_footprint_changes_no_chokepoint)
{
  struct model *pmodel = model_new(_i, FALSE);
  const struct modes *pmodes = &pmodel->viewers[2].modes;
  struct int_vector before = { 0 }, after = { 0 };

  for (int round = 0; round < 200; round++) {
    int a = model_random_tile(pmodel), b = model_random_tile(pmodel);
    struct int_vector sources = int_vector_of(&a),
                      targets = int_vector_of(&b);
    struct cut_ends ends = { &sources, &targets, FALSE };
    struct cut_survey survey = { .tried = 0 };

    cut_tiles_find(pmodes, &ends, &survey, &before);
    if (!cut_survey_note(&survey, &pmodel->lattice,
                         model_edit(pmodel, TRUE), ~0U)) {
      survey.tried = 0;
      cut_tiles_find(pmodes, &ends, &survey, &after);
      ck_assert_uint_eq(before.size, after.size);
    }
    cut_survey_free(&survey);
  }
  int_vector_free(&before);
  int_vector_free(&after);
  model_destroy(pmodel);
}
END_TEST

/**********************************************************************//**
  Add the tests of this file.
**************************************************************************/
void add_cut_tile_tests(TCase *tests)
{
  tcase_add_loop_test(tests, chokepoints_match_closing_each_tile, 0,
                      6 * MODEL_SHAPES);
  tcase_add_loop_test(tests,
                      an_open_mode_is_taken_as_a_ring_and_not_searched, 0,
                      MODEL_SHAPES);
  tcase_add_loop_test(tests,
                      a_change_off_the_footprint_changes_no_chokepoint, 0,
                      MODEL_SHAPES);
}
