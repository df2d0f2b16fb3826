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
#ifndef FC__FAR_ENDS_PRIVATE_H
#define FC__FAR_ENDS_PRIVATE_H

/* What the files behind far_ends.h share. */

/* common/connectivity */
#include "upkeep.h"

#ifdef __cplusplus
extern "C" {
#endif /* __cplusplus */

bool far_end_may_be_at(const struct network *net,
                       const struct sweep_place *place);
bool far_end_holds(struct network *net, const struct far_question *question,
                   int tile);

bool far_ends_joined(struct network *net,
                     const struct far_question *question);
bool far_ends_within(struct network *net,
                     const struct far_question *question);

/**********************************************************************//**
  Whether the far ends are tiles, which unlike cities must be open.
**************************************************************************/
static inline bool far_ends_must_be_open(const struct network *net)
{
  return connector_leads_to_tiles(net->rule.connector);
}

#ifdef __cplusplus
}
#endif /* __cplusplus */

#endif /* FC__FAR_ENDS_PRIVATE_H */
