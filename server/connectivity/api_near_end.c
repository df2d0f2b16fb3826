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
#include "connectivity/live/empire.h"
#include "connectivity/network/far_ends.h"

/* server/connectivity */
#include "connectivity/search/cut.h"
#include "connectivity/search/explain.h"
#include "api_args.h"

#include "api_near_end.h"

/**********************************************************************//**
  The place at 'arg' as a near end in the view. Only the player's own city
  or unit has grace there.
**************************************************************************/
static struct near_end check_near_end(lua_State *L, int arg,
                                      struct api_view view)
{
  const struct near_end end = { view.player,
                                api_check_place(L, arg, "place"),
                                api_object_at(L, arg, "City"),
                                api_object_at(L, arg, "Unit") };

  connector_ways_iterate(view.connector, way) {
    if (!near_end_can_ask(&end, way)) {
      luaL_error(L,
                 "connector \"%s\" has to = \"%s\", which gives %s no far "
                 "end. Ask about two places",
                 connector_rule_name(way), connector_to_name(way->to),
                 end.city != NULL                ? "a city"
                 : far_end_serves_units(way->to) ? "a tile"
                                                 : "a tile or a unit");
    }
  } connector_ways_iterate_end;

  return end;
}

/**********************************************************************//**
  The player's view of a method's (self, via).
**************************************************************************/
static struct api_view check_method_view(lua_State *L,
                                         const struct player *pplayer)
{
  struct api_view view = { api_check_networks(L), .player = pplayer };

  view.connector = api_check_connector(L, 2);

  return view;
}

/**********************************************************************//**
  Push whether a method's 'self' is connected to a far end.
**************************************************************************/
static int push_answer(lua_State *L, struct api_view view)
{
  const struct near_end end = check_near_end(L, 1, view);

  lua_pushboolean(L,
                  near_end_is_connected(view.nets, &end, view.connector));

  return 1;
}

/**********************************************************************//**
  Push whether 'self' is connected to the place at 'arg', or to a far end if
  there is no such argument.
**************************************************************************/
static int push_connected_via(lua_State *L, struct api_view view, int arg)
{
  /* A nil here is more likely a failed look-up than a choice. */
  if (lua_gettop(L) >= arg) {
    lua_pushboolean(L, api_view_joins(view, api_check_place(L, 1, "self"),
                                      api_check_place(L, arg, "place")));
    return 1;
  }

  return push_answer(L, view);
}

/**********************************************************************//**
  city:connected_via(via [, place])
**************************************************************************/
static int api_city_connected_via(lua_State *L)
{
  const struct city *pcity = api_check_object(L, 1, "self", "City");
  struct api_view view = check_method_view(L, city_owner(pcity));

  luaL_argcheck(L,
                lua_gettop(L) >= 3
                    || !connector_has_way_from(view.connector, FAR_ASKER),
                3, "'place' is needed, as the connector has to = \"City\"");

  return push_connected_via(L, view, 3);
}

/**********************************************************************//**
  unit:connected_via(via [, place])
**************************************************************************/
static int api_unit_connected_via(lua_State *L)
{
  const struct unit *punit = api_check_object(L, 1, "self", "Unit");

  return push_connected_via(L, check_method_view(L, unit_owner(punit)), 3);
}

/**********************************************************************//**
  tile:connected_via(via, player)
**************************************************************************/
static int api_tile_connected_via(lua_State *L)
{
  api_check_object(L, 1, "self", "Tile");

  return push_answer(
      L, check_method_view(L, api_check_object(L, 3, "player", "Player")));
}

/**********************************************************************//**
  player:connected_via(via)
**************************************************************************/
static int api_player_connected_via(lua_State *L)
{
  struct api_view view =
      check_method_view(L, api_check_object(L, 1, "self", "Player"));

  if (!connector_ways_all(view.connector, far_end_serves_cities)) {
    return luaL_error(L,
                      "connector \"%s\" gives a city no far end, so a "
                      "player cannot have it",
                      connector_rule_name(view.connector));
  }
  lua_pushboolean(L, empire_connected_cities(view.player, view.connector)
                         >= view.connector->min_cities);

  return 1;
}

/**********************************************************************//**
  Push the turns cut of a method's 'self', which that player owns.
**************************************************************************/
static int push_turns_cut(lua_State *L, const struct player *owner)
{
  struct api_view view = check_method_view(L, owner);
  const struct near_end end = check_near_end(L, 1, view);

  if (!connector_keeps_turns(view.connector)) {
    return luaL_error(
        L,
        "the turns cut are not kept for connector \"%s\": it has no "
        "grace_turns, and no effect has per = \"TurnsCut\" for it",
        connector_rule_name(view.connector));
  }
  lua_pushinteger(L, near_end_turns_cut(view.nets, &end, view.connector));

  return 1;
}

/**********************************************************************//**
  city:turns_cut(via)
**************************************************************************/
static int api_city_turns_cut(lua_State *L)
{
  const struct city *pcity = api_check_object(L, 1, "self", "City");

  return push_turns_cut(L, city_owner(pcity));
}

/**********************************************************************//**
  unit:turns_cut(via)
**************************************************************************/
static int api_unit_turns_cut(lua_State *L)
{
  const struct unit *punit = api_check_object(L, 1, "self", "Unit");

  return push_turns_cut(L, unit_owner(punit));
}

/**********************************************************************//**
  Add the tiles of one way to those of all, which stay sorted, and free
  them.
**************************************************************************/
static void merge_tiles(struct int_vector *all, struct int_vector *of_way)
{
  int_vector_extend(all, of_way);
  int_vector_sort_unique(all);
  int_vector_free(of_way);
}

/**********************************************************************//**
  city:connected_cities(via)
**************************************************************************/
static int api_connected_cities(lua_State *L)
{
  const struct city *pcity = api_check_object(L, 1, "self", "City");
  struct api_view view = check_method_view(L, city_owner(pcity));
  struct int_vector tiles = { 0 }, of_way = { 0 };
  lua_Integer length = 0;

  api_view_iterate(view, net) {
    network_cities_connected(net, tile_index(city_tile(pcity)), &of_way);
    merge_tiles(&tiles, &of_way);
  } api_view_iterate_end;

  lua_newtable(L);
  int_vector_iterate(&tiles, tile) {
    tolua_pushusertype(L, tile_city(index_to_tile(&wld.map, tile)), "City");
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
  struct api_view view = api_check_view(L);
  const struct near_end end = check_near_end(L, 3, view);
  struct int_vector tiles = { 0 }, of_way = { 0 };

  api_view_iterate(view, net) {
    struct far_question question =
        near_end_question(&end, network_connector(net));

    far_ends_answer(net, &question, 0, &of_way);
    merge_tiles(&tiles, &of_way);
  } api_view_iterate_end;

  api_push_tiles(L, &tiles);
  int_vector_free(&tiles);

  return 1;
}

/**********************************************************************//**
  connectivity.tiles(via, player, place)
**************************************************************************/
static int api_tiles(lua_State *L)
{
  struct api_view view = api_check_view(L);
  int near = api_check_place(L, 3, "place");
  struct int_vector tiles = { 0 }, of_way = { 0 };

  api_view_iterate(view, net) {
    network_tiles_connected(net, near, &of_way);
    merge_tiles(&tiles, &of_way);
  } api_view_iterate_end;

  api_push_tiles(L, &tiles);
  int_vector_free(&tiles);

  return 1;
}

/**********************************************************************//**
  connectivity.distance(via, player, a [, b])
**************************************************************************/
static int api_distance(lua_State *L)
{
  struct api_view view = api_check_view(L);
  int near = api_check_place(L, 3, "a");

  /* A nil here is more likely a failed look-up than a choice. */
  int goal = lua_gettop(L) >= 4 ? api_check_place(L, 4, "b") : LATTICE_NONE;
  const struct near_end end = goal == LATTICE_NONE
                                  ? check_near_end(L, 3, view)
                                  : (struct near_end){ .tile = near };
  int steps = FC_INFINITY, cost = FC_INFINITY;

  api_view_iterate(view, net) {
    struct far_question question =
        goal != LATTICE_NONE
            ? far_question_between(near, goal)
            : near_end_question(&end, network_connector(net));
    struct answer best =
        far_ends_answer(net, &question, ANSWER_STEPS | ANSWER_COST, NULL);

    if (best.steps != ANSWER_NO_WAY) {
      steps = MIN(steps, best.steps);
      cost = MIN(cost, best.cost);
    }
  } api_view_iterate_end;

  if (steps == FC_INFINITY) {
    lua_pushnil(L);

    return 1;
  }

  lua_pushinteger(L, steps);
  lua_pushinteger(L, cost);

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
  struct api_view view = api_check_view(L);
  struct explanation subject = {
    view.nets, .end = { view.connector, check_near_end(L, 3, view),
                        .range = REQ_RANGE_LOCAL }
  };
  struct astring text = ASTRING_INIT;
  char *plain;

  subject.is_joined =
      near_end_is_joined(view.nets, &subject.end.near, view.connector);
  lua_newtable(L);
  lua_pushboolean(L, near_end_is_connected(view.nets, &subject.end.near,
                                           view.connector));
  lua_setfield(L, -2, "connected");

  if (!subject.is_joined) {
    struct way_cut best;

    cut_diagnose_best(view.nets, &subject.end, &best);
    set_cause(L, &best.cut);
    cut_free(&best.cut);
    lua_pushinteger(L,
                    near_end_turns_left(&subject.end.near, view.connector));
    lua_setfield(L, -2, "turns_left");
  }

  explain_why(&subject, &text);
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
    { "City", "turns_cut", api_city_turns_cut },
    { "Player", "connected_via", api_player_connected_via },
    { "Unit", "turns_cut", api_unit_turns_cut },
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
