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

/* One integer for each tile of a lattice, 0 at first.
 *
 * Up to a limit that is a plain array. On larger maps hundreds of such
 * arrays would take gigabytes, so there the map is cut into pages of 16x16
 * tiles, and a page is a chain of sheets: a label, and one bit for each
 * tile that has it. Most pages need one sheet or none. */

/* common/connectivity */
#include "lattice.h"

#ifdef __cplusplus
extern "C" {
#endif /* __cplusplus */

#define LABELS_FLAT_LIMIT (1 << 19)

struct label_sheet;

struct labels {
  const struct lattice *lattice;
  int *flat; /* NULL if paged */

  int pages_across, page_count;
  int *pages; /* The first sheet of each; sheet 0 ends a chain */
  struct label_sheet *sheets;
  int sheet_count, sheet_capacity;
};

typedef int (*labels_map_fn)(void *data, int label);

void labels_init(struct labels *plabels, const struct lattice *plattice,
                 bool paged);
void labels_free(struct labels *plabels);
size_t labels_bytes(const struct labels *plabels);
void labels_map(struct labels *plabels, labels_map_fn new_label,
                void *data);

int labels_paged_get(const struct labels *plabels, int tile);
void labels_paged_set(struct labels *plabels, int tile, int label);
bool labels_paged_replace(struct labels *plabels, int tile, int old,
                          int label);

/**********************************************************************//**
  The label of a tile.
**************************************************************************/
static inline int labels_get(const struct labels *plabels, int tile)
{
  return plabels->flat != NULL ? plabels->flat[tile]
                               : labels_paged_get(plabels, tile);
}

/**********************************************************************//**
  Label a tile.
**************************************************************************/
static inline void labels_set(struct labels *plabels, int tile, int label)
{
  if (plabels->flat != NULL) {
    plabels->flat[tile] = label;
  } else {
    labels_paged_set(plabels, tile, label);
  }
}

/**********************************************************************//**
  Label a tile if it has the label 'old', and return whether it had.
**************************************************************************/
static inline bool labels_replace(struct labels *plabels, int tile, int old,
                                  int label)
{
  if (plabels->flat == NULL) {
    return labels_paged_replace(plabels, tile, old, label);
  }
  if (plabels->flat[tile] != old) {
    return FALSE;
  }
  plabels->flat[tile] = label;

  return TRUE;
}

#ifdef __cplusplus
}
#endif /* __cplusplus */

#endif /* FC__LABELS_H */
