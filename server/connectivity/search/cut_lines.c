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
#include "string_vector.h"

/* common */
#include "featured_text.h"
#include "game.h"
#include "map.h"

/* common/connectivity */
#include "connectivity/rules/rules_text.h"
#include "connectivity/rules/stakes_text.h"

/* server/connectivity */
#include "connectivity/search/cut_text.h"

#include "cut_lines.h"

/* A line that is this long takes no further group, so that it fits in a
 * packet. */
#define LONG_LINE (MAX_LEN_MSG / 2)

/* One sentence: a group, and those that differ only in their connector */
struct sentence {
  const struct cut_group *group;
  struct astring vias, names;
  int count;
};

/**********************************************************************//**
  Whether the group tells of gains.
**************************************************************************/
static bool is_gain(const struct cut_group *group)
{
  return group->news == NEWS_JOINED || group->news == NEWS_JOINED_AGAIN;
}

/**********************************************************************//**
  Whether two groups belong in one line.
**************************************************************************/
static bool share_cause(const struct cut_group *a,
                        const struct cut_group *b)
{
  if (is_gain(a) || is_gain(b)) {
    return is_gain(a) && is_gain(b)
           && (a->breach == b->breach || b->breach == LATTICE_NONE);
  }
  if (a->cause == NULL || b->cause == NULL) {
    return a->cause == b->cause;
  }

  return strcmp(a->cause, b->cause) == 0
         || (a->breach == b->breach && a->breach != LATTICE_NONE);
}

/**********************************************************************//**
  Make the sentence of a group that is not yet told, and mark as told all the
  groups in it.
**************************************************************************/
static struct sentence take_sentence(const struct cut_report *report,
                                     size_t first, size_t most_names,
                                     bool *told)
{
  const struct cut_group *group = &report->groups.p[first];
  struct sentence sentence = { group, ASTRING_INIT, ASTRING_INIT,
                               (int) strvec_size(group->names) };
  struct strvec *vias = strvec_new();

  for (size_t i = first; i < report->groups.size; i++) {
    const struct cut_group *other = &report->groups.p[i];

    if (!told[i] && share_cause(group, other) && other->news == group->news
        && other->turns_left == group->turns_left
        && are_strvecs_equal(other->names, group->names)) {
      told[i] = TRUE;
      strvec_append(vias, connector_name_translation(other->connector));
    }
  }
  rules_text_some(vias, MAX(most_names, 4), &sentence.vias);
  rules_text_some(group->names, most_names, &sentence.names);
  strvec_destroy(vias);

  return sentence;
}

/**********************************************************************//**
  Append the first sentence of a line on gains.
**************************************************************************/
static void add_gain(const struct sentence *sentence, struct astring *line)
{
  const char *vias = astr_str(&sentence->vias),
             *names = astr_str(&sentence->names);
  int count = sentence->count;

  if (sentence->group->breach != LATTICE_NONE) {
    /* TRANS: connectors ... cities ... a tile */
    astr_add(line,
             PL_("%s: %s is connected again, now that %s is open.",
                 "%s: %s are connected again, now that %s is open.", count),
             vias, names,
             tile_link(index_to_tile(&wld.map, sentence->group->breach)));
  } else if (sentence->group->news == NEWS_JOINED_AGAIN) {
    /* TRANS: connectors ... cities or units */
    astr_add(line,
             PL_("%s: %s is connected again.",
                 "%s: %s are connected again.", count),
             vias, names);
  } else {
    /* TRANS: connectors ... cities */
    astr_add(
        line,
        PL_("%s: %s is now connected.", "%s: %s are now connected.", count),
        vias, names);
  }
}

/**********************************************************************//**
  Append the first sentence of a line on cuts.
**************************************************************************/
static void add_cut(const struct cut_report *report,
                    const struct sentence *sentence, struct astring *line)
{
  const struct cut_group *group = sentence->group;
  const char *vias = astr_str(&sentence->vias),
             *names = astr_str(&sentence->names);
  int count = sentence->count;

  if (group->cause == NULL) {
    /* TRANS: connectors ... cities or units */
    astr_add(line, PL_("%s: %s is cut off.", "%s: %s are cut off.", count),
             vias, names);
    /* TRANS: Do not translate the command. It follows a list of what is cut off. */
    astr_add(line, "%s",
             report->is_whole
                 ? _(" For a cause, name one after /network why.")
                 : "");
  } else if (group->is_general && report->is_whole
             && group->first.city != NULL && group->turns_left == 0) {
    /* TRANS: connectors ... "the way must lead to Iron, and none is known" */
    astr_add(line, _("%s: no city has it, as %s."), vias, group->cause);
  } else if (group->is_culprit) {
    /* TRANS: connectors ... cities or units ... "Zulu Warriors at (1, 2)" */
    astr_add(
        line,
        PL_("%s: %s is cut off by %s.", "%s: %s are cut off by %s.", count),
        vias, names, group->cause);
  } else {
    /* TRANS: connectors ... cities or units ... "Roma has no Harbor" */
    astr_add(line,
             PL_("%s: %s is cut off, as %s.", "%s: %s are cut off, as %s.",
                 count),
             vias, names, group->cause);
  }
}

/**********************************************************************//**
  Append a sentence to a line, and free the sentence.
**************************************************************************/
static void add_sentence(const struct cut_report *report,
                         struct sentence sentence, struct astring *line)
{
  const struct cut_group *group = sentence.group;

  if (!astr_empty(line)) {
    /* TRANS: follows a sentence on a cut or its end; cities or units ... connectors */
    astr_add(line, _(" The same goes for %s (%s)."),
             astr_str(&sentence.names), astr_str(&sentence.vias));
  } else if (is_gain(group)) {
    add_gain(&sentence, line);
  } else {
    add_cut(report, &sentence, line);
  }
  cut_text_grace(group->turns_left, group->news == NEWS_RUN_OUT, line);
  astr_free(&sentence.vias);
  astr_free(&sentence.names);
}

/**********************************************************************//**
  Tell the report's lines, each list with about 'most_names' names. The stakes
  of a connector are told once.
**************************************************************************/
void cut_lines_tell(const struct cut_report *report, size_t most_names,
                    cut_line_fn tell, void *data)
{
  const struct cut_group *groups = report->groups.p;
  bool *told = fc_calloc(report->groups.size + 1, sizeof(*told));
  struct connector_set explained = { 0 };
  struct astring line = ASTRING_INIT;

  for (size_t lead = 0; lead < report->groups.size; lead++) {
    astr_clear(&line);
    for (size_t i = lead;
         i < report->groups.size && astr_len(&line) < LONG_LINE
         && (i > lead || !told[lead]);
         i++) {
      const struct connector *pconnector = groups[i].connector;

      if (told[i] || !share_cause(&groups[lead], &groups[i])) {
        continue;
      }
      add_sentence(report, take_sentence(report, i, most_names, told),
                   &line);
      if (report->tells_stakes && !is_gain(&groups[i])
          && pconnector->label[0] != '\0'
          && !connector_set_has(&explained, pconnector)) {
        connector_set_add(&explained, pconnector);
        stakes_text(pconnector, FALSE, &line);
      }
    }
    if (!astr_empty(&line)) {
      tell(astr_str(&line), &groups[lead], data);
    }
  }
  astr_free(&line);
  free(told);
}
