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
#include "extras.h"
#include "game.h"
#include "terrain.h"
#include "unittype.h"

/* common/networking */
#include "packets.h"

#include "native_wire.h"

/**********************************************************************//**
  Whether some unit type has the class. Other classes never use goto.
**************************************************************************/
static bool has_units(const struct unit_class *pclass)
{
  unit_type_iterate(ptype) {
    if (utype_class(ptype) == pclass) {
      return TRUE;
    }
  } unit_type_iterate_end;

  return FALSE;
}

/**********************************************************************//**
  Whether the extra can be on a terrain that is not native to the class.
**************************************************************************/
bool native_wire_leaves_terrain(const struct unit_class *pclass,
                                const struct extra_type *pextra)
{
  terrain_type_iterate(pterrain) {
    if (!BV_ISSET(pterrain->native_to, uclass_index(pclass))
        && native_tiles_extra_fits(pextra, pterrain)) {
      return TRUE;
    }
  } terrain_type_iterate_end;

  return FALSE;
}

/**********************************************************************//**
  Whether the list lets the class's units onto tiles with the extra where a
  client would not.
**************************************************************************/
static bool client_falls_short(const struct unit_class *pclass,
                               const struct extra_type *pextra)
{
  return !extra_has_flag(pextra, EF_NATIVE_TILE)
         && native_tiles_grants(pclass, pextra) && has_units(pclass)
         && native_wire_leaves_terrain(pclass, pextra);
}

/**********************************************************************//**
  Whether the "NativeTile" flag would let clients plan steps that the server
  refuses.
**************************************************************************/
static bool flag_widens_others(const struct extra_type *pextra)
{
  unit_class_iterate(pclass) {
    if (is_native_extra_to_uclass(pextra, pclass)
        && !native_tiles_grants(pclass, pextra) && has_units(pclass)
        && native_wire_leaves_terrain(pclass, pextra)) {
      return TRUE;
    }
  } unit_class_iterate_end;

  return FALSE;
}

/**********************************************************************//**
  Whether clients must be told that the extra's terrains are native.
**************************************************************************/
bool native_wire_needs_terrains(const struct unit_class *pclass,
                                const struct extra_type *pextra)
{
  return client_falls_short(pclass, pextra) && flag_widens_others(pextra);
}

/**********************************************************************//**
  Adjust an extra that is about to be sent.
**************************************************************************/
void native_wire_extra(struct packet_ruleset_extra *packet,
                       const struct extra_type *pextra)
{
  unit_class_iterate(pclass) {
    if (client_falls_short(pclass, pextra) && !flag_widens_others(pextra)) {
      BV_SET(packet->flags, EF_NATIVE_TILE);
    }
  } unit_class_iterate_end;
}

/**********************************************************************//**
  Adjust a terrain that is about to be sent.
**************************************************************************/
void native_wire_terrain(struct packet_ruleset_terrain *packet,
                         const struct terrain *pterrain)
{
  unit_class_iterate(pclass) {
    for (int i = 0; i < pclass->native_tiles.entry_count; i++) {
      const struct extra_type *pextra =
          pclass->native_tiles.entries[i].extra;

      if (pextra != NULL && native_tiles_extra_fits(pextra, pterrain)
          && native_wire_needs_terrains(pclass, pextra)) {
        BV_SET(packet->native_to, uclass_index(pclass));
      }
    }
  } unit_class_iterate_end;
}
