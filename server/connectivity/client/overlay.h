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
#ifndef FC__OVERLAY_H
#define FC__OVERLAY_H

/* Marks a network on the map of one connection, with tile labels that
 * exist only on the wire. The marks follow from what its player knows. */

#ifdef __cplusplus
extern "C" {
#endif /* __cplusplus */

struct astring;
struct connection;
struct connector;
struct packet_tile_info;
struct tile;

bool overlay_start(struct connection *pconn,
                   const struct connector *pconnector);
bool overlay_end(struct connection *pconn);
void overlay_suspend(struct connection *pconn);
void overlay_resume(struct connection *pconn);
void overlay_reset(void);
void overlay_legend(const struct connection *pconn, struct astring *text);

void overlay_package(struct packet_tile_info *packet,
                     const struct connection *pconn,
                     const struct tile *ptile, bool has_words);
void overlay_note_sight(const struct player *pplayer,
                        const struct tile *ptile);
void overlay_update(void);

#ifdef __cplusplus
}
#endif /* __cplusplus */

#endif /* FC__OVERLAY_H */
