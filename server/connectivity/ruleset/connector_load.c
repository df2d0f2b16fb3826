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
#include "string_vector.h"

/* common */
#include "extras.h"
#include "game.h"
#include "improvement.h"
#include "unittype.h"

/* common/connectivity */
#include "connectivity/rules/connector_req.h"

/* server/connectivity */
#include "connector_check.h"
#include "rs_section.h"

#include "connector_load.h"

#define DEFAULTS_SECTION "connectors"
#define SECTION_PREFIX "connector_"

/**********************************************************************//**
  Append the keys of the [connectors] section.
**************************************************************************/
static void names_of_default_keys(struct strvec *names)
{
  for (int kind = 0; kind < BLOCKER_COUNT; kind++) {
    strvec_append(names, blocker_kind_name(kind));
  }
}

/**********************************************************************//**
  Append the keys of a connector's section. A dot stands for a table's row
  number.
**************************************************************************/
static void names_of_keys(struct strvec *names)
{
  static const char *const keys[] = { "name",
                                      "rule_name",
                                      "class",
                                      "to",
                                      "to_extra",
                                      "to_reqs",
                                      "to_reqs.type",
                                      "to_reqs.name",
                                      "to_reqs.range",
                                      "to_reqs.present",
                                      "to_reqs.survives",
                                      "to_reqs.quiet",
                                      "exclude_self",
                                      "transfers",
                                      "transfers.class",
                                      "transfers.building",
                                      "helptext" };

  strvec_store(names, keys, ARRAY_SIZE(keys));
  names_of_default_keys(names);
}

/**********************************************************************//**
  Append the names of the relations.
**************************************************************************/
static void names_of_relations(struct strvec *names)
{
  for (int relation = 0; relation < CREL_COUNT; relation++) {
    strvec_append(names, connector_relation_name(relation));
  }
}

/**********************************************************************//**
  Append the values of "to".
**************************************************************************/
static void names_of_far_ends(struct strvec *names)
{
  for (int to = 0; to < CTO_UNSET; to++) {
    strvec_append(names, connector_to_name(to));
  }
}

/**********************************************************************//**
  Cut the numbers of vector elements and table rows out of an entry's name.
**************************************************************************/
static void strip_numbers(char *key)
{
  char *dot;

  key[strcspn(key, ",")] = '\0';
  dot = strchr(key, '.');
  if (dot != NULL) {
    char *digits = dot;

    while (digits > key && fc_isdigit(digits[-1])) {
      digits--;
    }
    memmove(digits, dot, strlen(dot) + 1);
  }
}

/**********************************************************************//**
  Refuse a key that the section cannot have. Freeciv would ignore it in
  silence.
**************************************************************************/
static bool check_keys(const struct rs_section *section,
                       name_lister_fn list_keys)
{
  struct strvec *keys = strvec_new();
  bool ok = TRUE;

  list_keys(keys);
  entry_list_iterate(section_entries(secfile_section_by_name(
                         section->file, section->name)),
                     pentry) {
    char key[MAX_LEN_NAME];
    const char *text;
    bool known = FALSE;

    sz_strlcpy(key, entry_name(pentry));
    strip_numbers(key);
    strvec_iterate(keys, name) {
      known = known || strcmp(name, key) == 0;
    } strvec_iterate_end;

    if (!known) {
      ok = rs_fail_unknown(section, _("key"), key, list_keys);
    } else if ((strcmp(key, "transfers") == 0
                || strcmp(key, "to_reqs") == 0)
               && (!entry_str_get(pentry, &text) || text[0] != '\0')) {
      ok = rs_fail(
          section,
          _("%s must be a table in braces, with a row of headings."), key);
    }
    if (!ok) {
      break;
    }
  } entry_list_iterate_end;
  strvec_destroy(keys);

  return ok;
}

/**********************************************************************//**
  Read those of the three relations that the section sets.
**************************************************************************/
static bool load_relations(const struct rs_section *section,
                           enum connector_relation *relations)
{
  for (int kind = 0; kind < BLOCKER_COUNT; kind++) {
    char name[MAX_LEN_NAME];
    bool found;

    if (!rs_lookup_name(section, blocker_kind_name(kind), name,
                        sizeof(name), &found)) {
      return FALSE;
    }
    if (found) {
      relations[kind] = connector_relation_by_name(name, fc_strcasecmp);
      if (!connector_relation_is_valid(relations[kind])) {
        return rs_fail_unknown(section, blocker_kind_name(kind), name,
                               names_of_relations);
      }
    }
  }

  return TRUE;
}

/**********************************************************************//**
  Read a key that must be there.
**************************************************************************/
static bool lookup_required(const struct rs_section *section,
                            const char *key, char *buf, size_t bufsz)
{
  bool found;

  return rs_lookup_name(section, key, buf, bufsz, &found)
         && (buf[0] != '\0' || rs_fail(section, _("%s is missing."), key));
}

/**********************************************************************//**
  Read a key that names a unit class.
**************************************************************************/
static bool lookup_class(const struct rs_section *section, const char *key,
                         struct unit_class **pclass)
{
  char name[MAX_LEN_NAME];

  if (!lookup_required(section, key, name, sizeof(name))) {
    return FALSE;
  }
  *pclass = unit_class_by_rule_name(name);

  return *pclass != NULL
         || rs_fail_unknown(section, key, name, names_of_classes);
}

/**********************************************************************//**
  Read the connector's names.
**************************************************************************/
static bool load_name(const struct rs_section *section,
                      struct connector *pconnector)
{
  char name[2 * MAX_LEN_NAME], rule_name[2 * MAX_LEN_NAME];
  const struct connector *first;
  bool has_rule_name;

  if (!lookup_required(section, "name", name, sizeof(name))
      || !rs_lookup_name(section, "rule_name", rule_name, sizeof(rule_name),
                         &has_rule_name)) {
    return FALSE;
  }
  if (MAX(strlen(name), strlen(rule_name)) >= MAX_LEN_NAME) {
    return rs_fail(
        section, _("The name \"%s\" is too long. The limit is %d bytes."),
        strlen(name) >= MAX_LEN_NAME ? name : rule_name, MAX_LEN_NAME - 1);
  }
  names_set(&pconnector->name, NULL, name,
            rule_name[0] != '\0' ? rule_name : NULL);

  first = connector_by_rule_name(connector_rule_name(pconnector));
  if (first != NULL && first != pconnector) {
    return rs_fail(section,
                   connector_has_section(first)
                       ? _("The name \"%s\" is taken by another connector. "
                           "Choose another.")
                       : _("The name \"%s\" is taken by a unit class, "
                           "which is a connector already. Choose another."),
                   connector_rule_name(pconnector));
  }

  return TRUE;
}

/**********************************************************************//**
  Read "to", "to_extra" and "exclude_self".
**************************************************************************/
static bool load_far_end(const struct rs_section *section,
                         struct connector *pconnector)
{
  const struct entry *exclude =
      secfile_entry_lookup(section->file, "%s.exclude_self", section->name);
  char name[MAX_LEN_NAME];
  bool found;

  if (!rs_lookup_name(section, "to", name, sizeof(name), &found)) {
    return FALSE;
  }
  if (found) {
    pconnector->to = connector_to_by_name(name, fc_strcasecmp);
    if (!connector_to_is_valid(pconnector->to)) {
      return rs_fail_unknown(section, "to", name, names_of_far_ends);
    }
  }

  if (pconnector->to == CTO_EXTRA) {
    if (!lookup_required(section, "to_extra", name, sizeof(name))) {
      return FALSE;
    }
    pconnector->to_extra = extra_type_by_rule_name(name);
    if (pconnector->to_extra == NULL) {
      return rs_fail_unknown(section, "to_extra", name, names_of_extras);
    }
  } else if (secfile_entry_lookup(section->file, "%s.to_extra",
                                  section->name)
             != NULL) {
    return rs_fail(section, _("to_extra needs to = \"Extra\"."));
  }

  if (exclude != NULL
      && !entry_bool_get(exclude, &pconnector->exclude_self)) {
    return rs_fail(
        section, _("exclude_self must be TRUE or FALSE, without quotes."));
  }
  if (pconnector->exclude_self && pconnector->to == CTO_CITY) {
    return rs_fail(section, _("exclude_self leaves to = \"City\" nowhere "
                              "to lead. Use to = \"OwnCity\"."));
  }

  return TRUE;
}

/**********************************************************************//**
  Read the table of transfers.
**************************************************************************/
static bool load_transfers(const struct rs_section *section,
                           struct connector *pconnector)
{
  for (int row = 0;; row++) {
    char class_key[MAX_LEN_NAME], building_key[MAX_LEN_NAME],
        name[MAX_LEN_NAME];
    struct connector_transfer transfer;
    bool found;

    fc_snprintf(class_key, sizeof(class_key), "transfers%d.class", row);
    fc_snprintf(building_key, sizeof(building_key), "transfers%d.building",
                row);
    if (!rs_lookup_name(section, building_key, name, sizeof(name),
                        &found)) {
      return FALSE;
    }
    if (!found
        && secfile_entry_lookup(section->file, "%s.%s", section->name,
                                class_key)
               == NULL) {
      return TRUE;
    }
    if (row == MAX_CONNECTOR_TRANSFERS) {
      return rs_fail(section, _("transfers has more than %d rows."),
                     MAX_CONNECTOR_TRANSFERS);
    }
    if (!lookup_class(section, class_key, &transfer.uclass)) {
      return FALSE;
    }
    transfer.building =
        name[0] != '\0' ? improvement_by_rule_name(name) : NULL;
    if (name[0] != '\0' && transfer.building == NULL) {
      return rs_fail_unknown(section, building_key, name,
                             names_of_buildings);
    }
    pconnector->transfers[pconnector->transfer_count++] = transfer;
  }
}

/**********************************************************************//**
  Read the help text.
**************************************************************************/
static bool load_helptext(const struct rs_section *section,
                          struct connector *pconnector)
{
  size_t count = 0;
  const char **paragraphs = secfile_lookup_str_vec(
      section->file, &count, "%s.helptext", section->name);

  if (paragraphs == NULL) {
    return secfile_entry_lookup(section->file, "%s.helptext", section->name)
               == NULL
           || rs_fail(section,
                      _("helptext must be text in double quotes."));
  }
  pconnector->helptext = strvec_new();
  strvec_store(pconnector->helptext, paragraphs, count);
  free(paragraphs);

  return TRUE;
}

/**********************************************************************//**
  Make a connector of all in its section but "to_reqs".
**************************************************************************/
static bool load_section(const struct rs_section *section)
{
  struct connector *pconnector = connector_new();

  if (pconnector == NULL) {
    return rs_fail(section, _("There are more than %d connector sections."),
                   MAX_CONNECTOR_SECTIONS);
  }
  memcpy(pconnector->relations, connectors_default_relations(),
         sizeof(pconnector->relations));

  return check_keys(section, names_of_keys)
         && load_name(section, pconnector)
         && lookup_class(section, "class", &pconnector->uclass)
         && load_relations(section, pconnector->relations)
         && load_far_end(section, pconnector)
         && load_transfers(section, pconnector)
         && load_helptext(section, pconnector);
}

/**********************************************************************//**
  Read what requirements need to know of connectors. All other names must
  have been loaded.
**************************************************************************/
bool connectors_load_names(struct section_file *file)
{
  const struct rs_section defaults = { file, DEFAULTS_SECTION };
  struct section_list *sections;
  bool ok = TRUE;

  if (secfile_section_by_name(file, DEFAULTS_SECTION) != NULL
      && (!check_keys(&defaults, names_of_default_keys)
          || !load_relations(&defaults, connectors_default_relations()))) {
    return FALSE;
  }
  connectors_iterate(pconnector) {
    pconnector->uclass = uclass_by_number(pconnector->id);
    memcpy(pconnector->relations, connectors_default_relations(),
           sizeof(pconnector->relations));
  } connectors_iterate_end;

  sections = secfile_sections_by_name_prefix(file, SECTION_PREFIX);
  if (sections != NULL) {
    section_list_iterate(sections, psection) {
      ok = ok
           && load_section(
               &(struct rs_section){ file, section_name(psection) });
    } section_list_iterate_end;
    section_list_destroy(sections);
  }

  return ok;
}

/**********************************************************************//**
  The connector's section, or for a unit class that of the defaults.
**************************************************************************/
static struct rs_section section_of(struct section_file *file,
                                    const struct connector *pconnector)
{
  struct rs_section section = { file, DEFAULTS_SECTION };

  if (connector_has_section(pconnector)) {
    struct section_list *sections =
        secfile_sections_by_name_prefix(file, SECTION_PREFIX);

    section.name =
        section_name(section_list_get(sections, pconnector->id - UCL_LAST));
    section_list_destroy(sections);
  }

  return section;
}

/**********************************************************************//**
  Read "to_reqs", and check the connectors. All else in the ruleset must
  have been loaded.
**************************************************************************/
bool connectors_load_rest(struct section_file *file,
                          struct rscompat_info *compat,
                          req_list_reader_fn read_reqs)
{
  connectors_iterate(pconnector) {
    if (connector_has_section(pconnector)) {
      struct rs_section section = section_of(file, pconnector);
      const struct requirement_vector *reqs =
          read_reqs(file, compat, section.name, "to_reqs",
                    connector_rule_name(pconnector));

      if (reqs == NULL
          || !connector_check_to_reqs(&section, pconnector, reqs)) {
        return FALSE;
      }
      requirement_vector_copy(&pconnector->to_reqs, reqs);
    }
  } connectors_iterate_end;

  connectors_iterate(pconnector) {
    struct rs_section section = section_of(file, pconnector);

    if (!connector_check(&section, pconnector)) {
      return FALSE;
    }
  } connectors_iterate_end;

  connector_check_barbarians();

  return TRUE;
}
