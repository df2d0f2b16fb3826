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

#include "modes.h"

/**********************************************************************//**
  Put in 'gates', which has room for MAX_GATES, the open nodes by which a
  way can leave an end, and return their number. A tile that is open is its
  own only gate.
**************************************************************************/
int modes_gates(const struct modes *pmodes, int tile,
                struct mode_node *gates)
{
  int count = 0;

  for (int mode = 0; mode < pmodes->count; mode++) {
    int tiles[LATTICE_DIRS];
    int found = modes_stop_at(pmodes, (struct mode_node){ tile, mode })
                    ? cluster_gates(pmodes->views[mode], tile, tiles)
                    : 0;

    for (int i = 0; i < found; i++) {
      gates[count++] = (struct mode_node){ tiles[i], mode };
      if (tiles[i] == tile) {
        return count;
      }
    }
  }

  return count;
}

/**********************************************************************//**
  Whether one link joins two ends, so that neither needs a gate.
**************************************************************************/
bool modes_side_by_side(const struct modes *pmodes, int a, int b)
{
  lattice_dirs_iterate(modes_at(pmodes, a) & modes_at(pmodes, b), mode) {
    cluster_view_refresh(pmodes->views[mode]);
    if (ground_joins(pmodes->views[mode]->ground, a, b)) {
      return TRUE;
    }
  } lattice_dirs_iterate_end;

  return FALSE;
}
