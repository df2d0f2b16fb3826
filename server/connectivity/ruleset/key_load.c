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
#include "registry.h"
#include "string_vector.h"

/* common */
#include "improvement.h"

/* server/connectivity */
#include "class_hint.h"
#include "misread.h"

#include "key_load.h"

/**********************************************************************//**
  Whether the section of that connector, or of the defaults, can have the
  key.
**************************************************************************/
static bool can_have(const struct connector *pconnector,
                     const struct connector_key *key)
{
  return key->has_default || pconnector != connectors_defaults();
}

/**********************************************************************//**
  Append the keys that the section can have.
**************************************************************************/
static void list_keys(const struct connector *pconnector,
                      struct strvec *names)
{
  connector_keys_iterate(key) {
    if (can_have(pconnector, key)) {
      strvec_append(names, key->name);
      if (key->type == KEY_TITLE) {
        strvec_append(names, "rule_name");
      }
    }
  } connector_keys_iterate_end;
  if (pconnector == connectors_defaults()) {
    strvec_append(names, NO_WARNINGS_KEY);
  }
}

/**********************************************************************//**
  The headings of a key's table, ending in NULL. Returns NULL if the key is
  not a table.
**************************************************************************/
static const char *const *headings_of(const char *name)
{
  static const char *const of_transfers[] = { "class", "building", NULL };
  const struct connector_key *key = connector_key_by_name(name);

  if (key != NULL && key->type == KEY_REQS) {
    return rs_req_headings;
  }

  return key != NULL && key->type == KEY_TRANSFERS ? of_transfers : NULL;
}

/**********************************************************************//**
  Put the choice of that name in the field, or report the valid names.
**************************************************************************/
static bool choose(const struct rs_section *section, const char *key,
                   const struct key_choices *choices, const char *name,
                   void *field)
{
  struct astring hint = ASTRING_INIT;
  struct strvec *names = strvec_new();

  for (int i = 0; choices->name(i) != NULL; i++) {
    if (fc_strcasecmp(choices->name(i), Qn_(name)) == 0) {
      choices->choose(field, i);
      strvec_destroy(names);
      return TRUE;
    }
    strvec_append(names, choices->name(i));
  }
  if (choices != &unit_class_choices || !class_hint(&hint, name)) {
    name_hint_among(&hint, name, names);
  }
  strvec_destroy(names);

  return rs_fail_hinted(section, key, name, &hint);
}

/**********************************************************************//**
  Read the connector's names.
**************************************************************************/
static bool load_title(const struct rs_section *section,
                       struct connector *pconnector)
{
  const struct connector *first;

  if (!rs_load_title(section, &pconnector->name)) {
    return FALSE;
  }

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
  Read a key that has one name.
**************************************************************************/
static bool load_name(const struct rs_section *section,
                      const struct connector_key *key, void *field)
{
  char name[MAX_LEN_NAME];

  return rs_lookup_required(section, key->name, name, sizeof(name))
         && choose(section, key->name, key->choices, name, field);
}

/**********************************************************************//**
  Read a key that has any number of names.
**************************************************************************/
static bool load_name_list(const struct rs_section *section,
                           const struct connector_key *key, void *field)
{
  struct strvec *names = strvec_new();
  bool ok = rs_lookup_names(section, key->name, names);

  strvec_iterate(names, name) {
    ok = ok && choose(section, key->name, key->choices, name, field);
  } strvec_iterate_end;
  strvec_destroy(names);

  return ok;
}

/**********************************************************************//**
  Read a key that is a number.
**************************************************************************/
static bool load_int(const struct rs_section *section,
                     const struct connector_key *key, int *field)
{
  const struct entry *pentry = rs_entry(section, key->name, 0);

  return (pentry != NULL && entry_int_get(pentry, field)
          && *field >= key->min && *field <= key->max
          && rs_entry(section, key->name, 1) == NULL)
         || rs_fail(section,
                    _("%s must be one whole number from %d to %d, without "
                      "quotes."),
                    key->name, key->min, key->max);
}

/**********************************************************************//**
  Read a key that is TRUE or FALSE.
**************************************************************************/
static bool load_bool(const struct rs_section *section,
                      const struct connector_key *key, bool *field)
{
  const struct entry *pentry = rs_entry(section, key->name, 0);

  return (pentry != NULL && entry_bool_get(pentry, field)
          && rs_entry(section, key->name, 1) == NULL)
         || rs_fail(section, _("%s must be TRUE or FALSE, without quotes."),
                    key->name);
}

/**********************************************************************//**
  Read the table of transfers.
**************************************************************************/
static bool load_transfers(const struct rs_section *section,
                           const struct connector_key *key,
                           struct connector *pconnector)
{
  for (int row = 0;; row++) {
    char class_key[MAX_LEN_NAME], building_key[MAX_LEN_NAME],
        class_name[MAX_LEN_NAME], building[MAX_LEN_NAME];
    struct connector_transfer *transfer;

    fc_snprintf(class_key, sizeof(class_key), "%s%d.class", key->name, row);
    fc_snprintf(building_key, sizeof(building_key), "%s%d.building",
                key->name, row);
    if (rs_entry(section, class_key, 0) == NULL) {
      return TRUE;
    }
    if (row == MAX_CONNECTOR_TRANSFERS) {
      return rs_fail(section, _("%s has more than %d rows."), key->name,
                     MAX_CONNECTOR_TRANSFERS);
    }

    transfer = &pconnector->transfers[row];
    if (!rs_lookup_required(section, class_key, class_name,
                            sizeof(class_name))
        || !choose(section, class_key, &unit_class_choices, class_name,
                   &transfer->uclass)
        || !rs_lookup_name(section, building_key, building,
                           sizeof(building))) {
      return FALSE;
    }
    transfer->building =
        building[0] != '\0' ? improvement_by_rule_name(building) : NULL;
    if (building[0] != '\0' && transfer->building == NULL) {
      return rs_fail_unknown(section, building_key, building,
                             names_of_buildings);
    }
    pconnector->transfer_count++;
  }
}

/**********************************************************************//**
  Read one key that the section has, or must have.
**************************************************************************/
static bool load_key(const struct rs_section *section,
                     const struct connector_key *key,
                     struct connector *pconnector)
{
  void *field = connector_key_field(key, pconnector);

  switch (key->type) {
  case KEY_TITLE:
    return load_title(section, pconnector);
  case KEY_NAME:
    return load_name(section, key, field);
  case KEY_NAME_LIST:
    return load_name_list(section, key, field);
  case KEY_TAG:
    return rs_lookup_required(section, key->name, field, key->size);
  case KEY_INT:
    return load_int(section, key, field);
  case KEY_BOOL:
    return load_bool(section, key, field);
  case KEY_TRANSFERS:
    return load_transfers(section, key, pconnector);
  case KEY_PARAGRAPHS:
    *(struct strvec **) field = strvec_new();
    return rs_lookup_texts(section, key->name, *(struct strvec **) field);
  case KEY_REQS:
    /* Left for keys_load_reqs() */
    break;
  }

  return TRUE;
}

/**********************************************************************//**
  Copy the defaults, and refuse keys that do not go together. Checks the
  requirement vectors if 'vectors' is TRUE, and the other keys if not.
**************************************************************************/
static bool inherit_and_check(const struct rs_section *section,
                              struct connector *pconnector, bool vectors)
{
  if (pconnector != connectors_defaults()) {
    connector_keys_inherit(pconnector, connectors_defaults());
  }
  connector_keys_iterate(key) {
    const char *fault =
        key->fault != NULL && (key->type == KEY_REQS) == vectors
            ? key->fault(pconnector)
            : NULL;

    if (fault != NULL) {
      return rs_fail(section, "%s", fault);
    }
  } connector_keys_iterate_end;

  return TRUE;
}

/**********************************************************************//**
  Read all keys of a connector, or of the defaults, except the requirement
  vectors.
**************************************************************************/
bool keys_load(const struct rs_section *section,
               struct connector *pconnector)
{
  struct strvec *names = strvec_new();
  bool ok;

  list_keys(pconnector, names);
  ok = misread_check_section(section, names, headings_of);
  strvec_destroy(names);

  parsed_values_iterate(rs_parsed(section), value) {
    const struct value_name name = value_name_split(value);
    const struct connector_key *key = connector_key_by_name(name.key);

    if (key != NULL) {
      connector_key_mark_given(key, pconnector);
    }
  } parsed_values_iterate_end;

  connector_keys_iterate(key) {
    if (can_have(pconnector, key)
        && (key->required || connector_key_is_given(key, pconnector))) {
      ok = ok && load_key(section, key, pconnector);
    }
  } connector_keys_iterate_end;

  return ok && inherit_and_check(section, pconnector, FALSE);
}

/**********************************************************************//**
  Refuse the requirements that the key cannot have.
**************************************************************************/
static bool check_reqs(const struct rs_section *section,
                       const struct connector_key *key,
                       const struct connector *pconnector,
                       const struct requirement_vector *reqs)
{
  requirement_vector_iterate(reqs, preq) {
    const char *mend =
        key->row_fault != NULL ? key->row_fault(pconnector, preq) : NULL;

    if (mend != NULL) {
      return rs_fail_row(section, key->name, preq, mend);
    }
    /* Freeciv reads any range for a building, and fails only when asked. */
    if ((preq->source.kind == VUT_IMPROVEMENT
         || preq->source.kind == VUT_SITE)
        && (!req_range_is_valid(preq->range)
            || preq->range == REQ_RANGE_CADJACENT
            || preq->range == REQ_RANGE_ADJACENT)) {
      return rs_fail(section,
                     _("%s: %s has a range that no building can have. For "
                       "the far city's own, write \"City\"."),
                     key->name,
                     improvement_rule_name(preq->source.value.building));
    }
  } requirement_vector_iterate_end;

  return TRUE;
}

/**********************************************************************//**
  Read the requirement vectors of a connector, or of the defaults.
**************************************************************************/
bool keys_load_reqs(const struct rs_section *section,
                    struct connector *pconnector,
                    struct rscompat_info *compat,
                    req_list_reader_fn read_reqs)
{
  connector_keys_iterate(key) {
    if (key->type == KEY_REQS && connector_key_is_given(key, pconnector)) {
      struct requirement_vector *field =
          connector_key_field(key, pconnector);
      const struct requirement_vector *reqs = read_reqs(
          section->file, compat, section->name, key->name, section->name,
          REQ_PLACE(connector_leads_to_tiles(pconnector) ? RQP_FAR_TILE
                                                         : RQP_CONNECTOR,
                    field));

      if (reqs == NULL || !check_reqs(section, key, pconnector, reqs)) {
        return FALSE;
      }
      requirement_vector_copy(field, reqs);
    }
  } connector_keys_iterate_end;

  return inherit_and_check(section, pconnector, TRUE);
}
