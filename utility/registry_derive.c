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

#include "registry_derive.h"

#define RULESET_SUFFIX ".ruleset"
#define DIRECTIVE "*override"
#define BLANKS " \t\v\f\r"
#define DIGITS "0123456789"

enum assignment {
  ASSIGN_SET,
  ASSIGN_APPEND,
  ASSIGN_UNKNOWN
};

/* A key with its value, as it stands in a file */
struct statement {
  struct statement *previous;
  int number;        /* In the order of reading, from 0 */
  int override_mark; /* It may replace the statements numbered below this */
  enum assignment assignment;
  char *key;
  char *filename;
  int line;
};

#define SPECHASH_TAG origin
#define SPECHASH_ASTR_KEY_TYPE
#define SPECHASH_IDATA_TYPE struct statement *
#include "spechash.h"

struct derivation {
  struct statement *last;
  int count;
  struct origin_hash *origins; /* The statement that made each entry */

  /* Where the parser puts the last statement's entries */
  struct section *section;
  int entries_before;
  bool extends_vector;

  struct astring path;
  struct astring error; /* The first one */
};

/* Where an entry stands in a key */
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
  The entry's key in the table of origins. Valid until the next call.
**************************************************************************/
static const char *path_of(struct derivation *derivation,
                           const struct entry *pentry)
{
  astr_set(&derivation->path, "%s]%s", section_name(entry_section(pentry)),
           entry_name(pentry));

  return astr_str(&derivation->path);
}

/**********************************************************************//**
  The last statement sets what 'first' has set.
**************************************************************************/
static void fail_as_set_twice(struct derivation *derivation,
                              const struct statement *first)
{
  const struct statement *last = derivation->last;

  fail(derivation, last->filename, last->line,
       _("\"%s\" is set twice in [%s]. To replace it, put a line "
         "\"*override\" between the two. To add to it, write \"+=\". "
         "It is first set in file \"%s\", line %d."),
       last->key, section_name(derivation->section), first->filename,
       first->line);
}

/**********************************************************************//**
  Take note of the entries that the parser made of the last statement.
**************************************************************************/
static void record_entries(struct derivation *derivation)
{
  struct statement *last = derivation->last, *first;
  const struct entry_list *entries;

  if (derivation->section == NULL) {
    return;
  }

  entries = section_entries(derivation->section);
  for (struct entry_list_link *link =
           entry_list_link_get(entries, derivation->entries_before);
       link != NULL; link = entry_list_link_next(link)) {
    struct entry *pentry = entry_list_link_data(link);

    if (origin_hash_replace_full(derivation->origins,
                                 path_of(derivation, pentry), last, NULL,
                                 &first)) {
      fail_as_set_twice(derivation, first);
    }
    if (derivation->extends_vector) {
      /* For derivation_warn_unused(). Parsing makes no other comments. */
      astr_set(&derivation->path, _("file \"%s\", line %d"), last->filename,
               last->line);
      entry_set_comment(pentry, astr_str(&derivation->path));
      derivation->extends_vector = FALSE;
    }
  }
  derivation->section = NULL;
}

/**********************************************************************//**
  Is the entry part of the key? If so, say where it stands.
**************************************************************************/
static bool find_in_key(const struct entry *pentry, const char *key,
                        struct position *position)
{
  const char *rest = entry_name(pentry);
  size_t digits;

  if (rest == NULL || strncmp(rest, key, strlen(key)) != 0) {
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
  The entries of the last statement's key. Destroy the list after use.
**************************************************************************/
static struct entry_list *entries_of_key(
    const struct derivation *derivation)
{
  struct entry_list *found = entry_list_new();
  struct position position;

  entry_list_iterate(section_entries(derivation->section), pentry) {
    if (find_in_key(pentry, derivation->last->key, &position)) {
      entry_list_append(found, pentry);
    }
  } entry_list_iterate_end;

  return found;
}

/**********************************************************************//**
  Take an entry out of the file, so that it may be set anew.
**************************************************************************/
static void remove_entry(struct derivation *derivation,
                         struct entry *pentry)
{
  origin_hash_remove(derivation->origins, path_of(derivation, pentry));
  entry_destroy(pentry);
}

/**********************************************************************//**
  Remove what the last statement's key held before the directive.
**************************************************************************/
static void make_way(struct derivation *derivation)
{
  const struct statement *last = derivation->last;
  struct entry_list *entries = entries_of_key(derivation);
  struct statement *origin;

  entry_list_iterate(entries, pentry) {
    if (!origin_hash_lookup(derivation->origins,
                            path_of(derivation, pentry), &origin)) {
      /* It was set twice, and that is reported. */
    } else if (last->assignment == ASSIGN_UNKNOWN) {
      /* Stock Freeciv takes "-=" for "=", which here would do harm. */
      fail(derivation, last->filename, last->line,
           _("only \"=\" or \"+=\" can follow \"%s\". To take something "
             "out, set the key anew without it."),
           last->key);
    } else if (origin->number < last->override_mark) {
      remove_entry(derivation, pentry);
    } else if (origin->assignment == ASSIGN_APPEND) {
      fail_as_set_twice(derivation, origin);
    }
  } entry_list_iterate_end;
  entry_list_destroy(entries);
}

/**********************************************************************//**
  Is this a lone "", which is how a ruleset writes an empty vector?
**************************************************************************/
static bool is_empty_vector(const struct entry_list *entries,
                            const char *key)
{
  const struct entry *only = entry_list_front(entries);
  const char *value;

  return entry_list_size(entries) == 1 && strcmp(entry_name(only), key) == 0
         && entry_type_get(only) == ENTRY_STR && entry_str_get(only, &value)
         && value[0] == '\0';
}

/**********************************************************************//**
  The first element or row that the last statement's key lacks. That is
  where its readers stop.
**************************************************************************/
static int end_of_key(struct derivation *derivation, enum key_shape shape)
{
  const struct statement *last = derivation->last;
  struct entry_list *entries = entries_of_key(derivation);
  int size = entry_list_size(entries), end = 0;
  bool *taken = fc_calloc(size + 1, sizeof(*taken));
  struct position position;

  if (is_empty_vector(entries, last->key)) {
    remove_entry(derivation, entry_list_front(entries));
    entry_list_clear(entries);
  }
  entry_list_iterate(entries, pentry) {
    if (!find_in_key(pentry, last->key, &position)
        || position.shape != shape) {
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
  } entry_list_iterate_end;

  while (taken[end]) {
    end++;
  }
  free(taken);
  entry_list_destroy(entries);

  return end;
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
  derivation->origins = origin_hash_new();
  astr_init(&derivation->path);
  astr_init(&derivation->error);

  return derivation;
}

/**********************************************************************//**
  Free the derivation. Returns FALSE, and sets secfile_error(), if the file
  must be refused.
**************************************************************************/
bool derivation_finish(struct derivation *derivation,
                       const struct section_file *secfile)
{
  bool ok;

  if (derivation == NULL) {
    return TRUE;
  }

  record_entries(derivation);
  ok = astr_empty(&derivation->error);
  if (!ok) {
    SECFILE_LOG(secfile, NULL, "%s", astr_str(&derivation->error));
  }

  while (derivation->last != NULL) {
    struct statement *statement = derivation->last;

    derivation->last = statement->previous;
    free(statement->key);
    free(statement->filename);
    free(statement);
  }
  origin_hash_destroy(derivation->origins);
  astr_free(&derivation->path);
  astr_free(&derivation->error);
  free(derivation);

  return ok;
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
  inf_take_line_as_mark(inf, derivation->count);

  return TRUE;
}

/**********************************************************************//**
  The parser has read a key's name and its "=". Stock Freeciv passes over
  whatever is between the two, and takes the "+" of "key+=" as part of the
  name, so mend that.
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
  record_entries(derivation);

  cursor = inf_cursor_get(inf);
  key = cursor.line + strspn(cursor.line, BLANKS);
  length = strcspn(key, BLANKS "=");
  if (length > 0 && key[length - 1] == '+') {
    length--;
    astr_set(name, "%.*s", (int) length, key);
  }
  sign = key + length + strspn(key + length, BLANKS);

  statement = fc_malloc(sizeof(*statement));
  statement->previous = derivation->last;
  statement->number = derivation->count++;
  statement->override_mark = cursor.mark;
  statement->assignment = sign[0] == '='                ? ASSIGN_SET
                          : strncmp(sign, "+=", 2) == 0 ? ASSIGN_APPEND
                                                        : ASSIGN_UNKNOWN;
  statement->key = fc_strdup(key);
  statement->key[length] = '\0';
  statement->filename = fc_strdup(cursor.filename);
  statement->line = cursor.line_num;
  derivation->last = statement;
}

/**********************************************************************//**
  The parser has seen the shape of the key's value. Returns the number that
  its first element or row gets.
**************************************************************************/
int derivation_first_index(struct derivation *derivation,
                           struct section *psection, enum key_shape shape)
{
  int first = 0;

  if (derivation == NULL || psection == NULL) {
    return 0;
  }

  derivation->section = psection;
  if (derivation->last->assignment == ASSIGN_APPEND) {
    first = end_of_key(derivation, shape);
  } else if (derivation->last->override_mark > 0) {
    make_way(derivation);
  }
  derivation->entries_before = entry_list_size(section_entries(psection));
  derivation->extends_vector = shape == KEY_VECTOR && first > 0;

  return first;
}

/**********************************************************************//**
  Nothing has read this entry. Warn if it is the likes of "cost += 10",
  since its author expects a sum.
**************************************************************************/
void derivation_warn_unused(const struct entry *pentry)
{
  const char *name = entry_name(pentry), *place = entry_comment(pentry);

  if (name != NULL && place != NULL) {
    log_warn(_("%s: nothing reads what \"+=\" appends to \"%.*s\" in [%s]. "
               "It does not add numbers. To change a value, set it with "
               "\"=\" below a line \"*override\"."),
             place, (int) strcspn(name, ","), name,
             section_name(entry_section(pentry)));
  }
}
