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
#include "log.h"

/* common */
#include "extras.h"
#include "game.h"
#include "improvement.h"
#include "road.h"
#include "unittype.h"

/* common/connectivity */
#include "connectivity/rules/connector_req.h"

/* server/connectivity */
#include "connector_loops.h"

#include "connector_check.h"

/**********************************************************************//**
  Whether the class can step from a tile with only road 'from' to an
  adjacent one with only 'to', as is_native_move() has it. Diagonally, if
  'diagonal'.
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
                  "%s, and those do not link."),
                connector_rule_name(pconnector), uclass_rule_name(pclass),
                extra_rule_name(from), extra_rule_name(to));
      }
    } extra_type_by_cause_iterate_end;
  } extra_type_by_cause_iterate_end;
}

/**********************************************************************//**
  Check a connector against the whole ruleset.
**************************************************************************/
bool connector_check(const struct rs_section *section,
                     const struct connector *pconnector)
{
  struct astring trail = ASTRING_INIT;
  bool loops = connector_depends_on_itself(pconnector, &trail);

  if (loops) {
    rs_fail(section,
            _("Connector \"%s\" depends on itself: %s. Take out one of "
              "those steps."),
            connector_rule_name(pconnector), astr_str(&trail));
  } else if (connector_is_in_ruleset(pconnector)) {
    warn_of_one_way_steps(section, pconnector, pconnector->uclass);
    for (int i = 0; i < pconnector->transfer_count; i++) {
      warn_of_one_way_steps(section, pconnector,
                            pconnector->transfers[i].uclass);
    }
  }
  astr_free(&trail);

  return !loops;
}

/**********************************************************************//**
  Warn if a barbarian city without a connection could build nothing. The AI
  would log an error for it each turn.
**************************************************************************/
void connector_check_barbarians(void)
{
  const struct unit_type *gated = NULL;

  unit_type_iterate(ptype) {
    if (utype_has_role(ptype, L_BARBARIAN_BUILD)) {
      requirement_vector_iterate(&ptype->build_reqs, preq) {
        gated = is_connector_req(preq) ? ptype : gated;
      } requirement_vector_iterate_end;
      if (gated != ptype) {
        return;
      }
    }
  } unit_type_iterate_end;

  if (gated != NULL) {
    log_warn(_("Each unit with the role \"BarbarianBuild\", such as %s, "
               "depends on a connector, so a barbarian city may have "
               "nothing to build. Give that role to another unit too."),
             utype_rule_name(gated));
  }
}

/**********************************************************************//**
  Refuse "to_reqs" that cannot be evaluated.
**************************************************************************/
bool connector_check_to_reqs(const struct rs_section *section,
                             const struct connector *pconnector,
                             const struct requirement_vector *reqs)
{
  if (reqs->size > 0 && pconnector->to == CTO_EXTRA) {
    return rs_fail(section, _("to_reqs chooses among cities, so it "
                              "cannot go with to = \"Extra\"."));
  }

  /* Freeciv reads any range for a building, and fails only when asked. */
  requirement_vector_iterate(reqs, preq) {
    if ((preq->source.kind == VUT_IMPROVEMENT
         || preq->source.kind == VUT_SITE)
        && (!req_range_is_valid(preq->range)
            || preq->range == REQ_RANGE_CADJACENT
            || preq->range == REQ_RANGE_ADJACENT)) {
      return rs_fail(section,
                     _("to_reqs: %s has a range that no building can have. "
                       "For the far city's own, write \"City\"."),
                     improvement_rule_name(preq->source.value.building));
    }
  } requirement_vector_iterate_end;

  return TRUE;
}
