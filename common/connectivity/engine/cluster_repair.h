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
#ifndef FC__CLUSTER_REPAIR_H
#define FC__CLUSTER_REPAIR_H

/* Keeps cluster labels true while the world changes.
 *
 * A change is queued for each view that has labelled its tile, and is
 * repaired when that view is next used. Most repairs look only at the ring
 * of tiles around the change.
 *
 * The labels are the proof of every answer that was given. So an answer can
 * change only next to a changed tile, or in a view that becomes dirty. A
 * view becomes dirty when a cluster splits, when a complete cluster joins
 * another, when a landmark changes, and when it is dropped. */

/* common/connectivity */
#include "cluster.h"

#ifdef __cplusplus
extern "C" {
#endif /* __cplusplus */

/* The tag of a blocker that concerns every view */
#define CLUSTER_TAG_ALL (-1)

void cluster_note_blockers(struct cluster_pool *pool,
                           const struct int_vector *tiles, int tag);
void cluster_note_links(struct cluster_pool *pool,
                        const struct link_map *links,
                        struct link_change change);
void cluster_view_repair(struct cluster_view *view);

/**********************************************************************//**
  Make the labels reflect the world. The link map must have been flushed,
  and its changes noted.
**************************************************************************/
static inline void cluster_view_refresh(struct cluster_view *view)
{
  if (view->pending.size > 0) {
    cluster_view_repair(view);
  }
}

#ifdef __cplusplus
}
#endif /* __cplusplus */

#endif /* FC__CLUSTER_REPAIR_H */
