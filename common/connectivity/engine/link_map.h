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
#ifndef FC__LINK_MAP_H
#define FC__LINK_MAP_H

/* The link map of one kind of infrastructure, the same for every player:
 * which tiles are passable, and which of them are linked. It asks the rules
 * once for each tile that is wanted, and remembers the answers. After a
 * change it asks again, and lists the links that differ. */

/* common/connectivity */
#include "int_vector.h"
#include "lattice.h"

#ifdef __cplusplus
extern "C" {
#endif /* __cplusplus */

struct link_rules {
  bool (*passable)(const void *data, int tile);

  /* Asked only of adjacent passable tiles. Must be symmetric. */
  bool (*linked)(const void *data, int tile, int other);

  /* Whether the tile is a landmark: it can be a far end or a station, so
   * it matters even where no way leads through it. May be NULL. */
  bool (*is_landmark)(const void *data, int tile);

  const void *data;
};

struct link_change {
  int tile;
  unsigned char lost, gained; /* Links */
};

#define SPECVEC_TAG link_change
#include "specvec.h"

/* A tile's low byte holds its links. */
enum link_map_bits {
  LINK_MAP_LINKS = 0xff,
  LINK_MAP_LINKS_KNOWN = 1 << 8,
  LINK_MAP_PASSABLE = 1 << 9,
  LINK_MAP_PASSABLE_KNOWN = 1 << 10,
  LINK_MAP_TOUCHED = 1 << 11,
  LINK_MAP_FLIPPED = 1 << 12,

  /* Known with the links, to spare a walk the tile's coordinates */
  LINK_MAP_INNER = 1 << 13,
  LINK_MAP_ODD_ROW = 1 << 14
};

struct link_map {
  const struct lattice *lattice;
  struct link_rules rules;
  uint16_t *tiles;
  struct int_vector touched;
};

struct link_map *link_map_new(const struct lattice *plattice,
                              const struct link_rules *rules);
void link_map_destroy(struct link_map *pmap);
size_t link_map_bytes(const struct link_map *pmap);

void link_map_touch(struct link_map *pmap, int tile);
void link_map_flush(struct link_map *pmap,
                    struct link_change_vector *changes);

bool link_map_learn_passable(struct link_map *pmap, int tile);
unsigned link_map_learn_links(struct link_map *pmap, int tile);

/**********************************************************************//**
  Whether the tile is passable. Touches must have been flushed.
**************************************************************************/
static inline bool link_map_passable(struct link_map *pmap, int tile)
{
  unsigned bits = pmap->tiles[tile];

  return (bits & LINK_MAP_PASSABLE_KNOWN) != 0
             ? (bits & LINK_MAP_PASSABLE) != 0
             : link_map_learn_passable(pmap, tile);
}

/**********************************************************************//**
  The directions in which the tile is linked. Touches must have been
  flushed.
**************************************************************************/
static inline unsigned link_map_links(struct link_map *pmap, int tile)
{
  unsigned bits = pmap->tiles[tile];

  return (bits & LINK_MAP_LINKS_KNOWN) != 0
             ? bits & LINK_MAP_LINKS
             : link_map_learn_links(pmap, tile);
}

/**********************************************************************//**
  lattice_offsets() of a tile whose links were asked for.
**************************************************************************/
static inline const int *link_map_offsets(const struct link_map *pmap,
                                          int tile, int *buffer)
{
  unsigned bits = pmap->tiles[tile];

  return (bits & LINK_MAP_INNER) != 0
             ? pmap->lattice->offset[bits / LINK_MAP_ODD_ROW]
             : lattice_edge_offsets(pmap->lattice, tile, buffer);
}

#ifdef __cplusplus
}
#endif /* __cplusplus */

#endif /* FC__LINK_MAP_H */
