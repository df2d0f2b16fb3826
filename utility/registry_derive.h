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
 * The parser tells a derivation of each key, and is told from which
 * element or row to count. Other files have a NULL derivation, with which
 * every call leaves the stock syntax as it is. */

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

struct derivation *derivation_new(const char *filename);
bool derivation_finish(struct derivation *derivation,
                       const struct section_file *secfile);

bool derivation_read_directive(struct derivation *derivation,
                               struct inputfile *inf);
void derivation_read_key(struct derivation *derivation,
                         struct inputfile *inf, struct astring *name);
int derivation_first_index(struct derivation *derivation,
                           struct section *psection, enum key_shape shape);

void derivation_warn_unused(const struct entry *pentry);

#ifdef __cplusplus
}
#endif /* __cplusplus */

#endif /* FC__REGISTRY_DERIVE_H */
