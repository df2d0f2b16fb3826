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
#include "registry.h"
#include "shared.h"

/* common */
#include "actions.h"
#include "extras.h"
#include "game.h"
#include "movement.h"
#include "terrain.h"
#include "unittype.h"

/* server/connectivity */
#include "connectivity/client/native_wire.h"
#include "connectivity/ruleset/native_list.h"
#include "misread.h"
#include "rs_origin.h"
#include "unread.h"

#include "native_load.h"

/**********************************************************************//**
  Read one class's list, if it has one.
**************************************************************************/
static bool load_list(const struct rs_section *section,
                      struct unit_class *pclass)
{
  struct native_mistake mistake;

  if (native_list_read(section->file, section->name, pclass, &mistake)) {
    return TRUE;
  }

  return mistake.unknown[0] != '\0'
             ? rs_fail_unknown(section, NATIVE_LIST_KEY, mistake.unknown,
                               names_of_extras_and_terrains)
             : rs_fail(section, "%s", mistake.text);
}

/**********************************************************************//**
  Read all lists. Terrains and extras must have been loaded.
**************************************************************************/
bool native_lists_load(struct section_file *file)
{
  int number = 0;

  rs_prefix_iterate(file, "unitclass_", section) {
    struct unit_class *pclass = uclass_by_number(number++);

    rs_origin_set(pclass, &section);
    if (!load_list(&section, pclass)) {
      return FALSE;
    }
  } rs_prefix_iterate_end;

  /* Warn early: a class whose list was not read may fail the sanity
   * check. */
  unread_warn_of_lists(file);

  return TRUE;
}

/**********************************************************************//**
  Whether some unit that can do the work may enter a tile with only that
  extra on it.
**************************************************************************/
static bool has_worker_for(enum action_result work,
                           const struct extra_type *pextra)
{
  bool any_worker = FALSE;

  unit_type_iterate(ptype) {
    if (utype_can_do_action_result(ptype, work)
        && utype_has_flag(ptype, UTYF_SETTLERS)) {
      const struct native_entry *entry =
          native_tiles_entry(utype_class(ptype), pextra, NULL);

      if (entry == NULL || !entry->negated) {
        return TRUE;
      }
      any_worker = TRUE;
    }
  } unit_type_iterate_end;

  /* If no unit can do the work at all, the list is not the cause. */
  return !any_worker;
}

/**********************************************************************//**
  Warn of negated extras that nobody can bridge or clean.
**************************************************************************/
static void warn_of_barred_workers(const struct rs_section *section,
                                   const struct unit_class *pclass)
{
  const struct extra_type *bridge = NULL;

  for (int i = 0; i < pclass->native_tiles.entry_count; i++) {
    const struct native_entry *entry = &pclass->native_tiles.entries[i];

    if (entry->extra == NULL) {
      break;
    }
    if (!entry->negated) {
      if (entry->extra->buildable
          && is_extra_caused_by(entry->extra, EC_ROAD)) {
        bridge = entry->extra;
      }
    } else if (is_extra_removed_by(entry->extra, ERM_CLEAN)
               && !has_worker_for(ACTRES_CLEAN, entry->extra)) {
      rs_warn(section,
              _("%s bars every worker from %s, so none can clean it. Give "
                "workers a class of their own."),
              NATIVE_LIST_KEY, extra_rule_name(entry->extra));
    } else if (bridge != NULL
               && !has_worker_for(ACTRES_ROAD, entry->extra)) {
      rs_warn(section,
              _("%s bars every worker from %s, so none can bridge it with "
                "%s. Give workers a class of their own."),
              NATIVE_LIST_KEY, extra_rule_name(entry->extra),
              extra_rule_name(bridge));
    }
  }
}

/**********************************************************************//**
  Warn of lists that load but may not do what was meant. The whole ruleset
  must have been loaded.
**************************************************************************/
void native_lists_warn(void)
{
  unit_class_iterate(pclass) {
    if (pclass->native_tiles.layer_count > 0) {
      const struct rs_section *section = rs_origin(pclass);

      warn_of_barred_workers(section, pclass);
      extra_type_iterate(pextra) {
        if (native_wire_needs_terrains(pclass, pextra)) {
          rs_warn(section,
                  _("%s: stock clients cannot be told that %s makes a tile "
                    "native without telling them so for other classes too. "
                    "They will plan goto for %s as if every terrain that "
                    "can have it were native. Take the other classes out "
                    "of its native_to."),
                  NATIVE_LIST_KEY, extra_rule_name(pextra),
                  uclass_rule_name(pclass));
        }
      } extra_type_iterate_end;
    }
  } unit_class_iterate_end;
}
