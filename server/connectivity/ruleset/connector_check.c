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

/* common */
#include "extras.h"
#include "game.h"
#include "road.h"
#include "unittype.h"

/* common/connectivity */
#include "connectivity/rules/connector_keys.h"
#include "connectivity/rules/nesting.h"

/* server/connectivity */
#include "connectivity/client/native_wire.h"
#include "connector_loops.h"
#include "rs_origin.h"

#include "connector_check.h"

/* Each answer of an "any_of" walks its tree of members. */
#define MAX_MEMBER_TREE 100

/**********************************************************************//**
  Whether the class can step from a tile with only road 'from' to an
  adjacent one with only 'to', by the rules of is_native_move().
**************************************************************************/
static bool can_step(const struct extra_type *from,
                     const struct extra_type *to, bool diagonal)
{
  const struct road_type *source = extra_road_get(from),
                         *target = extra_road_get(to);

  return (road_has_flag(source, RF_JUMP_FROM)
          && road_has_flag(target, RF_JUMP_TO))
         || (BV_ISSET(target->integrates, road_number(source))
             && (!diagonal || source->move_mode != RMM_CARDINAL));
}

/**********************************************************************//**
  Warn if the class has roads between which it can step one way only.
**************************************************************************/
static void warn_of_one_way_steps(const struct rs_section *section,
                                  const struct connector *pconnector,
                                  const struct unit_class *pclass)
{
  extra_type_by_cause_iterate(EC_ROAD, from) {
    extra_type_by_cause_iterate(EC_ROAD, to) {
      if (from != to && native_tiles_grants(pclass, from)
          && native_tiles_grants(pclass, to)
          && ((can_step(from, to, FALSE) && !can_step(to, from, FALSE))
              || (can_step(from, to, TRUE) && !can_step(to, from, TRUE)))) {
        rs_warn(section,
                _("Connector \"%s\": class %s has one-way steps from %s to "
                  "%s, and those do not link. Set links = \"Adjacent\" to "
                  "join them."),
                connector_rule_name(pconnector), uclass_rule_name(pclass),
                extra_rule_name(from), extra_rule_name(to));
      }
    } extra_type_by_cause_iterate_end;
  } extra_type_by_cause_iterate_end;
}

/**********************************************************************//**
  Add the road to 'roads', and each road of the class that it requires on
  its tile, as Railroad requires Road.
**************************************************************************/
static void add_required_roads(const struct unit_class *pclass,
                               const struct extra_type *road,
                               bv_extras *roads)
{
  BV_SET(*roads, extra_index(road));
  requirement_vector_iterate(&road->reqs, preq) {
    const struct extra_type *under = preq->source.value.extra;

    if (preq->source.kind == VUT_EXTRA && preq->present
        && preq->range <= REQ_RANGE_TILE
        && is_extra_caused_by(under, EC_ROAD)
        && native_tiles_grants(pclass, under)
        && !BV_ISSET(*roads, extra_index(under))) {
      add_required_roads(pclass, under, roads);
    }
  } requirement_vector_iterate_end;
}

/**********************************************************************//**
  Whether the class can step, at least one way, between tiles that have the
  two roads.
**************************************************************************/
static bool roads_join(const struct unit_class *pclass,
                       const struct extra_type *a,
                       const struct extra_type *b)
{
  bv_extras with_a, with_b;

  BV_CLR_ALL(with_a);
  BV_CLR_ALL(with_b);
  add_required_roads(pclass, a, &with_a);
  add_required_roads(pclass, b, &with_b);

  extra_type_by_cause_iterate(EC_ROAD, from) {
    extra_type_by_cause_iterate(EC_ROAD, to) {
      if (BV_ISSET(with_a, extra_index(from))
          && BV_ISSET(with_b, extra_index(to))
          && (from == to || can_step(from, to, FALSE)
              || can_step(to, from, FALSE))) {
        return TRUE;
      }
    } extra_type_by_cause_iterate_end;
  } extra_type_by_cause_iterate_end;

  return FALSE;
}

/**********************************************************************//**
  Whether the entry is a road that takes the class where the terrain does
  not.
**************************************************************************/
static bool is_needed_road(const struct unit_class *pclass,
                           const struct native_entry *entry)
{
  return entry->extra != NULL && !entry->negated
         && is_extra_caused_by(entry->extra, EC_ROAD)
         && native_wire_leaves_terrain(pclass, entry->extra);
}

/**********************************************************************//**
  Warn if the class lists two roads that do not join.
**************************************************************************/
static void warn_of_unjoined_roads(const struct rs_section *section,
                                   const struct unit_class *pclass)
{
  const struct native_tiles *rule = &pclass->native_tiles;

  for (int i = 0; i < rule->entry_count; i++) {
    for (int j = i + 1; j < rule->entry_count; j++) {
      const struct native_entry *a = &rule->entries[i],
                                *b = &rule->entries[j];

      if (is_needed_road(pclass, a) && is_needed_road(pclass, b)
          && !roads_join(pclass, a->extra, b->extra)) {
        rs_warn(section,
                _("Class %s cannot step between %s and %s, so they join "
                  "only on a tile that has both. In this section, set "
                  "links = \"Adjacent\" to join them side by side, or "
                  "links = \"Moves\" to keep them apart."),
                uclass_rule_name(pclass), extra_rule_name(a->extra),
                extra_rule_name(b->extra));
        return;
      }
    }
  }
}

/**********************************************************************//**
  Warn of adjacent roads of the class that the connector does not link.
**************************************************************************/
static void warn_of_links(const struct rs_section *section,
                          const struct connector *pconnector,
                          const struct unit_class *pclass)
{
  const struct connector_key *links = connector_key_by_name("links");

  warn_of_one_way_steps(section, pconnector, pclass);
  if (!connector_key_is_given(links, pconnector)
      && !connector_key_is_given(links, connectors_defaults())) {
    warn_of_unjoined_roads(section, pclass);
  }
}

/**********************************************************************//**
  Warn if max_cost would count each tile the same, on a road or not. The
  classes of transfers are exempt, as equal costs are right for aircraft.
**************************************************************************/
static void warn_of_cost(const struct rs_section *section,
                         const struct connector *pconnector)
{
  if (connector_reads_costs(pconnector)
      && !uclass_has_flag(pconnector->uclass, UCF_TERRAIN_SPEED)) {
    rs_warn(section,
            _("Class %s lacks the flag \"TerrainSpeed\", so for max_cost "
              "or Cost a "
              "road costs as much as any tile. Give the class that flag, "
              "or use max_steps."),
            uclass_rule_name(pconnector->uclass));
  }
}

/**********************************************************************//**
  Warn if min_count asks for more kinds of extra than to_extra lists.
**************************************************************************/
static void warn_of_count(const struct rs_section *section,
                          const struct connector *pconnector)
{
  int kinds = 0;

  connector_extras_iterate(pconnector, pextra) {
    kinds++;
  } connector_extras_iterate_end;

  if (pconnector->distinct_extras && pconnector->min_count > kinds) {
    rs_warn(section,
            _("With distinct_extras, min_count = %d can never be reached, "
              "as to_extra lists only %d. Lower it, or list more extras."),
            pconnector->min_count, kinds);
  }
}

/**********************************************************************//**
  Walk the members of a connector, and theirs, counting each visit off
  'room'. Returns whether that leads to 'wanted'.
**************************************************************************/
static bool has_member(const struct connector *pconnector,
                       const struct connector *wanted, int *room)
{
  connector_set_iterate(&pconnector->members, member) {
    if (member == wanted
        || (--*room >= 0 && has_member(member, wanted, room))) {
      return TRUE;
    }
  } connector_set_iterate_end;

  return FALSE;
}

/**********************************************************************//**
  Refuse a circle of "any_of", and too large a tree of members.
**************************************************************************/
bool connector_check_members(const struct rs_section *section,
                             const struct connector *pconnector)
{
  int room = MAX_MEMBER_TREE;

  if (has_member(pconnector, pconnector, &room)) {
    return rs_fail(
        section,
        _("any_of goes in a circle: connector \"%s\" is its own member, or "
          "a member's. Take it out of one of those lists."),
        connector_rule_name(pconnector));
  }

  return room >= 0
         || rs_fail(
             section,
             _("any_of has more than %d members, with those of its "
               "members, or its members go in a circle. Name fewer."),
             MAX_MEMBER_TREE);
}

/**********************************************************************//**
  Check a connector against the whole ruleset.
**************************************************************************/
bool connector_check(const struct rs_section *section,
                     struct connector *pconnector)
{
  struct astring loop_text = ASTRING_INIT;
  bool loops;

  if (pconnector->uses.by_chokepoint && connector_is_nested(pconnector)) {
    return rs_fail(
        rs_origin(&pconnector->uses),
        _("Chokepoint cannot use connector \"%s\", which has ConnectedVia "
          "in its to_reqs. Use it on the connector that is named there."),
        connector_rule_name(pconnector));
  }
  warn_of_cost(section, pconnector);
  warn_of_count(section, pconnector);

  loops = connector_depends_on_itself(pconnector, &loop_text);

  if (loops) {
    rs_fail(section,
            _("Connector \"%s\" depends on itself: %s. Take out one of "
              "those steps."),
            connector_rule_name(pconnector), astr_str(&loop_text));
  } else if (connector_is_in_ruleset(pconnector)
             && connector_set_has(&pconnector->ways, pconnector)
             && pconnector->links == CLINKS_MOVES) {
    warn_of_links(section, pconnector, pconnector->uclass);
    for (int i = 0; i < pconnector->transfers.count; i++) {
      warn_of_links(section, pconnector, pconnector->transfers.p[i].uclass);
    }
  }
  astr_free(&loop_text);

  return !loops;
}
