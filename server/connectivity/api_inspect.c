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
#include "lua.h"
#include "tolua.h"

/* common */
#include "actions.h"
#include "city.h"
#include "effects.h"
#include "extras.h"
#include "game.h"
#include "improvement.h"
#include "terrain.h"
#include "unit.h"

/* common/connectivity */
#include "connectivity/rules/connector_req.h"
#include "connectivity/rules/scale.h"

/* server/connectivity */
#include "api_args.h"

#include "api_inspect.h"

/**********************************************************************//**
  Raise an error about a name that is not of the kind that is wanted.
**************************************************************************/
static int unknown_name(lua_State *L, int arg, const char *kind)
{
  return luaL_error(L, "no %s is named \"%s\"", kind, lua_tostring(L, arg));
}

/**********************************************************************//**
  output(city, kind): the city's production after waste, and its surplus
  after upkeep.
**************************************************************************/
static int inspect_output(lua_State *L)
{
  struct city *pcity = api_check_object(L, 1, "city", "City");
  Output_type_id kind = output_type_by_identifier(luaL_checkstring(L, 2));

  if (kind == O_LAST) {
    return unknown_name(
        L, 2, "output (Food, Shield, Trade, Gold, Luxury or Science)");
  }

  /* The script may have changed something since the last safe point. */
  city_refresh_from_main_map(&wld.map, pcity, NULL);
  lua_pushinteger(L, pcity->prod[kind]);
  lua_pushinteger(L, pcity->surplus[kind]);

  return 2;
}

/**********************************************************************//**
  can_build(city, name of a unit type or building)
**************************************************************************/
static int inspect_can_build(lua_State *L)
{
  const struct city *pcity = api_check_object(L, 1, "city", "City");
  const char *name = luaL_checkstring(L, 2);
  const struct unit_type *ptype = unit_type_by_rule_name(name);
  const struct impr_type *pimprove = improvement_by_rule_name(name);

  if (ptype == NULL && pimprove == NULL) {
    return unknown_name(L, 2, "unit type or building");
  }
  lua_pushboolean(L, ptype != NULL
                         ? can_city_build_unit_now(&wld.map, pcity, ptype)
                         : can_city_build_improvement_now(pcity, pimprove));

  return 1;
}

/**********************************************************************//**
  The extra that an action is about, or NULL if it is about none.
**************************************************************************/
static const struct extra_type *extra_arg(lua_State *L, int arg,
                                          const struct action *paction)
{
  enum action_sub_target_kind kind = action_get_sub_target_kind(paction);
  const struct extra_type *pextra;

  if (kind != ASTK_EXTRA && kind != ASTK_EXTRA_NOT_THERE) {
    return NULL;
  }
  luaL_argexpected(L, lua_isstring(L, arg), arg, "the name of an extra");
  pextra = extra_type_by_rule_name(lua_tostring(L, arg));
  if (pextra == NULL) {
    unknown_name(L, arg, "extra");
  }

  return pextra;
}

/**********************************************************************//**
  can_act(unit, name of an action [, target [, name of an extra]])
**************************************************************************/
static int inspect_can_act(lua_State *L)
{
  const struct civ_map *nmap = &wld.map;
  const struct unit *punit = api_check_object(L, 1, "unit", "Unit");
  const struct action *paction =
      action_by_rule_name(luaL_checkstring(L, 2));
  bool enabled = FALSE;

  if (paction == NULL) {
    return unknown_name(L, 2, "action");
  }

  switch (action_get_target_kind(paction)) {
  case ATK_CITY:
    enabled = is_action_enabled_unit_on_city(
        nmap, paction->id, punit, api_check_object(L, 3, "target", "City"));
    break;
  case ATK_UNIT:
    enabled = is_action_enabled_unit_on_unit(
        nmap, paction->id, punit, api_check_object(L, 3, "target", "Unit"));
    break;
  case ATK_UNITS:
    enabled = is_action_enabled_unit_on_stack(
        nmap, paction->id, punit, api_check_object(L, 3, "target", "Tile"));
    break;
  case ATK_TILE:
    enabled = is_action_enabled_unit_on_tile(
        nmap, paction->id, punit, api_check_object(L, 3, "target", "Tile"),
        extra_arg(L, 4, paction));
    break;
  case ATK_EXTRAS:
    enabled = is_action_enabled_unit_on_extras(
        nmap, paction->id, punit, api_check_object(L, 3, "target", "Tile"),
        extra_arg(L, 4, paction));
    break;
  case ATK_SELF:
    enabled = is_action_enabled_unit_on_self(nmap, paction->id, punit);
    break;
  case ATK_COUNT:
    break;
  }
  lua_pushboolean(L, enabled);

  return 1;
}

/**********************************************************************//**
  Append a name to the array on top of the stack.
**************************************************************************/
static void append_name(lua_State *L, const char *name)
{
  lua_pushstring(L, name);
  lua_rawseti(L, -2, (lua_Integer) lua_rawlen(L, -2) + 1);
}

/**********************************************************************//**
  names(): arrays of the rule names of the ruleset's "terrains", of the
  "lands" among them that can hold a city, and of its "extras" and
  "classes".
**************************************************************************/
static int inspect_names(lua_State *L)
{
  lua_newtable(L);

  lua_newtable(L);
  terrain_type_iterate(pterrain) {
    append_name(L, terrain_rule_name(pterrain));
  } terrain_type_iterate_end;
  lua_setfield(L, -2, "terrains");

  lua_newtable(L);
  terrain_type_iterate(pterrain) {
    if (!is_ocean(pterrain) && !terrain_has_flag(pterrain, TER_NO_CITIES)) {
      append_name(L, terrain_rule_name(pterrain));
    }
  } terrain_type_iterate_end;
  lua_setfield(L, -2, "lands");

  lua_newtable(L);
  extra_type_iterate(pextra) {
    append_name(L, extra_rule_name(pextra));
  } extra_type_iterate_end;
  lua_setfield(L, -2, "extras");

  lua_newtable(L);
  unit_class_iterate(pclass) {
    append_name(L, uclass_rule_name(pclass));
  } unit_class_iterate_end;
  lua_setfield(L, -2, "classes");

  return 1;
}

/**********************************************************************//**
  Append the names of the connectors that the requirements ask about at
  that range.
**************************************************************************/
static void append_connectors(lua_State *L,
                              const struct requirement_vector *reqs,
                              enum req_range range)
{
  requirement_vector_iterate(reqs, preq) {
    if (preq->source.kind == VUT_CONNECTED_VIA && preq->range == range) {
      append_name(
          L, connector_rule_name(connector_of_universal(&preq->source)));
    }
  } requirement_vector_iterate_end;
}

/**********************************************************************//**
  connectors(rule, range): an array of the connectors that a unit type, a
  building, the actor of an action, an output or an effect type depends on
  at that range. A name may repeat.
**************************************************************************/
static int inspect_connectors(lua_State *L)
{
  const char *name = luaL_checkstring(L, 1);
  enum req_range range =
      req_range_by_name(luaL_checkstring(L, 2), fc_strcasecmp);
  const struct unit_type *ptype = unit_type_by_rule_name(name);
  const struct impr_type *pimprove = improvement_by_rule_name(name);
  const struct action *paction = action_by_rule_name(name);
  const struct universal output = { .kind = VUT_OTYPE,
                                    .value.outputtype =
                                        output_type_by_identifier(name) };

  lua_newtable(L);
  if (ptype != NULL || pimprove != NULL) {
    append_connectors(
        L, ptype != NULL ? &ptype->build_reqs : &pimprove->reqs, range);
  }
  if (paction != NULL) {
    action_enabler_list_iterate(action_enablers_for_action(paction->id),
                                enabler) {
      append_connectors(L, &enabler->actor_reqs, range);
    } action_enabler_list_iterate_end;
  }
  for (enum effect_type type = 0; type < EFT_COUNT; type++) {
    effect_list_iterate(get_effects(type), peffect) {
      if (fc_strcasecmp(effect_type_name(type), name) == 0
          || (output.value.outputtype != O_LAST
              && universal_is_mentioned_by_requirements(&peffect->reqs,
                                                        &output))) {
        append_connectors(L, &peffect->reqs, range);
        if (peffect->scale != NULL && peffect->scale->of.range == range) {
          append_name(L,
                      connector_rule_name(scale_connector(peffect->scale)));
        }
      }
    } effect_list_iterate_end;
  }

  return 1;
}

/**********************************************************************//**
  Whether a "to" is given, and needs no city, unit or actor from the
  question.
**************************************************************************/
static bool has_own_far_ends(enum connector_to to)
{
  return connector_to_is_valid(to) && far_end_serves_tiles(to);
}

/**********************************************************************//**
  has_own_far_ends(via): whether the connector has a "to" that needs no
  city or actor from the question.
**************************************************************************/
static int inspect_has_own_far_ends(lua_State *L)
{
  lua_pushboolean(
      L, connector_ways_all(api_check_connector(L, 1), has_own_far_ends));

  return 1;
}

/**********************************************************************//**
  wrap_method(type, name, wrap): replace one of our methods by the result of
  wrap(method). Freeciv hides the types' tables from scripts, as the tables
  hold unsafe calls, so only the listed methods can be reached here.
**************************************************************************/
static int inspect_wrap_method(lua_State *L)
{
  static const char *const types[] = { "City", "Tile", "Unit", NULL };
  static const char *const names[] = { "connected_via", "connected_cities",
                                       "turns_cut", NULL };

  tolua_getmetatable(L, types[luaL_checkoption(L, 1, NULL, types)]);
  lua_pushstring(L, names[luaL_checkoption(L, 2, NULL, names)]);
  luaL_checktype(L, 3, LUA_TFUNCTION);
  lua_pushvalue(L, 3);
  lua_pushvalue(L, 2);
  lua_rawget(L, -4);
  lua_call(L, 1, 1);
  lua_rawset(L, -3);

  return 0;
}

/**********************************************************************//**
  Add the "inspect" module to the current tolua module.
**************************************************************************/
void api_inspect_open(struct lua_State *L)
{
  tolua_module(L, "inspect", 0);
  tolua_beginmodule(L, "inspect");
  tolua_function(L, "output", inspect_output);
  tolua_function(L, "can_build", inspect_can_build);
  tolua_function(L, "can_act", inspect_can_act);
  tolua_function(L, "names", inspect_names);
  tolua_function(L, "connectors", inspect_connectors);
  tolua_function(L, "has_own_far_ends", inspect_has_own_far_ends);
  tolua_function(L, "wrap_method", inspect_wrap_method);
  tolua_endmodule(L);
}
