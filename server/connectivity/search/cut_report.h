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

/* Reports many cities and units that are cut off, or connected again, in
 * one line for each cause. */

/* server/connectivity */
#include "connectivity/search/cut.h"

#ifdef __cplusplus
extern "C" {
#endif /* __cplusplus */

struct known_map;
struct network_set;
struct strvec;

enum cut_news {
  NEWS_CUT,
  NEWS_RUN_OUT, /* The grace has just ended. */
  NEWS_JOINED,
  NEWS_JOINED_AGAIN
};

/* The cities or units of one connector of which the same is to be said */
struct cut_group {
  const struct connector *connector;
  struct near_end first;
  enum cut_news news;
  int turns_left;
  int breach;      /* The blocked or unbuilt tile, or LATTICE_NONE */
  char *cause;     /* NULL if there is none to tell */
  bool is_culprit; /* The cause is a unit, and not a clause. */
  bool is_general; /* There is no far end for any place. */
  struct strvec *names;
};

#define SPECVEC_TAG cut_group
#include "specvec.h"

/* Leave 'groups' zeroed. */
struct cut_report {
  struct network_set *nets;      /* NULL to look for no causes */
  const struct known_map *known; /* The map of 'nets', or NULL */
  int inquiries_left;            /* At 0, new groups get no cause. */
  bool is_one_event; /* A clear cause may explain a vague one. */
  bool is_whole;     /* It has all that one player lacks. */
  bool tells_stakes; /* Of the connectors that have a label */
  struct cut_group_vector groups;
};

int cut_report_add(struct cut_report *report, const struct cut_end *end,
                   enum cut_news news);
void cut_report_add_gain(struct cut_report *report,
                         const struct cut_end *end, enum cut_news news,
                         int breach);
void cut_report_free(struct cut_report *report);

#ifdef __cplusplus
}
#endif /* __cplusplus */

#endif /* FC__CUT_REPORT_H */
