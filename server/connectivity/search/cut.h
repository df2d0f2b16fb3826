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
#ifndef FC__CUT_H
#define FC__CUT_H

/* Finds out why a near end is not connected. On a known_map, all of the
 * result follows from what that player knows. */

/* common/connectivity */
#include "connectivity/live/near_end.h"
#include "connectivity/network/far_end_rule.h"
#include "connectivity/network/far_ends.h"

/* server/connectivity */
#include "connectivity/search/missing_link.h"

#ifdef __cplusplus
extern "C" {
#endif /* __cplusplus */

/* By how much a near end misses its connector's count or limit */
struct shortfall {
  int reached; /* The count of the far ends within the limit */
  int lacking;
  int excess; /* Of the shortest open way, in the limit's own unit */
};

enum hindrance_kind {
  HINDRANCE_BLOCKER,
  HINDRANCE_STATION, /* The city has no building to board 'mode'. */

  /* Only on a known_map, of a foreign city */
  HINDRANCE_MAYBE_STATION /* Such a building would not show. */
};

struct hindrance {
  enum hindrance_kind kind;
  int tile;
  struct passage_blocker blocker;
  int mode;
};

#define SPECVEC_TAG hindrance
#include "specvec.h"

/* A cut has the first of these reasons that applies. */
enum cut_reason {
  CUT_NO_FAR_END,
  CUT_TOO_FEW,  /* Any hindrances are of a way to one more far end. */
  CUT_TOO_FAR,  /* Any hindrances are of a way that is short enough. */
  CUT_HINDERED, /* The first of the hindrances is certain. */
  CUT_GAP,      /* The gap is empty if none can be filled for now. */
  CUT_UNSEEN    /* The map source has an open way, or may have. */
};

/* It starts out zeroed, and is good until the game next changes. */
struct cut {
  enum cut_reason reason;
  struct shortfall lack;

  /* Of the least hindered way, from the near end. Those that are not
   * certain are listed only if no other is. */
  struct hindrance_vector hindrances;
  int far_end; /* That way's, or LATTICE_NONE */

  /* Looked for unless blockers are all that is known to hinder a way */
  struct missing_link gap;

  /* Of a nested connector, if a tile in reach lacks only an inner
   * connection */
  struct way_cut *inner;
};

/* The cut of one way, with the question that it is about */
struct way_cut {
  struct network *net;
  struct far_question question;
  struct cut cut;
};

/* A near end that asks a whole connector at some range */
struct cut_end {
  const struct connector *connector;
  struct near_end near;
  enum req_range range;
};

void cut_diagnose_best(struct network_set *nets, const struct cut_end *end,
                       struct way_cut *best);
void cut_diagnose(struct network *net, const struct far_question *question,
                  struct cut *pcut);
void cut_free(struct cut *pcut);

void cut_choose_near_end(struct network *net, enum req_range range,
                         struct far_question *question);
void cut_look_for_breach(struct network *net,
                         const struct far_question *question,
                         struct cut *pcut);
const struct cut *cut_innermost(const struct cut *pcut);
bool cut_blames_hindrance(const struct cut *pcut);
bool cut_is_shared(struct network *net, int a, int b);

#ifdef __cplusplus
}
#endif /* __cplusplus */

#endif /* FC__CUT_H */
