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
#include "unitlist.h"

/* common/connectivity */
#include "connectivity/live/changes.h"
#include "connectivity/live/passing_cut.h"
#include "connectivity/live/what_if.h"
#include "connectivity/network/network_set.h"
#include "connectivity/rules/rules_text.h"

/* server */
#include "maphand.h"
#include "notify.h"

/* server/scripting */
#include "script_server.h"

/* server/connectivity */
#include "connectivity/play/odds.h"
#include "connectivity/search/buildable.h"
#include "connectivity/search/known_map.h"
#include "connectivity/search/mend_hint.h"
#include "connectivity/text/safe_text.h"

#include "refusal.h"

static const struct waived no_cause = { .req = NULL };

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
  The requirement as a sentence, and a hint on how to meet it. The result is
  in a static buffer. Call this function before making any link.
**************************************************************************/
const char *refusal_reason(const struct player *pplayer,
                           struct waived cause)
{
  static char buf[MAX_LEN_MSG / 2];
  struct astring hint = ASTRING_INIT;

  buf[0] = '\0';
  rules_text_req(cause.req, buf, sizeof(buf));
  mend_hint(pplayer, cause, &hint);
  if (!astr_empty(&hint) && strlen(buf) + astr_len(&hint) < sizeof(buf)) {
    sz_strlcat(buf, astr_str(&hint));
  }
  astr_free(&hint);

  return buf;
}

/**********************************************************************//**
  End the waiver under which a stock test gave 'allowed'. Returns the
  requirement that alone forbids the thing, if there is one.
**************************************************************************/
static struct waived sole_cause(const struct what_if *waiver, bool allowed)
{
  what_if_end(waiver);

  return allowed ? waiver->first_waived : no_cause;
}

/**********************************************************************//**
  If there is a cause, tell the owner that the city cannot have 'thing'.
**************************************************************************/
static bool tell_of_city(const struct city *pcity, const char *thing,
                         struct waived cause, enum event_type event)
{
  if (cause.req != NULL) {
    const char *reason = refusal_reason(city_owner(pcity), cause);

    /* TRANS: a city ... a building, unit or specialist ... a requirement, as a sentence */
    notify_player(city_owner(pcity), city_tile(pcity), event, ftc_server,
                  _("%s cannot have %s. %s"), safe_city_link(pcity), thing,
                  reason);
  }

  return cause.req != NULL;
}

/**********************************************************************//**
  If there is a cause, tell the owner that the unit cannot do 'deed'.
**************************************************************************/
static bool tell_of_unit(const struct unit *punit, const char *deed,
                         struct waived cause, enum event_type event)
{
  if (cause.req != NULL) {
    const char *reason = refusal_reason(unit_owner(punit), cause);

    /* TRANS: a unit ... an action or an extra ... a requirement, as a sentence */
    notify_player(unit_owner(punit), unit_tile(punit), event, ftc_server,
                  _("Your %s cannot do %s. %s"), unit_link(punit), deed,
                  reason);
  }

  return cause.req != NULL;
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
      sole_cause(&waiver, can_city_build_now(&wld.map, pcity, target)),
      E_BAD_COMMAND);
}

/**********************************************************************//**
  If only a connector keeps the city from finishing its production, tell
  its owner. The format takes the city, the production and the reason.
**************************************************************************/
static bool tell_of_stall(const struct city *pcity, const char *format,
                          enum event_type event)
{
  struct waived cause;
  const char *reason;
  char name[2 * MAX_LEN_NAME];

  /* Barbarians finish any unit. */
  if ((pcity->production.kind == VUT_UTYPE
       && is_barbarian(city_owner(pcity)))
      || !passing_cut_stalls(pcity, &pcity->production, &cause)) {
    return FALSE;
  }

  reason = refusal_reason(city_owner(pcity), cause);
  notify_player(
      city_owner(pcity), city_tile(pcity), event, ftc_server, format,
      safe_city_link(pcity),
      universal_name_translation(&pcity->production, name, sizeof(name)),
      reason);

  return TRUE;
}

/**********************************************************************//**
  The city's production is about to be bought.
**************************************************************************/
bool refusal_of_purchase(const struct city *pcity)
{
  /* TRANS: a city ... a building or unit ... a requirement, as a sentence */
  return tell_of_stall(pcity, _("%s cannot buy %s. %s"), E_BAD_COMMAND);
}

/**********************************************************************//**
  At the turn's change, the city cannot go on with its production.
**************************************************************************/
bool refusal_of_progress(const struct city *pcity)
{
  /* TRANS: a city ... a building or unit ... a requirement, as a sentence */
  return tell_of_stall(pcity, _("%s is building %s, which has to wait. %s"),
                       E_CITY_CANTBUILD);
}

/**********************************************************************//**
  The city cannot have a specialist, whose number may be bad.
**************************************************************************/
bool refusal_of_specialist(const struct city *pcity,
                           Specialist_type_id type, enum event_type event)
{
  struct waived cause;

  return type >= 0 && type < specialist_count()
         && passing_cut_bars_specialist(pcity, type, &cause)
         && tell_of_city(
             pcity,
             specialist_plural_translation(specialist_by_number(type)),
             cause, event);
}

/**********************************************************************//**
  Tell the player that an extra cannot be built on the tile, if there is a
  cause.
**************************************************************************/
static bool tell_of_extra(const struct player *pplayer,
                          const struct tile *ptile,
                          const struct extra_type *pextra,
                          struct waived cause)
{
  if (cause.req != NULL) {
    const char *reason = refusal_reason(pplayer, cause);

    /* TRANS: an extra ... a tile ... a requirement, as a sentence */
    notify_player(pplayer, ptile, E_BAD_COMMAND, ftc_server,
                  _("%s cannot be built at %s. %s"),
                  extra_name_translation(pextra), tile_link(ptile), reason);
  }

  return cause.req != NULL;
}

/**********************************************************************//**
  The player wants to place an extra on a tile in their sight.
**************************************************************************/
bool refusal_of_placing(const struct player *pplayer,
                        const struct tile *ptile,
                        const struct extra_type *pextra)
{
  struct what_if waiver = { .waives = TRUE };

  what_if_begin(&waiver);

  return tell_of_extra(
      pplayer, ptile, pextra,
      sole_cause(&waiver, player_can_place_extra(pextra, pplayer, ptile)));
}

/**********************************************************************//**
  The player wants workers to build an extra on any tile. The test uses the
  player's known map, as the tile may be out of sight.
**************************************************************************/
bool refusal_of_task(const struct player *pplayer, const struct tile *ptile,
                     const struct extra_type *pextra)
{
  struct what_if waiver = { .waives = TRUE };
  struct waived cause;
  const struct map_source *source;
  struct known_map *known;

  if (!refusal_can_stop_work() || changes_networks() == NULL) {
    return FALSE;
  }

  known = known_map_new(pplayer, KNOWN_MAP_UNASKED_STEPS);
  waiver.nets = known_map_networks(known);
  source = network_set_source(waiver.nets);
  what_if_begin(&waiver);
  cause = sole_cause(
      &waiver, buildable_extra(source, pextra, pplayer,
                               map_source_tile(source, tile_index(ptile))));
  if (known_map_is_overrun(known)) {
    cause.req = NULL;
  }
  known_map_destroy(known);

  return tell_of_extra(pplayer, ptile, pextra, cause);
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
  struct tile seen;

  /* Even in sight, a resource can be hidden. */
  known_tile_copy(&seen, ptile, unit_owner(punit));
  if (pclass->native_tiles.layer_count == 0 || tile_city(ptile) != NULL
      || !map_is_known_and_seen(ptile, unit_owner(punit), V_MAIN)
      || !rules_text_why_not_native(pclass, &seen, &reason)) {
    return FALSE;
  }

  /* TRANS: a unit ... a tile ... a reason, like "Land units cannot be on a tile with River." */
  notify_player(unit_owner(punit), unit_tile(punit), event, ftc_server,
                _("Your %s cannot enter %s: %s"), unit_link(punit),
                tile_link(ptile), astr_str(&reason));
  astr_free(&reason);

  return TRUE;
}

/**********************************************************************//**
  The requirement that alone forbids the action, as far as the actor's owner
  knows, if there is one.
**************************************************************************/
static struct waived cause_against(const struct attempt *attempt,
                                   const struct action *paction)
{
  struct what_if waiver = { .waives = TRUE };
  action_id act = action_number(paction);

  if (attempt->tile == NULL
      || tile_is_seen(attempt->tile, unit_owner(attempt->actor))) {
    return odds_known_obstacle(attempt, act);
  }

  /* Of a target out of sight, only the distance is known. */
  if (!action_distance_accepted(
          paction,
          real_map_distance(unit_tile(attempt->actor), attempt->tile))
      || action_maybe_possible_actor_unit(&wld.map, act, attempt->actor)) {
    return no_cause;
  }
  what_if_begin(&waiver);

  return sole_cause(&waiver, action_maybe_possible_actor_unit(
                                 &wld.map, act, attempt->actor));
}

/**********************************************************************//**
  refusal_of_action() for one action. Callers do not know the sub target, so
  all extras are tried.
**************************************************************************/
static bool refusal_of_one_action(const struct attempt *attempt,
                                  const struct action *paction,
                                  enum event_type event)
{
  enum action_sub_target_kind sub_target =
      action_get_sub_target_kind(paction);

  if (sub_target != ASTK_EXTRA && sub_target != ASTK_EXTRA_NOT_THERE) {
    return tell_of_unit(attempt->actor, action_name_translation(paction),
                        cause_against(attempt, paction), event);
  }

  extra_type_iterate(pextra) {
    struct attempt with_extra = *attempt;

    with_extra.extra = pextra;
    if ((actres_creates_extra(paction->result, pextra)
         || actres_removes_extra(paction->result, pextra))
        && tell_of_unit(attempt->actor, extra_name_translation(pextra),
                        cause_against(&with_extra, paction), event)) {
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
  Set the attempt's targets to those that the actor's owner can see,
  including targets that Freeciv has dropped as impossible.
**************************************************************************/
static void use_visible_targets(struct attempt *attempt)
{
  const struct player *pplayer = unit_owner(attempt->actor);

  if (attempt->unit != NULL
      && !can_player_see_unit(pplayer, attempt->unit)) {
    attempt->unit = NULL;
  }
  if (attempt->city != NULL
      && !player_can_see_city_externals(pplayer, attempt->city)) {
    attempt->city = NULL;
  }

  if (attempt->tile != NULL && tile_is_seen(attempt->tile, pplayer)) {
    attempt->city = tile_city(attempt->tile);
    unit_list_iterate(attempt->tile->units, punit) {
      if (attempt->unit == NULL && punit != attempt->actor
          && can_player_see_unit(pplayer, punit)) {
        attempt->unit = punit;
      }
    } unit_list_iterate_end;
  }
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
  struct attempt attempt = { punit, ptile, pcity, target_unit, NULL };

  if (is_entry(&attempt, act) && refusal_of_step(punit, ptile, event)) {
    return TRUE;
  }

  if (!refusal_can_stop_work()) {
    return FALSE;
  }

  use_visible_targets(&attempt);
  action_iterate(candidate) {
    if ((act == ACTION_ANY || act == candidate)
        && action_id_get_actor_kind(candidate) == AAK_UNIT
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
  const char *reason = refusal_reason(
      city_owner(pcity),
      (struct waived){ preq, city_owner(pcity),
                       tile_index(city_tile(pcity)), .city = pcity });

  /* TRANS: a city ... a building or unit ... a requirement, as a sentence */
  notify_player(city_owner(pcity), city_tile(pcity), E_CITY_CANTBUILD,
                ftc_server,
                _("%s can't build %s from the worklist. %s Postponing..."),
                safe_city_link(pcity), item, reason);
}

/**********************************************************************//**
  The city cannot start an item of its worklist. If only connectors forbid
  the item, tell scripts too, which may remove the city.
**************************************************************************/
bool refusal_of_worklist_item(struct city *pcity,
                              const struct universal *target)
{
  struct waived cause;
  const char *why;

  if (!passing_cut_stalls(pcity, target, &cause)) {
    return FALSE;
  }

  why = cause.req->present ? "need_connection" : "have_connection";
  if (target->kind == VUT_UTYPE) {
    refusal_postpone(pcity, utype_name_translation(target->value.utype),
                     cause.req);
    script_server_signal_emit("unit_cant_be_built", target->value.utype,
                              pcity, why);
  } else {
    refusal_postpone(pcity,
                     improvement_name_translation(target->value.building),
                     cause.req);
    script_server_signal_emit("building_cant_be_built",
                              target->value.building, pcity, why);
  }

  return TRUE;
}
