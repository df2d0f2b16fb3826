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

/* common */
#include "game.h"
#include "player.h"
#include "unittype.h"

#include "connector.h"

static struct connector connectors[MAX_CONNECTORS];
static int section_count;
static struct connector defaults;

/**********************************************************************//**
  Zero all connectors, except for their numbers.
**************************************************************************/
void connectors_clear(void)
{
  section_count = 0;
  for (int id = 0; id < MAX_CONNECTORS; id++) {
    connectors[id] = (struct connector){ .id = id };
  }
  defaults = (struct connector){ .id = -1 };
}

/**********************************************************************//**
  Call a function for the defaults and each connector, in use or not.
**************************************************************************/
void connectors_visit_slots(void (*visit)(struct connector *pconnector))
{
  for (int id = 0; id < MAX_CONNECTORS; id++) {
    visit(&connectors[id]);
  }
  visit(&defaults);
}

/**********************************************************************//**
  The values of the [connectors] section, as a connector with no name and no
  class.
**************************************************************************/
struct connector *connectors_defaults(void)
{
  return &defaults;
}

/**********************************************************************//**
  The number of connectors that have a section.
**************************************************************************/
int connectors_section_count(void)
{
  return section_count;
}

/**********************************************************************//**
  Make the connector of one more section. Returns NULL past the limit.
**************************************************************************/
struct connector *connector_new(void)
{
  return section_count < MAX_CONNECTOR_SECTIONS
             ? &connectors[UCL_LAST + section_count++]
             : NULL;
}

/**********************************************************************//**
  The connector with that number, or NULL.
**************************************************************************/
struct connector *connector_by_number(int id)
{
  if (id < 0
      || id >= (id < UCL_LAST ? game.control.num_unit_classes
                              : UCL_LAST + section_count)) {
    return NULL;
  }

  return &connectors[id];
}

/**********************************************************************//**
  The connector after 'previous', the first after NULL, or NULL at the end.
**************************************************************************/
struct connector *connector_next(const struct connector *previous)
{
  int id = previous != NULL ? previous->id + 1 : 0;

  return connector_by_number(id == game.control.num_unit_classes ? UCL_LAST
                                                                 : id);
}

/**********************************************************************//**
  The connector or unit class of that name, or NULL.
**************************************************************************/
struct connector *connector_by_rule_name(const char *name)
{
  const char *plain = Qn_(name);

  connectors_iterate(pconnector) {
    if (fc_strcasecmp(connector_rule_name(pconnector), plain) == 0) {
      return pconnector;
    }
  } connectors_iterate_end;

  return NULL;
}

/**********************************************************************//**
  Whether the connector has a section, rather than being a unit class.
**************************************************************************/
bool connector_has_section(const struct connector *pconnector)
{
  return pconnector->id >= UCL_LAST;
}

/**********************************************************************//**
  The connector's name, or that of its class.
**************************************************************************/
const struct name_translation *connector_names(
    const struct connector *pconnector)
{
  return connector_has_section(pconnector)
             ? &pconnector->name
             : &uclass_by_number(pconnector->id)->name;
}

/**********************************************************************//**
  The name by which rulesets and scripts know the connector.
**************************************************************************/
const char *connector_rule_name(const struct connector *pconnector)
{
  return rule_name_get(connector_names(pconnector));
}

/**********************************************************************//**
  The name that players see.
**************************************************************************/
const char *connector_name_translation(const struct connector *pconnector)
{
  return name_translation_get(connector_names(pconnector));
}

/**********************************************************************//**
  Whether the ruleset defines the connector, or names it in a requirement.
**************************************************************************/
bool connector_is_in_ruleset(const struct connector *pconnector)
{
  return connector_has_section(pconnector) || pconnector->uses.at_all;
}

/**********************************************************************//**
  Whether the server tracks each city's answer for the connector, to show
  the answer and to signal its changes.
**************************************************************************/
bool connector_is_signalled(const struct connector *pconnector)
{
  return pconnector->uses.by_city
         || (connector_has_section(pconnector)
             && far_end_serves_cities(pconnector->to));
}

/**********************************************************************//**
  Whether to report that a city lacks the connection. FALSE if cities are
  always connected, or if the rules use the connector only for other things.
**************************************************************************/
bool connector_can_cut_cities(const struct connector *pconnector)
{
  const struct far_end_kind *kind =
      &far_end_kinds[connector_to_at(pconnector, REQ_RANGE_CITY)];
  bool is_own_far_end = kind->source == FAR_CITIES && kind->has_rank == NULL
                        && pconnector->to_reqs.size == 0
                        && !pconnector->exclude_self
                        && pconnector->min_count == 1;

  return connector_is_signalled(pconnector) && !is_own_far_end
         && (pconnector->uses.by_city || !pconnector->uses.at_all);
}

/**********************************************************************//**
  Find the unit types that do not meet "blocker_reqs".
**************************************************************************/
void connector_find_harmless_types(struct connector *pconnector)
{
  BV_CLR_ALL(pconnector->harmless);
  unit_type_iterate(ptype) {
    if (!are_reqs_active(&(struct req_context){ .unittype = ptype }, NULL,
                         &pconnector->blocker_reqs, RPT_CERTAIN)) {
      BV_SET(pconnector->harmless, utype_index(ptype));
    }
  } unit_type_iterate_end;
}
