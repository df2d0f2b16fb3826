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
#include "featured_text.h"
#include "game.h"
#include "map.h"

/* common/connectivity */
#include "connectivity/network/far_ends.h"

/* server/connectivity */
#include "connectivity/search/cut.h"
#include "connectivity/search/explain.h"
#include "api_args.h"

#include "api_near_end.h"

/**********************************************************************//**
  The question about the place at 'arg': as at City range for a city, or
  else as at Local range.
**************************************************************************/
static struct far_question check_question(lua_State *L, int arg,
                                          const struct network *net)
{
  const struct connector *pconnector = network_connector(net);
  const struct city *pcity = api_object_at(L, arg, "City");
  struct far_question question =
      pcity != NULL
          ? far_question_of(pconnector, pcity)
          : far_question_at(pconnector, api_check_place(L, arg, "place"));

  if (!far_end_serves_cities(question.to)
      || (pcity == NULL && far_end_is_named(question.to))) {
    luaL_error(L,
               "connector \"%s\" has to = \"%s\", which gives %s no far "
               "end. Ask about two places",
               connector_rule_name(pconnector),
               connector_to_name(question.to),
               pcity != NULL ? "a city" : "a tile or a unit");
  }

  return question;
}

/**********************************************************************//**
  The player's network of a method's (self, via).
**************************************************************************/
static struct network *check_method_network(lua_State *L,
                                            const struct player *pplayer)
{
  return network_get(api_check_networks(L), api_check_connector(L, 2),
                     pplayer, UNITS_BLOCK);
}

/**********************************************************************//**
  Push whether a method's 'self' is connected to a far end.
**************************************************************************/
static int push_answer(lua_State *L, struct network *net)
{
  struct far_question question = check_question(L, 1, net);

  lua_pushboolean(L, far_end_reached(net, &question));

  return 1;
}

/**********************************************************************//**
  Push whether 'self' is connected to the place at 'arg', or to a far end if
  there is no such argument.
**************************************************************************/
static int push_connected_via(lua_State *L, struct network *net, int arg)
{
  /* A nil here is more likely a failed look-up than a choice. */
  if (lua_gettop(L) >= arg) {
    lua_pushboolean(L, network_connected(net, api_check_place(L, 1, "self"),
                                         api_check_place(L, arg, "place")));
    return 1;
  }

  return push_answer(L, net);
}

/**********************************************************************//**
  city:connected_via(via [, place])
**************************************************************************/
static int api_city_connected_via(lua_State *L)
{
  const struct city *pcity = api_check_object(L, 1, "self", "City");
  struct network *net = check_method_network(L, city_owner(pcity));

  luaL_argcheck(L,
                lua_gettop(L) >= 3
                    || far_end_kinds[network_connector(net)->to].source
                           != FAR_ASKER,
                3, "'place' is needed, as the connector has to = \"City\"");

  return push_connected_via(L, net, 3);
}

/**********************************************************************//**
  unit:connected_via(via [, place])
**************************************************************************/
static int api_unit_connected_via(lua_State *L)
{
  const struct unit *punit = api_check_object(L, 1, "self", "Unit");

  return push_connected_via(L, check_method_network(L, unit_owner(punit)),
                            3);
}

/**********************************************************************//**
  tile:connected_via(via, player)
**************************************************************************/
static int api_tile_connected_via(lua_State *L)
{
  api_check_object(L, 1, "self", "Tile");

  return push_answer(L, check_method_network(
                            L, api_check_object(L, 3, "player", "Player")));
}

/**********************************************************************//**
  city:connected_cities(via)
**************************************************************************/
static int api_connected_cities(lua_State *L)
{
  const struct city *pcity = api_check_object(L, 1, "self", "City");
  struct network *net = check_method_network(L, city_owner(pcity));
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
  connectivity.far_ends(via, player, place)
**************************************************************************/
static int api_far_ends(lua_State *L)
{
  struct network *net = api_check_network(L);
  struct far_question question = check_question(L, 3, net);
  struct int_vector tiles = { 0 };

  far_ends_answer(net, &question, 0, &tiles);
  api_push_tiles(L, &tiles);
  int_vector_free(&tiles);

  return 1;
}

/**********************************************************************//**
  connectivity.tiles(via, player, place)
**************************************************************************/
static int api_tiles(lua_State *L)
{
  struct network *net = api_check_network(L);
  struct int_vector tiles = { 0 };

  network_tiles_connected(net, api_check_place(L, 3, "place"), &tiles);
  api_push_tiles(L, &tiles);
  int_vector_free(&tiles);

  return 1;
}

/**********************************************************************//**
  connectivity.distance(via, player, a [, b])
**************************************************************************/
static int api_distance(lua_State *L)
{
  struct network *net = api_check_network(L);
  int near = api_check_place(L, 3, "a");

  /* A nil here is more likely a failed look-up than a choice. */
  struct far_question question =
      lua_gettop(L) >= 4
          ? far_question_between(near, api_check_place(L, 4, "b"))
          : check_question(L, 3, net);
  struct answer best =
      far_ends_answer(net, &question, ANSWER_STEPS | ANSWER_COST, NULL);

  if (best.steps == ANSWER_NO_WAY) {
    lua_pushnil(L);

    return 1;
  }
  lua_pushinteger(L, best.steps);
  lua_pushinteger(L, best.cost);

  return 2;
}

/**********************************************************************//**
  The word by which scripts know the reason of a cut on the true map.
**************************************************************************/
static const char *reason_name(const struct cut *pcut)
{
  static const char *const of_blockers[BLOCKER_COUNT] = {
    [BLOCKER_TILE] = "border",     [BLOCKER_CITY] = "city",
    [BLOCKER_UNIT] = "unit",       [BLOCKER_ZONE] = "zone",
    [BLOCKER_BARRIER] = "barrier",
  };

  if (pcut->reason == CUT_TOO_FEW || pcut->reason == CUT_TOO_FAR) {
    return pcut->reason == CUT_TOO_FEW ? "too_few" : "too_far";
  }
  if (pcut->reason == CUT_HINDERED) {
    const struct hindrance *first = &pcut->hindrances.p[0];

    return first->kind == HINDRANCE_BLOCKER
               ? of_blockers[first->blocker.kind]
               : "station";
  }

  return pcut->reason == CUT_NO_FAR_END ? "no_far_end" : "gap";
}

/**********************************************************************//**
  Set "reason" and perhaps "tile" in the table on top of the stack.
**************************************************************************/
static void set_cause(lua_State *L, const struct cut *pcut)
{
  int tile = pcut->gap.tiles.size > 0 ? pcut->gap.tiles.p[0] : LATTICE_NONE;

  lua_pushstring(L, reason_name(pcut));
  lua_setfield(L, -2, "reason");

  if (pcut->reason == CUT_HINDERED
      || (pcut->reason == CUT_TOO_FAR && pcut->hindrances.size > 0)) {
    tile = pcut->hindrances.p[0].tile;
  }
  if (tile != LATTICE_NONE) {
    tolua_pushusertype(L, index_to_tile(&wld.map, tile), "Tile");
    lua_setfield(L, -2, "tile");
  }
}

/**********************************************************************//**
  connectivity.why(via, player, place)
**************************************************************************/
static int api_why(lua_State *L)
{
  struct network *net = api_check_network(L);
  struct explanation subject = { net, check_question(L, 3, net),
                                 .unit = api_object_at(L, 3, "Unit") };
  struct astring text = ASTRING_INIT;
  char *plain;

  subject.connected = far_end_reached(net, &subject.question);
  lua_newtable(L);
  lua_pushboolean(L, subject.connected);
  lua_setfield(L, -2, "connected");
  if (subject.connected) {
    explain_why(&subject, &text);
  } else {
    struct cut diagnosis = { .far_end = LATTICE_NONE };

    cut_diagnose(net, &subject.question, &diagnosis);
    explain_cut(&subject, &diagnosis, &text);
    set_cause(L, &diagnosis);
    cut_free(&diagnosis);
  }

  plain = fc_malloc(astr_len(&text) + 1);
  featured_text_to_plain_text(astr_str(&text), plain, astr_len(&text) + 1,
                              NULL, FALSE);
  lua_pushstring(L, plain);
  lua_setfield(L, -2, "text");
  free(plain);
  astr_free(&text);

  return 1;
}

/**********************************************************************//**
  Add the functions to their modules, within the current tolua module.
**************************************************************************/
void api_near_end_open(struct lua_State *L)
{
  static const struct {
    const char *module, *name;
    lua_CFunction call;
  } calls[] = {
    { "City", "connected_via", api_city_connected_via },
    { "City", "connected_cities", api_connected_cities },
    { "Tile", "connected_via", api_tile_connected_via },
    { "Unit", "connected_via", api_unit_connected_via },
    { "connectivity", "distance", api_distance },
    { "connectivity", "far_ends", api_far_ends },
    { "connectivity", "tiles", api_tiles },
    { "connectivity", "why", api_why },
  };

  for (size_t i = 0; i < ARRAY_SIZE(calls); i++) {
    tolua_beginmodule(L, calls[i].module);
    tolua_function(L, calls[i].name, calls[i].call);
    tolua_endmodule(L);
  }
}
