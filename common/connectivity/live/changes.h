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
#ifndef FC__CHANGES_H
#define FC__CHANGES_H

/* The game tells the main map's cache of each change through these calls.
 * They only take notes, so they are safe anywhere, and they ignore virtual
 * tiles, other maps and other threads. */

/* common */
#include "fc_types.h"

#ifdef __cplusplus
extern "C" {
#endif /* __cplusplus */

struct netmap;

/* What the server adds to the cache */
struct changes_listener {
  /* A unit may no longer be able to stand on or beside the tile. */
  void (*footing_changed)(const struct tile *ptile);

  /* The map or the ruleset is gone. */
  void (*reset)(void);

  /* A city's last settled answer. Called from other threads. */
  enum fc_tristate (*settled_answer)(int city_id, int connector_id);
};

void changes_init(void);
void changes_reset(void);
void changes_suspend(void);
void changes_resume(void);
void changes_listen(const struct changes_listener *plistener);

struct netmap *changes_netmap(void);
struct netmap *changes_warm_netmap(void);
bool changes_in_main_thread(void);
enum fc_tristate changes_settled_answer(int city_id, int connector_id);
unsigned long changes_count(void);

void changes_terrain(const struct tile *ptile);
void changes_extra(const struct tile *ptile,
                   const struct extra_type *pextra);
void changes_owner(const struct tile *ptile,
                   const struct player *new_owner);
void changes_city(const struct tile *ptile);
void changes_worked(const struct tile *ptile, const struct city *old_city);
void changes_building(const struct city *pcity,
                      const struct impr_type *pimprove);
void changes_unit(const struct unit *punit);
void changes_unit_placed(const struct unit *punit);
void changes_capitals(void);
void changes_relations(void);

#ifdef __cplusplus
}
#endif /* __cplusplus */

#endif /* FC__CHANGES_H */
