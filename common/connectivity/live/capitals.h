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
#ifndef FC__CAPITALS_H
#define FC__CAPITALS_H

/* Maintains each city's 'has_capital_effect', which to = "Capital" reads.
 *
 * Freeciv's own is_capital() follows the palace only at the start of a
 * phase. Prices, civil wars and spaceships depend on is_capital(), so
 * updating is_capital() earlier would change the stock game. */

#ifdef __cplusplus
extern "C" {
#endif /* __cplusplus */

struct player;

void capitals_init(void);
void capitals_update(const struct player *pplayer);
void capitals_update_dirty(void);

#ifdef __cplusplus
}
#endif /* __cplusplus */

#endif /* FC__CAPITALS_H */
