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
#ifndef FC__NOTES_H
#define FC__NOTES_H

/* Turns a change to the main map into notes for a network set. It may
 * discard what is cached, but evaluates no rule, as the change may be half
 * done. */

/* common/connectivity */
#include "change.h"

#ifdef __cplusplus
extern "C" {
#endif /* __cplusplus */

struct network_set;

void notes_add(struct network_set *nets, const struct change *pchange);

#ifdef __cplusplus
}
#endif /* __cplusplus */

#endif /* FC__NOTES_H */
