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
#ifndef FC__EFFECT_TEXT_H
#define FC__EFFECT_TEXT_H

/* Effects in the words of a player, such as "+1 content citizen for each
 * luxury, up to 4". */

#ifdef __cplusplus
extern "C" {
#endif /* __cplusplus */

struct astring;
struct connector;
struct effect;

void effect_text_value(const struct effect *peffect, int value,
                       struct astring *text);
void effect_text_scaled(const struct effect *peffect, struct astring *text);
void effect_text_in_full(const struct effect *peffect,
                         struct astring *text);
void effect_text_of_connector(const struct connector *pconnector,
                              struct astring *text);

#ifdef __cplusplus
}
#endif /* __cplusplus */

#endif /* FC__EFFECT_TEXT_H */
