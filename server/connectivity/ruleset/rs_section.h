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
#ifndef FC__RS_SECTION_H
#define FC__RS_SECTION_H

/* Reading one section of a ruleset, and telling its author of mistakes. */

/* utility */
#include "support.h"

/* server/connectivity */
#include "connectivity/text/name_hint.h"

#ifdef __cplusplus
extern "C" {
#endif /* __cplusplus */

struct entry;
struct name_translation;
struct parsed_section;
struct parsed_value;
struct requirement;
struct section_file;

/* The key of [connectors] that turns off a section's warnings */
#define NO_WARNINGS_KEY "no_warnings"

struct rs_section {
  struct section_file *file;
  const char *name;
};

/* The file's sections whose names start with the prefix */
#define rs_prefix_iterate(_file, _prefix, _section)                      \
  section_list_iterate(secfile_sections(_file), _section##_raw) {        \
    const struct rs_section _section = { _file,                          \
                                         section_name(_section##_raw) }; \
                                                                         \
    if (strncmp(_section.name, _prefix, strlen(_prefix)) == 0) {
#define rs_prefix_iterate_end \
  }                           \
  }                           \
  section_list_iterate_end

bool rs_fail_at(const struct rs_section *section,
                const struct parsed_value *value, const char *format, ...)
    fc__attribute((__format__(__printf__, 3, 4)));
void rs_warn_at(const struct rs_section *section,
                const struct parsed_value *value, const char *format, ...)
    fc__attribute((__format__(__printf__, 3, 4)));
#define rs_fail(_section, ...) rs_fail_at(_section, NULL, __VA_ARGS__)
#define rs_warn(_section, ...) rs_warn_at(_section, NULL, __VA_ARGS__)

bool rs_fail_row(const struct rs_section *section, const char *key,
                 const struct requirement *preq, const char *advice);
bool rs_fail_unknown(const struct rs_section *section, const char *key,
                     const char *wrong, name_lister_fn list_names);
bool rs_fail_hinted(const struct rs_section *section, const char *key,
                    const char *wrong, struct astring *hint);

struct strvec *rs_no_warnings(void);
bool rs_warnings_are_accepted(const char *section_name);

const struct parsed_section *rs_parsed(const struct rs_section *section);
const struct entry *rs_entry(const struct rs_section *section,
                             const char *key, int element);
bool rs_lookup_name(const struct rs_section *section, const char *key,
                    char *buf, size_t bufsz);
bool rs_lookup_required(const struct rs_section *section, const char *key,
                        char *buf, size_t bufsz);
bool rs_lookup_int(const struct rs_section *section, const char *key,
                   int min, int max, int *number);
bool rs_load_title(const struct rs_section *section,
                   struct name_translation *title);
bool rs_lookup_names(const struct rs_section *section, const char *key,
                     struct strvec *names);
bool rs_lookup_texts(const struct rs_section *section, const char *key,
                     struct strvec *texts);

#ifdef __cplusplus
}
#endif /* __cplusplus */

#endif /* FC__RS_SECTION_H */
