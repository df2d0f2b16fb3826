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
#ifndef FC__MODEL_H
#define FC__MODEL_H

/* A world for the engine to cache, and the naive answers to compare with.
 * It has links that depend on direction, blockers with owners, and two
 * modes, and it finds neighbours by Freeciv's coordinate formulas, not by
 * the lattice's tables. */

/* common/connectivity */
#include "connectivity/engine/modes.h"

#ifdef __cplusplus
extern "C" {
#endif /* __cplusplus */

#define MODEL_SHAPES 16
#define MODEL_OWNERS 3
#define MODEL_MODES 2
#define MODEL_MAX_TILES 1024

enum model_ground {
  MODEL_BARE,
  MODEL_ROAD,
  MODEL_RIVER
};

struct model_mode {
  const struct lattice_shape *shape;
  const bool *landmarks;
  int density; /* Percent of passable tiles */
  enum model_ground kinds[MODEL_MAX_TILES];
  struct link_map *links;
};

struct model_viewer {
  const int *occupants;
  bool filter[MODEL_OWNERS];
  struct modes modes;
};

struct model {
  struct lattice lattice;
  struct cluster_pool *pool;
  struct model_mode modes[MODEL_MODES];
  int occupants[MODEL_MAX_TILES]; /* An owner, or -1 */
  bool stations[MODEL_MAX_TILES];
  struct model_viewer viewers[MODEL_OWNERS];
  bool landmarks[MODEL_MAX_TILES]; /* The stations, and what a test adds */
};

struct model *model_new(int seed);
void model_destroy(struct model *pmodel);
int model_random_tile(const struct model *pmodel);
int model_step(const struct lattice_shape *shape, int tile, int dir);
void model_flush(struct model *pmodel);
int model_edit(struct model *pmodel, bool report);
bool model_is_open(const struct model *pmodel, int viewer, int tile);
bool model_is_linked(const struct model *pmodel, int mode, int tile,
                     int other);
bool model_connected(const struct model *pmodel, int viewer, int modes,
                     int a, int b, int closed);

#ifdef __cplusplus
}
#endif /* __cplusplus */

#endif /* FC__MODEL_H */
