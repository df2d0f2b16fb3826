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

#ifdef HAVE_CONFIG_H
#include <fc_config.h>
#endif

/* utility */
#include "log.h"

#include "what_if.h"

struct what_if *what_if_now;

/**********************************************************************//**
  Open a scope.
**************************************************************************/
void what_if_begin(struct what_if *scope)
{
  scope->outer = what_if_now;
  scope->first_waived.req = NULL;
  if (scope->nets == NULL && scope->outer != NULL) {
    scope->nets = scope->outer->nets;
  }
  what_if_now = scope;
}

/**********************************************************************//**
  Close the innermost scope.
**************************************************************************/
void what_if_end(const struct what_if *scope)
{
  fc_assert(scope == what_if_now);
  what_if_now = scope->outer;
}

/**********************************************************************//**
  The answer that a requirement gets in the open scope, given the true
  answer.
**************************************************************************/
enum fc_tristate what_if_waive(struct waived asked, enum fc_tristate answer)
{
  const struct requirement *preq = asked.req;
  struct what_if *scope = what_if_now;

  if (!scope->waives || answer != BOOL_TO_TRISTATE(!preq->present)
      || connector_req_use(preq) == CREQ_CONDITION
      || (scope->filter != NULL && !scope->filter(preq, scope->data))) {
    return answer;
  }
  if (scope->first_waived.req == NULL) {
    scope->first_waived = asked;
  }

  return BOOL_TO_TRISTATE(preq->present);
}
