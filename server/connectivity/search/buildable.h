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
#ifndef FC__BUILDABLE_H
#define FC__BUILDABLE_H

/* Whether a player can build an extra on a tile of a map source. Freeciv's
 * own tests look at the neighbours on the main map, which would reveal what
 * a known_map hides. */

/* common */
#include "fc_types.h"

#ifdef __cplusplus
extern "C" {
#endif /* __cplusplus */

struct map_source;
struct road_type;

bool buildable_extra(const struct map_source *source,
                     const struct extra_type *pextra,
                     const struct player *pplayer,
                     const struct tile *ptile);
bool buildable_first_road(const struct map_source *source,
                          const struct road_type *proad,
                          const struct player *pplayer,
                          const struct tile *ptile);

#ifdef __cplusplus
}
#endif /* __cplusplus */

#endif /* FC__BUILDABLE_H */
