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
#include "fcintl.h"

/* common */
#include "city.h"

#include "far_end_kind.h"

/**********************************************************************//**
  Whether connectors count the city as a capital. See live/capitals.h.
**************************************************************************/
static bool has_capital_effect(const struct city *pcity)
{
  return pcity->has_capital_effect;
}

const struct far_end_kind far_end_kinds[CTO_UNSET + 1] = {
  [CTO_CITY] = { N_("the city"), FAR_ASKER, CREL_WAR },
  [CTO_CAPITAL] = { N_("the capital"), FAR_CITIES, CREL_SELF,
                    has_capital_effect, EFT_CAPITAL_CITY, FALSE },
  [CTO_GOV_CENTER] = { N_("a government center"), FAR_CITIES, CREL_SELF,
                       is_gov_center, EFT_GOV_CENTER, TRUE },
  [CTO_PARTNER] = { N_("a trade partner"), FAR_PARTNER, CREL_WAR },
  [CTO_OWN_CITY] = { N_("one of your cities"), FAR_CITIES, CREL_SELF },
  [CTO_TEAM_CITY] = { N_("a city of your team"), FAR_CITIES, CREL_TEAM },
  [CTO_ALLIED_CITY] = { N_("a city of your alliance"), FAR_CITIES,
                        CREL_ALLIANCE },
  [CTO_ANY_CITY] = { N_("any city"), FAR_CITIES, CREL_WAR },
  [CTO_EXTRA] = { NULL, FAR_TILES, CREL_SELF, .feature = FEATURE_EXTRA },
  [CTO_UNIT] = { N_("one of your units"), FAR_TILES, CREL_SELF,
                 .feature = FEATURE_UNIT },
  [CTO_HOME] = { N_("its home city"), FAR_HOME, CREL_SELF },
  [CTO_TILE] = { N_("a tile"), FAR_TILES, CREL_WAR },
  [CTO_ACTOR] = { N_("the acting unit"), FAR_ACTOR, CREL_WAR },
  /* What a connector with no "to" has in common at all ranges */
  [CTO_UNSET] = { NULL, FAR_CITIES, CREL_SELF },
};
