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
#ifndef FC__STAND_IN_H
#define FC__STAND_IN_H

/* The buildings that exist only on the wire, and their numbers. They
 * follow the ruleset's own, as far as the protocol has room. */

/* common/connectivity */
#include "connectivity/rules/connector_req.h"
#include "connectivity/rules/scale_number.h"

#ifdef __cplusplus
extern "C" {
#endif /* __cplusplus */

struct packet_ruleset_building;

#define NO_STAND_IN (-1)

enum stand_in_kind {
  STAND_IN_CITY,       /* The city has the connection. */
  STAND_IN_SPARE,      /* Its owner's stock covers a demand of 'level'. */
  STAND_IN_GOODS,      /* It has the goods. */
  STAND_IN_OLDER_TYPE, /* It offers the twin of the type. */
  STAND_IN_PLAYER,     /* A wonder: the player has the connection. */
  STAND_IN_SHORTAGE,   /* A wonder: the player is short. */
  STAND_IN_LEVEL,      /* The gauge is at 'level'. */
  STAND_IN_BIT         /* The gauge's level has the bit 'level'. */
};

/* A number as clients get it: divided by 'step', and at most 'levels' */
struct gauge {
  enum scale_number number;
  int step, levels;
};

/* The fields that a kind does not use are zero. */
struct stand_in {
  enum stand_in_kind kind;
  const struct connector *connector;
  const struct goods_type *goods;
  const struct unit_type *older_type;
  struct gauge gauge;
  int level;

  bool is_assumed; /* Other players are shown to have it. */
};

void stand_ins_init(void);
int stand_in_count(void);
int stand_in_room(void);
const struct stand_in *stand_in_at(int place);

int stand_in_find(struct stand_in wanted);
int stand_in_number(struct stand_in wanted);
int stand_in_for_req(const struct requirement *preq, bool in_unit_effect);

bool stand_in_is_wonder(const struct stand_in *building);
struct requirement stand_in_req(int number);

void stand_in_name(struct packet_ruleset_building *packet,
                   const struct connector *pconnector, const char *suffix);

#ifdef __cplusplus
}
#endif /* __cplusplus */

#endif /* FC__STAND_IN_H */
