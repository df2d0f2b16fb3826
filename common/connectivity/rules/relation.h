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
#ifndef FC__RELATION_H
#define FC__RELATION_H

/* The diplomatic relation of two players, as connectors rank it. */

/* utility */
#include "support.h"

/* common */
#include "fc_types.h"

#ifdef __cplusplus
extern "C" {
#endif /* __cplusplus */

/* In rising order */
#define SPECENUM_NAME connector_relation
#define SPECENUM_VALUE0 CREL_WAR
#define SPECENUM_VALUE0NAME "War"
#define SPECENUM_VALUE1 CREL_CEASEFIRE
#define SPECENUM_VALUE1NAME "Cease-fire"
#define SPECENUM_VALUE2 CREL_ARMISTICE
#define SPECENUM_VALUE2NAME "Armistice"
#define SPECENUM_VALUE3 CREL_PEACE
#define SPECENUM_VALUE3NAME "Peace"
#define SPECENUM_VALUE4 CREL_ALLIANCE
#define SPECENUM_VALUE4NAME "Alliance"
#define SPECENUM_VALUE5 CREL_TEAM
#define SPECENUM_VALUE5NAME "Team"
#define SPECENUM_VALUE6 CREL_SELF
#define SPECENUM_VALUE6NAME "Self"
#define SPECENUM_COUNT CREL_COUNT
#include "specenum_gen.h"

enum connector_relation connector_relation_between(
    const struct player *pplayer, const struct player *other);

enum connector_relation connector_relation_known(
    const struct player *knower, const struct player *pplayer,
    const struct player *other);

#ifdef __cplusplus
}
#endif /* __cplusplus */

#endif /* FC__RELATION_H */
