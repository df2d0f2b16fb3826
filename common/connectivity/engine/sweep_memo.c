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
#include "shared.h"

#include "sweep_memo.h"

#define BLOCK_SIDE 8
#define FIRST_BUCKETS 16

/* Litter that is never worth a pass over the blocks */
#define LITTER_BYTES 4096

/**********************************************************************//**
  Make an empty memo.
**************************************************************************/
void sweep_memo_init(struct sweep_memo *memo,
                     const struct lattice *plattice)
{
  *memo = (struct sweep_memo){ .lattice = plattice };
}

/**********************************************************************//**
  Free a list of findings.
**************************************************************************/
static void free_findings(struct finding *pfinding)
{
  while (pfinding != NULL) {
    struct finding *next = pfinding->next;

    free(pfinding);
    pfinding = next;
  }
}

/**********************************************************************//**
  Forget all findings, and release the memory. The next change, wherever
  it is, then stirs the memo.
**************************************************************************/
void sweep_memo_drop(struct sweep_memo *memo)
{
  if (memo->buckets != NULL) {
    for (unsigned i = 0; i <= memo->bucket_mask; i++) {
      free_findings(memo->buckets[i]);
    }
    free_findings(memo->voids);
    free(memo->buckets);
    sparse_free(&memo->by_block);
    finding_link_vector_free(&memo->links);
    free(memo->voided.p);
    *memo = (struct sweep_memo){ .lattice = memo->lattice,
                                 .forgot = TRUE,
                                 .is_stirred = memo->is_stirred
                                               || memo->voided.size > 0 };
  }
}

/**********************************************************************//**
  The memory held.
**************************************************************************/
size_t sweep_memo_bytes(const struct sweep_memo *memo)
{
  return memo->live_bytes + memo->void_bytes + memo->index_bytes
         + memo->voided.size_alloc * sizeof(int);
}

/**********************************************************************//**
  The memory that a finding takes, with its links.
**************************************************************************/
static size_t finding_bytes(const struct finding *pfinding)
{
  return sizeof(*pfinding) + pfinding->count * sizeof(int)
         + pfinding->block_count * sizeof(struct finding_link);
}

/**********************************************************************//**
  The number of blocks along a side of the map.
**************************************************************************/
static int blocks_along(int side)
{
  return (side + BLOCK_SIDE - 1) / BLOCK_SIDE;
}

/**********************************************************************//**
  The block of a place on the map.
**************************************************************************/
static inline int block_at(const struct lattice *plattice, int x, int y)
{
  return y / BLOCK_SIDE * blocks_along(plattice->shape.xsize)
         + x / BLOCK_SIDE;
}

/**********************************************************************//**
  Put a finding on its list.
**************************************************************************/
static void file(struct sweep_memo *memo, struct finding *pfinding)
{
  struct finding **bucket =
      sweep_memo_bucket(memo, pfinding->near, pfinding->goal);

  pfinding->next = *bucket;
  *bucket = pfinding;
}

/**********************************************************************//**
  Make the first buckets, or twice as many.
**************************************************************************/
static void widen(struct sweep_memo *memo)
{
  struct finding **old = memo->buckets;
  unsigned old_count = old != NULL ? memo->bucket_mask + 1 : 0;
  unsigned count = MAX(FIRST_BUCKETS, 2 * old_count);

  memo->buckets = fc_calloc(count, sizeof(struct finding *));
  memo->bucket_mask = count - 1;
  memo->index_bytes += (count - old_count) * sizeof(struct finding *);
  for (unsigned i = 0; i < old_count; i++) {
    for (struct finding *pfinding = old[i], *next; pfinding != NULL;
         pfinding = next) {
      next = pfinding->next;
      file(memo, pfinding);
    }
  }
  free(old);
}

/**********************************************************************//**
  Take a finding out of use.
**************************************************************************/
static void make_void(struct sweep_memo *memo, struct finding *pfinding)
{
  struct finding **link =
      sweep_memo_bucket(memo, pfinding->near, pfinding->goal);

  while (*link != pfinding) {
    link = &(*link)->next;
  }
  *link = pfinding->next;
  pfinding->next = memo->voids;
  pfinding->is_void = TRUE;
  memo->voids = pfinding;
  memo->count--;
  memo->live_bytes -= finding_bytes(pfinding);
  memo->void_bytes += finding_bytes(pfinding);
}

/**********************************************************************//**
  Put a finding on the list of a block.
**************************************************************************/
static void link_to(struct sweep_memo *memo, int *first,
                    struct finding *pfinding)
{
  finding_link_vector_append(&memo->links,
                             (struct finding_link){ pfinding, *first });
  *first = (int) memo->links.size - 1;
}

/**********************************************************************//**
  Free the void findings, and their links.
**************************************************************************/
static void compact(struct sweep_memo *memo)
{
  struct finding_link_vector old = memo->links;

  finding_link_vector_init(&memo->links);
  finding_link_vector_reserve(&memo->links, 1);
  for (int page = 0; page < memo->by_block.page_count; page++) {
    for (int i = 0; memo->by_block.pages[page] != NULL && i < SPARSE_PAGE;
         i++) {
      int *first = &memo->by_block.pages[page][i], link = *first;

      for (*first = 0; link != 0; link = old.p[link].next) {
        if (!old.p[link].finding->is_void) {
          link_to(memo, first, old.p[link].finding);
        }
      }
    }
  }
  finding_link_vector_free(&old);
  free_findings(memo->voids);
  memo->voids = NULL;
  memo->void_bytes = 0;
}

/**********************************************************************//**
  Have a new finding rest on a tile.
**************************************************************************/
static void rest_on(struct sweep_memo *memo, struct finding *pfinding,
                    int tile)
{
  struct lattice_pos pos = lattice_pos_of(memo->lattice, tile);
  int block = block_at(memo->lattice, pos.x, pos.y);
  int *first;

  if (memo->by_block.pages[block / SPARSE_PAGE] == NULL) {
    memo->index_bytes += SPARSE_PAGE * sizeof(int);
  }
  first = sparse_at(&memo->by_block, block);
  if (*first == 0 || memo->links.p[*first].finding != pfinding) {
    link_to(memo, first, pfinding);
    pfinding->block_count++;
  }
}

/**********************************************************************//**
  Keep a copy of a finding that rests on the tiles of a footprint, in
  place of any for the same question. Returns the copy.
**************************************************************************/
struct finding *sweep_memo_keep(struct sweep_memo *memo,
                                const struct finding *model,
                                const struct int_vector *footprint)
{
  const struct lattice_shape *shape = &memo->lattice->shape;
  struct finding *old = sweep_memo_get(memo, model->near, model->goal);
  struct finding *kept =
      fc_malloc(sizeof(*kept) + model->count * sizeof(int));

  if (memo->buckets == NULL) {
    memo->by_block = sparse_new((size_t) blocks_along(shape->xsize)
                                * blocks_along(shape->ysize));
    memo->index_bytes = memo->by_block.page_count * sizeof(int *);
    finding_link_vector_reserve(&memo->links, 1);
  }
  if (old != NULL) {
    make_void(memo, old);
  }
  if (memo->void_bytes > memo->live_bytes + LITTER_BYTES) {
    compact(memo);
  }
  if (memo->count++ >= memo->bucket_mask) {
    widen(memo);
  }

  *kept = (struct finding){ .near = model->near,
                            .goal = model->goal,
                            .is_whole = model->is_whole,
                            .count = model->count,
                            .tiles = (int *) (kept + 1) };
  for (int i = 0; i < model->count; i++) {
    kept->tiles[i] = model->tiles[i];
  }
  file(memo, kept);
  int_vector_iterate(footprint, tile) {
    rest_on(memo, kept, tile);
  } int_vector_iterate_end;
  memo->live_bytes += finding_bytes(kept);

  return kept;
}

/**********************************************************************//**
  Void the findings that rest on a block.
**************************************************************************/
static void void_block(struct sweep_memo *memo, int block)
{
  int link = sparse_get(&memo->by_block, block);

  if (link != 0) {
    *sparse_at(&memo->by_block, block) = 0;
  }
  for (; link != 0; link = memo->links.p[link].next) {
    struct finding *pfinding = memo->links.p[link].finding;

    if (!pfinding->is_void) {
      make_void(memo, pfinding);
      int_vector_append(&memo->voided, pfinding->near);
    }
  }

  /* Nobody seems to take them. */
  if (memo->voided.size > memo->bucket_mask + (size_t) LITTER_BYTES) {
    memo->is_stirred = TRUE;
    memo->voided.size = 0;
  }
}

/**********************************************************************//**
  The first coordinate after 'at' that can be in another block, along a
  side that may wrap.
**************************************************************************/
static inline int next_block(int at, int side)
{
  int within = FC_WRAP(at, side);

  return at + MIN(BLOCK_SIDE - within % BLOCK_SIDE, side - within);
}

/**********************************************************************//**
  Find the blocks within some steps of the tile that findings may rest on,
  and return whether there are any. With 'voids', those findings become
  void.
**************************************************************************/
static inline bool find_blocks(struct sweep_memo *memo, int tile, int steps,
                               bool voids)
{
  const struct lattice_shape *shape = &memo->lattice->shape;
  struct lattice_pos pos = lattice_pos_of(memo->lattice, tile);
  int rows = memo->lattice->staggered ? 2 * steps : steps;
  bool any = FALSE;

  /* At an edge that does not wrap, this takes in a block too many. */
  for (int y = pos.y - rows; y <= pos.y + rows;
       y = next_block(y, shape->ysize)) {
    for (int x = pos.x - steps; x <= pos.x + steps;
         x = next_block(x, shape->xsize)) {
      int block = block_at(memo->lattice, FC_WRAP(x, shape->xsize),
                           FC_WRAP(y, shape->ysize));

      any = any || sparse_get(&memo->by_block, block) != 0;
      if (voids) {
        void_block(memo, block);
      }
    }
  }

  return any;
}

/**********************************************************************//**
  Something changed on the tile.
**************************************************************************/
void sweep_memo_note(struct sweep_memo *memo, int tile)
{
  memo->is_stirred = memo->is_stirred || memo->forgot;
  if (memo->count > 0) {
    find_blocks(memo, tile, SWEEP_MEMO_MARGIN, TRUE);
  }
}

/**********************************************************************//**
  FALSE if no change within some steps of the tile can matter.
**************************************************************************/
bool sweep_memo_hears(struct sweep_memo *memo, int tile, int steps)
{
  return memo->forgot
         || (memo->count > 0
             && find_blocks(memo, tile, SWEEP_MEMO_MARGIN + steps, FALSE));
}

/**********************************************************************//**
  Append the near ends whose findings were voided since the last call.
  Returns TRUE instead if any may have been.
**************************************************************************/
bool sweep_memo_take_voided(struct sweep_memo *memo,
                            struct int_vector *tiles)
{
  bool is_stirred = memo->is_stirred;

  if (is_stirred) {
    memo->is_stirred = memo->forgot = FALSE;
  } else {
    int_vector_extend(tiles, &memo->voided);
  }
  memo->voided.size = 0;

  return is_stirred;
}
