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
#ifndef FC__FAR_ENDS_H
#define FC__FAR_ENDS_H

/* The answers of a network about one place.
 *
 * far_ends_answer() gives them all. A question either names its far ends,
 * as a trade partner, or asks for any of the network's candidates
 * (candidates.h). far_end_rule.h says which places those are. */

/* common/connectivity */
#include "candidates.h"

#ifdef __cplusplus
extern "C" {
#endif /* __cplusplus */

/* What is wanted beside the yes or no */
enum answer_part {
  ANSWER_COUNT = 1 << 0,
  ANSWER_STEPS = 1 << 1,
  ANSWER_COST = 1 << 2
};

struct answer far_ends_answer(struct network *net,
                              const struct far_question *question,
                              unsigned parts, struct int_vector *far_ends);
int far_end_peek(struct network_set *nets, int connector_id,
                 const struct player *pplayer, enum req_range range,
                 int near);

void far_ends_list_candidates(const struct network *net, int near,
                              struct int_vector *tiles);
void far_ends_list(struct network *net, const struct far_question *question,
                   bool or_blocked, struct int_vector *tiles);
struct network *far_ends_inner(struct network *net,
                               const struct connector *way);
bool far_end_has_inner_connections(struct network *net, int tile);
int far_ends_least_length(struct network *net,
                          const struct far_question *question,
                          enum way_measure measure);

/**********************************************************************//**
  Whether the near end is connected to as many far ends as it takes.
**************************************************************************/
static inline bool far_end_reached(struct network *net,
                                   const struct far_question *question)
{
  return far_ends_answer(net, question, 0, NULL).is_connected;
}

/**********************************************************************//**
  The City-range answer.
**************************************************************************/
static inline bool far_end_reached_by_city(struct network *net,
                                           const struct city *pcity)
{
  struct far_question question =
      far_question_of(network_connector(net), pcity);

  return far_end_reached(net, &question);
}

/**********************************************************************//**
  Whether a near end is connected to another place.
**************************************************************************/
static inline bool network_connected(struct network *net, int a, int b)
{
  struct far_question question = far_question_between(a, b);

  return far_end_reached(net, &question);
}

#ifdef __cplusplus
}
#endif /* __cplusplus */

#endif /* FC__FAR_ENDS_H */
