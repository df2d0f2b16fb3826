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
#include "connectivity/engine/cheapest.h"

#include "model.h"
#include "suites.h"

#define STATES 2
#define NO_WAY INT64_MAX

/**********************************************************************//**
  Costs that differ by direction and state, on the model's ground.
**************************************************************************/
static int64_t step_cost(void *data, struct cheapest_node from,
                         struct cheapest_node to, int dir)
{
  const struct model *pmodel = data;

  if (pmodel->modes[to.state].kinds[to.tile] == MODEL_BARE
      || (dir < 0 ? !pmodel->stations[to.tile] : from.state != to.state)) {
    return CHEAPEST_NO_STEP;
  }

  return 1 + (from.tile * 7 + (dir + 1) * 3 + to.state) % 9;
}

/**********************************************************************//**
  Any direction may have a step.
**************************************************************************/
static unsigned all_dirs(void *data, struct cheapest_node node)
{
  return ((const struct model *) data)->lattice.dirs;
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
      int64_t step =
          tile == LATTICE_NONE || costs[from] == NO_WAY
              ? CHEAPEST_NO_STEP
              : step_cost(
                  pmodel,
                  (struct cheapest_node){ from / STATES, from % STATES },
                  (struct cheapest_node){ tile, state }, dir);

      if (step != CHEAPEST_NO_STEP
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
static int64_t cost_of(struct model *pmodel, const struct cheapest_way *way)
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
        (struct cheapest_node){ way->tiles.p[i - 1], way->states.p[i - 1] },
        (struct cheapest_node){ way->tiles.p[i], way->states.p[i] }, dir);
  }

  return sum;
}

START_TEST(ways_are_the_cheapest)
{
  struct model *pmodel = model_new(_i, FALSE);
  static int64_t costs[MODEL_MAX_TILES * STATES];

  for (int round = 0; round < 5; round++) {
    int start = model_random_tile(pmodel);

    relax_all(pmodel, start, costs);
    for (int query = 0; query < 60; query++) {
      int goals[] = { model_random_tile(pmodel),
                      model_random_tile(pmodel) };
      int64_t least =
          MIN(costs[goals[0] * STATES], costs[goals[1] * STATES]);
      struct cheapest_rules rules = {
        &pmodel->lattice, STATES, step_cost,
        all_dirs,         pmodel, query % 2 * fc_rand(30)
      };
      struct cheapest_way way = { .cost = 0 };
      bool found = cheapest_find(
          &rules, start, &(struct int_vector){ .p = goals, .size = 2 },
          &way);

      ck_assert(found
                == (least != NO_WAY
                    && (rules.max_cost == 0 || least <= rules.max_cost)));
      if (found) {
        ck_assert_int_eq(way.cost, least);
        ck_assert_int_eq(cost_of(pmodel, &way), least);
        ck_assert_int_eq(way.tiles.p[0], start);
        ck_assert_int_eq(costs[way.tiles.p[way.tiles.size - 1] * STATES],
                         least);
      }
      cheapest_way_free(&way);
    }
  }
  model_destroy(pmodel);
}
END_TEST

/**********************************************************************//**
  Add the tests of this file.
**************************************************************************/
void add_cheapest_tests(TCase *tests)
{
  tcase_add_loop_test(tests, ways_are_the_cheapest, 0, 2 * MODEL_SHAPES);
}
