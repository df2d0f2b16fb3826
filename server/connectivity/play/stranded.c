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
#include "astring.h"
#include "fcintl.h"

/* common */
#include "featured_text.h"
#include "game.h"
#include "map.h"
#include "unit.h"
#include "unitlist.h"

/* common/connectivity */
#include "connectivity/engine/int_vector.h"
#include "connectivity/live/changes.h"
#include "connectivity/rules/rules_text.h"

/* server */
#include "maphand.h"
#include "notify.h"

/* server/connectivity */
#include "connectivity/search/known_map.h"

#include "stranded.h"

static struct {
  bool enabled;
  bool held;
  struct int_vector tiles;
} stranded;

/**********************************************************************//**
  A unit may no longer be able to stand on or beside a tile.
**************************************************************************/
static void note_change(const struct change *pchange)
{
  stranded_note(pchange->tile);
}

/**********************************************************************//**
  Prepare for the ruleset that was just loaded.
**************************************************************************/
void stranded_init(void)
{
  stranded.enabled = native_tiles_any_list();
  changes_subscribe(stranded.enabled ? CHANGE_BIT(CHANGE_TERRAIN)
                                           | CHANGE_BIT(CHANGE_NEW_UNIT)
                                     : 0,
                    note_change);
}

/**********************************************************************//**
  Forget the recorded tiles.
**************************************************************************/
void stranded_reset(void)
{
  int_vector_free(&stranded.tiles);
}

/**********************************************************************//**
  Whether there are units on the tile or beside it.
**************************************************************************/
static bool has_units_near(const struct tile *ptile)
{
  adjc_iterate(&wld.map, ptile, other) {
    if (unit_list_size(other->units) > 0) {
      return TRUE;
    }
  } adjc_iterate_end;

  return unit_list_size(ptile->units) > 0;
}

/**********************************************************************//**
  Have the units on and beside the tile checked at the next flush.
**************************************************************************/
void stranded_note(const struct tile *ptile)
{
  if (stranded.enabled && has_units_near(ptile)) {
    int_vector_append(&stranded.tiles, tile_index(ptile));
  }
}

/**********************************************************************//**
  Until the next flush, put off even the checks that stock Freeciv makes at
  once.
**************************************************************************/
void stranded_hold(void)
{
  stranded.held = stranded.enabled;
}

/**********************************************************************//**
  Whether checks are being put off.
**************************************************************************/
bool stranded_held(void)
{
  return stranded.held;
}

/**********************************************************************//**
  Move or disband the units that cannot stay on the recorded tiles.
**************************************************************************/
void stranded_flush(void)
{
  stranded.held = FALSE;

  /* A move can run scripts, which can record more tiles during the loop. */
  int_vector_iterate(&stranded.tiles, tile) {
    bounce_units_on_terrain_change(index_to_tile(&wld.map, tile));
  } int_vector_iterate_end;
  stranded.tiles.size = 0;
}

/**********************************************************************//**
  If an extra, or the lack of one, is why the unit cannot stay on the tile,
  tell its owner that it was moved or disbanded, and return TRUE.
**************************************************************************/
bool stranded_tell(const struct unit *punit, const struct tile *ptile,
                   bool moved)
{
  const struct unit_class *pclass = unit_class_get(punit);
  struct astring reason = ASTRING_INIT;
  struct tile seen;

  known_tile_copy(&seen, ptile, unit_owner(punit));
  if (tile_city(ptile) != NULL && pclass->native_tiles.layer_count > 0) {
    astr_set(&reason,
             _("%s units can no longer enter any tile beside the city."),
             uclass_name_translation(pclass));
  } else if (!stranded.enabled || tile_terrain(&seen) == T_UNKNOWN
             || !rules_text_why_not_native(pclass, &seen, &reason)) {
    return FALSE;
  }

  /* TRANS: a unit ... a reason, like "Land units cannot be on a tile with Pollution." */
  notify_player(unit_owner(punit), ptile,
                moved ? E_UNIT_RELOCATED : E_UNIT_LOST_MISC, ftc_server,
                moved ? _("Moved your %s: %s") : _("Disbanded your %s: %s"),
                moved ? unit_link(punit) : unit_tile_link(punit),
                astr_str(&reason));
  astr_free(&reason);

  return TRUE;
}
