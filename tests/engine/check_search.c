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
#include "connectivity/engine/search.h"

#include "model.h"
#include "suites.h"

#define STATES 2
#define NO_WAY INT64_MAX

/**********************************************************************//**
  Costs that differ by direction and state, on the model's ground.
**************************************************************************/
static int64_t step_cost(void *data, struct mode_node from,
                         struct step step)
{
  const struct model *pmodel = data;
  const struct mode_node to = step.to;
  const int dir = step.dir;

  if (pmodel->modes[to.mode].kinds[to.tile] == MODEL_BARE
      || (dir < 0 ? !pmodel->stations[to.tile] : from.mode != to.mode)) {
    return SEARCH_NO_STEP;
  }

  return (dir >= 0) + (from.tile * 7 + (dir + 1) * 3 + to.mode) % 9;
}

/**********************************************************************//**
  Any state of the tile or of a neighbour may have a step.
**************************************************************************/
static int all_steps(void *data, struct mode_node from, int64_t cost,
                     struct step *steps)
{
  const struct model *pmodel = data;
  int count = 0;

  for (int i = 0; i < STATES * (LATTICE_DIRS + 1); i++) {
    int dir = i / STATES - 1;
    int tile = dir < 0 ? from.tile
                       : model_step(&pmodel->lattice.shape, from.tile, dir);

    if (tile != LATTICE_NONE) {
      steps[count++] = (struct step){ { tile, i % STATES }, dir };
    }
  }

  return count;
}

/**********************************************************************//**
  Set 'costs' to the least to each node, by relaxing all steps until none
  helps.
**************************************************************************/
static void relax_all(struct model *pmodel, int start, int64_t *costs)
{
  int nodes = pmodel->lattice.tiles * STATES;

  for (int node = 0; node < nodes; node++) {
    costs[node] = node == start * STATES ? 0 : NO_WAY;
  }
  for (bool again = TRUE; again;) {
    again = FALSE;
    for (int i = 0; i < nodes * STATES * (LATTICE_DIRS + 1); i++) {
      int from = i % nodes, state = i / nodes % STATES,
          dir = i / nodes / STATES - 1;
      int tile =
          dir < 0 ? from / STATES
                  : model_step(&pmodel->lattice.shape, from / STATES, dir);
      int64_t step = tile == LATTICE_NONE || costs[from] == NO_WAY
                         ? SEARCH_NO_STEP
                         : step_cost(pmodel,
                                     (struct mode_node){ from / STATES,
                                                         from % STATES },
                                     (struct step){ { tile, state }, dir });

      if (step != SEARCH_NO_STEP
          && costs[from] + step < costs[tile * STATES + state]) {
        costs[tile * STATES + state] = costs[from] + step;
        again = TRUE;
      }
    }
  }
}

/**********************************************************************//**
  The sum of a way's steps.
**************************************************************************/
static int64_t cost_of(struct model *pmodel, const struct way *way)
{
  int64_t sum = 0;

  for (size_t i = 1; i < way->tiles.size; i++) {
    int dir = LATTICE_DIRS - 1;

    while (dir >= 0
           && model_step(&pmodel->lattice.shape, way->tiles.p[i - 1], dir)
                  != way->tiles.p[i]) {
      dir--;
    }
    sum += step_cost(
        pmodel,
        (struct mode_node){ way->tiles.p[i - 1], way->modes.p[i - 1] },
        (struct step){ { way->tiles.p[i], way->modes.p[i] }, dir });
  }

  return sum;
}

START_TEST(ways_are_the_cheapest)
{
  struct model *pmodel = model_new(_i);
  static int64_t costs[MODEL_MAX_TILES * STATES];

  for (int round = 0; round < 5; round++) {
    int start = model_random_tile(pmodel);

    relax_all(pmodel, start, costs);
    for (int query = 0; query < 60; query++) {
      int goals[] = { model_random_tile(pmodel),
                      model_random_tile(pmodel) };
      int64_t least =
          MIN(costs[goals[0] * STATES], costs[goals[1] * STATES]);
      struct search_rules rules = { pmodel->pool,
                                    STATES,
                                    all_steps,
                                    step_cost,
                                    pmodel,
                                    query % 2 == 0 ? SEARCH_NO_LIMIT
                                                   : fc_rand(30),
                                    .least_step = round % 2 };
      struct way way = { .cost = 0 };
      bool found = search_cheapest(
          &rules, start, &(struct int_vector){ .p = goals, .size = 2 },
          &way);

      ck_assert(found == (least <= rules.limit));
      if (found) {
        ck_assert_int_eq(way.cost, least);
        ck_assert_int_eq(cost_of(pmodel, &way), least);
        ck_assert_int_eq(way.tiles.p[0], start);
        ck_assert_int_eq(costs[way.tiles.p[way.tiles.size - 1] * STATES],
                         least);
      }
      way_free(&way);
    }
  }
  model_destroy(pmodel);
}
END_TEST

START_TEST(each_node_within_the_limit_comes_once_and_in_order)
{
  struct model *pmodel = model_new(_i);
  static int64_t costs[MODEL_MAX_TILES * STATES];

  for (int round = 0; round < 5; round++) {
    struct search_rules rules = { pmodel->pool,   STATES, all_steps,
                                  step_cost,      pmodel, fc_rand(40),
                                  .least_step = 0 };
    int start = model_random_tile(pmodel);
    struct search_visit visit;
    struct search work;
    int64_t last = 0;

    relax_all(pmodel, start, costs);
    search_begin(&work, &rules);
    search_add_start(&work, (struct mode_node){ start, 0 });
    while (search_next(&work, &visit)) {
      int64_t *cost = &costs[visit.node.tile * STATES + visit.node.mode];

      ck_assert(visit.cost == *cost && last <= *cost
                && *cost <= rules.limit);
      last = *cost;
      *cost = NO_WAY;
    }
    search_end(&work);
    for (int node = 0; node < pmodel->lattice.tiles * STATES; node++) {
      ck_assert_int_gt(costs[node], rules.limit);
    }
  }
  model_destroy(pmodel);
}
END_TEST

/**********************************************************************//**
  Add the tests of this file.
**************************************************************************/
void add_search_tests(TCase *tests)
{
  tcase_add_loop_test(tests, ways_are_the_cheapest, 0, 2 * MODEL_SHAPES);
  tcase_add_loop_test(tests,
                      each_node_within_the_limit_comes_once_and_in_order, 0,
                      2 * MODEL_SHAPES);
}
