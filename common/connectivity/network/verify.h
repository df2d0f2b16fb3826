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
#ifndef FC__VERIFY_H
#define FC__VERIFY_H

/* Compares all that the main map's network set has cached with the game:
 * link maps, labels, lists of candidates, and results of every kind. */

/* utility */
#include "support.h"

#ifdef __cplusplus
extern "C" {
#endif /* __cplusplus */

struct network_set;

struct verdict {
  int views, results; /* How many were checked */
  int wrong_tiles;    /* In link maps, labels and lists of candidates */
  int wrong_answers;  /* Or tiles, in an answer that is a list */
};

double verify_most_tiles(struct network_set *nets);
struct verdict verify_networks(struct network_set *nets);

#ifdef __cplusplus
}
#endif /* __cplusplus */

#endif /* FC__VERIFY_H */
