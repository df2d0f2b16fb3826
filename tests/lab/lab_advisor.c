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

#ifdef HAVE_CONFIG_H
#include <fc_config.h>
#endif

#include <lauxlib.h>
#include <tolua.h>

/* utility */
#include "timing.h"

/* common */
#include "city.h"
#include "effects.h"
#include "game.h"
#include "map.h"
#include "unit.h"

/* common/aicore */
#include "path_finding.h"
#include "pf_tools.h"

/* common/connectivity */
#include "connectivity/engine/int_vector.h"
#include "connectivity/live/requirement.h"
#include "connectivity/live/what_if.h"
#include "connectivity/rules/connector_req.h"

/* server/connectivity */
#include "connectivity/advisor/hunger.h"
#include "connectivity/advisor/link_advisor.h"
#include "connectivity/advisor/link_value.h"
#include "connectivity/advisor/raid.h"
#include "connectivity/advisor/station_advisor.h"
#include "connectivity/advisor/war_advisor.h"

#include "lab_advisor.h"

__typeof__(link_advisor_post_tasks) __real_link_advisor_post_tasks,
    __wrap_link_advisor_post_tasks;
__typeof__(link_advisor_worker_want) __real_link_advisor_worker_want,
    __wrap_link_advisor_worker_want;
__typeof__(station_advisor_want) __real_station_advisor_want,
    __wrap_station_advisor_want;
__typeof__(war_advisor_bounty) __real_war_advisor_bounty,
    __wrap_war_advisor_bounty;
__typeof__(war_advisor_attack_rating) __real_war_advisor_attack_rating,
    __wrap_war_advisor_attack_rating;
__typeof__(war_advisor_approach) __real_war_advisor_approach,
    __wrap_war_advisor_approach;
__typeof__(war_advisor_employ) __real_war_advisor_employ,
    __wrap_war_advisor_employ;

__typeof__(war_advisor_supply) __real_war_advisor_supply,
    __wrap_war_advisor_supply;
__typeof__(war_advisor_choose_build) __real_war_advisor_choose_build,
    __wrap_war_advisor_choose_build;

static bv_player unadvised;
static struct timer *stopwatch;

/**********************************************************************//**
  Whether the player has the advisor. If so, the stopwatch runs.
**************************************************************************/
static bool begin(const struct player *pplayer)
{
  if (BV_ISSET(unadvised, player_index(pplayer))) {
    return FALSE;
  }
  if (stopwatch == NULL) {
    stopwatch = timer_new(TIMER_CPU, TIMER_ACTIVE, "advisor");
  }
  timer_start(stopwatch);

  return TRUE;
}

/**********************************************************************//**
  The same, if the player has the advisor.
**************************************************************************/
void __wrap_link_advisor_post_tasks(struct player *pplayer)
{
  if (begin(pplayer)) {
    __real_link_advisor_post_tasks(pplayer);
    timer_stop(stopwatch);
  }
}

/**********************************************************************//**
  The same, if the player has the advisor.
**************************************************************************/
int __wrap_link_advisor_worker_want(struct city *pcity, int want)
{
  if (begin(city_owner(pcity))) {
    want = __real_link_advisor_worker_want(pcity, want);
    timer_stop(stopwatch);
  }

  return want;
}

/**********************************************************************//**
  The same, if the player has the advisor.
**************************************************************************/
adv_want __wrap_station_advisor_want(const struct city *pcity,
                                     const struct impr_type *pimprove)
{
  adv_want result = 0;

  if (begin(city_owner(pcity))) {
    result = __real_station_advisor_want(pcity, pimprove);
    timer_stop(stopwatch);
  }

  return result;
}

/**********************************************************************//**
  The same, if the player has the advisor.
**************************************************************************/
int __wrap_war_advisor_bounty(const struct unit *punit,
                              const struct tile *target)
{
  int result = 0;

  if (begin(unit_owner(punit))) {
    result = __real_war_advisor_bounty(punit, target);
    timer_stop(stopwatch);
  }

  return result;
}

/**********************************************************************//**
  The same, if the player has the advisor.
**************************************************************************/
int __wrap_war_advisor_attack_rating(const struct unit *punit,
                                     const struct tile *target, int rating)
{
  int result = rating;

  if (begin(unit_owner(punit))) {
    result = __real_war_advisor_attack_rating(punit, target, rating);
    timer_stop(stopwatch);
  }

  return result;
}

/**********************************************************************//**
  The same, if the player has the advisor.
**************************************************************************/
void __wrap_war_advisor_approach(const struct unit *punit,
                                 const struct tile *target,
                                 struct pf_path **path)
{
  if (begin(unit_owner(punit))) {
    __real_war_advisor_approach(punit, target, path);
    timer_stop(stopwatch);
  }
}

/**********************************************************************//**
  The same, if the player has the advisor.
**************************************************************************/
bool __wrap_war_advisor_employ(struct unit *punit)
{
  bool went = FALSE;

  if (begin(unit_owner(punit))) {
    went = __real_war_advisor_employ(punit);
    timer_stop(stopwatch);
  }

  return went;
}

/**********************************************************************//**
  The same, if the player has the advisor.
**************************************************************************/
bool __wrap_war_advisor_supply(struct unit *punit)
{
  bool went = FALSE;

  if (begin(unit_owner(punit))) {
    went = __real_war_advisor_supply(punit);
    timer_stop(stopwatch);
  }

  return went;
}

/**********************************************************************//**
  The same, if the player has the advisor.
**************************************************************************/
void __wrap_war_advisor_choose_build(const struct city *pcity,
                                     bool is_in_danger,
                                     struct adv_choice *choice)
{
  if (begin(city_owner(pcity))) {
    __real_war_advisor_choose_build(pcity, is_in_danger, choice);
    timer_stop(stopwatch);
  }
}

/**********************************************************************//**
  lab.way_back(unit): the turns to the nearest tile where it would not waste
  away, or nil
**************************************************************************/
static int lab_way_back(lua_State *L)
{
  int turns = 0;

  if (hunger_way_back(tolua_tousertype(L, 1, NULL), &turns) == NULL) {
    return 0;
  }
  lua_pushinteger(L, turns);

  return 1;
}

/**********************************************************************//**
  lab.advisor_off(player): leave its AI as it is in stock Freeciv
**************************************************************************/
static int lab_advisor_off(lua_State *L)
{
  BV_SET(unadvised, player_index(tolua_tousertype(L, 1, NULL)));

  return 0;
}

/**********************************************************************//**
  lab.advisor_seconds(): the time spent in the advisor so far
**************************************************************************/
static int lab_advisor_seconds(lua_State *L)
{
  lua_pushnumber(L, stopwatch != NULL ? timer_read_seconds(stopwatch) : 0);

  return 1;
}

/**********************************************************************//**
  lab.station_want(city, building name)
**************************************************************************/
static int lab_station_want(lua_State *L)
{
  lua_pushnumber(L, __real_station_advisor_want(
                        tolua_tousertype(L, 1, NULL),
                        improvement_by_rule_name(lua_tostring(L, 2))));

  return 1;
}

/**********************************************************************//**
  lab.link_value(city, via)
**************************************************************************/
static int lab_link_value(lua_State *L)
{
  lua_pushnumber(L, link_value(tolua_tousertype(L, 1, NULL),
                               connector_by_rule_name(lua_tostring(L, 2))));

  return 1;
}

/**********************************************************************//**
  lab.production(city): its rule name
**************************************************************************/
static int lab_production(lua_State *L)
{
  const struct city *pcity = tolua_tousertype(L, 1, NULL);

  lua_pushstring(L, universal_rule_name(&pcity->production));

  return 1;
}

/**********************************************************************//**
  lab.potential_bonus(city, building name, effect type), as advisors see it
**************************************************************************/
static int lab_potential_bonus(lua_State *L)
{
  lua_pushinteger(
      L, get_potential_improvement_bonus(
             improvement_by_rule_name(lua_tostring(L, 2)),
             tolua_tousertype(L, 1, NULL),
             effect_type_by_name(lua_tostring(L, 3), fc_strcasecmp),
             RPT_CERTAIN, TRUE));

  return 1;
}

/**********************************************************************//**
  lab.bounty(unit, tile)
**************************************************************************/
static int lab_bounty(lua_State *L)
{
  lua_pushinteger(L,
                  __real_war_advisor_bounty(tolua_tousertype(L, 1, NULL),
                                            tolua_tousertype(L, 2, NULL)));

  return 1;
}

/**********************************************************************//**
  lab.attack_rating(unit, tile): what the advisor makes of a squared rating of 100
**************************************************************************/
static int lab_attack_rating(lua_State *L)
{
  lua_pushinteger(L, __real_war_advisor_attack_rating(
                         tolua_tousertype(L, 1, NULL),
                         tolua_tousertype(L, 2, NULL), 100));

  return 1;
}

/**********************************************************************//**
  lab.post_for(unit, tile): the tile from which the advisor would have it
  attack
**************************************************************************/
static int lab_post_for(lua_State *L)
{
  const struct unit *punit = tolua_tousertype(L, 1, NULL);
  struct tile *target = tolua_tousertype(L, 2, NULL), *last;
  struct pf_parameter parameter;
  struct pf_path *path;
  struct pf_map *pfm;

  pft_fill_unit_attack_param(&parameter, &wld.map, punit);
  parameter.omniscience = TRUE;
  pfm = pf_map_new(&parameter);
  path = pf_map_path(pfm, target);
  __real_war_advisor_approach(punit, target, &path);
  last = pf_path_last_position(path)->tile;
  tolua_pushusertype(
      L, last != target ? last : path->positions[path->length - 2].tile,
      "Tile");
  pf_path_destroy(path);
  pf_map_destroy(pfm);

  return 1;
}

/**********************************************************************//**
  lab.raid_target(unit): a tile, or nil
**************************************************************************/
static int lab_raid_target(lua_State *L)
{
  raid_reset();
  tolua_pushusertype(L, raid_target(tolua_tousertype(L, 1, NULL)), "Tile");

  return 1;
}

/**********************************************************************//**
  lab.automate(unit): make it an auto-worker
**************************************************************************/
static int lab_automate(lua_State *L)
{
  ((struct unit *) tolua_tousertype(L, 1, NULL))->ssa_controller =
      SSA_AUTOSETTLER;

  return 0;
}

/**********************************************************************//**
  Add the calls to the table on top of the stack.
**************************************************************************/
void lab_advisor_open(struct lua_State *L)
{
  static const luaL_Reg functions[] = {
    { "advisor_off", lab_advisor_off },
    { "advisor_seconds", lab_advisor_seconds },
    { "attack_rating", lab_attack_rating },
    { "automate", lab_automate },
    { "way_back", lab_way_back },
    { "bounty", lab_bounty },
    { "link_value", lab_link_value },
    { "potential_bonus", lab_potential_bonus },
    { "production", lab_production },
    { "post_for", lab_post_for },
    { "raid_target", lab_raid_target },
    { "station_want", lab_station_want },
    { NULL, NULL },
  };

  luaL_setfuncs(L, functions, 0);
}
