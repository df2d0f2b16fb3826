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
#ifndef FC__PLACE_TEXT_H
#define FC__PLACE_TEXT_H

/* Places as links, which a client shows by name or by position. */

#ifdef __cplusplus
extern "C" {
#endif /* __cplusplus */

struct astring;
struct int_vector;
struct network;
struct unit;

const char *place_text(const struct network *net, int tile);
void place_text_list(const struct network *net,
                     const struct int_vector *tiles, size_t most,
                     struct astring *text);
const char *place_text_of_unit(const struct unit *punit,
                               struct astring *text);

#ifdef __cplusplus
}
#endif /* __cplusplus */

#endif /* FC__PLACE_TEXT_H */
