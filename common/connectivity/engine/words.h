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
#ifndef FC__WORDS_H
#define FC__WORDS_H

/* The words of the connectivity modules. Each names one thing.
 *
 * ON THE MAP
 *
 *   passable    Native to a class, or a city beside such a tile
 *   link        A possible step between two passable tiles
 *   blocker     A border, city, unit, zone or barrier that closes a tile
 *   open        Passable, and not closed
 *   way         A chain of links whose inner tiles are open
 *   near end    Where a question starts. The far end is where it must lead.
 *   gate        An open tile by which a way leaves an end
 *   mode        One of the classes that a connector's ways may travel in
 *   station     A city where a way may change its mode
 *   node        A tile in a mode
 *   cut tile    One that a way cannot do without. Users say chokepoint.
 *   limit       How long a way may be, in steps or in move fragments
 *   tally       How many far ends were reached, as "min_count" counts
 *   layer       A run of entries with one sign, in a native-tile list
 *
 * IN THE CACHE
 *
 *   chart       A map as networks read it: the true one, or a player's
 *   ground      The passable tiles of one class, and their links
 *   view        A ground less the tiles that are closed to someone
 *   cluster     Open tiles of a view that are known to be connected
 *   part        A cluster, numbered among those of all modes
 *   network     One connector as one player, its viewer, has it
 *   netmap      All the networks of one chart
 *   candidate   A place that is a far end, as far as change events tell
 *   terms       What barriers and tiles as far ends read of a viewer
 *   landmark    A tile that can be a candidate or a station
 *
 * WHEN THINGS CHANGE
 *
 *   change      A typed event, from a hook in Freeciv
 *   note        What a netmap keeps of a change until it is next asked
 *   audience    The views that hear of a change to some tiles
 *   footprint   Where a search for cut tiles looked
 *   stirred     Of a view or a network: any of its answers may differ.
 *   concerns    The changed tiles and stirred networks since a safe point
 *   safe point  Where the server holds no pointers and runs no script
 *   settle      To act on the concerns, at a safe point */

#endif /* FC__WORDS_H */
