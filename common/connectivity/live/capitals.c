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
#include "effects.h"
#include "game.h"
#include "player.h"

/* common/connectivity */
#include "changes.h"

#include "capitals.h"

/* The players whose capitals may have changed */
static bv_player dirty;

/**********************************************************************//**
  Something changed that "Capital_City" can depend on.
**************************************************************************/
static void note_change(const struct change *pchange)
{
  if (pchange->kind == CHANGE_CITY_STATE) {
    BV_SET(dirty, player_index(city_owner(tile_city(pchange->tile))));
  } else {
    BV_SET_ALL(dirty);
  }
}

/**********************************************************************//**
  Start to listen for changes.
**************************************************************************/
void capitals_init(void)
{
  changes_subscribe(CHANGE_BIT(CHANGE_CITY) | CHANGE_BIT(CHANGE_CITY_STATE)
                        | CHANGE_BIT(CHANGE_CONDITIONS)
                        | CHANGE_BIT(CHANGE_UNTRACKED),
                    note_change);
}

/**********************************************************************//**
  Work out which of the player's cities are capitals now.
**************************************************************************/
void capitals_update(const struct player *pplayer)
{
  city_list_iterate(pplayer->cities, pcity) {
    bool has_effect = get_city_bonus(pcity, EFT_CAPITAL_CITY) > 0;

    if (has_effect != pcity->has_capital_effect) {
      pcity->has_capital_effect = has_effect;
      changes_capitals(pplayer);
    }
  } city_list_iterate_end;
}

/**********************************************************************//**
  Update the players whose capitals may have changed. For safe points.
**************************************************************************/
void capitals_update_dirty(void)
{
  if (BV_ISSET_ANY(dirty)) {
    players_iterate(pplayer) {
      if (BV_ISSET(dirty, player_index(pplayer))) {
        capitals_update(pplayer);
      }
    } players_iterate_end;
    BV_CLR_ALL(dirty);
  }
}
