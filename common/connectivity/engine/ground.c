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

#include "ground.h"

/**********************************************************************//**
  Make a ground that knows nothing yet.
**************************************************************************/
struct ground *ground_new(const struct lattice *plattice,
                          const struct ground_rules *rules)
{
  struct ground *pground = fc_calloc(1, sizeof(*pground));

  pground->lattice = plattice;
  pground->rules = *rules;
  pground->tiles = fc_calloc(plattice->tiles, sizeof(*pground->tiles));
  pground->clock = GROUND_FIRST_CLOCK;

  return pground;
}

/**********************************************************************//**
  Free a ground, after its views.
**************************************************************************/
void ground_destroy(struct ground *pground)
{
  int_vector_free(&pground->touched);
  free(pground->tiles);
  free(pground);
}

/**********************************************************************//**
  The memory held.
**************************************************************************/
size_t ground_bytes(const struct ground *pground)
{
  return sizeof(*pground)
         + pground->lattice->tiles * sizeof(*pground->tiles)
         + pground->touched.size_alloc * sizeof(int);
}

/**********************************************************************//**
  ground_passable() for a tile not yet asked about.
**************************************************************************/
bool ground_learn_passable(struct ground *pground, int tile)
{
  bool passable = pground->rules.passable(pground->rules.data, tile);

  pground->tiles[tile] |=
      GROUND_PASSABLE_KNOWN | (passable ? GROUND_PASSABLE : 0);

  return passable;
}

/**********************************************************************//**
  Ask the rules in which of 'dirs' the tile is linked.
**************************************************************************/
static unsigned ask_links(struct ground *pground, int tile,
                          const int *offsets, unsigned dirs)
{
  unsigned links = 0;

  if (ground_passable(pground, tile)) {
    lattice_dirs_iterate(dirs, dir) {
      int other = tile + offsets[dir];

      if (other != tile && ground_passable(pground, other)
          && pground->rules.linked(pground->rules.data, tile, other)) {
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
static unsigned links_by_neighbours(const struct ground *pground, int tile,
                                    const int *offsets, unsigned *known)
{
  unsigned links = 0, dirs = 0;

  /* Without branches, which a mottled map would make unpredictable. */
  for (int dir = 0; dir < LATTICE_DIRS; dir++) {
    unsigned bits =
        offsets[dir] != 0 ? pground->tiles[tile + offsets[dir]] : 0;

    dirs |= (unsigned) ((bits & GROUND_LINKS_KNOWN) != 0) << dir;
    links |= (bits >> lattice_reverse(dir) & 1) << dir;
  }
  *known = dirs;

  return links;
}

/**********************************************************************//**
  The bits of a tile that has those links.
**************************************************************************/
static inline unsigned bits_of_links(const struct ground *pground, int tile,
                                     unsigned links)
{
  struct lattice_pos pos = lattice_pos_of(pground->lattice, tile);

  return links | GROUND_LINKS_KNOWN | (pos.y & 1) * GROUND_ODD_ROW
         | (lattice_is_inner(pground->lattice, pos) ? GROUND_INNER : 0);
}

/**********************************************************************//**
  ground_links() for a tile not yet asked about.
**************************************************************************/
unsigned ground_learn_links(struct ground *pground, int tile)
{
  int buffer[LATTICE_DIRS];
  const int *offsets = lattice_offsets(pground->lattice, tile, buffer);
  unsigned known;
  unsigned links = links_by_neighbours(pground, tile, offsets, &known);

  links |=
      ask_links(pground, tile, offsets, pground->lattice->dirs & ~known);
  pground->tiles[tile] |= bits_of_links(pground, tile, links);

  return links;
}

/**********************************************************************//**
  The tile's passability or its links may have changed. The rules are not
  asked before the next flush, so the change may still be under way.
**************************************************************************/
void ground_touch(struct ground *pground, int tile)
{
  /* Learning a tile's links learns the passability of its neighbours, so
   * nothing rests on a tile of which that is unknown. */
  if ((pground->tiles[tile] & (GROUND_PASSABLE_KNOWN | GROUND_TOUCHED))
      == GROUND_PASSABLE_KNOWN) {
    pground->tiles[tile] |= GROUND_TOUCHED;
    int_vector_append(&pground->touched, tile);
    pground->clock++;
  }
}

/**********************************************************************//**
  Bring the links of a touched tile up to date, at both ends.
**************************************************************************/
static void relink(struct ground *pground, int tile)
{
  int buffer[LATTICE_DIRS];
  const int *offsets = lattice_offsets(pground->lattice, tile, buffer);
  unsigned bits = pground->tiles[tile], known;
  unsigned before = (bits & GROUND_LINKS)
                    | links_by_neighbours(pground, tile, offsets, &known);
  unsigned now = ask_links(pground, tile, offsets, pground->lattice->dirs);

  lattice_dirs_iterate((before ^ now) & known, dir) {
    pground->tiles[tile + offsets[dir]] ^= 1U << lattice_reverse(dir);
  } lattice_dirs_iterate_end;
  pground->tiles[tile] = (bits & GROUND_PASSABLE) | GROUND_PASSABLE_KNOWN
                         | bits_of_links(pground, tile, now);

  if (before != now || (bits & GROUND_FLIPPED) != 0) {
    pground->journal[pground->journal_end++ % GROUND_JOURNAL_SIZE] =
        (struct ground_change){ tile, before & ~now, now & ~before };
  }
}

/**********************************************************************//**
  Ask the rules again about the touched tiles, and journal what differs.
**************************************************************************/
void ground_flush(struct ground *pground)
{
  /* Links rest on the passability of both ends, so that goes first. */
  int_vector_iterate(&pground->touched, tile) {
    if (pground->rules.passable(pground->rules.data, tile)
        != ground_passable(pground, tile)) {
      pground->tiles[tile] ^= GROUND_PASSABLE | GROUND_FLIPPED;
    }
  } int_vector_iterate_end;

  int_vector_iterate(&pground->touched, tile) {
    relink(pground, tile);
  } int_vector_iterate_end;
  pground->touched.size = 0;
}

/**********************************************************************//**
  Whether the two tiles are adjacent and linked.
**************************************************************************/
bool ground_joins(struct ground *pground, int tile, int other)
{
  lattice_dirs_iterate(ground_links(pground, tile), dir) {
    if (lattice_step(pground->lattice, tile, dir) == other) {
      return TRUE;
    }
  } lattice_dirs_iterate_end;

  return FALSE;
}
