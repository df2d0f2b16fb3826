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
#ifndef FC__SCALE_H
#define FC__SCALE_H

/* What "per", "per_every" and "per_max" say of an effect. live/numbers.h
 * works the number out. */

/* common */
#include "effects.h"

/* common/connectivity */
#include "connector_req.h"
#include "scale_number.h"

#ifdef __cplusplus
extern "C" {
#endif /* __cplusplus */

#define MAX_SCALE_EVERY 65535
#define MAX_SCALE_MOST 100

struct effect_scale {
  enum scale_number number;

  /* A "ConnectedVia" with the connector and the range of the number */
  struct requirement of;

  int every, most;
};

void effect_scale_set(struct effect *peffect, struct effect_scale scale);
const struct effect_list *scaled_effects(void);
void effect_scales_free(void);

/**********************************************************************//**
  The connector of the scale's number.
**************************************************************************/
static inline const struct connector *scale_connector(
    const struct effect_scale *scale)
{
  return connector_of_universal(&scale->of.source);
}

/**********************************************************************//**
  How many times an effect counts at that number.
**************************************************************************/
static inline int scale_times(const struct effect_scale *scale, int number)
{
  return MIN(number / scale->every, scale->most);
}

/**********************************************************************//**
  The effect's value that is furthest from 0.
**************************************************************************/
static inline int effect_utmost_value(const struct effect *peffect)
{
  return peffect->value
         * (peffect->scale != NULL ? peffect->scale->most : 1);
}

/* Iterate over the effect's requirements that name a connector, and over
 * the one that stands for its number. */
#define effect_connector_reqs_iterate(_effect, _req)                     \
  for (size_t _req##_at = 0;                                             \
       _req##_at < (_effect)->reqs.size + ((_effect)->scale != NULL);    \
       _req##_at++) {                                                    \
    const struct requirement *_req = _req##_at < (_effect)->reqs.size    \
                                         ? &(_effect)->reqs.p[_req##_at] \
                                         : &(_effect)->scale->of;        \
    if (is_connector_req(_req)) {

#define effect_connector_reqs_iterate_end \
  }                                       \
  }

#ifdef __cplusplus
}
#endif /* __cplusplus */

#endif /* FC__SCALE_H */
