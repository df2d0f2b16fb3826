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
 * The nodes of a station make one vertex, filed under mode 0, and any other
 * node is a vertex of its own. So closing a tile can take out several,
 * which is no cut vertex. That matters only if two of them cannot be walked
 * round, and only on one arbitrary way. Such shared tiles are closed in
 * turn and tried. */

/* utility */
#include "mem.h"
#include "support.h"

/* common/connectivity */
#include "shortcuts.h"
#include "sparse.h"

#include "cut_tiles.h"

enum tile_mark {
  MARK_SOURCE = 1,
  MARK_TARGET = 2,
  MARK_CUT = 4,
  MARK_JUDGED = 8
};

#define VERTEX_SHUT (-1)
#define ROOT_VISIT 0
#define BOTH_MATES 3

/* A vertex, at its place in the order of the search. */
struct visit {
  int tile;
  int parent;
  int low;
  unsigned char home; /* The mode under which the vertex is filed */

  /* The steps not yet taken: in one mode, and then in those of a mask */
  unsigned char mode, steps, later;
};

#define SPECVEC_TAG visit
#include "specvec.h"

struct search {
  const struct modes *modes;
  const struct cut_ends *ends;
  struct cut_survey *survey;
  const struct lattice *lattice;
  unsigned along_row;  /* The directions that stay in a row */
  unsigned shortcut;   /* The modes that are taken as rings */
  struct sparse marks; /* By tile */
  struct sparse order; /* By node: its visit, 0 or VERTEX_SHUT */
  struct visit_vector visits;
};

/* One mode of a search */
struct search_mode {
  const struct search *search;
  int mode;
};

/**********************************************************************//**
  Where the search keeps a vertex's place.
**************************************************************************/
static inline int *order_of(struct search *search, int tile, int home)
{
  return sparse_at(&search->order, home * search->lattice->tiles + tile);
}

/**********************************************************************//**
  Whether the tile has one of those marks.
**************************************************************************/
static inline bool has_mark(const struct search *search, int tile,
                            int marks)
{
  return (sparse_get(&search->marks, tile) & marks) != 0;
}

/**********************************************************************//**
  Whether a way may use the node.
**************************************************************************/
static inline bool admits(const struct search *search,
                          struct mode_node node)
{
  return modes_admit(
      search->modes, node,
      has_mark(search, node.tile, MARK_SOURCE | MARK_TARGET));
}

/**********************************************************************//**
  The steps that lead on from a tile in a mode.
**************************************************************************/
static inline unsigned steps_from(const struct search *search, int tile,
                                  int mode)
{
  return (search->shortcut & 1U << mode) != 0
             ? BOTH_MATES
             : ground_links(search->modes->views[mode]->ground, tile);
}

/**********************************************************************//**
  Visit a vertex for the first time. Returns FALSE if no way may use it.
  The step 'back' to the parent, if known, can tell nothing.
**************************************************************************/
fc__attribute((always_inline)) static inline bool enter(
    struct search *search, int tile, int home, int parent, unsigned back)
{
  int place = (int) search->visits.size;
  int *order = order_of(search, tile, home);
  bool is_source = has_mark(search, tile, MARK_SOURCE);

  if (!admits(search, (struct mode_node){ tile, home })) {
    *order = VERTEX_SHUT;

    return FALSE;
  }

  *order = place;
  visit_vector_reserve(&search->visits, place + 1);
  search->visits.p[place] = (struct visit){
    .tile = tile,
    .parent = parent,
    .low = home == 0 && is_source ? ROOT_VISIT : place,
    .home = home,
    .mode = home,
    .steps = steps_from(search, tile, home) & ~back,
    .later = home == 0 ? modes_at(search->modes, tile) & ~1U : 0,
  };

  return TRUE;
}

/**********************************************************************//**
  The station beside another in a mode's ring.
**************************************************************************/
static int mate_of(const struct search *search, struct mode_node node,
                   int side)
{
  const struct int_vector *stations = &search->modes->station_tiles;

  return stations
      ->p[search->survey->mates[node.mode]
              .p[2 * int_vector_find(stations, node.tile) + side]];
}

/**********************************************************************//**
  Take a visit's steps in its present mode. Depth first, go on from each
  new vertex instead. Returns the place at which the steps ran out.
**************************************************************************/
fc__attribute((always_inline)) static inline int take_steps(
    struct search *search, int place, int mode, bool depth_first)
{
  const struct visit *visit = &search->visits.p[place];
  struct mode_node from = { visit->tile, mode };
  unsigned steps = visit->steps, low = visit->low;
  int buffer[LATTICE_DIRS];
  const int *offsets = ground_offsets(
      search->modes->views[from.mode]->ground, from.tile, buffer);

  /* Along a row, the next tile is also the next in memory. */
  const unsigned preferred = depth_first ? search->along_row : 0;

  while (steps != 0) {
    int step = lattice_first_dir(
        (steps & preferred) != 0 ? steps & preferred : steps);
    struct mode_node next = { from.tile + offsets[step], from.mode };
    unsigned known, back = 1U << lattice_reverse(step);

    steps ^= 1U << step;
    if (from.mode != 0) {
      if ((search->shortcut & 1U << from.mode) != 0) {
        next.tile = mate_of(search, from, step);
      }
      next.mode = modes_stop_at(search->modes, next) ? 0 : from.mode;
      back = 0;
    }
    known = sparse_get(&search->order,
                       next.mode * search->lattice->tiles + next.tile);
    if (known != 0) {
      /* As unsigned, VERTEX_SHUT is never lower. */
      low = MIN(low, known);
    } else if (enter(search, next.tile, next.mode, place, back)
               && depth_first) {
      search->visits.p[place].steps = steps;
      search->visits.p[place].low = (int) low;
      place = (int) search->visits.size - 1;
      from = next;
      steps = search->visits.p[place].steps;
      low = search->visits.p[place].low;
      offsets = ground_offsets(search->modes->views[from.mode]->ground,
                               from.tile, buffer);
    }
  }
  search->visits.p[place].steps = 0;
  search->visits.p[place].low = (int) low;

  return place;
}

/**********************************************************************//**
  Go on from a visit until all that it leads to is visited. Depth first,
  that leaves each one's lowpoint.
**************************************************************************/
static void walk(struct search *search, int place, bool depth_first)
{
  while (place != ROOT_VISIT && place < (int) search->visits.size) {
    struct visit *visit = &search->visits.p[place];

    if (visit->steps != 0) {
      /* Constants let the compiler make a lean loop for the usual case. */
      place = visit->mode == 0 && depth_first
                  ? take_steps(search, place, 0, TRUE)
                  : take_steps(search, place, visit->mode, depth_first);
    } else if (visit->later != 0) {
      visit->mode = lattice_first_dir(visit->later);
      visit->later &= visit->later - 1;
      visit->steps = steps_from(search, visit->tile, visit->mode);
    } else if (depth_first) {
      place = visit->parent;
      search->visits.p[place].low =
          MIN(search->visits.p[place].low, visit->low);
    } else {
      place++;
    }
  }
}

/**********************************************************************//**
  Visit all that the sources lead to.
**************************************************************************/
static void walk_from_sources(struct search *search, bool depth_first)
{
  int_vector_iterate(search->ends->sources, source) {
    if (*order_of(search, source, 0) == 0
        && enter(search, source, 0, ROOT_VISIT, 0) && depth_first) {
      walk(search, (int) search->visits.size - 1, TRUE);
    }
  } int_vector_iterate_end;
  if (!depth_first) {
    walk(search, ROOT_VISIT + 1, FALSE);
  }
}

/**********************************************************************//**
  Set the places of all vertices of a tile, unless it is LATTICE_NONE.
**************************************************************************/
static void set_order(struct search *search, int tile, int place)
{
  for (int mode = 0; tile != LATTICE_NONE && mode < search->modes->count;
       mode++) {
    *order_of(search, tile, mode) = place;
  }
}

/**********************************************************************//**
  Search breadth first with one tile closed, or LATTICE_NONE. Returns how
  many targets are reached, the closed tile counting as one that is.
**************************************************************************/
static int flood(struct search *search, int closed)
{
  int reached = 0;

  while (search->visits.size > ROOT_VISIT + 1) {
    const struct visit *visit = &search->visits.p[--search->visits.size];

    *order_of(search, visit->tile, visit->home) = 0;
  }
  set_order(search, closed, VERTEX_SHUT);
  walk_from_sources(search, FALSE);

  int_vector_iterate(search->ends->targets, target) {
    reached += *order_of(search, target, 0) != 0;
  } int_vector_iterate_end;
  set_order(search, closed, 0);

  return reached;
}

/**********************************************************************//**
  Whether closing the tile could part it from the target. Ends need not be
  open.
**************************************************************************/
static bool can_cut(const struct search *search, int tile, int target)
{
  return tile != target
         && (search->ends->sources_can_close
             || !has_mark(search, tile, MARK_SOURCE));
}

/**********************************************************************//**
  Whether no way may use the tile in one mode.
**************************************************************************/
static bool is_shut(const void *data, int tile)
{
  const struct search_mode *in = data;

  return !admits(in->search, (struct mode_node){ tile, in->mode });
}

/**********************************************************************//**
  Whether the last search reached the tile as several vertices that cannot
  be walked round.
**************************************************************************/
static bool is_shared(struct search *search, int tile)
{
  unsigned homes = 0;
  int narrow = 0;

  for (int mode = 0; mode < search->modes->count; mode++) {
    homes |= (unsigned) (sparse_get(&search->order,
                                    mode * search->lattice->tiles + tile)
                         > 0)
             << mode;
  }
  if ((homes & (homes - 1)) == 0) {
    return FALSE;
  }

  lattice_dirs_iterate(homes, mode) {
    narrow += (mode == 0 && modes_at(search->modes, tile) != 1)
              || !shortcuts_can_walk_round(
                  search->modes->views[mode]->ground, tile, is_shut,
                  &(struct search_mode){ search, mode });
  } lattice_dirs_iterate_end;

  return narrow > 1;
}

/**********************************************************************//**
  Mark the cut vertices between each target and the root, and append their
  tiles. Returns whether any tile on those ways is shared.
**************************************************************************/
static bool collect_cut_vertices(struct search *search,
                                 struct int_vector *tiles)
{
  struct visit *visits = search->visits.p;
  bool any_shared = FALSE;

  int_vector_iterate(search->ends->targets, target) {
    int place = *order_of(search, target, 0);

    while (place > ROOT_VISIT && visits[place].parent != ROOT_VISIT) {
      int parent = visits[place].parent;
      int tile = visits[parent].tile;

      if (visits[place].low >= parent && can_cut(search, tile, target)
          && !has_mark(search, tile, MARK_CUT)) {
        *sparse_at(&search->marks, tile) |= MARK_CUT;
        int_vector_append(tiles, tile);
      }
      any_shared = any_shared
                   || (search->modes->count > 1 && is_shared(search, tile));
      place = parent;
    }
  } int_vector_iterate_end;

  return any_shared;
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
         place = search->visits.p[place].parent) {
      int tile = search->visits.p[place].tile;

      if (can_cut(search, tile, target)
          && !has_mark(search, tile, MARK_JUDGED)
          && (has_mark(search, tile, MARK_CUT)
              || is_shared(search, tile))) {
        *sparse_at(&search->marks, tile) |= MARK_JUDGED;
        int_vector_append(tiles, tile);
      }
    }
  } int_vector_iterate_end;

  int_vector_iterate(tiles, tile) {
    if (has_mark(search, tile, MARK_CUT) || flood(search, tile) < reached) {
      tiles->p[kept++] = tile;
    }
  } int_vector_iterate_end;
  tiles->size = kept;
}

/**********************************************************************//**
  Mark some ends. Returns the modes, but for 0, in which one is exempt from
  a blocker.
**************************************************************************/
static unsigned mark_ends(struct search *search,
                          const struct int_vector *tiles,
                          enum tile_mark mark)
{
  unsigned exempt = 0;

  int_vector_iterate(tiles, tile) {
    *sparse_at(&search->marks, tile) |= (int) mark;
    if (cluster_is_blocked(search->modes->views[0], tile)) {
      exempt |= modes_at(search->modes, tile);
    }
  } int_vector_iterate_end;

  return exempt & ~1U;
}

/**********************************************************************//**
  Take as rings the modes that can be, except those of a mask.
**************************************************************************/
static void choose_shortcuts(struct search *search, unsigned except)
{
  struct cut_survey *survey = search->survey;

  for (int mode = 1; mode < search->modes->count; mode++) {
    unsigned bit = 1U << mode;

    if (((except | survey->tried) & bit) == 0) {
      survey->tried |= bit;
      survey->has_shortcuts &= ~bit;
      if (shortcuts_find(search->modes, mode, &survey->footprint,
                         &survey->mates[mode])) {
        survey->has_shortcuts |= bit;
      }
    }
  }
  search->shortcut = survey->has_shortcuts & ~except;
}

/**********************************************************************//**
  Add the visits to the survey's footprint.
**************************************************************************/
static void leave_footprint(const struct search *search)
{
  int last = -1;

  for (size_t place = ROOT_VISIT + 1; place < search->visits.size;
       place++) {
    int span = search->visits.p[place].tile / FOOTPRINT_SPAN;

    if (span != last) {
      dbv_set(&search->survey->footprint, span);
      last = span;
    }
  }
}

/**********************************************************************//**
  Give the survey a footprint, if it has none.
**************************************************************************/
static void begin_footprint(struct cut_survey *survey,
                            const struct lattice *plattice)
{
  if (survey->footprint.vec == NULL) {
    dbv_init(&survey->footprint, plattice->tiles / FOOTPRINT_SPAN + 1);
  }
}

/**********************************************************************//**
  Set 'chokepoints' to the tiles whose closing would part some target from
  all the sources. For a single target they are in order from the sources.
**************************************************************************/
void cut_tiles_find(const struct modes *pmodes, const struct cut_ends *ends,
                    struct cut_survey *survey,
                    struct int_vector *chokepoints)
{
  const struct lattice *plattice = pmodes->views[0]->pool->lattice;
  struct search search = {
    .modes = pmodes,
    .ends = ends,
    .survey = survey,
    .lattice = plattice,
    .marks = sparse_new(plattice->tiles),
    .order = sparse_new((size_t) plattice->tiles * pmodes->count),
  };
  unsigned exempt;

  lattice_dirs_iterate(plattice->dirs, dir) {
    search.along_row |= (unsigned) (plattice->step_y[dir] == 0) << dir;
  } lattice_dirs_iterate_end;
  begin_footprint(survey, plattice);
  for (int mode = 0; mode < pmodes->count; mode++) {
    ground_flush(pmodes->views[mode]->ground);
  }
  visit_vector_append(&search.visits,
                      (struct visit){ .tile = LATTICE_NONE });
  exempt = mark_ends(&search, ends->sources, MARK_SOURCE);
  exempt |= mark_ends(&search, ends->targets, MARK_TARGET);
  choose_shortcuts(&search, exempt);

  chokepoints->size = 0;
  walk_from_sources(&search, TRUE);
  leave_footprint(&search);
  if (collect_cut_vertices(&search, chokepoints)) {
    add_shared_tiles(&search, chokepoints);
  }
  int_vector_reverse(chokepoints);

  sparse_free(&search.marks);
  sparse_free(&search.order);
  visit_vector_free(&search.visits);
}

/**********************************************************************//**
  Some other kind of search has looked at those tiles.
**************************************************************************/
void cut_survey_add(struct cut_survey *survey,
                    const struct lattice *plattice,
                    const struct int_vector *tiles)
{
  begin_footprint(survey, plattice);
  int_vector_iterate(tiles, tile) {
    dbv_set(&survey->footprint, tile / FOOTPRINT_SPAN);
  } int_vector_iterate_end;
}

/**********************************************************************//**
  The tile, or with LATTICE_NONE any, changed in the modes of a mask.
  Returns whether that can change what a search found.
**************************************************************************/
bool cut_survey_note(struct cut_survey *survey,
                     const struct lattice *plattice, int tile,
                     unsigned mode_mask)
{
  bool seen = tile == LATTICE_NONE;

  for (int dir = -1;
       dir < LATTICE_DIRS && !seen && survey->footprint.vec != NULL;
       dir++) {
    int near = dir < 0 ? tile : lattice_step(plattice, tile, dir);

    seen = near != LATTICE_NONE
           && dbv_isset(&survey->footprint, near / FOOTPRINT_SPAN);
  }
  if (seen) {
    survey->tried &= ~mode_mask;
  }

  return seen;
}

/**********************************************************************//**
  Release the memory.
**************************************************************************/
void cut_survey_free(struct cut_survey *survey)
{
  dbv_free(&survey->footprint);
  for (int mode = 0; mode < MAX_MODES; mode++) {
    int_vector_free(&survey->mates[mode]);
  }
}
