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
#include "shared.h"
#include "string_vector.h"

/* server */
#include "ruleset.h"

#include "rs_section.h"

/**********************************************************************//**
  Log a message between the file and section, and a last sentence.
**************************************************************************/
static void report(const struct rs_section *section, enum log_level level,
                   const char *last, const char *format, va_list args)
{
  char text[MAX_LEN_LOG_LINE];

  fc_vsnprintf(text, sizeof(text), format, args);
  ruleset_error(NULL, level, "\"%s\" [%s]: %s%s",
                secfile_name(section->file), section->name, text, last);
}

/**********************************************************************//**
  Report a mistake that stops the ruleset from loading. Returns FALSE.
**************************************************************************/
bool rs_fail(const struct rs_section *section, const char *format, ...)
{
  va_list args;

  va_start(args, format);
  report(section, LOG_ERROR, "", format, args);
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
  Whether the section is one of those.
**************************************************************************/
bool rs_warnings_are_accepted(const char *section_name)
{
  strvec_iterate(rs_no_warnings(), name) {
    if (strcmp(name, section_name) == 0) {
      return TRUE;
    }
  } strvec_iterate_end;

  return FALSE;
}

/**********************************************************************//**
  Report something that loads, but that the author should know.
**************************************************************************/
void rs_warn(const struct rs_section *section, const char *format, ...)
{
  va_list args;

  if (!rs_warnings_are_accepted(section->name)) {
    va_start(args, format);
    /* TRANS: follows a sentence */
    report(section, LOG_WARN,
           _(" To accept this, list the section in no_warnings of "
             "[connectors]."),
           format, args);
    va_end(args);
  }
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
  it holds anything else.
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
  Copy the key's text to 'buf' without stray spaces, and set '*found' to
  whether the key is there. Returns FALSE, after a report, if it holds
  anything but one text.
**************************************************************************/
bool rs_lookup_name(const struct rs_section *section, const char *key,
                    char *buf, size_t bufsz, bool *found)
{
  const char *text = secfile_lookup_str_default(
      section->file, NULL, "%s.%s", section->name, key);

  *found = rs_entry(section, key, 0) != NULL;
  fc_strlcpy(buf, text != NULL ? text : "", bufsz);
  remove_leading_trailing_spaces(buf);

  if ((*found && text == NULL) || rs_entry(section, key, 1) != NULL) {
    return rs_fail(section, _("%s must be one name in double quotes."),
                   key);
  }

  return TRUE;
}
