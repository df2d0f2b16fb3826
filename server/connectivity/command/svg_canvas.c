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

/* utility */
#include "support.h" /* Before fc_utf8.h, which needs it */
#include "fc_utf8.h"
#include "mem.h"

#include "svg_canvas.h"

/* More cells than this would make a file too large for browsers. */
#define MAX_CELLS 60000
#define SQUARE_SIDE 10

/**********************************************************************//**
  Choose the layout of the cells for a lattice.
**************************************************************************/
void svg_canvas_init(struct svg_canvas *canvas, FILE *file,
                     const struct lattice *plattice)
{
  const struct lattice_shape *shape = &plattice->shape;

  *canvas =
      (struct svg_canvas){ .file = file, .lattice = plattice, .block = 1 };
  while (plattice->tiles / (canvas->block * canvas->block) > MAX_CELLS) {
    canvas->block++;
  }
  canvas->columns = (shape->xsize + canvas->block - 1) / canvas->block;
  canvas->rows = (shape->ysize + canvas->block - 1) / canvas->block;

  if (!plattice->staggered) {
    canvas->unit = (struct svg_point){ SQUARE_SIDE, SQUARE_SIDE };
  } else if (!shape->hex) {
    canvas->unit = (struct svg_point){ 16, 6 };
    canvas->outline = "m-8 0l8-6 8 6-8 6z";
  } else if (shape->iso) {
    canvas->unit = (struct svg_point){ 20, 6 };
    canvas->outline = "m-7 0l4-6h6l4 6-4 6h-6z";
  } else {
    canvas->unit = (struct svg_point){ 12, 10 };
    canvas->outline = "m0-7l6 4v6l-6 4-6-4v-6z";
  }
  if (canvas->block > 1) {
    /* Blocks are rectangles on every topology. */
    canvas->outline = NULL;
  }

  canvas->size = (struct svg_point){ canvas->columns * canvas->unit.x,
                                     canvas->rows * canvas->unit.y };
  if (canvas->outline != NULL) {
    canvas->size.x += canvas->unit.x / 2;
    canvas->size.y += canvas->unit.y;
  }
}

/**********************************************************************//**
  The cell that shows a tile.
**************************************************************************/
int svg_cell_of(const struct svg_canvas *canvas, int tile)
{
  struct lattice_pos pos = lattice_pos_of(canvas->lattice, tile);

  return pos.y / canvas->block * canvas->columns + pos.x / canvas->block;
}

/**********************************************************************//**
  The first tile of a cell.
**************************************************************************/
int svg_tile_of(const struct svg_canvas *canvas, int cell)
{
  return (cell / canvas->columns * canvas->lattice->shape.xsize
          + cell % canvas->columns)
         * canvas->block;
}

/**********************************************************************//**
  The center of the cell in that column and row, which may lie off the map.
**************************************************************************/
static struct svg_point center_at(const struct svg_canvas *canvas,
                                  int column, int row)
{
  struct svg_point center = { column * canvas->unit.x + canvas->unit.x / 2,
                              row * canvas->unit.y + canvas->unit.y / 2 };

  if (canvas->outline != NULL) {
    center.x += (row & 1) * canvas->unit.x / 2;
    center.y += canvas->unit.y / 2;
  }

  return center;
}

/**********************************************************************//**
  The center of a tile's cell.
**************************************************************************/
struct svg_point svg_center(const struct svg_canvas *canvas, int tile)
{
  int cell = svg_cell_of(canvas, tile);

  return center_at(canvas, cell % canvas->columns, cell / canvas->columns);
}

/**********************************************************************//**
  The vector from the center of a tile to the center of its neighbour,
  ignoring map wrapping. For cells of one tile only.
**************************************************************************/
struct svg_point svg_step(const struct svg_canvas *canvas, int tile,
                          int dir)
{
  const struct lattice *plattice = canvas->lattice;
  struct lattice_pos pos = lattice_pos_of(plattice, tile);
  struct svg_point from = center_at(canvas, pos.x, pos.y);
  struct svg_point to =
      center_at(canvas, pos.x + plattice->step_x[pos.y & 1][dir],
                pos.y + plattice->step_y[dir]);

  return (struct svg_point){ to.x - from.x, to.y - from.y };
}

/**********************************************************************//**
  Write the path data that covers the cells which have that value.
**************************************************************************/
void svg_write_cells(const struct svg_canvas *canvas, const int *values,
                     int value)
{
  for (int row = 0; row < canvas->rows; row++) {
    const int *in_row = &values[(size_t) row * canvas->columns];
    int run = 0;

    for (int column = 0; column < canvas->columns; column++) {
      struct svg_point center = center_at(canvas, column, row);

      if (in_row[column] != value) {
        continue;
      }
      run++;
      if (canvas->outline != NULL) {
        fprintf(canvas->file, "M%d %d%s", center.x, center.y,
                canvas->outline);
      } else if (column + 1 == canvas->columns
                 || in_row[column + 1] != value) {
        fprintf(canvas->file, "M%d %dv%dh-%dv-%dz",
                (column + 1) * canvas->unit.x, row * canvas->unit.y,
                canvas->unit.y, run * canvas->unit.x, canvas->unit.y);
        run = 0;
      }
    }
  }
}

/**********************************************************************//**
  Write text, escaped so that the file stays well-formed XML.
**************************************************************************/
void svg_write_text(const struct svg_canvas *canvas, const char *text)
{
  char *valid = fc_utf8_validate_rep_dup(text);

  for (const char *c = valid; *c != '\0'; c++) {
    if (strchr("<>&\"'", *c) != NULL) {
      fprintf(canvas->file, "&#%d;", *c);
    } else {
      fputc((unsigned char) *c < ' ' ? ' ' : *c, canvas->file);
    }
  }
  free(valid);
}
