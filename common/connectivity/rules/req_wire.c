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

#include <limits.h>

/* common/connectivity */
#include "connector_req.h"

#include "req_wire.h"

struct req_wire_goods req_wire_goods;

/**********************************************************************//**
  If the requirement needs a stand-in, replace its values, which are about
  to be sent.
**************************************************************************/
void req_to_wire(const struct requirement *preq, int *kind, int *range,
                 bool *present, bool *quiet, int *value)
{
  const struct connector_use *use;

  if (preq->source.kind == VUT_GOOD
      && req_wire_goods.buildings[*value] != 0) {
    *kind = VUT_SITE;
    *range = REQ_RANGE_CITY;
    *value = req_wire_goods.buildings[*value];
  }
  if (!is_connector_req(preq)) {
    return;
  }

  use = &connector_req_uses[preq->source.value.connector];
  switch (use->wire) {
  case CWIRE_NEVER:
    /* A year that never comes. A negated requirement would not do: if one
     * fails, a client concludes that the building is redundant. */
    *kind = VUT_MINYEAR;
    *range = REQ_RANGE_WORLD;
    *present = *quiet = TRUE;
    *value = INT_MAX;
    break;
  case CWIRE_ALWAYS:
    *kind = VUT_NONE;
    *range = REQ_RANGE_LOCAL;
    *present = TRUE;
    *value = 0;
    break;
  case CWIRE_BUILDING:
  case CWIRE_SITE:
    *kind = use->wire == CWIRE_SITE ? VUT_SITE : VUT_IMPROVEMENT;
    *value = use->stand_in;
    break;
  case CWIRE_SPARE:
    *kind = VUT_SITE;
    *present = TRUE;
    *quiet = FALSE;
    *value = use->stand_in;
    break;
  }
}
