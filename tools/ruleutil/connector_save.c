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
#include "multipliers.h"
#include "terrain.h"
#include "unittype.h"

/* common/connectivity */
#include "connectivity/rules/barrier.h"
#include "connectivity/rules/connector_keys.h"

/* server */
#include "ruleset.h"

/* server/connectivity */
#include "connectivity/ruleset/rs_origin.h"

#include "connector_save.h"

/* The new names of the sections that "no_warnings" lists */
static struct strvec *no_warnings;

/**********************************************************************//**
  A requirement vector, a unit class or a connector is being saved in that
  section. Those that the author accepted warnings of stay listed, under
  their new names.
**************************************************************************/
void connector_save_note_section(const void *thing, const char *path)
{
  const struct rs_section *origin = rs_origin(thing);

  if (origin != NULL && rs_warnings_are_accepted(origin->name)) {
    if (no_warnings == NULL) {
      no_warnings = strvec_new();
    }
    strvec_append(no_warnings, path);
  }
}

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

  return !connector_keys_are_initial(connectors_defaults())
         || barrier_count() > 0 || native_tiles_any_list();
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

  connector_save_note_section(pclass, path);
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
  Save "per", "per_every" and "per_max", if the effect scales.
**************************************************************************/
void effect_scale_save(struct section_file *sfile,
                       const struct effect *peffect, const char *path)
{
  const struct effect_scale *scale = peffect->scale;

  if (scale != NULL) {
    const char *words[] = { scale_number_name(scale->number),
                            connector_rule_name(scale_connector(scale)),
                            req_range_name(scale->of.range) };

    secfile_insert_str_vec(sfile, words, ARRAY_SIZE(words), "%s.per", path);
    if (scale->every != 1) {
      secfile_insert_int(sfile, scale->every, "%s.per_every", path);
    }
    secfile_insert_int(sfile, scale->most, "%s.per_max", path);
    if (peffect->multiplier != NULL) {
      secfile_insert_str(sfile, multiplier_rule_name(peffect->multiplier),
                         "%s.multiplier", path);
    }
  }
}

/**********************************************************************//**
  Save the demands among some requirements, as the table "uses".
**************************************************************************/
void demands_save(struct section_file *sfile,
                  const struct requirement_vector *reqs, const char *path)
{
  int row = 0;

  requirement_vector_iterate(reqs, preq) {
    if (is_demand_req(preq)) {
      secfile_insert_str(
          sfile, connector_rule_name(connector_of_universal(&preq->source)),
          "%s.uses%d.connector", path, row);
      secfile_insert_int(sfile, connector_req_amount(preq),
                         "%s.uses%d.amount", path, row++);
    }
  } requirement_vector_iterate_end;
}

/**********************************************************************//**
  Save the names that a field has.
**************************************************************************/
static void save_names(struct section_file *sfile,
                       const struct connector_key *key, const void *field,
                       const char *path)
{
  struct strvec *names = strvec_new();

  for (int i = 0; key->choices->name(i) != NULL; i++) {
    if (key->choices->is_chosen(field, i)) {
      strvec_append(names, key->choices->name(i));
    }
  }
  secfile_insert_str_vec(sfile, strvec_data(names), strvec_size(names),
                         "%s.%s", path, key->name);
  strvec_destroy(names);
}

/**********************************************************************//**
  Save the names of the connector's members.
**************************************************************************/
static void save_members(struct section_file *sfile,
                         const struct connector_key *key,
                         const struct connector *pconnector,
                         const char *path)
{
  const char *names[MAX_CONNECTOR_MEMBERS];
  int count = 0;

  connector_set_iterate(&pconnector->members, member) {
    names[count++] = connector_rule_name(member);
  } connector_set_iterate_end;
  secfile_insert_str_vec(sfile, names, count, "%s.%s", path, key->name);
}

/**********************************************************************//**
  Save the table of transfers.
**************************************************************************/
static void save_transfers(struct section_file *sfile,
                           const struct connector_key *key,
                           const struct connector *pconnector,
                           const char *path)
{
  for (int i = 0; i < pconnector->transfers.count; i++) {
    const struct connector_transfer *transfer = &pconnector->transfers.p[i];

    secfile_insert_str(sfile, uclass_rule_name(transfer->uclass),
                       "%s.%s%d.class", path, key->name, i);
    secfile_insert_str(sfile,
                       transfer->building != NULL
                           ? improvement_rule_name(transfer->building)
                           : "",
                       "%s.%s%d.building", path, key->name, i);
  }
}

/**********************************************************************//**
  Save the keys that the section of a connector, or of the defaults, had.
**************************************************************************/
static void save_keys(struct section_file *sfile,
                      struct connector *pconnector, const char *path,
                      const struct stock_savers *savers)
{
  connector_save_note_section(pconnector, path);
  connector_keys_iterate(key) {
    void *field = connector_key_field(key, pconnector);

    if (!connector_key_is_given(key, pconnector)) {
      continue;
    }
    if (connector_key_is_cleared(key, pconnector)) {
      /* Without "like", a missing key has its default. */
      if (pconnector->like != NULL) {
        secfile_insert_str(sfile, "", "%s.%s", path, key->name);
      }
      continue;
    }

    switch (key->type) {
    case KEY_LIKE:
      secfile_insert_str(sfile, connector_rule_name(pconnector->like),
                         "%s.%s", path, key->name);
      break;
    case KEY_MEMBERS:
      save_members(sfile, key, pconnector, path);
      break;
    case KEY_TITLE:
      savers->name(sfile, field, path);
      break;
    case KEY_NAME:
    case KEY_NAME_LIST:
      save_names(sfile, key, field, path);
      break;
    case KEY_TAG:
      secfile_insert_str(sfile, field, "%s.%s", path, key->name);
      break;
    case KEY_INT:
      secfile_insert_int(sfile, *(int *) field, "%s.%s", path, key->name);
      break;
    case KEY_BOOL:
      secfile_insert_bool(sfile, *(bool *) field, "%s.%s", path, key->name);
      break;
    case KEY_REQS:
      if (requirement_vector_size(field) > 0) {
        savers->reqs(sfile, field, path, key->name);
      } else if (pconnector->like != NULL && key->has_default) {
        /* After "like", "" would be the default, and not the empty vector.
         */
        struct requirement always = { .source.kind = VUT_NONE,
                                      .present = TRUE };

        savers->reqs(sfile, &(struct requirement_vector){ &always, 1, 1 },
                     path, key->name);
      } else {
        /* It may stand in place of a default. */
        secfile_insert_str(sfile, "", "%s.%s", path, key->name);
      }
      break;
    case KEY_TRANSFERS:
      save_transfers(sfile, key, pconnector, path);
      break;
    case KEY_PARAGRAPHS:
      savers->texts(sfile, *(struct strvec **) field, path, key->name);
      break;
    }
  } connector_keys_iterate_end;
}

/**********************************************************************//**
  Save a barrier's section.
**************************************************************************/
static void save_barrier(struct section_file *sfile,
                         struct barrier *pbarrier,
                         const struct stock_savers *savers)
{
  struct strvec *names = strvec_new();
  char path[MAX_LEN_NAME];

  connectors_iterate(pconnector) {
    if ((pconnector->barriers & barrier_bit(pbarrier)) != 0) {
      strvec_append(names, connector_rule_name(pconnector));
    }
  } connectors_iterate_end;

  fc_snprintf(path, sizeof(path), BARRIER_SECTION_PREFIX "%d",
              pbarrier->id);
  savers->name(sfile, &pbarrier->name, path);
  secfile_insert_str_vec(sfile, strvec_data(names), strvec_size(names),
                         "%s.connectors", path);
  savers->reqs(sfile, &pbarrier->reqs, path, "reqs");
  strvec_destroy(names);
}

/**********************************************************************//**
  Save the [connectors] section, each connector's own, and the barriers. The
  other files must have been saved.
**************************************************************************/
void connectors_save(struct section_file *sfile,
                     const struct stock_savers *savers)
{
  save_keys(sfile, connectors_defaults(), CONNECTOR_DEFAULTS_SECTION,
            savers);
  connectors_iterate(pconnector) {
    if (connector_has_section(pconnector)) {
      char path[MAX_LEN_NAME];

      fc_snprintf(path, sizeof(path), CONNECTOR_SECTION_PREFIX "%d",
                  pconnector->id - UCL_LAST);
      save_keys(sfile, pconnector, path, savers);
    }
  } connectors_iterate_end;

  barriers_iterate(ALL_BARRIERS, pbarrier) {
    save_barrier(sfile, pbarrier, savers);
  } barriers_iterate_end;

  if (no_warnings != NULL) {
    strvec_remove_duplicate(no_warnings, strcmp);
    savers->texts(sfile, no_warnings, CONNECTOR_DEFAULTS_SECTION,
                  NO_WARNINGS_KEY);
    strvec_destroy(no_warnings);
    no_warnings = NULL;
  }
}
