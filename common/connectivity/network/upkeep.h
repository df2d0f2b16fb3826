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
#ifndef FC__UPKEEP_H
#define FC__UPKEEP_H

/* Makes, renews and frees the record of one network. */

/* common/connectivity */
#include "records.h"

#ifdef __cplusplus
extern "C" {
#endif /* __cplusplus */

struct network *upkeep_make(struct netmap *pnetmap,
                            const struct connector *pconnector,
                            const struct player *pplayer,
                            enum passage_units units);
void upkeep_remove_viewer(struct netmap *pnetmap, int slot);
size_t upkeep_bytes(const struct network *net);

void upkeep_check_standings(struct viewer *pviewer);
void upkeep_check_place(struct network *net, int tile);
void upkeep_relist(struct network *net);
void upkeep_stir(struct network *net);
void upkeep_survey_note(struct network *net, int tile, unsigned mode_mask);

/**********************************************************************//**
  Renew the network if its viewer has come to see its far ends, or ceased
  to.
**************************************************************************/
static inline void upkeep_check_sight(struct network *net)
{
  if (net->rule.connector->to_extra != NULL
      && far_ends_are_visible(&net->rule) != net->far_ends_visible) {
    upkeep_relist(net);
  }
}

#ifdef __cplusplus
}
#endif /* __cplusplus */

#endif /* FC__UPKEEP_H */
