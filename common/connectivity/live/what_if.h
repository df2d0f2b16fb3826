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

/* Supposes something of connector requirements, from what_if_begin() to
 * what_if_end(). Freeciv's own tests can then be asked what would be,
 * though they have no argument for it. Scopes nest, in the main thread
 * only. */

/* common/connectivity */
#include "connectivity/rules/connector_req.h"

#ifdef __cplusplus
extern "C" {
#endif /* __cplusplus */

struct network_set;

/* A requirement that was let pass, and the question that it asked */
struct waived {
  const struct requirement *req; /* NULL for none */
  const struct player *viewer;
  int near;
  const struct city *city;
};

struct what_if {
  /* Asked in place of the main map's. NULL keeps that of the outer scope.
   */
  struct network_set *nets;

  /* City-range requirements take this city as connected by this connector.
   */
  const struct city *city;
  const struct connector *connector;

  /* Gives all answers, with 'data'. For a true one it opens a scope. */
  enum fc_tristate (*answer)(const struct req_context *context,
                             const struct requirement *preq, void *data);

  /* The requirements that allow something pass, or those that a 'filter'
   * picks. If a stock test passes only then, a connector is all that
   * forbids the thing. */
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
