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
#ifndef FC__SWEEP_MEMO_H
#define FC__SWEEP_MEMO_H

/* What sweeps have found, kept until something changes where they looked.
 *
 * The map is cut into blocks of 8x8 tiles, and each block lists the
 * findings that rest on it. A change voids those of the blocks near it. So
 * one who follows the answers of thousands of near ends asks again only for
 * a few. */

/* common/connectivity */
#include "int_vector.h"
#include "lattice.h"
#include "sparse.h"

#ifdef __cplusplus
extern "C" {
#endif /* __cplusplus */

/* A change voids the findings that rest on a tile this many steps away. */
#define SWEEP_MEMO_MARGIN 2

struct finding {
  struct finding *next;
  int near;
  int goal;      /* The one that was looked for, or LATTICE_NONE */
  bool is_whole; /* The sweep ran out, so there are no more. */
  bool is_void;
  bool verdict; /* These two are for the caller's use, and start as 0. */
  unsigned long verdict_clock;
  int block_count;
  int count;
  int *tiles; /* In any order */
};

struct finding_link {
  struct finding *finding;
  int next; /* 0 ends a list */
};

#define SPECVEC_TAG finding_link
#include "specvec.h"

struct sweep_memo {
  struct finding **buckets; /* By near end and goal; NULL while empty */
  unsigned bucket_mask;
  unsigned count;

  const struct lattice *lattice;
  struct sparse by_block; /* The first of its links */
  struct finding_link_vector links;
  struct finding *voids; /* Links may still point at these. */
  size_t live_bytes, void_bytes, index_bytes;

  struct int_vector voided; /* Near ends */
  bool forgot, is_stirred;  /* As in a distance field */
};

void sweep_memo_init(struct sweep_memo *memo,
                     const struct lattice *plattice);
void sweep_memo_drop(struct sweep_memo *memo);
size_t sweep_memo_bytes(const struct sweep_memo *memo);

struct finding *sweep_memo_keep(struct sweep_memo *memo,
                                const struct finding *model,
                                const struct int_vector *footprint);
void sweep_memo_note(struct sweep_memo *memo, int tile);
bool sweep_memo_hears(struct sweep_memo *memo, int tile, int steps);
bool sweep_memo_take_voided(struct sweep_memo *memo,
                            struct int_vector *tiles);

/**********************************************************************//**
  The list that a finding is on, in a memo that is not empty.
**************************************************************************/
static inline struct finding **sweep_memo_bucket(
    const struct sweep_memo *memo, int near, int goal)
{
  return &memo->buckets
              [(((uint64_t) (near + 31 * goal) * 0x9e3779b97f4a7c15U) >> 32)
               & memo->bucket_mask];
}

/**********************************************************************//**
  What is known of the ways from a near end to a goal, or with
  LATTICE_NONE to any; or NULL. It is good until the memo next changes.
**************************************************************************/
static inline struct finding *sweep_memo_get(const struct sweep_memo *memo,
                                             int near, int goal)
{
  struct finding *pfinding =
      memo->buckets != NULL ? *sweep_memo_bucket(memo, near, goal) : NULL;

  while (pfinding != NULL
         && (pfinding->near != near || pfinding->goal != goal)) {
    pfinding = pfinding->next;
  }

  return pfinding;
}

#ifdef __cplusplus
}
#endif /* __cplusplus */

#endif /* FC__SWEEP_MEMO_H */
