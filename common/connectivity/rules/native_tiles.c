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

#include <string.h>

/* utility */
#include "mem.h"

/* common */
#include "extras.h"
#include "game.h"
#include "requirements.h"
#include "road.h"
#include "terrain.h"
#include "tile.h"
#include "unittype.h"

#include "native_tiles.h"

/**********************************************************************//**
  Add an entry at the end of the class's list. Returns FALSE, changing
  nothing, if the entry would exceed NATIVE_MAX_LAYERS.
**************************************************************************/
bool native_tiles_append(struct unit_class *pclass,
                         struct native_entry entry)
{
  struct native_tiles *rule = &pclass->native_tiles;
  bv_unit_classes *native_to = entry.extra != NULL
                                   ? &entry.extra->native_to
                                   : &entry.terrain->native_to;

  if (entry.extra != NULL) {
    if (rule->layer_count == 0) {
      rule->first_negated = entry.negated;
      rule->layer_count++;
    } else if (entry.negated
               != native_layer_is_negated(rule, rule->layer_count - 1)) {
      if (rule->layer_count == NATIVE_MAX_LAYERS) {
        return FALSE;
      }
      rule->layer_count++;
    }
    BV_SET(rule->layers[rule->layer_count - 1].extras,
           extra_index(entry.extra));
    rule->can_overrule[entry.negated] = TRUE;
  }

  entry.was_native = BV_ISSET(*native_to, uclass_index(pclass));
  if (!entry.negated) {
    BV_SET(*native_to, uclass_index(pclass));
  } else if (entry.terrain != NULL) {
    BV_CLR(*native_to, uclass_index(pclass));
  }

  rule->entries =
      fc_realloc(rule->entries, (rule->entry_count + 1) * sizeof(entry));
  rule->entries[rule->entry_count++] = entry;

  return TRUE;
}

/**********************************************************************//**
  Make the mask of the class's "NativeTile" extras.
**************************************************************************/
void native_tiles_compile_stock(struct unit_class *pclass)
{
  struct native_tiles *rule = &pclass->native_tiles;

  memset(&rule->stock, 0, sizeof(rule->stock));
  extra_type_iterate(pextra) {
    if (extra_has_flag(pextra, EF_NATIVE_TILE)
        && is_native_extra_to_uclass(pextra, pclass)) {
      BV_SET(rule->stock.extras, extra_index(pextra));
      rule->can_overrule[FALSE] = TRUE;
    }
  } extra_type_iterate_end;
}

/**********************************************************************//**
  Leave the class with no list and no masks.
**************************************************************************/
void native_tiles_free(struct unit_class *pclass)
{
  free(pclass->native_tiles.entries);
  memset(&pclass->native_tiles, 0, sizeof(pclass->native_tiles));
}

/**********************************************************************//**
  Whether any class of the ruleset has a list.
**************************************************************************/
bool native_tiles_any_list(void)
{
  unit_class_iterate(pclass) {
    if (pclass->native_tiles.entry_count > 0) {
      return TRUE;
    }
  } unit_class_iterate_end;

  return FALSE;
}

/**********************************************************************//**
  The list's entry for an extra or a terrain, or NULL. One of 'pextra' and
  'pterrain' must be NULL.
**************************************************************************/
const struct native_entry *native_tiles_entry(
    const struct unit_class *pclass, const struct extra_type *pextra,
    const struct terrain *pterrain)
{
  for (int i = 0; i < pclass->native_tiles.entry_count; i++) {
    const struct native_entry *entry = &pclass->native_tiles.entries[i];

    if (entry->extra == pextra && entry->terrain == pterrain) {
      return entry;
    }
  }

  return NULL;
}

/**********************************************************************//**
  Whether the extra can make a tile native to the class, by the list or
  else by its flag.
**************************************************************************/
bool native_tiles_grants(const struct unit_class *pclass,
                         const struct extra_type *pextra)
{
  const struct native_entry *entry =
      native_tiles_entry(pclass, pextra, NULL);

  if (entry != NULL) {
    return !entry->negated;
  }

  return extra_has_flag(pextra, EF_NATIVE_TILE)
         && is_native_extra_to_uclass(pextra, pclass);
}

/**********************************************************************//**
  Whether the list has a negated extra.
**************************************************************************/
bool native_tiles_can_bar(const struct unit_class *pclass)
{
  return pclass->native_tiles.can_overrule[TRUE];
}

/**********************************************************************//**
  Whether the extra could be on some tile of that terrain.
**************************************************************************/
bool native_tiles_extra_fits(const struct extra_type *pextra,
                             const struct terrain *pterrain)
{
  const struct universal terrain = { .kind = VUT_TERRAIN,
                                     .value.terrain = terrain_by_number(
                                         terrain_number(pterrain)) };

  if (is_extra_caused_by(pextra, EC_RESOURCE)) {
    return terrain_has_resource(pterrain, pextra);
  }
  if (is_extra_caused_by(pextra, EC_ROAD)
      && (road_has_flag(extra_road_get(pextra), RF_RIVER)
              ? !terrain_has_flag(pterrain, TER_CAN_HAVE_RIVER)
              : pterrain->road_time == 0)) {
    return FALSE;
  }
  if ((is_extra_caused_by(pextra, EC_BASE) && pterrain->base_time == 0)
      || (is_extra_caused_by(pextra, EC_MINE) && pterrain->mining_time == 0)
      || (is_extra_caused_by(pextra, EC_IRRIGATION)
          && pterrain->irrigation_time == 0)) {
    return FALSE;
  }

  requirement_vector_iterate(&pextra->reqs, preq) {
    if (preq->range == REQ_RANGE_TILE
        && universal_fulfills_requirement(preq, &terrain)
               == (preq->present ? ITF_NO : ITF_YES)) {
      return FALSE;
    }
  } requirement_vector_iterate_end;

  return TRUE;
}

/**********************************************************************//**
  Whether the terrain is native, or a listed extra can make it so.
**************************************************************************/
bool native_tiles_may_reach(const struct unit_class *pclass,
                            const struct terrain *pterrain)
{
  for (int i = 0; i < pclass->native_tiles.entry_count; i++) {
    const struct native_entry *entry = &pclass->native_tiles.entries[i];

    if (entry->extra != NULL && !entry->negated
        && native_tiles_extra_fits(entry->extra, pterrain)) {
      return TRUE;
    }
  }

  return BV_ISSET(pterrain->native_to, uclass_index(pclass));
}

/**********************************************************************//**
  Whether some tile of the terrain can be non-native to the class.
**************************************************************************/
bool native_tiles_may_bar(const struct unit_class *pclass,
                          const struct terrain *pterrain)
{
  return !BV_ISSET(pterrain->native_to, uclass_index(pclass))
         || native_tiles_can_bar(pclass);
}

/**********************************************************************//**
  If the class's terrains set neither 'land' nor 'sea', set the flags from
  the terrains that its list can make native.
**************************************************************************/
void native_tiles_add_domains(const struct unit_class *pclass, bool *land,
                              bool *sea)
{
  if (!*land && !*sea) {
    terrain_type_iterate(pterrain) {
      if (native_tiles_may_reach(pclass, pterrain)) {
        *(is_ocean(pterrain) ? sea : land) = TRUE;
      }
    } terrain_type_iterate_end;
  }
}

/**********************************************************************//**
  Whether the lists let 'pclass' go wherever 'other' can, given that the
  terrains and extras of 'pclass' include those of 'other'. When in doubt,
  FALSE.
**************************************************************************/
bool native_tiles_covers(const struct unit_class *pclass,
                         const struct unit_class *other)
{
  const struct native_tiles *own = &pclass->native_tiles,
                            *others = &other->native_tiles;

  if (native_tiles_can_bar(pclass)) {
    return own->first_negated == others->first_negated
           && memcmp(own->layers, others->layers, sizeof(own->layers)) == 0;
  }

  terrain_type_iterate(pterrain) {
    if (BV_ISSET(pterrain->native_to, uclass_index(pclass))) {
      continue;
    }
    for (int i = 0; i < others->entry_count; i++) {
      const struct native_entry *entry = &others->entries[i];

      if (entry->extra != NULL && !entry->negated
          && native_tiles_extra_fits(entry->extra, pterrain)
          && !native_tiles_grants(pclass, entry->extra)) {
        return FALSE;
      }
    }
  } terrain_type_iterate_end;

  return TRUE;
}

/**********************************************************************//**
  Whether the terrain's own "native_to" names the class.
**************************************************************************/
bool native_tiles_terrain_declares(const struct terrain *pterrain,
                                   const struct unit_class *pclass)
{
  const struct native_entry *entry =
      native_tiles_entry(pclass, NULL, pterrain);

  return entry != NULL
             ? entry->was_native
             : BV_ISSET(pterrain->native_to, uclass_index(pclass));
}

/**********************************************************************//**
  Whether the extra's own "native_to" names the class.
**************************************************************************/
bool native_tiles_extra_declares(const struct extra_type *pextra,
                                 const struct unit_class *pclass)
{
  const struct native_entry *entry =
      native_tiles_entry(pclass, pextra, NULL);

  return entry != NULL ? entry->was_native
                       : is_native_extra_to_uclass(pextra, pclass);
}

/**********************************************************************//**
  The negated extra that keeps the class off the tile, or NULL.
**************************************************************************/
struct extra_type *native_tiles_barring_extra(
    const struct unit_class *pclass, const struct tile *ptile)
{
  for (int i = 0; i < pclass->native_tiles.entry_count; i++) {
    const struct native_entry *entry = &pclass->native_tiles.entries[i];

    if (entry->extra != NULL && tile_has_extra(ptile, entry->extra)) {
      return entry->negated ? entry->extra : NULL;
    }
  }

  return NULL;
}

/**********************************************************************//**
  Whether any of the extras is in the mask.
**************************************************************************/
static inline bool native_mask_meets(const union native_mask *mask,
                                     const bv_extras *extras)
{
  union native_mask present = { { 0 } };
  uint64_t common = 0;

  memcpy(&present, extras, sizeof(*extras));
  for (int i = 0; i < NATIVE_MASK_WORDS; i++) {
    common |= mask->words[i] & present.words[i];
  }

  return common != 0;
}

/**********************************************************************//**
  native_tiles_test() where the extras can matter.
**************************************************************************/
bool native_masks_test(const struct native_tiles *rule,
                       bool terrain_is_native, const bv_extras *extras)
{
  for (int layer = 0; layer < rule->layer_count; layer++) {
    if (native_mask_meets(&rule->layers[layer], extras)) {
      return !native_layer_is_negated(rule, layer);
    }
  }

  return terrain_is_native || native_mask_meets(&rule->stock, extras);
}

/**********************************************************************//**
  The first negated layer that has one of the extras, or NATIVE_MAX_LAYERS.
**************************************************************************/
int native_masks_first_bar(const struct native_tiles *rule,
                           const bv_extras *extras)
{
  for (int layer = rule->first_negated ? 0 : 1; layer < rule->layer_count;
       layer += 2) {
    if (native_mask_meets(&rule->layers[layer], extras)) {
      return layer;
    }
  }

  return NATIVE_MAX_LAYERS;
}

/**********************************************************************//**
  Whether an extra that native_tiles_grants() is on the tile, and is not
  overruled there.
**************************************************************************/
bool native_tiles_by_extra(const struct unit_class *pclass,
                           const struct tile *ptile,
                           const struct extra_type *pextra)
{
  int barring;

  if (!tile_has_extra(ptile, pextra)) {
    return FALSE;
  }

  barring =
      native_masks_first_bar(&pclass->native_tiles, tile_extras(ptile));
  for (int layer = 0; layer < barring; layer++) {
    if (barring == NATIVE_MAX_LAYERS
        || BV_ISSET(pclass->native_tiles.layers[layer].extras,
                    extra_index(pextra))) {
      return TRUE;
    }
  }

  return FALSE;
}
