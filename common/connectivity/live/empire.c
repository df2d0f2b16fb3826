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

/* utility */
#include "mem.h"

/* common */
#include "player.h"

/* common/connectivity */
#include "changes.h"
#include "lending.h"
#include "near_end.h"
#include "what_if.h"

#include "empire.h"

struct empire_record {
  struct change_stamp cities_stamp, stock_stamp;
  int cities;
  struct stock stock;
};

/* By player slot, and then by connector */
static struct empire_record *records[MAX_NUM_PLAYER_SLOTS];

/**********************************************************************//**
  Free the records, as the map or the ruleset is gone.
**************************************************************************/
void empire_reset(void)
{
  for (int slot = 0; slot < MAX_NUM_PLAYER_SLOTS; slot++) {
    FC_FREE(records[slot]);
  }
}

/**********************************************************************//**
  The player's record of the connector.
**************************************************************************/
static struct empire_record *record_of(const struct player *pplayer,
                                       const struct connector *pconnector)
{
  struct empire_record **of_player = &records[player_index(pplayer)];

  if (*of_player == NULL) {
    *of_player = fc_calloc(MAX_CONNECTORS, sizeof(**of_player));
  }

  return &(*of_player)[pconnector->id];
}

/**********************************************************************//**
  How many of the player's cities have the connection.
**************************************************************************/
int empire_connected_cities(const struct player *pplayer,
                            const struct connector *pconnector)
{
  struct empire_record *record = record_of(pplayer, pconnector);
  struct what_if truth = { .nets = changes_networks() };
  const struct city *assumed =
      what_if_now != NULL ? what_if_now->city : NULL;
  int count;

  what_if_begin(&truth);
  if (changes_renew_stamp(&record->cities_stamp, pplayer)
      || pconnector->reads_untracked) {
    count = 0;
    city_list_iterate(pplayer->cities, pcity) {
      struct near_end end = near_end_of_city(pcity);

      count += near_end_is_connected(truth.nets, &end, pconnector);
    } city_list_iterate_end;
    record->cities = count;
  }
  count = record->cities;

  if (assumed != NULL && city_owner(assumed) == pplayer) {
    struct near_end end = near_end_of_city(assumed);

    count -= near_end_is_connected(truth.nets, &end, pconnector);
    what_if_end(&truth);

    return count + near_end_is_connected(truth.nets, &end, pconnector);
  }
  what_if_end(&truth);

  return count;
}

/**********************************************************************//**
  Keep a player's stock, as lending_settle() found it.
**************************************************************************/
static void keep_stock(const struct player *pplayer,
                       const struct connector *pconnector, int stock,
                       int use)
{
  struct empire_record *record = record_of(pplayer, pconnector);

  changes_renew_stamp(&record->stock_stamp, pplayer);
  record->stock = (struct stock){ stock, use };
}

/**********************************************************************//**
  The player's stock and use of a connector that has a yield.
**************************************************************************/
struct stock empire_stock(const struct player *pplayer,
                          const struct connector *pconnector)
{
  struct empire_record *record = record_of(pplayer, pconnector);

  if (changes_renew_stamp(&record->stock_stamp, pplayer)
      || pconnector->reads_untracked) {
    struct what_if truth = { .nets = changes_networks() };

    what_if_begin(&truth);
    lending_settle(truth.nets, pplayer, pconnector, keep_stock);
    what_if_end(&truth);
  }

  return record->stock;
}
