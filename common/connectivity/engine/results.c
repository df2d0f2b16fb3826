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
#include "genhash.h"
#include "log.h"
#include "mem.h"

#include "results.h"

/* A result's entry in the list of one block */
struct result_link {
  struct result_link *next, **back;
  struct result *result;
  struct footprint_block part;
};

/**********************************************************************//**
  The hash value of a key.
**************************************************************************/
static genhash_val_t key_hash(const struct result_key *key)
{
  return key->near + 31 * (key->kind + 31 * key->detail);
}

/**********************************************************************//**
  Whether two keys are the same.
**************************************************************************/
static bool keys_equal(const struct result_key *a,
                       const struct result_key *b)
{
  return a->near == b->near && a->kind == b->kind && a->detail == b->detail;
}

#define SPECHASH_TAG result
#define SPECHASH_IKEY_TYPE struct result_key *
#define SPECHASH_IKEY_VAL key_hash
#define SPECHASH_IKEY_COMP keys_equal
#define SPECHASH_IDATA_TYPE struct result *
#include "spechash.h"

/**********************************************************************//**
  An empty footprint.
**************************************************************************/
struct footprint footprint_new(const struct lattice *plattice)
{
  return (struct footprint){ plattice,
                             .places = sparse_new(plattice->blocks) };
}

/**********************************************************************//**
  The part of a footprint that lies in a block.
**************************************************************************/
static struct footprint_block *part_in(struct footprint *print, int block)
{
  int *place = sparse_at(&print->places, block);

  if (*place == 0) {
    footprint_block_vector_append(
        &print->blocks, (struct footprint_block){ .block = block });
    *place = (int) print->blocks.size;
  }

  return &print->blocks.p[*place - 1];
}

/**********************************************************************//**
  Add a tile to a layer, and to the layers before that.
**************************************************************************/
void footprint_add(struct footprint *print, int tile,
                   enum footprint_layer layer)
{
  struct lattice_spot spot = lattice_spot_of(print->lattice, tile);
  struct footprint_block *part = part_in(print, spot.block);

  for (int i = 0; i <= (int) layer; i++) {
    part->tiles[i] |= (uint64_t) 1 << spot.place;
  }
}

/**********************************************************************//**
  Add all that a result rests on.
**************************************************************************/
void footprint_add_result(struct footprint *print,
                          const struct result *presult)
{
  for (int link = 0; link < presult->link_count; link++) {
    const struct footprint_block *more = &presult->links[link].part;
    struct footprint_block *part = part_in(print, more->block);

    for (int i = 0; i < FOOTPRINT_LAYERS; i++) {
      part->tiles[i] |= more->tiles[i];
    }
  }
}

/**********************************************************************//**
  Release the memory.
**************************************************************************/
void footprint_free(struct footprint *print)
{
  sparse_free(&print->places);
  footprint_block_vector_free(&print->blocks);
}

/**********************************************************************//**
  The memory that a result takes.
**************************************************************************/
static size_t bytes_of(const struct result *presult)
{
  return sizeof(*presult) + presult->found.tiles.size_alloc * sizeof(int)
         + presult->link_count * sizeof(struct result_link);
}

/**********************************************************************//**
  Make a result that is not filed yet. It takes over the tiles.
**************************************************************************/
static struct result *result_new(struct result_set *set,
                                 struct result_key key, struct found found,
                                 int link_count)
{
  struct result *presult =
      fc_malloc(sizeof(*presult) + link_count * sizeof(struct result_link));

  *presult =
      (struct result){ found, key, set,
                       (struct result_link *) (presult + 1), link_count };
  set->cache->bytes += bytes_of(presult);

  return presult;
}

/**********************************************************************//**
  Free a result that is no longer filed in its set. It may be NULL.
**************************************************************************/
static void result_destroy(struct result *presult)
{
  if (presult == NULL) {
    return;
  }
  for (int i = 0; i < presult->link_count; i++) {
    struct result_link *link = &presult->links[i];

    *link->back = link->next;
    if (link->next != NULL) {
      link->next->back = link->back;
    }
  }
  fc_assert(presult->set->cache->bytes >= bytes_of(presult));
  presult->set->cache->bytes -= bytes_of(presult);
  int_vector_free(&presult->found.tiles);
  free(presult);
}

/**********************************************************************//**
  The result that is filed under the key, or NULL.
**************************************************************************/
struct result *results_get(const struct result_set *set,
                           struct result_key key)
{
  struct result *presult = NULL;

  if (set->by_key != NULL) {
    result_hash_lookup(set->by_key, &key, &presult);
  }

  return presult;
}

/**********************************************************************//**
  Take a result that is filed by key out of the cache, and free it.
**************************************************************************/
void results_discard(struct result *presult)
{
  result_hash_remove(presult->set->by_key, &presult->key);
  result_destroy(presult);
}

/**********************************************************************//**
  File what was found under a key, in place of any other result. The cache
  takes over the tiles.
**************************************************************************/
struct result *results_keep(struct result_set *set, struct result_key key,
                            struct found found,
                            const struct footprint *print)
{
  struct result_cache *cache = set->cache;
  struct result *presult = results_get(set, key);

  if (presult != NULL) {
    results_discard(presult);
  }
  if (set->by_key == NULL) {
    set->by_key = result_hash_new();
  }
  if (cache->by_block == NULL) {
    cache->by_block =
        fc_calloc(cache->lattice->blocks, sizeof(struct result_link *));
  }

  presult = result_new(set, key, found, (int) print->blocks.size);
  for (int i = 0; i < presult->link_count; i++) {
    const struct footprint_block *block = &print->blocks.p[i];
    struct result_link **head = &cache->by_block[block->block];
    struct result_link *link = &presult->links[i];

    *link = (struct result_link){ *head, head, presult, *block };
    if (*head != NULL) {
      (*head)->back = &link->next;
    }
    *head = link;
  }
  result_hash_insert(set->by_key, &presult->key, presult);

  return presult;
}

/**********************************************************************//**
  The same, under a cluster of the generation that results_of_cluster() was
  last given.
**************************************************************************/
struct result *results_keep_for_cluster(struct result_set *set, int cluster,
                                        struct result_key key,
                                        struct found found)
{
  while (set->by_cluster.size <= (size_t) cluster) {
    result_vector_append(&set->by_cluster, NULL);
  }
  result_destroy(set->by_cluster.p[cluster]);
  set->by_cluster.p[cluster] = result_new(set, key, found, 0);

  return set->by_cluster.p[cluster];
}

/**********************************************************************//**
  Append the results that are filed by key.
**************************************************************************/
void results_list(const struct result_set *set,
                  struct result_vector *results)
{
  if (set->by_key != NULL) {
    TYPED_HASH_DATA_ITERATE(struct result *, set->by_key, presult)
    {
      result_vector_append(results, presult);
    }
    HASH_DATA_ITERATE_END;
  }
}

/**********************************************************************//**
  Discard the results that are filed by cluster.
**************************************************************************/
void results_discard_clusters(struct result_set *set)
{
  while (set->by_cluster.size > 0) {
    result_destroy(set->by_cluster.p[--set->by_cluster.size]);
  }
}

/**********************************************************************//**
  Discard all results of the set, and release its memory.
**************************************************************************/
void results_clear(struct result_set *set)
{
  results_discard_clusters(set);
  if (set->by_key != NULL) {
    results_list(set, &set->by_cluster);
    result_hash_destroy(set->by_key);
    set->by_key = NULL;
    results_discard_clusters(set);
  }
  result_vector_free(&set->by_cluster);
}

/**********************************************************************//**
  Something changed on a few tiles. Discard the results that rest on any of
  them in that layer, and that the filter picks.
**************************************************************************/
void result_cache_note(struct result_cache *cache,
                       const struct int_vector *tiles,
                       enum footprint_layer layer, result_filter_fn filter,
                       void *data)
{
  /* Each run of tiles in one block takes one pass over that block's list.
   */
  for (size_t i = 0; cache->by_block != NULL && i < tiles->size;) {
    int block = lattice_spot_of(cache->lattice, tiles->p[i]).block;
    uint64_t changed = 0;

    for (; i < tiles->size; i++) {
      struct lattice_spot spot =
          lattice_spot_of(cache->lattice, tiles->p[i]);

      if (spot.block != block) {
        break;
      }
      changed |= (uint64_t) 1 << spot.place;
    }
    for (struct result_link *link = cache->by_block[block], *next;
         link != NULL; link = next) {
      next = link->next;
      if ((link->part.tiles[layer] & changed) != 0
          && filter(link->result, data)) {
        results_discard(link->result);
      }
    }
  }
}

/**********************************************************************//**
  Release the memory of a cache whose sets are all cleared.
**************************************************************************/
void result_cache_free(struct result_cache *cache)
{
  fc_assert(cache->bytes == 0);
  FC_FREE(cache->by_block);
}
