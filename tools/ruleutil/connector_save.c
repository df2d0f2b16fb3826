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
#include "registry.h"
#include "string_vector.h"

/* common */
#include "extras.h"
#include "game.h"
#include "improvement.h"
#include "terrain.h"
#include "unittype.h"

/* common/connectivity */
#include "connectivity/rules/connector.h"

/* server */
#include "ruleset.h"

#include "connector_save.h"

/**********************************************************************//**
  Whether a stock server would refuse or misread the ruleset.
**************************************************************************/
static bool needs_capability(void)
{
  connectors_iterate(pconnector) {
    if (connector_is_in_ruleset(pconnector)) {
      return TRUE;
    }
  } connectors_iterate_end;

  for (int kind = 0; kind < BLOCKER_COUNT; kind++) {
    if (connectors_default_relations()[kind]
        != connectors_builtin_relation(kind)) {
      return TRUE;
    }
  }

  return native_tiles_any_list();
}

/**********************************************************************//**
  The "datafile.options" of a saved ruleset.
**************************************************************************/
const char *connector_save_capabilities(void)
{
  return needs_capability() ? RULESET_CAPABILITIES " +" CONNECTOR_CAPABILITY
                            : RULESET_CAPABILITIES;
}

/**********************************************************************//**
  Save the class's list, if it has one.
**************************************************************************/
void native_tiles_save(struct section_file *sfile,
                       const struct unit_class *pclass, const char *path)
{
  struct strvec *names = strvec_new();

  for (int i = 0; i < pclass->native_tiles.entry_count; i++) {
    const struct native_entry *entry = &pclass->native_tiles.entries[i];
    char name[MAX_LEN_NAME + 1];

    if (entry->extra != NULL ? !entry->extra->ruledit_disabled
                             : !entry->terrain->ruledit_disabled) {
      fc_snprintf(name, sizeof(name), "%s%s", entry->negated ? "!" : "",
                  entry->extra != NULL ? extra_rule_name(entry->extra)
                                       : terrain_rule_name(entry->terrain));
      strvec_append(names, name);
    }
  }
  if (strvec_size(names) > 0) {
    secfile_insert_str_vec(sfile, strvec_data(names), strvec_size(names),
                           "%s.native_tiles", path);
  }
  strvec_destroy(names);
}

/**********************************************************************//**
  Save where a connector leads, but for "to_reqs".
**************************************************************************/
static void save_far_end(struct section_file *sfile,
                         const struct connector *pconnector,
                         const char *path)
{
  if (pconnector->to != CTO_UNSET) {
    secfile_insert_str(sfile, connector_to_name(pconnector->to), "%s.to",
                       path);
  }
  if (pconnector->to_extra != NULL) {
    secfile_insert_str(sfile, extra_rule_name(pconnector->to_extra),
                       "%s.to_extra", path);
  }
  if (pconnector->exclude_self) {
    secfile_insert_bool(sfile, TRUE, "%s.exclude_self", path);
  }
}

/**********************************************************************//**
  Save the [connectors] section and each connector's own.
**************************************************************************/
void connectors_save(struct section_file *sfile, name_saver_fn save_name,
                     reqs_saver_fn save_reqs, strvec_saver_fn save_strings)
{
  const enum connector_relation *defaults = connectors_default_relations();

  for (int kind = 0; kind < BLOCKER_COUNT; kind++) {
    if (defaults[kind] != connectors_builtin_relation(kind)) {
      secfile_insert_str(sfile, connector_relation_name(defaults[kind]),
                         "connectors.%s", blocker_kind_name(kind));
    }
  }

  connectors_iterate(pconnector) {
    char path[MAX_LEN_NAME];

    if (!connector_has_section(pconnector)) {
      continue;
    }
    fc_snprintf(path, sizeof(path), "connector_%d",
                pconnector->id - UCL_LAST);
    save_name(sfile, &pconnector->name, path);
    secfile_insert_str(sfile, uclass_rule_name(pconnector->uclass),
                       "%s.class", path);
    for (int kind = 0; kind < BLOCKER_COUNT; kind++) {
      if (pconnector->relations[kind] != defaults[kind]) {
        secfile_insert_str(
            sfile, connector_relation_name(pconnector->relations[kind]),
            "%s.%s", path, blocker_kind_name(kind));
      }
    }
    save_far_end(sfile, pconnector, path);
    save_reqs(sfile, &pconnector->to_reqs, path, "to_reqs");
    for (int i = 0; i < pconnector->transfer_count; i++) {
      const struct connector_transfer *transfer = &pconnector->transfers[i];

      secfile_insert_str(sfile, uclass_rule_name(transfer->uclass),
                         "%s.transfers%d.class", path, i);
      secfile_insert_str(sfile,
                         transfer->building != NULL
                             ? improvement_rule_name(transfer->building)
                             : "",
                         "%s.transfers%d.building", path, i);
    }
    save_strings(sfile, pconnector->helptext, path, "helptext");
  } connectors_iterate_end;
}
