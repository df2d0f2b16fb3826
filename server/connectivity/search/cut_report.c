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
#include "mem.h"
#include "string_vector.h"

/* common */
#include "featured_text.h"

/* common/connectivity */
#include "connectivity/network/far_ends.h"
#include "connectivity/network/network.h"
#include "connectivity/rules/nesting.h"

/* server/connectivity */
#include "connectivity/search/cut.h"
#include "connectivity/search/cut_text.h"
#include "connectivity/search/known_map.h"
#include "connectivity/search/place_text.h"
#include "connectivity/text/safe_text.h"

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
  Search for the cause of the cut, and store the cause in the group.
**************************************************************************/
static void find_cause(struct cut_report *report, struct cut_group *group,
                       const struct cut_end *end)
{
  struct astring cause = ASTRING_INIT;
  struct way_cut best;

  report->inquiries_left--;
  cut_diagnose_best(report->nets, end, &best);
  group->is_culprit = cut_text_culprit(best.net, &best.cut, &cause);
  if (!group->is_culprit) {
    cut_look_for_breach(best.net, &best.question, &best.cut);
    cut_text_cause(best.net, &best.question, &best.cut, CUT_BRIEF, &cause);
  }

  if (results_are_valid(report)) {
    const struct connector *way = network_connector(best.net);

    group->cause = fc_strdup(astr_str(&cause));
    group->breach = breach_of(cut_innermost(&best.cut));
    group->is_general = best.cut.reason == CUT_NO_FAR_END
                        && !connector_has_members(group->connector)
                        && !far_end_is_named(way->to)
                        && !far_ends_exclude_asker(way)
                        && !connector_is_nested(way);
  }
  astr_free(&cause);
  cut_free(&best.cut);
}

/**********************************************************************//**
  Whether the near end must have the cause of an earlier group.
**************************************************************************/
static bool shares_cause(const struct cut_report *report,
                         const struct cut_group *group,
                         const struct cut_end *end)
{
  const struct connector_set *ways = &end->connector->ways;

  if (group->cause == NULL || group->first.owner != end->near.owner
      || group->connector->ways.count != ways->count
      || memcmp(group->connector->ways.ids, ways->ids, ways->count) != 0) {
    return FALSE;
  }

  connector_set_iterate(ways, way) {
    if (!group->is_general
        && !cut_is_shared(
            network_get(report->nets, way, group->first.owner, UNITS_BLOCK),
            end->near.tile, group->first.tile)) {
      return FALSE;
    }
  } connector_set_iterate_end;

  return TRUE;
}

/**********************************************************************//**
  Give a group the cause of another.
**************************************************************************/
static void copy_cause(struct cut_group *group,
                       const struct cut_group *other)
{
  free(group->cause);
  group->cause = fc_strdup(other->cause);
  group->breach = other->breach;
  group->is_culprit = other->is_culprit;
  group->is_general = other->is_general;
}

/**********************************************************************//**
  Whether the report may search for one more cause.
**************************************************************************/
static bool may_inquire(const struct cut_report *report)
{
  return report->inquiries_left > 0
         && (report->known == NULL
             || known_map_has_spare_steps(report->known));
}

/**********************************************************************//**
  Whether the group has a city or unit of that name.
**************************************************************************/
static bool has_name(const struct cut_group *group, const char *name)
{
  strvec_iterate(group->names, other) {
    if (strcmp(name, other) == 0) {
      return TRUE;
    }
  } strvec_iterate_end;

  return FALSE;
}

/**********************************************************************//**
  Give a new group its cause: that of an earlier group, or else by a search.
**************************************************************************/
static void set_cause(struct cut_report *report, struct cut_group *group,
                      const struct cut_end *end, const char *name)
{
  for (size_t i = 0; i < report->groups.size; i++) {
    if (shares_cause(report, &report->groups.p[i], end)) {
      copy_cause(group, &report->groups.p[i]);

      return;
    }
  }

  if (may_inquire(report)) {
    find_cause(report, group, end);
  }
  for (size_t i = 0; i < report->groups.size && report->is_one_event
                     && group->breach == LATTICE_NONE;
       i++) {
    const struct cut_group *other = &report->groups.p[i];

    if (other->cause != NULL && other->breach != LATTICE_NONE
        && has_name(other, name)) {
      copy_cause(group, other);
    }
  }
}

/**********************************************************************//**
  Whether two groups say the same of their names.
**************************************************************************/
static bool groups_match(const struct cut_group *a,
                         const struct cut_group *b)
{
  return a->connector == b->connector && a->news == b->news
         && a->turns_left == b->turns_left
         && (a->cause == NULL || b->cause == NULL
                 ? a->cause == b->cause && a->breach == b->breach
                 : strcmp(a->cause, b->cause) == 0);
}

/**********************************************************************//**
  Add a name to the group that matches a new one, which is used up.
**************************************************************************/
static void add_name(struct cut_report *report, struct cut_group group,
                     const char *name)
{
  size_t i = 0;

  while (i < report->groups.size
         && !groups_match(&group, &report->groups.p[i])) {
    i++;
  }
  if (i == report->groups.size) {
    group.names = strvec_new();
    cut_group_vector_append(&report->groups, group);
  } else {
    free(group.cause);
  }
  strvec_append(report->groups.p[i].names, name);
}

/**********************************************************************//**
  Set 'name' to a link to a city or unit. A unit whose owner has others of
  its type comes with its place.
**************************************************************************/
static const char *name_of(const struct near_end *end, struct astring *name)
{
  if (end->city != NULL) {
    astr_set(name, "%s", safe_city_link(end->city));

    return astr_str(name);
  }

  unit_list_iterate(end->owner->units, other) {
    if (other != end->unit
        && unit_type_get(other) == unit_type_get(end->unit)) {
      return place_text_of_unit(end->unit, name);
    }
  } unit_list_iterate_end;
  astr_set(name, "%s", unit_link(end->unit));

  return astr_str(name);
}

/**********************************************************************//**
  Add a city or unit that is not joined. Returns the breach, or LATTICE_NONE.
**************************************************************************/
int cut_report_add(struct cut_report *report, const struct cut_end *end,
                   enum cut_news news)
{
  struct cut_group group = { end->connector, end->near, news,
                             .breach = LATTICE_NONE };
  struct astring name = ASTRING_INIT;

  name_of(&end->near, &name);
  if (end->range == REQ_RANGE_CITY || end->range == REQ_RANGE_LOCAL) {
    group.turns_left = near_end_turns_left(&end->near, end->connector);
  }
  if (results_are_valid(report)) {
    set_cause(report, &group, end, astr_str(&name));
  }
  add_name(report, group, astr_str(&name));
  astr_free(&name);

  return group.breach;
}

/**********************************************************************//**
  Add a city or unit that has become joined. 'breach' is the tile that is open
  again, or LATTICE_NONE.
**************************************************************************/
void cut_report_add_gain(struct cut_report *report,
                         const struct cut_end *end, enum cut_news news,
                         int breach)
{
  struct astring name = ASTRING_INIT;

  add_name(report,
           (struct cut_group){ end->connector, end->near, news,
                               .breach = breach },
           name_of(&end->near, &name));
  astr_free(&name);
}

/**********************************************************************//**
  Release the memory of the groups.
**************************************************************************/
void cut_report_free(struct cut_report *report)
{
  for (size_t i = 0; i < report->groups.size; i++) {
    strvec_destroy(report->groups.p[i].names);
    free(report->groups.p[i].cause);
  }
  cut_group_vector_free(&report->groups);
}
