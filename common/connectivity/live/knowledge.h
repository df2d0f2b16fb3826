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
#ifndef FC__KNOWLEDGE_H
#define FC__KNOWLEDGE_H

/* Whether a player may know the answer to a connector requirement. The
 * answer can depend on any tile of the true map, so a player may know it
 * only in the player's own view, and for a place in sight. */

/* common */
#include "requirements.h"

#ifdef __cplusplus
extern "C" {
#endif /* __cplusplus */

bool knowledge_covers(const struct player *pplayer,
                      const struct player *viewer,
                      const struct req_context *near_end);

#ifdef __cplusplus
}
#endif /* __cplusplus */

#endif /* FC__KNOWLEDGE_H */
