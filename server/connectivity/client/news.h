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
#ifndef FC__NEWS_H
#define FC__NEWS_H

/* Tells players which connections their cities and units gained and lost,
 * with the causes that each player can see. */

/* common/connectivity */
#include "connectivity/live/empire.h"

/* server/connectivity */
#include "connectivity/play/connection_change.h"

#ifdef __cplusplus
extern "C" {
#endif /* __cplusplus */

struct astring;
struct player_change_vector;
struct unit_changes;

void news_of_places(const struct connection_change_vector *of_cities,
                    const struct unit_changes *of_units);
const char *news_of_stock(const struct connector *pconnector,
                          struct stock stock, struct astring *text);
void news_of_players(const struct player_change_vector *changes);
void news_reset(void);

#ifdef __cplusplus
}
#endif /* __cplusplus */

#endif /* FC__NEWS_H */
