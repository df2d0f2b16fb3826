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
#include "astring.h"
#include "fc_utf8.h"
#include "mem.h"
#include "shared.h"
#include "string_vector.h"

/* common */
#include "featured_text.h"
#include "game.h"
#include "map.h"

#include "command_args.h"

#define MAX_NAME_WORDS 16
#define MAX_DIGITS 8

/**********************************************************************//**
  A copy of the text, which the caller frees. A pasted link becomes "x,y"
  for a tile, and "#id" for a city or a unit.
**************************************************************************/
static char *without_link(const char *text)
{
  size_t size = 2 * strlen(text) + MAX_LEN_MSG;
  char *plain = fc_malloc(size), *copy = fc_malloc(size);
  struct text_tag_list *tags;

  fc_strlcpy(copy, text, size);
  featured_text_to_plain_text(text, plain, size, &tags, FALSE);
  text_tag_list_iterate(tags, ptag) {
    if (text_tag_type(ptag) == TTT_LINK) {
      int id = text_tag_link_id(ptag);

      fc_snprintf(copy, size, "%.*s ", text_tag_start_offset(ptag), plain);
      if (text_tag_link_type(ptag) == TLT_TILE) {
        cat_snprintf(copy, size, "%d,%d ",
                     TILE_XY(index_to_tile(&wld.map, id)));
      } else {
        cat_snprintf(copy, size, "#%d ", id);
      }
      fc_strlcat(copy, plain + text_tag_stop_offset(ptag), size);
      break;
    }
  } text_tag_list_iterate_end;
  text_tag_list_destroy(tags);
  free(plain);

  return copy;
}

/**********************************************************************//**
  Split at spaces, except within double quotes. A quote opens only at the
  start of a word, and closes only before a space, so names may contain
  quotes.
**************************************************************************/
struct strvec *command_args_split(const char *text)
{
  struct strvec *words = strvec_new();
  char *copy = map_is_empty() ? fc_strdup(text) : without_link(text);

  for (char *word = skip_leading_spaces(copy); *word != '\0';
       word = skip_leading_spaces(word)) {
    bool quoted = *word == '"';
    char *start = quoted ? word + 1 : word;
    char *end = start;

    while (*end != '\0'
           && (quoted
                   ? *end != '"' || (end[1] != '\0' && !fc_isspace(end[1]))
                   : !fc_isspace(*end))) {
      end++;
    }
    word = *end != '\0' ? end + 1 : end;
    *end = '\0';
    if (*start != '\0') {
      strvec_append(words, start);
    }
  }
  free(copy);

  return words;
}

/**********************************************************************//**
  Collect the names that equal the first 'count' words, or with 'prefix'
  start with those words. Returns the number of matches.
**************************************************************************/
static size_t collect_matches(const struct strvec *words, size_t count,
                              bool prefix, const struct strvec *names,
                              struct name_choice *choice)
{
  struct astring wanted = ASTRING_INIT;

  for (size_t i = 0; i < count; i++) {
    astr_add(&wanted, "%s%s", i > 0 ? " " : "", strvec_get(words, i));
  }

  strvec_clear(choice->rivals);
  for (size_t i = 0; i < strvec_size(names); i++) {
    char name[MAX_LEN_PATH];

    /* Letter case is folded for whole names, which is right for accents
     * too. */
    fc_utf8_snprintf_trunc(name,
                           prefix ? MIN(astr_len(&wanted) + 1, sizeof(name))
                                  : sizeof(name),
                           "%s", strvec_get(names, i));
    if (fc_strcasecmp(name, astr_str(&wanted)) == 0) {
      choice->index = (int) i;
      strvec_append(choice->rivals, strvec_get(names, i));
    }
  }
  astr_free(&wanted);

  return strvec_size(choice->rivals);
}

/**********************************************************************//**
  Find the name that the words start with, and remove the name's words. A
  whole name is preferred to a prefix, and a longer match to a shorter.
**************************************************************************/
enum name_match command_args_take(struct strvec *words,
                                  const struct strvec *names,
                                  struct name_choice *choice)
{
  for (int prefix = 0; prefix < 2; prefix++) {
    for (size_t count = MIN(strvec_size(words), MAX_NAME_WORDS); count > 0;
         count--) {
      size_t matches =
          collect_matches(words, count, prefix != 0, names, choice);

      if (matches > 1) {
        return NAME_AMBIGUOUS;
      }
      if (matches == 1) {
        while (count-- > 0) {
          strvec_remove(words, 0);
        }
        return NAME_FOUND;
      }
    }
  }

  return NAME_UNKNOWN;
}

/**********************************************************************//**
  If the words start with a position, like 3,4 or (3, 4), remove the
  position and return TRUE.
**************************************************************************/
bool command_args_take_position(struct strvec *words, int *x, int *y)
{
  char text[MAX_LEN_NAME] = "";

  for (size_t count = 1; count <= MIN(strvec_size(words), 2); count++) {
    char *first = text, *second;

    fc_snprintf(text, sizeof(text), "%s%s", strvec_get(words, 0),
                count > 1 ? strvec_get(words, 1) : "");
    if (text[0] == '(' && text[strlen(text) - 1] == ')') {
      text[strlen(text) - 1] = '\0';
      first++;
    }
    second = strchr(first, ',');
    if (second == NULL) {
      return FALSE;
    }
    *second++ = '\0';
    if (strlen(first) <= MAX_DIGITS && strlen(second) <= MAX_DIGITS
        && second[0] != '\0' && str_to_int(first, x)
        && str_to_int(second, y)) {
      while (count-- > 0) {
        strvec_remove(words, 0);
      }
      return TRUE;
    }
  }

  return FALSE;
}
