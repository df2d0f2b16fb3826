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
#ifndef FC__RS_ORIGIN_H
#define FC__RS_ORIGIN_H

/* The ruleset files that are being loaded, and the section that defined
 * each object that a warning may name. */

/* utility */
#include "registry_derive.h"

/* server/connectivity */
#include "rs_section.h"

#ifdef __cplusplus
extern "C" {
#endif /* __cplusplus */

void rs_files_begin(struct section_file *const *files, size_t count);
void rs_files_end(void);
struct section_file *rs_file(size_t number);

#define RS_FILES_BEGIN(...)                                       \
  rs_files_begin((struct section_file *[]){ __VA_ARGS__ },        \
                 sizeof((struct section_file *[]){ __VA_ARGS__ }) \
                     / sizeof(void *))

/* Iterate over all sections of all files. '_parsed' is the section as it
 * was written. */
#define rs_sections_iterate(_section, _parsed)                       \
  for (size_t _section##_file = 0; rs_file(_section##_file) != NULL; \
       _section##_file++) {                                          \
    for (const struct parsed_section *_parsed =                      \
             secfile_parsed_sections(rs_file(_section##_file));      \
         _parsed != NULL; _parsed = _parsed->next) {                 \
      const struct rs_section _section = { rs_file(_section##_file), \
                                           _parsed->name };

#define rs_sections_iterate_end \
  }                             \
  }

void rs_origin_set(const void *object, const struct rs_section *section);
const struct rs_section *rs_origin(const void *object);

#ifdef __cplusplus
}
#endif /* __cplusplus */

#endif /* FC__RS_ORIGIN_H */
