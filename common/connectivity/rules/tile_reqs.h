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
#ifndef FC__TILE_REQS_H
#define FC__TILE_REQS_H

/* The "tile kinds": the requirements that barriers and far ends may have of
 * a tile. Change events report all that these requirements read on the
 * tile. The rest depends on the viewer and the tile's owner, and reduces to
 * a few bits, the player conditions. Viewers with equal player conditions
 * get equal answers on every tile. */

/* utility */
#include "bitvector.h"

/* common */
#include "requirements.h"

#ifdef __cplusplus
extern "C" {
#endif /* __cplusplus */

/* Player conditions: on whose land a vector can hold for one viewer */
struct tile_conditions {
  bv_player owners;
  bool unowned;
};

bool tile_reqs_admit(const struct requirement *preq);
const char *tile_reqs_kinds_text(void);

void tile_reqs_conditions(const struct requirement_vector *reqs,
                          const struct player *viewer,
                          struct tile_conditions *conditions);
void tile_reqs_digest(const struct requirement_vector *reqs,
                      const struct player *viewer, uint64_t *sum);
bool tile_reqs_hold_on_conditions(const struct requirement_vector *reqs,
                                  const struct tile_conditions *conditions,
                                  const struct tile *ptile);
bool tile_reqs_hold(const struct requirement_vector *reqs,
                    const struct player *viewer, const struct tile *ptile);
bool tile_reqs_fit_terrain(const struct requirement_vector *reqs,
                           const struct tile *ptile);

bool tile_reqs_name_terrain(const struct requirement_vector *reqs);

#ifdef __cplusplus
}
#endif /* __cplusplus */

#endif /* FC__TILE_REQS_H */
