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
  Put the station in the ring of the first of 'firsts' that it is joined to,
  or in a new one. Returns FALSE if only a narrow way joins them.
**************************************************************************/
static bool join_ring(const struct int_vector *stations, int station,
                      struct cluster_view *const *views,
                      struct int_vector *firsts, int *mates)
{
  int_vector_iterate(firsts, first) {
    /* From the ring's last station, which is likely to be near */
    int last = mates[2 * first];

    if (cluster_connected(views[0], stations->p[station],
                          stations->p[last])) {
      mates[2 * station] = last;
      mates[2 * station + 1] = first;
      mates[2 * last + 1] = mates[2 * first] = station;

      return TRUE;
    }
    if (cluster_connected(views[1], stations->p[station],
                          stations->p[last])) {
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
  struct cluster_view *real = pmodes->views[mode];
  const struct probe probe = { real, footprint };
  struct cluster_view *views[2];
  struct int_vector firsts = { 0 };
  bool found = TRUE;

  /* They are gone before any blocker moves, so they need heed none. */
  for (int i = 0; i < 2; i++) {
    views[i] = cluster_view_new(
        real->pool, real->ground,
        &(struct cluster_blockers){ i == 0 ? is_narrow : is_blocked, &probe,
                                    NULL });
  }

  int_vector_reserve(mates, 2 * stations->size);
  for (int i = 0; found && i < (int) stations->size; i++) {
    struct mode_node node = { stations->p[i], mode };

    mates->p[2 * i] = mates->p[2 * i + 1] = i;
    if (modes_stop_at(pmodes, node) && !is_blocked(&probe, node.tile)) {
      found = !is_narrow(&probe, node.tile)
              && join_ring(stations, i, views, &firsts, mates->p);
    }
  }

  int_vector_free(&firsts);
  cluster_view_destroy(views[0]);
  cluster_view_destroy(views[1]);

  return found;
}
