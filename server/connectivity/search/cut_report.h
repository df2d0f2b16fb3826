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
#ifndef FC__CUT_REPORT_H
#define FC__CUT_REPORT_H

/* Reports many cities or units that are cut off, in one short line for each
 * connector and cause. */

/* common/connectivity */
#include "connectivity/rules/connector.h"

/* server/connectivity */
#include "cut.h"

#ifdef __cplusplus
extern "C" {
#endif /* __cplusplus */

struct astring;
struct known_map;
struct network_set;
struct strvec;

struct cut_line {
  const struct connector *connector;
  const struct player *owner; /* Of the first name */
  struct strvec *names;
  int near;        /* The near end of the first name */
  int breach;      /* The blocked or unbuilt tile, or LATTICE_NONE */
  char *cause;     /* NULL if there is none to tell */
  bool is_culprit; /* The cause is a unit, and not a clause. */
  bool is_general; /* There is no far end for any place. */
  int turns_left;
  bool has_run_out;
};

#define SPECVEC_TAG cut_line
#include "specvec.h"

/* Set the first three fields, and leave the rest zeroed. */
struct cut_report {
  struct network_set *nets;      /* NULL to look for no causes */
  const struct known_map *known; /* The map of 'nets', or NULL */
  int inquiries_left;            /* At 0, new lines get no cause. */

  struct cut_line_vector lines;
};

const struct cut_line *cut_report_add(struct cut_report *report,
                                      struct cut_end end, const char *name);
void cut_report_free(struct cut_report *report);

const char *cut_report_names(const struct strvec *names, size_t most,
                             struct astring *text);
const char *cut_line_text(const struct cut_line *line, size_t most,
                          struct astring *text);

#ifdef __cplusplus
}
#endif /* __cplusplus */

#endif /* FC__CUT_REPORT_H */
