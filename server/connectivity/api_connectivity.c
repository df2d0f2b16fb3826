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
#include "connectivity/live/empire.h"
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
  struct api_view view;
  int a, b;
};

/**********************************************************************//**
  The arguments (via, player, a, b).
**************************************************************************/
static struct query check_query(lua_State *L)
{
  struct query query = { .view = api_check_view(L) };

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

  lua_pushboolean(L, api_view_joins(query.view, query.a, query.b));

  return 1;
}

/**********************************************************************//**
  connectivity.route(via, player, a, b)
**************************************************************************/
static int api_route(lua_State *L)
{
  struct query query = check_query(L);
  struct way best = { .cost = 0 };

  api_view_iterate(query.view, net) {
    struct int_vector goals = int_vector_of(&query.b);
    struct way way = { .cost = 0 };

    if (route_cheapest(net, query.a, &goals, &way)
        && (best.tiles.size == 0 || way.cost < best.cost)) {
      way_free(&best);
      best = way;
    } else {
      way_free(&way);
    }
  } api_view_iterate_end;

  if (best.tiles.size == 0) {
    lua_pushnil(L);

    return 1;
  }

  api_push_tiles(L, &best.tiles);
  lua_pushinteger(L, best.cost);
  way_free(&best);

  return 2;
}

/**********************************************************************//**
  Set 'tiles' to the chokepoints that all open ways of a query share. The
  cached connection is tested first, as unconnected places have none.
**************************************************************************/
static void find_chokepoints(const struct query *query,
                             struct int_vector *tiles)
{
  struct int_vector of_way = { 0 };
  bool any = FALSE;

  api_view_iterate(query->view, net) {
    if (network_connected(net, query->a, query->b)) {
      int_vector_copy(any ? &of_way : tiles,
                      chokepoints_between(net, query->a, query->b));
      if (any) {
        int_vector_sort(&of_way);
        int_vector_intersect(tiles, &of_way);
      }
      any = TRUE;
    }
  } api_view_iterate_end;
  int_vector_free(&of_way);
}

/**********************************************************************//**
  connectivity.would_cut(via, player, a, b, tile)
**************************************************************************/
static int api_would_cut(lua_State *L)
{
  struct query query = check_query(L);
  int tile = api_check_place(L, 5, "tile");
  struct int_vector tiles = { 0 };

  find_chokepoints(&query, &tiles);
  lua_pushboolean(L, int_vector_has(&tiles, tile));
  int_vector_free(&tiles);

  return 1;
}

/**********************************************************************//**
  connectivity.chokepoints(via, player, a, b)
**************************************************************************/
static int api_chokepoints(lua_State *L)
{
  struct query query = check_query(L);
  struct int_vector tiles = { 0 };

  find_chokepoints(&query, &tiles);
  api_push_tiles(L, &tiles);
  int_vector_free(&tiles);

  return 1;
}

/**********************************************************************//**
  connectivity.missing_link(via, player, a, b)
**************************************************************************/
static int api_missing_link(lua_State *L)
{
  struct query query = check_query(L);
  int least = FC_INFINITY;

  lua_pushnil(L);
  api_view_iterate(query.view, net) {
    struct int_vector goals = int_vector_of(&query.b);
    struct missing_link link = { .work_turns = 0 };

    if ((network_joined(net, query.a, query.b)
         || missing_link_find(net, query.a, &goals, &link))
        && link.work_turns < least) {
      least = link.work_turns;
      lua_pop(L, 1);
      api_push_tiles(L, &link.tiles);
    }
    missing_link_free(&link);
  } api_view_iterate_end;

  return 1;
}

/**********************************************************************//**
  connectivity.stock(via, player)
**************************************************************************/
static int api_stock(lua_State *L)
{
  struct api_view view = api_check_view(L);
  struct stock stock;

  if (view.connector->yield == 0) {
    return luaL_error(L,
                      "connector \"%s\" has no yield, so it has no stock",
                      connector_rule_name(view.connector));
  }

  stock = empire_stock(view.player, view.connector);
  lua_pushinteger(L, stock.stock);
  lua_pushinteger(L, stock.use);

  return 2;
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
  tolua_function(L, "stock", api_stock);
  tolua_function(L, "stats", api_stats);
  api_inspect_open(L);
  tolua_endmodule(L);

  api_near_end_open(L);

  tolua_endmodule(L);
}
