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
#include "log.h"
#include "string_vector.h"

/* common */
#include "game.h"
#include "improvement.h"
#include "packets.h"

/* common/connectivity */
#include "connectivity/rules/connector_req.h"
#include "connectivity/rules/rules_text.h"

/* server/connectivity */
#include "connectivity/play/city_answers.h"
#include "mirror_goods.h"

#include "mirror.h"

static struct {
  int count;
  const struct connector *connectors[MAX_CONNECTORS];
} buildings;

const struct requirement mirror_never = { .source.kind = VUT_NONE,
                                          .range = REQ_RANGE_PLAYER,
                                          .present = FALSE };

/**********************************************************************//**
  Forget the last ruleset's plan.
**************************************************************************/
void mirror_init(void)
{
  buildings.count = 0;
  mirror_goods_init();
}

/**********************************************************************//**
  The number of the building that mirrors the connector, which gets one if
  there is room.
**************************************************************************/
int mirror_building_for(const struct connector *pconnector)
{
  int i = 0;

  while (i < buildings.count && buildings.connectors[i] != pconnector) {
    i++;
  }
  if (improvement_count() + i >= B_LAST) {
    return MIRROR_NO_BUILDING;
  }
  if (i == buildings.count) {
    buildings.connectors[buildings.count++] = pconnector;
  }

  return improvement_count() + i;
}

/**********************************************************************//**
  Finish the plan, once the ruleset is loaded.
**************************************************************************/
void mirror_plan(void)
{
  connectors_iterate(pconnector) {
    if (connector_is_signalled(pconnector)
        && mirror_building_for(pconnector) == MIRROR_NO_BUILDING) {
      log_warn(_("Clients know at most %d buildings, which leaves none to "
                 "show them connector \"%s\"."),
               B_LAST, connector_rule_name(pconnector));
    }
  } connectors_iterate_end;
  mirror_goods_plan();
}

/**********************************************************************//**
  Whether the effect enters a city's output or mood, as a governor computes
  them.
**************************************************************************/
bool mirror_effect_shapes_output(enum effect_type type)
{
  static const enum effect_type types[] = {
    EFT_SPECIALIST_OUTPUT,
    EFT_OUTPUT_BONUS,
    EFT_OUTPUT_BONUS_2,
    EFT_OUTPUT_BONUS_ABSOLUTE,
    EFT_OUTPUT_ADD_TILE,
    EFT_OUTPUT_INC_TILE,
    EFT_OUTPUT_INC_TILE_CELEBRATE,
    EFT_OUTPUT_PER_TILE,
    EFT_OUTPUT_PENALTY_TILE,
    EFT_OUTPUT_TILE_PUNISH_PCT,
    EFT_IRRIGATION_PCT,
    EFT_MINING_PCT,
    EFT_TILE_WORKABLE,
    EFT_CITY_RADIUS_SQ,
    EFT_OUTPUT_WASTE,
    EFT_OUTPUT_WASTE_PCT,
    EFT_OUTPUT_WASTE_BY_DISTANCE,
    EFT_OUTPUT_WASTE_BY_REL_DISTANCE,
    EFT_SURPLUS_WASTE_PCT,
    EFT_SURPLUS_WASTE_PCT_BY_REL_DISTANCE,
    EFT_GOV_CENTER,
    EFT_TRADE_ROUTE_PCT,
    EFT_MAKE_CONTENT,
    EFT_MAKE_CONTENT_MIL,
    EFT_MAKE_CONTENT_MIL_PER,
    EFT_MAKE_HAPPY,
    EFT_FORCE_CONTENT,
    EFT_NO_UNHAPPY,
    EFT_MARTIAL_LAW_EACH,
    EFT_MARTIAL_LAW_MAX,
    EFT_ENEMY_CITIZEN_UNHAPPY_PCT,
    EFT_UNHAPPY_FACTOR,
    EFT_HAPPINESS_TO_GOLD,
    EFT_UPKEEP_FREE,
    EFT_IMPR_UPKEEP_REDUCTION,
    EFT_UPKEEP_FACTOR,
    EFT_UNIT_UPKEEP_FREE_PER_CITY,
  };

  for (size_t i = 0; i < ARRAY_SIZE(types); i++) {
    if (types[i] == type) {
      return TRUE;
    }
  }

  return FALSE;
}

/**********************************************************************//**
  Append a paragraph to the help text of a packet, as far as the packet has
  room.
**************************************************************************/
void mirror_add_help(char *helptext, size_t size, const char *paragraph)
{
  /* The whole packet must fit in MAX_LEN_PACKET. */
  size_t room = MIN(size, MAX_LEN_PACKET - 512);
  size_t used = strlen(helptext);

  if (used > 0 && used + 1 < room) {
    helptext[used++] = PACKET_STRVEC_SEPARATOR;
  }
  if (used < room) {
    fc_utf8_snprintf_trunc(helptext + used, room - used, "%s", paragraph);
  }
}

/**********************************************************************//**
  Send the ruleset's sizes, counting what exists only on the wire.
**************************************************************************/
void mirror_send_control(struct conn_list *dest)
{
  struct packet_ruleset_control packet = game.control;

  packet.num_impr_types += buildings.count;
  packet.num_goods_types += mirror_goods_count();
  lsend_packet_ruleset_control(dest, &packet);
}

/**********************************************************************//**
  Name the building after its connector, unless a real one has that name.
**************************************************************************/
static void name_building(struct packet_ruleset_building *packet,
                          const struct connector *pconnector)
{
  const char *name = connector_has_section(pconnector)
                         ? untranslated_name(&pconnector->name)
                         : untranslated_name(&pconnector->uclass->name);

  sz_strlcpy(packet->name, name);
  sz_strlcpy(packet->rule_name, connector_rule_name(pconnector));
  if (improvement_by_rule_name(packet->rule_name) != NULL
      || improvement_by_translated_name(
             connector_name_translation(pconnector))
             != NULL) {
    fc_utf8_snprintf_trunc(packet->name, sizeof(packet->name), "(%s)",
                           connector_name_translation(pconnector));
    fc_utf8_snprintf_trunc(packet->rule_name, sizeof(packet->rule_name),
                           "(%s)", connector_rule_name(pconnector));
  }
}

/**********************************************************************//**
  Send the buildings that mirror connectors.
**************************************************************************/
void mirror_send_buildings(struct conn_list *dest)
{
  for (int i = 0; i < buildings.count; i++) {
    const struct connector *pconnector = buildings.connectors[i];
    struct astring text = ASTRING_INIT;

    /* A special building cannot be sold, and this one cannot be built. */
    struct packet_ruleset_building packet = { .id = improvement_count() + i,
                                              .genus = IG_SPECIAL,
                                              .graphic_str =
                                                  "b.super_highways",
                                              .graphic_alt = "-",
                                              .graphic_alt2 = "-",
                                              .soundtag = "-",
                                              .soundtag_alt = "-",
                                              .soundtag_alt2 = "-",
                                              .reqs_count = 1,
                                              .reqs = { mirror_never } };

    name_building(&packet, pconnector);
    mirror_add_help(packet.helptext, sizeof(packet.helptext),
                    _("This is not a building, but a connection. A city "
                      "has it for as long as the way is open."));
    rules_text_connector(pconnector, &text);
    mirror_add_help(packet.helptext, sizeof(packet.helptext),
                    astr_str(&text));
    astr_free(&text);
    if (pconnector->helptext != NULL) {
      strvec_iterate(pconnector->helptext, paragraph) {
        mirror_add_help(packet.helptext, sizeof(packet.helptext),
                        paragraph);
      } strvec_iterate_end;
    }
    lsend_packet_ruleset_building(dest, &packet);
  }
}

/**********************************************************************//**
  Give each mirror building an effect that does nothing. Clients strike out
  a building that has none as redundant.
**************************************************************************/
void mirror_send_effects(struct conn_list *dest)
{
  for (int i = 0; i < buildings.count; i++) {
    struct packet_ruleset_effect packet = {
      .effect_type = EFT_USER_EFFECT_LAST,
      .reqs_count = 1,
      .reqs = { { .source = { .kind = VUT_CONNECTED_VIA,
                              .value.connector =
                                  buildings.connectors[i]->id },
                  .range = REQ_RANGE_CITY,
                  .present = TRUE } }
    };

    connector_req_stamp(&packet.reqs[0], CREQ_CONDITION, CWIRE_BUILDING,
                        improvement_count() + i);
    lsend_packet_ruleset_effect(dest, &packet);
  }
}

/**********************************************************************//**
  Add the mirror buildings to a city that is about to be sent.
**************************************************************************/
void mirror_package_city(struct packet_city_info *packet,
                         const struct city *pcity)
{
  if (buildings.count > 0) {
    bv_connectors answers = city_answers_of(pcity);

    for (int i = 0; i < buildings.count; i++) {
      if (BV_ISSET(answers, buildings.connectors[i]->id)) {
        BV_SET(packet->improvements, improvement_count() + i);
      }
    }
  }
}
