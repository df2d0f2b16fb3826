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
#include "requirements.h"

#include "rs_keys.h"

const char *const rs_req_headings[] = { "type",    "name",     "range",
                                        "present", "survives", "quiet",
                                        NULL };

/* An entry's name without its numbers, as "reqs.type", and its key */
struct entry_words {
  char name[MAX_LEN_NAME], key[MAX_LEN_NAME];
};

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
  The words of an entry's name.
**************************************************************************/
static struct entry_words words_of(const struct entry *pentry)
{
  struct entry_words words;

  sz_strlcpy(words.name, entry_name(pentry));
  strip_numbers(words.name);
  fc_strlcpy(words.key, words.name, strcspn(words.name, ".") + 1);

  return words;
}

/**********************************************************************//**
  The section's entries.
**************************************************************************/
static const struct entry_list *entries_of(const struct rs_section *section)
{
  return section_entries(
      secfile_section_by_name(section->file, section->name));
}

/**********************************************************************//**
  Whether the name is one of those.
**************************************************************************/
static bool is_among(const char *name, const struct strvec *names)
{
  strvec_iterate(names, candidate) {
    if (strcmp(candidate, name) == 0) {
      return TRUE;
    }
  } strvec_iterate_end;

  return FALSE;
}

/**********************************************************************//**
  rs_keys_check() of one entry.
**************************************************************************/
static bool check_entry(const struct rs_section *section,
                        const struct entry *pentry,
                        const struct strvec *keys, headings_fn headings_of)
{
  const struct entry_words words = words_of(pentry);
  const char *const *heading =
      is_among(words.key, keys) ? headings_of(words.key) : NULL;
  bool is_cell = strchr(words.name, '.') != NULL;
  struct strvec *known = strvec_new();
  const char *text;
  bool ok = TRUE;

  if (is_cell && heading != NULL) {
    for (; *heading != NULL; heading++) {
      char cell[2 * MAX_LEN_NAME];

      fc_snprintf(cell, sizeof(cell), "%s.%s", words.key, *heading);
      strvec_append(known, cell);
    }
  } else {
    strvec_copy(known, keys);
  }

  if (!is_among(words.name, known)) {
    struct astring hint = ASTRING_INIT;

    name_hint_with_all(&hint, words.name, known);
    ok = rs_fail_hinted(section, _("key"), words.name, &hint);
  } else if (heading != NULL && !is_cell
             && (!entry_str_get(pentry, &text) || text[0] != '\0')) {
    ok = rs_fail(section,
                 _("%s must be a table in braces, with a row of headings."),
                 words.name);
  }
  strvec_destroy(known);

  return ok;
}

/**********************************************************************//**
  Refuse an entry that is not of those keys, as Freeciv would ignore it in
  silence.
**************************************************************************/
bool rs_keys_check(const struct rs_section *section,
                   const struct strvec *keys, headings_fn headings_of)
{
  entry_list_iterate(entries_of(section), pentry) {
    if (!check_entry(section, pentry, keys, headings_of)) {
      return FALSE;
    }
  } entry_list_iterate_end;

  return TRUE;
}

/**********************************************************************//**
  Whether the section has the key, in any form.
**************************************************************************/
bool rs_key_is_given(const struct rs_section *section, const char *key)
{
  entry_list_iterate(entries_of(section), pentry) {
    const struct entry_words words = words_of(pentry);

    if (strcmp(words.key, key) == 0) {
      return TRUE;
    }
  } entry_list_iterate_end;

  return FALSE;
}

/**********************************************************************//**
  Read a name that must be there.
**************************************************************************/
bool rs_lookup_required(const struct rs_section *section, const char *key,
                        char *buf, size_t bufsz)
{
  bool found;

  return rs_lookup_name(section, key, buf, bufsz, &found)
         && (buf[0] != '\0' || rs_fail(section, _("%s is missing."), key));
}

/**********************************************************************//**
  Read "name" and "rule_name".
**************************************************************************/
bool rs_load_title(const struct rs_section *section,
                   struct name_translation *title)
{
  char name[2 * MAX_LEN_NAME], rule_name[2 * MAX_LEN_NAME];
  bool has_rule_name;

  if (!rs_lookup_required(section, "name", name, sizeof(name))
      || !rs_lookup_name(section, "rule_name", rule_name, sizeof(rule_name),
                         &has_rule_name)) {
    return FALSE;
  }
  if (MAX(strlen(name), strlen(rule_name)) >= MAX_LEN_NAME) {
    return rs_fail(
        section, _("The name \"%s\" is too long. The limit is %d bytes."),
        strlen(name) >= MAX_LEN_NAME ? name : rule_name, MAX_LEN_NAME - 1);
  }
  names_set(title, NULL, name, rule_name[0] != '\0' ? rule_name : NULL);

  return TRUE;
}

/**********************************************************************//**
  Report a requirement that a key cannot have. Returns FALSE.
**************************************************************************/
bool rs_fail_row(const struct rs_section *section, const char *key,
                 const struct requirement *preq, const char *mend)
{
  /* TRANS: a ruleset key ... a requirement's type ... its name ... its
   * range ... what would be right */
  return rs_fail(
      section, _("%s cannot have %s \"%s\" at %s range. %s"), key,
      universal_type_rule_name(&preq->source),
      universal_rule_name(&preq->source),
      req_range_is_valid(preq->range) ? req_range_name(preq->range) : "?",
      mend);
}
