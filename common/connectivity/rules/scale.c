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

/* utility */
#include "mem.h"

#include "scale.h"

static struct effect_list *effects;
static struct genlist *scales;

/**********************************************************************//**
  Make an effect scale.
**************************************************************************/
void effect_scale_set(struct effect *peffect, struct effect_scale scale)
{
  struct effect_scale *kept = fc_malloc(sizeof(*kept));

  if (scales == NULL) {
    scales = genlist_new_full(free);
  }
  *kept = scale;
  genlist_append(scales, kept);
  peffect->scale = kept;
  effect_list_append((struct effect_list *) scaled_effects(), peffect);
}

/**********************************************************************//**
  The effects that scale, in the ruleset's order.
**************************************************************************/
const struct effect_list *scaled_effects(void)
{
  if (effects == NULL) {
    effects = effect_list_new();
  }

  return effects;
}

/**********************************************************************//**
  Forget the scales, as the ruleset is gone.
**************************************************************************/
void effect_scales_free(void)
{
  if (effects != NULL) {
    effect_list_clear(effects);
  }
  if (scales != NULL) {
    genlist_clear(scales);
  }
}
