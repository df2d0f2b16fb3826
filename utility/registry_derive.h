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
#ifndef FC__REGISTRY_DERIVE_H
#define FC__REGISTRY_DERIVE_H

/* What a ruleset file can do to the files that it includes:
 *
 *   *override     From here to the end of this file, and in the files that
 *                 it includes, a key replaces one of its name that came
 *                 before this line.
 *   key += ...    Appends elements to a vector, or rows to a table.
 *
 * The parser reports each section, key and value to the file's derivation.
 * The derivation keeps the values as they were written, so that the loader
 * can find those that the registry drops or changes. Other files have a
 * NULL derivation, and keep the stock syntax. */

/* utility */
#include "support.h"

#ifdef __cplusplus
extern "C" {
#endif /* __cplusplus */

struct astring;
struct derivation;
struct entry;
struct inputfile;
struct section;
struct section_file;

enum key_shape {
  KEY_VECTOR,
  KEY_TABLE
};

enum assignment {
  ASSIGN_SET,
  ASSIGN_APPEND,
  ASSIGN_UNKNOWN /* As "-=", which stock Freeciv reads as "=" */
};

/* A key and its sign, as they stand in a file */
struct statement {
  struct statement *previous;
  int number;        /* In the order of reading, from 1 */
  int override_mark; /* It may replace the statements numbered below this */
  enum assignment assignment;
  bool has_replaced; /* It removed the values of an earlier statement. */
  char *key;
  const char *filename;
  int line;
};

/* One element, cell or heading of a statement */
struct parsed_value {
  const struct statement *statement;
  const char *filename;
  int line;
  char *name; /* As "roles,1" or "reqs2.type". Headings count as row 0. */
  char *text; /* Without quotes */
  bool is_heading;
  struct entry *entry; /* NULL for a heading, or if the value was dropped */
};

#define SPECLIST_TAG parsed_value
#include "speclist.h"
#define parsed_values_iterate(_section, _value) \
  TYPED_LIST_ITERATE(struct parsed_value, (_section)->values, _value)
#define parsed_values_iterate_end LIST_ITERATE_END

struct parsed_section {
  struct parsed_section *next;
  char *name; /* The registry lacks the section if this is not valid. */
  struct parsed_value_list *values;
};

const struct parsed_section *secfile_parsed_sections(
    const struct section_file *secfile);

struct derivation *derivation_new(const char *filename);
bool derivation_check(const struct section_file *secfile);
void derivation_destroy(struct derivation *derivation);

bool derivation_read_directive(struct derivation *derivation,
                               struct inputfile *inf);
void derivation_read_section(struct derivation *derivation,
                             const char *name);
void derivation_read_key(struct derivation *derivation,
                         struct inputfile *inf, struct astring *name);
void derivation_read_heading(struct derivation *derivation,
                             struct inputfile *inf, const char *token);
int derivation_first_index(struct derivation *derivation,
                           enum key_shape shape);
void derivation_read_value(struct derivation *derivation,
                           struct inputfile *inf, struct section *psection,
                           const char *name, const char *token);

#ifdef __cplusplus
}
#endif /* __cplusplus */

#endif /* FC__REGISTRY_DERIVE_H */
