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

/* utility */
#include "mem.h"

#include "labels.h"

/**********************************************************************//**
  Give every tile the label 0, and release the memory.
**************************************************************************/
void labels_clear(struct labels *plabels)
{
  FC_FREE(plabels->starts);
  int_vector_free(&plabels->cells);
}

/**********************************************************************//**
  The memory held.
**************************************************************************/
size_t labels_bytes(const struct labels *plabels)
{
  return plabels->starts != NULL
             ? (plabels->lattice->blocks + plabels->cells.size_alloc)
                   * sizeof(int)
             : 0;
}

/**********************************************************************//**
  Give a block cells of its own.
**************************************************************************/
void labels_add_block(struct labels *plabels, int block)
{
  if (plabels->starts == NULL) {
    plabels->starts = fc_calloc(plabels->lattice->blocks, sizeof(int));
    int_vector_put(&plabels->cells, LATTICE_BLOCK_TILES - 1, 0);
  }
  plabels->starts[block] = (int) plabels->cells.size;
  int_vector_put(&plabels->cells,
                 plabels->starts[block] + LATTICE_BLOCK_TILES - 1, 0);
}
