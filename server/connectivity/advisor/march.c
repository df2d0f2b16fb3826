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

/* common */
#include "game.h"

/* common/aicore */
#include "pf_tools.h"

/* server */
#include "unithand.h"

/* server/advisors */
#include "advgoto.h"

/* ai */
#include "handicaps.h"

#include "march.h"

/**********************************************************************//**
  Create a path-finding map for the unit.
**************************************************************************/
struct pf_map *march_map_new(const struct unit *punit)
{
  struct pf_parameter parameter;

  pft_fill_unit_parameter(&parameter, &wld.map, punit);
  parameter.omniscience = !has_handicap(unit_owner(punit), H_MAP);

  return pf_map_new(&parameter);
}

/**********************************************************************//**
  Move the unit as far toward a tile as it gets in this turn. Returns whether
  the unit is still alive.
**************************************************************************/
bool march_to(struct unit *punit, struct tile *target)
{
  struct pf_map *pfm;
  struct pf_path *path;
  bool is_alive = TRUE;

  if (target == unit_tile(punit)) {
    return TRUE;
  }

  pfm = march_map_new(punit);
  path = pf_map_path(pfm, target);
  pf_map_destroy(pfm);
  if (path != NULL) {
    unit_activity_handling(punit, ACTIVITY_IDLE);
    is_alive = adv_follow_path(punit, path, target);
    pf_path_destroy(path);
  }

  return is_alive;
}
