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
#ifndef FC__PATCH_VERSION_H
#define FC__PATCH_VERSION_H

/* The version of the patch set. Its build and its tools read it from here.
 */

#define CONNECTEDVIA_VERSION "0.3.0"

#endif /* FC__PATCH_VERSION_H */
