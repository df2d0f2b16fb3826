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
#include <time.h>

/* utility */
#include "mem.h"
#include "rand.h"

#include "world.h"

const char *const world_kind_names[WORLD_KINDS] = { "sparse roads",
                                                    "dense roads", "ocean",
                                                    "serpentine" };

/* Towns are this far apart, and roads join each to its neighbours. */
#define TOWN_SPACING 8

/**********************************************************************//**
  The process's CPU time.
**************************************************************************/
double seconds_now(void)
{
  struct timespec now;

  clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &now);

  return (double) now.tv_sec + (double) now.tv_nsec * 1e-9;
}

/**********************************************************************//**
  End the benchmark if an answer is wrong.
**************************************************************************/
void require(bool holds, const char *what)
{
  if (!holds) {
    fprintf(stderr, "Wrong answer: %s\n", what);
    exit(EXIT_FAILURE);
  }
}

/**********************************************************************//**
  The rule for the ground.
**************************************************************************/
static bool is_passable(const void *data, int tile)
{
  return ((const struct world *) data)->passable[tile] != 0;
}

/**********************************************************************//**
  All passable neighbours are linked.
**************************************************************************/
static bool is_linked(const void *data, int tile, int other)
{
  return TRUE;
}

/**********************************************************************//**
  Lay a road from one tile to another.
**************************************************************************/
static void lay_road(struct world *pworld, int from, int to)
{
  struct lattice_pos at = lattice_pos_of(&pworld->lattice, from),
                     end = lattice_pos_of(&pworld->lattice, to);

  pworld->passable[from] = 1;
  while (at.x != end.x || at.y != end.y) {
    at.x += (end.x > at.x) - (end.x < at.x);
    at.y += (end.y > at.y) - (end.y < at.y);
    pworld->passable[at.y * pworld->lattice.shape.xsize + at.x] = 1;
  }
}

/**********************************************************************//**
  Towns on a jittered grid, with roads to 70% of their neighbours.
**************************************************************************/
static void make_sparse(struct world *pworld)
{
  int xsize = pworld->lattice.shape.xsize;
  int across = xsize / TOWN_SPACING,
      down = pworld->lattice.shape.ysize / TOWN_SPACING;
  int *towns = fc_malloc(sizeof(int) * across * down);

  for (int i = 0; i < across * down; i++) {
    towns[i] = (i / across * TOWN_SPACING + (int) fc_rand(4)) * xsize
               + i % across * TOWN_SPACING + (int) fc_rand(4);
    if (i % across > 0 && fc_rand(100) < 70) {
      lay_road(pworld, towns[i - 1], towns[i]);
    }
    if (i >= across && fc_rand(100) < 70) {
      lay_road(pworld, towns[i - across], towns[i]);
    }
  }
  free(towns);
}

/**********************************************************************//**
  Open sea, with a round island for each 400 tiles.
**************************************************************************/
static void make_ocean(struct world *pworld)
{
  const struct lattice_shape *shape = &pworld->lattice.shape;

  memset(pworld->passable, 1, pworld->lattice.tiles);
  for (int islands = pworld->lattice.tiles / 400; islands > 0; islands--) {
    int x = (int) fc_rand(shape->xsize), y = (int) fc_rand(shape->ysize),
        radius = 2 + (int) fc_rand(8);

    for (int dy = MAX(-radius, -y); dy <= radius && y + dy < shape->ysize;
         dy++) {
      for (int dx = MAX(-radius, -x); dx <= radius && x + dx < shape->xsize;
           dx++) {
        if (dx * dx + dy * dy <= radius * radius) {
          pworld->passable[(y + dy) * shape->xsize + x + dx] = 0;
        }
      }
    }
  }
}

/**********************************************************************//**
  Generate a square-tiled map of about that many tiles, twice as wide as
  high.
**************************************************************************/
struct world *world_new(enum world_kind kind, int tiles)
{
  struct world *pworld = fc_calloc(1, sizeof(*pworld));
  int ysize = (int) lround(sqrt(tiles / 2.0)), xsize = tiles / ysize;

  fc_srand(1 + kind);
  lattice_init(&pworld->lattice,
               &(struct lattice_shape){ .xsize = xsize, .ysize = ysize });
  tiles = pworld->lattice.tiles;
  pworld->passable = fc_calloc(tiles, 1);
  pworld->stamps = fc_calloc(tiles, sizeof(int));
  pworld->queue = fc_calloc(tiles, sizeof(int));

  if (kind == SPARSE_ROADS) {
    make_sparse(pworld);
  } else if (kind == OCEAN) {
    make_ocean(pworld);
  } else {
    for (int tile = 0; tile < tiles; tile++) {
      int x = tile % xsize, y = tile / xsize;

      pworld->passable[tile] =
          kind == DENSE_ROADS
              ? fc_rand(100) < 70
              : y % 2 == 0 || x == (y % 4 == 1 ? xsize - 1 : 0);
    }
  }

  pworld->ground = ground_new(
      &pworld->lattice,
      &(struct ground_rules){ is_passable, is_linked, NULL, pworld });
  for (int tile = 0; tile < tiles; tile++) {
    ground_links(pworld->ground, tile);
    if (pworld->passable[tile]) {
      int_vector_append(&pworld->places, tile);
    }
  }

  return pworld;
}

/**********************************************************************//**
  Free a world.
**************************************************************************/
void world_destroy(struct world *pworld)
{
  ground_destroy(pworld->ground);
  int_vector_free(&pworld->places);
  free(pworld->passable);
  free(pworld->stamps);
  free(pworld->queue);
  free(pworld);
}

/**********************************************************************//**
  A tile that was passable at first.
**************************************************************************/
int world_random_place(const struct world *pworld)
{
  return pworld->places.p[fc_rand(pworld->places.size)];
}

/**********************************************************************//**
  Build or pillage.
**************************************************************************/
void world_set(struct world *pworld, int tile, bool passable)
{
  pworld->passable[tile] = passable;
  ground_touch(pworld->ground, tile);
}

/**********************************************************************//**
  A player who is blocked by all others, so that no two views are alike.
**************************************************************************/
void viewer_init(struct viewer *pviewer, const signed char *occupants,
                 int player)
{
  pviewer->occupants = occupants;
  for (int other = 0; other < WORLD_PLAYERS; other++) {
    pviewer->heeds[other] = other != player;
  }
}

/**********************************************************************//**
  Whether a unit blocks the viewer, who may be NULL.
**************************************************************************/
bool viewer_blocked(const void *data, int tile)
{
  const struct viewer *pviewer = data;

  return pviewer != NULL && pviewer->occupants[tile] >= 0
         && pviewer->heeds[pviewer->occupants[tile]];
}

/**********************************************************************//**
  Mark all that can be reached from 'start', stopping early at 'goal'.
  Returns whether it did.
**************************************************************************/
static inline bool flood(struct world *pworld, const struct viewer *pviewer,
                         int start, int goal, int *marks, int mark)
{
  int count = 0;

  marks[start] = mark;
  pworld->queue[count++] = start;
  for (int at = 0; at < count; at++) {
    int tile = pworld->queue[at], buffer[LATTICE_DIRS];
    const int *offsets = lattice_offsets(&pworld->lattice, tile, buffer);

    lattice_dirs_iterate(ground_links(pworld->ground, tile), dir) {
      int other = tile + offsets[dir];

      if (marks[other] != mark) {
        if (other == goal) {
          return TRUE;
        }
        if (!viewer_blocked(pviewer, other)) {
          marks[other] = mark;
          pworld->queue[count++] = other;
        }
      }
    } lattice_dirs_iterate_end;
  }

  return FALSE;
}

/**********************************************************************//**
  A breadth-first search that stops at its goal. With LATTICE_NONE for 'b',
  one whole flood.
**************************************************************************/
bool baseline_search(struct world *pworld, const struct viewer *pviewer,
                     int a, int b)
{
  ground_flush(pworld->ground);

  return pworld->passable[a] && (b == LATTICE_NONE || pworld->passable[b])
         && (a == b
             || flood(pworld, pviewer, a, b, pworld->stamps,
                      ++pworld->stamp));
}

/**********************************************************************//**
  Label every component of a view, from 1.
**************************************************************************/
void baseline_relabel(struct world *pworld, const struct viewer *pviewer,
                      int *labels)
{
  int count = 0;

  ground_flush(pworld->ground);
  memset(labels, 0, sizeof(int) * pworld->lattice.tiles);
  int_vector_iterate(&pworld->places, tile) {
    if (labels[tile] == 0 && pworld->passable[tile]
        && !viewer_blocked(pviewer, tile)) {
      flood(pworld, pviewer, tile, LATTICE_NONE, labels, ++count);
    }
  } int_vector_iterate_end;
}

/**********************************************************************//**
  The answer from labels, for ends that no unit stands on.
**************************************************************************/
bool baseline_compare(struct world *pworld, const int *labels, int a, int b)
{
  return labels[a] == labels[b] && labels[a] != 0;
}
