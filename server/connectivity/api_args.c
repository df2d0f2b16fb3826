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
#include "lauxlib.h"
#include "tolua.h"

/* utility */
#include "astring.h"

/* common */
#include "city.h"
#include "game.h"
#include "map.h"
#include "unit.h"

/* common/connectivity */
#include "connectivity/live/changes.h"
#include "connectivity/network/far_ends.h"
#include "connectivity/network/network.h"

/* server/connectivity */
#include "connectivity/text/name_hint.h"

#include "api_args.h"

/**********************************************************************//**
  The object at stack index 'arg', or NULL if the object has another type.
**************************************************************************/
void *api_object_at(lua_State *L, int arg, const char *type)
{
  tolua_Error error;

  return lua_isuserdata(L, arg) && tolua_isusertype(L, arg, type, 0, &error)
             ? tolua_tousertype(L, arg, NULL)
             : NULL;
}

/**********************************************************************//**
  Raise an error about an argument of the wrong type.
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
void *api_check_object(lua_State *L, int arg, const char *name,
                       const char *type)
{
  void *object = api_object_at(L, arg, type);

  if (object == NULL) {
    wrong_type(L, arg, name, lua_pushfstring(L, "a %s", type));
  }

  return object;
}

/**********************************************************************//**
  An argument that must be a City, a Tile or a Unit, as a tile index.
**************************************************************************/
int api_check_place(lua_State *L, int arg, const char *name)
{
  const struct city *pcity = api_object_at(L, arg, "City");
  const struct unit *punit = api_object_at(L, arg, "Unit");
  const struct tile *ptile = api_object_at(L, arg, "Tile");

  if (pcity != NULL) {
    ptile = city_tile(pcity);
  } else if (punit != NULL) {
    ptile = unit_tile(punit);
  }

  return ptile != NULL
             ? tile_index(ptile)
             : wrong_type(L, arg, name, "a City, a Tile or a Unit");
}

/**********************************************************************//**
  An argument that must name a connector.
**************************************************************************/
const struct connector *api_check_connector(lua_State *L, int arg)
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
  The main map's network set. Raises an error if there is no map.
**************************************************************************/
struct network_set *api_check_networks(lua_State *L)
{
  struct network_set *nets = changes_networks();

  if (nets == NULL) {
    luaL_error(L, "nothing is connected yet: there is no map");
  }

  return nets;
}

/**********************************************************************//**
  Push an array of tiles, leaving out consecutive duplicates.
**************************************************************************/
void api_push_tiles(lua_State *L, const struct int_vector *tiles)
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
  The arguments (via, player).
**************************************************************************/
struct api_view api_check_view(lua_State *L)
{
  struct api_view view = { .nets = api_check_networks(L) };

  view.connector = api_check_connector(L, 1);
  view.player = api_check_object(L, 2, "player", "Player");

  return view;
}

/**********************************************************************//**
  Whether one of the view's ways leads from one place to another.
**************************************************************************/
bool api_view_joins(struct api_view view, int a, int b)
{
  api_view_iterate(view, net) {
    if (network_connected(net, a, b)) {
      return TRUE;
    }
  } api_view_iterate_end;

  return FALSE;
}
