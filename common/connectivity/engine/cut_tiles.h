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
#ifndef FC__CUT_TILES_H
#define FC__CUT_TILES_H

/* The tiles that some ways cannot do without. */

/* utility */
#include "bitvector.h"

/* common/connectivity */
#include "modes.h"

#ifdef __cplusplus
extern "C" {
#endif /* __cplusplus */

struct cut_ends {
  const struct int_vector *sources;
  const struct int_vector *targets;

  /* Whether a source counts only while it is open */
  bool sources_can_close;
};

/* What searches in one set of modes learn for those that follow. It starts
 * out zeroed. */
struct cut_survey {
  struct dbv footprint;          /* Where they looked */
  unsigned tried, has_shortcuts; /* Masks of modes */
  struct int_vector mates[MAX_MODES];
};

void cut_tiles_find(const struct modes *pmodes, const struct cut_ends *ends,
                    struct cut_survey *survey,
                    struct int_vector *chokepoints);

void cut_survey_add(struct cut_survey *survey,
                    const struct lattice *plattice,
                    const struct int_vector *tiles);
bool cut_survey_note(struct cut_survey *survey,
                     const struct lattice *plattice, int tile,
                     unsigned mode_mask);
void cut_survey_free(struct cut_survey *survey);

#ifdef __cplusplus
}
#endif /* __cplusplus */

#endif /* FC__CUT_TILES_H */
