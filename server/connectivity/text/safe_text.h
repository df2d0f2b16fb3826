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
#ifndef FC__SAFE_TEXT_H
#define FC__SAFE_TEXT_H

/* Keeps users' text from being read as markup in messages. */

/* common */
#include "fc_types.h"

#ifdef __cplusplus
extern "C" {
#endif /* __cplusplus */

const char *safe_text(const char *text);
const char *safe_city_link(const struct city *pcity);

#ifdef __cplusplus
}
#endif /* __cplusplus */

#endif /* FC__SAFE_TEXT_H */
