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

#include <math.h>
#include <stdio.h>

/* utility */
#include "mem.h"
#include "rand.h"

#include "turn.h"
#include "world.h"

#define CLASSES 3
#define CITIES_EACH 15
#define UNITS_EACH 40
#define HOME_RADIUS 16
#define QUERIES 100000
#define MOVES 3000
#define ROAD_CHANGES 30
#define EVENTS (QUERIES + MOVES + ROAD_CHANGES)

/* The slowest baselines answer one in so many queries of their turn. */
#define SAMPLE 50

#define TRIES 3

enum design {
  REPAIR,
  SEARCH,
  RELABEL,
  RELABEL_SAMPLE,
  DISCARD
};

struct event {
  enum {
    QUERY,
    MOVE,
    ROAD
  } kind;
  int player, class;
  int a, b;
};

struct game {
  struct world *worlds[CLASSES];
  signed char *occupants;
  bool *is_city;
  struct viewer viewers[WORLD_PLAYERS];
  int cities[CLASSES][WORLD_PLAYERS][CITIES_EACH];
  int units[WORLD_PLAYERS][UNITS_EACH];
  struct cluster_pool *pool;
  struct cluster_view *views[CLASSES][WORLD_PLAYERS];

  /* For the baselines */
  int *labels[CLASSES][WORLD_PLAYERS];
  bool stale[CLASSES][WORLD_PLAYERS];
};

/**********************************************************************//**
  A tile near another.
**************************************************************************/
static int tile_near(const struct lattice *plattice, int tile, int radius)
{
  struct lattice_pos pos = lattice_pos_of(plattice, tile);
  int x = pos.x + (int) fc_rand(2 * radius + 1) - radius,
      y = pos.y + (int) fc_rand(2 * radius + 1) - radius;

  return CLIP(0, y, plattice->shape.ysize - 1) * plattice->shape.xsize
         + CLIP(0, x, plattice->shape.xsize - 1);
}

/**********************************************************************//**
  Give a player cities on each class's ground, and units, all around a
  home.
**************************************************************************/
static void settle(struct game *pgame, int player, int radius)
{
  const struct lattice *plattice = &pgame->worlds[0]->lattice;
  int home = world_random_place(pgame->worlds[0]);

  for (int class = 0; class < CLASSES; class ++) {
    for (int i = 0; i < CITIES_EACH;) {
      int tile = tile_near(plattice, home, radius);

      if (pgame->worlds[class]->passable[tile]
          && pgame->occupants[tile] < 0) {
        pgame->is_city[tile] = TRUE;
        pgame->cities[class][player][i++] = tile;
      }
    }
  }
  for (int i = 0; i < UNITS_EACH;) {
    int tile = tile_near(plattice, home, radius);

    if (!pgame->is_city[tile] && pgame->occupants[tile] < 0) {
      pgame->occupants[tile] = (signed char) player;
      pgame->units[player][i++] = tile;
    }
  }
}

/**********************************************************************//**
  The same game each time, with empires of that radius.
**************************************************************************/
static struct game *game_new(int tiles, int radius)
{
  struct game *pgame = fc_calloc(1, sizeof(*pgame));

  for (int class = 0; class < CLASSES; class ++) {
    pgame->worlds[class] = world_new(class, tiles);
  }
  tiles = pgame->worlds[0]->lattice.tiles;
  pgame->occupants = memset(fc_malloc(tiles), -1, tiles);
  pgame->is_city = fc_calloc(tiles, sizeof(bool));
  pgame->pool = cluster_pool_new(&pgame->worlds[0]->lattice);

  for (int player = 0; player < WORLD_PLAYERS; player++) {
    struct viewer *pviewer = &pgame->viewers[player];

    viewer_init(pviewer, pgame->occupants, player);
    settle(pgame, player, radius);
    for (int class = 0; class < CLASSES; class ++) {
      pgame->views[class][player] =
          cluster_view_new(pgame->pool, pgame->worlds[class]->ground,
                           &(struct cluster_blockers){
                               viewer_blocked, pviewer, pviewer->heeds });
      pgame->stale[class][player] = TRUE;
    }
  }

  return pgame;
}

/**********************************************************************//**
  Free a game.
**************************************************************************/
static void game_destroy(struct game *pgame)
{
  cluster_pool_destroy(pgame->pool);
  for (int class = 0; class < CLASSES; class ++) {
    world_destroy(pgame->worlds[class]);
    for (int player = 0; player < WORLD_PLAYERS; player++) {
      free(pgame->labels[class][player]);
    }
  }
  free(pgame->occupants);
  free(pgame->is_city);
  free(pgame);
}

/**********************************************************************//**
  Plan a turn: units step about, roads are pillaged and repaired, and
  cities ask about their capital. In turn, each player moves and then asks.
**************************************************************************/
static struct event *plan_turn(const struct game *pgame, bool interleaved,
                               int count, int moves)
{
  struct event *events = fc_calloc(count, sizeof(*events));
  int share = count / WORLD_PLAYERS + 1;

  for (int i = 0; i < count; i++) {
    struct event *event = &events[i];
    bool is_change = interleaved ? (int) fc_rand(count) < moves
                                 : i % share < moves / WORLD_PLAYERS;

    event->player = interleaved ? (int) fc_rand(WORLD_PLAYERS) : i / share;
    event->class = (int) fc_rand(CLASSES);
    if (!is_change) {
      event->kind = QUERY;
      event->a =
          pgame->cities[event->class][event->player][fc_rand(CITIES_EACH)];
      event->b = pgame->cities[event->class][event->player][0];
    } else if (fc_rand(MOVES + ROAD_CHANGES) < ROAD_CHANGES) {
      event->kind = ROAD;
      event->a =
          tile_near(&pgame->worlds[0]->lattice,
                    pgame->cities[event->class][event->player][0], 2);
    } else {
      event->kind = MOVE;
      event->a = (int) fc_rand(UNITS_EACH);
      event->b = (int) fc_rand(LATTICE_DIRS);
    }
  }

  return events;
}

/**********************************************************************//**
  Tell a design that a player's unit came to a tile or left it. The
  baselines too ignore what cannot matter.
**************************************************************************/
static void note_unit(struct game *pgame, enum design design, int player,
                      int tile)
{
  if (design == REPAIR) {
    cluster_note_blocker(pgame->pool, tile, player);
    return;
  }
  for (int class = 0; class < CLASSES; class ++) {
    if (pgame->worlds[class]->passable[tile]) {
      for (int other = 0; other < WORLD_PLAYERS; other++) {
        pgame->stale[class][other] |= other != player;
      }
    }
  }
}

/**********************************************************************//**
  Carry out a change.
**************************************************************************/
static void change(struct game *pgame, enum design design,
                   const struct event *event)
{
  struct world *pworld = pgame->worlds[event->class];

  if (event->kind == ROAD) {
    if (!pgame->is_city[event->a]) {
      world_set(pworld, event->a, !pworld->passable[event->a]);
      memset(pgame->stale[event->class], TRUE, sizeof(pgame->stale[0]));
    }
  } else {
    int *unit = &pgame->units[event->player][event->a];
    int to = lattice_step(&pworld->lattice, *unit, event->b);

    if (to != LATTICE_NONE && pgame->occupants[to] < 0
        && !pgame->is_city[to]) {
      pgame->occupants[*unit] = -1;
      pgame->occupants[to] = (signed char) event->player;
      note_unit(pgame, design, event->player, *unit);
      note_unit(pgame, design, event->player, to);
      *unit = to;
    }
  }
}

/**********************************************************************//**
  Answer a query by a baseline.
**************************************************************************/
static bool ask_baseline(struct game *pgame, enum design design,
                         const struct event *event)
{
  struct world *pworld = pgame->worlds[event->class];
  struct cluster_view *view = pgame->views[event->class][event->player];
  int **labels = &pgame->labels[event->class][event->player];
  bool *stale = &pgame->stale[event->class][event->player];

  if (design == SEARCH) {
    return baseline_search(pworld, &pgame->viewers[event->player], event->a,
                           event->b);
  }
  if (*stale && design == DISCARD) {
    cluster_view_drop(view);
  } else if (*stale) {
    *labels = *labels != NULL
                  ? *labels
                  : fc_malloc(sizeof(int) * pworld->lattice.tiles);
    baseline_relabel(pworld, &pgame->viewers[event->player], *labels);
  }
  *stale = FALSE;

  return design == DISCARD
             ? cluster_connected(view, event->a, event->b)
             : baseline_compare(pworld, *labels, event->a, event->b);
}

/**********************************************************************//**
  Whether a design answers the query with that number. A relabel serves
  the queries that follow it, so its sample is the start of the turn.
**************************************************************************/
static inline bool is_sampled(enum design design, int number)
{
  return design == SEARCH           ? number % SAMPLE == 0
         : design == RELABEL_SAMPLE ? number < EVENTS / SAMPLE
                                    : TRUE;
}

/**********************************************************************//**
  Play a turn and return its seconds. With REPAIR, fill in the answers;
  otherwise, check against them.
**************************************************************************/
static double play(struct game *pgame, enum design design,
                   const struct event *events, int count, bool *answers)
{
  double start = seconds_now();

  for (int i = 0; i < count; i++) {
    const struct event *event = &events[i];

    if (event->kind != QUERY) {
      change(pgame, design, event);
    } else if (design == REPAIR) {
      answers[i] = cluster_connected(
          pgame->views[event->class][event->player], event->a, event->b);
    } else if (is_sampled(design, i)) {
      require(ask_baseline(pgame, design, event) == answers[i],
              "mixed turn");
    }
  }

  return seconds_now() - start;
}

/**********************************************************************//**
  The seconds of the second turn of a game, in one design.
**************************************************************************/
static double time_turn(enum design design, bool interleaved)
{
  static bool answers[2][EVENTS];
  struct game *pgame = game_new(32000, HOME_RADIUS);
  double seconds = 0;

  for (int turn = 0; turn < 2; turn++) {
    struct event *events =
        plan_turn(pgame, interleaved, EVENTS, MOVES + ROAD_CHANGES);

    seconds = play(pgame, design, events, EVENTS, answers[turn]);
    free(events);
  }
  game_destroy(pgame);

  return design == SEARCH || design == RELABEL_SAMPLE ? seconds * SAMPLE
                                                      : seconds;
}

/**********************************************************************//**
  Print the best time of each baseline, and ours. The two take turns, so
  that both see the machine at its quietest.
**************************************************************************/
void bench_mixed_turn(bool interleaved)
{
  const struct {
    const char *name;
    enum design design;
  } baselines[] = { { "search", SEARCH },
                    { "relabel", interleaved ? RELABEL_SAMPLE : RELABEL },
                    { "discard", DISCARD } };

  for (size_t i = 0; i < ARRAY_SIZE(baselines); i++) {
    double ours = HUGE_VAL, theirs = HUGE_VAL;

    for (int try = 0; try < TRIES; try++) {
      ours = fmin(ours, time_turn(REPAIR, interleaved));
      theirs = fmin(theirs, time_turn(baselines[i].design, interleaved));
    }
    printf("turn\t%s\t%s\t%g\t%g\n",
           interleaved ? "interleaved" : "in turn", baselines[i].name, ours,
           theirs);
  }
}

/**********************************************************************//**
  Print the bytes a tile a view of 450 views on the largest map, after 10
  turns, at most, and at the end. They are five games of 90, with empires
  200 tiles across, on grounds that count once.
**************************************************************************/
void bench_memory(int turns)
{
  enum {
    GAMES = 5,
    COUNT = 2000
  };
  static bool answers[COUNT];
  double early = 0, peak = 0, late = 0,
         views = GAMES * CLASSES * WORLD_PLAYERS;

  for (int i = 0; i < GAMES; i++) {
    struct game *pgame = game_new(2048000, 100);
    double tiles = pgame->worlds[0]->lattice.tiles, shared = 0, bytes = 0,
           most = 0;

    fc_srand(100 + i);
    for (int class = 0; i == 0 && class < CLASSES; class ++) {
      shared += (double) ground_bytes(pgame->worlds[class]->ground);
    }
    for (int turn = 1; turn <= turns; turn++) {
      struct event *events = plan_turn(pgame, TRUE, COUNT, COUNT / 4);

      play(pgame, REPAIR, events, COUNT, answers);
      bytes = shared
              + (double) (i == 0 ? cluster_pool_stats(pgame->pool).bytes
                                 : pgame->pool->stats.bytes);
      early += turn == 10 ? bytes / tiles / views : 0;
      most = MAX(most, bytes);
      if (turn == turns && events[COUNT - 1].kind == QUERY) {
        require(ask_baseline(pgame, SEARCH, &events[COUNT - 1])
                    == answers[COUNT - 1],
                "largest map");
      }
      free(events);
    }
    peak += most / tiles / views;
    late += bytes / tiles / views;
    game_destroy(pgame);
  }
  printf("memory\t%d\t%g\t%g\t%g\n", turns, early, peak, late);
}
