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

#include <string.h>

/* utility */
#include "genhash.h"
#include "log.h"
#include "mem.h"

#include "rs_origin.h"

#define MAX_RULESET_FILES 16

static struct section_file *open_files[MAX_RULESET_FILES];
static size_t file_count;
static struct genhash *origins;

/**********************************************************************//**
  A ruleset is about to be read from these files. A missing file is NULL.
**************************************************************************/
void rs_files_begin(struct section_file *const *files, size_t count)
{
  fc_assert_ret(count <= MAX_RULESET_FILES);

  file_count = 0;
  for (size_t i = 0; i < count; i++) {
    if (files[i] != NULL) {
      open_files[file_count++] = files[i];
    }
  }
  if (origins != NULL) {
    genhash_clear(origins);
  }
}

/**********************************************************************//**
  The files are about to be closed. From now on, only the 'name' of an
  origin is valid.
**************************************************************************/
void rs_files_end(void)
{
  file_count = 0;
}

/**********************************************************************//**
  One of the open files, or NULL past the last.
**************************************************************************/
struct section_file *rs_file(size_t number)
{
  return number < file_count ? open_files[number] : NULL;
}

/**********************************************************************//**
  Record the section of a connector, a unit class or a requirement vector.
**************************************************************************/
void rs_origin_set(const void *object, const struct rs_section *section)
{
  size_t name_size = strlen(section->name) + 1;
  struct rs_section *copy = fc_malloc(sizeof(*copy) + name_size);

  *copy = (struct rs_section){ section->file,
                               memcpy(copy + 1, section->name, name_size) };
  if (origins == NULL) {
    origins = genhash_new_full(NULL, NULL, NULL, NULL, NULL, free);
  }
  genhash_replace(origins, object, copy);
}

/**********************************************************************//**
  The section that was recorded for the object, or NULL.
**************************************************************************/
const struct rs_section *rs_origin(const void *object)
{
  void *section = NULL;

  if (origins != NULL) {
    genhash_lookup(origins, object, &section);
  }

  return section;
}
