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
#ifndef FC__WORLD_H
#define FC__WORLD_H

/* Generated maps for the engine's benchmarks, and the baselines that the
 * cache is timed against. All of them use the same table of links, so the
 * baselines are not made to pay for the rules again and again. */

/* common/connectivity */
#include "connectivity/engine/cut_tiles.h"

#ifdef __cplusplus
extern "C" {
#endif /* __cplusplus */

#define WORLD_PLAYERS 30

enum world_kind {
  SPARSE_ROADS,
  DENSE_ROADS,
  OCEAN,
  SERPENTINE,
  WORLD_KINDS
};

extern const char *const world_kind_names[WORLD_KINDS];

struct world {
  struct lattice lattice;
  unsigned char *passable;
  struct int_vector places; /* The passable tiles */
  struct ground *ground;

  /* For searches */
  int *stamps, stamp;
  int *queue;
};

/* Whose units stand where, for all worlds of one size */
struct viewer {
  const signed char *occupants; /* A player, or -1 */
  bool heeds[WORLD_PLAYERS];
};

struct world *world_new(enum world_kind kind, int tiles);
void world_destroy(struct world *pworld);
int world_random_place(const struct world *pworld);
void world_set(struct world *pworld, int tile, bool passable);

void viewer_init(struct viewer *pviewer, const signed char *occupants,
                 int player);
bool viewer_blocked(const void *data, int tile);

bool baseline_search(struct world *pworld, const struct viewer *pviewer,
                     int a, int b);
void baseline_relabel(struct world *pworld, const struct viewer *pviewer,
                      int *labels);
bool baseline_compare(struct world *pworld, const int *labels, int a,
                      int b);

double seconds_now(void);
void require(bool holds, const char *what);

#ifdef __cplusplus
}
#endif /* __cplusplus */

#endif /* FC__WORLD_H */
