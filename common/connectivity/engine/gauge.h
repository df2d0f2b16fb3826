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
#ifndef FC__GAUGE_H
#define FC__GAUGE_H

/* How the ways of some modes are measured, and how long they may be. A
 * change of mode is no step, and costs nothing. A tile that is blocked in
 * one mode is so in all. */

/* common/connectivity */
#include "modes.h"

#ifdef __cplusplus
extern "C" {
#endif /* __cplusplus */

#define GAUGE_MAX_LIMIT 65535

struct gauge {
  const struct modes *modes;

  /* The cost of a step along a link, from 0 up. It may differ by
   * direction. With NULL, each step costs 1. */
  int (*cost)(const void *data, int mode, int from, int to);
  const void *data;

  int limit;
};

/**********************************************************************//**
  The cost of a step.
**************************************************************************/
static inline int gauge_cost(const struct gauge *pgauge, int mode, int from,
                             int to)
{
  return pgauge->cost != NULL ? pgauge->cost(pgauge->data, mode, from, to)
                              : 1;
}

/**********************************************************************//**
  The shape of the map.
**************************************************************************/
static inline const struct lattice *gauge_lattice(
    const struct gauge *pgauge)
{
  return pgauge->modes->views[0]->ground->lattice;
}

/**********************************************************************//**
  Make the grounds reflect the world.
**************************************************************************/
static inline void gauge_flush(const struct gauge *pgauge)
{
  for (int mode = 0; mode < pgauge->modes->count; mode++) {
    struct ground *pground = pgauge->modes->views[mode]->ground;

    if (pground->touched.size > 0) {
      ground_flush(pground);
    }
  }
}

/**********************************************************************//**
  The other modes that a way can change to at the node, as a mask.
**************************************************************************/
static inline unsigned gauge_changes(const struct gauge *pgauge,
                                     struct mode_node node)
{
  unsigned own = 1U << node.mode;
  unsigned stations = modes_at(pgauge->modes, node.tile);

  return (stations & own) != 0 ? stations & ~own : 0;
}

#ifdef __cplusplus
}
#endif /* __cplusplus */

#endif /* FC__GAUGE_H */
