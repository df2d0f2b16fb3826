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

#include "reach.h"

/* For more goals than this, one flood is cheaper than a lane to each. */
#define MAX_LANES 24

enum side {
  NEAR_SIDE,
  FAR_SIDE
};

struct spread {
  struct reach *work;
  const struct modes *modes;
  const struct reach_goals *goals;
  int round; /* With the side, it makes the mark of a part that was taken
                in. */
  bool met;
};

/**********************************************************************//**
  The i'th node that a side has yet to take in.
**************************************************************************/
static struct mode_node pending_at(const struct spread *spread,
                                   enum side side, size_t i)
{
  int number = spread->work->pending[side].p[i];

  return (struct mode_node){ number / MAX_MODES, number % MAX_MODES };
}

/**********************************************************************//**
  The mark of a node's cluster, or 0.
**************************************************************************/
static int mark_at(const struct spread *spread, struct mode_node node)
{
  return int_vector_at(
      &spread->work->marks,
      modes_part(
          spread->modes, node.mode,
          cluster_known_at(spread->modes->views[node.mode], node.tile)));
}

/**********************************************************************//**
  Whether the start's side has taken in the node.
**************************************************************************/
static bool is_near(const struct spread *spread, struct mode_node node)
{
  int mark = mark_at(spread, node);

  return mark != 0 && mark % 2 == NEAR_SIDE;
}

/**********************************************************************//**
  Give a side the nodes of a tile that are open, among the modes in a mask.
**************************************************************************/
static void push(struct spread *spread, enum side side, int tile,
                 unsigned mask)
{
  lattice_dirs_iterate(mask, mode) {
    if (cluster_classify(spread->modes->views[mode], tile)
        >= CLUSTER_FIRST) {
      int_vector_append(&spread->work->pending[side],
                        tile * MAX_MODES + mode);
    }
  } lattice_dirs_iterate_end;
}

/**********************************************************************//**
  Give a side a node, and at a station those that it can change to.
**************************************************************************/
static void push_gate(struct spread *spread, enum side side,
                      struct mode_node gate)
{
  push(spread, side, gate.tile,
       modes_stop_at(spread->modes, gate)
           ? modes_at(spread->modes, gate.tile)
           : 1U << gate.mode);
}

/**********************************************************************//**
  Go on from the stations of the clusters that have that mark, in the modes
  of a mask.
**************************************************************************/
static void follow_stations(struct spread *spread, int mark, unsigned mask)
{
  int_vector_iterate(&spread->modes->station_tiles, tile) {
    lattice_dirs_iterate(mask, mode) {
      struct mode_node node = { tile, mode };

      if (mark_at(spread, node) == mark
          && modes_stop_at(spread->modes, node)) {
        push(spread, mark % 2, tile,
             modes_at(spread->modes, tile) & ~(1U << mode));
      }
    } lattice_dirs_iterate_end;
  } int_vector_iterate_end;
}

/**********************************************************************//**
  Take in the side's pending clusters that are closed. Returns whether any
  was new.
**************************************************************************/
static bool take_in(struct spread *spread, enum side side)
{
  struct reach *work = spread->work;
  int mark = 2 * ++spread->round + (int) side;
  unsigned mask = 0;
  size_t kept = 0;

  for (size_t i = 0; i < work->pending[side].size; i++) {
    struct mode_node node = pending_at(spread, side, i);
    struct cluster_view *view = spread->modes->views[node.mode];
    int root = cluster_known_at(view, node.tile);
    int part = modes_part(spread->modes, node.mode, root);
    int old = int_vector_at(&work->marks, part);

    if (!cluster_is_closed(view, root)) {
      work->pending[side].p[kept++] = work->pending[side].p[i];
    } else if (old == 0) {
      int_vector_put(&work->marks, part, mark);
      int_vector_append(&work->marked, part);
      mask |= 1U << node.mode;
    } else if (old % 2 != (int) side) {
      spread->met = TRUE;
    }
  }
  work->pending[side].size = kept;

  if (mask != 0 && spread->modes->count > 1) {
    follow_stations(spread, mark, mask);
  }

  return mask != 0;
}

/**********************************************************************//**
  Whether the start's side has taken in a goal, or one of its gates.
**************************************************************************/
static bool has_goal(const struct spread *spread, int goal)
{
  int mode_count = spread->goals->must_be_open ? 1 : spread->modes->count;

  for (struct mode_node node = { goal, 0 }; node.mode < mode_count;
       node.mode++) {
    struct cluster_view *view = spread->modes->views[node.mode];
    bool touched = is_near(spread, node);

    if (!spread->goals->must_be_open
        && cluster_known_at(view, goal) == CLUSTER_BLOCKED) {
      lattice_dirs_iterate(ground_links(view->ground, goal), dir) {
        struct mode_node gate = {
          lattice_step(view->pool->lattice, goal, dir), node.mode
        };

        touched = touched || is_near(spread, gate);
      } lattice_dirs_iterate_end;
    }
    if (touched && modes_stop_at(spread->modes, node)) {
      return TRUE;
    }
  }

  return FALSE;
}

/**********************************************************************//**
  The side's pending tile in that mode that is nearest to a place.
**************************************************************************/
static int nearest_pending(const struct spread *spread, enum side side,
                           int mode, int place)
{
  const struct lattice *plattice = spread->modes->views[0]->pool->lattice;
  int best = LATTICE_NONE, least = INT_MAX;

  for (size_t i = 0; i < spread->work->pending[side].size; i++) {
    struct mode_node node = pending_at(spread, side, i);
    int distance =
        lattice_distance(plattice, lattice_pos_of(plattice, node.tile),
                         lattice_pos_of(plattice, place));

    if (node.mode == mode && distance < least) {
      least = distance;
      best = node.tile;
    }
  }

  return best;
}

/**********************************************************************//**
  Grow pending clusters until the sides meet, or one more is closed.
**************************************************************************/
static void grow(struct spread *spread, int goal)
{
  unsigned masks[2] = { 0, 0 }, both, any;
  int mode, near, far;

  for (int side = NEAR_SIDE; side <= FAR_SIDE; side++) {
    for (size_t i = 0; i < spread->work->pending[side].size; i++) {
      masks[side] |= 1U << pending_at(spread, side, i).mode;
    }
  }
  both = masks[NEAR_SIDE] & masks[FAR_SIDE];
  any = masks[NEAR_SIDE] | masks[FAR_SIDE];
  mode = lattice_first_dir((any & 1) != 0 || both == 0 ? any : both);

  near = nearest_pending(spread, NEAR_SIDE, mode, goal);
  far = nearest_pending(spread, FAR_SIDE, mode,
                        near != LATTICE_NONE ? near : goal);
  if (near != LATTICE_NONE && far != LATTICE_NONE) {
    spread->met = cluster_search(spread->modes->views[mode], near, far);
  } else {
    cluster_component(spread->modes->views[mode], MAX(near, far));
  }
}

/**********************************************************************//**
  Spread from a goal too, until the sides meet or one runs out. Returns the
  goal that was reached, which may be another, or LATTICE_NONE.
**************************************************************************/
static int approach(struct spread *spread, int goal)
{
  struct int_vector *pending = spread->work->pending;
  struct mode_node gates[MAX_GATES] = { { goal, 0 } };
  int count =
      spread->goals->must_be_open
          ? cluster_classify(spread->modes->views[0], goal) >= CLUSTER_FIRST
          : modes_gates(spread->modes, goal, gates);

  for (int i = 0; i < count; i++) {
    push_gate(spread, FAR_SIDE, gates[i]);
  }

  while (!spread->met) {
    if (take_in(spread, NEAR_SIDE)) {
      int_vector_iterate(spread->goals->tiles, other) {
        if (has_goal(spread, other)) {
          return other;
        }
      } int_vector_iterate_end;
    } else if (!take_in(spread, FAR_SIDE) && !spread->met) {
      if (pending[NEAR_SIDE].size == 0 || pending[FAR_SIDE].size == 0) {
        return LATTICE_NONE;
      }
      grow(spread, goal);
    }
  }

  return goal;
}

/**********************************************************************//**
  Start a spread.
**************************************************************************/
static struct spread begin(struct reach *work, const struct modes *pmodes,
                           struct mode_node start,
                           const struct reach_goals *goals)
{
  struct spread spread = { .work = work, .modes = pmodes, .goals = goals };

  modes_refresh(pmodes);
  work->found.size = work->parts.size = 0;
  work->pending[NEAR_SIDE].size = work->pending[FAR_SIDE].size = 0;
  push_gate(&spread, NEAR_SIDE, start);

  return spread;
}

/**********************************************************************//**
  List the parts of the start's side, and clean up.
**************************************************************************/
static void finish(struct spread *spread)
{
  struct reach *work = spread->work;

  for (size_t i = 0; i < work->pending[NEAR_SIDE].size; i++) {
    struct mode_node node = pending_at(spread, NEAR_SIDE, i);

    int_vector_append(
        &work->parts,
        modes_part(
            spread->modes, node.mode,
            cluster_known_at(spread->modes->views[node.mode], node.tile)));
  }
  int_vector_iterate(&work->marked, part) {
    if (work->marks.p[part] % 2 == NEAR_SIDE) {
      int_vector_append(&work->parts, part);
    }
    work->marks.p[part] = 0;
  } int_vector_iterate_end;
  work->marked.size = 0;
}

/**********************************************************************//**
  Find one goal that an open node is joined to, and return whether there is
  any.
**************************************************************************/
bool reach_any(struct reach *result, const struct modes *pmodes,
               struct mode_node start, const struct reach_goals *goals)
{
  const struct lattice *plattice = pmodes->views[0]->pool->lattice;
  struct spread spread = begin(result, pmodes, start, goals);
  struct int_vector *order =
      &result->order; /* Pairs of a distance and a goal */

  order->size = 0;
  int_vector_iterate(goals->tiles, goal) {
    int_vector_append(order,
                      lattice_distance(plattice,
                                       lattice_pos_of(plattice, start.tile),
                                       lattice_pos_of(plattice, goal)));
    int_vector_append(order, goal);
  } int_vector_iterate_end;
  if (order->size > 2) {
    qsort(order->p, order->size / 2, 2 * sizeof(int), int_vector_compare);
  }

  for (size_t i = 0; i < order->size && result->found.size == 0
                     && result->pending[NEAR_SIDE].size > 0;
       i += 2) {
    int reached = approach(&spread, order->p[i + 1]);

    if (reached != LATTICE_NONE) {
      int_vector_append(&result->found, reached);
    }
  }
  finish(&spread);

  return result->found.size > 0;
}

/**********************************************************************//**
  Find all the goals, and all the parts, that an open node is joined to.
**************************************************************************/
void reach_all(struct reach *result, const struct modes *pmodes,
               struct mode_node start, const struct reach_goals *goals)
{
  struct spread spread = begin(result, pmodes, start, goals);

  while (result->pending[NEAR_SIDE].size > 0) {
    for (size_t i = 0; i < result->pending[NEAR_SIDE].size; i++) {
      struct mode_node node = pending_at(&spread, NEAR_SIDE, i);

      cluster_component(pmodes->views[node.mode], node.tile);
    }
    take_in(&spread, NEAR_SIDE);
  }
  int_vector_iterate(goals->tiles, goal) {
    if (has_goal(&spread, goal)) {
      int_vector_append(&result->found, goal);
    }
  } int_vector_iterate_end;
  finish(&spread);
}

/**********************************************************************//**
  Find all the goals that an open node is joined to. Unlike reach_all(),
  this leaves an ocean unlabelled if they are few.
**************************************************************************/
void reach_each(struct reach *result, const struct modes *pmodes,
                struct mode_node start, const struct reach_goals *goals)
{
  int found[MAX_LANES], count = 0;
  struct spread spread;

  if (pmodes->count == 1 || goals->tiles->size > MAX_LANES) {
    reach_all(result, pmodes, start, goals);
    return;
  }

  for (size_t i = 0; i < goals->tiles->size; i++) {
    const struct int_vector one = { .p = &goals->tiles->p[i], .size = 1 };

    if (reach_any(result, pmodes, start,
                  &(struct reach_goals){ &one, goals->must_be_open })) {
      found[count++] = one.p[0];
    }
  }

  /* Of the parts, the start's own will do. */
  spread = begin(result, pmodes, start, goals);
  finish(&spread);
  for (int i = 0; i < count; i++) {
    int_vector_append(&result->found, found[i]);
  }
}

/**********************************************************************//**
  Release the memory.
**************************************************************************/
void reach_free(struct reach *result)
{
  struct int_vector *vectors[] = { &result->found,
                                   &result->parts,
                                   &result->pending[NEAR_SIDE],
                                   &result->pending[FAR_SIDE],
                                   &result->marks,
                                   &result->marked,
                                   &result->order };

  for (size_t i = 0; i < ARRAY_SIZE(vectors); i++) {
    int_vector_free(vectors[i]);
  }
}
