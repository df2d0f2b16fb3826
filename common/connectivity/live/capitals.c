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
#include "connectivity/engine/int_vector.h"
#include "changes.h"

#include "capitals.h"

/* The cities whose "Capital_City" may have changed */
static struct int_vector dirty_ids;
static bool are_all_dirty;

/**********************************************************************//**
  Something changed that "Capital_City" can depend on.
**************************************************************************/
static void note_change(const struct change *pchange)
{
  if (pchange->kind == CHANGE_CITY_STATE) {
    int_vector_sorted_set(&dirty_ids, tile_city(pchange->tile)->id, TRUE);
  } else {
    are_all_dirty = TRUE;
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
  Work out whether the city is a capital now.
**************************************************************************/
static void update_city(struct city *pcity)
{
  bool has_effect = get_city_bonus(pcity, EFT_CAPITAL_CITY) > 0;

  if (has_effect != pcity->has_capital_effect) {
    pcity->has_capital_effect = has_effect;
    changes_capitals(city_owner(pcity));
  }
}

/**********************************************************************//**
  Work out which of the player's cities are capitals now.
**************************************************************************/
void capitals_update(const struct player *pplayer)
{
  city_list_iterate(pplayer->cities, pcity) {
    update_city(pcity);
  } city_list_iterate_end;
}

/**********************************************************************//**
  Update the cities that may have become, or stopped being, capitals. For
  safe points.
**************************************************************************/
void capitals_update_dirty(void)
{
  if (are_all_dirty) {
    players_iterate(pplayer) {
      capitals_update(pplayer);
    } players_iterate_end;
  }
  int_vector_iterate(&dirty_ids, id) {
    struct city *pcity = game_city_by_number(id);

    if (pcity != NULL) {
      update_city(pcity);
    }
  } int_vector_iterate_end;
  int_vector_free(&dirty_ids);
  are_all_dirty = FALSE;
}
