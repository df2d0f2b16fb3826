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
#include "player.h"

#include "relation.h"

/**********************************************************************//**
  The relation of 'other' to the player.
**************************************************************************/
enum connector_relation connector_relation_between(
    const struct player *pplayer, const struct player *other)
{
  if (pplayer == other) {
    return CREL_SELF;
  }
  if (pplayer->team != NULL && players_on_same_team(pplayer, other)) {
    return CREL_TEAM;
  }

  switch (player_diplstate_get(pplayer, other)->type) {
  case DS_CEASEFIRE:
    return CREL_CEASEFIRE;
  case DS_ARMISTICE:
    return CREL_ARMISTICE;
  case DS_PEACE:
    return CREL_PEACE;
  case DS_ALLIANCE:
    return CREL_ALLIANCE;
  case DS_TEAM:
    return CREL_TEAM;
  case DS_WAR:
  case DS_NO_CONTACT:
  case DS_LAST:
    break;
  }

  return CREL_WAR;
}

/**********************************************************************//**
  connector_relation_between() as far as 'knower' knows it, or with NULL in
  truth. Third parties with a hidden treaty are taken to be at peace.
**************************************************************************/
enum connector_relation connector_relation_known(
    const struct player *knower, const struct player *pplayer,
    const struct player *other)
{
  enum connector_relation relation =
      connector_relation_between(pplayer, other);

  return knower == NULL || knower == pplayer || knower == other
                 || pplayer == other
                 || (knower->team != NULL
                     && players_on_same_team(knower, pplayer))
                 || BV_ISSET(knower->real_embassy, player_index(pplayer))
             ? relation
             : CREL_PEACE;
}
