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

/* common */
#include "extras.h"
#include "terrain.h"

/* server/connectivity */
#include "rs_origin.h"
#include "unread.h"

#include "class_hint.h"

/**********************************************************************//**
  The text of a key without its qualifier, or "".
**************************************************************************/
static const char *text_of(const struct rs_section *section,
                           const char *key)
{
  const char *text = secfile_lookup_str_default(section->file, "", "%s.%s",
                                                section->name, key);

  return Qn_(text);
}

/**********************************************************************//**
  The rule name of what the section defines.
**************************************************************************/
static const char *rule_name_of(const struct rs_section *section)
{
  return text_of(section, rs_entry(section, "rule_name", 0) != NULL
                              ? "rule_name"
                              : "name");
}

/**********************************************************************//**
  The name of a class whose native-tile list has only 'name', or NULL. Reads
  the files, as the lists may not be loaded yet.
**************************************************************************/
static const char *class_that_lists_only(const char *name)
{
  rs_sections_iterate(section, parsed) {
    if (fc_strcasecmp(text_of(&section, "native_tiles"), name) == 0
        && rs_entry(&section, "native_tiles", 1) == NULL) {
      return rule_name_of(&section);
    }
  } rs_sections_iterate_end;

  return NULL;
}

/**********************************************************************//**
  If 'wrong' names an extra or a terrain, set 'hint' to name a class that
  travels on it, or to show how to add such a class.
**************************************************************************/
bool class_hint(struct astring *hint, const char *wrong)
{
  const struct extra_type *pextra = extra_type_by_rule_name(wrong);
  const struct terrain *pterrain = terrain_by_rule_name(wrong);
  const char *name, *class_name;

  if (pextra == NULL && pterrain == NULL) {
    return FALSE;
  }
  name = pextra != NULL ? extra_rule_name(pextra)
                        : terrain_rule_name(pterrain);
  astr_set(
      hint,
      pextra != NULL
          ? _("%s is an extra, and a unit class that runs on it is wanted.")
          : _("%s is a terrain, and a unit class that runs on it is "
              "wanted."),
      name);

  class_name = class_that_lists_only(name);
  if (class_name != NULL) {
    /* TRANS: follows a sentence; %s is a unit class */
    astr_add(hint, _(" Write \"%s\"."), class_name);
  } else {
    char section[MAX_LEN_NAME];

    sz_strlcpy(section, name);
    for (char *c = section; *c != '\0'; c++) {
      *c = fc_isalnum(*c) ? fc_tolower(*c) : '_';
    }
    /* TRANS: follows a sentence. "Link" must stay, as it is part of a name. */
    astr_add(hint, _(" Write \"%s Link\", and add this to units.ruleset:"),
             name);
    astr_add(hint,
             "\n\t[unitclass_%s_link]\n\tname = \"%s Link\"\n\tmin_speed = "
             "1\n\thp_loss_pct = 0\n\tnative_tiles = \"%s\"",
             section, name, name);
  }

  return TRUE;
}

/**********************************************************************//**
  Like class_hint(), but first look for a section that has the name and is
  misspelt or in the wrong file.
**************************************************************************/
bool connector_hint(struct astring *hint, const char *wrong)
{
  rs_sections_iterate(section, parsed) {
    /* Units and terrains have a "class" too, but also a "graphic". */
    if (rs_entry(&section, "class", 0) != NULL
        && rs_entry(&section, "graphic", 0) == NULL
        && fc_strcasecmp(rule_name_of(&section), Qn_(wrong)) == 0) {
      /* TRANS: a section ... a file ... what would be right */
      astr_set(hint, _("[%s] in \"%s\" has that name. %s"), section.name,
               secfile_name(section.file), unread_section_advice());
      return TRUE;
    }
  } rs_sections_iterate_end;

  return class_hint(hint, wrong);
}
