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
  List the steps from a node: the transfers if it is a station, and, if
  'with_links' is set, the links. 'steps' has room for MAX_NODE_STEPS.
  Returns their number.
**************************************************************************/
int modes_steps(const struct modes *pmodes, struct mode_node node,
                bool with_links, struct step *steps)
{
  struct link_map *links = pmodes->views[node.mode]->links;
  unsigned own = 1U << node.mode, stations = modes_at(pmodes, node.tile);
  int count = 0;

  lattice_dirs_iterate((stations & own) != 0 ? stations & ~own : 0, mode) {
    steps[count++] = (struct step){ { node.tile, mode }, STEP_TRANSFER };
  } lattice_dirs_iterate_end;

  if (with_links) {
    unsigned dirs = link_map_links(links, node.tile);
    int buffer[LATTICE_DIRS];
    const int *offsets = link_map_offsets(links, node.tile, buffer);

    lattice_dirs_iterate(dirs, dir) {
      steps[count++] =
          (struct step){ { node.tile + offsets[dir], node.mode }, dir };
    } lattice_dirs_iterate_end;
  }

  return count;
}
