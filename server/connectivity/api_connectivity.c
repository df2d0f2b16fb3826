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

/* A Lua error is a long jump, so each function checks all its arguments
 * before it allocates anything. */

/* dependencies */
#include "lauxlib.h"
#include "lua.h"
#include "tolua.h"

/* utility */
#include "astring.h"

/* common */
#include "city.h"
#include "game.h"
#include "map.h"

/* common/connectivity */
#include "connectivity/live/changes.h"
#include "connectivity/network/chokepoint.h"
#include "connectivity/network/far_ends.h"

/* server/connectivity */
#include "connectivity/search/missing_link.h"
#include "connectivity/text/name_hint.h"
#include "connectivity/search/route.h"

#include "api_connectivity.h"
#include "api_inspect.h"

/* The arguments that most calls start with */
struct query {
  struct network *net;
  int a, b;
};

/**********************************************************************//**
  The object at that place on the stack, or NULL if it is not of that type.
**************************************************************************/
static void *object_at(lua_State *L, int arg, const char *type)
{
  tolua_Error error;

  return lua_isuserdata(L, arg) && tolua_isusertype(L, arg, type, 0, &error)
             ? tolua_tousertype(L, arg, NULL)
             : NULL;
}

/**********************************************************************//**
  Raise an error about an argument that is not what it should be.
**************************************************************************/
static int wrong_type(lua_State *L, int arg, const char *name,
                      const char *expected)
{
  const char *found =
      lua_isnoneornil(L, arg) ? "nil" : tolua_typename(L, arg);

  if (strcmp(found, "Nonexistent") == 0) {
    found = "one that no longer exists";
  }

  return luaL_argerror(
      L, arg,
      lua_pushfstring(L, "'%s' must be %s, not %s", name, expected, found));
}

/**********************************************************************//**
  An argument that must be an object of one type.
**************************************************************************/
static void *check_object(lua_State *L, int arg, const char *name,
                          const char *type)
{
  void *object = object_at(L, arg, type);

  if (object == NULL) {
    wrong_type(L, arg, name, lua_pushfstring(L, "a %s", type));
  }

  return object;
}

/**********************************************************************//**
  An argument that must be a City or a Tile, as a tile index.
**************************************************************************/
static int check_place(lua_State *L, int arg, const char *name)
{
  const struct city *pcity = object_at(L, arg, "City");
  const struct tile *ptile =
      pcity != NULL ? city_tile(pcity) : object_at(L, arg, "Tile");

  return ptile != NULL ? tile_index(ptile)
                       : wrong_type(L, arg, name, "a City or a Tile");
}

/**********************************************************************//**
  An argument that must name a connector.
**************************************************************************/
static const struct connector *check_connector(lua_State *L, int arg)
{
  const struct connector *pconnector;
  struct astring hint = ASTRING_INIT;

  if (lua_type(L, arg) != LUA_TSTRING) {
    wrong_type(L, arg, "via", "the name of a connector or a unit class");
  }
  pconnector = connector_by_rule_name(lua_tostring(L, arg));
  if (pconnector == NULL) {
    name_hint(&hint, lua_tostring(L, arg), names_of_connectors);
    lua_pushfstring(L, "no connector or unit class is named \"%s\". %s",
                    lua_tostring(L, arg), astr_str(&hint));
    astr_free(&hint);
    luaL_argerror(L, arg, lua_tostring(L, -1));
  }

  return pconnector;
}

/**********************************************************************//**
  The main map's cache, which must be there.
**************************************************************************/
static struct netmap *check_netmap(lua_State *L)
{
  struct netmap *pnetmap = changes_netmap();

  if (pnetmap == NULL) {
    luaL_error(L, "nothing is connected yet: there is no map");
  }

  return pnetmap;
}

/**********************************************************************//**
  The arguments (via, player, a, b).
**************************************************************************/
static struct query check_query(lua_State *L)
{
  struct netmap *pnetmap = check_netmap(L);
  const struct connector *pconnector = check_connector(L, 1);
  const struct player *pplayer = check_object(L, 2, "player", "Player");
  struct query query = {
    network_get(pnetmap, pconnector, pplayer, UNITS_BLOCK), 0, 0
  };

  query.a = check_place(L, 3, "a");
  query.b = check_place(L, 4, "b");

  return query;
}

/**********************************************************************//**
  The network of a method's (self, via).
**************************************************************************/
static struct network *check_city_network(lua_State *L,
                                          const struct city **pcity)
{
  *pcity = check_object(L, 1, "self", "City");

  return network_get(check_netmap(L), check_connector(L, 2),
                     city_owner(*pcity), UNITS_BLOCK);
}

/**********************************************************************//**
  Push an array of tiles, taking one that repeats only once.
**************************************************************************/
static void push_tiles(lua_State *L, const struct int_vector *tiles)
{
  lua_Integer length = 0;

  lua_createtable(L, (int) tiles->size, 0);
  for (size_t i = 0; i < tiles->size; i++) {
    if (i == 0 || tiles->p[i] != tiles->p[i - 1]) {
      tolua_pushusertype(L, index_to_tile(&wld.map, tiles->p[i]), "Tile");
      lua_rawseti(L, -2, ++length);
    }
  }
}

/**********************************************************************//**
  city:connected_via(via [, place])
**************************************************************************/
static int api_connected_via(lua_State *L)
{
  const struct city *pcity;
  struct network *net = check_city_network(L, &pcity);

  if (lua_gettop(L) >= 3) {
    /* A nil here is more likely a failed look-up than a choice. */
    lua_pushboolean(L, network_connected(net, tile_index(city_tile(pcity)),
                                         check_place(L, 3, "place")));
  } else if (far_end_kinds[network_connector(net)->to].source
             == FAR_ASKER) {
    luaL_argerror(L, 3,
                  "'place' is needed, as the connector has to = \"City\"");
  } else {
    lua_pushboolean(L, far_end_reached_by_city(net, pcity));
  }

  return 1;
}

/**********************************************************************//**
  city:connected_cities(via)
**************************************************************************/
static int api_connected_cities(lua_State *L)
{
  const struct city *pcity;
  struct network *net = check_city_network(L, &pcity);
  struct int_vector tiles = { 0 };
  lua_Integer length = 0;

  network_cities_connected(net, tile_index(city_tile(pcity)), &tiles);
  lua_newtable(L);
  int_vector_iterate(&tiles, tile) {
    tolua_pushusertype(L, tile_city(network_tile(net, tile)), "City");
    lua_rawseti(L, -2, ++length);
  } int_vector_iterate_end;
  int_vector_free(&tiles);

  return 1;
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
  struct cheapest_way way = { .cost = 0 };

  if (!route_cheapest(query.net, query.a,
                      &(struct int_vector){ .p = &query.b, .size = 1 },
                      &way)) {
    lua_pushnil(L);
    return 1;
  }
  push_tiles(L, &way.tiles);
  lua_pushinteger(L, way.cost);
  cheapest_way_free(&way);

  return 2;
}

/**********************************************************************//**
  The chokepoints of a query. The cache tells first whether there can be
  any.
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
  int tile = check_place(L, 5, "tile");

  lua_pushboolean(L, int_vector_has(chokepoints_of(&query), tile));

  return 1;
}

/**********************************************************************//**
  connectivity.chokepoints(via, player, a, b)
**************************************************************************/
static int api_chokepoints(lua_State *L)
{
  struct query query = check_query(L);

  push_tiles(L, chokepoints_of(&query));

  return 1;
}

/**********************************************************************//**
  connectivity.missing_link(via, player, a, b)
**************************************************************************/
static int api_missing_link(lua_State *L)
{
  struct query query = check_query(L);
  struct missing_link link = { .work_turns = 0 };

  if (network_connected(query.net, query.a, query.b)
      || missing_link_find(query.net, query.a,
                           &(struct int_vector){ .p = &query.b, .size = 1 },
                           &link)) {
    push_tiles(L, &link.tiles);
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
  struct cluster_stats stats = netmap_stats(check_netmap(L));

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

  tolua_beginmodule(L, "City");
  tolua_function(L, "connected_via", api_connected_via);
  tolua_function(L, "connected_cities", api_connected_cities);
  tolua_endmodule(L);

  tolua_endmodule(L);
}
