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
#ifndef FC__CLUSTER_GROW_H
#define FC__CLUSTER_GROW_H

/* Labels tiles, as far as a question needs. The view must have no pending
 * changes: see cluster_view_refresh(). */

/* common/connectivity */
#include "cluster.h"

#ifdef __cplusplus
extern "C" {
#endif /* __cplusplus */

int cluster_classify(struct cluster_view *view, int tile);
bool cluster_grow_together(struct cluster_view *view, int a, int b);
int cluster_complete(struct cluster_view *view, int tile);

/* For repairs */
int cluster_add(struct cluster_view *view, int root, int tile);
void cluster_adopt(struct cluster_view *view, int tile);
void cluster_expand(struct cluster_view *view, int tile);

#ifdef __cplusplus
}
#endif /* __cplusplus */

#endif /* FC__CLUSTER_GROW_H */
