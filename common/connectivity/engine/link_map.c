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

#include "link_map.h"

/**********************************************************************//**
  Make a link map that knows nothing yet.
**************************************************************************/
struct link_map *link_map_new(const struct lattice *plattice,
                              const struct link_rules *rules)
{
  struct link_map *pmap = fc_calloc(1, sizeof(*pmap));

  pmap->lattice = plattice;
  pmap->rules = *rules;
  pmap->tiles = fc_calloc(plattice->tiles, sizeof(*pmap->tiles));

  return pmap;
}

/**********************************************************************//**
  Free a link map, after its views.
**************************************************************************/
void link_map_destroy(struct link_map *pmap)
{
  int_vector_free(&pmap->touched);
  free(pmap->tiles);
  free(pmap);
}

/**********************************************************************//**
  The memory held.
**************************************************************************/
size_t link_map_bytes(const struct link_map *pmap)
{
  return sizeof(*pmap) + pmap->lattice->tiles * sizeof(*pmap->tiles)
         + pmap->touched.size_alloc * sizeof(int);
}

/**********************************************************************//**
  link_map_passable() for a tile not yet asked about.
**************************************************************************/
bool link_map_learn_passable(struct link_map *pmap, int tile)
{
  bool passable = pmap->rules.passable(pmap->rules.data, tile);

  pmap->tiles[tile] |=
      LINK_MAP_PASSABLE_KNOWN | (passable ? LINK_MAP_PASSABLE : 0);

  return passable;
}

/**********************************************************************//**
  Ask the rules in which of 'dirs' the tile is linked.
**************************************************************************/
static unsigned ask_links(struct link_map *pmap, int tile,
                          const int *offsets, unsigned dirs)
{
  unsigned links = 0;

  if (link_map_passable(pmap, tile)) {
    lattice_dirs_iterate(dirs, dir) {
      int other = tile + offsets[dir];

      if (other != tile && link_map_passable(pmap, other)
          && pmap->rules.linked(pmap->rules.data, tile, other)) {
        links |= 1U << dir;
      }
    } lattice_dirs_iterate_end;
  }

  return links;
}

/**********************************************************************//**
  The tile's links as its neighbours remember them. '*known' becomes the
  directions of those that remember any.
**************************************************************************/
static unsigned links_by_neighbours(const struct link_map *pmap, int tile,
                                    const int *offsets, unsigned *known)
{
  unsigned links = 0, dirs = 0;

  /* Without branches, which a mottled map would make unpredictable. */
  for (int dir = 0; dir < LATTICE_DIRS; dir++) {
    unsigned bits =
        offsets[dir] != 0 ? pmap->tiles[tile + offsets[dir]] : 0;

    dirs |= (unsigned) ((bits & LINK_MAP_LINKS_KNOWN) != 0) << dir;
    links |= (bits >> lattice_reverse(dir) & 1) << dir;
  }
  *known = dirs;

  return links;
}

/**********************************************************************//**
  The bits of a tile that has those links.
**************************************************************************/
static inline unsigned bits_of_links(const struct link_map *pmap, int tile,
                                     unsigned links)
{
  struct lattice_pos pos = lattice_pos_of(pmap->lattice, tile);

  return links | LINK_MAP_LINKS_KNOWN | (pos.y & 1) * LINK_MAP_ODD_ROW
         | (lattice_is_inner(pmap->lattice, pos) ? LINK_MAP_INNER : 0);
}

/**********************************************************************//**
  link_map_links() for a tile not yet asked about.
**************************************************************************/
unsigned link_map_learn_links(struct link_map *pmap, int tile)
{
  int buffer[LATTICE_DIRS];
  const int *offsets = lattice_offsets(pmap->lattice, tile, buffer);
  unsigned known;
  unsigned links = links_by_neighbours(pmap, tile, offsets, &known);

  links |= ask_links(pmap, tile, offsets, pmap->lattice->dirs & ~known);
  pmap->tiles[tile] |= bits_of_links(pmap, tile, links);

  return links;
}

/**********************************************************************//**
  The tile's passability or its links may have changed. The rules are not
  asked before the next flush, so the change may still be under way.
**************************************************************************/
void link_map_touch(struct link_map *pmap, int tile)
{
  /* Learning a tile's links learns the passability of its neighbours, so
   * nothing rests on a tile of which that is unknown. */
  if ((pmap->tiles[tile] & (LINK_MAP_PASSABLE_KNOWN | LINK_MAP_TOUCHED))
      == LINK_MAP_PASSABLE_KNOWN) {
    pmap->tiles[tile] |= LINK_MAP_TOUCHED;
    int_vector_append(&pmap->touched, tile);
  }
}

/**********************************************************************//**
  Bring the links of a touched tile up to date, at both ends.
**************************************************************************/
static void relink(struct link_map *pmap, int tile,
                   struct link_change_vector *changes)
{
  int buffer[LATTICE_DIRS];
  const int *offsets = lattice_offsets(pmap->lattice, tile, buffer);
  unsigned bits = pmap->tiles[tile], known;
  unsigned before = (bits & LINK_MAP_LINKS)
                    | links_by_neighbours(pmap, tile, offsets, &known);
  unsigned now = ask_links(pmap, tile, offsets, pmap->lattice->dirs);

  lattice_dirs_iterate((before ^ now) & known, dir) {
    pmap->tiles[tile + offsets[dir]] ^= 1U << lattice_reverse(dir);
  } lattice_dirs_iterate_end;
  pmap->tiles[tile] = (bits & LINK_MAP_PASSABLE) | LINK_MAP_PASSABLE_KNOWN
                      | bits_of_links(pmap, tile, now);

  if (before != now || (bits & LINK_MAP_FLIPPED) != 0) {
    link_change_vector_append(
        changes,
        (struct link_change){ tile, before & ~now, now & ~before });
  }
}

/**********************************************************************//**
  Ask the rules again about the touched tiles, and append what differs.
**************************************************************************/
void link_map_flush(struct link_map *pmap,
                    struct link_change_vector *changes)
{
  /* Links rest on the passability of both ends, so that goes first. */
  int_vector_iterate(&pmap->touched, tile) {
    if (pmap->rules.passable(pmap->rules.data, tile)
        != link_map_passable(pmap, tile)) {
      pmap->tiles[tile] ^= LINK_MAP_PASSABLE | LINK_MAP_FLIPPED;
    }
  } int_vector_iterate_end;

  int_vector_iterate(&pmap->touched, tile) {
    relink(pmap, tile, changes);
  } int_vector_iterate_end;
  pmap->touched.size = 0;
}
