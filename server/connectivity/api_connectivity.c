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

/* dependencies */
#include "lua.h"
#include "tolua.h"

/* common/connectivity */
#include "connectivity/network/chokepoint.h"

/* server/connectivity */
#include "connectivity/search/missing_link.h"
#include "connectivity/search/route.h"

#include "api_args.h"
#include "api_inspect.h"
#include "api_near_end.h"

#include "api_connectivity.h"

/* The arguments that most calls start with */
struct query {
  struct network *net;
  int a, b;
};

/**********************************************************************//**
  The arguments (via, player, a, b).
**************************************************************************/
static struct query check_query(lua_State *L)
{
  struct query query = { .net = api_check_network(L) };

  query.a = api_check_place(L, 3, "a");
  query.b = api_check_place(L, 4, "b");

  return query;
}

/**********************************************************************//**
  connectivity.connected(via, player, a, b)
**************************************************************************/
static int api_connected(lua_State *L)
{
  struct query query = check_query(L);

  lua_pushboolean(L, network_connected(query.net, query.a, query.b));

  return 1;
}

/**********************************************************************//**
  connectivity.route(via, player, a, b)
**************************************************************************/
static int api_route(lua_State *L)
{
  struct query query = check_query(L);
  struct way way = { .cost = 0 };

  if (!route_cheapest(query.net, query.a,
                      &(struct int_vector){ .p = &query.b, .size = 1 },
                      &way)) {
    lua_pushnil(L);
    return 1;
  }
  api_push_tiles(L, &way.tiles);
  lua_pushinteger(L, way.cost);
  way_free(&way);

  return 2;
}

/**********************************************************************//**
  The chokepoints of a query. The cached connection is tested first, as
  unconnected places have no chokepoints.
**************************************************************************/
static const struct int_vector *chokepoints_of(const struct query *query)
{
  static const struct int_vector none;

  return network_connected(query->net, query->a, query->b)
             ? chokepoints_between(query->net, query->a, query->b)
             : &none;
}

/**********************************************************************//**
  connectivity.would_cut(via, player, a, b, tile)
**************************************************************************/
static int api_would_cut(lua_State *L)
{
  struct query query = check_query(L);
  int tile = api_check_place(L, 5, "tile");

  lua_pushboolean(L, int_vector_has(chokepoints_of(&query), tile));

  return 1;
}

/**********************************************************************//**
  connectivity.chokepoints(via, player, a, b)
**************************************************************************/
static int api_chokepoints(lua_State *L)
{
  struct query query = check_query(L);

  api_push_tiles(L, chokepoints_of(&query));

  return 1;
}

/**********************************************************************//**
  connectivity.missing_link(via, player, a, b)
**************************************************************************/
static int api_missing_link(lua_State *L)
{
  struct query query = check_query(L);
  struct missing_link link = { .work_turns = 0 };

  if (network_joined(query.net, query.a, query.b)
      || missing_link_find(query.net, query.a,
                           &(struct int_vector){ .p = &query.b, .size = 1 },
                           &link)) {
    api_push_tiles(L, &link.tiles);
  } else {
    lua_pushnil(L);
  }
  missing_link_free(&link);

  return 1;
}

/**********************************************************************//**
  Set a field of the table on top of the stack.
**************************************************************************/
static void set_counter(lua_State *L, const char *name, uint64_t value)
{
  lua_pushinteger(L, (lua_Integer) value);
  lua_setfield(L, -2, name);
}

/**********************************************************************//**
  connectivity.stats()
**************************************************************************/
static int api_stats(lua_State *L)
{
  struct network_set_stats stats = network_set_stats(api_check_networks(L));

  lua_newtable(L);
  set_counter(L, "queries", stats.queries);
  set_counter(L, "tiles_visited", stats.tiles_visited);
  set_counter(L, "repairs", stats.repairs);
  set_counter(L, "rebuilds", stats.rebuilds);
  set_counter(L, "bytes", stats.bytes);

  return 1;
}

/**********************************************************************//**
  Add the module and the methods to a state that has the game's types.
**************************************************************************/
void api_connectivity_open(struct lua_State *L)
{
  tolua_module(L, NULL, 0);
  tolua_beginmodule(L, NULL);

  tolua_module(L, "connectivity", 0);
  tolua_beginmodule(L, "connectivity");
  tolua_function(L, "connected", api_connected);
  tolua_function(L, "route", api_route);
  tolua_function(L, "would_cut", api_would_cut);
  tolua_function(L, "chokepoints", api_chokepoints);
  tolua_function(L, "missing_link", api_missing_link);
  tolua_function(L, "stats", api_stats);
  api_inspect_open(L);
  tolua_endmodule(L);

  api_near_end_open(L);

  tolua_endmodule(L);
}
