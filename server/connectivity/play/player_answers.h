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
#ifndef FC__PLAYER_ANSWERS_H
#define FC__PLAYER_ANSWERS_H

/* What the server remembers of each player as a whole: the connected
 * cities, the stocks and the uses, as of the last safe point. Clients are
 * sent these. Nothing here is saved. */

#include <stdint.h>

/* common/connectivity */
#include "connectivity/live/empire.h"

#ifdef __cplusplus
extern "C" {
#endif /* __cplusplus */

struct player_answer {
  int cities; /* 0 unless a rule asks at Player range */
  struct stock stock;
};

struct player_answers {
  struct player_answer of[MAX_CONNECTORS];
  uint64_t digest; /* Of as much of that as a rule can tell apart */
};

/* A net change of a player's answer */
struct player_change {
  int player; /* The number of one whom a script may have removed */
  const struct connector *connector;
  struct player_answer before, now;
};

#define SPECVEC_TAG player_change
#include "specvec.h"

void player_answers_init(void);
void player_answers_reset(void);

const struct player_answers *player_answers_of(
    const struct player *pplayer);
uint64_t player_answers_digest_now(const struct player *pplayer,
                                   const struct connector *pconnector);

void player_answers_note(const struct player *pplayer);
bool player_answers_refresh(void);
void player_answers_send(struct player_change_vector *changes);
void player_answers_audit(void);

#ifdef __cplusplus
}
#endif /* __cplusplus */

#endif /* FC__PLAYER_ANSWERS_H */
