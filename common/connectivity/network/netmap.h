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
#ifndef FC__NETMAP_H
#define FC__NETMAP_H

/* All the networks of one chart, and the one owner of their staleness.
 *
 * netmap_note() takes a change. It only takes notes, as the change may be
 * half done. They are read when something is next asked, and renew just the
 * networks concerned. Those are then stirred: any of their answers may
 * differ. In all others, only the answers of places near a change can,
 * and those of the near ends that a network with a limit names. */

/* common/connectivity */
#include "connectivity/engine/cluster.h"
#include "connectivity/rules/connector.h"
#include "change.h"
#include "chart.h"

#ifdef __cplusplus
extern "C" {
#endif /* __cplusplus */

struct netmap;

struct stirred {
  const struct player *viewer;
  const struct connector *connector;
};

#define SPECVEC_TAG stirred
#include "specvec.h"

struct netmap *netmap_new(const struct chart *pchart, size_t ceiling);
void netmap_destroy(struct netmap *pnetmap);
const struct chart *netmap_chart(const struct netmap *pnetmap);
struct cluster_stats netmap_stats(const struct netmap *pnetmap);
size_t netmap_ceiling(const struct netmap *pnetmap);
int netmap_zone_reach(const struct netmap *pnetmap);

void netmap_note(struct netmap *pnetmap, const struct change *pchange);
void netmap_read_notes(struct netmap *pnetmap);
void netmap_read_journals(struct netmap *pnetmap);
void netmap_take_stirred(struct netmap *pnetmap,
                         struct stirred_vector *stirred,
                         struct int_vector *near_ends);

#ifdef __cplusplus
}
#endif /* __cplusplus */

#endif /* FC__NETMAP_H */
