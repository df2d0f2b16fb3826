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

/* Times the engine against its baselines, checks the answers, and prints
 * raw figures with tabs between them for tests/bench/report.py. */

#include <stdio.h>

/* utility */
#include "mem.h"
#include "rand.h"

#include "field.h"
#include "turn.h"
#include "world.h"

#define PAIRS 4096
#define LEAST_TRIES 5
#define LEAST_SECONDS 0.7

/* One view with no blockers, and labels to compare with */
struct bench {
  struct world *world;
  struct cluster_pool *pool;
  struct cluster_view *view;
  int *labels;
};

/**********************************************************************//**
  Whether to time something once more, to catch the machine at its
  quietest.
**************************************************************************/
static bool try_again(int tries, double since)
{
  return tries < LEAST_TRIES || seconds_now() < since + LEAST_SECONDS;
}

/**********************************************************************//**
  The seconds of one relabel.
**************************************************************************/
static double time_relabel(struct bench *bench)
{
  double best = 1e9, since = seconds_now();

  for (int try = 0; try_again(try, since); try++) {
    double start = seconds_now(), seconds;

    baseline_relabel(bench->world, NULL, bench->labels);
    seconds = seconds_now() - start;
    best = MIN(best, seconds);
  }

  return best;
}

/**********************************************************************//**
  Print the seconds of a query on an empty view, and of a search, between
  random places.
**************************************************************************/
static void time_cold(struct bench *bench, int rounds)
{
  double ours = 0, theirs = 0;

  for (int round = 0; round < rounds; round++) {
    int a = world_random_place(bench->world),
        b = world_random_place(bench->world);
    double start, middle;
    bool answer;

    cluster_view_drop(bench->view);
    start = seconds_now();
    answer = cluster_connected(bench->view, a, b);
    middle = seconds_now();
    require(baseline_search(bench->world, NULL, a, b) == answer,
            "cold query");
    theirs += seconds_now() - middle;
    ours += middle - start;
  }
  printf("\t%g\t%g", ours / rounds, theirs / rounds);
}

/**********************************************************************//**
  Print the seconds of a warm query, and of two array loads and a compare.
**************************************************************************/
static void time_warm(struct bench *bench)
{
  enum {
    ROUNDS = 200
  };
  static int pairs[PAIRS][2];
  double ours = 1e9, theirs = 1e9, since = seconds_now();

  for (int i = 0; i < PAIRS; i++) {
    pairs[i][0] = world_random_place(bench->world);
    pairs[i][1] = world_random_place(bench->world);
  }
  for (int try = 0; try_again(try, since); try++) {
    double start = seconds_now(), middle, end;
    long yes = 0;

    for (int i = 0; i < ROUNDS * PAIRS; i++) {
      yes += cluster_connected(bench->view, pairs[i % PAIRS][0],
                               pairs[i % PAIRS][1]);
    }
    middle = seconds_now();
    for (int i = 0; i < ROUNDS * PAIRS; i++) {
      yes -= bench->labels[pairs[i % PAIRS][0]]
             == bench->labels[pairs[i % PAIRS][1]];
    }
    end = seconds_now();
    require(yes == 0, "warm query");
    ours = MIN(ours, middle - start);
    theirs = MIN(theirs, end - middle);
  }
  printf("\t%g\t%g", ours / ROUNDS / PAIRS, theirs / ROUNDS / PAIRS);
}

/**********************************************************************//**
  Explore the whole view, which is the hardest case for a repair.
**************************************************************************/
static void explore(struct bench *bench)
{
  int_vector_iterate(&bench->world->places, tile) {
    cluster_component(bench->view, tile);
  } int_vector_iterate_end;
}

/**********************************************************************//**
  Pillage a tile and ask, then repair it and ask. Returns the two answers
  as bits.
**************************************************************************/
static inline int pillage_and_repair(struct bench *bench, const int *step)
{
  int answers;

  world_set(bench->world, step[0], FALSE);
  answers = cluster_connected(bench->view, step[1], step[2]);
  world_set(bench->world, step[0], TRUE);

  return answers | cluster_connected(bench->view, step[1], step[2]) << 1;
}

/**********************************************************************//**
  Print the mean and the worst seconds of a change with the next query.
**************************************************************************/
static void time_changes(struct bench *bench, int count)
{
  enum {
    CHECKED = 20
  };
  int(*steps)[3] = fc_malloc(sizeof(*steps) * count);
  int *answers = fc_malloc(sizeof(int) * count);
  double start, mean = 1e9, worst = 0, since = seconds_now();

  for (int i = 0; i < count; i++) {
    for (int j = 0; j < 3; j++) {
      steps[i][j] = world_random_place(bench->world);
    }
  }
  for (int try = 0; try_again(try, since); try++) {
    double seconds;

    start = seconds_now();
    for (int i = 0; i < count; i++) {
      answers[i] = pillage_and_repair(bench, steps[i]);
    }
    seconds = (seconds_now() - start) / count / 2;
    mean = MIN(mean, seconds);
  }

  /* A pillage's cost is the least of its tries, so the worst is no hiccup
   * of the machine. */
  for (int i = 0; i < MIN(count, 2000); i++) {
    double cost = 1e9;

    for (int try = 0; try < 3 && cost > worst; try++) {
      double seconds;

      start = seconds_now();
      pillage_and_repair(bench, steps[i]);
      seconds = seconds_now() - start;
      cost = MIN(cost, seconds);
    }
    worst = MAX(worst, cost);
  }

  for (int i = 0; i < count; i += count / CHECKED) {
    world_set(bench->world, steps[i][0], FALSE);
    require(baseline_search(bench->world, NULL, steps[i][1], steps[i][2])
                == (answers[i] & 1),
            "query after a pillage");
    world_set(bench->world, steps[i][0], TRUE);
    require(baseline_search(bench->world, NULL, steps[i][1], steps[i][2])
                == answers[i] >> 1,
            "query after a repair");
  }
  printf("\t%g\t%g", mean, worst);
  free(steps);
  free(answers);
}

/**********************************************************************//**
  Print the seconds of a list of chokepoints, and of one flood.
**************************************************************************/
static void time_chokepoints(struct bench *bench, int rounds)
{
  struct modes modes = { .count = 1, .views = { bench->view } };
  struct cut_survey survey = { .tried = 0 };
  struct int_vector found = { 0 };
  double ours = 0, theirs = 0;

  for (int round = 0; round < rounds; round++) {
    int a = world_random_place(bench->world),
        b = world_random_place(bench->world);
    double start = seconds_now(), middle;

    cut_tiles_find(&modes,
                   &(struct cut_ends){
                       &(struct int_vector){ .p = &a, .size = 1 },
                       &(struct int_vector){ .p = &b, .size = 1 }, FALSE },
                   &survey, &found);
    middle = seconds_now();
    baseline_search(bench->world, NULL, a, LATTICE_NONE);
    theirs += seconds_now() - middle;
    ours += middle - start;

    if (found.size > 0) {
      world_set(bench->world, found.p[found.size / 2], FALSE);
      require(!baseline_search(bench->world, NULL, a, b), "chokepoint");
      world_set(bench->world, found.p[found.size / 2], TRUE);
    }
  }
  printf("\t%g\t%g", ours / rounds, theirs / rounds);
  int_vector_free(&found);
  cut_survey_free(&survey);
}

/**********************************************************************//**
  Print one line for a map.
**************************************************************************/
static void bench_map(enum world_kind kind, int tiles)
{
  struct bench bench = { .world = world_new(kind, tiles) };
  int rounds = CLIP(8, 8000000 / tiles, 200);

  bench.pool = cluster_pool_new(&bench.world->lattice);
  bench.view = cluster_view_new(bench.pool, bench.world->ground, NULL);
  bench.labels = fc_malloc(sizeof(int) * bench.world->lattice.tiles);

  printf("map\t%s\t%d\t%g", world_kind_names[kind], tiles,
         time_relabel(&bench));
  time_cold(&bench, rounds);
  explore(&bench);
  time_warm(&bench);
  time_changes(&bench, kind == SERPENTINE ? 5 * rounds : 40000);
  time_chokepoints(&bench, rounds);
  printf("\n");
  fflush(stdout);

  cluster_pool_destroy(bench.pool);
  world_destroy(bench.world);
  free(bench.labels);
}

/**********************************************************************//**
  bench_engine [maps|limits|turn|memory]...
**************************************************************************/
int main(int argc, char **argv)
{
  static const int sizes[] = { 4000, 40000, 400000, 2048000 };

  for (int arg = 1; arg < argc; arg++) {
    if (strcmp(argv[arg], "maps") == 0) {
      for (int i = 0; i < WORLD_KINDS * (int) ARRAY_SIZE(sizes); i++) {
        bench_map(i / ARRAY_SIZE(sizes), sizes[i % ARRAY_SIZE(sizes)]);
      }
    } else if (strcmp(argv[arg], "limits") == 0) {
      bench_limits();
    } else if (strcmp(argv[arg], "turn") == 0) {
      bench_mixed_turn(FALSE);
      bench_mixed_turn(TRUE);
    } else {
      bench_memory(1000);
    }
  }

  return EXIT_SUCCESS;
}
