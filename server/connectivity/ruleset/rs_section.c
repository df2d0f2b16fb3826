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
#include "astring.h"
#include "fcintl.h"
#include "log.h"
#include "registry.h"
#include "registry_derive.h"
#include "shared.h"
#include "string_vector.h"

/* common */
#include "name_translation.h"
#include "requirements.h"

/* server */
#include "ruleset.h"

#include "rs_section.h"

/**********************************************************************//**
  Log a message with the file and section, and with the value's line unless
  'value' is NULL.
**************************************************************************/
static void report(const struct rs_section *section,
                   const struct parsed_value *value, enum log_level level,
                   const char *format, va_list args)
{
  char text[MAX_LEN_LOG_LINE];

  if (level == LOG_WARN && rs_warnings_are_accepted(section->name)) {
    return;
  }

  fc_vsnprintf(text, sizeof(text), format, args);
  if (value != NULL) {
    /* TRANS: follows a sentence */
    cat_snprintf(text, sizeof(text), _(" See file \"%s\", line %d."),
                 value->filename, value->line);
  }
  if (level == LOG_WARN) {
    /* TRANS: follows a sentence */
    sz_strlcat(text,
               _(" To accept this, list the section in no_warnings of "
                 "[connectors]."));
  }
  ruleset_error(NULL, level, "\"%s\" [%s]: %s", secfile_name(section->file),
                section->name, text);
}

/**********************************************************************//**
  Report a mistake that stops the ruleset from loading. 'value' is the
  mistake's place, or NULL. Returns FALSE.
**************************************************************************/
bool rs_fail_at(const struct rs_section *section,
                const struct parsed_value *value, const char *format, ...)
{
  va_list args;

  va_start(args, format);
  report(section, value, LOG_ERROR, format, args);
  va_end(args);

  return FALSE;
}

/**********************************************************************//**
  The sections whose warnings the author accepts.
**************************************************************************/
struct strvec *rs_no_warnings(void)
{
  static struct strvec *sections;

  if (sections == NULL) {
    sections = strvec_new();
  }

  return sections;
}

/**********************************************************************//**
  Whether "no_warnings" lists the section.
**************************************************************************/
bool rs_warnings_are_accepted(const char *section_name)
{
  return name_is_among(section_name, rs_no_warnings());
}

/**********************************************************************//**
  Warn the author of something that loads but may be a mistake. 'value' is
  the place to name, or NULL.
**************************************************************************/
void rs_warn_at(const struct rs_section *section,
                const struct parsed_value *value, const char *format, ...)
{
  va_list args;

  va_start(args, format);
  report(section, value, LOG_WARN, format, args);
  va_end(args);
}

/**********************************************************************//**
  The section as it was written, or NULL if the file lacks it.
**************************************************************************/
const struct parsed_section *rs_parsed(const struct rs_section *section)
{
  const struct parsed_section *parsed =
      secfile_parsed_sections(section->file);

  while (parsed != NULL && strcmp(parsed->name, section->name) != 0) {
    parsed = parsed->next;
  }

  return parsed;
}

/**********************************************************************//**
  Report a name that 'key' cannot have, and free the hint. Returns FALSE.
**************************************************************************/
bool rs_fail_hinted(const struct rs_section *section, const char *key,
                    const char *wrong, struct astring *hint)
{
  /* TRANS: a ruleset key ... its value ... what would be right */
  rs_fail(section, _("%s: unknown name \"%s\". %s"), key, wrong,
          astr_str(hint));
  astr_free(hint);

  return FALSE;
}

/**********************************************************************//**
  Report a name that is not among those that 'key' can have. Returns FALSE.
**************************************************************************/
bool rs_fail_unknown(const struct rs_section *section, const char *key,
                     const char *wrong, name_lister_fn list_names)
{
  struct astring hint = ASTRING_INIT;

  name_hint(&hint, wrong, list_names);

  return rs_fail_hinted(section, key, wrong, &hint);
}

/**********************************************************************//**
  One element of the key's value, counted from 0, or NULL.
**************************************************************************/
const struct entry *rs_entry(const struct rs_section *section,
                             const char *key, int element)
{
  return secfile_entry_lookup(section->file, "%s.%s,%d", section->name, key,
                              element);
}

/**********************************************************************//**
  Append the key's texts, if it has any. Returns FALSE, after a report, if
  the key holds anything else.
**************************************************************************/
bool rs_lookup_texts(const struct rs_section *section, const char *key,
                     struct strvec *texts)
{
  const struct entry *pentry;

  for (int i = 0; (pentry = rs_entry(section, key, i)) != NULL; i++) {
    const char *text;

    if (entry_str_get(pentry, &text)) {
      strvec_append(texts, text);
    } else {
      return rs_fail(section, _("%s must be text in double quotes."), key);
    }
  }

  return TRUE;
}

/**********************************************************************//**
  Like rs_lookup_texts(), without the spaces at the ends of each text.
**************************************************************************/
bool rs_lookup_names(const struct rs_section *section, const char *key,
                     struct strvec *names)
{
  bool ok = rs_lookup_texts(section, key, names);

  strvec_iterate(names, name) {
    remove_leading_trailing_spaces((char *) name);
  } strvec_iterate_end;

  return ok;
}

/**********************************************************************//**
  Copy the key's text to 'buf' without spaces at its ends, or "" if the
  section lacks the key. Returns FALSE, after a report, if the key holds
  anything but one text that fits.
**************************************************************************/
bool rs_lookup_name(const struct rs_section *section, const char *key,
                    char *buf, size_t bufsz)
{
  const struct entry *pentry = rs_entry(section, key, 0);
  const char *text = "";
  char trimmed[MAX_LEN_LOG_LINE];

  buf[0] = '\0';
  if ((pentry != NULL && !entry_str_get(pentry, &text))
      || rs_entry(section, key, 1) != NULL) {
    return rs_fail(section, _("%s must be one name in double quotes."),
                   key);
  }
  sz_strlcpy(trimmed, text);
  remove_leading_trailing_spaces(trimmed);

  return fc_strlcpy(buf, trimmed, bufsz) < bufsz
         || rs_fail(
             section,
             _("The name \"%s\" is too long. The limit is %d bytes."),
             trimmed, (int) bufsz - 1);
}

/**********************************************************************//**
  Like rs_lookup_name(), for a name that must be there.
**************************************************************************/
bool rs_lookup_required(const struct rs_section *section, const char *key,
                        char *buf, size_t bufsz)
{
  return rs_lookup_name(section, key, buf, bufsz)
         && (buf[0] != '\0' || rs_fail(section, _("%s is missing."), key));
}

/**********************************************************************//**
  Read a key that must be one number within a range.
**************************************************************************/
bool rs_lookup_int(const struct rs_section *section, const char *key,
                   int min, int max, int *number)
{
  const struct entry *pentry = rs_entry(section, key, 0);

  return (pentry != NULL && entry_type_get(pentry) == ENTRY_INT
          && entry_int_get(pentry, number) && *number >= min
          && *number <= max && rs_entry(section, key, 1) == NULL)
         || rs_fail(section,
                    _("%s must be one whole number from %d to %d, without "
                      "quotes."),
                    key, min, max);
}

/**********************************************************************//**
  Read "name" and "rule_name".
**************************************************************************/
bool rs_load_title(const struct rs_section *section,
                   struct name_translation *title)
{
  char name[MAX_LEN_NAME], rule_name[MAX_LEN_NAME];

  if (!rs_lookup_required(section, "name", name, sizeof(name))
      || !rs_lookup_name(section, "rule_name", rule_name,
                         sizeof(rule_name))) {
    return FALSE;
  }
  names_set(title, NULL, name, rule_name[0] != '\0' ? rule_name : NULL);

  return TRUE;
}

/**********************************************************************//**
  Report a requirement that a key cannot have. Returns FALSE.
**************************************************************************/
bool rs_fail_row(const struct rs_section *section, const char *key,
                 const struct requirement *preq, const char *advice)
{
  /* TRANS: a ruleset key ... a requirement's type ... its name ... its
   * range ... what would be right */
  return rs_fail(
      section, _("%s cannot have %s \"%s\" at %s range. %s"), key,
      universal_type_rule_name(&preq->source),
      universal_rule_name(&preq->source),
      req_range_is_valid(preq->range) ? req_range_name(preq->range) : "?",
      advice);
}
