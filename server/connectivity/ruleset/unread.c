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
#include "section_file.h"
#include "string_vector.h"

/* common/connectivity */
#include "connectivity/rules/connector_keys.h"

/* server/connectivity */
#include "misread.h"
#include "rs_origin.h"

#include "unread.h"

/**********************************************************************//**
  Advice for the author about a connector section that nothing reads.
**************************************************************************/
const char *unread_section_advice(void)
{
  return _("A connector's section must be in game.ruleset, and be named "
           "like [connector_supply]. The defaults go there too, in "
           "[connectors], and barriers, named like [barrier_open_sea].");
}

/**********************************************************************//**
  Whether the loader has looked the value up.
**************************************************************************/
static bool was_read(const struct parsed_value *value)
{
  return value->entry != NULL && entry_was_read(value->entry);
}

/**********************************************************************//**
  Whether the value follows "*override" or "+=". No stock ruleset has one.
**************************************************************************/
static bool is_derived(const struct parsed_value *value)
{
  return value->statement->override_mark > 0
         || value->statement->assignment == ASSIGN_APPEND;
}

/**********************************************************************//**
  Whether nothing has read the section, and it looks like one of ours.
**************************************************************************/
static bool is_stray_section(const struct parsed_section *parsed)
{
  bool has_entries = FALSE, has_our_key = FALSE;

  parsed_values_iterate(parsed, value) {
    if (was_read(value)) {
      return FALSE;
    }
    has_entries |= !value->is_heading && value->text[0] != '\0';
    has_our_key |= strcmp(value->name, "class") == 0
                   || strcmp(value->name, "connectors") == 0;
  } parsed_values_iterate_end;

  return has_our_key
         || (has_entries && section_name_looks_ours(parsed->name));
}

/**********************************************************************//**
  Warn of an unread key, and name a similar one that the section has.
**************************************************************************/
static void warn_of_key(const struct rs_section *section,
                        const struct parsed_value *unread)
{
  const struct value_name wrong = value_name_split(unread);
  struct strvec *similar = strvec_new();
  struct astring hint = ASTRING_INIT;

  parsed_values_iterate(rs_parsed(section), value) {
    const struct value_name name = value_name_split(value);

    if (was_read(value) && strcmp(name.key, wrong.key) != 0
        && name_is_like(name.key, wrong.key)
        && !name_is_among(name.key, similar)) {
      strvec_append(similar, name.key);
    }
  } parsed_values_iterate_end;

  if (strvec_size(similar) > 0) {
    name_hint_among(&hint, wrong.key, similar);
  } else {
    astr_set(&hint, "%s",
             _("Check its spelling, and that of the section."));
  }
  /* TRANS: a ruleset key ... what would be right */
  rs_warn_at(section, unread, _("Nothing reads the key \"%s\". %s"),
             unread->name, astr_str(&hint));
  astr_free(&hint);
  strvec_destroy(similar);
}

/**********************************************************************//**
  Warn of an unread value if it is ours or derived. Returns TRUE for such a
  value.
**************************************************************************/
static bool warn_of_unread(const struct rs_section *section,
                           const struct parsed_section *parsed,
                           const struct parsed_value *value)
{
  const struct value_name name = value_name_split(value);
  bool in_our_table = table_names_our_kind(parsed, name.key);

  if (in_our_table && value_names_our_kind(value)) {
    rs_warn_at(
        section, value,
        _("Nothing reads the %s row %s%d. Number the rows from 0 with "
          "no gap, and check the spelling of the key and of the "
          "section."),
        value->text, name.key, name.row);
  } else if (name.row < 0 && strstr(name.key, "reqs") != NULL
             && value_names_our_kind(value)) {
    rs_warn_at(section, value,
               _("%s must be a table in braces, with a row of headings."),
               name.key);
  } else if (!in_our_table && !is_derived(value)) {
    return FALSE;
  } else if (name.element > 0 && name.row >= 0) {
    rs_warn_at(section, value,
               _("Row %s%d has more cells than headings. Add a heading for "
                 "%s, or take out the comma before it."),
               name.key, name.row, value->text);
  } else if (name.element > 0
             && value->statement->assignment == ASSIGN_APPEND) {
    rs_warn_at(
        section, value,
        _("Nothing reads what \"+=\" appends to \"%s\". It does not "
          "add numbers. To change a value, set it with \"=\" below a "
          "line \"*override\"."),
        name.key);
  } else if (name.element > 0) {
    rs_warn_at(
        section, value,
        _("Nothing reads the value %s of \"%s\". The key takes fewer "
          "values."),
        value->text, name.key);
  } else {
    warn_of_key(section, value);
  }

  return TRUE;
}

/**********************************************************************//**
  Warn of the section's unread and misread values, once for each key.
**************************************************************************/
static void warn_of_values(const struct rs_section *section,
                           const struct parsed_section *parsed)
{
  struct strvec *warned = strvec_new();

  parsed_values_iterate(parsed, value) {
    struct value_name name;

    /* A lone "" is a way to empty a table, and no reader asks for it. */
    if (value->is_heading || (was_read(value) && !is_derived(value))
        || (value->text[0] == '\0'
            && (value->statement->has_replaced
                || section_name_looks_ours(section->name)))) {
      continue;
    }
    name = value_name_split(value);
    if (name_is_among(name.key, warned)) {
      continue;
    }
    if (!was_read(value)) {
      if (warn_of_unread(section, parsed, value)) {
        strvec_append(warned, name.key);
      }
    } else if (value_fault(value) != NULL) {
      rs_warn_at(section, value, "%s = %s: %s", value->name, value->text,
                 value_fault(value));
      strvec_append(warned, name.key);
    }
  } parsed_values_iterate_end;
  strvec_destroy(warned);
}

/**********************************************************************//**
  Warn of unread keys that look like "native_tiles". The lists must have
  been read.
**************************************************************************/
void unread_warn_of_lists(const struct section_file *file)
{
  rs_sections_iterate(section, parsed) {
    if (section.file != file) {
      continue;
    }
    parsed_values_iterate(parsed, value) {
      if (!was_read(value) && strchr(value->name, ',') == NULL
          && name_is_like(value->name, NATIVE_LIST_KEY)) {
        rs_warn_at(
            &section, value,
            _("Nothing reads the key \"%s\". A list is written %s, in "
              "a section named like [unitclass_land]."),
            value->name, NATIVE_LIST_KEY);
        /* Mark the list as read, so that unread_warn() skips it. */
        for (int i = 0; rs_entry(&section, value->name, i) != NULL; i++) {
        }
      }
    } parsed_values_iterate_end;
  } rs_sections_iterate_end;
}

/**********************************************************************//**
  Give the other warnings. All files must have been read, and still be open.
**************************************************************************/
void unread_warn(void)
{
  struct strvec *section_names = strvec_new();

  rs_sections_iterate(section, parsed) {
    strvec_append(section_names, section.name);
    if (is_stray_section(parsed)) {
      /* TRANS: %s is what would be right */
      rs_warn(&section, _("Nothing reads this section. %s"),
              unread_section_advice());
    } else {
      warn_of_values(&section, parsed);
    }
  } rs_sections_iterate_end;

  strvec_iterate(rs_no_warnings(), name) {
    if (!name_is_among(name, section_names)) {
      struct astring hint = ASTRING_INIT;

      name_hint_among(&hint, name, section_names);
      /* TRANS: a ruleset key ... a section ... what would be right */
      rs_warn(rs_origin(connectors_defaults()),
              _("%s: there is no section \"%s\". %s"), NO_WARNINGS_KEY,
              name, astr_str(&hint));
      astr_free(&hint);
    }
  } strvec_iterate_end;
  strvec_destroy(section_names);
}
