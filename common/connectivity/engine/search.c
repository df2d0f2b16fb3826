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

/* utility */
#include "log.h"

#include "search.h"

/* The queue hands out the highest priority first, so costs go in negated.
 */
#define SPECPQ_TAG visit
#define SPECPQ_DATA_TYPE int
#define SPECPQ_PRIORITY_TYPE int64_t
#include "specpq.h"

#define QUEUE_INCREMENT 256

/* A step changes a lattice_distance() by at most 2, and so a potential by
 * at most 4. Costs are scaled to match. */
#define COST_WEIGHT 4

/* The cheapest way so far on which two searches meet */
struct meeting {
  struct search searches[2]; /* By 'is_backward' */
  int start;
  const struct int_vector *goals;
  struct mode_node node;
  int64_t cost;
};

/**********************************************************************//**
  The number of a node.
**************************************************************************/
static inline unsigned number_of(const struct search *work,
                                 struct mode_node node)
{
  return node.tile * work->rules.modes + node.mode;
}

/**********************************************************************//**
  The visit of a node, or 0.
**************************************************************************/
static inline int visit_of(const struct search *work, struct mode_node node)
{
  return sparse_get(&work->visit_of, number_of(work, node));
}

/**********************************************************************//**
  Set up a search that has no start yet.
**************************************************************************/
void search_begin(struct search *work, const struct search_rules *rules)
{
  *work = (struct search){
    .rules = *rules,
    .visit_of =
        sparse_new((size_t) rules->pool->lattice->tiles * rules->modes),
    .queue = visit_pq_new(QUEUE_INCREMENT),
    .steps =
        fc_malloc(sizeof(struct step) * (LATTICE_DIRS + 1) * rules->modes),
  };

  /* Visit 0 stands for every node that no way has reached. */
  search_visit_vector_append(
      &work->visits, (struct search_visit){ .cost = SEARCH_NO_LIMIT });
}

/**********************************************************************//**
  Release the memory.
**************************************************************************/
void search_end(struct search *work)
{
  sparse_free(&work->visit_of);
  search_visit_vector_free(&work->visits);
  visit_pq_destroy(work->queue);
  free(work->steps);
}

/**********************************************************************//**
  What is added to a tile's place in the queue: its distance from the
  search's target, less that from its source. The two searches of a meeting
  add opposite amounts.
**************************************************************************/
static int64_t potential(const struct search *work, int tile)
{
  const struct lattice *plattice = work->rules.pool->lattice;
  int ahead = INT_MAX;

  if (work->meeting == NULL || work->rules.least_step == 0) {
    return 0;
  }
  int_vector_iterate(work->meeting->goals, goal) {
    int distance = lattice_tile_distance(plattice, tile, goal);

    ahead = MIN(ahead, distance);
  } int_vector_iterate_end;
  ahead -= lattice_tile_distance(plattice, tile, work->meeting->start);

  return work->rules.least_step * (work->is_backward ? -ahead : ahead);
}

/**********************************************************************//**
  Record the best way so far to a node.
**************************************************************************/
static inline void offer(struct search *work, struct mode_node node,
                         int64_t cost, int previous)
{
  int *number = sparse_at(&work->visit_of, number_of(work, node));

  if (*number == 0) {
    *number = (int) work->visits.size;
    search_visit_vector_reserve(&work->visits, *number + 1);
  }
  work->visits.p[*number] =
      (struct search_visit){ node, cost, previous, FALSE };
  visit_pq_insert(work->queue, *number,
                  -(COST_WEIGHT * cost + potential(work, node.tile)));

  if (work->meeting != NULL) {
    const struct search *other =
        &work->meeting->searches[!work->is_backward];

    cost += other->visits.p[visit_of(other, node)].cost;
    if (cost < work->meeting->cost) {
      work->meeting->cost = cost;
      work->meeting->node = node;
    }
  }
}

/**********************************************************************//**
  Add a node from which ways start.
**************************************************************************/
void search_add_start(struct search *work, struct mode_node node)
{
  offer(work, node, 0, 0);
}

/**********************************************************************//**
  The cost of a step that the search takes, which may be backward.
**************************************************************************/
static inline int64_t cost_of(const struct search *work,
                              struct mode_node from, struct step step)
{
  if (work->is_backward) {
    struct step back = { from, step.dir == STEP_TRANSFER
                                   ? STEP_TRANSFER
                                   : lattice_reverse(step.dir) };

    return work->rules.cost(work->rules.data, step.to, back);
  }

  return work->rules.cost(work->rules.data, from, step);
}

/**********************************************************************//**
  Try the steps from the visit that was handed out last.
**************************************************************************/
static void expand(struct search *work)
{
  const struct search_visit from = work->visits.p[work->current];
  int count = work->rules.list_steps(work->rules.data, from.node, from.cost,
                                     work->steps);

  for (int i = 0; i < count; i++) {
    struct step step = work->steps[i];
    int64_t known = work->visits.p[visit_of(work, step.to)].cost;
    int64_t cost =
        known > from.cost ? cost_of(work, from.node, step) : SEARCH_NO_STEP;

    if (cost != SEARCH_NO_STEP && from.cost + cost < known
        && from.cost + cost <= work->rules.limit
        && (work->meeting == NULL
            || from.cost + cost < work->meeting->cost)) {
      offer(work, step.to, from.cost + cost, work->current);
    }
  }
  work->current = 0;
}

/**********************************************************************//**
  Set 'visit' to the cheapest node that was not handed out yet. Returns
  FALSE if there is none, or if the pool's steps have run out.
**************************************************************************/
bool search_next(struct search *work, struct search_visit *visit)
{
  int number;

  if (work->current != 0) {
    expand(work);
  }
  while (visit_pq_remove(work->queue, &number)) {
    if (!work->visits.p[number].is_settled) {
      work->visits.p[number].is_settled = TRUE;
      work->current = number;
      *visit = work->visits.p[number];

      return cluster_pool_spend(work->rules.pool, 1);
    }
  }

  return FALSE;
}

/**********************************************************************//**
  Append the way from a node that was reached back to its start.
**************************************************************************/
void search_trace(const struct search *work, struct mode_node node,
                  struct way *pway)
{
  fc_assert(visit_of(work, node) != 0);
  for (int number = visit_of(work, node); number != 0;
       number = work->visits.p[number].previous) {
    int_vector_append(&pway->tiles, work->visits.p[number].node.tile);
    int_vector_append(&pway->modes, work->visits.p[number].node.mode);
  }
}

/**********************************************************************//**
  Whether a way that is cheaper than the meeting's may be left to find.
**************************************************************************/
static bool may_improve(const struct meeting *meeting)
{
  int64_t forward, backward;

  return visit_pq_priority(meeting->searches[FALSE].queue, &forward)
         && visit_pq_priority(meeting->searches[TRUE].queue, &backward)
         && -forward - backward < COST_WEIGHT * meeting->cost;
}

/**********************************************************************//**
  Find the cheapest way from mode 0 of 'start' to mode 0 of one of the
  'goals'. Returns FALSE if there is none.
**************************************************************************/
bool search_cheapest(const struct search_rules *rules, int start,
                     const struct int_vector *goals, struct way *pway)
{
  struct meeting meeting = { .start = start,
                             .goals = goals,
                             .node.tile = LATTICE_NONE,
                             .cost =
                                 MIN(rules->limit + 1, SEARCH_NO_LIMIT) };
  struct search *searches = meeting.searches;
  struct search_visit visit;

  for (int side = 0; side < 2; side++) {
    search_begin(&searches[side], rules);
    searches[side].meeting = &meeting;
    searches[side].is_backward = side;
  }
  search_add_start(&searches[FALSE], (struct mode_node){ start, 0 });
  int_vector_iterate(goals, goal) {
    search_add_start(&searches[TRUE], (struct mode_node){ goal, 0 });
  } int_vector_iterate_end;

  for (int side = 0;
       may_improve(&meeting) && search_next(&searches[side], &visit);
       side = !side) {
    expand(&searches[side]);
  }

  if (meeting.node.tile != LATTICE_NONE) {
    pway->cost = meeting.cost;
    pway->tiles.size = pway->modes.size = 0;
    search_trace(&searches[FALSE], meeting.node, pway);
    int_vector_reverse(&pway->tiles);
    int_vector_reverse(&pway->modes);

    /* Both halves have the meeting's node. */
    pway->modes.size = --pway->tiles.size;
    search_trace(&searches[TRUE], meeting.node, pway);
  }
  search_end(&searches[FALSE]);
  search_end(&searches[TRUE]);

  return meeting.node.tile != LATTICE_NONE;
}

/**********************************************************************//**
  Release the memory of a way.
**************************************************************************/
void way_free(struct way *pway)
{
  int_vector_free(&pway->tiles);
  int_vector_free(&pway->modes);
}
