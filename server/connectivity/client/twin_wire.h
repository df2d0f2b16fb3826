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
#ifndef FC__TWIN_WIRE_H
#define FC__TWIN_WIRE_H

/* A stock client hides a unit type in all cities once the player could
 * build a successor. The same test enables its upgrade menu, so the type
 * must keep its "obsolete_by".
 *
 * A type with a successor that needs a connection therefore has a twin: a
 * copy that exists only on the wire. The twin requires a mirror building,
 * which a city has exactly while it can build the type and the client hides
 * the type. An order for the twin is read as one for the real type, so no
 * city or unit ever has a twin. */

/* common */
#include "fc_types.h"

#ifdef __cplusplus
extern "C" {
#endif /* __cplusplus */

struct conn_list;
struct packet_ruleset_unit;

const struct unit_type *twin_wire_cause(const struct unit_type *ptype);
bool twin_wire_is_offered(const struct unit_type *ptype,
                          const struct city *pcity);
void twin_wire_send(struct conn_list *dest,
                    const struct packet_ruleset_unit *real_packet,
                    struct universal building);

#ifdef __cplusplus
}
#endif /* __cplusplus */

#endif /* FC__TWIN_WIRE_H */
