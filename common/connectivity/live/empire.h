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
#ifndef FC__EMPIRE_H
#define FC__EMPIRE_H

/* What a player as a whole has of a connector: connected cities, a stock,
 * and a use of that stock.
 *
 * Each is worked out from the answers of the player's cities, on the main
 * map, and kept until the next change event. */

/* common/connectivity */
#include "connectivity/rules/connector.h"

#ifdef __cplusplus
extern "C" {
#endif /* __cplusplus */

struct stock {
  int stock, use;
};

int empire_connected_cities(const struct player *pplayer,
                            const struct connector *pconnector);
struct stock empire_stock(const struct player *pplayer,
                          const struct connector *pconnector);
void empire_reset(void);

/**********************************************************************//**
  By how much a use, with an amount added, exceeds the stock; or 0.
**************************************************************************/
static inline int stock_shortage(struct stock stock, int added)
{
  return MAX(stock.use + added - stock.stock, 0);
}

#ifdef __cplusplus
}
#endif /* __cplusplus */

#endif /* FC__EMPIRE_H */
