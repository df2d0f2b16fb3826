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
#ifndef FC__ALLOWANCE_H
#define FC__ALLOWANCE_H

/* Bounds the work that one connection can ask for, so that no player can
 * stall the others. Work is counted in steps of search: see
 * known_map.h. */

#ifdef __cplusplus
extern "C" {
#endif /* __cplusplus */

#define ALLOWANCE_PER_SECOND 40000

/* What any question costs at least */
#define ALLOWANCE_LEAST 4000

/* One step of a unit can change the overlays of many players. Together they
 * get a share of the server's time, and those that do not fit wait. */
#define OVERLAY_STEPS_PER_SECOND 200000
#define OVERLAY_STEPS_AT_ONCE 100000

struct connection;

struct known_map;
struct player;

int allowance_left(const struct connection *pconn);
int allowance_wait(const struct connection *pconn, int steps);
void allowance_spend(const struct connection *pconn, int steps);

struct known_map *allowance_open_map(const struct connection *pconn,
                                     const struct player *knower,
                                     int max_steps);
bool allowance_close_map(const struct connection *pconn,
                         struct known_map *known);

bool allowance_overlays_may_draw(void);
void allowance_overlays_spend(int steps);

void allowance_reset(void);

#ifdef __cplusplus
}
#endif /* __cplusplus */

#endif /* FC__ALLOWANCE_H */
