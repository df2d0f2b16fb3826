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
#ifndef FC__REQUIREMENT_H
#define FC__REQUIREMENT_H

/* The answers to our requirements, on the main map. */

/* common/connectivity */
#include "connectivity/rules/connector_req.h"

#ifdef __cplusplus
extern "C" {
#endif /* __cplusplus */

struct near_end;
struct network_set;

/* The two sides of an action, as seen by the requirements that need both */
struct action_sides {
  struct req_context actor, target;
};

/* A city's answer at the last safe point. Any thread may call. */
typedef enum fc_tristate (*settled_answer_fn)(int city_id,
                                              int connector_id);

void connector_req_set_settled_source(settled_answer_fn source);

enum fc_tristate connector_req_active(const struct civ_map *nmap,
                                      const struct req_context *context,
                                      const struct player *other_player,
                                      const struct requirement *preq);
enum fc_tristate connector_req_answer(const struct req_context *context,
                                      const struct requirement *preq);
const struct player *connector_req_viewer(const struct req_context *context,
                                          const struct requirement *preq);
const struct tile *connector_req_near_end(const struct req_context *context,
                                          const struct requirement *preq);
bool connector_req_own_end(const struct req_context *context,
                           const struct requirement *preq,
                           struct near_end *end);
struct network_set *connector_req_networks(const struct player *viewer);
bool connector_req_knowable(const struct player *pov_player,
                            const struct req_context *context,
                            const struct requirement *preq);
void connector_req_bind_action(struct action_sides *sides,
                               const struct req_context **actor,
                               const struct req_context **target);

int connector_route_pct(const struct city *pcity,
                        const struct city *partner);

#ifdef __cplusplus
}
#endif /* __cplusplus */

#endif /* FC__REQUIREMENT_H */
