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
#ifndef FC__API_NEAR_END_H
#define FC__API_NEAR_END_H

/* The Lua calls that ask what one place is connected to. */

#ifdef __cplusplus
extern "C" {
#endif /* __cplusplus */

struct lua_State;

void api_near_end_open(struct lua_State *L);

#ifdef __cplusplus
}
#endif /* __cplusplus */

#endif /* FC__API_NEAR_END_H */
