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

/* common */
#include "city.h"
#include "game.h"
#include "unittype.h"

/* common/networking */
#include "packets.h"

/* common/connectivity */
#include "connectivity/live/upgrade.h"
#include "connectivity/rules/twin_types.h"

#include "twin_wire.h"

/**********************************************************************//**
  The first successor with a connector requirement, for which the type needs
  a twin, or NULL.
**************************************************************************/
const struct unit_type *twin_wire_cause(const struct unit_type *ptype)
{
  return utype_has_flag(ptype, UTYF_NOBUILD)
             ? NULL
             : utype_chain_find_connector(ptype->obsoleted_by);
}

/**********************************************************************//**
  Whether the city can build the type, though clients hide the type.
**************************************************************************/
bool twin_wire_is_offered(const struct unit_type *ptype,
                          const struct city *pcity)
{
  return !can_player_build_unit_now(city_owner(pcity), ptype)
         && can_city_build_unit_now(&wld.map, pcity, ptype);
}

/**********************************************************************//**
  The number of the successor of the type's twin. The chain of twins skips
  each type with a connector requirement, so a client drops a twin from its
  lists of future targets only when no city can build the real type.
**************************************************************************/
static int successor_of_twin(const struct unit_type *ptype)
{
  while ((ptype = ptype->obsoleted_by) != U_NOT_OBSOLETED) {
    if (utype_first_connector_req(ptype) == NULL) {
      if (twin_type_number(ptype) != NO_TWIN) {
        return twin_type_number(ptype);
      }
      if (twin_wire_cause(ptype) == NULL
          && !utype_has_flag(ptype, UTYF_NOBUILD)) {
        return utype_number(ptype);
      }
    }
  }

  return utype_wire_count();
}

/**********************************************************************//**
  Send the twin of the type in the packet. 'building' is the mirror
  building that offers the twin.
**************************************************************************/
void twin_wire_send(struct conn_list *dest,
                    const struct packet_ruleset_unit *real_packet,
                    struct universal building)
{
  const struct unit_type *real = utype_by_number(real_packet->id);
  struct packet_ruleset_unit packet = *real_packet;
  /* The building implies the other requirements, so it may replace one. */
  int last = MIN(packet.build_reqs_count, MAX_NUM_REQS - 1);

  packet.id = twin_type_number(real);
  packet.obsoleted_by = successor_of_twin(real);
  packet.converted_to = utype_wire_count();
  BV_CLR_ALL(packet.roles);

  /* With VUT_IMPROVEMENT, clients would ask if the player can build the
   * building. */
  building.kind = VUT_SITE;
  packet.build_reqs[last] = (struct requirement){ .source = building,
                                                  .range = REQ_RANGE_CITY,
                                                  .present = TRUE,
                                                  .quiet = TRUE };
  packet.build_reqs_count = last + 1;
  lsend_packet_ruleset_unit(dest, &packet);
}
