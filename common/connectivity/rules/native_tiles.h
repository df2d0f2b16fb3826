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
#ifndef FC__NATIVE_TILES_H
#define FC__NATIVE_TILES_H

/* A unit class's "native_tiles" list: the first entry that is on a tile
 * decides whether it is native. Each run of entries with the same sign
 * compiles to one mask, so
 *
 *   "Fortress", "Road", "!River", "!Pollution", "Mine"
 *
 * becomes POS1 = {Fortress, Road}, NEG = {River, Pollution}, POS2 = {Mine}.
 * The class's "NativeTile" extras make one more mask, which like the
 * terrain counts only when no layer does. */

#include <stdint.h>

/* utility */
#include "bitvector.h"

/* common */
#include "fc_types.h"

#ifdef __cplusplus
extern "C" {
#endif /* __cplusplus */

#define NATIVE_MAX_LAYERS 8
#define NATIVE_MASK_WORDS ((MAX_EXTRA_TYPES + 63) / 64)

struct native_entry {
  struct extra_type *extra; /* NULL for a terrain */
  struct terrain *terrain;
  bool negated;
  bool was_native; /* By "native_to", before the list was applied */
};

union native_mask {
  uint64_t words[NATIVE_MASK_WORDS];
  bv_extras extras;
};

struct native_tiles {
  /* Whether an extra can overrule a non-native [0] or native [1] terrain */
  bool can_overrule[2];

  bool first_negated; /* Signs alternate from here */
  int layer_count;
  union native_mask stock;
  union native_mask layers[NATIVE_MAX_LAYERS];

  int entry_count;
  struct native_entry *entries;
};

bool native_tiles_append(struct unit_class *pclass,
                         struct native_entry entry);
void native_tiles_compile_stock(struct unit_class *pclass);
void native_tiles_free(struct unit_class *pclass);

bool native_tiles_any_list(void);
const struct native_entry *native_tiles_entry(
    const struct unit_class *pclass, const struct extra_type *pextra,
    const struct terrain *pterrain);
bool native_tiles_grants(const struct unit_class *pclass,
                         const struct extra_type *pextra);
bool native_tiles_can_bar(const struct unit_class *pclass);
bool native_tiles_may_reach(const struct unit_class *pclass,
                            const struct terrain *pterrain);
bool native_tiles_may_bar(const struct unit_class *pclass,
                          const struct terrain *pterrain);
void native_tiles_add_domains(const struct unit_class *pclass, bool *land,
                              bool *sea);
bool native_tiles_covers(const struct unit_class *pclass,
                         const struct unit_class *other);
bool native_tiles_terrain_declares(const struct terrain *pterrain,
                                   const struct unit_class *pclass);
bool native_tiles_extra_declares(const struct extra_type *pextra,
                                 const struct unit_class *pclass);
bool native_tiles_extra_fits(const struct extra_type *pextra,
                             const struct terrain *pterrain);

struct extra_type *native_tiles_barring_extra(
    const struct unit_class *pclass, const struct tile *ptile);
bool native_tiles_by_extra(const struct unit_class *pclass,
                           const struct tile *ptile,
                           const struct extra_type *pextra);

bool native_masks_test(const struct native_tiles *rule,
                       bool terrain_is_native, const bv_extras *extras);
int native_masks_first_bar(const struct native_tiles *rule,
                           const bv_extras *extras);

/**********************************************************************//**
  Whether a layer bars the class.
**************************************************************************/
static inline bool native_layer_is_negated(const struct native_tiles *rule,
                                           int layer)
{
  return rule->first_negated != ((layer & 1) != 0);
}

/**********************************************************************//**
  Whether a tile is native. NULL means no extras.
**************************************************************************/
static inline bool native_tiles_test(const struct native_tiles *rule,
                                     bool terrain_is_native,
                                     const bv_extras *extras)
{
  if (terrain_is_native) {
    return !rule->can_overrule[TRUE] || extras == NULL
           || native_masks_test(rule, TRUE, extras);
  }

  return rule->can_overrule[FALSE] && extras != NULL
         && native_masks_test(rule, FALSE, extras);
}

/**********************************************************************//**
  Whether one of the extras is negated, even if another overrules it. Such a
  tile is not native by its terrain alone, as with a bridge over a river.
**************************************************************************/
static inline bool native_tiles_has_bar(const struct native_tiles *rule,
                                        const bv_extras *extras)
{
  return rule->can_overrule[TRUE]
         && native_masks_first_bar(rule, extras) < NATIVE_MAX_LAYERS;
}

#ifdef __cplusplus
}
#endif /* __cplusplus */

#endif /* FC__NATIVE_TILES_H */
