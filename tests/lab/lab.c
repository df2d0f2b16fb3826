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

/* The real server, linked with a Lua module "lab" that reaches what tests
 * and benchmarks need and scripts cannot. */

#include <time.h>

#ifdef __GLIBC__
#include <malloc.h>
#endif

/* dependencies */
#include "lauxlib.h"
#include "lua.h"
#include "tolua.h"

/* common */
#include "city.h"
#include "combat.h"
#include "game.h"
#include "government.h"
#include "map.h"
#include "movement.h"
#include "requirements.h"
#include "research.h"
#include "unit.h"
#include "unitlist.h"

/* common/aicore */
#include "path_finding.h"
#include "pf_tools.h"

/* common/connectivity */
#include "connectivity/live/changes.h"
#include "connectivity/live/dirty_set.h"
#include "connectivity/network/chokepoint.h"
#include "connectivity/rules/connector.h"

/* server */
#include "cityturn.h"
#include "diplhand.h"
#include "maphand.h"
#include "plrhand.h"
#include "techtools.h"

#include "lab_advisor.h"

void __real_api_connectivity_open(lua_State *L);
void __wrap_api_connectivity_open(lua_State *L);

/**********************************************************************//**
  lab.seconds(): the process's CPU time
**************************************************************************/
static int lab_seconds(lua_State *L)
{
  struct timespec now;

  clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &now);
  lua_pushnumber(L, (double) now.tv_sec + (double) now.tv_nsec * 1e-9);

  return 1;
}

/**********************************************************************//**
  lab.release_memory(): give what is free back to the system, so that its
  next use shows
**************************************************************************/
static int lab_release_memory(lua_State *L)
{
#ifdef __GLIBC__
  malloc_trim(0);
#endif

  return 0;
}

/**********************************************************************//**
  lab.forget(): drop the whole cache
**************************************************************************/
static int lab_forget(lua_State *L)
{
  changes_reset();

  return 0;
}

/**********************************************************************//**
  lab.lose_tech(player): make the player lose a tech
**************************************************************************/
static int lab_lose_tech(lua_State *L)
{
  struct research *presearch = research_get(tolua_tousertype(L, 1, NULL));

  presearch->bulbs_researched = -FC_INFINITY;
  presearch->future_tech = 0;
  game.info.techloss_forgiveness = 0;
  update_bulbs(tolua_tousertype(L, 1, NULL), 0, TRUE, FALSE);

  return 0;
}

/**********************************************************************//**
  lab.corrupt(tile, extra): flip an extra behind the cache's back
**************************************************************************/
static int lab_corrupt(lua_State *L)
{
  struct tile *ptile = tolua_tousertype(L, 1, NULL);
  int index = extra_index(extra_type_by_rule_name(lua_tostring(L, 2)));

  BV_SET_VAL(ptile->extras, index, !BV_ISSET(ptile->extras, index));

  return 0;
}

/**********************************************************************//**
  lab.swallow_dirty(): keep the changes so far from settling
**************************************************************************/
static int lab_swallow_dirty(lua_State *L)
{
  struct dirty_set dirty = { .everything = FALSE };

  changes_take_dirty(&dirty);
  dirty_set_free(&dirty);

  return 0;
}

/**********************************************************************//**
  lab.require_itself(via): make a loop behind the back of the load's check
**************************************************************************/
static int lab_require_itself(lua_State *L)
{
  const char *name = lua_tostring(L, 1);

  requirement_vector_append(
      &connector_by_rule_name(name)->to_reqs,
      req_from_str("ConnectedVia", "City", FALSE, TRUE, FALSE, name));

  return lab_forget(L);
}

/**********************************************************************//**
  lab.no_time_limit(): let the running script take more than 5 seconds.
**************************************************************************/
static int lab_no_time_limit(lua_State *L)
{
  lua_sethook(L, NULL, 0, 0);

  return 0;
}

/**********************************************************************//**
  The pathfinder's own cost of a step, unless the step is one-way.
**************************************************************************/
static unsigned two_way_cost(const struct tile *from,
                             enum pf_move_scope from_scope,
                             const struct tile *to,
                             enum pf_move_scope to_scope,
                             const struct pf_parameter *parameter)
{
  const struct pf_parameter *stock = parameter->data;

  return is_native_move(stock->map, utype_class(stock->utype), to, from)
             ? stock->get_MC(from, from_scope, to, to_scope, stock)
             : (unsigned) PF_IMPOSSIBLE_MC;
}

/**********************************************************************//**
  Fill in the trip of a unit that has moves enough for all of it, and
  ignores zones of control.
**************************************************************************/
static void fill_trip(struct pf_parameter *parameter,
                      struct player *pplayer, const char *type,
                      struct tile *from)
{
  pft_fill_utype_parameter(parameter, &wld.map,
                           unit_type_by_rule_name(type), from, pplayer);
  parameter->omniscience = TRUE;
  parameter->move_rate = parameter->moves_left_initially = 20000;
  parameter->get_zoc = NULL;
  parameter->get_action = NULL;
  parameter->actions = PF_AA_NONE;
}

/**********************************************************************//**
  lab.path_cost(player, type name, from, to, two_way): what Freeciv's
  pathfinder makes of such a trip, or nil. With two_way it takes no one-way
  step, like a connector.
**************************************************************************/
static int lab_path_cost(lua_State *L)
{
  struct pf_parameter parameter, stock;
  struct pf_map *pfm;
  int cost;

  fill_trip(&parameter, tolua_tousertype(L, 1, NULL), lua_tostring(L, 2),
            tolua_tousertype(L, 3, NULL));
  stock = parameter;
  if (lua_toboolean(L, 5)) {
    parameter.data = &stock;
    parameter.get_MC = two_way_cost;
  }
  pfm = pf_map_new(&parameter);
  cost = pf_map_move_cost(pfm, tolua_tousertype(L, 4, NULL));
  pf_map_destroy(pfm);
  if (cost == PF_IMPOSSIBLE_MC) {
    lua_pushnil(L);
  } else {
    lua_pushinteger(L, cost);
  }

  return 1;
}

/**********************************************************************//**
  lab.count_active(kind, name, rounds [, range]): how often a requirement
  holds, when asked that many times of all cities, or at Local range of all
  units. Also returns how often it was asked.
**************************************************************************/
static int lab_count_active(lua_State *L)
{
  const struct requirement req =
      req_from_str(lua_tostring(L, 1), luaL_optstring(L, 4, "City"), FALSE,
                   TRUE, FALSE, lua_tostring(L, 2));
  int rounds = (int) lua_tointeger(L, 3);
  struct req_context *contexts;
  int count = 0;
  lua_Integer active = 0;

  players_iterate(pplayer) {
    count += req.range == REQ_RANGE_LOCAL ? unit_list_size(pplayer->units)
                                          : city_list_size(pplayer->cities);
  } players_iterate_end;
  contexts = fc_calloc(count + 1, sizeof(*contexts));
  count = 0;
  players_iterate(pplayer) {
    if (req.range == REQ_RANGE_LOCAL) {
      unit_list_iterate(pplayer->units, punit) {
        contexts[count].player = pplayer;
        contexts[count].unit = punit;
        contexts[count++].tile = unit_tile(punit);
      } unit_list_iterate_end;
    } else {
      city_list_iterate(pplayer->cities, pcity) {
        contexts[count].player = pplayer;
        contexts[count].city = pcity;
        contexts[count++].tile = city_tile(pcity);
      } city_list_iterate_end;
    }
  } players_iterate_end;
  for (int round = 0; round < rounds; round++) {
    for (int i = 0; i < count; i++) {
      active += is_req_active(&contexts[i], NULL, &req, RPT_CERTAIN);
    }
  }
  free(contexts);
  lua_pushinteger(L, active);
  lua_pushinteger(L, (lua_Integer) count * rounds);

  return 2;
}

/**********************************************************************//**
  lab.count_chokepoints(player, via): how many tiles meet "Chokepoint"
**************************************************************************/
static int lab_count_chokepoints(lua_State *L)
{
  struct network *net = network_get(
      changes_networks(), connector_by_rule_name(lua_tostring(L, 2)),
      tolua_tousertype(L, 1, NULL), UNITS_IGNORED);

  lua_pushinteger(L, (lua_Integer) chokepoints_of_player(net)->size);

  return 1;
}

/**********************************************************************//**
  lab.views(player, via): a text that differs once any work was done in the
  views of the player's network
**************************************************************************/
static int lab_views(lua_State *L)
{
  const struct modes *pmodes = network_modes(network_get(
      changes_networks(), connector_by_rule_name(lua_tostring(L, 2)),
      tolua_tousertype(L, 1, NULL), UNITS_BLOCK));

  for (int mode = 0; mode < pmodes->count; mode++) {
    const struct cluster_view *view = pmodes->views[mode];

    lua_pushfstring(L, "%p %I %d %d;", (const void *) view,
                    (lua_Integer) view->generation, view->labelled,
                    (int) view->clusters.size);
  }
  lua_concat(L, pmodes->count);

  return 1;
}

/**********************************************************************//**
  lab.suppose_government(player, name, call): make the call under that
  government, as the AI does when it weighs one
**************************************************************************/
static int lab_suppose_government(lua_State *L)
{
  struct player *pplayer = tolua_tousertype(L, 1, NULL);
  struct government *real = pplayer->government;

  pplayer->government = government_by_rule_name(lua_tostring(L, 2));
  lua_call(L, 0, 0);
  pplayer->government = real;

  return 0;
}

/**********************************************************************//**
  lab.cancel_pact(player, other): as if the player had asked for it
**************************************************************************/
static int lab_cancel_pact(lua_State *L)
{
  handle_diplomacy_cancel_pact(tolua_tousertype(L, 1, NULL),
                               player_number(tolua_tousertype(L, 2, NULL)),
                               CLAUSE_CEASEFIRE);

  return 0;
}

/**********************************************************************//**
  lab.make_alliance(player, other): by a meeting, as two players would
**************************************************************************/
static int lab_make_alliance(lua_State *L)
{
  struct player *one = tolua_tousertype(L, 1, NULL),
                *other = tolua_tousertype(L, 2, NULL);

  establish_embassy(one, other);
  handle_diplomacy_init_meeting_req(one, player_number(other));
  handle_diplomacy_create_clause_req(
      one, player_number(other), player_number(one), CLAUSE_ALLIANCE, 0);
  handle_diplomacy_accept_treaty_req(one, player_number(other));
  handle_diplomacy_accept_treaty_req(other, player_number(one));

  return 0;
}

/**********************************************************************//**
  lab.set_relation(player, other, name of a diplomatic state)
**************************************************************************/
static int lab_set_relation(lua_State *L)
{
  struct player *one = tolua_tousertype(L, 1, NULL),
                *other = tolua_tousertype(L, 2, NULL);

  set_diplstate_type(
      player_diplstate_get(one, other), player_diplstate_get(other, one),
      diplstate_type_by_name(lua_tostring(L, 3), fc_strcasecmp));

  return 0;
}

/**********************************************************************//**
  lab.age(turns): make the game, and so its players and cities, older
**************************************************************************/
static int lab_age(lua_State *L)
{
  game.info.turn += (int) lua_tointeger(L, 1);
  players_iterate(pplayer) {
    pplayer->turns_alive += (int) lua_tointeger(L, 1);
  } players_iterate_end;

  return 0;
}

/**********************************************************************//**
  lab.can_build(city, building or unit name)
**************************************************************************/
static int lab_can_build(lua_State *L)
{
  const char *name = lua_tostring(L, 2);
  struct universal item = universal_by_rule_name(
      unit_type_by_rule_name(name) != NULL ? "UnitType" : "Building", name);

  lua_pushboolean(L, can_city_build_direct(
                         &wld.map, tolua_tousertype(L, 1, NULL), &item));

  return 1;
}

/**********************************************************************//**
  lab.grow(city, by)
**************************************************************************/
static int lab_grow(lua_State *L)
{
  struct city *pcity = tolua_tousertype(L, 1, NULL);

  city_change_size(pcity, city_size_get(pcity) + lua_tointeger(L, 2),
                   city_owner(pcity), "script");

  return 0;
}

/**********************************************************************//**
  lab.chance(attacker, defender): the true chance to win, to three places
**************************************************************************/
static int lab_chance(lua_State *L)
{
  char text[16];

  fc_snprintf(text, sizeof(text), "%.3f",
              unit_win_chance(&wld.map, tolua_tousertype(L, 1, NULL),
                              tolua_tousertype(L, 2, NULL), NULL));
  lua_pushstring(L, text);

  return 1;
}

/**********************************************************************//**
  lab.automate(unit): make it an automated worker, and keep its activity
**************************************************************************/
static int lab_automate(lua_State *L)
{
  struct unit *punit = tolua_tousertype(L, 1, NULL);

  punit->ssa_controller = SSA_AUTOSETTLER;

  return 0;
}

/**********************************************************************//**
  lab.reveal(player): show the whole map
**************************************************************************/
static int lab_reveal(lua_State *L)
{
  map_show_all(tolua_tousertype(L, 1, NULL));

  return 0;
}

/**********************************************************************//**
  Open the product's module, then this one.
**************************************************************************/
void __wrap_api_connectivity_open(lua_State *L)
{
  static const luaL_Reg functions[] = {
    { "seconds", lab_seconds },
    { "forget", lab_forget },
    { "lose_tech", lab_lose_tech },
    { "release_memory", lab_release_memory },
    { "can_build", lab_can_build },
    { "grow", lab_grow },
    { "chance", lab_chance },
    { "automate", lab_automate },
    { "reveal", lab_reveal },
    { "corrupt", lab_corrupt },
    { "swallow_dirty", lab_swallow_dirty },
    { "require_itself", lab_require_itself },
    { "no_time_limit", lab_no_time_limit },
    { "path_cost", lab_path_cost },
    { "count_active", lab_count_active },
    { "count_chokepoints", lab_count_chokepoints },
    { "views", lab_views },
    { "suppose_government", lab_suppose_government },
    { "cancel_pact", lab_cancel_pact },
    { "make_alliance", lab_make_alliance },
    { "set_relation", lab_set_relation },
    { "age", lab_age },
    { NULL, NULL },
  };

  __real_api_connectivity_open(L);
  luaL_newlib(L, functions);
  lab_advisor_open(L);
  lua_setglobal(L, "lab");
}
