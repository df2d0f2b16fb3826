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
#ifndef FC__VIEWER_H
#define FC__VIEWER_H

/* Makes and frees the networks of one player, and keeps their views,
 * candidates and stations in step with that player's treaties and
 * conditions. */

/* common/connectivity */
#include "records.h"

#ifdef __cplusplus
extern "C" {
#endif /* __cplusplus */

struct viewer *viewer_new(struct network_set *nets,
                          const struct player *pplayer);
void viewer_destroy(struct viewer *pviewer);
struct network *viewer_add_network(struct network_set *nets,
                                   struct viewer *pviewer,
                                   const struct connector *pconnector,
                                   int slot);

void viewer_read_notes(const struct network_set *nets,
                       struct viewer *pviewer);
void viewer_renew_conditions(const struct network_set *nets,
                             struct viewer *pviewer);

/**********************************************************************//**
  Update the viewer's networks if its conditions may have changed.
**************************************************************************/
static inline void viewer_check_conditions(const struct network_set *nets,
                                           struct viewer *pviewer)
{
  const struct conditions_stamp *stamp = &pviewer->stamp;

  if (stamp->generation != nets->conditions_generation
      || stamp->government != pviewer->player->government
      || stamp->nation != pviewer->player->nation
      || stamp->year != game.info.year
      || stamp->restrictinfra != game.info.restrictinfra) {
    viewer_renew_conditions(nets, pviewer);
  }
}

#ifdef __cplusplus
}
#endif /* __cplusplus */

#endif /* FC__VIEWER_H */
