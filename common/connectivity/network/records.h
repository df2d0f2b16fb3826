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
#ifndef FC__RECORDS_H
#define FC__RECORDS_H

/* What a network set and its networks hold. Only this folder reads it. */

/* common */
#include "game.h"

/* common/connectivity */
#include "connectivity/engine/modes.h"
#include "connectivity/engine/results.h"
#include "connectivity/engine/tile_set.h"
#include "far_end_rule.h"
#include "view_set.h"

#ifdef __cplusplus
extern "C" {
#endif /* __cplusplus */

/* The 'kind' of a result's key */
enum result_kind {
  RESULT_FAR_ENDS, /* The candidates that 'near' reaches */
  RESULT_PAIR,     /* Whether 'near' reaches the tile in 'detail' */
  /* The 'length' from 'near' to the nearest of some far ends. 'detail' is a
   * digest of those. */
  RESULT_STEPS,
  RESULT_COST,

  RESULT_PAIR_CHOKEPOINTS,
  RESULT_PLAYER_CHOKEPOINTS /* 'detail' is a digest of the far ends. */
};

/* A player has up to four networks of a connector. */
enum network_slot {
  SLOT_NO_UNITS = 1 << 0, /* Units do not block it. */
  SLOT_LOCAL =
      1 << 1, /* With no "to", units have other far ends than cities. */
  SLOT_COUNT = 1 << 2
};

struct network {
  struct network_set *nets;
  struct viewer *viewer;
  bool is_limited;
  bool is_unlisted;    /* See connector_lists_no_candidates(). */
  bool is_plain;       /* Each candidate is a far end for each question. */
  bool has_conditions; /* It has barriers or costs, or leads to tiles. */
  bool is_busy;        /* A question is under way. */
  bool is_dirty;
  bool uses_labels; /* Some of its answers rest on cluster labels. */
  bool uses_list;   /* Some rest on no result, but on its candidates. */

  struct result_set results;
  struct modes modes;
  struct far_end_rule rule;
  enum passage_units units;
  struct passage_classes classes;
  struct int_vector candidates;   /* In rising order */
  struct int_vector inner_passed; /* See inner_watch.h. */
  struct far_conditions
      far_conditions;   /* That the candidates were listed for */
  struct network *next; /* Of the same viewer */
};

/* A viewer's conditions can change only if one of these does. The AI tries
 * governments with no change event. */
struct conditions_stamp {
  unsigned long generation;
  const struct government *government;
  const struct nation_type *nation;
  int year;
  bool restrictinfra;
};

/* The networks of one player */
struct viewer {
  const struct player *player;
  uint64_t last_query; /* For eviction; 0 if evicted since */
  struct conditions_stamp stamp;
  uint64_t conditions_digest; /* Of all that the conditions follow from */
  unsigned char
      standings[MAX_NUM_PLAYER_SLOTS]; /* That its views are for */
  bool capitals_noted;
  bool was_evicted; /* Since the dirty networks were last taken */

  struct network *first;
  struct network *networks[SLOT_COUNT][MAX_CONNECTORS];
};

struct notes {
  /* For network_set_update() */
  bool any;
  bool relations;
  struct tile_set places;
  struct tile_set unit_places; /* Only for far ends that are units */
  enum borders_mode borders;

  /* For network_set_take_dirty() */
  bool map_changed;
  bool conditions;
  bool all_cities;
  struct tile_set cities; /* To be tested as far ends again */
  bool any_dirty, any_evicted;
  struct tile_set near_ends; /* Of the results that were discarded */
};

struct network_set {
  struct notes notes;
  uint64_t queries;
  unsigned long conditions_generation;
  int depth; /* The number of questions under way */
  size_t ceiling;
  const struct viewer *last_asker;
  int zone_radius_sq;      /* The widest of any connector */
  bv_unit_types far_types; /* Of the units that some connector leads to */

  struct map_source source;
  struct view_set views;
  struct result_cache results;
  struct viewer *viewers[MAX_NUM_PLAYER_SLOTS];
  struct sparse digests[MAX_CONNECTORS]; /* By tile: see retest.c */
};

#define viewers_iterate(_nets, _viewer)                               \
  for (int _viewer##_slot = 0; _viewer##_slot < MAX_NUM_PLAYER_SLOTS; \
       _viewer##_slot++) {                                            \
    struct viewer *_viewer = (_nets)->viewers[_viewer##_slot];        \
    if (_viewer != NULL) {
#define viewers_iterate_end \
  }                         \
  }

#define viewer_networks_iterate(_viewer, _net)                \
  for (struct network *_net = (_viewer)->first; _net != NULL; \
       _net = _net->next) {
#define viewer_networks_iterate_end }

/**********************************************************************//**
  What blocks the network's ways.
**************************************************************************/
static inline const struct blocker_filter *network_filter(
    const struct network *net)
{
  return &((const struct shared_view *) net->modes.views[0]->owner)->filter;
}

/**********************************************************************//**
  The network of one of the inner ways of a nested connector, or NULL if it
  was never asked.
**************************************************************************/
static inline struct network *network_inner(const struct network *net,
                                            const struct connector *way)
{
  return net->viewer
      ->networks[net->units == UNITS_BLOCK ? 0 : SLOT_NO_UNITS][way->id];
}

#ifdef __cplusplus
}
#endif /* __cplusplus */

#endif /* FC__RECORDS_H */
