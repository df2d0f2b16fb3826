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

#ifdef __cplusplus
extern "C" {
#endif /* __cplusplus */

struct connector;
struct int_vector;
struct network_set;
struct network;

void *api_object_at(lua_State *L, int arg, const char *type);
void *api_check_object(lua_State *L, int arg, const char *name,
                       const char *type);
int api_check_place(lua_State *L, int arg, const char *name);
const struct connector *api_check_connector(lua_State *L, int arg);
struct network_set *api_check_networks(lua_State *L);
struct network *api_check_network(lua_State *L);

void api_push_tiles(lua_State *L, const struct int_vector *tiles);

#ifdef __cplusplus
}
#endif /* __cplusplus */

#endif /* FC__API_ARGS_H */
