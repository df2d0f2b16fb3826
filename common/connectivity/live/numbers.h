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
#ifndef FC__NUMBERS_H
#define FC__NUMBERS_H

/* The numbers that effects scale by, and the values of those effects. */

/* common/connectivity */
#include "connectivity/rules/scale.h"

#ifdef __cplusplus
extern "C" {
#endif /* __cplusplus */

struct near_end;
struct network_set;

int number_of_near_end(struct network_set *nets, const struct near_end *end,
                       const struct connector *pconnector,
                       enum scale_number number);
int number_of_player(const struct player *pplayer,
                     const struct connector *pconnector,
                     enum scale_number number);
int number_in_context(const struct req_context *context,
                      const struct effect_scale *scale);

int effect_estimated_value(const struct effect *peffect,
                           const struct player *pplayer,
                           const struct city *pcity);

/**********************************************************************//**
  The value of an effect whose requirements hold, before any multiplier.
**************************************************************************/
static inline int effect_value_in(const struct effect *peffect,
                                  const struct req_context *context)
{
  return peffect->scale == NULL
             ? peffect->value
             : peffect->value
                   * scale_times(
                       peffect->scale,
                       number_in_context(context, peffect->scale));
}

#ifdef __cplusplus
}
#endif /* __cplusplus */

#endif /* FC__NUMBERS_H */
