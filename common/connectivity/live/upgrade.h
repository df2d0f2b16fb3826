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
#ifndef FC__UPGRADE_H
#define FC__UPGRADE_H

/* Freeciv follows "obsolete_by" for a whole player. These functions follow
 * the chain for one city, and skip each successor whose connections the
 * city lacks. With no connector requirement the answers are Freeciv's
 * own. */

/* common */
#include "fc_types.h"

#ifdef __cplusplus
extern "C" {
#endif /* __cplusplus */

struct requirement;

const struct requirement *utype_first_connector_req(
    const struct unit_type *ptype);
const struct unit_type *utype_chain_find_connector(
    const struct unit_type *ptype);
const struct requirement *utype_unmet_connector_req(
    const struct unit_type *ptype, const struct player *pplayer,
    const struct city *pcity, const struct unit *from);

bool utype_is_obsolete_in_city(const struct unit_type *ptype,
                               const struct city *pcity);
bool utype_lacks_only_connection(const struct unit_type *ptype,
                                 const struct city *pcity);

const struct city *unit_upgrade_city(const struct unit *punit);
const struct unit_type *unit_upgrade_target(const struct unit *punit);

#ifdef __cplusplus
}
#endif /* __cplusplus */

#endif /* FC__UPGRADE_H */
