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
#ifndef FC__OVERLAY_WATCH_H
#define FC__OVERLAY_WATCH_H

/* Tells when an overlay has to be drawn again: when something that its
 * player knows, and that the marks can rest on, is no longer as it was.
 * Digests of those things make nearly every step cost a few lookups. */

/* common/connectivity */
#include "connectivity/engine/sparse.h"
#include "connectivity/engine/tile_set.h"
#include "connectivity/rules/connector.h"

#ifdef __cplusplus
extern "C" {
#endif /* __cplusplus */

struct overlay_watch {
  const struct player *player;
  const struct connector *connector;

  struct sparse
      digests; /* By tile; 0 for one that the marks did not read */
  int of_player;

  struct tile_set due;
  bool player_is_due;
};

struct overlay_watch overlay_watch_new(const struct player *pplayer,
                                       const struct connector *pconnector);
void overlay_watch_free(struct overlay_watch *watch);

void overlay_watch_record(struct overlay_watch *watch,
                          const struct int_vector *tiles);
void overlay_watch_note(struct overlay_watch *watch,
                        const struct tile *ptile);
bool overlay_watch_take_news(struct overlay_watch *watch);

#ifdef __cplusplus
}
#endif /* __cplusplus */

#endif /* FC__OVERLAY_WATCH_H */
