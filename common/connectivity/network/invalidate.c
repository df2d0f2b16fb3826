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

/* common/connectivity */
#include "connectivity/rules/nesting.h"

#include "invalidate.h"

/* Which of the results that rest on some tiles are to be discarded */
struct discarding {
  bool (*is_concerned)(const struct network *net,
                       const struct discarding *job);
  const struct network *net;
  int tag;
  enum footprint_layer layer;

  /* Pairs of a near end and its network, of the discarded results */
  struct int_vector near_ends;
  struct genlist *networks;
};

/**********************************************************************//**
  Any answer of the network may have changed.
**************************************************************************/
void invalidate_answers(struct network *net)
{
  net->is_dirty = net->nets->notes.any_dirty = TRUE;
}

/**********************************************************************//**
  Note the answers that rested on a result which is about to be discarded.
**************************************************************************/
static void note_discarded(const struct result *presult)
{
  struct network *net = presult->set->owner;

  if (presult->key.kind == RESULT_PLAYER_CHOKEPOINTS) {
    /* The requirement "Chokepoint" ignores units. */
    if (net->units == UNITS_IGNORED) {
      invalidate_answers(net);
    }
  } else if (presult->key.kind != RESULT_PAIR_CHOKEPOINTS) {
    tile_set_add(&net->nets->notes.near_ends, presult->key.near,
                 net->nets->views.lattice.tiles);
  }
}

/**********************************************************************//**
  The filter for result_cache_note().
**************************************************************************/
static bool should_discard(const struct result *presult, void *data)
{
  struct discarding *job = data;
  struct network *net = presult->set->owner;

  if (job->is_concerned != NULL && !job->is_concerned(net, job)) {
    return FALSE;
  }
  note_discarded(presult);
  if (presult->key.kind == RESULT_FAR_ENDS
      && connector_is_inner(net->rule.connector)) {
    job->networks = job->networks != NULL ? job->networks : genlist_new();
    genlist_append(job->networks, net);
    int_vector_append(&job->near_ends, presult->key.near);
  }

  /* Such a result has units in its footprint only for its inner answers.
   * Those are not cached with it, so it is enough to ask again. */
  return job->layer != FOOTPRINT_UNITS
         || !presult->found.holds_for_any_units;
}

/**********************************************************************//**
  Whether the network asks the job's network about its far ends.
**************************************************************************/
static bool is_outer(const struct network *net,
                     const struct discarding *job)
{
  return net->is_unlisted
         && connector_set_has(&net->rule.connector->inner_ways,
                              job->net->rule.connector)
         && network_inner(net, job->net->rule.connector) == job->net;
}

/**********************************************************************//**
  Discard the results that the job picks, and the results of outer networks
  that rest on those.
**************************************************************************/
static void discard(struct network_set *nets,
                    const struct int_vector *tiles,
                    enum footprint_layer layer, struct discarding job)
{
  job.layer = layer;
  result_cache_note(&nets->results, tiles, layer, should_discard, &job);
  if (job.networks != NULL) {
    for (size_t i = 0; i < job.near_ends.size; i++) {
      struct int_vector near_end = int_vector_of(&job.near_ends.p[i]);

      discard(nets, &near_end, FOOTPRINT_MAP,
              (struct discarding){ is_outer,
                                   .net = genlist_front(job.networks) });
      genlist_pop_front(job.networks);
    }
    genlist_destroy(job.networks);
    int_vector_free(&job.near_ends);
  }
}

/**********************************************************************//**
  Whether blockers with the job's tag block the network or an inner one.
**************************************************************************/
static bool is_blocked_by(const struct network *net,
                          const struct discarding *job)
{
  if (net->is_unlisted) {
    connector_set_iterate(&net->rule.connector->inner_ways, way) {
      const struct network *inner = network_inner(net, way);

      if (inner != NULL && is_blocked_by(inner, job)) {
        return TRUE;
      }
    } connector_set_iterate_end;
  }

  return job->tag == CLUSTER_TAG_ALL || network_filter(net)->tags[job->tag];
}

/**********************************************************************//**
  Blockers with that tag came to the tiles, or left them.
**************************************************************************/
void invalidate_blockers(struct network_set *nets,
                         const struct int_vector *tiles, int tag)
{
  cluster_note_blockers(nets->views.pool, tiles, tag);
  discard(nets, tiles,
          tag != CLUSTER_TAG_ALL && passage_tag_is_of_units(tag)
              ? FOOTPRINT_UNITS
              : FOOTPRINT_MAP,
          (struct discarding){ is_blocked_by, .tag = tag });
}

/**********************************************************************//**
  The tile's links or stations changed.
**************************************************************************/
void invalidate_tile(struct network_set *nets, int tile)
{
  struct int_vector tiles = int_vector_of(&tile);

  discard(nets, &tiles, FOOTPRINT_MAP, (struct discarding){ .net = NULL });
}

/**********************************************************************//**
  Whether the network's searches read more of a tile than links and
  blockers: move costs, or far ends that are on no list.
**************************************************************************/
static bool reads_contents(const struct network *net,
                           const struct discarding *job)
{
  (void) job;

  return net->is_unlisted || connector_reads_costs(net->rule.connector);
}

/**********************************************************************//**
  The tile's terrain, extras or owner changed, or those of a neighbour.
**************************************************************************/
void invalidate_tile_contents(struct network_set *nets, int tile)
{
  struct int_vector tiles = int_vector_of(&tile);

  discard(nets, &tiles, FOOTPRINT_MAP,
          (struct discarding){ reads_contents, .net = NULL });
}

/**********************************************************************//**
  Discard the network's lists of chokepoints for all its cities.
**************************************************************************/
void invalidate_chokepoints(struct network *net)
{
  struct result_vector results = { 0 };

  results_list(&net->results, &results);
  for (size_t i = 0; i < results.size; i++) {
    if (results.p[i]->key.kind == RESULT_PLAYER_CHOKEPOINTS) {
      note_discarded(results.p[i]);
      results_discard(results.p[i]);
    }
  }
  result_vector_free(&results);
}

/**********************************************************************//**
  Whether the network is the job's.
**************************************************************************/
static bool is_same(const struct network *net, const struct discarding *job)
{
  return net == job->net;
}

/**********************************************************************//**
  The tile became, or stopped being, a candidate or a station of the
  network.
**************************************************************************/
void invalidate_place(struct network *net, int tile)
{
  struct int_vector tiles = int_vector_of(&tile);

  invalidate_chokepoints(net);
  discard(net->nets, &tiles, FOOTPRINT_MAP,
          (struct discarding){ is_same, .net = net });
  /* After an eviction, no result is left to name the near ends. */
  if (net->uses_labels || net->uses_list || net->viewer->was_evicted) {
    results_discard_clusters(&net->results);
    invalidate_answers(net);
  }
}

/**********************************************************************//**
  The network has other views, or a new list of places.
**************************************************************************/
void invalidate_network(struct network *net)
{
  results_clear(&net->results);
  invalidate_answers(net);
}
