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

#include "shortcuts.h"

/* A mode, as a view that leaves a footprint */
struct probe {
  const struct cluster_view *view;
  struct dbv *footprint;
  /* Made when wanted: without the narrow tiles, and with them */
  struct cluster_view *wide, *whole;
};

/**********************************************************************//**
  Whether the neighbours that a tile joins also hang together on the ring
  around it.
**************************************************************************/
bool shortcuts_can_walk_round(struct ground *pground, int tile,
                              bool (*is_shut)(const void *data, int tile),
                              const void *data)
{
  int buffer[LATTICE_DIRS];
  const int *offsets = lattice_offsets(pground->lattice, tile, buffer);
  unsigned members = 0, joined, reached, waiting;

  for (int dir = 0; dir < LATTICE_DIRS; dir++) {
    if (offsets[dir] != 0 && !is_shut(data, tile + offsets[dir])) {
      members |= 1U << dir;
    }
  }
  joined = members & ground_links(pground, tile);

  for (reached = waiting = joined & -joined;
       waiting != 0 && (joined & ~reached) != 0;) {
    int dir = lattice_first_dir(waiting);
    unsigned found =
        pground->lattice
            ->ring[dir][ground_links(pground, tile + offsets[dir])]
        & members & ~reached;

    reached |= found;
    waiting = (waiting & (waiting - 1)) | found;
  }

  return (joined & ~reached) == 0;
}

/**********************************************************************//**
  Whether the tile is blocked.
**************************************************************************/
static bool is_blocked(const void *data, int tile)
{
  const struct probe *probe = data;

  if (probe->footprint != NULL) {
    dbv_set(probe->footprint, tile / FOOTPRINT_SPAN);
  }

  return cluster_is_blocked(probe->view, tile);
}

/**********************************************************************//**
  Whether the tile is blocked, or could be a cut tile.
**************************************************************************/
static bool is_narrow(const void *data, int tile)
{
  const struct probe *probe = data;

  return is_blocked(data, tile)
         || !shortcuts_can_walk_round(probe->view->ground, tile, is_blocked,
                                      data);
}

/**********************************************************************//**
  Whether the straight way to a tile has none that is narrow. In the air it
  mostly has not, and a search would test a band of tiles beside it too.
**************************************************************************/
static bool is_straight_way_wide(const struct probe *probe, int tile,
                                 int goal)
{
  struct ground *pground = probe->view->ground;
  const struct lattice *plattice = pground->lattice;
  struct lattice_pos end = lattice_pos_of(plattice, goal);
  int least =
      lattice_distance(plattice, lattice_pos_of(plattice, tile), end);

  while (tile != goal) {
    int buffer[LATTICE_DIRS];
    const int *offsets = lattice_offsets(plattice, tile, buffer);
    int next = tile;

    lattice_dirs_iterate(ground_links(pground, tile), dir) {
      int distance = lattice_distance(
          plattice, lattice_pos_of(plattice, tile + offsets[dir]), end);

      if (distance < least) {
        least = distance;
        next = tile + offsets[dir];
      }
    } lattice_dirs_iterate_end;
    if (next == tile || is_narrow(probe, next)) {
      return FALSE;
    }
    tile = next;
  }

  return TRUE;
}

/**********************************************************************//**
  Whether two tiles are connected in one of the probe's own views.
**************************************************************************/
static bool are_joined(const struct probe *probe,
                       struct cluster_view **view,
                       bool (*is_shut)(const void *data, int tile), int a,
                       int b)
{
  if (*view == NULL) {
    /* It is gone before any blocker moves, so it need heed none. */
    *view = cluster_view_new(
        probe->view->pool, probe->view->ground,
        &(struct cluster_blockers){ is_shut, probe, NULL });
  }

  return cluster_connected(*view, a, b);
}

/**********************************************************************//**
  Put the station in the ring of the first of 'firsts' that it is joined to,
  or in a new one. Returns FALSE if only a narrow way joins them.
**************************************************************************/
static bool join_ring(const struct int_vector *stations, int station,
                      struct probe *probe, struct int_vector *firsts,
                      int *mates)
{
  int_vector_iterate(firsts, first) {
    /* From the ring's last station, which is likely to be near */
    int last = mates[2 * first];
    int a = stations->p[station], b = stations->p[last];

    if (is_straight_way_wide(probe, a, b)
        || are_joined(probe, &probe->wide, is_narrow, a, b)) {
      mates[2 * station] = last;
      mates[2 * station + 1] = first;
      mates[2 * last + 1] = mates[2 * first] = station;

      return TRUE;
    }
    if (are_joined(probe, &probe->whole, is_blocked, a, b)) {
      return FALSE;
    }
  } int_vector_iterate_end;
  int_vector_append(firsts, station);

  return TRUE;
}

/**********************************************************************//**
  If rings can stand for the mode, return TRUE, and set 'mates' to the two
  neighbours in its ring of each of the 'station_tiles', as places in that
  list. It marks the 'footprint', unless NULL, where it looks.
**************************************************************************/
bool shortcuts_find(const struct modes *pmodes, int mode,
                    struct dbv *footprint, struct int_vector *mates)
{
  const struct int_vector *stations = &pmodes->station_tiles;
  struct probe probe = { .view = pmodes->views[mode],
                         .footprint = footprint };
  struct int_vector firsts = { 0 };
  bool found = TRUE;

  int_vector_reserve(mates, 2 * stations->size);
  for (int i = 0; found && i < (int) stations->size; i++) {
    struct mode_node node = { stations->p[i], mode };

    mates->p[2 * i] = mates->p[2 * i + 1] = i;
    if (modes_stop_at(pmodes, node) && !is_blocked(&probe, node.tile)) {
      found = !is_narrow(&probe, node.tile)
              && join_ring(stations, i, &probe, &firsts, mates->p);
    }
  }

  int_vector_free(&firsts);
  if (probe.wide != NULL) {
    cluster_view_destroy(probe.wide);
  }
  if (probe.whole != NULL) {
    cluster_view_destroy(probe.whole);
  }

  return found;
}
