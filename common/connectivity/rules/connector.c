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

#include <string.h>

/* common */
#include "game.h"
#include "player.h"
#include "unittype.h"

/* common/connectivity */
#include "scale_number.h"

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
  Whether the ruleset defines the connector, or names it anywhere.
**************************************************************************/
bool connector_is_in_ruleset(const struct connector *pconnector)
{
  return connector_has_section(pconnector) || pconnector->uses.directly
         || pconnector->uses.as_part;
}

/**********************************************************************//**
  Whether players are shown the connector by itself. One that is only a part
  of others is described with those.
**************************************************************************/
bool connector_is_shown(const struct connector *pconnector)
{
  return pconnector->uses.directly
         || (connector_has_section(pconnector)
             && !pconnector->uses.as_part);
}

/**********************************************************************//**
  Whether cities and units keep their turns cut for the connector.
**************************************************************************/
bool connector_keeps_turns(const struct connector *pconnector)
{
  return pconnector->grace_turns > 0
         || ((pconnector->uses.city_numbers | pconnector->uses.unit_numbers)
             & SCALE_BIT(SCALE_TURNS_CUT))
                != 0;
}

/**********************************************************************//**
  Whether the "to" of each of the connector's ways passes a test.
**************************************************************************/
bool connector_ways_all(const struct connector *pconnector,
                        bool (*test)(enum connector_to to))
{
  connector_ways_iterate(pconnector, way) {
    if (!test(way->to)) {
      return FALSE;
    }
  } connector_ways_iterate_end;

  return TRUE;
}

/**********************************************************************//**
  Whether one of the connector's ways has far ends from that source.
**************************************************************************/
bool connector_has_way_from(const struct connector *pconnector,
                            enum far_end_source source)
{
  connector_ways_iterate(pconnector, way) {
    if (far_end_kinds[way->to].source == source) {
      return TRUE;
    }
  } connector_ways_iterate_end;

  return FALSE;
}

/**********************************************************************//**
  Whether the server tracks each city's answer for the connector, to show
  the answer and to signal its changes.
**************************************************************************/
bool connector_is_signalled(const struct connector *pconnector)
{
  return pconnector->uses.by_city || pconnector->uses.by_far_city
         || pconnector->uses.by_player
         || ((connector_has_section(pconnector)
              || connector_keeps_turns(pconnector))
             && connector_ways_all(pconnector, far_end_serves_cities));
}

/**********************************************************************//**
  Whether each city is a far end of its own on that way.
**************************************************************************/
static bool is_own_far_end(const struct connector *way)
{
  const struct far_end_kind *kind =
      &far_end_kinds[connector_to_at(way, REQ_RANGE_CITY)];

  return kind->source == FAR_CITIES && kind->has_rank == NULL
         && way->to_reqs.size == 0 && !way->exclude_self
         && way->min_count == 1;
}

/**********************************************************************//**
  Whether to report that a city lacks the connection. FALSE if cities are
  always connected, or if the rules use the connector only for other things.
**************************************************************************/
bool connector_can_cut_cities(const struct connector *pconnector)
{
  connector_ways_iterate(pconnector, way) {
    if (is_own_far_end(way)) {
      return FALSE;
    }
  } connector_ways_iterate_end;

  return connector_is_signalled(pconnector)
         && connector_is_shown(pconnector)
         && (pconnector->uses.by_city || pconnector->uses.by_player
             || !pconnector->uses.directly);
}

/**********************************************************************//**
  Whether the type meets all rows of a vector, apart from those about the
  unit's tile.
**************************************************************************/
static bool type_meets(const struct unit_type *ptype,
                       const struct requirement_vector *reqs)
{
  requirement_vector_iterate(reqs, preq) {
    if (preq->range != REQ_RANGE_TILE
        && !is_req_active(&(struct req_context){ .unittype = ptype }, NULL,
                          preq, RPT_CERTAIN)) {
      return FALSE;
    }
  } requirement_vector_iterate_end;

  return TRUE;
}

/**********************************************************************//**
  Find the unit types that do not block, and those that are far ends.
**************************************************************************/
void connector_find_unit_types(struct connector *pconnector)
{
  unit_type_iterate(ptype) {
    BV_SET_VAL(pconnector->harmless, utype_index(ptype),
               !type_meets(ptype, &pconnector->blocker_reqs));
    BV_SET_VAL(pconnector->far_types, utype_index(ptype),
               far_end_is_unit(pconnector->to)
                   && type_meets(ptype, &pconnector->to_reqs));
  } unit_type_iterate_end;
}

/**********************************************************************//**
  Whether the tile has a unit, anyone's, of a type that is a far end.
**************************************************************************/
bool connector_has_far_type_on(const struct connector *pconnector,
                               const struct tile *ptile)
{
  unit_list_iterate(ptile->units, punit) {
    if (BV_ISSET(pconnector->far_types,
                 utype_index(unit_type_get(punit)))) {
      return TRUE;
    }
  } unit_list_iterate_end;

  return FALSE;
}

/**********************************************************************//**
  Whether the set has the connector.
**************************************************************************/
bool connector_set_has(const struct connector_set *set,
                       const struct connector *pconnector)
{
  return memchr(set->ids, pconnector->id, set->count) != NULL;
}

/**********************************************************************//**
  Append the connector, unless the set has it.
**************************************************************************/
void connector_set_add(struct connector_set *set,
                       const struct connector *pconnector)
{
  if (!connector_set_has(set, pconnector)) {
    set->ids[set->count++] = pconnector->id;
  }
}
