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
#include "unit.h"
#include "unittype.h"

/* common/connectivity */
#include "changes.h"
#include "what_if.h"

#include "upgrade.h"

/**********************************************************************//**
  The first connector requirement for building the type, or NULL.
**************************************************************************/
const struct requirement *utype_first_connector_req(
    const struct unit_type *ptype)
{
  requirement_vector_iterate(&ptype->build_reqs, preq) {
    if (is_connector_req(preq)) {
      return preq;
    }
  } requirement_vector_iterate_end;

  return NULL;
}

/**********************************************************************//**
  The first type with a connector requirement, among the type and its
  successors, or NULL. 'ptype' may be U_NOT_OBSOLETED.
**************************************************************************/
const struct unit_type *utype_chain_find_connector(
    const struct unit_type *ptype)
{
  while (ptype != U_NOT_OBSOLETED
         && utype_first_connector_req(ptype) == NULL) {
    ptype = ptype->obsoleted_by;
  }

  return ptype;
}

/**********************************************************************//**
  The first connector requirement that keeps a city of the player from
  building the type, or from upgrading a unit to it; or NULL. A NULL city
  has no connections. 'from' is the unit, or NULL. Wider ranges are left to
  can_player_build_unit_direct().
**************************************************************************/
const struct requirement *utype_unmet_connector_req(
    const struct unit_type *ptype, const struct player *pplayer,
    const struct city *pcity, const struct unit *from)
{
  requirement_vector_iterate(&ptype->build_reqs, preq) {
    if (is_connector_req(preq) && preq->range < REQ_RANGE_PLAYER) {
      /* Apart from the unit, that of can_city_build_unit_direct() */
      const struct req_context context = {
        .player = pplayer,
        .city = pcity,
        .tile = pcity != NULL ? city_tile(pcity) : NULL,
        .unittype = ptype,
        .connector_unit = is_demand_req(preq) ? from : NULL
      };

      if (pcity != NULL || is_demand_req(preq)
              ? !is_req_active(&context, NULL, preq, RPT_CERTAIN)
              : preq->present) {
        return preq;
      }
    }
  } requirement_vector_iterate_end;

  return NULL;
}

/**********************************************************************//**
  The newest successor of the type that the player can build, and whose
  connections the city has, or NULL.
**************************************************************************/
static const struct unit_type *newest_successor(
    const struct unit_type *ptype, const struct player *pplayer,
    const struct city *pcity, const struct unit *from)
{
  const struct unit_type *newest = NULL;

  while ((ptype = ptype->obsoleted_by) != U_NOT_OBSOLETED) {
    if (can_player_build_unit_direct(pplayer, ptype, TRUE)
        && utype_unmet_connector_req(ptype, pplayer, pcity, from) == NULL) {
      newest = ptype;
    }
  }

  return newest;
}

/**********************************************************************//**
  Whether a successor has replaced the type in the city.
**************************************************************************/
bool utype_is_obsolete_in_city(const struct unit_type *ptype,
                               const struct city *pcity)
{
  /* A waiver must only allow more, so successors get the true answers. */
  bool in_waiver = ptype->obsoleted_by != U_NOT_OBSOLETED
                   && changes_in_main_thread() && what_if_now != NULL
                   && what_if_now->waives;
  struct what_if truth = { .waives = FALSE };
  bool is_obsolete;

  if (in_waiver) {
    what_if_begin(&truth);
  }
  is_obsolete =
      newest_successor(ptype, city_owner(pcity), pcity, NULL) != NULL;
  if (in_waiver) {
    what_if_end(&truth);
  }

  return is_obsolete;
}

/**********************************************************************//**
  Whether connectors are all that keeps the city from building the type,
  obsolete or not.
**************************************************************************/
bool utype_lacks_only_connection(const struct unit_type *ptype,
                                 const struct city *pcity)
{
  struct what_if waiver = { .waives = TRUE };
  bool can_build;

  what_if_begin(&waiver);
  can_build = can_city_build_unit_direct(&wld.map, pcity, ptype);
  what_if_end(&waiver);

  return can_build && waiver.first_waived.req != NULL;
}

/**********************************************************************//**
  The city whose connections count for an upgrade of the unit: the owner's
  city that the unit is in, or else its home city, or NULL.
**************************************************************************/
const struct city *unit_upgrade_city(const struct unit *punit)
{
  const struct city *here =
      unit_tile(punit) != NULL ? tile_city(unit_tile(punit)) : NULL;

  return here != NULL && city_owner(here) == unit_owner(punit)
             ? here
             : game_city_by_number(punit->homecity);
}

/**********************************************************************//**
  The type that an upgrade would give the unit, or NULL.
**************************************************************************/
const struct unit_type *unit_upgrade_target(const struct unit *punit)
{
  return newest_successor(unit_type_get(punit), unit_owner(punit),
                          unit_upgrade_city(punit), punit);
}
