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

/* common/connectivity */
#include "connectivity/network/far_ends.h"
#include "connectivity/network/network.h"
#include "connectivity/rules/nesting.h"

/* server/connectivity */
#include "connectivity/search/cut.h"
#include "connectivity/search/cut_text.h"
#include "connectivity/search/known_map.h"

#include "cut_report.h"

/**********************************************************************//**
  Whether the search results on the report's map are valid.
**************************************************************************/
static bool results_are_valid(const struct cut_report *report)
{
  return report->nets != NULL
         && (report->known == NULL || !known_map_is_overrun(report->known));
}

/**********************************************************************//**
  The tile where a cut could be repaired, or LATTICE_NONE.
**************************************************************************/
static int breach_of(const struct cut *pcut)
{
  if (cut_blames_hindrance(pcut)) {
    return pcut->hindrances.p[0].kind == HINDRANCE_BLOCKER
               ? pcut->hindrances.p[0].tile
               : LATTICE_NONE;
  }

  return pcut->gap.tiles.size > 0 ? pcut->gap.tiles.p[0] : LATTICE_NONE;
}

/**********************************************************************//**
  Search for the cause of the question's cut, and store the cause in the
  line.
**************************************************************************/
static void find_cause(struct cut_report *report, struct cut_line *line,
                       const struct far_question *question)
{
  struct cut diagnosis = { .far_end = LATTICE_NONE };
  struct astring cause = ASTRING_INIT;

  report->inquiries_left--;
  cut_diagnose(line->net, question, &diagnosis);
  line->is_culprit = cut_text_culprit(line->net, &diagnosis, &cause);
  if (!line->is_culprit) {
    cut_look_for_breach(line->net, question, &diagnosis);
    cut_text_cause(line->net, question, &diagnosis, CUT_BRIEF, &cause);
  }
  if (results_are_valid(report)) {
    line->cause = fc_strdup(astr_str(&cause));
    line->breach = breach_of(cut_innermost(&diagnosis));
    line->is_general = diagnosis.reason == CUT_NO_FAR_END
                       && !far_ends_exclude_asker(line->connector)
                       && !connector_is_nested(line->connector);
  }
  astr_free(&cause);
  cut_free(&diagnosis);
}

/**********************************************************************//**
  Whether two lines have the same connector and the same cause.
**************************************************************************/
static bool lines_match(const struct cut_line *a, const struct cut_line *b)
{
  return a->connector == b->connector
         && (a->cause == NULL || b->cause == NULL
                 ? a->cause == b->cause
                 : strcmp(a->cause, b->cause) == 0);
}

/**********************************************************************//**
  Find or add the line for a new question.
**************************************************************************/
static struct cut_line *line_for(struct cut_report *report,
                                 struct cut_line line,
                                 const struct far_question *question)
{
  struct cut_line_vector *lines = &report->lines;

  for (size_t i = 0; line.net != NULL && i < lines->size; i++) {
    if (lines->p[i].net == line.net && lines->p[i].cause != NULL
        && (lines->p[i].is_general
            || cut_is_shared(line.net, line.near, lines->p[i].near))) {
      return &lines->p[i];
    }
  }
  if (line.net != NULL && report->inquiries_left > 0) {
    find_cause(report, &line, question);
  }
  for (size_t i = 0; i < lines->size; i++) {
    if (lines_match(&line, &lines->p[i])) {
      free(line.cause);
      return &lines->p[i];
    }
  }
  line.names = strvec_new();
  cut_line_vector_append(lines, line);

  return &lines->p[lines->size - 1];
}

/**********************************************************************//**
  Add a near end that is cut off at that range. Returns its line, which is
  valid until the next call.
**************************************************************************/
const struct cut_line *cut_report_add(struct cut_report *report,
                                      const struct connector *pconnector,
                                      const struct player *viewer,
                                      enum req_range range,
                                      struct far_question question,
                                      const char *name)
{
  struct cut_line line = { pconnector, .breach = LATTICE_NONE };
  /* Copy the name: writing the cause may reuse the name's buffer. */
  char *kept = fc_strdup(name);
  struct cut_line *found;

  if (results_are_valid(report)) {
    line.net = network_get(report->nets, pconnector, viewer, UNITS_BLOCK);
    cut_choose_near_end(line.net, range, &question);
  }
  line.near = question.near;
  found = line_for(report, line, &question);
  strvec_append(found->names, kept);
  free(kept);

  return found;
}

/**********************************************************************//**
  Release the memory of the lines.
**************************************************************************/
void cut_report_free(struct cut_report *report)
{
  for (size_t i = 0; i < report->lines.size; i++) {
    strvec_destroy(report->lines.p[i].names);
    free(report->lines.p[i].cause);
  }
  cut_line_vector_free(&report->lines);
}

/**********************************************************************//**
  Set 'text' to a list of about 'most' of the names.
**************************************************************************/
const char *cut_report_names(const struct strvec *names, size_t most,
                             struct astring *text)
{
  int more = (int) strvec_size(names) - (int) most;

  if (more <= 1) {
    return strvec_to_and_list(names, text);
  }

  astr_set(text, "%s", strvec_get(names, 0));
  for (size_t i = 1; i < most; i++) {
    /* TRANS: a further item of a list */
    astr_add(text, Q_("?names:, %s"), strvec_get(names, i));
  }
  /* TRANS: the end of a list, like "Ostia, Veii and 6 more" */
  astr_add(text, PL_(" and %d more", " and %d more", more), more);

  return astr_str(text);
}

/**********************************************************************//**
  Set 'text' to the line, with about 'most' of its names.
**************************************************************************/
const char *cut_line_text(const struct cut_line *line, size_t most,
                          struct astring *text)
{
  const char *via = connector_name_translation(line->connector);
  int count = (int) strvec_size(line->names);
  struct astring names = ASTRING_INIT;

  cut_report_names(line->names, most, &names);
  if (line->cause == NULL) {
    /* TRANS: a connector ... cities or units */
    astr_set(text, PL_("%s: %s is cut off.", "%s: %s are cut off.", count),
             via, astr_str(&names));
  } else if (line->is_culprit) {
    /* TRANS: a connector ... cities or units ... "Zulu Warriors at (1, 2)" */
    astr_set(
        text,
        PL_("%s: %s is cut off by %s.", "%s: %s are cut off by %s.", count),
        via, astr_str(&names), line->cause);
  } else {
    /* TRANS: a connector ... cities or units ... "Roma has no Harbor" */
    astr_set(text,
             PL_("%s: %s is cut off, as %s.", "%s: %s are cut off, as %s.",
                 count),
             via, astr_str(&names), line->cause);
  }
  astr_free(&names);

  return astr_str(text);
}
