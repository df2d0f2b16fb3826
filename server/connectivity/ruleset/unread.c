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
#include "connectivity/rules/connector_req.h"

/* server/connectivity */
#include "rs_origin.h"

#include "unread.h"

#define TYPE_HEADING ".type"

/**********************************************************************//**
  What to do with a connector's section that nothing reads.
**************************************************************************/
const char *unread_section_mend(void)
{
  return _("A connector's section must be in game.ruleset, and be named "
           "like [connector_supply]. The defaults go there too, in "
           "[connectors], and barriers, named like [barrier_open_sea].");
}

/**********************************************************************//**
  Whether nothing has read the section, and it looks like one of ours.
**************************************************************************/
static bool is_stray(const struct rs_section *section,
                     const struct entry_list *entries)
{
  bool ours = strcmp(section->name, CONNECTOR_DEFAULTS_SECTION) == 0
              && entry_list_size(entries) > 0;

  entry_list_iterate(entries, pentry) {
    if (entry_was_read(pentry)) {
      return FALSE;
    }
    ours = ours || strcmp(entry_name(pentry), "class") == 0
           || strcmp(entry_name(pentry), "connectors") == 0;
  } entry_list_iterate_end;

  return ours;
}

/**********************************************************************//**
  Warn if the entry is the type of a requirement of ours that nothing has
  read.
**************************************************************************/
static void warn_of_row(const struct rs_section *section,
                        const struct entry *pentry)
{
  const char *name = entry_name(pentry), *heading = strrchr(name, '.');
  const char *type;

  if (!entry_was_read(pentry) && heading != NULL
      && strcmp(heading, TYPE_HEADING) == 0
      && entry_type_get(pentry) == ENTRY_STR && entry_str_get(pentry, &type)
      && is_connector_req(&(struct requirement){
          .source.kind = universals_n_by_name(type, fc_strcasecmp) })) {
    rs_warn(
        section,
        _("Nothing reads the %s row %.*s. Number the rows from 0 with no "
          "gap, and check the spelling of the key and of the section."),
        type, (int) (heading - name), name);
  }
}

/**********************************************************************//**
  Append the names of all sections.
**************************************************************************/
static void names_of_sections(struct strvec *names)
{
  rs_sections_iterate(section) {
    strvec_append(names, section.name);
  } rs_sections_iterate_end;
}

/**********************************************************************//**
  Whether some file has that section.
**************************************************************************/
static bool section_exists(const char *name)
{
  rs_sections_iterate(section) {
    if (strcmp(section.name, name) == 0) {
      return TRUE;
    }
  } rs_sections_iterate_end;

  return FALSE;
}

/**********************************************************************//**
  Give the warnings. All files must have been read, and still be open.
**************************************************************************/
void unread_warn(void)
{
  rs_sections_iterate(section) {
    const struct entry_list *entries = section_entries(
        secfile_section_by_name(section.file, section.name));

    if (is_stray(&section, entries)) {
      /* TRANS: %s is what would be right */
      rs_warn(&section, _("Nothing reads this section. %s"),
              unread_section_mend());
      continue;
    }
    entry_list_iterate(entries, pentry) {
      warn_of_row(&section, pentry);
    } entry_list_iterate_end;
  } rs_sections_iterate_end;

  strvec_iterate(rs_no_warnings(), name) {
    if (!section_exists(name)) {
      struct astring hint = ASTRING_INIT;

      name_hint(&hint, name, names_of_sections);
      /* TRANS: a ruleset key ... a section ... what would be right */
      rs_warn(rs_origin(connectors_defaults()),
              _("%s: there is no section \"%s\". %s"), NO_WARNINGS_KEY,
              name, astr_str(&hint));
      astr_free(&hint);
    }
  } strvec_iterate_end;
}
