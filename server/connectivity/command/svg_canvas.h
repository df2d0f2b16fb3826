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
#ifndef FC__SVG_CANVAS_H
#define FC__SVG_CANVAS_H

/* An SVG picture of a lattice: where its tiles are and what shape they
 * have. On a large map a cell of the picture stands for a block of tiles.
 */

#include <stdio.h>

/* common/connectivity */
#include "connectivity/engine/lattice.h"

#ifdef __cplusplus
extern "C" {
#endif /* __cplusplus */

struct svg_point {
  int x, y;
};

struct svg_canvas {
  FILE *file;
  const struct lattice *lattice;
  int block;             /* Tiles along a cell's side */
  int columns, rows;     /* Of cells */
  struct svg_point unit; /* Between the centers of adjacent cells */
  struct svg_point size;
  const char *outline; /* Of a cell, as a path from its center */
};

void svg_canvas_init(struct svg_canvas *canvas, FILE *file,
                     const struct lattice *plattice);
int svg_cell_of(const struct svg_canvas *canvas, int tile);
int svg_tile_of(const struct svg_canvas *canvas, int cell);
struct svg_point svg_center(const struct svg_canvas *canvas, int tile);
struct svg_point svg_step(const struct svg_canvas *canvas, int tile,
                          int dir);

void svg_write_cells(const struct svg_canvas *canvas, const int *values,
                     int value);
void svg_write_text(const struct svg_canvas *canvas, const char *text);

#ifdef __cplusplus
}
#endif /* __cplusplus */

#endif /* FC__SVG_CANVAS_H */
