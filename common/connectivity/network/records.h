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

/* What a netmap and its networks hold. Only this folder reads it. */

/* common/connectivity */
#include "connectivity/engine/cut_tiles.h"
#include "connectivity/engine/distances.h"
#include "connectivity/engine/reach.h"
#include "connectivity/engine/sparse.h"
#include "connectivity/engine/sweep.h"
#include "connectivity/engine/sweep_memo.h"
#include "connectivity/engine/tile_set.h"
#include "audit.h"
#include "far_end_rule.h"
#include "view_set.h"

#ifdef __cplusplus
extern "C" {
#endif /* __cplusplus */

/* Where the clusters of a network lead. All of it goes when the version of
 * its modes moves on. */
struct far_memo {
  uint64_t version;

  /* By modes_part(): 0 if unknown, or the place of a list. One that is
   * known to fall short is FAR_NOWHERE less its place. */
  struct int_vector by_part;

  /* Each list is a count, whether it is whole, and that many candidates. */
  struct int_vector lists;

  /* Answers about two places, if the network has several modes */
  struct int_vector pairs;
};

#define FAR_NOWHERE (-1)

/* A list of chokepoints, and the question that it answers */
struct chokepoint_memo {
  bool is_current;
  struct int_vector question;
  struct int_vector tiles;
};

/* A player has up to three networks of a connector. */
enum network_slot {
  SLOT_PLAIN,
  SLOT_NO_UNITS, /* For chokepoints */
  SLOT_LOCAL,    /* With no "to", units have other far ends than cities. */
  SLOT_COUNT
};

/* While this stands, so do a viewer's terms. The AI flips governments with
 * no change event. */
struct terms_stamp {
  unsigned long clock;
  const struct government *government;
  const struct nation_type *nation;
  int year;
  bool restrictinfra;
};

#define SPECVEC_TAG network
#define SPECVEC_TYPE struct network *
#include "specvec.h"

#define network_vector_iterate(_vector, _net)                            \
  for (size_t _net##_at = 0; _net##_at < (_vector)->size; _net##_at++) { \
    struct network *_net = (_vector)->p[_net##_at];

#define network_vector_iterate_end }

/* What a network with a limit keeps in place of clusters: see measure.h */
struct measure {
  bool has_field;
  bool is_steady;  /* Only a change that is noted can change an answer. */
  bool asks_views; /* Some of its answers rest on clusters after all. */
  bool is_asked;   /* A question is under way. */
  bool is_noted;   /* It is among the netmap's 'noted'. */
  unsigned long
      clock; /* While it stands, so do the verdicts of findings. */
  uint64_t queries, queries_at_trim;
  struct network_vector inner; /* However deeply */
  struct sweep_memo findings;
  struct distances field;
  struct gauge gauge;
  size_t swept; /* Nodes, since it was last emptied */
  size_t bytes;
};

struct network {
  struct netmap *netmap;
  struct measure *measure; /* NULL with no limit */
  bool is_nested;          /* It then lists no candidates. */
  bool has_terms; /* It has barriers or costs, or leads to tiles. */
  bool is_plain;  /* Each candidate is a far end for each question. */
  struct terms_stamp stamp;
  struct far_memo memo;
  struct modes modes;

  struct far_end_rule rule;
  enum passage_units units;
  struct passage_classes classes;
  struct shared_view *shared[MAX_MODES];
  /* Those of the last safe point, if the terms have changed since. The AI
   * may only be supposing that. */
  struct shared_view *former[MAX_MODES];

  /* In rising order, and the modes of each of the 'station_tiles' */
  struct int_vector candidates, station_masks;
  struct far_terms far_terms;
  uint64_t terms_digest; /* Its viewer's, when it took its terms */

  bool is_stirred, is_surveyed;
  struct cut_survey survey;
  struct chokepoint_memo between, of_cities;
  struct network_vector outer; /* Those that have it as an inner one */
  struct network *next;        /* Of the same viewer */
};

struct viewer {
  struct network *networks[SLOT_COUNT][MAX_CONNECTORS];
  struct network *first;
  const struct player *player;
  unsigned char
      standings[MAX_NUM_PLAYER_SLOTS]; /* That its views are for */
  bool capitals_noted;

  /* Of all that its terms follow from. Most news changes none of that. */
  struct terms_stamp stamp;
  uint64_t terms_digest;
  bool terms_moved; /* Since the last safe point */
};

/* What was noted since the netmap was last asked */
struct notes {
  bool any;
  bool relations;
  struct tile_set places;
  enum borders_mode borders;

  /* Cities to be put to the second tests, when stirred networks are next
   * taken */
  struct tile_set cities;
  bool all_cities;
  bool terms; /* To be checked at the same time */
};

struct netmap {
  struct notes notes;
  struct viewer *viewers[MAX_NUM_PLAYER_SLOTS];
  struct chart chart;
  struct view_set views;
  struct reach reach;
  size_t ceiling;

  /* The networks with a limit, and those of them that have news for
   * followers */
  struct network_vector measured, noted;
  struct cluster_stats measure_stats;

  struct sweep_room *spare_sweeps;
  int sweep_depth; /* How many are borrowed */

  struct genlist *stirred, *surveyed;    /* Of networks */
  struct sparse digests[MAX_CONNECTORS]; /* By tile: see retest.c */
  unsigned long terms_clock;
  int zone_radius_sq; /* The widest of any connector */
  const struct player *last_asker;
};

#define viewers_iterate(_netmap, _viewer)                             \
  for (int _viewer##_slot = 0; _viewer##_slot < MAX_NUM_PLAYER_SLOTS; \
       _viewer##_slot++) {                                            \
    struct viewer *_viewer = (_netmap)->viewers[_viewer##_slot];      \
    if (_viewer != NULL) {

#define viewers_iterate_end \
  }                         \
  }

#define viewer_networks_iterate(_viewer, _net)                \
  for (struct network *_net = (_viewer)->first; _net != NULL; \
       _net = _net->next) {

#define viewer_networks_iterate_end }

/**********************************************************************//**
  Make the network's views reflect the world, and drop the memo if they
  moved on.
**************************************************************************/
static inline void network_refresh(struct network *net)
{
  uint64_t version = modes_refresh(&net->modes);

  if (net->memo.version != version) {
    net->memo.version = version;
    net->memo.by_part.size = net->memo.lists.size = net->memo.pairs.size =
        0;
  }
}

/**********************************************************************//**
  The number of an open node's cluster. Call network_refresh() first.
**************************************************************************/
static inline int network_part_of(struct network *net,
                                  struct mode_node node)
{
  return modes_part(
      &net->modes, node.mode,
      cluster_classify(net->modes.views[node.mode], node.tile));
}

/**********************************************************************//**
  The network, as the audit is to know it.
**************************************************************************/
static inline struct naive_network network_subject(
    const struct network *net)
{
  struct naive_network subject = { net->rule, net->units };

  return subject;
}

#ifdef __cplusplus
}
#endif /* __cplusplus */

#endif /* FC__RECORDS_H */
