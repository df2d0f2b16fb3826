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

/* utility */
#include "support.h" /* Before fc_utf8.h, which needs it */
#include "fc_utf8.h"

/* common */
#include "city.h"
#include "featured_text.h"

#include "safe_text.h"

/* So that one message can use several results */
#define BUFFERS 4
#define MAX_LEN_SAFE 256

/**********************************************************************//**
  The next of a few static buffers.
**************************************************************************/
static char *next_buffer(void)
{
  static char buffers[BUFFERS][MAX_LEN_SAFE];
  static int last;

  last = (last + 1) % BUFFERS;

  return buffers[last];
}

/**********************************************************************//**
  The text, shortened if it is long, with the markup characters of
  featured text replaced. The result is in a static buffer.
**************************************************************************/
const char *safe_text(const char *text)
{
  char *buf = next_buffer();

  fc_utf8_snprintf_trunc(buf, MAX_LEN_SAFE, "%s", text);
  for (char *c = buf; *c != '\0'; c++) {
    if (*c == '[' || *c == ']') {
      *c = *c == '[' ? '(' : ')';
    } else if (*c == '"') {
      *c = '\'';
    } else if ((unsigned char) *c < ' ') {
      *c = ' ';
    }
  }

  return buf;
}

/**********************************************************************//**
  Like city_link(), whatever is in the city's name. The result is in a
  static buffer.
**************************************************************************/
const char *safe_city_link(const struct city *pcity)
{
  const char *name = safe_text(city_name_get(pcity));
  char *buf = next_buffer();

  fc_snprintf(buf, MAX_LEN_SAFE, "[l tgt=\"city\" id=%d name=\"%s\" /]",
              pcity->id, name);

  return buf;
}
