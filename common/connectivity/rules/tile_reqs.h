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

/* The requirements that barriers and far ends may have of a tile: the tile
 * kinds. Change events tell of all that they read on the tile. The rest is
 * about the viewer and the tile's owner, and comes to a few bits, the
 * terms. Viewers with equal terms get equal answers on every tile. */

/* utility */
#include "bitvector.h"

/* common */
#include "requirements.h"

#ifdef __cplusplus
extern "C" {
#endif /* __cplusplus */

/* On whose land a vector can hold for one viewer */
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
bool tile_reqs_fit_ground(const struct requirement_vector *reqs,
                          const struct tile *ptile);

#ifdef __cplusplus
}
#endif /* __cplusplus */

#endif /* FC__TILE_REQS_H */
