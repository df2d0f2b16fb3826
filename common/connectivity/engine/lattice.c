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

#include <string.h>

#include "lattice.h"

static const int map_dx[LATTICE_DIRS] = { -1, 0, 1, -1, 1, -1, 0, 1 };
static const int map_dy[LATTICE_DIRS] = { -1, -1, -1, 0, 0, 1, 1, 1 };

/**********************************************************************//**
  The directions of a topology. Hexagons lack one of the two diagonals.
**************************************************************************/
static unsigned valid_dirs(const struct lattice_shape *shape)
{
  unsigned dirs = 0;
  int missing_slope = shape->iso ? -1 : 1;

  for (int dir = 0; dir < LATTICE_DIRS; dir++) {
    if (!shape->hex || map_dx[dir] * map_dy[dir] != missing_slope) {
      dirs |= 1U << dir;
    }
  }

  return dirs;
}

/**********************************************************************//**
  Turn the steps from map coordinates into native ones.
**************************************************************************/
static void init_steps(struct lattice *plattice)
{
  const struct lattice_shape *shape = &plattice->shape;

  lattice_dirs_iterate(plattice->dirs, dir) {
    int dy = plattice->staggered ? map_dx[dir] + map_dy[dir] : map_dy[dir];

    plattice->step_y[dir] = dy;
    for (int odd = 0; odd < 2; odd++) {
      int y = 2 + odd;
      int dx = map_dx[dir]
               + (plattice->staggered ? (y + 1) / 2 - (y + dy + 1) / 2 : 0);

      plattice->step_x[odd][dir] = dx;
      plattice->offset[odd][dir] = dy * shape->xsize + dx;
    }
  } lattice_dirs_iterate_end;
}

/**********************************************************************//**
  Fill in the table of steps around a tile.
**************************************************************************/
static void init_ring(struct lattice *plattice)
{
  lattice_dirs_iterate(plattice->dirs, from) {
    unsigned char *ring = plattice->ring[from];

    lattice_dirs_iterate(plattice->dirs, step) {
      lattice_dirs_iterate(plattice->dirs, to) {
        if (map_dx[from] + map_dx[step] == map_dx[to]
            && map_dy[from] + map_dy[step] == map_dy[to]) {
          ring[1U << step] = 1U << to;
        }
      } lattice_dirs_iterate_end;
    } lattice_dirs_iterate_end;
    for (unsigned links = 1; links < 1U << LATTICE_DIRS; links++) {
      ring[links] = ring[links & -links] | ring[links & (links - 1)];
    }
  } lattice_dirs_iterate_end;
}

/**********************************************************************//**
  Set up a lattice. Each side is at least 6 tiles, so that the tiles around
  one are all different, and a staggered map that wraps in y has an even
  height.
**************************************************************************/
void lattice_init(struct lattice *plattice,
                  const struct lattice_shape *shape)
{
  memset(plattice, 0, sizeof(*plattice));
  plattice->shape = *shape;
  plattice->tiles = shape->xsize * shape->ysize;
  plattice->blocks_across = (shape->xsize - 1) / LATTICE_BLOCK_SIDE + 1;
  plattice->blocks = plattice->blocks_across
                     * ((shape->ysize - 1) / LATTICE_BLOCK_SIDE + 1);
  plattice->staggered = shape->iso || shape->hex;
  plattice->dirs = valid_dirs(shape);
  plattice->row_reciprocal =
      ((uint64_t) 1 << LATTICE_RECIPROCAL_BITS) / shape->xsize + 1;
  init_steps(plattice);
  init_ring(plattice);
}

/**********************************************************************//**
  The tile in that direction of a place, or LATTICE_NONE.
**************************************************************************/
static inline int step_from(const struct lattice *plattice,
                            struct lattice_pos pos, int dir)
{
  const struct lattice_shape *shape = &plattice->shape;
  int x = pos.x + plattice->step_x[pos.y & 1][dir];
  int y = pos.y + plattice->step_y[dir];

  if ((plattice->dirs & (1U << dir)) == 0) {
    return LATTICE_NONE;
  }
  if (x < 0 || x >= shape->xsize) {
    if (!shape->wrap_x) {
      return LATTICE_NONE;
    }
    x += x < 0 ? shape->xsize : -shape->xsize;
  }
  if (y < 0 || y >= shape->ysize) {
    if (!shape->wrap_y) {
      return LATTICE_NONE;
    }
    y += y < 0 ? shape->ysize : -shape->ysize;
  }

  return y * shape->xsize + x;
}

/**********************************************************************//**
  The tile in that direction, or LATTICE_NONE.
**************************************************************************/
int lattice_step(const struct lattice *plattice, int tile, int dir)
{
  return step_from(plattice, lattice_pos_of(plattice, tile), dir);
}

/**********************************************************************//**
  lattice_offsets() near the map's edge.
**************************************************************************/
const int *lattice_edge_offsets(const struct lattice *plattice, int tile,
                                int *buffer)
{
  struct lattice_pos pos = lattice_pos_of(plattice, tile);

  for (int dir = 0; dir < LATTICE_DIRS; dir++) {
    int next = step_from(plattice, pos, dir);

    buffer[dir] = next == LATTICE_NONE ? 0 : next - tile;
  }

  return buffer;
}
