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
#include "mem.h"

/* common */
#include "city.h"
#include "player.h"

#include "turns_cut.h"

struct cut_entry {
  int owner;
  struct cut_record records[]; /* In the order of 'kept' */
};

#define SPECHASH_TAG cut_entry
#define SPECHASH_INT_KEY_TYPE
#define SPECHASH_IDATA_TYPE struct cut_entry *
#define SPECHASH_IDATA_FREE (cut_entry_hash_data_free_fn_t) free
#include "spechash.h"

static struct cut_entry_hash *entries;
static struct connector_set kept;
static int places[MAX_CONNECTORS]; /* In 'kept' */

/**********************************************************************//**
  Forget all cities and units.
**************************************************************************/
void turns_cut_reset(void)
{
  if (entries != NULL) {
    cut_entry_hash_destroy(entries);
    entries = NULL;
  }
}

/**********************************************************************//**
  Prepare for the ruleset that was just loaded.
**************************************************************************/
void turns_cut_init(void)
{
  turns_cut_reset();
  kept.count = 0;
  connectors_iterate(pconnector) {
    places[pconnector->id] = -1;
    if (connector_keeps_turns(pconnector)) {
      places[pconnector->id] = kept.count;
      connector_set_add(&kept, pconnector);
    }
  } connectors_iterate_end;
}

/**********************************************************************//**
  The connectors that keep turns.
**************************************************************************/
const struct connector_set *turns_cut_connectors(void)
{
  return &kept;
}

/**********************************************************************//**
  The city or unit is being removed, or has a new owner.
**************************************************************************/
void turns_cut_forget(int id)
{
  if (entries != NULL) {
    cut_entry_hash_remove(entries, id);
  }
}

/**********************************************************************//**
  The entry of a city or unit under that owner, or NULL.
**************************************************************************/
static struct cut_entry *entry_of(int id, const struct player *owner)
{
  struct cut_entry *pentry;

  return entries != NULL && cut_entry_hash_lookup(entries, id, &pentry)
                 && pentry->owner == player_number(owner)
             ? pentry
             : NULL;
}

/**********************************************************************//**
  The record of a city or unit. It is all zero if there is none.
**************************************************************************/
struct cut_record turns_cut_get(int id, const struct player *owner,
                                const struct connector *pconnector)
{
  const struct cut_entry *pentry =
      places[pconnector->id] >= 0 ? entry_of(id, owner) : NULL;

  return pentry != NULL ? pentry->records[places[pconnector->id]]
                        : (struct cut_record){ .turns = 0 };
}

/**********************************************************************//**
  Set the record of a city or unit, for a connector that keeps turns.
**************************************************************************/
void turns_cut_set(int id, const struct player *owner,
                   const struct connector *pconnector,
                   struct cut_record record)
{
  struct cut_entry *pentry = entry_of(id, owner);

  fc_assert_ret(places[pconnector->id] >= 0);

  if (pentry == NULL) {
    pentry = fc_calloc(1, sizeof(*pentry)
                              + kept.count * sizeof(*pentry->records));
    pentry->owner = player_number(owner);
    if (entries == NULL) {
      entries = cut_entry_hash_new();
    }
    cut_entry_hash_replace(entries, id, pentry);
  }
  pentry->records[places[pconnector->id]] = record;
}

/**********************************************************************//**
  Count one more turn for each of an entry's records that is cut. Returns
  whether there is one.
**************************************************************************/
static bool advance(struct cut_entry *pentry)
{
  bool any = FALSE;

  for (int i = 0; pentry != NULL && i < kept.count; i++) {
    struct cut_record *record = &pentry->records[i];

    record->turns += record->is_cut && record->turns < MAX_TURNS_CUT;
    any = any || record->is_cut;
  }

  return any;
}

/**********************************************************************//**
  Count one more turn for the player's cities and units that were cut at the
  last look. Returns whether there are any.
**************************************************************************/
bool turns_cut_advance(const struct player *owner)
{
  bool any = FALSE;

  if (entries != NULL) {
    city_list_iterate(owner->cities, pcity) {
      any |= advance(entry_of(pcity->id, owner));
    } city_list_iterate_end;
    unit_list_iterate(owner->units, punit) {
      any |= advance(entry_of(punit->id, owner));
    } unit_list_iterate_end;
  }

  return any;
}
