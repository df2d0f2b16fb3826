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
#ifndef FC__NAME_HINT_H
#define FC__NAME_HINT_H

/* Suggests valid names for one that is unknown. */

/* utility */
#include "support.h"

#ifdef __cplusplus
extern "C" {
#endif /* __cplusplus */

struct astring;
struct strvec;

typedef void (*name_lister_fn)(struct strvec *names);

void name_hint(struct astring *hint, const char *wrong,
               name_lister_fn list_names);
void name_hint_among(struct astring *hint, const char *wrong,
                     const struct strvec *names);
void name_hint_with_all(struct astring *hint, const char *wrong,
                        const struct strvec *names);
bool name_is_like(const char *a, const char *b);
bool name_is_among(const char *name, const struct strvec *names);

void names_of_buildings(struct strvec *names);
void names_of_classes(struct strvec *names);
void names_of_connectors(struct strvec *names);
void names_of_extras_and_terrains(struct strvec *names);

#ifdef __cplusplus
}
#endif /* __cplusplus */

#endif /* FC__NAME_HINT_H */
