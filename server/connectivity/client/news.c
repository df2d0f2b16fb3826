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
#include "astring.h"
#include "fcintl.h"

/* common */
#include "city.h"
#include "game.h"

/* server */
#include "notify.h"

/* server/connectivity */
#include "connectivity/text/safe_text.h"

#include "news.h"

/* So that a message fits in a packet, with its links */
#define MAX_NEWS_LENGTH 900

/**********************************************************************//**
  Tell the player, in one message, of the connections that the ruleset
  uses.
**************************************************************************/
static void tell_owner(const struct player *pplayer,
                       const struct connection_change_vector *changes)
{
  struct astring news = ASTRING_INIT;
  const struct city *first = NULL;
  int untold = 0;

  for (size_t i = 0; i < changes->size; i++) {
    const struct connection_change *change = &changes->p[i];
    const struct city *pcity = player_city_by_number(pplayer, change->id);

    if (pcity == NULL || !change->connector->uses.by_city) {
      continue;
    }
    if (astr_len(&news) > MAX_NEWS_LENGTH) {
      untold++;
      continue;
    }
    astr_add(&news, "%s", first != NULL ? " " : "");
    /* TRANS: a city ... a connector, like "Road Link" */
    astr_add(&news,
             change->connected ? _("%s now has %s.") : _("%s has lost %s."),
             safe_city_link(pcity),
             connector_name_translation(change->connector));
    first = first != NULL ? first : pcity;
  }

  if (untold > 0) {
    /* TRANS: follows a sentence */
    astr_add(&news,
             PL_(" %d more connection changed.",
                 " %d more connections changed.", untold),
             untold);
  }
  if (first != NULL) {
    notify_player(pplayer, city_tile(first), E_CITY_NORMAL, ftc_server,
                  "%s", astr_str(&news));
  }
  astr_free(&news);
}

/**********************************************************************//**
  Tell each owner.
**************************************************************************/
void news_of_cities(const struct connection_change_vector *changes)
{
  players_iterate(pplayer) {
    tell_owner(pplayer, changes);
  } players_iterate_end;
}
