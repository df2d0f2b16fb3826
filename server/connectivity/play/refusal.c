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
#include "actions.h"
#include "city.h"
#include "extras.h"
#include "featured_text.h"
#include "game.h"
#include "map.h"
#include "movement.h"
#include "specialist.h"
#include "unit.h"

/* common/connectivity */
#include "connectivity/live/what_if.h"
#include "connectivity/rules/rules_text.h"

/* server */
#include "maphand.h"
#include "notify.h"

/* server/connectivity */
#include "connectivity/text/safe_text.h"

#include "refusal.h"

/**********************************************************************//**
  Whether a connector guards any activity or action of the ruleset.
**************************************************************************/
bool refusal_can_stop_work(void)
{
  connectors_iterate(pconnector) {
    if (pconnector->uses.by_work) {
      return TRUE;
    }
  } connectors_iterate_end;

  return FALSE;
}

/**********************************************************************//**
  The requirement as a sentence, in a static buffer.
**************************************************************************/
const char *refusal_reason(const struct requirement *preq)
{
  static char buf[MAX_LEN_MSG / 4];

  buf[0] = '\0';
  rules_text_req(preq, buf, sizeof(buf));

  return buf;
}

/**********************************************************************//**
  End the waiver under which a stock test gave 'allowed'. Returns the
  requirement that is all that forbids the thing, or NULL.
**************************************************************************/
static const struct requirement *sole_cause(const struct what_if *waiver,
                                            bool allowed)
{
  what_if_end(waiver);

  return allowed ? waiver->first_waived : NULL;
}

/**********************************************************************//**
  Tell the city's owner that it cannot have something, if there is a cause.
**************************************************************************/
static bool tell_of_city(const struct city *pcity, const char *thing,
                         const struct requirement *cause)
{
  if (cause != NULL) {
    /* TRANS: a city ... a building, unit or specialist ... a requirement, as a sentence */
    notify_player(city_owner(pcity), city_tile(pcity), E_BAD_COMMAND,
                  ftc_server, _("%s cannot have %s. %s"),
                  safe_city_link(pcity), thing, refusal_reason(cause));
  }

  return cause != NULL;
}

/**********************************************************************//**
  Tell the unit's owner that it cannot do something, if there is a cause.
**************************************************************************/
static bool tell_of_unit(const struct unit *punit, const char *deed,
                         const struct requirement *cause,
                         enum event_type event)
{
  if (cause != NULL) {
    /* TRANS: a unit ... an action or an extra ... a requirement, as a sentence */
    notify_player(unit_owner(punit), unit_tile(punit), event, ftc_server,
                  _("Your %s cannot do %s. %s"), unit_link(punit), deed,
                  refusal_reason(cause));
  }

  return cause != NULL;
}

/**********************************************************************//**
  The city was asked to build something that it cannot.
**************************************************************************/
bool refusal_of_production(const struct city *pcity,
                           const struct universal *target)
{
  struct what_if waiver = { .waives = TRUE };
  char name[2 * MAX_LEN_NAME];

  if (target->kind != VUT_UTYPE && target->kind != VUT_IMPROVEMENT) {
    return FALSE;
  }
  universal_name_translation(target, name, sizeof(name));
  what_if_begin(&waiver);

  return tell_of_city(
      pcity, name,
      sole_cause(&waiver, can_city_build_now(&wld.map, pcity, target)));
}

/**********************************************************************//**
  The city was asked for a specialist, whose number may be bad.
**************************************************************************/
bool refusal_of_specialist(const struct city *pcity,
                           Specialist_type_id type)
{
  struct what_if waiver = { .waives = TRUE };

  if (type < 0 || type >= specialist_count()) {
    return FALSE;
  }
  what_if_begin(&waiver);

  return tell_of_city(
      pcity, specialist_plural_translation(specialist_by_number(type)),
      sole_cause(&waiver, city_can_use_specialist(pcity, type)));
}

/**********************************************************************//**
  The player wants an extra, which may be NULL, on the tile.
**************************************************************************/
bool refusal_of_extra(const struct player *pplayer,
                      const struct tile *ptile,
                      const struct extra_type *pextra)
{
  struct what_if waiver = { .waives = TRUE };
  const struct requirement *cause;

  if (pextra == NULL || ptile == NULL) {
    return FALSE;
  }
  what_if_begin(&waiver);
  cause =
      sole_cause(&waiver, player_can_build_extra(pextra, pplayer, ptile));
  if (cause != NULL) {
    /* TRANS: an extra ... a tile ... a requirement, as a sentence */
    notify_player(pplayer, ptile, E_BAD_COMMAND, ftc_server,
                  _("%s cannot be built at %s. %s"),
                  extra_name_translation(pextra), tile_link(ptile),
                  refusal_reason(cause));
  }

  return cause != NULL;
}

/**********************************************************************//**
  The unit was given an activity that it cannot do.
**************************************************************************/
bool refusal_of_activity(const struct unit *punit,
                         enum unit_activity activity,
                         struct extra_type *target)
{
  struct what_if waiver = { .waives = TRUE };

  what_if_begin(&waiver);

  return tell_of_unit(
      punit,
      target != NULL ? extra_name_translation(target)
                     : get_activity_text(activity),
      sole_cause(&waiver, can_unit_do_activity_targeted(&wld.map, punit,
                                                        activity, target)),
      E_BAD_COMMAND);
}

/**********************************************************************//**
  The unit was refused entry to a tile.
**************************************************************************/
bool refusal_of_step(const struct unit *punit, const struct tile *ptile,
                     enum event_type event)
{
  const struct unit_class *pclass = unit_class_get(punit);
  struct astring reason = ASTRING_INIT;

  if (pclass->native_tiles.layer_count == 0 || tile_city(ptile) != NULL
      || !map_is_known_and_seen(ptile, unit_owner(punit), V_MAIN)
      || !rules_text_why_not_native(pclass, ptile, &reason)) {
    return FALSE;
  }

  /* TRANS: a unit ... a tile ... a reason, like "Land units cannot be on a tile with River." */
  notify_player(unit_owner(punit), unit_tile(punit), event, ftc_server,
                _("Your %s cannot enter %s: %s"), unit_link(punit),
                tile_link(ptile), astr_str(&reason));
  astr_free(&reason);

  return TRUE;
}

struct attempt {
  const struct unit *actor;
  const struct tile *tile;
  const struct city *city;
  const struct unit *unit;
};

/**********************************************************************//**
  Whether the action is enabled.
**************************************************************************/
static bool is_enabled(const struct attempt *attempt,
                       const struct action *paction,
                       const struct extra_type *pextra)
{
  action_id act = action_number(paction);

  switch (action_get_target_kind(paction)) {
  case ATK_CITY:
    return is_action_enabled_unit_on_city(&wld.map, act, attempt->actor,
                                          attempt->city);
  case ATK_UNIT:
    return is_action_enabled_unit_on_unit(&wld.map, act, attempt->actor,
                                          attempt->unit);
  case ATK_UNITS:
    return is_action_enabled_unit_on_stack(&wld.map, act, attempt->actor,
                                           attempt->tile);
  case ATK_TILE:
    return is_action_enabled_unit_on_tile(&wld.map, act, attempt->actor,
                                          attempt->tile, pextra);
  case ATK_EXTRAS:
    return is_action_enabled_unit_on_extras(&wld.map, act, attempt->actor,
                                            attempt->tile, pextra);
  case ATK_SELF:
    return is_action_enabled_unit_on_self(&wld.map, act, attempt->actor);
  case ATK_COUNT:
    break;
  }

  return FALSE;
}

/**********************************************************************//**
  The requirement that is all that forbids the action, or NULL.
**************************************************************************/
static const struct requirement *cause_against(
    const struct attempt *attempt, const struct action *paction,
    const struct extra_type *pextra)
{
  struct what_if waiver = { .waives = TRUE };

  if (is_enabled(attempt, paction, pextra)) {
    return NULL;
  }
  what_if_begin(&waiver);

  return sole_cause(&waiver, is_enabled(attempt, paction, pextra));
}

/**********************************************************************//**
  refusal_of_action() for one action. Callers do not know its sub target,
  so all are tried.
**************************************************************************/
static bool refusal_of_one_action(const struct attempt *attempt,
                                  const struct action *paction,
                                  enum event_type event)
{
  enum action_sub_target_kind sub_target =
      action_get_sub_target_kind(paction);

  if (sub_target != ASTK_EXTRA && sub_target != ASTK_EXTRA_NOT_THERE) {
    return tell_of_unit(attempt->actor, action_name_translation(paction),
                        cause_against(attempt, paction, NULL), event);
  }

  extra_type_iterate(pextra) {
    if ((actres_creates_extra(paction->result, pextra)
         || actres_removes_extra(paction->result, pextra))
        && tell_of_unit(attempt->actor, extra_name_translation(pextra),
                        cause_against(attempt, paction, pextra), event)) {
      return TRUE;
    }
  } extra_type_iterate_end;

  return FALSE;
}

/**********************************************************************//**
  Whether the action, or for ACTION_ANY the attempt, would have put the
  unit on the tile.
**************************************************************************/
static bool is_entry(const struct attempt *attempt, action_id act)
{
  if (attempt->tile == NULL || attempt->tile == unit_tile(attempt->actor)) {
    return FALSE;
  }
  if (act == ACTION_ANY) {
    return attempt->unit == NULL;
  }

  return action_id_has_result_safe(act, ACTRES_UNIT_MOVE)
         || action_id_has_result_safe(act, ACTRES_TRANSPORT_DISEMBARK)
         || action_id_has_result_safe(act, ACTRES_PARADROP)
         || action_id_has_result_safe(act, ACTRES_PARADROP_CONQUER)
         || action_id_has_result_safe(act, ACTRES_TELEPORT)
         || action_id_has_result_safe(act, ACTRES_HUT_ENTER)
         || action_id_has_result_safe(act, ACTRES_HUT_FRIGHTEN)
         || action_id_has_result_safe(act, ACTRES_CONQUER_EXTRAS);
}

/**********************************************************************//**
  The unit was refused an action, or with ACTION_ANY has none. Any of the
  targets may be NULL.
**************************************************************************/
bool refusal_of_action(const struct unit *punit, action_id act,
                       const struct tile *ptile, const struct city *pcity,
                       const struct unit *target_unit,
                       enum event_type event)
{
  const struct attempt attempt = { punit, ptile, pcity, target_unit };

  if (is_entry(&attempt, act) && refusal_of_step(punit, ptile, event)) {
    return TRUE;
  }

  if (!refusal_can_stop_work()) {
    return FALSE;
  }

  action_iterate(candidate) {
    if ((act == ACTION_ANY || act == candidate)
        && refusal_of_one_action(&attempt, action_by_number(candidate),
                                 event)) {
      return TRUE;
    }
  } action_iterate_end;

  return FALSE;
}

/**********************************************************************//**
  Tell the owner that an item of the worklist waits for a connector.
**************************************************************************/
void refusal_postpone(struct city *pcity, const char *item,
                      const struct requirement *preq)
{
  /* TRANS: a city ... a building or unit ... a requirement, as a sentence */
  notify_player(city_owner(pcity), city_tile(pcity), E_CITY_CANTBUILD,
                ftc_server,
                _("%s can't build %s from the worklist. %s Postponing..."),
                safe_city_link(pcity), item, refusal_reason(preq));
}
