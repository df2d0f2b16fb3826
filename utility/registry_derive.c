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

/* The registry is flat. The vector "flags" is the entries "flags",
 * "flags,1" and so on, and the table "reqs" is "reqs0.type", "reqs0.name",
 * "reqs1.type" and so on. A file may also set any of those by itself. */

#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

/* utility */
#include "astring.h"
#include "fcintl.h"
#include "inputfile.h"
#include "log.h"
#include "mem.h"
#include "registry.h"
#include "section_file.h"
#include "shared.h"
#include "string_vector.h"

#include "registry_derive.h"

#define RULESET_SUFFIX ".ruleset"
#define DIRECTIVE "*override"
#define BLANKS " \t\v\f\r"
#define DIGITS "0123456789"

#define SPECHASH_TAG value
#define SPECHASH_ASTR_KEY_TYPE
#define SPECHASH_IDATA_TYPE struct parsed_value *
#include "spechash.h"

struct derivation {
  struct parsed_section *sections;
  struct parsed_section *section; /* The one that is being read */
  struct statement *last;
  int next_number;
  struct value_hash *by_path; /* The values that have an entry */
  struct strvec *filenames;

  struct astring path;
  struct astring error; /* The first one */
};

/* Where a value stands in a key */
struct position {
  enum key_shape shape;
  long index;
};

static void fail(struct derivation *derivation, const char *filename,
                 int line, const char *format, ...)
    fc__attribute((__format__(__printf__, 4, 5)));

/**********************************************************************//**
  Note an error. The parser reads on, but the file is refused in the end.
**************************************************************************/
static void fail(struct derivation *derivation, const char *filename,
                 int line, const char *format, ...)
{
  char message[MAX_LEN_LOG_LINE];
  va_list args;

  if (astr_empty(&derivation->error)) {
    va_start(args, format);
    fc_vsnprintf(message, sizeof(message), format, args);
    va_end(args);
    astr_set(&derivation->error, _("file \"%s\", line %d: %s"), filename,
             line, message);
  }
}

/**********************************************************************//**
  The key in 'by_path' for a name in the current section. Valid until the
  next call.
**************************************************************************/
static const char *path_of(struct derivation *derivation, const char *name)
{
  astr_set(&derivation->path, "%s]%s", derivation->section->name, name);

  return astr_str(&derivation->path);
}

/**********************************************************************//**
  A copy of the name that lasts as long as the derivation.
**************************************************************************/
static const char *keep_filename(struct derivation *derivation,
                                 const char *filename)
{
  if (strvec_size(derivation->filenames) == 0
      || strcmp(strvec_get(derivation->filenames, 0), filename) != 0) {
    strvec_prepend(derivation->filenames, filename);
  }

  return strvec_get(derivation->filenames, 0);
}

/**********************************************************************//**
  The last statement sets a value that is set already.
**************************************************************************/
static void fail_as_set_twice(struct derivation *derivation,
                              const struct parsed_value *first)
{
  const struct statement *last = derivation->last;

  if (first->statement == last) {
    fail(derivation, last->filename, last->line,
         _("\"%s\" in [%s] has the heading \"%s\" twice."), last->key,
         derivation->section->name, strrchr(first->name, '.') + 1);
  } else {
    fail(derivation, last->filename, last->line,
         _("\"%s\" is set twice in [%s]. To replace it, put a line "
           "\"*override\" between the two. To add to it, write \"+=\". "
           "It is first set in file \"%s\", line %d."),
         last->key, derivation->section->name, first->statement->filename,
         first->statement->line);
  }
}

/**********************************************************************//**
  Add a value of the last statement to the current section.
**************************************************************************/
static struct parsed_value *value_new(struct derivation *derivation,
                                      struct inputfile *inf,
                                      const char *name, const char *token)
{
  struct inf_cursor cursor = inf_cursor_get(inf);
  struct parsed_value *value = fc_malloc(sizeof(*value));

  *value = (struct parsed_value){
    .statement = derivation->last,
    .filename = keep_filename(derivation, cursor.filename),
    .line = cursor.line_num,
    .name = fc_strdup(name),
    .text =
        fc_strdup(token[0] == '"' || token[0] == '$' ? token + 1 : token)
  };
  parsed_value_list_append(derivation->section->values, value);

  return value;
}

/**********************************************************************//**
  Free a value, but not its entry.
**************************************************************************/
static void value_destroy(struct parsed_value *value)
{
  free(value->name);
  free(value->text);
  free(value);
}

/**********************************************************************//**
  Take a value and its entry out of the file.
**************************************************************************/
static void remove_value(struct derivation *derivation,
                         struct parsed_value *value)
{
  if (value->entry != NULL) {
    value_hash_remove(derivation->by_path,
                      path_of(derivation, value->name));
    entry_destroy(value->entry);
  }
  parsed_value_list_remove(derivation->section->values, value);
}

/**********************************************************************//**
  Is the value part of the key? If so, say where it stands.
**************************************************************************/
static bool find_in_key(const struct parsed_value *value, const char *key,
                        struct position *position)
{
  const char *rest = value->name;
  size_t digits;

  if (strncmp(rest, key, strlen(key)) != 0) {
    return FALSE;
  }
  rest += strlen(key);
  position->shape = *rest == '\0' || *rest == ',' ? KEY_VECTOR : KEY_TABLE;
  position->index = 0;
  if (*rest == '\0') {
    return TRUE;
  }

  rest += *rest == ',';
  digits = strspn(rest, DIGITS);
  position->index = strtol(rest, NULL, 10);

  return digits > 0
         && rest[digits] == (position->shape == KEY_TABLE ? '.' : '\0');
}

/**********************************************************************//**
  Remove the values that the last statement's key had before the directive.
**************************************************************************/
static void remove_overridden(struct derivation *derivation)
{
  struct statement *last = derivation->last;
  struct position position;

  parsed_values_iterate(derivation->section, value) {
    if (value->statement == last
        || !find_in_key(value, last->key, &position)) {
      continue;
    }
    if (last->assignment == ASSIGN_UNKNOWN) {
      fail(derivation, last->filename, last->line,
           _("only \"=\" or \"+=\" can follow \"%s\". To take something "
             "out, set the key again without it."),
           last->key);
    } else if (value->statement->number < last->override_mark) {
      remove_value(derivation, value);
      last->has_replaced = TRUE;
    } else if (value->statement->assignment == ASSIGN_APPEND
               && value->entry != NULL) {
      fail_as_set_twice(derivation, value);
    }
  } parsed_values_iterate_end;
}

/**********************************************************************//**
  Remove the last statement's key if it is a lone "", which is how a
  ruleset writes an empty vector.
**************************************************************************/
static void remove_empty_vector(struct derivation *derivation)
{
  const char *key = derivation->last->key;
  struct parsed_value *first;

  if (value_hash_lookup(derivation->by_path, path_of(derivation, key),
                        &first)
      && first->text[0] == '\0') {
    astr_add(&derivation->path, ",1");
    if (!value_hash_lookup(derivation->by_path, astr_str(&derivation->path),
                           NULL)) {
      remove_value(derivation, first);
    }
  }
}

/**********************************************************************//**
  The first element or row that the last statement's key lacks. Readers of
  the key stop there.
**************************************************************************/
static int end_of_key(struct derivation *derivation, enum key_shape shape)
{
  const struct statement *last = derivation->last;
  int size = parsed_value_list_size(derivation->section->values), end = 0;
  bool *taken = fc_calloc(size + 1, sizeof(*taken));
  struct position position;

  parsed_values_iterate(derivation->section, value) {
    if (value->entry == NULL || !find_in_key(value, last->key, &position)) {
      continue;
    }
    if (position.shape != shape) {
      fail(derivation, last->filename, last->line,
           shape == KEY_VECTOR
               ? _("\"%s\" is a table. Append rows to it in braces, below "
                   "their headings.")
               : _("\"%s\" is not a table. Append values to it without "
                   "braces."),
           last->key);
    } else if (position.index < size) {
      taken[position.index] = TRUE;
    }
  } parsed_values_iterate_end;

  while (taken[end]) {
    end++;
  }
  free(taken);

  return end;
}

/**********************************************************************//**
  The first section of a ruleset file, as it was written. NULL for other
  files.
**************************************************************************/
const struct parsed_section *secfile_parsed_sections(
    const struct section_file *secfile)
{
  return secfile->derivation != NULL ? secfile->derivation->sections : NULL;
}

/**********************************************************************//**
  Begin to read a file. Returns NULL unless it is a ruleset file.
**************************************************************************/
struct derivation *derivation_new(const char *filename)
{
  const char *suffix = filename != NULL ? strrchr(filename, '.') : NULL;
  struct derivation *derivation;

  if (suffix == NULL || strcmp(suffix, RULESET_SUFFIX) != 0) {
    return NULL;
  }

  derivation = fc_calloc(1, sizeof(*derivation));
  derivation->next_number = 1;
  derivation->by_path = value_hash_new();
  derivation->filenames = strvec_new();
  astr_init(&derivation->path);
  astr_init(&derivation->error);
  /* For keys that come before any section */
  derivation_read_section(derivation, "");

  return derivation;
}

/**********************************************************************//**
  Returns FALSE, and sets secfile_error(), if the file must be refused.
**************************************************************************/
bool derivation_check(const struct section_file *secfile)
{
  const struct derivation *derivation = secfile->derivation;

  if (derivation != NULL && !astr_empty(&derivation->error)) {
    SECFILE_LOG(secfile, NULL, "%s", astr_str(&derivation->error));
    return FALSE;
  }

  return TRUE;
}

/**********************************************************************//**
  Free the derivation.
**************************************************************************/
void derivation_destroy(struct derivation *derivation)
{
  if (derivation == NULL) {
    return;
  }

  while (derivation->sections != NULL) {
    struct parsed_section *section = derivation->sections;

    derivation->sections = section->next;
    parsed_value_list_destroy(section->values);
    free(section->name);
    free(section);
  }
  while (derivation->last != NULL) {
    struct statement *statement = derivation->last;

    derivation->last = statement->previous;
    free(statement->key);
    free(statement);
  }
  value_hash_destroy(derivation->by_path);
  strvec_destroy(derivation->filenames);
  astr_free(&derivation->path);
  astr_free(&derivation->error);
  free(derivation);
}

/**********************************************************************//**
  If the current line is the directive, take it and return TRUE.
**************************************************************************/
bool derivation_read_directive(struct derivation *derivation,
                               struct inputfile *inf)
{
  struct inf_cursor cursor;
  const char *text;

  if (derivation == NULL) {
    return FALSE;
  }

  cursor = inf_cursor_get(inf);
  text = cursor.line + strspn(cursor.line, BLANKS);
  if (strncmp(text, DIRECTIVE, strlen(DIRECTIVE)) != 0) {
    return FALSE;
  }

  text += strlen(DIRECTIVE);
  text += strspn(text, BLANKS);
  if (*text != '\0' && *text != ';' && *text != '#') {
    fail(derivation, cursor.filename, cursor.line_num,
         _("\"*override\" must stand on a line of its own."));
  }
  inf_take_line_as_mark(inf, derivation->next_number);

  return TRUE;
}

/**********************************************************************//**
  The parser has read a section's name, perhaps not for the first time.
**************************************************************************/
void derivation_read_section(struct derivation *derivation,
                             const char *name)
{
  struct parsed_section **link;

  if (derivation == NULL) {
    return;
  }

  link = &derivation->sections;
  while (*link != NULL && strcmp((*link)->name, name) != 0) {
    link = &(*link)->next;
  }
  if (*link == NULL) {
    *link = fc_calloc(1, sizeof(**link));
    (*link)->name = fc_strdup(name);
    (*link)->values = parsed_value_list_new_full(value_destroy);
  }
  derivation->section = *link;
}

/**********************************************************************//**
  The parser has read a key's name and its "=". Stock Freeciv skips the text
  between the two, and takes the "+" of "key+=" as part of the name, so read
  the line again.
**************************************************************************/
void derivation_read_key(struct derivation *derivation,
                         struct inputfile *inf, struct astring *name)
{
  struct statement *statement;
  struct inf_cursor cursor;
  const char *key, *sign;
  size_t length;

  if (derivation == NULL) {
    return;
  }

  cursor = inf_cursor_get(inf);
  key = cursor.line + strspn(cursor.line, BLANKS);
  length = strcspn(key, BLANKS "=");
  if (length > 0 && key[length - 1] == '+') {
    length--;
    astr_set(name, "%.*s", (int) length, key);
  }
  sign = key + length + strspn(key + length, BLANKS);

  statement = fc_calloc(1, sizeof(*statement));
  statement->previous = derivation->last;
  statement->number = derivation->next_number++;
  statement->override_mark = cursor.mark;
  statement->assignment = sign[0] == '='                ? ASSIGN_SET
                          : strncmp(sign, "+=", 2) == 0 ? ASSIGN_APPEND
                                                        : ASSIGN_UNKNOWN;
  statement->key = fc_strdup(astr_str(name));
  statement->filename = keep_filename(derivation, cursor.filename);
  statement->line = cursor.line_num;
  derivation->last = statement;
}

/**********************************************************************//**
  The parser has read a heading of a table.
**************************************************************************/
void derivation_read_heading(struct derivation *derivation,
                             struct inputfile *inf, const char *token)
{
  if (derivation != NULL) {
    astr_set(&derivation->path, "%s0.%s", derivation->last->key, token + 1);
    value_new(derivation, inf, astr_str(&derivation->path), token)
        ->is_heading = TRUE;
  }
}

/**********************************************************************//**
  The parser has seen the shape of the key's value. Returns the number that
  its first element or row gets.
**************************************************************************/
int derivation_first_index(struct derivation *derivation,
                           enum key_shape shape)
{
  if (derivation == NULL) {
    return 0;
  }

  if (derivation->last->assignment == ASSIGN_APPEND) {
    remove_empty_vector(derivation);
    return end_of_key(derivation, shape);
  }
  if (derivation->last->override_mark > 0) {
    remove_overridden(derivation);
  }

  return 0;
}

/**********************************************************************//**
  The parser has tried to make an entry of that name from the token.
**************************************************************************/
void derivation_read_value(struct derivation *derivation,
                           struct inputfile *inf, struct section *psection,
                           const char *name, const char *token)
{
  struct parsed_value *value, *first;
  struct entry *newest;

  if (derivation == NULL) {
    return;
  }

  value = value_new(derivation, inf, name, token);
  newest =
      psection != NULL ? entry_list_back(section_entries(psection)) : NULL;
  if (newest == NULL || strcmp(entry_name(newest), name) != 0) {
    return;
  }
  if (value_hash_insert(derivation->by_path, path_of(derivation, name),
                        value)) {
    value->entry = newest;
  } else if (value_hash_lookup(derivation->by_path,
                               path_of(derivation, name), &first)
             && first->entry != newest) {
    fail_as_set_twice(derivation, first);
  }
}
