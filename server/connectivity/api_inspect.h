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
#ifndef FC__API_INSPECT_H
#define FC__API_INSPECT_H

/* The Lua module "connectivity.inspect": what the cases of
 * "freeciv-ruleset test" ask, and stock Lua cannot tell in the middle of a
 * script. */

#ifdef __cplusplus
extern "C" {
#endif /* __cplusplus */

struct lua_State;

void api_inspect_open(struct lua_State *L);

#ifdef __cplusplus
}
#endif /* __cplusplus */

#endif /* FC__API_INSPECT_H */
