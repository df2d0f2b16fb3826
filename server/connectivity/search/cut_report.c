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
  Search for the cause of the cut, and store the cause in the line.
**************************************************************************/
static void find_cause(struct cut_report *report, struct cut_line *line,
                       const struct cut_end *end)
{
  struct astring cause = ASTRING_INIT;
  struct way_cut best;

  report->inquiries_left--;
  cut_diagnose_best(report->nets, end, &best);
  line->is_culprit = cut_text_culprit(best.net, &best.cut, &cause);
  if (!line->is_culprit) {
    cut_look_for_breach(best.net, &best.question, &best.cut);
    cut_text_cause(best.net, &best.question, &best.cut, CUT_BRIEF, &cause);
  }

  if (results_are_valid(report)) {
    const struct connector *way = network_connector(best.net);

    line->cause = fc_strdup(astr_str(&cause));
    line->breach = breach_of(cut_innermost(&best.cut));
    line->is_general = best.cut.reason == CUT_NO_FAR_END
                       && !connector_has_members(line->connector)
                       && !far_end_is_named(way->to)
                       && !far_ends_exclude_asker(way)
                       && !connector_is_nested(way);
  }
  astr_free(&cause);
  cut_free(&best.cut);
}

/**********************************************************************//**
  Whether two lines say the same of their names.
**************************************************************************/
static bool lines_match(const struct cut_line *a, const struct cut_line *b)
{
  return a->connector == b->connector && a->turns_left == b->turns_left
         && a->has_run_out == b->has_run_out
         && (a->cause == NULL || b->cause == NULL
                 ? a->cause == b->cause
                 : strcmp(a->cause, b->cause) == 0);
}

/**********************************************************************//**
  Whether the near end must have the cause of an earlier line.
**************************************************************************/
static bool shares_cause(const struct cut_report *report,
                         const struct cut_line *line,
                         const struct cut_end *end)
{
  const struct connector_set *ways = &end->connector->ways;

  if (line->cause == NULL || line->owner != end->near.owner
      || line->connector->ways.count != ways->count
      || memcmp(line->connector->ways.ids, ways->ids, ways->count) != 0) {
    return FALSE;
  }

  connector_set_iterate(ways, way) {
    if (!line->is_general
        && !cut_is_shared(
            network_get(report->nets, way, line->owner, UNITS_BLOCK),
            end->near.tile, line->near)) {
      return FALSE;
    }
  } connector_set_iterate_end;

  return TRUE;
}

/**********************************************************************//**
  Give a new line its cause: that of an earlier line, or else by a search.
**************************************************************************/
static void set_cause(struct cut_report *report, struct cut_line *line,
                      const struct cut_end *end)
{
  for (size_t i = 0; i < report->lines.size; i++) {
    const struct cut_line *other = &report->lines.p[i];

    if (shares_cause(report, other, end)) {
      line->cause = fc_strdup(other->cause);
      line->breach = other->breach;
      line->is_culprit = other->is_culprit;
      line->is_general = other->is_general;

      return;
    }
  }

  if (report->inquiries_left > 0) {
    find_cause(report, line, end);
  }
}

/**********************************************************************//**
  Add a near end that is not joined. Returns its line, which is valid until
  the next call.
**************************************************************************/
const struct cut_line *cut_report_add(struct cut_report *report,
                                      struct cut_end end, const char *name)
{
  struct cut_line_vector *lines = &report->lines;
  struct cut_line line = { end.connector, end.near.owner,
                           .near = end.near.tile, .breach = LATTICE_NONE,
                           .has_run_out = end.has_run_out };
  size_t i = 0;

  /* Copy the name: writing the cause may reuse the name's buffer. */
  char *kept = fc_strdup(name);

  if (end.range == REQ_RANGE_CITY || end.range == REQ_RANGE_LOCAL) {
    line.turns_left = near_end_turns_left(&end.near, end.connector);
  }
  if (results_are_valid(report)) {
    set_cause(report, &line, &end);
  }

  while (i < lines->size && !lines_match(&line, &lines->p[i])) {
    i++;
  }
  if (i == lines->size) {
    line.names = strvec_new();
    cut_line_vector_append(lines, line);
  } else {
    free(line.cause);
  }
  strvec_append(lines->p[i].names, kept);
  free(kept);

  return &lines->p[i];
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
  cut_text_grace(line->turns_left, line->has_run_out, text);
  astr_free(&names);

  return astr_str(text);
}
