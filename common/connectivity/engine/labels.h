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
#ifndef FC__LABELS_H
#define FC__LABELS_H

/* One integer for each tile, 0 at first. A game has hundreds of these
 * arrays, and each uses a small part of the map. So memory is taken one
 * block of the lattice at a time. */

/* common/connectivity */
#include "int_vector.h"
#include "lattice.h"

#ifdef __cplusplus
extern "C" {
#endif /* __cplusplus */

/* Set 'lattice', and leave the rest zeroed. */
struct labels {
  const struct lattice *lattice;
  int *starts; /* By block: its place in 'cells'. NULL if all are 0. */
  struct int_vector cells; /* The first block of cells stays 0. */
};

void labels_clear(struct labels *plabels);
size_t labels_bytes(const struct labels *plabels);
void labels_add_block(struct labels *plabels, int block);

/**********************************************************************//**
  Whether any tile of the block may have a label.
**************************************************************************/
static inline bool labels_have_block(const struct labels *plabels,
                                     int block)
{
  return plabels->starts != NULL && plabels->starts[block] != 0;
}

/**********************************************************************//**
  The label at a spot.
**************************************************************************/
static inline int labels_at(const struct labels *plabels,
                            struct lattice_spot spot)
{
  return plabels->starts != NULL
             ? plabels->cells.p[plabels->starts[spot.block] + spot.place]
             : 0;
}

/**********************************************************************//**
  The label of a tile.
**************************************************************************/
static inline int labels_get(const struct labels *plabels, int tile)
{
  return labels_at(plabels, lattice_spot_of(plabels->lattice, tile));
}

/**********************************************************************//**
  Label a tile.
**************************************************************************/
static inline void labels_set(struct labels *plabels, int tile, int label)
{
  struct lattice_spot spot = lattice_spot_of(plabels->lattice, tile);

  if (!labels_have_block(plabels, spot.block)) {
    labels_add_block(plabels, spot.block);
  }
  plabels->cells.p[plabels->starts[spot.block] + spot.place] = label;
}

#ifdef __cplusplus
}
#endif /* __cplusplus */

#endif /* FC__LABELS_H */
