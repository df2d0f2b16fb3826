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
#include "fcintl.h"
#include "mem.h"
#include "string_vector.h"

/* common */
#include "game.h"
#include "unittype.h"
#include "version.h"

/* common/connectivity */
#include "connectivity/rules/connector.h"
#include "connectivity/rules/effect_text.h"
#include "connectivity/rules/rules_text.h"

#include "fc_manual.h"

/**********************************************************************//**
  Write text from the ruleset so that it stays text.
**************************************************************************/
static void write_text(FILE *doc, const char *before, const char *text,
                       const char *after)
{
  size_t length = strlen(text) + 1;
  char *escaped = html_special_chars(fc_strdup(text), &length);

  fprintf(doc, "%s%s%s", before, escaped, after);
  free(escaped);
}

/**********************************************************************//**
  Write the class's native-tile list in words, if it has one.
**************************************************************************/
void manual_native_tiles(FILE *doc, const struct unit_class *pclass)
{
  if (pclass->native_tiles.entry_count > 0) {
    struct astring text = ASTRING_INIT;

    rules_text_native_tiles(pclass, &text);
    write_text(doc, "\n", astr_str(&text), "\n");
    astr_free(&text);
  }
}

/**********************************************************************//**
  Write one connector.
**************************************************************************/
static void write_connector(FILE *doc, const struct tag_types *tag_info,
                            const struct connector *pconnector)
{
  struct astring text = ASTRING_INIT;

  fprintf(doc, tag_info->item_begin, "connector", pconnector->id);
  write_text(doc, tag_info->sect_title_begin,
             connector_name_translation(pconnector),
             tag_info->sect_title_end);
  fprintf(doc, "\n\n");

  rules_text_connector(pconnector, &text);
  effect_text_of_connector(pconnector, &text);
  if (pconnector->helptext != NULL) {
    strvec_iterate(pconnector->helptext, paragraph) {
      astr_add_line(&text, "\n%s", _(paragraph));
    } strvec_iterate_end;
  }
  fprintf(doc, tag_info->subitem_begin, "helptext");
  write_text(doc, "", astr_str(&text), tag_info->subitem_end);
  fprintf(doc, "%s", tag_info->item_end);
  astr_free(&text);
}

/**********************************************************************//**
  Write the page on connectors, if the ruleset has or uses any. Returns
  FALSE if it cannot be written.
**************************************************************************/
bool manual_connectors(struct tag_types *tag_info)
{
  FILE *doc = NULL;

  connectors_iterate(pconnector) {
    if (!connector_is_shown(pconnector)) {
      continue;
    }
    if (doc == NULL) {
      doc = manual_start(tag_info, MANUAL_CONNECTORS);
      if (doc == NULL) {
        return FALSE;
      }
      /* TRANS: markup ... Freeciv version ... ruleset name ... markup */
      fprintf(doc, _("%sFreeciv %s connectors help (%s)%s\n\n"),
              tag_info->title_begin, VERSION_STRING, game.control.name,
              tag_info->title_end);
    }
    write_connector(doc, tag_info, pconnector);
  } connectors_iterate_end;

  if (doc != NULL) {
    manual_finalize(tag_info, doc, MANUAL_CONNECTORS);
  }

  return TRUE;
}
