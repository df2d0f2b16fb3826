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

/* The compiled masks against a literal left-to-right scan of the list. */

/* Freeciv has an enum of the same name. */
#define test_result check_test_result
#include <check.h>
#undef test_result

/* utility */
#include "rand.h"

/* common */
#include "extras.h"
#include "game.h"
#include "movement.h"
#include "terrain.h"
#include "unittype.h"

#define LIST_LENGTH 14

static struct unit_class uclass;
static struct terrain terrain;

/**********************************************************************//**
  Give the ruleset all the extras that it can have, a few of them
  "NativeTile" for the class.
**************************************************************************/
static void set_up(int seed)
{
  fc_srand(seed + 1);
  extras_init();
  game.control.num_extra_types = MAX_EXTRA_TYPES;
  extra_type_iterate(pextra) {
    if (fc_rand(8) == 0) {
      BV_SET(pextra->flags, EF_NATIVE_TILE);
    }
    if (fc_rand(4) == 0) {
      BV_SET(pextra->native_to, uclass_index(&uclass));
    }
  } extra_type_iterate_end;
  if (seed % 2 == 0) {
    BV_SET(terrain.native_to, uclass_index(&uclass));
  }
}

/**********************************************************************//**
  The rule as the manual words it.
**************************************************************************/
static bool scan(const struct native_entry *list, int length,
                 const bv_extras *extras)
{
  for (int i = 0; i < length; i++) {
    if (BV_ISSET(*extras, extra_index(list[i].extra))) {
      return !list[i].negated;
    }
  }
  extra_type_iterate(pextra) {
    if (BV_ISSET(*extras, extra_index(pextra))
        && extra_has_flag(pextra, EF_NATIVE_TILE)
        && is_native_extra_to_uclass(pextra, &uclass)) {
      return TRUE;
    }
  } extra_type_iterate_end;

  return BV_ISSET(terrain.native_to, uclass_index(&uclass));
}

START_TEST(masks_match_the_scan)
{
  struct native_entry list[LIST_LENGTH];
  int length = 0, native = 0;

  set_up(_i);
  for (int tries = _i % LIST_LENGTH; tries > 0; tries--) {
    list[length] = (struct native_entry){
      .extra = extra_by_number((int) fc_rand(MAX_EXTRA_TYPES)),
      .negated = fc_rand(2) == 0
    };
    if (native_tiles_entry(&uclass, list[length].extra, NULL) == NULL
        && native_tiles_append(&uclass, list[length])) {
      length++;
    }
  }
  native_tiles_compile_stock(&uclass);

  for (int round = 0; round < 2000; round++) {
    bv_extras extras;
    bool expected;

    BV_CLR_ALL(extras);
    for (int count = (int) fc_rand(5); count > 0; count--) {
      int index = length > 0 && fc_rand(2) == 0
                      ? extra_index(list[fc_rand(length)].extra)
                      : (int) fc_rand(MAX_EXTRA_TYPES);

      BV_SET(extras, index);
    }
    expected = scan(list, length, &extras);
    ck_assert_int_eq(is_native_to_class(&uclass, &terrain, &extras),
                     expected);
    native += expected;
  }
  ck_assert_int_gt(native, 0);
}
END_TEST

START_TEST(eight_layers_fit_and_nine_do_not)
{
  set_up(_i);
  for (int layer = 0; layer <= NATIVE_MAX_LAYERS; layer++) {
    struct native_entry entry = { .extra = extra_by_number(layer),
                                  .negated = (layer + _i) % 2 == 0 };

    ck_assert_int_eq(native_tiles_append(&uclass, entry), layer < 8);
  }
  ck_assert_int_eq(uclass.native_tiles.entry_count, 8);
}
END_TEST

/**********************************************************************//**
  Run the suite. Each test has a process, and so a ruleset, of its own.
**************************************************************************/
int main(void)
{
  Suite *suite = suite_create("masks");
  TCase *tests = tcase_create("properties");
  SRunner *runner = srunner_create(suite);
  int failed;

  tcase_set_timeout(tests, 60);
  tcase_add_loop_test(tests, masks_match_the_scan, 0, 4 * LIST_LENGTH);
  tcase_add_loop_test(tests, eight_layers_fit_and_nine_do_not, 0, 2);
  suite_add_tcase(suite, tests);

  srunner_set_fork_status(runner, CK_FORK);
  srunner_run_all(runner, CK_ENV);
  failed = srunner_ntests_failed(runner);
  srunner_free(runner);

  return failed == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
