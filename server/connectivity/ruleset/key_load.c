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
#include "rs_origin.h"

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
bool keys_load_title(const struct rs_section *section,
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
  Set '*named' to the connector of that name, or report the valid names.
**************************************************************************/
static bool find_connector(const struct rs_section *section,
                           const char *key, const char *name,
                           struct connector **named)
{
  *named = connector_by_rule_name(name);

  return *named != NULL
         || rs_fail_unknown(section, key, name, names_of_connectors);
}

/**********************************************************************//**
  Read "like".
**************************************************************************/
static bool load_like(const struct rs_section *section,
                      const struct connector_key *key,
                      struct connector *pconnector)
{
  char name[MAX_LEN_NAME];
  struct connector *like;

  if (!rs_lookup_required(section, key->name, name, sizeof(name))
      || !find_connector(section, key->name, name, &like)) {
    return FALSE;
  }
  if (like->id >= pconnector->id) {
    return rs_fail(section,
                   _("like can name only an earlier connector, so that "
                     "there is no circle. \"%s\" is not earlier. Move its "
                     "section above this one, or take like out."),
                   name);
  }
  pconnector->like = like;

  return TRUE;
}

/**********************************************************************//**
  Read "any_of".
**************************************************************************/
static bool load_members(const struct rs_section *section,
                         const struct connector_key *key,
                         struct connector *pconnector)
{
  struct strvec *names = strvec_new();
  bool ok = rs_lookup_names(section, key->name, names)
            && ((strvec_size(names) >= 2
                 && strvec_size(names) <= MAX_CONNECTOR_MEMBERS)
                || rs_fail(section,
                           _("any_of must name from 2 to %d connectors. "
                             "For a copy of one, use like."),
                           MAX_CONNECTOR_MEMBERS));

  strvec_iterate(names, name) {
    struct connector *member;

    ok = ok && find_connector(section, key->name, name, &member)
         && (!connector_set_has(&pconnector->members, member)
             || rs_fail(section,
                        _("any_of names \"%s\" twice. Take one out."),
                        name));
    if (ok) {
      connector_set_add(&pconnector->members, member);
      member->uses.as_part = TRUE;
    }
  } strvec_iterate_end;
  strvec_destroy(names);

  return ok;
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

    transfer = &pconnector->transfers.p[row];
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
    pconnector->transfers.count++;
  }
}

/**********************************************************************//**
  Read one key that the section has.
**************************************************************************/
static bool load_key(const struct rs_section *section,
                     const struct connector_key *key,
                     struct connector *pconnector)
{
  void *field = connector_key_field(key, pconnector);

  switch (key->type) {
  case KEY_LIKE:
    return load_like(section, key, pconnector);
  case KEY_MEMBERS:
    return load_members(section, key, pconnector);
  case KEY_NAME:
    return load_name(section, key, field);
  case KEY_NAME_LIST:
    return load_name_list(section, key, field);
  case KEY_TAG:
    return rs_lookup_required(section, key->name, field, key->size);
  case KEY_INT:
    return rs_lookup_int(section, key->name, key->min, key->max, field);
  case KEY_BOOL:
    return load_bool(section, key, field);
  case KEY_TRANSFERS:
    return load_transfers(section, key, pconnector);
  case KEY_PARAGRAPHS:
    *(struct strvec **) field = strvec_new();
    return rs_lookup_texts(section, key->name, *(struct strvec **) field);
  case KEY_TITLE:
  case KEY_REQS:
    /* Left for keys_load_title() and keys_load_reqs() */
    break;
  }

  return TRUE;
}

/**********************************************************************//**
  Refuse keys that do not go together. Checks the requirement vectors if
  'vectors' is TRUE, and the other keys if not.
**************************************************************************/
static bool check_faults(const struct rs_section *section,
                         const struct connector *pconnector, bool vectors)
{
  connector_keys_iterate(key) {
    const struct connector *giver = connector_key_giver(key, pconnector);
    const char *fault =
        key->fault != NULL && (key->type == KEY_REQS) == vectors
            ? key->fault(pconnector)
            : NULL;

    if (giver != NULL && key->scope == SCOPE_WAY
        && connector_has_members(pconnector)) {
      return rs_fail(section,
                     giver == pconnector
                         ? _("%s cannot go with any_of, as each member has "
                             "its own way. Put the key in the members.")
                         : _("%s comes with like, and cannot go with "
                             "any_of. Take like out."),
                     key->name);
    }
    if (fault != NULL && giver != NULL && giver != pconnector) {
      /* TRANS: a sentence ... a key ... a connector ... the same key */
      return rs_fail(
          section,
          _("%s Here %s comes from \"%s\", and %s = \"\" takes it away."),
          fault, key->name, connector_rule_name(giver), key->name);
    }
    if (fault != NULL) {
      return rs_fail(section, "%s", fault);
    }
  } connector_keys_iterate_end;

  return TRUE;
}

/**********************************************************************//**
  Refuse keys, other than the requirement vectors, that do not go together.
  The connector's ways must be known.
**************************************************************************/
bool keys_check(const struct rs_section *section,
                const struct connector *pconnector)
{
  return check_faults(section, pconnector, FALSE);
}

/**********************************************************************//**
  Record whether the section has the key, and whether only as "". With no
  like or "*override" before it, there is nothing to put back, and "" is an
  empty vector of requirements.
**************************************************************************/
static void mark_if_given(const struct rs_section *section,
                          const struct connector_key *key,
                          struct connector *pconnector)
{
  bool is_given = FALSE, is_cleared = TRUE;

  parsed_values_iterate(rs_parsed(section), value) {
    const struct value_name name = value_name_split(value);

    if (strcmp(name.key, key->name) == 0) {
      is_given = TRUE;
      is_cleared = is_cleared && value->text[0] == '\0' && name.row < 0
                   && name.element == 0
                   && (key->type != KEY_REQS || pconnector->like != NULL
                       || value->statement->has_replaced);
    }
  } parsed_values_iterate_end;

  if (is_given) {
    connector_key_mark_given(key, pconnector, is_cleared);
  }
}

/**********************************************************************//**
  Refuse a key that the section cannot have, and text that would be misread.
**************************************************************************/
bool keys_check_spelling(const struct rs_section *section,
                         const struct connector *pconnector)
{
  struct strvec *names = strvec_new();
  bool ok;

  list_keys(pconnector, names);
  ok = misread_check_section(section, names, headings_of);
  strvec_destroy(names);

  return ok;
}

/**********************************************************************//**
  Read all keys of a connector, or of the defaults, except its names and the
  requirement vectors.
**************************************************************************/
bool keys_load(const struct rs_section *section,
               struct connector *pconnector)
{
  connector_keys_iterate(key) {
    mark_if_given(section, key, pconnector);
    if (connector_key_giver(key, pconnector) == pconnector
        && !load_key(section, key, pconnector)) {
      return FALSE;
    }
  } connector_keys_iterate_end;

  if (pconnector != connectors_defaults()) {
    connector_keys_inherit(pconnector);
  }

  return TRUE;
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
  if (pconnector != connectors_defaults()) {
    connector_keys_inherit(pconnector);
  }

  connector_keys_iterate(key) {
    const struct connector *giver =
        key->type == KEY_REQS ? connector_key_giver(key, pconnector) : NULL;

    if (giver != NULL) {
      struct requirement_vector *field =
          connector_key_field(key, pconnector);
      const struct rs_section *written = rs_origin(giver);
      const struct requirement_vector *reqs = read_reqs(
          written->file, compat, written->name, key->name, written->name,
          REQ_PLACE(connector_leads_to_tiles(pconnector) ? RQP_FAR_TILE
                                                         : RQP_CONNECTOR,
                    field));

      if (reqs == NULL || !check_reqs(section, key, pconnector, reqs)) {
        return FALSE;
      }
      requirement_vector_copy(field, reqs);
    }
  } connector_keys_iterate_end;

  return check_faults(section, pconnector, TRUE);
}
