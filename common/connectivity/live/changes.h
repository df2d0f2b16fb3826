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

/* The only entry point for changes of the main map.
 *
 * Each of the game's hooks makes a typed event, which goes to the cache and
 * to the subscribers of its kind. The receivers evaluate no rule, so
 * hooks are safe anywhere. Hooks ignore virtual tiles, other maps and other
 * threads. At a safe point, the server takes the dirty set. */

#include <stdint.h>

/* utility */
#include "support.h"

/* common/connectivity */
#include "connectivity/network/change.h"

#ifdef __cplusplus
extern "C" {
#endif /* __cplusplus */

struct connector;
struct dirty_set;
struct network_set;

/* While a player's stamp stays the same, so does every input of the
 * player's answers that has a change event. */
struct change_stamp {
  uint64_t events;
  const struct government
      *government; /* The AI tries these with no event. */
  int cities;
};

typedef void (*change_handler_fn)(const struct change *pchange);

void changes_init(void);
void changes_reset(void);
void changes_suspend(void);
void changes_resume(void);

void changes_terrain(const struct tile *ptile);
void changes_extra(const struct tile *ptile,
                   const struct extra_type *pextra);
void changes_owner(const struct tile *ptile,
                   const struct player *new_owner);
void changes_city(const struct tile *ptile);
void changes_city_radius(const struct city *pcity, int new_radius_sq);
void changes_city_state(const struct city *pcity);
void changes_worked(const struct tile *ptile, const struct city *old_city);
void changes_building(const struct city *pcity,
                      const struct impr_type *pimprove);
void changes_unit(const struct unit *punit);
void changes_unit_placed(const struct unit *punit);
void changes_capitals(const struct player *pplayer);
void changes_relations(void);
void changes_conditions(void);
void changes_untracked(void);
void changes_turns_cut(void);
void changes_player_answer(const struct player *pplayer,
                           const struct connector *pconnector);

void changes_subscribe(unsigned kinds, change_handler_fn handler);
bool changes_renew_stamp(struct change_stamp *stamp,
                         const struct player *pplayer);
void changes_follow(bool follow);
bool changes_take_dirty(struct dirty_set *dirty);

struct network_set *changes_networks(void);
struct network_set *changes_existing_networks(void);
bool changes_in_main_thread(void);

#ifdef __cplusplus
}
#endif /* __cplusplus */

#endif /* FC__CHANGES_H */
