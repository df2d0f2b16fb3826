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

#include <check.h>

/* utility */
#include "rand.h"

/* common/connectivity */
#include "connectivity/engine/results.h"

#include "model.h"
#include "suites.h"

#define KEYS 40

/**********************************************************************//**
  Discard the results whose near end is not the spared one.
**************************************************************************/
static bool is_not_spared(const struct result *presult, void *data)
{
  return presult->key.near != *(const int *) data;
}

/**********************************************************************//**
  Keep a result with a random footprint, and record its layers by tile.
**************************************************************************/
static void keep_random(struct model *pmodel, struct result_set *set,
                        int near, unsigned char *layers)
{
  struct footprint print = footprint_new(&pmodel->lattice);

  memset(layers, 0, MODEL_MAX_TILES);
  for (int count = (int) fc_rand(12); count > 0; count--) {
    int tile = model_random_tile(pmodel),
        layer = (int) fc_rand(FOOTPRINT_LAYERS);

    footprint_add(&print, tile, layer);
    layers[tile] = MAX(layers[tile], layer + 1);
  }
  results_keep(set, (struct result_key){ near, 0, 0 },
               (struct found){ .is_enough = TRUE }, &print);
  footprint_free(&print);
}

START_TEST(a_change_discards_just_the_results_that_rest_on_it)
{
  static unsigned char layers[KEYS][MODEL_MAX_TILES];
  struct model *pmodel = model_new(_i);
  struct result_cache cache = { .lattice = &pmodel->lattice };
  struct result_set set = { &cache, .owner = NULL };
  bool is_kept[KEYS] = { FALSE };
  int discarded = 0;

  for (int round = 0; round < 2000; round++) {
    int tiles[] = { model_random_tile(pmodel), model_random_tile(pmodel) };
    int near = (int) fc_rand(KEYS), spared = (int) fc_rand(KEYS);
    int layer = (int) fc_rand(FOOTPRINT_LAYERS);

    keep_random(pmodel, &set, near, layers[near]);
    is_kept[near] = TRUE;
    result_cache_note(&cache, &(struct int_vector){ .p = tiles, .size = 2 },
                      layer, is_not_spared, &spared);
    for (near = 0; near < KEYS; near++) {
      if (is_kept[near] && near != spared
          && MAX(layers[near][tiles[0]], layers[near][tiles[1]]) > layer) {
        is_kept[near] = FALSE;
        discarded++;
      }
      ck_assert(
          (results_get(&set, (struct result_key){ near, 0, 0 }) != NULL)
          == is_kept[near]);
    }
  }
  ck_assert_int_gt(discarded, 100);
  results_clear(&set);
  ck_assert_uint_eq(cache.bytes, 0);
  result_cache_free(&cache);
  model_destroy(pmodel);
}
END_TEST

START_TEST(a_new_generation_discards_what_is_filed_by_cluster)
{
  struct result_cache cache = { .lattice = NULL };
  struct result_set set = { &cache, .owner = NULL };
  const struct result *kept;

  ck_assert_ptr_null(results_of_cluster(&set, 7, 5));
  kept = results_keep_for_cluster(&set, 5, (struct result_key){ 0, 0, 0 },
                                  (struct found){ .is_enough = TRUE });
  ck_assert_ptr_eq(results_of_cluster(&set, 7, 5), kept);
  ck_assert_ptr_null(results_of_cluster(&set, 7, 4));
  ck_assert_ptr_null(results_of_cluster(&set, 8, 5));
  ck_assert_uint_eq(cache.bytes, 0);
  results_clear(&set);
}
END_TEST

/**********************************************************************//**
  Add the tests of this file.
**************************************************************************/
void add_result_tests(TCase *tests)
{
  tcase_add_loop_test(tests,
                      a_change_discards_just_the_results_that_rest_on_it, 0,
                      MODEL_SHAPES);
  tcase_add_test(tests, a_new_generation_discards_what_is_filed_by_cluster);
}
