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
#ifndef FC__LATTICE_H
#define FC__LATTICE_H

/* The shape of a map, and nothing of what is on it: which tile lies in
 * which direction of which. Tiles are numbered row by row in native
 * coordinates and directions as in enum direction8, so both carry over
 * from Freeciv unchanged. A set of directions is a bit mask. */

#include <stdint.h>
#include <stdlib.h>

/* utility */
#include "support.h"

#ifdef __cplusplus
extern "C" {
#endif /* __cplusplus */

#define LATTICE_DIRS 8
#define LATTICE_NONE (-1)

/* The map is cut into square blocks, so that a set of tiles in one block
 * fits in a 64-bit word. */
#define LATTICE_BLOCK_SIDE 8
#define LATTICE_BLOCK_TILES (LATTICE_BLOCK_SIDE * LATTICE_BLOCK_SIDE)

struct lattice_shape {
  int xsize, ysize;
  bool iso, hex;
  bool wrap_x, wrap_y;
};

struct lattice {
  struct lattice_shape shape;
  int tiles;
  int blocks, blocks_across;
  bool staggered; /* Odd rows are shifted: all but plain square maps */
  unsigned dirs;  /* The directions that this topology has */

  uint64_t row_reciprocal; /* Divides by xsize without a division */

  /* On staggered maps a step depends on whether its row is odd. */
  int step_x[2][LATTICE_DIRS];
  int step_y[LATTICE_DIRS];
  int offset[2][LATTICE_DIRS];

  /* ring[i][links]: the neighbours of a tile that its neighbour i reaches
   * by those links. */
  unsigned char ring[LATTICE_DIRS][1 << LATTICE_DIRS];
};

struct lattice_pos {
  int x, y;
};

struct lattice_spot {
  int block;
  int place; /* Within the block */
};

#define LATTICE_RECIPROCAL_BITS 42

/* Iterate over the directions in a mask. */
#define lattice_dirs_iterate(_mask, _dir)                \
  for (unsigned _dir##_left = (_mask); _dir##_left != 0; \
       _dir##_left &= _dir##_left - 1) {                 \
    const int _dir = lattice_first_dir(_dir##_left);

#define lattice_dirs_iterate_end }

void lattice_init(struct lattice *plattice,
                  const struct lattice_shape *shape);
int lattice_step(const struct lattice *plattice, int tile, int dir);
const int *lattice_edge_offsets(const struct lattice *plattice, int tile,
                                int *buffer);

/**********************************************************************//**
  The lowest direction in a mask that is not empty.
**************************************************************************/
static inline int lattice_first_dir(unsigned mask)
{
#ifdef __GNUC__
  return __builtin_ctz(mask);
#else
  int dir = 0;

  while ((mask & (1U << dir)) == 0) {
    dir++;
  }

  return dir;
#endif
}

/**********************************************************************//**
  The direction that leads back.
**************************************************************************/
static inline int lattice_reverse(int dir)
{
  return LATTICE_DIRS - 1 - dir;
}

/**********************************************************************//**
  The native coordinates of a tile.
**************************************************************************/
static inline struct lattice_pos lattice_pos_of(
    const struct lattice *plattice, int tile)
{
  int y = (int) (((uint64_t) tile * plattice->row_reciprocal)
                 >> LATTICE_RECIPROCAL_BITS);
  struct lattice_pos pos = { tile - y * plattice->shape.xsize, y };

  return pos;
}

/**********************************************************************//**
  Whether no step from the place can cross the map's edge.
**************************************************************************/
static inline bool lattice_is_inner(const struct lattice *plattice,
                                    struct lattice_pos pos)
{
  return pos.x >= 1 && pos.x < plattice->shape.xsize - 1 && pos.y >= 2
         && pos.y < plattice->shape.ysize - 2;
}

/**********************************************************************//**
  What to add to 'tile' to step in each direction; 0 where that leaves the
  map. The result may lie in 'buffer', which has LATTICE_DIRS elements.
**************************************************************************/
static inline const int *lattice_offsets(const struct lattice *plattice,
                                         int tile, int *buffer)
{
  struct lattice_pos pos = lattice_pos_of(plattice, tile);

  if (lattice_is_inner(plattice, pos)) {
    return plattice->offset[pos.y & 1];
  }

  return lattice_edge_offsets(plattice, tile, buffer);
}

/**********************************************************************//**
  How far apart two places look on the screen. It steers searches, and need
  not be a number of steps.
**************************************************************************/
static inline int lattice_distance(const struct lattice *plattice,
                                   struct lattice_pos a,
                                   struct lattice_pos b)
{
  const struct lattice_shape *shape = &plattice->shape;
  int width = plattice->staggered ? 2 * shape->xsize : shape->xsize;
  int dx = abs(plattice->staggered ? 2 * (a.x - b.x) + (a.y & 1) - (b.y & 1)
                                   : a.x - b.x);
  int dy = abs(a.y - b.y);

  if (shape->wrap_x && 2 * dx > width) {
    dx = width - dx;
  }
  if (shape->wrap_y && 2 * dy > shape->ysize) {
    dy = shape->ysize - dy;
  }

  return dx + dy;
}

/**********************************************************************//**
  More than any lattice_distance().
**************************************************************************/
static inline int lattice_distance_bound(const struct lattice *plattice)
{
  return 2 * plattice->shape.xsize + plattice->shape.ysize + 1;
}

/**********************************************************************//**
  lattice_distance() of two tiles.
**************************************************************************/
static inline int lattice_tile_distance(const struct lattice *plattice,
                                        int a, int b)
{
  return lattice_distance(plattice, lattice_pos_of(plattice, a),
                          lattice_pos_of(plattice, b));
}

/**********************************************************************//**
  The block of a tile, and its place there.
**************************************************************************/
static inline struct lattice_spot lattice_spot_of(
    const struct lattice *plattice, int tile)
{
  struct lattice_pos pos = lattice_pos_of(plattice, tile);
  unsigned x = pos.x, y = pos.y, side = LATTICE_BLOCK_SIDE;
  struct lattice_spot spot = { (int) (y / side * plattice->blocks_across
                                      + x / side),
                               (int) (y % side * side + x % side) };

  return spot;
}

#ifdef __cplusplus
}
#endif /* __cplusplus */

#endif /* FC__LATTICE_H */
