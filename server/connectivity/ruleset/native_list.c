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

#include <stdarg.h>

/* utility */
#include "fcintl.h"
#include "registry.h"
#include "shared.h"

/* common */
#include "extras.h"
#include "terrain.h"

#include "native_list.h"

static bool fail(struct native_mistake *mistake, const char *format, ...)
    fc__attribute((__format__(__printf__, 2, 3)));

/**********************************************************************//**
  Put a mistake into words, and return FALSE.
**************************************************************************/
static bool fail(struct native_mistake *mistake, const char *format, ...)
{
  va_list args;

  va_start(args, format);
  fc_vsnprintf(mistake->text, sizeof(mistake->text), format, args);
  va_end(args);

  return FALSE;
}

/**********************************************************************//**
  An element of the section's list, or NULL.
**************************************************************************/
static const struct entry *element_of(struct section_file *file,
                                      const char *section, int index)
{
  return secfile_entry_lookup(file, "%s." NATIVE_LIST_KEY ",%d", section,
                              index);
}

/**********************************************************************//**
  Whether the class's list has a terrain so far.
**************************************************************************/
static bool has_terrains(const struct unit_class *pclass)
{
  const struct native_tiles *rule = &pclass->native_tiles;

  return rule->entry_count > 0
         && rule->entries[rule->entry_count - 1].terrain != NULL;
}

/**********************************************************************//**
  Find the extra or terrain that an entry names. 'text' is trimmed in place.
**************************************************************************/
static bool parse_entry(struct native_mistake *mistake,
                        const struct unit_class *pclass, char *text,
                        struct native_entry *entry)
{
  char *name = skip_leading_spaces(text);

  *entry = (struct native_entry){ .negated = name[0] == '!' };
  name = skip_leading_spaces(name + (entry->negated ? 1 : 0));
  remove_trailing_spaces(name);

  if (name[0] == '\0') {
    return fail(mistake,
                _("%s: \"%s\" names nothing. Write an extra or a "
                  "terrain, as in \"!River\"."),
                NATIVE_LIST_KEY, text);
  }

  /* Where an extra and a terrain share a name, the place in the list tells
   * which is meant. */
  entry->extra = extra_type_by_rule_name(name);
  if (entry->extra == NULL || has_terrains(pclass)) {
    entry->terrain = terrain_by_rule_name(name);
  }
  if (entry->terrain != NULL) {
    entry->extra = NULL;
  } else if (entry->extra == NULL && strchr(name, ',') != NULL) {
    return fail(
        mistake,
        _("%s: \"%s\" looks like a whole list inside one pair of quotes. "
          "Give each entry its own, as in \"Road\", \"!River\"."),
        NATIVE_LIST_KEY, text);
  } else if (entry->extra == NULL) {
    sz_strlcpy(mistake->unknown, name);

    return fail(mistake, _("%s: \"%s\" is no extra or terrain."),
                NATIVE_LIST_KEY, name);
  } else if (has_terrains(pclass)) {
    return fail(
        mistake,
        _("%s: the terrain \"%s\" comes before the extra \"%s\". Terrains "
          "must follow the last extra."),
        NATIVE_LIST_KEY,
        terrain_rule_name(pclass->native_tiles
                              .entries[pclass->native_tiles.entry_count - 1]
                              .terrain),
        name);
  }

  if (native_tiles_entry(pclass, entry->extra, entry->terrain) != NULL) {
    return fail(mistake,
                _("%s: \"%s\" is listed twice. Keep one of the two."),
                NATIVE_LIST_KEY, name);
  }

  return TRUE;
}

/**********************************************************************//**
  Read the list in one class's section, if it has one. Terrains and extras
  must have been loaded.
**************************************************************************/
bool native_list_read(struct section_file *file, const char *section,
                      struct unit_class *pclass,
                      struct native_mistake *mistake)
{
  const struct entry *pentry;

  mistake->unknown[0] = '\0';
  for (int i = 0; (pentry = element_of(file, section, i)) != NULL; i++) {
    const char *value;
    char text[NATIVE_MISTAKE_LEN];
    struct native_entry entry;

    if (!entry_str_get(pentry, &value)) {
      return fail(mistake,
                  _("%s: entry %d must be a name in double quotes."),
                  NATIVE_LIST_KEY, i + 1);
    }
    if (i == 0 && value[0] == '\0'
        && element_of(file, section, 1) == NULL) {
      /* The way that rulesets write an empty list */
      return TRUE;
    }

    sz_strlcpy(text, value);
    if (!parse_entry(mistake, pclass, text, &entry)) {
      return FALSE;
    }
    if (!native_tiles_append(pclass, entry)) {
      return fail(
          mistake,
          _("%s: \"%s\" would start more than %d layers. Each change "
            "between entries with and without \"!\" starts one."),
          NATIVE_LIST_KEY, value, NATIVE_MAX_LAYERS);
    }
  }

  return TRUE;
}
