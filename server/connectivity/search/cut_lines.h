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
#ifndef FC__CUT_LINES_H
#define FC__CUT_LINES_H

/* Puts a cut_report into words. */

/* server/connectivity */
#include "connectivity/search/cut_report.h"

#ifdef __cplusplus
extern "C" {
#endif /* __cplusplus */

/* Takes one line, and the first of the groups that it tells of. */
typedef void (*cut_line_fn)(const char *line, const struct cut_group *lead,
                            void *data);

void cut_lines_tell(const struct cut_report *report, size_t most_names,
                    cut_line_fn tell, void *data);

#ifdef __cplusplus
}
#endif /* __cplusplus */

#endif /* FC__CUT_LINES_H */
