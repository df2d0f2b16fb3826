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
#ifndef FC__EFFECT_CONTEXT_H
#define FC__EFFECT_CONTEXT_H

/* The requirement context in which Freeciv evaluates each type of
 * effect. */

/* common */
#include "effects.h"

#ifdef __cplusplus
extern "C" {
#endif /* __cplusplus */

enum context_trait {
  /* What the context has, at least at times */
  CONTEXT_PLAYER = 1 << 0,
  CONTEXT_CITY = 1 << 1,
  CONTEXT_TILE = 1 << 2,
  CONTEXT_UNIT = 1 << 3,

  CONTEXT_DEFENDERS_TILE = 1 << 4, /* The player is the attacker. */
  CONTEXT_ONE_PARTNER = 1 << 5,    /* Has one route's other city. */
  CONTEXT_SHAPES_OUTPUT = 1 << 6   /* The city governor uses the effect. */
};

unsigned effect_context(enum effect_type type);
bool effect_is_about_unit(enum effect_type type);

#ifdef __cplusplus
}
#endif /* __cplusplus */

#endif /* FC__EFFECT_CONTEXT_H */
