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
#ifndef FC__COMMAND_ARGS_H
#define FC__COMMAND_ARGS_H

/* Reads the names in the arguments of /network. A name may be quoted, or be
 * several bare words, or be shortened to a unique prefix. */

/* utility */
#include "support.h"

#ifdef __cplusplus
extern "C" {
#endif /* __cplusplus */

struct astring;
struct strvec;

enum name_match {
  NAME_FOUND,
  NAME_UNKNOWN,
  NAME_AMBIGUOUS
};

struct name_choice {
  int index; /* Among the names, if found */
  /* The matches, if ambiguous. The caller makes and frees the vector. */
  struct strvec *rivals;
};

struct strvec *command_args_split(const char *text);
bool command_args_take_position(struct strvec *words, int *x, int *y);
enum name_match command_args_take(struct strvec *words,
                                  const struct strvec *names,
                                  struct name_choice *choice);

#ifdef __cplusplus
}
#endif /* __cplusplus */

#endif /* FC__COMMAND_ARGS_H */
