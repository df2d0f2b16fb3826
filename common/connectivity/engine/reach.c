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

#include <limits.h>

/* common/connectivity */
#include "cluster_grow.h"

#include "reach.h"

enum side {
  NEAR_SIDE,
  FAR_SIDE
};

/**********************************************************************//**
  The pool of the views.
**************************************************************************/
static struct cluster_pool *pool_of(const struct reach *work)
{
  return work->modes->views[0]->pool;
}

/**********************************************************************//**
  The number of a node's cluster.
**************************************************************************/
static int cluster_of(const struct reach *work, struct mode_node node)
{
  return modes_cluster(
      work->modes, node.mode,
      cluster_at(work->modes->views[node.mode], node.tile));
}

/**********************************************************************//**
  Whether the start's side has taken in the node.
**************************************************************************/
static bool is_near(const struct reach *work, struct mode_node node)
{
  return int_vector_sorted_has(&work->taken[NEAR_SIDE],
                               cluster_of(work, node));
}

/**********************************************************************//**
  Give a side the node, if that is open.
**************************************************************************/
static void push(struct reach *work, enum side side, struct mode_node node)
{
  if (cluster_classify(work->modes->views[node.mode], node.tile)
      >= CLUSTER_FIRST) {
    mode_node_vector_append(&work->pending[side], node);
  }
}

/**********************************************************************//**
  List the nodes by which a way leaves an end in one mode: the end itself,
  or if that is labelled as blocked, its neighbours. 'gates' has room for
  MAX_NODE_STEPS. Returns their number.
**************************************************************************/
static int list_gates(const struct reach *work, struct mode_node end,
                      struct step *gates)
{
  if (cluster_at(work->modes->views[end.mode], end.tile)
      == CLUSTER_BLOCKED) {
    return modes_steps(work->modes, end, TRUE, gates);
  }
  gates[0] = (struct step){ end, STEP_TRANSFER };

  return 1;
}

/**********************************************************************//**
  Start a side at an end. 'adjacent_goals', unless NULL, are the sorted
  goals that a blocked end may be linked to directly.
**************************************************************************/
static void push_end(struct reach *work, enum side side, int tile,
                     const struct int_vector *adjacent_goals)
{
  lattice_dirs_iterate(modes_at(work->modes, tile), mode) {
    struct step gates[MAX_NODE_STEPS];
    int count;

    cluster_classify(work->modes->views[mode], tile);
    count = list_gates(work, (struct mode_node){ tile, mode }, gates);
    for (int i = 0; i < count; i++) {
      push(work, side, gates[i].to);
      if (adjacent_goals != NULL
          && int_vector_sorted_has(adjacent_goals, gates[i].to.tile)
          && modes_stop_at(work->modes, gates[i].to)) {
        int_vector_append(&work->found, gates[i].to.tile);
      }
    }
  } lattice_dirs_iterate_end;
}

/**********************************************************************//**
  Give a side the nodes that the stations of a cluster lead to.
**************************************************************************/
static void follow_stations(struct reach *work, enum side side, int mode,
                            int root)
{
  int_vector_iterate(&work->modes->station_tiles, tile) {
    struct step transfers[MAX_NODE_STEPS];
    int count =
        cluster_at(work->modes->views[mode], tile) == root ? modes_steps(
            work->modes, (struct mode_node){ tile, mode }, FALSE, transfers)
                                                           : 0;

    for (int i = 0; i < count; i++) {
      push(work, side, transfers[i].to);
    }
  } int_vector_iterate_end;
}

/**********************************************************************//**
  Take in the side's pending clusters that are complete, and those that they
  lead to. Returns whether any was new.
**************************************************************************/
static bool take_in(struct reach *work, enum side side)
{
  struct mode_node_vector *pending = &work->pending[side];
  size_t before = work->taken[side].size, kept = 0;

  for (size_t i = 0; i < pending->size; i++) {
    struct mode_node node = pending->p[i];
    struct cluster_view *view = work->modes->views[node.mode];
    int root = cluster_at(view, node.tile);
    int cluster = modes_cluster(work->modes, node.mode, root);

    if (!cluster_is_complete(view, root)) {
      pending->p[kept++] = node;
    } else if (int_vector_sorted_has(&work->taken[!side], cluster)) {
      /* The start's side takes this in when it goes on to the next goal. */
      pending->p[kept++] = node;
      work->met = TRUE;
    } else if (int_vector_sorted_set(&work->taken[side], cluster, TRUE)) {
      follow_stations(work, side, node.mode, root);
    }
  }
  pending->size = kept;

  return work->taken[side].size > before;
}

/**********************************************************************//**
  Whether the start's side has taken in a goal, or a neighbour of a blocked
  goal that need not be open.
**************************************************************************/
static bool has_goal(const struct reach *work, int goal)
{
  if (work->must_be_open) {
    return is_near(work, (struct mode_node){ goal, 0 });
  }
  for (struct mode_node end = { goal, 0 }; end.mode < work->modes->count;
       end.mode++) {
    struct step gates[MAX_NODE_STEPS];
    int count = list_gates(work, end, gates);

    for (int i = 0; i < count; i++) {
      if (is_near(work, gates[i].to) && modes_stop_at(work->modes, end)) {
        return TRUE;
      }
    }
  }

  return FALSE;
}

/**********************************************************************//**
  Move the goals that the start's side has taken in to 'found'.
**************************************************************************/
static void collect_goals(struct reach *work)
{
  size_t kept = 0;

  int_vector_iterate(&work->goals, goal) {
    if (has_goal(work, goal)) {
      int_vector_append(&work->found, goal);
    } else {
      work->goals.p[kept++] = goal;
    }
  } int_vector_iterate_end;
  work->goals.size = kept;
}

/**********************************************************************//**
  The side's pending tile in that mode that is nearest to a place, or
  LATTICE_NONE.
**************************************************************************/
static int nearest_pending(const struct reach *work, enum side side,
                           int mode, int place)
{
  int best = LATTICE_NONE, least = INT_MAX;

  for (size_t i = 0; i < work->pending[side].size; i++) {
    struct mode_node node = work->pending[side].p[i];
    int distance =
        lattice_tile_distance(pool_of(work)->lattice, node.tile, place);

    if (node.mode == mode && distance < least) {
      least = distance;
      best = node.tile;
    }
  }

  return best;
}

/**********************************************************************//**
  Grow pending clusters until the sides meet, or one more is complete.
**************************************************************************/
static void grow(struct reach *work, int goal)
{
  unsigned masks[2] = { 0, 0 }, both, any;
  int mode, near, far;

  for (int side = NEAR_SIDE; side <= FAR_SIDE; side++) {
    for (size_t i = 0; i < work->pending[side].size; i++) {
      masks[side] |= 1U << work->pending[side].p[i].mode;
    }
  }
  both = masks[NEAR_SIDE] & masks[FAR_SIDE];
  any = masks[NEAR_SIDE] | masks[FAR_SIDE];
  mode = lattice_first_dir((any & 1) != 0 || both == 0 ? any : both);

  near = nearest_pending(work, NEAR_SIDE, mode, goal);
  far = nearest_pending(work, FAR_SIDE, mode,
                        near != LATTICE_NONE ? near : goal);
  if (near != LATTICE_NONE && far != LATTICE_NONE) {
    work->met = cluster_grow_together(work->modes->views[mode], near, far);
  } else {
    cluster_complete(work->modes->views[mode], MAX(near, far));
  }
}

/**********************************************************************//**
  Move the undecided goal that is nearest to the start to the end of the
  list, and return it.
**************************************************************************/
static int choose_goal(struct reach *work)
{
  int *last = &work->goals.p[work->goals.size - 1], *nearest = last;
  int least = INT_MAX, goal;

  for (int *other = work->goals.p; other <= last; other++) {
    int distance =
        lattice_tile_distance(pool_of(work)->lattice, work->start, *other);

    if (distance < least) {
      least = distance;
      nearest = other;
    }
  }
  goal = *nearest;
  *nearest = *last;
  *last = goal;

  return goal;
}

/**********************************************************************//**
  Spread from the nearest goal too, until that is decided or any goal is
  found.
**************************************************************************/
static void approach(struct reach *work)
{
  int goal = choose_goal(work);

  if (work->must_be_open) {
    push(work, FAR_SIDE, (struct mode_node){ goal, 0 });
  } else {
    push_end(work, FAR_SIDE, goal, NULL);
  }

  while (work->found.size == 0) {
    if (take_in(work, NEAR_SIDE)) {
      collect_goals(work);
    } else if (work->met) {
      int_vector_append(&work->found, work->goals.p[--work->goals.size]);
    } else if (!take_in(work, FAR_SIDE) && !work->met) {
      if (work->pending[NEAR_SIDE].size == 0
          || work->pending[FAR_SIDE].size == 0) {
        work->goals.size--;
        break;
      }
      grow(work, goal);
    }
  }
  work->taken[FAR_SIDE].size = work->pending[FAR_SIDE].size = 0;
  work->met = FALSE;
}

/**********************************************************************//**
  Start at a tile. 'goals' are sorted. Unless they 'must_be_open', they are
  ends, and the start is connected to itself.
**************************************************************************/
void reach_begin(struct reach *work, const struct modes *pmodes, int start,
                 const struct int_vector *goals, bool must_be_open)
{
  *work = (struct reach){ pmodes, start, .must_be_open = must_be_open };
  modes_refresh(pmodes);
  if (!must_be_open && int_vector_sorted_has(goals, start)) {
    int_vector_append(&work->found, start);
  }
  push_end(work, NEAR_SIDE, start, must_be_open ? NULL : goals);
  int_vector_sort_unique(&work->found);

  if (work->pending[NEAR_SIDE].size > 0) {
    int_vector_copy(&work->goals, goals);
    int_vector_iterate(&work->found, goal) {
      int_vector_sorted_set(&work->goals, goal, FALSE);
    } int_vector_iterate_end;
  }
}

/**********************************************************************//**
  The next goal that the start is connected to, or LATTICE_NONE.
**************************************************************************/
int reach_next(struct reach *work)
{
  while (work->found.size == 0 && work->goals.size > 0
         && work->pending[NEAR_SIDE].size > 0
         && cluster_pool_spend(pool_of(work), 1)) {
    if (take_in(work, NEAR_SIDE)) {
      collect_goals(work);
    } else if (work->pending[NEAR_SIDE].size > 0) {
      approach(work);
    }
  }

  return work->found.size > 0 ? work->found.p[--work->found.size]
                              : LATTICE_NONE;
}

/**********************************************************************//**
  Release the memory.
**************************************************************************/
void reach_end(struct reach *work)
{
  for (int mode = 0; mode < work->modes->count; mode++) {
    cluster_view_account(work->modes->views[mode]);
  }
  int_vector_free(&work->found);
  int_vector_free(&work->goals);
  for (int side = NEAR_SIDE; side <= FAR_SIDE; side++) {
    mode_node_vector_free(&work->pending[side]);
    int_vector_free(&work->taken[side]);
  }
}
