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

/* A chokepoint parts a target from all sources. Join the sources to one
 * imaginary root, and chokepoints are the cut vertices on the way from a
 * target up to it, which one depth-first search finds by lowpoints.
 *
 * With several modes, closing a tile takes out several nodes at once,
 * which is no cut vertex. Only tiles on one arbitrary way can matter, so
 * those of them that have several nodes are closed in turn and tried. */

/* utility */
#include "mem.h"

#include "cut_tiles.h"

enum tile_mark {
  MARK_SOURCE = 1,
  MARK_TARGET = 2,
  MARK_CUT = 4,
  MARK_JUDGED = 8
};

#define NODE_SHUT (-1)
#define ROOT_VISIT 0

/* A node, at its place in the order of the search. */
struct visit {
  int tile;
  int parent;
  int low;
  unsigned short mode;
  unsigned short steps; /* Not yet taken: links, then changes of mode */
};

struct search {
  const struct modes *modes;
  const struct cut_ends *ends;
  const struct lattice *lattice;
  unsigned char *marks; /* By tile */
  int *order;           /* By node: its visit, 0 or NODE_SHUT */
  struct visit *visits;
  int visit_count;
};

/**********************************************************************//**
  Where the search keeps a node's place.
**************************************************************************/
static inline int *order_of(const struct search *search, int tile, int mode)
{
  return &search->order[(size_t) mode * search->lattice->tiles + tile];
}

/**********************************************************************//**
  Visit a node for the first time. Returns FALSE if no way may use it.
**************************************************************************/
static inline bool enter(struct search *search, int tile, int mode,
                         int parent)
{
  const struct cluster_view *view = search->modes->views[mode];
  unsigned boardable = modes_at(search->modes, tile);
  bool is_station = (boardable & (1U << mode)) != 0;
  bool is_end = is_station
                && (search->marks[tile] & (MARK_SOURCE | MARK_TARGET)) != 0;
  unsigned changes = mode == 0 ? boardable & ~1U : is_station;
  int place = search->visit_count;

  if (!is_end && cluster_is_blocked(view, tile)) {
    *order_of(search, tile, mode) = NODE_SHUT;
    return FALSE;
  }

  *order_of(search, tile, mode) = place;
  search->visits[search->visit_count++] = (struct visit){
    .tile = tile,
    .parent = parent,
    .low = mode == 0 && (search->marks[tile] & MARK_SOURCE) != 0
               ? ROOT_VISIT
               : place,
    .mode = mode,
    .steps = ground_links(view->ground, tile) | changes << LATTICE_DIRS,
  };

  return TRUE;
}

/**********************************************************************//**
  Take a visit's steps until one enters a new node, and return whether one
  did.
**************************************************************************/
static inline bool descend(struct search *search, int place)
{
  struct visit *visit = &search->visits[place];
  int buffer[LATTICE_DIRS];
  const int *offsets =
      lattice_offsets(search->lattice, visit->tile, buffer);
  int low = visit->low;
  unsigned steps = visit->steps;
  bool entered = FALSE;

  while (steps != 0 && !entered) {
    int step = lattice_first_dir(steps);
    int tile =
        step < LATTICE_DIRS ? visit->tile + offsets[step] : visit->tile;
    int mode = step < LATTICE_DIRS ? visit->mode : step - LATTICE_DIRS;
    int known = *order_of(search, tile, mode);

    steps &= steps - 1;
    if (known == 0) {
      entered = enter(search, tile, mode, place);
    } else if ((unsigned) known < (unsigned) low) {
      /* As unsigned, NODE_SHUT is never lower. */
      low = known;
    }
  }
  visit->low = low;
  visit->steps = steps;

  return entered;
}

/**********************************************************************//**
  Forget the visits.
**************************************************************************/
static void restart(struct search *search)
{
  for (int place = ROOT_VISIT + 1; place < search->visit_count; place++) {
    *order_of(search, search->visits[place].tile,
              search->visits[place].mode) = 0;
  }
  search->visit_count = ROOT_VISIT + 1;
}

/**********************************************************************//**
  Search depth first from the sources, leaving each visit's lowpoint.
**************************************************************************/
static void find_lowpoints(struct search *search)
{
  int_vector_iterate(search->ends->sources, source) {
    int place = search->visit_count;

    if (*order_of(search, source, 0) != 0
        || !enter(search, source, 0, ROOT_VISIT)) {
      continue;
    }
    while (place != ROOT_VISIT) {
      const struct visit *visit = &search->visits[place];

      if (visit->steps != 0 && descend(search, place)) {
        place = search->visit_count - 1;
      } else {
        place = visit->parent;
        search->visits[place].low =
            MIN(search->visits[place].low, visit->low);
      }
    }
  } int_vector_iterate_end;
}

/**********************************************************************//**
  Search breadth first with one tile closed, or LATTICE_NONE. Returns how
  many targets are reached, the closed tile counting as one that is.
**************************************************************************/
static int flood(struct search *search, int closed)
{
  int reached = 0;

  restart(search);
  for (int mode = 0; closed != LATTICE_NONE && mode < search->modes->count;
       mode++) {
    *order_of(search, closed, mode) = NODE_SHUT;
  }
  int_vector_iterate(search->ends->sources, source) {
    if (*order_of(search, source, 0) == 0) {
      enter(search, source, 0, ROOT_VISIT);
    }
  } int_vector_iterate_end;

  for (int place = ROOT_VISIT + 1; place < search->visit_count; place++) {
    while (descend(search, place)) {
      /* Each round queues a node. */
    }
  }

  int_vector_iterate(search->ends->targets, target) {
    reached += *order_of(search, target, 0) != 0;
  } int_vector_iterate_end;
  for (int mode = 0; closed != LATTICE_NONE && mode < search->modes->count;
       mode++) {
    *order_of(search, closed, mode) = 0;
  }

  return reached;
}

/**********************************************************************//**
  Whether closing the tile could part it from the target. Ends need not be
  open.
**************************************************************************/
static bool can_cut(const struct search *search, int tile, int target)
{
  return tile != target
         && ((search->marks[tile] & MARK_SOURCE) == 0
             || search->ends->sources_can_close);
}

/**********************************************************************//**
  Mark the cut vertices between each target and the root, and append their
  tiles.
**************************************************************************/
static void collect_cut_vertices(struct search *search,
                                 struct int_vector *tiles)
{
  int_vector_iterate(search->ends->targets, target) {
    int place = *order_of(search, target, 0);

    while (place > ROOT_VISIT
           && search->visits[place].parent != ROOT_VISIT) {
      int parent = search->visits[place].parent;
      int tile = search->visits[parent].tile;

      if (search->visits[place].low >= parent
          && can_cut(search, tile, target)
          && (search->marks[tile] & MARK_CUT) == 0) {
        search->marks[tile] |= MARK_CUT;
        int_vector_append(tiles, tile);
      }
      place = parent;
    }
  } int_vector_iterate_end;
}

/**********************************************************************//**
  Whether the last search reached the tile in more than one mode.
**************************************************************************/
static bool has_several_nodes(const struct search *search, int tile)
{
  int nodes = 0;

  for (int mode = 0; mode < search->modes->count; mode++) {
    nodes += *order_of(search, tile, mode) > 0;
  }

  return nodes > 1;
}

/**********************************************************************//**
  Replace 'tiles', the cut vertices, by all chokepoints.
**************************************************************************/
static void add_shared_tiles(struct search *search,
                             struct int_vector *tiles)
{
  int reached = flood(search, LATTICE_NONE);
  size_t kept = 0;

  tiles->size = 0;
  int_vector_iterate(search->ends->targets, target) {
    for (int place = *order_of(search, target, 0); place > ROOT_VISIT;
         place = search->visits[place].parent) {
      int tile = search->visits[place].tile;

      if (can_cut(search, tile, target)
          && (search->marks[tile] & MARK_JUDGED) == 0
          && ((search->marks[tile] & MARK_CUT) != 0
              || has_several_nodes(search, tile))) {
        search->marks[tile] |= MARK_JUDGED;
        int_vector_append(tiles, tile);
      }
    }
  } int_vector_iterate_end;

  int_vector_iterate(tiles, tile) {
    if ((search->marks[tile] & MARK_CUT) != 0
        || flood(search, tile) < reached) {
      tiles->p[kept++] = tile;
    }
  } int_vector_iterate_end;
  tiles->size = kept;
}

/**********************************************************************//**
  Set 'chokepoints' to the tiles whose closing would part some target from
  all the sources. For a single target they are in order from the sources.
**************************************************************************/
void cut_tiles_find(const struct modes *pmodes, const struct cut_ends *ends,
                    struct int_vector *chokepoints)
{
  const struct lattice *plattice = pmodes->views[0]->pool->lattice;
  size_t nodes = (size_t) plattice->tiles * pmodes->count;
  struct search search = {
    .modes = pmodes,
    .ends = ends,
    .lattice = plattice,
    .marks = fc_calloc(plattice->tiles, 1),
    .order = fc_calloc(nodes, sizeof(int)),
    .visits = fc_malloc((nodes + 1) * sizeof(struct visit)),
    .visit_count = ROOT_VISIT + 1,
  };

  search.visits[ROOT_VISIT] = (struct visit){ .tile = LATTICE_NONE };
  for (int mode = 0; mode < pmodes->count; mode++) {
    cluster_view_refresh(pmodes->views[mode]);
  }
  int_vector_iterate(ends->sources, tile) {
    search.marks[tile] |= MARK_SOURCE;
  } int_vector_iterate_end;
  int_vector_iterate(ends->targets, tile) {
    search.marks[tile] |= MARK_TARGET;
  } int_vector_iterate_end;

  chokepoints->size = 0;
  find_lowpoints(&search);
  collect_cut_vertices(&search, chokepoints);
  if (pmodes->count > 1) {
    add_shared_tiles(&search, chokepoints);
  }
  int_vector_reverse(chokepoints);

  free(search.marks);
  free(search.order);
  free(search.visits);
}
