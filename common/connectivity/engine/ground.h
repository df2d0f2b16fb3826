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
#ifndef FC__GROUND_H
#define FC__GROUND_H

/* The ground of one kind of infrastructure, the same for every player:
 * which tiles are passable, and which of them are linked. It asks the rules
 * once for each tile that is wanted, remembers the answers, and keeps a
 * journal of changes from which the views of cluster.h repair themselves.
 *
 * The journal is a ring. A view that falls a whole ring behind starts
 * afresh, so neither memory nor catching up grows with the game's age. */

/* common/connectivity */
#include "int_vector.h"
#include "lattice.h"

#ifdef __cplusplus
extern "C" {
#endif /* __cplusplus */

#define GROUND_JOURNAL_SIZE (1 << 14)
#define GROUND_FIRST_CLOCK 2

struct ground_rules {
  bool (*passable)(const void *data, int tile);

  /* Asked only of adjacent passable tiles. Must be symmetric. */
  bool (*linked)(const void *data, int tile, int other);

  /* Whether an answer can rest on the tile itself, as on a far end or a
   * station, and not only on the ways through it. May be NULL. */
  bool (*is_landmark)(const void *data, int tile);

  const void *data;
};

struct ground_change {
  int tile;
  unsigned char lost, gained; /* Links */
};

/* A tile's low byte holds its links. */
enum ground_bits {
  GROUND_LINKS = 0xff,
  GROUND_LINKS_KNOWN = 1 << 8,
  GROUND_PASSABLE = 1 << 9,
  GROUND_PASSABLE_KNOWN = 1 << 10,
  GROUND_TOUCHED = 1 << 11,
  GROUND_FLIPPED = 1 << 12,

  /* Known with the links, to spare a walk the tile's coordinates */
  GROUND_INNER = 1 << 13,
  GROUND_ODD_ROW = 1 << 14
};

struct ground {
  const struct lattice *lattice;
  struct ground_rules rules;
  uint16_t *tiles;
  struct int_vector touched;

  uint64_t clock; /* Advances whenever its views may have become stale */
  uint64_t journal_end;
  struct ground_change journal[GROUND_JOURNAL_SIZE];
};

struct ground *ground_new(const struct lattice *plattice,
                          const struct ground_rules *rules);
void ground_destroy(struct ground *pground);
size_t ground_bytes(const struct ground *pground);

void ground_touch(struct ground *pground, int tile);
void ground_flush(struct ground *pground);
bool ground_joins(struct ground *pground, int tile, int other);

bool ground_learn_passable(struct ground *pground, int tile);
unsigned ground_learn_links(struct ground *pground, int tile);

/**********************************************************************//**
  Whether the tile is passable. Touches must have been flushed.
**************************************************************************/
static inline bool ground_passable(struct ground *pground, int tile)
{
  unsigned bits = pground->tiles[tile];

  return (bits & GROUND_PASSABLE_KNOWN) != 0
             ? (bits & GROUND_PASSABLE) != 0
             : ground_learn_passable(pground, tile);
}

/**********************************************************************//**
  The directions in which the tile is linked. Touches must have been
  flushed.
**************************************************************************/
static inline unsigned ground_links(struct ground *pground, int tile)
{
  unsigned bits = pground->tiles[tile];

  return (bits & GROUND_LINKS_KNOWN) != 0
             ? bits & GROUND_LINKS
             : ground_learn_links(pground, tile);
}

/**********************************************************************//**
  lattice_offsets() of a tile whose links were asked for.
**************************************************************************/
static inline const int *ground_offsets(const struct ground *pground,
                                        int tile, int *buffer)
{
  unsigned bits = pground->tiles[tile];

  return (bits & GROUND_INNER) != 0
             ? pground->lattice->offset[bits / GROUND_ODD_ROW]
             : lattice_edge_offsets(pground->lattice, tile, buffer);
}

/**********************************************************************//**
  An entry of the journal, by its number since the start.
**************************************************************************/
static inline const struct ground_change *ground_change_at(
    const struct ground *pground, uint64_t number)
{
  return &pground->journal[number % GROUND_JOURNAL_SIZE];
}

#ifdef __cplusplus
}
#endif /* __cplusplus */

#endif /* FC__GROUND_H */
