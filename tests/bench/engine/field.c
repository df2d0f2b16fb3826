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

#include <stdio.h>

/* utility */
#include "rand.h"

/* common/connectivity */
#include "connectivity/engine/distances.h"

#include "world.h"

#include "field.h"

#define LIMIT 22
#define TILES_PER_GOAL 1000
#define CHANGES 20000
#define TRIES 7

/**********************************************************************//**
  The seconds that growing the field takes.
**************************************************************************/
static double time_growth(struct distances *field)
{
  double best = 1e9;

  for (int try = 0; try < TRIES; try++) {
    double start, seconds;

    distances_drop(field);
    start = seconds_now();
    distances_get(field, 0);
    seconds = seconds_now() - start;
    best = MIN(best, seconds);
  }

  return best;
}

/**********************************************************************//**
  Pillage or repair a tile, and ask about another.
**************************************************************************/
static inline int change_and_ask(struct world *pworld,
                                 struct distances *field, const int *step,
                                 bool passable)
{
  world_set(pworld, step[0], passable);
  distances_note_ground(field, step[0]);

  return distances_get(field, step[1]);
}

/**********************************************************************//**
  The mean seconds of a change with the next question.
**************************************************************************/
static double time_changes(struct world *pworld, struct distances *field)
{
  static int steps[CHANGES][2];
  struct distances fresh;
  double best = 1e9;

  for (int i = 0; i < CHANGES; i++) {
    steps[i][0] = world_random_place(pworld);
    steps[i][1] = world_random_place(pworld);
  }
  for (int try = 0; try < TRIES; try++) {
    double start = seconds_now(), seconds;

    for (int i = 0; i < CHANGES; i++) {
      change_and_ask(pworld, field, steps[i], FALSE);
      change_and_ask(pworld, field, steps[i], TRUE);
    }
    seconds = (seconds_now() - start) / CHANGES / 2;
    best = MIN(best, seconds);
  }

  for (int i = 0; i < CHANGES / 100; i++) {
    change_and_ask(pworld, field, steps[i], FALSE);
  }
  distances_init(&fresh, field->gauge, &field->goals);
  int_vector_iterate(&pworld->places, tile) {
    require(distances_get(field, tile) == distances_get(&fresh, tile),
            "distance after a pillage");
  } int_vector_iterate_end;
  distances_free(&fresh);

  return best;
}

/**********************************************************************//**
  Print one line for a map: the seconds of a growth and of a change, then
  the tiles in reach and the bytes. With 'one_goal', that is at the
  centre.
**************************************************************************/
static void bench_field(enum world_kind kind, int tiles, bool one_goal)
{
  struct world *pworld = world_new(kind, tiles);
  struct cluster_pool *pool = cluster_pool_new(&pworld->lattice);
  const struct modes modes = {
    .count = 1, .views = { cluster_view_new(pool, pworld->ground, NULL) }
  };
  const struct gauge gauge = { .modes = &modes, .limit = LIMIT };
  struct int_vector goals = { 0 };
  struct distances field;
  double growth;
  size_t bytes;
  int in_reach = 0;

  if (one_goal) {
    int_vector_append(&goals, pworld->lattice.shape.ysize / 2
                                      * pworld->lattice.shape.xsize
                                  + pworld->lattice.shape.xsize / 2);
    world_set(pworld, goals.p[0], TRUE);
  } else {
    while ((int) goals.size < tiles / TILES_PER_GOAL) {
      int_vector_append(&goals, world_random_place(pworld));
    }
    int_vector_sort(&goals);
  }
  distances_init(&field, &gauge, &(struct reach_goals){ &goals, FALSE });

  growth = time_growth(&field);
  bytes = distances_bytes(&field);
  int_vector_iterate(&pworld->places, tile) {
    in_reach += distances_get(&field, tile) != DISTANCE_TOO_FAR;
  } int_vector_iterate_end;
  printf("field\t%s\t%d\t%zu\t%g\t%g\t%d\t%zu\n", world_kind_names[kind],
         tiles, goals.size, growth, time_changes(pworld, &field), in_reach,
         bytes);

  distances_free(&field);
  int_vector_free(&goals);
  cluster_pool_destroy(pool);
  world_destroy(pworld);
}

/**********************************************************************//**
  Print the lines for all maps.
**************************************************************************/
void bench_limits(void)
{
  for (int tiles = 40000; tiles <= 400000; tiles *= 10) {
    bench_field(SPARSE_ROADS, tiles, FALSE);
    bench_field(DENSE_ROADS, tiles, FALSE);
  }
  bench_field(DENSE_ROADS, 40000, TRUE);
  bench_field(DENSE_ROADS, 2048000, TRUE);
}
