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

/* common */
#include "city.h"
#include "tile.h"

/* common/connectivity */
#include "changes.h"
#include "what_if.h"

#include "knowledge.h"

/**********************************************************************//**
  Whether the player sees the tile. TRUE for no tile, or one off the map.
**************************************************************************/
static bool is_in_sight(const struct player *pplayer,
                        const struct tile *ptile)
{
  return ptile == NULL || tile_index(ptile) == TILE_INDEX_NONE
         || tile_is_seen(ptile, pplayer);
}

/**********************************************************************//**
  Whether the player may know an answer in that view, which is NULL if the
  context has none.
**************************************************************************/
bool knowledge_covers(const struct player *pplayer,
                      const struct player *viewer,
                      const struct req_context *near_end)
{
  if (changes_in_main_thread() && what_if_now != NULL
      && what_if_now->answer != NULL) {
    /* The scope supplies guesses for what the player may not know. */
    return TRUE;
  }

  /* Out of sight, even the lack of an owner or a city would leak facts. */
  return (viewer == NULL || viewer == pplayer)
         && is_in_sight(pplayer, near_end->tile)
         && (near_end->city == NULL || city_owner(near_end->city) == pplayer
             || is_in_sight(pplayer, city_tile(near_end->city)));
}
