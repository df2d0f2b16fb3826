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
#include "actions.h"
#include "city.h"
#include "featured_text.h"
#include "game.h"
#include "unitlist.h"

/* common/connectivity */
#include "connectivity/live/upgrade.h"

/* server */
#include "notify.h"
#include "unithand.h"

/* server/connectivity */
#include "connectivity/play/refusal.h"

#include "upgrade_orders.h"

/**********************************************************************//**
  Tell the unit's owner which requirement the city does not meet for the
  newer type.
**************************************************************************/
static void tell_of_successor(const struct unit *punit,
                              const struct city *pcity,
                              const struct unit_type *newer)
{
  const char *reason = refusal_reason(
      unit_owner(punit),
      (struct waived){
          utype_unmet_connector_req(newer, unit_owner(punit), pcity, punit),
          unit_owner(punit), tile_index(city_tile(pcity)), pcity, punit });

  /* TRANS: a unit ... a unit type ... a requirement, as a sentence */
  notify_player(unit_owner(punit), unit_tile(punit), E_BAD_COMMAND,
                ftc_server, _("Your %s cannot be upgraded to %s here. %s"),
                unit_link(punit), utype_name_translation(newer), reason);
}

/**********************************************************************//**
  The owner has ordered an upgrade of the unit. If the unit is in one of the
  owner's cities, name the connection for each newer type that the upgrade
  cannot reach. Returns TRUE if those connections leave no upgrade at all.
**************************************************************************/
bool upgrade_order_refuse(const struct unit *punit)
{
  const struct city *pcity = unit_upgrade_city(punit);
  const struct unit_type *target = unit_upgrade_target(punit);
  const struct unit_type *newer =
      target != NULL ? target : unit_type_get(punit);
  bool told = FALSE;

  if (pcity == NULL || city_tile(pcity) != unit_tile(punit)
      || !is_human(unit_owner(punit))) {
    return FALSE;
  }
  while ((newer = newer->obsoleted_by) != U_NOT_OBSOLETED) {
    if (can_player_build_unit_direct(unit_owner(punit), newer, TRUE)) {
      tell_of_successor(punit, pcity, newer);
      told = TRUE;
    }
  }

  return told && target == NULL;
}

/**********************************************************************//**
  The player has ordered an upgrade of all units of a type. Handle the units
  that cannot become 'newest' one by one, as their new types and prices
  differ. Returns whether any unit was upgraded.
**************************************************************************/
bool upgrade_order_remaining(struct player *pplayer,
                             const struct unit_type *from,
                             const struct unit_type *newest)
{
  bool any = FALSE;

  unit_list_iterate_safe(pplayer->units, punit) {
    const struct city *pcity = tile_city(unit_tile(punit));

    if (unit_type_get(punit) != from || pcity == NULL
        || unit_upgrade_target(punit) == newest) {
      continue;
    }
    if (!is_action_enabled_unit_on_city(&wld.map, ACTION_UPGRADE_UNIT,
                                        punit, pcity)) {
      upgrade_order_refuse(punit);
    } else if (unit_perform_action(pplayer, punit->id, pcity->id, 0, "",
                                   ACTION_UPGRADE_UNIT, ACT_REQ_PLAYER)) {
      any = TRUE;
    }
  } unit_list_iterate_safe_end;

  return any;
}
