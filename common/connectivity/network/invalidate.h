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
#ifndef FC__INVALIDATE_H
#define FC__INVALIDATE_H

/* Discards the results that a change may have made false, and notes whose
 * answers have to be asked again. */

/* common/connectivity */
#include "records.h"

#ifdef __cplusplus
extern "C" {
#endif /* __cplusplus */

void invalidate_blockers(struct network_set *nets,
                         const struct int_vector *tiles, int tag);
void invalidate_tile(struct network_set *nets, int tile);
void invalidate_tile_contents(struct network_set *nets, int tile);
void invalidate_place(struct network *net, int tile);
void invalidate_chokepoints(struct network *net);
void invalidate_network(struct network *net);
void invalidate_answers(struct network *net);

#ifdef __cplusplus
}
#endif /* __cplusplus */

#endif /* FC__INVALIDATE_H */
