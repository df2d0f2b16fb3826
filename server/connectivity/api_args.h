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
#ifndef FC__API_ARGS_H
#define FC__API_ARGS_H

/* The arguments and results of our Lua calls. A Lua error is a long jump,
 * so each call checks all its arguments before it allocates anything. */

/* dependencies */
#include "lua.h"

/* common/connectivity */
#include "connectivity/network/network.h"

#ifdef __cplusplus
extern "C" {
#endif /* __cplusplus */

/* One connector as one player has it */
struct api_view {
  struct network_set *nets;
  const struct connector *connector;
  const struct player *player;
};

/* Iterate over the networks of the view's ways. */
#define api_view_iterate(_view, _net)                            \
  connector_ways_iterate((_view).connector, _net##_way) {        \
    struct network *_net = network_get((_view).nets, _net##_way, \
                                       (_view).player, UNITS_BLOCK);

#define api_view_iterate_end \
  }                          \
  connector_ways_iterate_end

void *api_object_at(lua_State *L, int arg, const char *type);
void *api_check_object(lua_State *L, int arg, const char *name,
                       const char *type);
int api_check_place(lua_State *L, int arg, const char *name);
const struct connector *api_check_connector(lua_State *L, int arg);
struct network_set *api_check_networks(lua_State *L);
struct api_view api_check_view(lua_State *L);

void api_push_tiles(lua_State *L, const struct int_vector *tiles);

bool api_view_joins(struct api_view view, int a, int b);

#ifdef __cplusplus
}
#endif /* __cplusplus */

#endif /* FC__API_ARGS_H */
