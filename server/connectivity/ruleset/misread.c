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

#include <limits.h>
#include <stdlib.h>

/* utility */
#include "astring.h"
#include "fcintl.h"
#include "registry.h"
#include "shared.h"
#include "string_vector.h"

/* common/connectivity */
#include "connectivity/rules/connector_req.h"

/* server/connectivity */
#include "rs_origin.h"

#include "misread.h"

/* Each row needs the first heading. The fourth and later headings are
 * flags. */
const char *const rs_req_headings[] = { "type",    "name",     "range",
                                        "present", "survives", "quiet",
                                        NULL };
#define FIRST_FLAG_HEADING 3

/**********************************************************************//**
  Split the value's name. A name that the registry's readers would never ask
  for, such as "reqs.type" or "roles,0", is taken whole as the key.
**************************************************************************/
struct value_name value_name_split(const struct parsed_value *value)
{
  struct value_name name = { .row = -1 };
  char *comma, *dot, *digits;

  sz_strlcpy(name.key, value->name);
  comma = strrchr(name.key, ',');
  if (comma != NULL && comma[1] > '0'
      && str_to_int(comma + 1, &name.element)) {
    *comma = '\0';
  }

  digits = dot = strchr(name.key, '.');
  while (dot != NULL && digits > name.key && fc_isdigit(digits[-1])) {
    digits--;
  }
  if (digits != dot && (digits[0] != '0' || digits + 1 == dot)) {
    name.row = (int) MIN(strtol(digits, NULL, 10), INT_MAX);
    sz_strlcpy(name.heading, dot + 1);
    *digits = '\0';
  }

  return name;
}

/**********************************************************************//**
  The section's element or cell at that place, or NULL. Unlike a look-up in
  the registry, this does not mark the entry as read.
**************************************************************************/
static const struct parsed_value *value_at(
    const struct parsed_section *parsed, const char *key, int row,
    const char *heading, int element)
{
  parsed_values_iterate(parsed, value) {
    const struct value_name name = value_name_split(value);

    if (!value->is_heading && name.row == row && name.element == element
        && strcmp(name.key, key) == 0
        && strcmp(name.heading, heading) == 0) {
      return value;
    }
  } parsed_values_iterate_end;

  return NULL;
}

/**********************************************************************//**
  Whether the value is the name of one of our requirement kinds.
**************************************************************************/
bool value_names_our_kind(const struct parsed_value *value)
{
  for (int kind = 0; kind < VUT_COUNT; kind++) {
    if (is_connector_req(&(struct requirement){ .source.kind = kind })
        && fc_strcasecmp(value->text, universals_n_name(kind)) == 0) {
      return TRUE;
    }
  }

  return FALSE;
}

/**********************************************************************//**
  Whether the value is in a table, and gives one of our kinds as the type of
  a requirement. The headings may be wrong or missing. A stock ruleset's
  extra or flag of the same name does not count.
**************************************************************************/
static bool is_our_type_cell(const struct parsed_section *parsed,
                             const struct parsed_value *value)
{
  struct value_name name;

  if (strchr(value->name, '.') == NULL || !value_names_our_kind(value)) {
    return FALSE;
  }
  name = value_name_split(value);

  return name.row >= 0
         && (value->is_heading || name.element > 0
             || strcmp(name.heading, "type") == 0
             || (strcmp(name.heading, "name") != 0
                 && value_at(parsed, name.key, name.row, "type", 0)
                        == NULL));
}

/**********************************************************************//**
  Whether the key is a table that names one of our requirement kinds.
**************************************************************************/
bool table_names_our_kind(const struct parsed_section *parsed,
                          const char *key)
{
  parsed_values_iterate(parsed, value) {
    if (is_our_type_cell(parsed, value)) {
      const struct value_name name = value_name_split(value);

      if (strcmp(name.key, key) == 0) {
        return TRUE;
      }
    }
  } parsed_values_iterate_end;

  return FALSE;
}

/**********************************************************************//**
  Whether the name is that of one of our sections, or a misspelling of one.
**************************************************************************/
bool section_name_looks_ours(const char *name)
{
  name += strspn(name, " \t");

  return fc_strncasecmp(name, "connector", strlen("connector")) == 0
         || fc_strncasecmp(name, "barrier", strlen("barrier")) == 0
         || name_is_like(name, "connectors");
}

/**********************************************************************//**
  Whether the value is a whole number outside the range of an int. In a
  table, Freeciv also reads numbers that are in quotes.
**************************************************************************/
static bool is_too_large(const struct parsed_value *value)
{
  long long number = strtoll(value->text, NULL, 10);

  return (number < INT_MIN || number > INT_MAX)
         && str_to_int(value->text, NULL)
         && (entry_type_get(value->entry) == ENTRY_INT
             || strchr(value->name, '.') != NULL);
}

/**********************************************************************//**
  A sentence on why the registry does not hold what was written, or NULL.
**************************************************************************/
const char *value_fault(const struct parsed_value *value)
{
  if (value->statement->assignment == ASSIGN_UNKNOWN) {
    return _("Only \"=\" or \"+=\" can follow a key.");
  }
  if (value->is_heading) {
    return NULL;
  }
  if (value->entry == NULL) {
    return _("A value must be text in double quotes, a number, TRUE or "
             "FALSE.");
  }

  return is_too_large(value) ? _("The number is too large.") : NULL;
}

/**********************************************************************//**
  Report a name that is not among the known ones. Returns FALSE.
**************************************************************************/
static bool fail_unknown_key(const struct rs_section *section,
                             const struct parsed_value *value,
                             const struct value_name *name,
                             const struct strvec *known)
{
  struct astring wrong = ASTRING_INIT, hint = ASTRING_INIT;

  astr_set(&wrong, name->row >= 0 ? "%s.%s" : "%s%s", name->key,
           name->heading);
  name_hint_with_all(&hint, astr_str(&wrong), known);
  rs_fail_at(section, value, _("%s: unknown name \"%s\". %s"), _("key"),
             astr_str(&wrong), astr_str(&hint));
  astr_free(&wrong);
  astr_free(&hint);

  return FALSE;
}

/**********************************************************************//**
  Check a heading or a cell of a table that takes those headings.
**************************************************************************/
static bool check_cell(const struct rs_section *section,
                       const struct parsed_value *value,
                       const struct value_name *name,
                       const char *const *headings)
{
  int column = 0;

  while (headings[column] != NULL
         && strcmp(headings[column], name->heading) != 0) {
    column++;
  }
  if (headings[column] == NULL) {
    struct strvec *known = strvec_new();

    for (; *headings != NULL; headings++) {
      char cell[2 * MAX_LEN_NAME];

      fc_snprintf(cell, sizeof(cell), "%s.%s", name->key, *headings);
      strvec_append(known, cell);
    }
    fail_unknown_key(section, value, name, known);
    strvec_destroy(known);

    return FALSE;
  }

  if (name->element > 0) {
    return rs_fail_at(section, value,
                      _("Row %s%d has more cells than headings. Add a "
                        "heading for %s, or take out the comma before it."),
                      name->key, name->row, value->text);
  }
  /* The reader of an amount reports a wrong one. */
  if (value->entry != NULL && strcmp(name->heading, "amount") != 0) {
    enum entry_type type = entry_type_get(value->entry);
    bool is_flag = column >= FIRST_FLAG_HEADING;

    if (is_flag ? type != ENTRY_BOOL
                : type != ENTRY_STR
                      && (type != ENTRY_INT
                          || strcmp(name->heading, "name") != 0)) {
      return rs_fail_at(section, value,
                        is_flag
                            ? _("%s must be TRUE or FALSE, without quotes.")
                            : _("%s must be one name in double quotes."),
                        value->name);
    }
  }

  return value->is_heading
         || value_at(rs_parsed(section), name->key, name->row, headings[0],
                     0)
                != NULL
         || rs_fail_at(section, value, _("Row %s%d has no \"%s\"."),
                       name->key, name->row, headings[0]);
}

/**********************************************************************//**
  Check one value of a known key. 'headings' is NULL if the key is not a
  table.
**************************************************************************/
static bool check_value(const struct rs_section *section,
                        const struct parsed_value *value,
                        const char *const *headings)
{
  const struct value_name name = value_name_split(value);
  const char *fault = value_fault(value);

  if (secfile_section_by_name(section->file, section->name) == NULL) {
    return rs_fail_at(section, value,
                      _("A section's name can have only letters, digits "
                        "and \"_\"."));
  }
  if (headings == NULL && name.row >= 0) {
    return rs_fail_at(section, value,
                      _("%s is not a table. Write it without braces."),
                      name.key);
  }
  if (headings != NULL && name.row < 0 && value->text[0] != '\0') {
    return rs_fail_at(
        section, value,
        _("%s must be a table in braces, with a row of headings."),
        name.key);
  }

  return (name.row < 0 || check_cell(section, value, &name, headings))
         && (fault == NULL
             || rs_fail_at(section, value, "%s = %s: %s", value->name,
                           value->text, fault));
}

/**********************************************************************//**
  Refuse an element or a row that follows a gap, as readers stop at the gap.
**************************************************************************/
static bool check_no_gap(const struct rs_section *section,
                         const struct parsed_value *value,
                         const char *const *headings)
{
  const struct value_name name = value_name_split(value);
  const struct parsed_section *parsed = rs_parsed(section);
  const struct parsed_value *previous = value;

  if (headings != NULL && name.row > 0) {
    previous = value_at(parsed, name.key, name.row - 1, headings[0], 0);
  } else if (name.element > 0) {
    previous = value_at(parsed, name.key, -1, "", name.element - 1);
  }

  return previous != NULL
         || rs_fail_at(section, value,
                       _("%s follows a gap. Count from 0, and leave out no "
                         "number."),
                       value->name);
}

/**********************************************************************//**
  Check one of our own sections, which can have only those keys.
**************************************************************************/
bool misread_check_section(const struct rs_section *section,
                           const struct strvec *keys,
                           headings_fn headings_of)
{
  parsed_values_iterate(rs_parsed(section), value) {
    const struct value_name name = value_name_split(value);
    const char *const *headings = headings_of(name.key);

    if (!name_is_among(name.key, keys)) {
      return fail_unknown_key(section, value, &name, keys);
    }
    if (!check_value(section, value, headings)
        || !check_no_gap(section, value, headings)) {
      return FALSE;
    }
  } parsed_values_iterate_end;

  return TRUE;
}

/**********************************************************************//**
  Check one key of ours in a stock section. 'headings' is NULL if the key is
  not a table.
**************************************************************************/
bool misread_check_key(const struct rs_section *section, const char *key,
                       const char *const *headings)
{
  parsed_values_iterate(rs_parsed(section), value) {
    const struct value_name name = value_name_split(value);

    if (strcmp(name.key, key) == 0
        && (!check_value(section, value, headings)
            || !check_no_gap(section, value, headings))) {
      return FALSE;
    }
  } parsed_values_iterate_end;

  return TRUE;
}

/**********************************************************************//**
  Check all values of a table of requirements.
**************************************************************************/
static bool check_req_table(const struct rs_section *section,
                            const struct parsed_value *type_cell)
{
  const struct value_name table = value_name_split(type_cell);

  parsed_values_iterate(rs_parsed(section), value) {
    const struct value_name name = value_name_split(value);

    if (strcmp(name.key, table.key) == 0
        && !check_value(section, value, rs_req_headings)) {
      return FALSE;
    }
  } parsed_values_iterate_end;

  return TRUE;
}

/**********************************************************************//**
  Check the value if it is part of our rules in a section that
  misread_check_section() does not see.
**************************************************************************/
static bool check_if_ours(const struct rs_section *section,
                          const struct parsed_section *parsed,
                          const struct parsed_value *value)
{
  if (is_our_type_cell(parsed, value)) {
    return check_req_table(section, value);
  }
  if (strncmp(value->name, NATIVE_LIST_KEY, strlen(NATIVE_LIST_KEY)) == 0) {
    return check_value(section, value, NULL)
           && check_no_gap(section, value, NULL);
  }

  return value->entry != NULL || value->is_heading
         || !section_name_looks_ours(section->name)
         || secfile_section_by_name(section->file, section->name) != NULL
         || check_value(section, value, NULL);
}

/**********************************************************************//**
  Check our lists and requirements in all files, before any is read.
**************************************************************************/
bool misread_check_files(void)
{
  rs_sections_iterate(section, parsed) {
    parsed_values_iterate(parsed, value) {
      if (!check_if_ours(&section, parsed, value)) {
        return FALSE;
      }
    } parsed_values_iterate_end;
  } rs_sections_iterate_end;

  return TRUE;
}
