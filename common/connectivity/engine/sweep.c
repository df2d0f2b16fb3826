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

#include "sweep.h"

/**********************************************************************//**
  A way has come to a node.
**************************************************************************/
static inline void offer(struct sweep *work, struct mode_node node,
                         int distance, int previous)
{
  int *number = sparse_at(&work->visit_of[node.mode], node.tile);

  if (*number == 0) {
    *number = (int) work->visits.size;
    sweep_visit_vector_reserve(&work->visits, *number + 1);
  } else if (work->visits.p[*number].distance <= distance) {
    return;
  }
  work->visits.p[*number] =
      (struct sweep_visit){ node, distance, previous, FALSE };
  rising_queue_push(&work->queue, distance, *number);
}

/**********************************************************************//**
  Start at a near end, which is the first place even if it is not
  passable. The tile 'closed', unless LATTICE_NONE, counts as blocked.
**************************************************************************/
void sweep_begin(struct sweep *work, const struct gauge *pgauge, int start,
                 int closed)
{
  for (size_t i = 1; i < work->visits.size; i++) {
    struct mode_node node = work->visits.p[i].node;

    *sparse_at(&work->visit_of[node.mode], node.tile) = 0;
  }
  for (int mode = 0; mode < pgauge->modes->count; mode++) {
    if (work->visit_of[mode].pages == NULL) {
      work->visit_of[mode] = sparse_new(gauge_lattice(pgauge)->tiles);
    }
  }
  sweep_visit_vector_reserve(&work->visits, 1);
  rising_queue_clear(&work->queue);
  work->gauge = pgauge;
  work->start = start;
  work->closed = closed;
  work->last = 0;

  gauge_flush(pgauge);
  offer(work, (struct mode_node){ start, 0 }, 0, 0);
}

/**********************************************************************//**
  Whether something blocks the node.
**************************************************************************/
static inline bool is_blocked(const struct sweep *work,
                              struct mode_node node)
{
  return node.tile == work->closed
         || cluster_is_blocked(work->gauge->modes->views[node.mode],
                               node.tile);
}

/**********************************************************************//**
  Go on from a visit.
**************************************************************************/
static void leave(struct sweep *work, int number, bool blocked)
{
  const struct gauge *pgauge = work->gauge;
  const struct sweep_visit visit = work->visits.p[number];
  const struct mode_node node = visit.node;
  const int least = visit.distance + (pgauge->cost == NULL);
  int buffer[LATTICE_DIRS];
  const int *offsets;

  lattice_dirs_iterate(gauge_changes(pgauge, node), mode) {
    offer(work, (struct mode_node){ node.tile, mode }, visit.distance,
          number);
  } lattice_dirs_iterate_end;

  if (least > pgauge->limit
      || (blocked
          && (node.tile != work->start
              || !modes_stop_at(pgauge->modes, node)))) {
    return;
  }

  offsets = lattice_offsets(gauge_lattice(pgauge), node.tile, buffer);
  lattice_dirs_iterate(
      ground_links(pgauge->modes->views[node.mode]->ground, node.tile),
      dir) {
    int tile = node.tile + offsets[dir];
    int known = sparse_get(&work->visit_of[node.mode], tile);

    if (known == 0 || work->visits.p[known].distance > least) {
      int distance =
          visit.distance + gauge_cost(pgauge, node.mode, node.tile, tile);

      if (distance <= pgauge->limit) {
        offer(work, (struct mode_node){ tile, node.mode }, distance,
              number);
      }
    }
  } lattice_dirs_iterate_end;
}

/**********************************************************************//**
  Set 'place' to the next one. Returns FALSE if there is none.
**************************************************************************/
bool sweep_next(struct sweep *work, struct sweep_place *place)
{
  struct rising_item item;

  if (work->last != 0) {
    leave(work, work->last, work->last_is_blocked);
    work->last = 0;
  }

  while (rising_queue_pop(&work->queue, &item)) {
    const struct sweep_visit *visit = &work->visits.p[item.value];
    bool blocked;

    if (visit->distance != (int) item.key) {
      continue;
    }
    blocked = is_blocked(work, visit->node);
    if (visit->node.mode == 0) {
      *place = (struct sweep_place){
        visit->node.tile, visit->distance,
        !blocked
            && ground_passable(work->gauge->modes->views[0]->ground,
                               visit->node.tile)
      };
      work->last = item.value;
      work->last_is_blocked = blocked;

      return TRUE;
    }
    leave(work, item.value, blocked);
  }

  return FALSE;
}

/**********************************************************************//**
  Append the tiles of a shortest way to a place that the sweep has come
  to, from there back. It leaves out what it shares with the ways that
  were traced before.
**************************************************************************/
void sweep_trace(struct sweep *work, int tile, struct int_vector *tiles)
{
  for (int number = sparse_get(&work->visit_of[0], tile);
       number != 0 && !work->visits.p[number].is_traced;
       number = work->visits.p[number].previous) {
    work->visits.p[number].is_traced = TRUE;
    int_vector_append(tiles, work->visits.p[number].node.tile);
  }
}

/**********************************************************************//**
  Append the tiles that the sweep has looked at, once for each mode.
**************************************************************************/
void sweep_list_visited(const struct sweep *work, struct int_vector *tiles)
{
  for (size_t i = 1; i < work->visits.size; i++) {
    int_vector_append(tiles, work->visits.p[i].node.tile);
  }
}

/**********************************************************************//**
  Release the memory.
**************************************************************************/
void sweep_free(struct sweep *work)
{
  for (int mode = 0; mode < MAX_MODES; mode++) {
    sparse_free(&work->visit_of[mode]);
  }
  sweep_visit_vector_free(&work->visits);
  rising_queue_free(&work->queue);
}
