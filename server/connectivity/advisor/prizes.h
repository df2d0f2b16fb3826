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
#ifndef FC__PRIZES_H
#define FC__PRIZES_H

/* Tiles that are worth something to one AI in one turn, in the advisors'
 * units of want for each turn. */

/* common */
#include "fc_types.h"
#include "game.h"

#ifdef __cplusplus
extern "C" {
#endif /* __cplusplus */

struct prize {
  int tile;
  adv_want worth;
};

#define SPECVEC_TAG prize
#include "specvec.h"

/* Initialize with zeroes. */
struct prizes {
  const struct player *player;
  int turn;
  struct prize_vector list;
};

/**********************************************************************//**
  If the list is for another player or another turn, empty the list and
  return TRUE.
**************************************************************************/
static inline bool prizes_clear_if_stale(struct prizes *pprizes,
                                         const struct player *pplayer)
{
  if (pprizes->player == pplayer && pprizes->turn == game.info.turn) {
    return FALSE;
  }
  pprizes->player = pplayer;
  pprizes->turn = game.info.turn;
  pprizes->list.size = 0;

  return TRUE;
}

/**********************************************************************//**
  The tile's prize, or NULL.
**************************************************************************/
static inline struct prize *prizes_at(const struct prizes *pprizes,
                                      int tile)
{
  for (size_t i = 0; i < pprizes->list.size; i++) {
    if (pprizes->list.p[i].tile == tile) {
      return &pprizes->list.p[i];
    }
  }

  return NULL;
}

/**********************************************************************//**
  Add to the worth of a tile.
**************************************************************************/
static inline void prizes_add(struct prizes *pprizes, int tile,
                              adv_want worth)
{
  struct prize *old = prizes_at(pprizes, tile);

  if (old != NULL) {
    old->worth += worth;
  } else {
    prize_vector_append(&pprizes->list, (struct prize){ tile, worth });
  }
}

/**********************************************************************//**
  Free the memory, and reset the prizes to empty.
**************************************************************************/
static inline void prizes_free(struct prizes *pprizes)
{
  prize_vector_free(&pprizes->list);
  pprizes->player = NULL;
}

#ifdef __cplusplus
}
#endif /* __cplusplus */

#endif /* FC__PRIZES_H */
