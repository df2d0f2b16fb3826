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
#ifndef FC__REQ_PLACE_H
#define FC__REQ_PLACE_H

/* The places where a ruleset has requirement vectors. Freeciv's loader
 * names the place of each vector that it reads. */

/* common */
#include "effects.h"

/* common/connectivity */
#include "connectivity/rules/connector_req.h"
#include "connectivity/rules/effect_context.h"

#ifdef __cplusplus
extern "C" {
#endif /* __cplusplus */

enum req_place_kind {
  RQP_ACTOR,
  RQP_AUTO_ATTACK,
  RQP_BUILDING,
  RQP_CITY_STYLE,
  RQP_CLAUSE,
  RQP_CONNECTOR,
  RQP_DISASTER,
  RQP_EFFECT,
  RQP_EXTRA_CHANCE, /* To appear or disappear */
  RQP_EXTRA_WORK,   /* To be built or removed */
  RQP_FAR_TILE,     /* The "to_reqs" of a connector that leads to tiles */
  RQP_GOODS,
  RQP_GOVERNMENT,
  RQP_MUSIC_STYLE,
  RQP_OBSOLETE_BY,
  RQP_POLICY,
  RQP_SPECIALIST,
  RQP_TARGET,
  RQP_TECH,
  RQP_UNIT
};

struct req_place {
  enum req_place_kind kind;
  /* Where the game will keep the vector */
  const struct requirement_vector *vector;
  const struct effect *effect; /* Of an RQP_EFFECT */
  const struct action *action; /* Of an RQP_ACTOR or RQP_TARGET */
};

/* REQ_PLACE(kind, vector), and then the fields that the kind has */
#define REQ_PLACE(_kind, ...) \
  (&(const struct req_place){ .kind = (_kind), .vector = __VA_ARGS__ })

enum connector_req_use req_place_use(const struct req_place *place);
unsigned req_place_context(const struct req_place *place);
enum connector_req_side req_place_side(const struct req_place *place,
                                       const struct requirement *preq,
                                       const struct connector *way);
void req_place_bind(const struct req_place *place,
                    struct requirement *preq);

#ifdef __cplusplus
}
#endif /* __cplusplus */

#endif /* FC__REQ_PLACE_H */
