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
#include "fc_utf8.h"
#include "fcintl.h"

/* common */
#include "extras.h"

/* common/networking */
#include "packets.h"

/* common/connectivity */
#include "connectivity/live/turns_cut.h"
#include "connectivity/rules/effect_context.h"
#include "connectivity/rules/scale.h"

/* server/connectivity */
#include "connectivity/client/help_wire.h"
#include "connectivity/play/unit_answers.h"

#include "supply_extra.h"

/* The most turns cut that get an extra each */
#define MAX_SHOWN_TURNS 30

static struct {
  int count;
  struct connector_set supplies;
  struct {
    int first, most_turns;
  } of[MAX_CONNECTORS];
} wire;

/**********************************************************************//**
  The most turns cut that an effect of units tells apart.
**************************************************************************/
static int turns_told_apart(const struct connector *pconnector)
{
  int most = 0;

  effect_list_iterate(unit_answers_effects(), peffect) {
    const struct effect_scale *scale = peffect->scale;

    if (scale != NULL && scale->number == SCALE_TURNS_CUT
        && scale->of.range == REQ_RANGE_LOCAL
        && scale_connector(scale) == pconnector
        && (effect_context(peffect->type) & CONTEXT_TILE) != 0) {
      most = MAX(most, scale->every * scale->most);
    }
  } effect_list_iterate_end;

  return most;
}

/**********************************************************************//**
  Plan the extras, once the supplies are known.
**************************************************************************/
void supply_extra_plan(void)
{
  memset(&wire, 0, sizeof(wire));
  connectors_iterate(pconnector) {
    int room =
        MAX_EXTRA_TYPES - extra_count() - wire.count - (SUPPLY_LACKED + 1);
    int turns = turns_told_apart(pconnector);

    if (unit_answers_supply_req(pconnector) != NULL && room >= 0) {
      connector_set_add(&wire.supplies, pconnector);
      wire.of[pconnector->id].first = extra_count() + wire.count;
      wire.of[pconnector->id].most_turns =
          turns <= MIN(room, MAX_SHOWN_TURNS) ? turns : 0;
      wire.count += SUPPLY_LACKED + 1 + supply_extra_most_turns(pconnector);
    }
  } connectors_iterate_end;
}

/**********************************************************************//**
  The number of extras that exist only on the wire.
**************************************************************************/
int supply_extra_count(void)
{
  return wire.count;
}

/**********************************************************************//**
  The number of the extra for a state of a supply, or NO_SUPPLY_EXTRA. The
  state of some turns cut is SUPPLY_LACKED plus those turns.
**************************************************************************/
int supply_extra_number(const struct connector *pconnector, int state)
{
  return connector_set_has(&wire.supplies, pconnector)
             ? wire.of[pconnector->id].first + state
             : NO_SUPPLY_EXTRA;
}

/**********************************************************************//**
  The most turns cut that have an extra, which stands for more too.
**************************************************************************/
int supply_extra_most_turns(const struct connector *pconnector)
{
  return wire.of[pconnector->id].most_turns;
}

/**********************************************************************//**
  Give the extra for a state of a supply its name and its help.
**************************************************************************/
static void describe(struct packet_ruleset_extra *packet,
                     const struct connector *pconnector, int state)
{
  struct name_translation name = *connector_names(pconnector);
  const char *via = connector_name_translation(pconnector);
  int turns = state - SUPPLY_LACKED;
  char text[MAX_LEN_NAME];

  if (state == SUPPLY_LACKED) {
    /* TRANS: In the unit panel. %s is a connector, like "Supply". */
    fc_utf8_snprintf_trunc(text, sizeof(text), Q_("?supply:No %s"), via);
  } else if (turns == supply_extra_most_turns(pconnector)) {
    /* TRANS: In the unit panel. A number ... a connector */
    fc_utf8_snprintf_trunc(text, sizeof(text), _("%d+ turns without %s"),
                           turns, via);
  } else {
    /* TRANS: In the unit panel. A number ... a connector */
    fc_utf8_snprintf_trunc(
        text, sizeof(text),
        PL_("%d turn without %s", "%d turns without %s", turns), turns,
        via);
  }
  if (state != SUPPLY_HAD) {
    name_set(&name, NULL, text);
  }
  help_wire_name(
      packet->name, packet->rule_name, &name,
      extra_type_by_rule_name(rule_name_get(&name)) != NULL
          || extra_type_by_translated_name(name_translation_get(&name))
                 != NULL);
  help_wire_add(packet->helptext, _("This is not on the ground. It tells "
                                    "of the units of yours on its tile."));
  if (turns <= 0) {
    help_wire_add_connector(packet->helptext, pconnector);
  } else {
    help_wire_add_scaled(packet->helptext, pconnector);
  }
}

/**********************************************************************//**
  Send the supply extras. They have no "reqs": a client offers no pillage on
  a tile with an extra whose requirements fail.
**************************************************************************/
void supply_extra_send_types(struct conn_list *dest)
{
  connector_set_iterate(&wire.supplies, pconnector) {
    for (int state = SUPPLY_HAD;
         state <= SUPPLY_LACKED + supply_extra_most_turns(pconnector);
         state++) {
      struct packet_ruleset_extra packet = { .id = supply_extra_number(
                                                 pconnector, state),
                                             .category = ECAT_NATURAL,
                                             .graphic_str = "None",
                                             .graphic_alt = "-",
                                             .activity_gfx = "None",
                                             .act_gfx_alt = "-",
                                             .act_gfx_alt2 = "-",
                                             .rmact_gfx = "None",
                                             .rmact_gfx_alt = "-",
                                             .rmact_gfx_alt2 = "-",
                                             .visibility_req = A_NONE,
                                             .eus = EUS_NORMAL,
                                             .no_aggr_near_city = -1 };

      describe(&packet, pconnector, state);
      lsend_packet_ruleset_extra(dest, &packet);
    }
  } connector_set_iterate_end;
}

/**********************************************************************//**
  Set the wire's own extras in a set to those of the player's units on the
  tile, and return whether there are any. Of several turns cut, the most
  count.
**************************************************************************/
bool supply_extra_add(bv_extras *extras, const struct player *pplayer,
                      const struct tile *ptile)
{
  bool any = FALSE;

  /* A packet is filled from a vector that holds only the real extras, and
   * may have been another player's. */
  for (int i = 0; i < wire.count; i++) {
    BV_CLR(*extras, extra_count() + i);
  }
  connector_set_iterate(&wire.supplies, pconnector) {
    int turns = 0;

    unit_list_iterate(ptile->units, punit) {
      if (unit_owner(punit) == pplayer
          && unit_answers_supply_applies(pconnector,
                                         unit_type_get(punit))) {
        struct connection_bits answers = unit_answers_of(punit);
        int its_turns = turns_cut_get(punit->id, pplayer, pconnector).turns;

        BV_SET(*extras,
               supply_extra_number(
                   pconnector, BV_ISSET(answers.connected, pconnector->id)
                                   ? SUPPLY_HAD
                                   : SUPPLY_LACKED));
        turns = MAX(turns, its_turns);
        any = TRUE;
      }
    } unit_list_iterate_end;
    turns = MIN(turns, supply_extra_most_turns(pconnector));
    if (turns > 0) {
      BV_SET(*extras,
             supply_extra_number(pconnector, SUPPLY_LACKED + turns));
    }
  } connector_set_iterate_end;

  return any;
}
