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
#ifndef FC__NETWORK_COMMAND_H
#define FC__NETWORK_COMMAND_H

/* The /network command. */

/* utility */
#include "support.h"

#ifdef __cplusplus
extern "C" {
#endif /* __cplusplus */

struct connection;

bool network_command(struct connection *caller, const char *arg,
                     bool check);
char *network_command_help(const char *cmdname);
char *network_command_complete(const char *text, int state);

#ifdef __cplusplus
}
#endif /* __cplusplus */

#endif /* FC__NETWORK_COMMAND_H */
