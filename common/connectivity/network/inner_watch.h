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
#ifndef FC__INNER_WATCH_H
#define FC__INNER_WATCH_H

/* Finds the depots, mines and wagons that gained or lost their inner
 * connections. A question tests those itself, but subscribers to answers
 * must be notified. The candidates are few, and their inner answers are
 * cached, so all are tested. */

#ifdef __cplusplus
extern "C" {
#endif /* __cplusplus */

struct network_set;

void inner_watch_retest(struct network_set *nets);

#ifdef __cplusplus
}
#endif /* __cplusplus */

#endif /* FC__INNER_WATCH_H */
