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

/* The distance field, sweeps and their memo, against a naive search. */

#ifdef HAVE_CONFIG_H
#include <fc_config.h>
#endif

#include <check.h>

/* utility */
#include "rand.h"

/* common/connectivity */
#include "connectivity/engine/distances.h"
#include "connectivity/engine/sweep.h"
#include "connectivity/engine/sweep_memo.h"

#include "model.h"
#include "suites.h"

#define VIEWER (MODEL_OWNERS - 1)
#define UNREACHED INT_MAX
#define FOLLOWED 12

/* A model, with costs and goals */
struct terrain {
  struct model *model;
  int heights[MODEL_MAX_TILES];
  int goal_odds;
  struct int_vector goals;
  bool must_be_open;
  struct gauge gauge;
  struct distances field;
  struct sweep_memo memo;
};

/**********************************************************************//**
  A step is free between two tiles at height 0. Otherwise it costs the
  height that it comes to, and 1 more in mode 1.
**************************************************************************/
static int cost(const void *data, int mode, int from, int to)
{
  const struct terrain *land = data;

  return land->heights[from] + land->heights[to] == 0
             ? 0
             : MAX(land->heights[to], 1) + mode;
}

/**********************************************************************//**
  Make a tile a goal or not.
**************************************************************************/
static void set_goal(struct terrain *land, int tile, bool is_goal)
{
  int at = int_vector_find(&land->goals, tile);

  if (at >= 0) {
    int_vector_remove(&land->goals, at);
  }
  if (is_goal) {
    int_vector_append(&land->goals, tile);
    int_vector_sort(&land->goals);
  }
}

/**********************************************************************//**
  Make a random world. The seed's bits above the shape's choose costs or
  steps, and the kind of goal.
**************************************************************************/
static struct terrain *terrain_new(int seed)
{
  struct terrain *land = fc_calloc(1, sizeof(*land));
  bool has_costs = seed / MODEL_SHAPES % 2 == 1;

  land->model = model_new(seed, FALSE);
  land->must_be_open = seed / MODEL_SHAPES / 2 % 2 == 1;
  land->goal_odds = 10 + (int) fc_rand(40);
  land->gauge =
      (struct gauge){ &land->model->viewers[VIEWER].modes,
                      has_costs ? cost : NULL, land, (int) fc_rand(9) };
  for (int tile = 0; tile < land->model->lattice.tiles; tile++) {
    land->heights[tile] = (int) (fc_rand(2) * fc_rand(4));
    land->model->stations[tile] = fc_rand(8) == 0;
    set_goal(land, tile, fc_rand(land->goal_odds) == 0);
  }
  distances_init(&land->field, &land->gauge,
                 &(struct reach_goals){ &land->goals, land->must_be_open });
  sweep_memo_init(&land->memo, &land->model->lattice);

  return land;
}

/**********************************************************************//**
  Free the world.
**************************************************************************/
static void terrain_destroy(struct terrain *land)
{
  distances_free(&land->field);
  sweep_memo_drop(&land->memo);
  int_vector_free(&land->goals);
  model_destroy(land->model);
  free(land);
}

/**********************************************************************//**
  Change a tile's ground, blocker, height, station or goal. Tell the field
  and the memo if 'report'.
**************************************************************************/
static void edit(struct terrain *land, bool report)
{
  struct model *pmodel = land->model;
  void (*note)(struct distances *, int) = distances_note_ground;
  int tile = model_random_tile(pmodel);

  switch (fc_rand(8)) {
  case 0:
    land->heights[tile] = (int) (fc_rand(2) * fc_rand(4));
    break;
  case 1:
    pmodel->stations[tile] = fc_rand(8) == 0;
    break;
  case 2:
    set_goal(land, tile, fc_rand(land->goal_odds) == 0);
    note = distances_note_goal;
    break;
  default:
    {
      int occupants[MODEL_MAX_TILES];

      memcpy(occupants, pmodel->occupants, sizeof(occupants));
      tile = model_edit(pmodel, TRUE);
      if (occupants[tile] != pmodel->occupants[tile]) {
        note = distances_note_blocker;
      }
    }
  }
  if (report) {
    note(&land->field, tile);
    sweep_memo_note(&land->memo, tile);
  }
}

/**********************************************************************//**
  Whether the viewer heeds the tile's occupant.
**************************************************************************/
static bool is_blocked(const struct model *pmodel, int tile)
{
  return pmodel->occupants[tile] >= 0
         && pmodel->viewers[VIEWER].heeds[pmodel->occupants[tile]];
}

/**********************************************************************//**
  Set 'found' to the distance of each tile from a near end, or UNREACHED, by a
  search that shares nothing with the engine. The tile 'closed' is
  blocked.
**************************************************************************/
static void naive_distances(const struct terrain *land, int near,
                            int closed, int *found)
{
  const struct model *pmodel = land->model;
  int tiles = pmodel->lattice.tiles, best[MODEL_MODES * MODEL_MAX_TILES];
  bool done[MODEL_MODES * MODEL_MAX_TILES] = { FALSE };
  struct int_vector seen = { 0 };

  for (int node = 0; node < MODEL_MODES * tiles; node++) {
    best[node] = UNREACHED;
  }
  best[near] = 0;
  int_vector_append(&seen, near);

  while (TRUE) {
    int at = -1, tile, mode;
    bool can_stop;

    int_vector_iterate(&seen, node) {
      at = !done[node] && (at < 0 || best[node] < best[at]) ? node : at;
    } int_vector_iterate_end;
    if (at < 0) {
      break;
    }
    done[at] = TRUE;
    tile = at % tiles;
    mode = at / tiles;
    can_stop = mode == 0 || pmodel->stations[tile];

    /* Direction -1 is a change of mode. */
    for (int dir = -1; dir < LATTICE_DIRS; dir++) {
      int other =
          dir < 0 ? tile : model_step(&pmodel->lattice.shape, tile, dir);
      int node = (dir < 0 ? 1 - mode : mode) * tiles + other,
          distance = best[at];

      if (dir < 0 ? !pmodel->stations[tile]
                  : other == LATTICE_NONE
                        || !model_is_linked(pmodel, mode, tile, other)
                        || ((tile == closed || is_blocked(pmodel, tile))
                            && (tile != near || !can_stop))) {
        continue;
      }
      if (dir >= 0) {
        distance +=
            land->gauge.cost != NULL ? cost(land, mode, tile, other) : 1;
      }
      if (distance <= land->gauge.limit && distance < best[node]) {
        best[node] = distance;
        int_vector_append(&seen, node);
      }
    }
  }

  memcpy(found, best, tiles * sizeof(int));
  int_vector_free(&seen);
}

/**********************************************************************//**
  The distance to the nearest goal, by that search.
**************************************************************************/
static int naive_nearest(const struct terrain *land, int near)
{
  int found[MODEL_MAX_TILES], nearest = UNREACHED;

  naive_distances(land, near, LATTICE_NONE, found);
  int_vector_iterate(&land->goals, goal) {
    if (!land->must_be_open || model_is_open(land->model, VIEWER, goal)) {
      nearest = MIN(nearest, found[goal]);
    }
  } int_vector_iterate_end;

  return nearest == UNREACHED ? DISTANCE_TOO_FAR : nearest;
}

/**********************************************************************//**
  Edit and ask at random, and return the number of wrong distances. With
  'forgetful', one edit in 20 is kept from the field.
**************************************************************************/
static int wrong_distances(struct terrain *land, int rounds, bool forgetful)
{
  int tiles = land->model->lattice.tiles, wrong = 0;
  struct distances fresh;

  for (int round = 0; round < rounds; round++) {
    int near = model_random_tile(land->model);

    for (int edits = 1 + (int) fc_rand(round % 16 == 0 ? 40 : 3); edits > 0;
         edits--) {
      edit(land, !forgetful || fc_rand(20) != 0);
    }
    wrong += distances_get(&land->field, near) != naive_nearest(land, near);

    /* The naive search is too slow for every tile. */
    distances_init(&fresh, &land->gauge, &land->field.goals);
    for (int tile = 0; tile < tiles; tile++) {
      wrong +=
          distances_get(&land->field, tile) != distances_get(&fresh, tile);
    }
    distances_free(&fresh);
  }

  return wrong;
}

START_TEST(repaired_distances_match_a_fresh_search)
{
  struct terrain *land = terrain_new(_i);

  ck_assert_int_eq(wrong_distances(land, 300, FALSE), 0);
  ck_assert_uint_eq(land->field.growths, 1);
  terrain_destroy(land);
}
END_TEST

START_TEST(a_change_kept_from_the_field_is_caught)
{
  struct terrain *land = terrain_new(_i * MODEL_SHAPES);

  land->gauge.limit = 6;
  ck_assert_int_gt(wrong_distances(land, 600, TRUE), 0);
  terrain_destroy(land);
}
END_TEST

START_TEST(just_the_flipped_tiles_change_their_answer)
{
  struct terrain *land = terrain_new(_i);
  int tiles = land->model->lattice.tiles;
  bool answers[MODEL_MAX_TILES];
  struct int_vector flipped = { 0 };

  for (int round = 0; round < 300; round++) {
    bool is_dropped = round % 25 == 24, is_stirred;

    if (is_dropped) {
      distances_drop(&land->field);
    }
    edit(land, TRUE);
    flipped.size = 0;
    is_stirred = distances_take_flipped(&land->field, &flipped);
    ck_assert(is_stirred == is_dropped);

    for (int tile = 0; tile < tiles; tile++) {
      bool answer = distances_get(&land->field, tile) != DISTANCE_TOO_FAR;

      if (round > 0 && !is_stirred
          && (answer != answers[tile]) != int_vector_has(&flipped, tile)) {
        ck_abort_msg("tile %d in round %d", tile, round);
      }
      answers[tile] = answer;
    }
  }
  int_vector_free(&flipped);
  terrain_destroy(land);
}
END_TEST

START_TEST(an_idle_field_keeps_bounded_lists)
{
  struct terrain *land = terrain_new(_i);

  land->gauge.limit = 4;
  for (int round = 0; round < 100000; round++) {
    /* First nobody takes the flipped tiles, and then nobody asks. */
    if (round < 50000) {
      distances_get(&land->field, 0);
    }
    edit(land, TRUE);
    if (distances_bytes(&land->field) > 40000) {
      ck_abort_msg("too large in round %d", round);
    }
  }
  ck_assert_int_eq(wrong_distances(land, 10, FALSE), 0);
  terrain_destroy(land);
}
END_TEST

/**********************************************************************//**
  Rails in rows on a map of 256x256, joined at alternate ends, with no
  rail on the tile that 'data' points to.
**************************************************************************/
static bool is_serpentine(const void *data, int tile)
{
  int x = tile % 256, y = tile / 256;

  return tile != *(const int *) data
         && (y % 2 == 0 || x == (y % 4 == 1 ? 255 : 0));
}

/**********************************************************************//**
  All passable neighbours are linked.
**************************************************************************/
static bool is_always_linked(const void *data, int tile, int other)
{
  return TRUE;
}

/**********************************************************************//**
  All steps are free.
**************************************************************************/
static int no_cost(const void *data, int mode, int from, int to)
{
  return 0;
}

START_TEST(a_free_way_of_any_length_can_be_cut)
{
  int gap = LATTICE_NONE, goal = 0, last = 254 * 256;
  const struct int_vector goals = int_vector_of(&goal);
  struct lattice lattice;
  struct modes modes = { .count = 1 };
  struct cluster_pool *pool;
  struct ground *rails;
  struct distances field;

  lattice_init(&lattice,
               &(struct lattice_shape){ .xsize = 256, .ysize = 256 });
  pool = cluster_pool_new(&lattice);
  rails = ground_new(&lattice,
                     &(struct ground_rules){ .passable = is_serpentine,
                                             .linked = is_always_linked,
                                             .data = &gap });
  modes.views[0] = cluster_view_new(pool, rails, NULL);
  distances_init(&field, &(struct gauge){ &modes, no_cost, NULL, 0 },
                 &(struct reach_goals){ &goals, FALSE });

  ck_assert_int_eq(distances_get(&field, last), 0);
  gap = 200 * 256 + 100;
  ground_touch(rails, gap);
  distances_note_ground(&field, gap);
  ck_assert_int_eq(distances_get(&field, last), DISTANCE_TOO_FAR);
  ck_assert_int_eq(distances_get(&field, gap - 1), 0);

  distances_free(&field);
  cluster_pool_destroy(pool);
  ground_destroy(rails);
}
END_TEST

START_TEST(a_sweep_comes_to_each_place_in_order)
{
  struct terrain *land = terrain_new(_i);
  struct sweep work = { .last = 0 };

  for (int round = 0; round < 60; round++) {
    int near = model_random_tile(land->model),
        closed = model_random_tile(land->model);
    int found[MODEL_MAX_TILES], distance = 0, wrong = 0;
    struct sweep_place place;

    edit(land, TRUE);
    naive_distances(land, near, closed, found);
    sweep_begin(&work, &land->gauge, near, closed);
    while (sweep_next(&work, &place)) {
      wrong +=
          place.distance != found[place.tile] || place.distance < distance
          || place.is_open
                 != (place.tile != closed
                     && model_is_open(land->model, VIEWER, place.tile));
      distance = place.distance;
      found[place.tile] = UNREACHED;
    }
    for (int tile = 0; tile < land->model->lattice.tiles; tile++) {
      wrong += found[tile] != UNREACHED;
    }
    ck_assert_int_eq(wrong, 0);
  }
  sweep_free(&work);
  terrain_destroy(land);
}
END_TEST

/**********************************************************************//**
  Whether a goal is in reach, from the memo or else by a sweep.
**************************************************************************/
static bool recall(struct terrain *land, struct sweep *work, int near)
{
  const struct finding *known =
      sweep_memo_get(&land->memo, near, LATTICE_NONE);

  if (known == NULL) {
    struct sweep_place place;
    struct finding found = { .near = near,
                             .goal = LATTICE_NONE,
                             .tiles = &place.tile };
    struct int_vector footprint = { 0 };

    sweep_begin(work, &land->gauge, near, LATTICE_NONE);
    while (found.count == 0 && sweep_next(work, &place)) {
      found.count = int_vector_sorted_has(&land->goals, place.tile)
                    && (place.is_open || !land->must_be_open);
    }
    if (found.count > 0) {
      sweep_trace(work, place.tile, &footprint);
    } else {
      sweep_list_visited(work, &footprint);
    }
    known = sweep_memo_keep(&land->memo, &found, &footprint);
    int_vector_free(&footprint);
  }

  return known->count > 0;
}

/**********************************************************************//**
  Follow some near ends through random edits, asking again only for those
  that were voided. Returns how often one was stale.
**************************************************************************/
static int stale_findings(struct terrain *land, bool forgetful)
{
  struct sweep work = { .last = 0 };
  struct int_vector voided = { 0 };
  int nears[FOLLOWED], stale = 0;
  bool answers[FOLLOWED];

  for (int i = 0; i < FOLLOWED; i++) {
    nears[i] = model_random_tile(land->model);
    answers[i] = recall(land, &work, nears[i]);
  }
  for (int round = 0; round < 500; round++) {
    bool is_stirred;

    if (round % 200 == 199) {
      sweep_memo_drop(&land->memo);
    }
    edit(land, !forgetful);
    voided.size = 0;
    is_stirred = sweep_memo_take_voided(&land->memo, &voided);
    for (int i = 0; i < FOLLOWED; i++) {
      if (is_stirred || int_vector_has(&voided, nears[i])) {
        answers[i] = recall(land, &work, nears[i]);
      }
      stale += !forgetful
               && answers[i]
                      != (distances_get(&land->field, nears[i])
                          != DISTANCE_TOO_FAR);
      stale +=
          forgetful && round % 50 == 0
          && answers[i]
                 != (naive_nearest(land, nears[i]) != DISTANCE_TOO_FAR);
    }
    recall(land, &work, model_random_tile(land->model));
    ck_assert_uint_le(land->memo.void_bytes, 60000);
  }
  int_vector_free(&voided);
  sweep_free(&work);

  return stale;
}

START_TEST(only_a_voided_finding_changes)
{
  struct terrain *land = terrain_new(_i);

  ck_assert_int_eq(stale_findings(land, FALSE), 0);
  terrain_destroy(land);
}
END_TEST

START_TEST(a_change_kept_from_the_memo_is_caught)
{
  struct terrain *land = terrain_new(_i);

  land->gauge.limit = 3;
  ck_assert_int_gt(stale_findings(land, TRUE), 0);
  terrain_destroy(land);
}
END_TEST

/**********************************************************************//**
  Add the tests of this file.
**************************************************************************/
void add_distance_tests(TCase *tests)
{
  tcase_add_loop_test(tests, repaired_distances_match_a_fresh_search, 0,
                      8 * MODEL_SHAPES);
  tcase_add_loop_test(tests, a_change_kept_from_the_field_is_caught, 0, 4);
  tcase_add_loop_test(tests, just_the_flipped_tiles_change_their_answer, 0,
                      4 * MODEL_SHAPES);
  tcase_add_loop_test(tests, an_idle_field_keeps_bounded_lists, 0, 2);
  tcase_add_test(tests, a_free_way_of_any_length_can_be_cut);
  tcase_add_loop_test(tests, a_sweep_comes_to_each_place_in_order, 0,
                      2 * MODEL_SHAPES);
  tcase_add_loop_test(tests, only_a_voided_finding_changes, 0,
                      4 * MODEL_SHAPES);
  tcase_add_loop_test(tests, a_change_kept_from_the_memo_is_caught, 0, 2);
}
