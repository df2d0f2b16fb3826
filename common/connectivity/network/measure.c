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

/* common */
#include "map.h"

#include "measure.h"

/* A field is taken to have this many nodes for each goal. */
#define NODES_PER_GOAL 64

/* A sweep of more nodes, in vain, is worse than asking the clusters. */
#define LONG_SWEEP 1024

/* What the findings of one network may take under any ceiling */
#define LEAST_ROOM ((size_t) 1 << 20)

struct sweep_room {
  struct sweep work;
  struct sweep_room *next;
};

/**********************************************************************//**
  passage_step_cost() for the engine.
**************************************************************************/
static int step_cost(const void *data, int mode, int from, int to)
{
  const struct network *net = data;
  const struct chart *pchart = net->rule.chart;

  return passage_step_cost(pchart->map, net->classes.of_mode[mode],
                           net->rule.viewer, chart_tile(pchart, from),
                           chart_tile(pchart, to));
}

/**********************************************************************//**
  A gauge for the network's ways, of their cost or else their steps.
**************************************************************************/
struct gauge measure_gauge(struct network *net, bool of_cost, int limit)
{
  return (struct gauge){ &net->modes, of_cost ? step_cost : NULL, net,
                         limit };
}

/**********************************************************************//**
  The gauge of the network's own limit, if it has one.
**************************************************************************/
struct gauge measure_own_gauge(struct network *net)
{
  const struct connector *pconnector = net->rule.connector;

  return measure_gauge(net, connector_limits_cost(pconnector),
                       connector_is_limited(pconnector)
                           ? connector_limit(pconnector)
                           : SWEEP_NO_LIMIT);
}

/**********************************************************************//**
  Tell the netmap what memory the measure now holds, and what it has done.
**************************************************************************/
static void account(const struct network *net)
{
  struct measure *pmeasure = net->measure;
  struct cluster_stats *stats = &net->netmap->measure_stats;
  size_t bytes = distances_bytes(&pmeasure->field)
                 + sweep_memo_bytes(&pmeasure->findings);

  stats->bytes += bytes - pmeasure->bytes;
  pmeasure->bytes = bytes;
  stats->tiles_visited += pmeasure->field.nodes_visited;
  pmeasure->field.nodes_visited = 0;
}

/**********************************************************************//**
  Start the field and the findings, which hold no memory.
**************************************************************************/
static void start_empty(struct network *net)
{
  struct measure *pmeasure = net->measure;

  distances_init(&pmeasure->field, &pmeasure->gauge,
                 &(struct reach_goals){
                     &net->candidates,
                     connector_leads_to_tiles(net->rule.connector) });
  sweep_memo_init(&pmeasure->findings, &net->netmap->views.lattice);
}

/**********************************************************************//**
  Give a network with a limit its measure.
**************************************************************************/
void measure_make(struct network *net)
{
  net->measure = fc_calloc(1, sizeof(*net->measure));
  net->measure->gauge = measure_own_gauge(net);
  net->measure->is_steady =
      net->is_nested && !far_ends_exclude_asker(net->rule.connector);
  net->measure->clock = 1;
  start_empty(net);
  network_vector_append(&net->netmap->measured, net);
}

/**********************************************************************//**
  Take a network out of a vector, if it is there.
**************************************************************************/
static void take_out(struct network_vector *networks,
                     const struct network *gone)
{
  size_t kept = 0;

  network_vector_iterate(networks, net) {
    if (net != gone) {
      networks->p[kept++] = net;
    }
  } network_vector_iterate_end;
  networks->size = kept;
}

/**********************************************************************//**
  Record that the answers of one network rest on those of another.
**************************************************************************/
static void rest_on(struct network *outer, struct network *inner)
{
  take_out(&outer->measure->inner, inner);
  network_vector_append(&outer->measure->inner, inner);
  take_out(&inner->outer, outer);
  network_vector_append(&inner->outer, outer);
  if (far_ends_have_second_test(inner->rule.connector)) {
    outer->measure->is_steady = FALSE;
  }
}

/**********************************************************************//**
  The same, for the inner networks of that one too.
**************************************************************************/
void measure_nest(struct network *outer, struct network *inner)
{
  rest_on(outer, inner);
  if (inner->measure != NULL) {
    network_vector_iterate(&inner->measure->inner, deeper) {
      rest_on(outer, deeper);
    } network_vector_iterate_end;
  }
}

/**********************************************************************//**
  Give the memory back. The next change, wherever it is, then stirs the
  network.
**************************************************************************/
static void drop(struct network *net)
{
  struct measure *pmeasure = net->measure;

  distances_drop(&pmeasure->field);
  sweep_memo_drop(&pmeasure->findings);
  pmeasure->has_field = FALSE;
  pmeasure->swept = 0;
  account(net);
}

/**********************************************************************//**
  Forget all, for a network that is stirred anyway.
**************************************************************************/
void measure_forget(struct network *net)
{
  distances_free(&net->measure->field);
  drop(net);
  start_empty(net);
}

/**********************************************************************//**
  Undo measure_make().
**************************************************************************/
void measure_free(struct network *net)
{
  measure_forget(net);
  net->netmap->measure_stats.queries += net->measure->queries;
  take_out(&net->netmap->measured, net);
  take_out(&net->netmap->noted, net);
  network_vector_free(&net->measure->inner);
  FC_FREE(net->measure);
}

/**********************************************************************//**
  How much a network has been asked lately.
**************************************************************************/
static uint64_t recent_use(const struct network *net)
{
  return net->measure->queries - net->measure->queries_at_trim;
}

/**********************************************************************//**
  Drop the least used measures until the rest fit under a ceiling.
**************************************************************************/
void measures_trim(struct netmap *pnetmap, size_t ceiling)
{
  while (pnetmap->measure_stats.bytes > ceiling) {
    struct network *least = NULL;

    network_vector_iterate(&pnetmap->measured, net) {
      if (net->measure->bytes > 0
          && (least == NULL || recent_use(net) < recent_use(least))) {
        least = net;
      }
    } network_vector_iterate_end;
    fc_assert_ret(least != NULL);
    drop(least);
    pnetmap->measure_stats.rebuilds++;
  }

  /* Old merit fades. */
  network_vector_iterate(&pnetmap->measured, net) {
    net->measure->queries_at_trim += recent_use(net) / 2;
  } network_vector_iterate_end;
}

/**********************************************************************//**
  Room for a sweep, until measure_return_sweep(). Meanwhile other networks
  can be asked, and nothing is trimmed.
**************************************************************************/
struct sweep *measure_borrow_sweep(struct netmap *pnetmap)
{
  struct sweep_room *room = pnetmap->spare_sweeps != NULL
                                ? pnetmap->spare_sweeps
                                : fc_calloc(1, sizeof(*room));

  pnetmap->spare_sweeps = room->next;
  pnetmap->sweep_depth++;

  return &room->work;
}

/**********************************************************************//**
  Undo measure_borrow_sweep().
**************************************************************************/
void measure_return_sweep(struct netmap *pnetmap, struct sweep *work)
{
  struct sweep_room *room = (struct sweep_room *) work;

  room->next = pnetmap->spare_sweeps;
  pnetmap->spare_sweeps = room;
  pnetmap->sweep_depth--;
}

/**********************************************************************//**
  Free the room for sweeps.
**************************************************************************/
void measure_free_sweeps(struct netmap *pnetmap)
{
  while (pnetmap->spare_sweeps != NULL) {
    struct sweep_room *room = pnetmap->spare_sweeps;

    pnetmap->spare_sweeps = room->next;
    sweep_free(&room->work);
    free(room);
  }
}

/**********************************************************************//**
  Whether the network's sweeps have cost what a field would.
**************************************************************************/
bool measure_field_pays(const struct network *net)
{
  return net->measure->has_field
         || net->measure->swept > NODES_PER_GOAL * net->candidates.size;
}

/**********************************************************************//**
  Whether any candidate is within the limit of a near end, by the field.
**************************************************************************/
bool measure_field_has(struct network *net, int near)
{
  struct measure *pmeasure = net->measure;

  if (!pmeasure->field.is_current) {
    net->netmap->measure_stats.repairs += pmeasure->has_field;
    pmeasure->has_field = TRUE;
    distances_catch_up(&pmeasure->field);
    account(net);
  }

  return distances_get(&pmeasure->field, near) != DISTANCE_TOO_FAR;
}

/**********************************************************************//**
  Keep what a sweep has found. A finding that is whole rests on all that
  the sweep saw, and any other on the ways to its tiles.
**************************************************************************/
struct finding *measure_keep(struct network *net, struct sweep *work,
                             const struct finding *model)
{
  struct measure *pmeasure = net->measure;
  struct int_vector footprint = { 0 };
  struct finding *kept;

  if (model->is_whole) {
    sweep_list_visited(work, &footprint);
  } else {
    for (int i = 0; i < model->count; i++) {
      sweep_trace(work, model->tiles[i], &footprint);
    }
  }

  /* A script can ask about more pairs than there is room for, and never
   * about another player. */
  if (sweep_memo_bytes(&pmeasure->findings)
      > MAX(net->netmap->ceiling, LEAST_ROOM)) {
    sweep_memo_drop(&pmeasure->findings);
  }
  kept = sweep_memo_keep(&pmeasure->findings, model, &footprint);
  int_vector_free(&footprint);

  pmeasure->swept += work->visits.size;
  net->netmap->measure_stats.tiles_visited += work->visits.size;
  account(net);

  return kept;
}

/**********************************************************************//**
  Whether a way within the limit leads from one place to another.
**************************************************************************/
bool measure_connected(struct network *net, int a, int b)
{
  struct measure *pmeasure = net->measure;
  const struct finding *known = sweep_memo_get(&pmeasure->findings, a, b);
  struct sweep_place place = { .tile = LATTICE_NONE };
  struct sweep *work;
  bool found;

  pmeasure->queries++;
  if (known != NULL) {
    return !known->is_whole;
  }
  if (pmeasure->gauge.cost == NULL
      && real_map_distance(&wld.map.tiles[a], &wld.map.tiles[b])
             > pmeasure->gauge.limit) {
    return FALSE;
  }

  work = measure_borrow_sweep(net->netmap);
  sweep_begin(work, &pmeasure->gauge, a, LATTICE_NONE);
  while (place.tile != b && sweep_next(work, &place)) {
    /* Each round comes to a place. */
  }
  found = place.tile == b;
  if (!found && work->visits.size > LONG_SWEEP) {
    pmeasure->asks_views = TRUE;
  }
  measure_keep(net, work,
               &(struct finding){ .near = a,
                                  .goal = b,
                                  .is_whole = !found,
                                  .count = found,
                                  .tiles = &b });
  measure_return_sweep(net->netmap, work);

  return found;
}

/**********************************************************************//**
  The network has heard of a change.
**************************************************************************/
static void wake(struct network *net)
{
  struct measure *pmeasure = net->measure;

  pmeasure->clock++;
  if (!pmeasure->is_noted) {
    pmeasure->is_noted = TRUE;
    network_vector_append(&net->netmap->noted, net);
  }
}

/**********************************************************************//**
  The tile's links, its stations, or the costs of the steps around it may
  have changed.
**************************************************************************/
void measure_note_ground(struct network *net, int tile)
{
  distances_note_ground(&net->measure->field, tile);
  sweep_memo_note(&net->measure->findings, tile);
  wake(net);
}

/**********************************************************************//**
  FALSE if the ground knows that the tile is not passable. Should that have
  changed, the tile has a note of its own.
**************************************************************************/
static inline bool may_be_passable(const struct ground *pground, int tile)
{
  return (pground->tiles[tile] & (GROUND_PASSABLE_KNOWN | GROUND_PASSABLE))
         != GROUND_PASSABLE_KNOWN;
}

/**********************************************************************//**
  Whether a blocker with that tag can matter to the network on the tile.
**************************************************************************/
static inline bool heeds(const struct network *net, int tile, int tag)
{
  if (tag == CLUSTER_TAG_ALL || net->shared[0]->heeds.tags[tag]) {
    for (int mode = 0; mode < net->modes.count; mode++) {
      if (may_be_passable(net->modes.views[mode]->ground, tile)) {
        return TRUE;
      }
    }
  }

  return FALSE;
}

/**********************************************************************//**
  A blocker with that tag came to the tile, or left it.
**************************************************************************/
void measure_note_blocker(struct network *net, int tile, int tag)
{
  struct measure *pmeasure = net->measure;
  bool matters = heeds(net, tile, tag);

  for (size_t i = 0; !matters && i < pmeasure->inner.size; i++) {
    matters = heeds(pmeasure->inner.p[i], tile, tag);
  }
  if (matters) {
    distances_note_blocker(&pmeasure->field, tile);
    sweep_memo_note(&pmeasure->findings, tile);
    wake(net);
  }
}

/**********************************************************************//**
  Blockers came or left within some steps of the tile. Returns FALSE if
  that is all that the network has to be told.
**************************************************************************/
bool measure_note_area(struct network *net, int tile, int steps)
{
  /* An inner way can be cut far from any finding. */
  net->measure->clock += net->is_nested;

  return !net->is_nested
         || sweep_memo_hears(&net->measure->findings, tile, steps);
}

/**********************************************************************//**
  The tile is not the candidate that it was.
**************************************************************************/
void measure_note_candidate(struct network *net, int tile)
{
  distances_note_goal(&net->measure->field, tile);
  sweep_memo_note(&net->measure->findings, tile);
  wake(net);
  network_vector_iterate(&net->outer, outer) {
    outer->measure->clock++;
  } network_vector_iterate_end;
}

/**********************************************************************//**
  For a network that was taken from the netmap's 'noted': append the near
  ends whose answers may have changed, and tell the outer networks. Returns
  TRUE if any may have.
**************************************************************************/
bool measure_take_news(struct network *net, struct int_vector *tiles)
{
  struct measure *pmeasure = net->measure;
  size_t first = tiles->size;
  bool is_stirred;

  net->netmap->measure_stats.repairs +=
      pmeasure->has_field && !pmeasure->field.is_current;
  is_stirred = distances_take_flipped(&pmeasure->field, tiles);
  is_stirred |= sweep_memo_take_voided(&pmeasure->findings, tiles);
  pmeasure->is_noted = FALSE;
  account(net);

  network_vector_iterate(&net->outer, outer) {
    for (size_t i = first; i < tiles->size; i++) {
      sweep_memo_note(&outer->measure->findings, tiles->p[i]);
      wake(outer);
    }
  } network_vector_iterate_end;

  return is_stirred;
}
