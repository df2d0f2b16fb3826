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
#ifndef FC__RESULTS_H
#define FC__RESULTS_H

/* The cache of search results. Everything that is cached, apart from link
 * maps and cluster labels, is a result here, with what it rests on.
 *
 * A result is filed in one of two ways:
 *
 *   by cluster  It was read off cluster labels. It is valid until the
 *               generation of those labels moves.
 *   by key      It was found by a search, and has a footprint: the tiles
 *               that it rests on. It is valid until a change is noted on
 *               one of those.
 *
 * Units move far more often than the map changes, and a result rests on the
 * units of fewer tiles. So a footprint has a set of tiles for each.
 *
 * INVARIANT: a result that is in the cache is true, once all changes so far
 * are noted. */

/* common/connectivity */
#include "int_vector.h"
#include "lattice.h"
#include "sparse.h"

#ifdef __cplusplus
extern "C" {
#endif /* __cplusplus */

enum footprint_layer {
  FOOTPRINT_MAP,
  FOOTPRINT_UNITS, /* A subset of the first */
  FOOTPRINT_LAYERS
};

/* The tiles of a footprint that lie in one block of the lattice */
struct footprint_block {
  int block;
  uint64_t tiles[FOOTPRINT_LAYERS];
};

#define SPECVEC_TAG footprint_block
#include "specvec.h"

struct footprint {
  const struct lattice *lattice;
  struct sparse places; /* By block: its place in 'blocks', plus 1 */
  struct footprint_block_vector blocks;
};

/* The caller gives 'kind' and 'detail' their meaning. */
struct result_key {
  int near, kind;
  uint64_t detail;
};

/* What a search from a near end found */
struct found {
  struct int_vector tiles;
  bool all_reached; /* Each of the tiles is connected to the near end. */
  bool no_others;   /* No goal that is not among the tiles is. */
  bool is_enough;   /* The tiles would make a yes. */
  bool
      holds_for_any_units; /* No move of a unit can make the above false. */
  int length;              /* Of the longest way, if all are reached */
};

struct result {
  struct found found;
  struct result_key key;
  struct result_set *set;
  struct result_link *links; /* One for each block of its footprint */
  int link_count;
};

#define SPECVEC_TAG result
#define SPECVEC_TYPE struct result *
#include "specvec.h"

/* The results of all networks of one map. Set 'lattice', and leave the rest
 * zeroed. */
struct result_cache {
  const struct lattice *lattice;
  struct result_link **by_block;
  size_t bytes; /* Of the results */
};

/* The results of one network. Set the first two fields, and leave the rest
 * zeroed. */
struct result_set {
  struct result_cache *cache;
  void *owner;

  uint64_t generation; /* Of the labels that 'by_cluster' is for */
  struct result_vector by_cluster;
  struct result_hash *by_key;
};

/* Whether to discard a result. It must not use the cache. */
typedef bool (*result_filter_fn)(const struct result *presult, void *data);

struct footprint footprint_new(const struct lattice *plattice);
void footprint_add(struct footprint *print, int tile,
                   enum footprint_layer layer);
void footprint_add_result(struct footprint *print,
                          const struct result *presult);
void footprint_free(struct footprint *print);

struct result *results_get(const struct result_set *set,
                           struct result_key key);
struct result *results_keep(struct result_set *set, struct result_key key,
                            struct found found,
                            const struct footprint *print);
struct result *results_keep_for_cluster(struct result_set *set, int cluster,
                                        struct result_key key,
                                        struct found found);
void results_list(const struct result_set *set,
                  struct result_vector *results);
void results_discard(struct result *presult);
void results_discard_clusters(struct result_set *set);
void results_clear(struct result_set *set);

void result_cache_note(struct result_cache *cache,
                       const struct int_vector *tiles,
                       enum footprint_layer layer, result_filter_fn filter,
                       void *data);
void result_cache_free(struct result_cache *cache);

/**********************************************************************//**
  The result that is filed under a cluster of that generation, or NULL.
**************************************************************************/
static inline struct result *results_of_cluster(struct result_set *set,
                                                uint64_t generation,
                                                int cluster)
{
  if (generation != set->generation) {
    results_discard_clusters(set);
    set->generation = generation;
  }

  return (size_t) cluster < set->by_cluster.size
             ? set->by_cluster.p[cluster]
             : NULL;
}

#ifdef __cplusplus
}
#endif /* __cplusplus */

#endif /* FC__RESULTS_H */
