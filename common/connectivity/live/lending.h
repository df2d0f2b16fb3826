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
#ifndef FC__LENDING_H
#define FC__LENDING_H

/* Works out stocks. A far end yields to its owner while one of the
 * owner's cities reaches it. The owner's own use comes first. What is
 * left is lent to others who reach the same far ends, with borrowers and
 * lenders in the order of their player numbers. */

/* common/connectivity */
#include "connectivity/rules/connector.h"

#ifdef __cplusplus
extern "C" {
#endif /* __cplusplus */

struct network_set;

typedef void (*stock_fn)(const struct player *pplayer,
                         const struct connector *pconnector, int stock,
                         int use);

int lending_use(const struct player *pplayer,
                const struct connector *pconnector);
void lending_group(const struct player *pplayer,
                   const struct connector *pconnector, bv_player *group);
void lending_settle(struct network_set *nets, const struct player *pplayer,
                    const struct connector *pconnector, stock_fn report);

#ifdef __cplusplus
}
#endif /* __cplusplus */

#endif /* FC__LENDING_H */
