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

/* common */
#include "game.h"

/* common/connectivity */
#include "records.h"

#ifdef __cplusplus
extern "C" {
#endif /* __cplusplus */

struct network *upkeep_make(struct netmap *pnetmap,
                            const struct connector *pconnector,
                            const struct player *pplayer,
                            enum network_slot slot);
void upkeep_remove_viewer(struct netmap *pnetmap, int slot);
size_t upkeep_bytes(const struct network *net);

void upkeep_check_standings(struct viewer *pviewer);
void upkeep_renew_terms(struct network *net);
void upkeep_settle_terms(const struct netmap *pnetmap,
                         struct viewer *pviewer);
void upkeep_drop_former(struct network *net);
void upkeep_check_place(struct network *net, int tile);
void upkeep_relist(struct network *net);
void upkeep_stir(struct network *net);
void upkeep_survey_note(struct network *net, int tile, unsigned mode_mask);

/**********************************************************************//**
  Whether a viewer's terms may have changed since that stamp.
**************************************************************************/
static inline bool upkeep_is_stale(const struct terms_stamp *stamp,
                                   const struct netmap *pnetmap,
                                   const struct player *viewer)
{
  return stamp->clock != pnetmap->terms_clock
         || stamp->government != viewer->government
         || stamp->nation != viewer->nation || stamp->year != game.info.year
         || stamp->restrictinfra != game.info.restrictinfra;
}

/**********************************************************************//**
  Renew the network if its viewer's terms have changed.
**************************************************************************/
static inline void upkeep_check_terms(struct network *net)
{
  if (net->has_terms
      && upkeep_is_stale(&net->stamp, net->netmap, net->rule.viewer)) {
    upkeep_renew_terms(net);
  }
}

#ifdef __cplusplus
}
#endif /* __cplusplus */

#endif /* FC__UPKEEP_H */
