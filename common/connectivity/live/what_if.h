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
#ifndef FC__WHAT_IF_H
#define FC__WHAT_IF_H

/* Overrides the answers of connector requirements, from what_if_begin() to
 * what_if_end(). Freeciv's own tests, which have no argument for that, can
 * then answer hypothetical questions. Scopes nest. For the main thread
 * only. */

/* common/connectivity */
#include "connectivity/rules/connector_req.h"

#ifdef __cplusplus
extern "C" {
#endif /* __cplusplus */

struct effect_scale;
struct network_set;

/* A requirement that was treated as met, and the question that it asked */
struct waived {
  const struct requirement *req; /* NULL for none */
  const struct player *viewer;
  int near;
  const struct city *city;
  const struct unit
      *upgraded; /* The unit that gives back its use, or NULL */
};

struct what_if {
  /* Replaces the main map's network set. NULL keeps the outer scope's. */
  struct network_set *nets;

  /* 'city' is taken to be joined by 'way', to one more far end than it is.
   * With 'is_cut', it is taken to have been cut off there for long. */
  const struct city *city;
  const struct connector *way;
  bool is_cut;

  /* Unless NULL, by connector: an amount that each demand adds to its own
   */
  const int *reserved;

  /* If set, gives all answers, and is passed 'data'. To get a true answer,
   * the callback opens an inner scope. */
  enum fc_tristate (*answer)(const struct req_context *context,
                             const struct requirement *preq, void *data);

  /* If set beside 'answer', gives the numbers of effects that scale. */
  int (*number)(const struct req_context *context,
                const struct effect_scale *scale, void *data);

  /* Treat the requirements that allow something as met; with a 'filter',
   * only those that the filter picks. If a stock test passes only then, a
   * connector is all that forbids the thing. */
  bool waives;
  bool (*filter)(const struct requirement *preq, void *data);
  void *data;

  struct waived first_waived; /* The result */
  struct what_if *outer;
};

/* The innermost scope, or NULL */
extern struct what_if *what_if_now;

void what_if_begin(struct what_if *scope);
void what_if_end(const struct what_if *scope);
enum fc_tristate what_if_waive(struct waived asked,
                               enum fc_tristate answer);

#ifdef __cplusplus
}
#endif /* __cplusplus */

#endif /* FC__WHAT_IF_H */
