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

/* common/connectivity */
#include "barrier.h"
#include "connector_keys.h"
#include "connector_req.h"
#include "scale.h"

#include "connector_rules.h"

/**********************************************************************//**
  Prepare for a ruleset.
**************************************************************************/
void connectors_init(void)
{
  connectors_clear();
  connectors_visit_slots(connector_keys_init);
  connector_req_uses_init();
}

/**********************************************************************//**
  Forget the ruleset's connectors.
**************************************************************************/
void connectors_free(void)
{
  connectors_visit_slots(connector_keys_free);
  barriers_free();
  effect_scales_free();
  connectors_init();
}
