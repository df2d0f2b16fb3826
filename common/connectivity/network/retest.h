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
#ifndef FC__RETEST_H
#define FC__RETEST_H

/* Finds the far ends that appeared or disappeared with no change event of
 * their own. A question tests such far ends itself, but subscribers to
 * answers must be notified. So each city that may have changed is tested
 * once, for all viewers. */

/* common/connectivity */
#include "records.h"

#ifdef __cplusplus
extern "C" {
#endif /* __cplusplus */

void retest_cities(struct network_set *nets);

#ifdef __cplusplus
}
#endif /* __cplusplus */

#endif /* FC__RETEST_H */
