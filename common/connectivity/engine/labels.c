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
#include "mem.h"

#include "labels.h"

#define PAGE_SIDE 16
#define SHEET_WORDS 4

struct label_sheet {
  uint64_t bits[SHEET_WORDS];
  int label;
  int next;
};

/* Where a tile's bit is. */
struct spot {
  int page;
  int word;
  uint64_t bit;
};

/**********************************************************************//**
  Locate a tile.
**************************************************************************/
static inline struct spot spot_of(const struct labels *plabels, int tile)
{
  struct lattice_pos pos = lattice_pos_of(plabels->lattice, tile);
  unsigned x = pos.x, y = pos.y;
  unsigned within = y % PAGE_SIDE * PAGE_SIDE + x % PAGE_SIDE;

  return (struct spot){
    (int) (y / PAGE_SIDE * plabels->pages_across + x / PAGE_SIDE),
    (int) (within / 64), (uint64_t) 1 << (within % 64)
  };
}

/**********************************************************************//**
  Whether no tile is left on the sheet.
**************************************************************************/
static bool is_blank(const struct label_sheet *sheet)
{
  return (sheet->bits[0] | sheet->bits[1] | sheet->bits[2] | sheet->bits[3])
         == 0;
}

/**********************************************************************//**
  The page's sheet for a label, made if there is none.
**************************************************************************/
static struct label_sheet *sheet_for(struct labels *plabels, int page,
                                     int label)
{
  int blank = 0;

  for (int i = plabels->pages[page]; i != 0; i = plabels->sheets[i].next) {
    if (plabels->sheets[i].label == label) {
      return &plabels->sheets[i];
    }
    if (is_blank(&plabels->sheets[i])) {
      blank = i;
    }
  }

  if (blank == 0) {
    if (plabels->sheet_count >= plabels->sheet_capacity) {
      /* Doubling would waste much of what pages save. */
      plabels->sheet_capacity += plabels->sheet_capacity / 8 + 16;
      plabels->sheets =
          fc_realloc(plabels->sheets,
                     plabels->sheet_capacity * sizeof(*plabels->sheets));
    }
    blank = plabels->sheet_count++;
    plabels->sheets[blank] =
        (struct label_sheet){ .next = plabels->pages[page] };
    plabels->pages[page] = blank;
  }
  plabels->sheets[blank].label = label;

  return &plabels->sheets[blank];
}

/**********************************************************************//**
  Give every tile the label 0.
**************************************************************************/
void labels_init(struct labels *plabels, const struct lattice *plattice,
                 bool paged)
{
  *plabels = (struct labels){ .lattice = plattice };

  if (paged) {
    plabels->pages_across =
        (plattice->shape.xsize + PAGE_SIDE - 1) / PAGE_SIDE;
    plabels->page_count =
        plabels->pages_across
        * ((plattice->shape.ysize + PAGE_SIDE - 1) / PAGE_SIDE);
    plabels->pages =
        fc_calloc(plabels->page_count, sizeof(*plabels->pages));
    plabels->sheet_count = 1;
  } else {
    plabels->flat = fc_calloc(plattice->tiles, sizeof(*plabels->flat));
  }
}

/**********************************************************************//**
  Release the memory.
**************************************************************************/
void labels_free(struct labels *plabels)
{
  free(plabels->flat);
  free(plabels->pages);
  free(plabels->sheets);
  memset(plabels, 0, sizeof(*plabels));
}

/**********************************************************************//**
  The memory held.
**************************************************************************/
size_t labels_bytes(const struct labels *plabels)
{
  if (plabels->flat != NULL) {
    return plabels->lattice->tiles * sizeof(*plabels->flat);
  }

  return plabels->page_count * sizeof(*plabels->pages)
         + plabels->sheet_capacity * sizeof(*plabels->sheets);
}

/**********************************************************************//**
  labels_get() on pages.
**************************************************************************/
int labels_paged_get(const struct labels *plabels, int tile)
{
  struct spot spot = spot_of(plabels, tile);

  for (int i = plabels->pages[spot.page]; i != 0;
       i = plabels->sheets[i].next) {
    if ((plabels->sheets[i].bits[spot.word] & spot.bit) != 0) {
      return plabels->sheets[i].label;
    }
  }

  return 0;
}

/**********************************************************************//**
  labels_set() on pages.
**************************************************************************/
void labels_paged_set(struct labels *plabels, int tile, int label)
{
  struct spot spot = spot_of(plabels, tile);

  for (int i = plabels->pages[spot.page]; i != 0;
       i = plabels->sheets[i].next) {
    plabels->sheets[i].bits[spot.word] &= ~spot.bit;
  }
  if (label != 0) {
    sheet_for(plabels, spot.page, label)->bits[spot.word] |= spot.bit;
  }
}

/**********************************************************************//**
  labels_replace() on pages. 'label' is not 0.
**************************************************************************/
bool labels_paged_replace(struct labels *plabels, int tile, int old,
                          int label)
{
  struct spot spot = spot_of(plabels, tile);
  struct label_sheet *from = NULL, *to = NULL;

  for (int i = plabels->pages[spot.page]; i != 0;
       i = plabels->sheets[i].next) {
    struct label_sheet *sheet = &plabels->sheets[i];

    if ((sheet->bits[spot.word] & spot.bit) != 0) {
      from = sheet;
    } else if (sheet->label == label) {
      to = sheet;
    }
  }
  if ((from != NULL ? from->label : 0) != old) {
    return FALSE;
  }

  if (from != NULL) {
    from->bits[spot.word] &= ~spot.bit;
  }
  if (to == NULL) {
    to = sheet_for(plabels, spot.page, label);
  }
  to->bits[spot.word] |= spot.bit;

  return TRUE;
}

/**********************************************************************//**
  labels_map() on pages. Sheets that come to share a label become one.
**************************************************************************/
static void map_pages(struct labels *plabels, labels_map_fn new_label,
                      void *data)
{
  struct labels old = *plabels;

  labels_init(plabels, old.lattice, TRUE);
  for (int page = 0; page < old.page_count; page++) {
    for (int i = old.pages[page]; i != 0; i = old.sheets[i].next) {
      if (!is_blank(&old.sheets[i])) {
        struct label_sheet *sheet =
            sheet_for(plabels, page, new_label(data, old.sheets[i].label));

        for (int word = 0; word < SHEET_WORDS; word++) {
          sheet->bits[word] |= old.sheets[i].bits[word];
        }
      }
    }
  }
  labels_free(&old);
}

/**********************************************************************//**
  Replace each label in use, except 0, by what 'new_label' makes of it.
**************************************************************************/
void labels_map(struct labels *plabels, labels_map_fn new_label, void *data)
{
  int from = 0, to = 0;

  if (plabels->flat == NULL) {
    map_pages(plabels, new_label, data);
    return;
  }

  for (int tile = 0; tile < plabels->lattice->tiles; tile++) {
    if (plabels->flat[tile] != 0) {
      if (plabels->flat[tile] != from) {
        from = plabels->flat[tile];
        to = new_label(data, from);
      }
      plabels->flat[tile] = to;
    }
  }
}
