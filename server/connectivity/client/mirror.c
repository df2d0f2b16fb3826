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

#include <limits.h>

/* utility */
#include "astring.h"
#include "bitvector.h"
#include "fc_utf8.h"
#include "fcintl.h"

/* common */
#include "effects.h"
#include "game.h"
#include "improvement.h"
#include "traderoutes.h"

/* common/networking */
#include "packets.h"

/* common/connectivity */
#include "connectivity/live/changes.h"
#include "connectivity/live/near_end.h"
#include "connectivity/live/numbers.h"
#include "connectivity/rules/req_wire.h"
#include "connectivity/rules/twin_types.h"

/* server/connectivity */
#include "connectivity/client/help_wire.h"
#include "connectivity/client/mirror_goods.h"
#include "connectivity/client/supply_effects.h"
#include "connectivity/client/supply_extra.h"
#include "connectivity/client/twin_wire.h"
#include "connectivity/play/city_answers.h"
#include "connectivity/play/player_answers.h"
#include "scale_wire.h"
#include "stand_in.h"

#include "mirror.h"

/* A wonder is sent as the id of its city. No city has this id. */
#define NO_CITY INT_MAX

/**********************************************************************//**
  Forget the last ruleset's plan.
**************************************************************************/
void mirror_init(void)
{
  stand_ins_init();
  mirror_goods_init();
  twin_types_init();
}

/**********************************************************************//**
  The building that a city with the connection has, and that is the
  connector's help page.
**************************************************************************/
static struct stand_in of_connector(const struct connector *pconnector)
{
  return (struct stand_in){ STAND_IN_CITY, .connector = pconnector };
}

/**********************************************************************//**
  Finish the plan, once the ruleset is loaded.
**************************************************************************/
void mirror_plan(void)
{
  mirror_goods_plan();
  goods_type_iterate(pgood) {
    if (mirror_goods_are_disguised(pgood)) {
      int number = stand_in_number(
          (struct stand_in){ STAND_IN_GOODS, .goods = pgood });

      if (number != NO_STAND_IN) {
        req_wire_goods.buildings[goods_index(pgood)] = number;
      }
    }
  } goods_type_iterate_end;

  unit_type_iterate(ptype) {
    if (twin_wire_cause(ptype) != NULL && twin_types_have_room()
        && stand_in_number((struct stand_in){ STAND_IN_OLDER_TYPE,
                                              .older_type = ptype })
               != NO_STAND_IN) {
      twin_types_add(ptype);
    }
  } unit_type_iterate_end;

  /* No rule needs the buildings that are new here, so exact output comes
   * first. */
  connectors_iterate(pconnector) {
    if (connector_is_shown(pconnector)
        && stand_in_room() > scale_wire_least_room()) {
      stand_in_number(of_connector(pconnector));
    }
  } connectors_iterate_end;
  scale_wire_plan();
}

/**********************************************************************//**
  Whether the connector should have a building, and the plan had no room.
**************************************************************************/
bool mirror_lacks_connector(const struct connector *pconnector)
{
  return pconnector->uses.by_city
         && stand_in_find(of_connector(pconnector)) == NO_STAND_IN;
}

/**********************************************************************//**
  Whether the goods should have a building, and the plan had no room.
**************************************************************************/
bool mirror_lacks_goods(const struct goods_type *pgood)
{
  return mirror_goods_are_disguised(pgood)
         && stand_in_find(
                (struct stand_in){ STAND_IN_GOODS, .goods = pgood })
                == NO_STAND_IN;
}

/**********************************************************************//**
  Send the ruleset's sizes, counting what exists only on the wire.
**************************************************************************/
void mirror_send_control(struct conn_list *dest)
{
  struct packet_ruleset_control packet = game.control;

  packet.num_impr_types += stand_in_count();
  packet.num_unit_types = utype_wire_count();
  packet.num_goods_types += mirror_goods_count();
  packet.num_extra_types += supply_extra_count();
  packet.desc_length += help_wire_description_length();
  lsend_packet_ruleset_control(dest, &packet);
}

/**********************************************************************//**
  Send a unit type, and its twin if it has one.
**************************************************************************/
void mirror_send_unit(struct conn_list *dest,
                      struct packet_ruleset_unit *packet)
{
  const struct unit_type *ptype = utype_by_number(packet->id);

  if (ptype->obsoleted_by == U_NOT_OBSOLETED) {
    packet->obsoleted_by = utype_wire_count();
  }
  if (ptype->converted_to == NULL) {
    packet->converted_to = utype_wire_count();
  }
  lsend_packet_ruleset_unit(dest, packet);

  if (twin_type_number(ptype) != NO_TWIN) {
    twin_wire_send(
        dest, packet,
        stand_in_req(stand_in_find((struct stand_in){
                         STAND_IN_OLDER_TYPE, .older_type = ptype }))
            .source);
  }
}

/**********************************************************************//**
  Name the building after what it stands for.
**************************************************************************/
static void name_building(struct packet_ruleset_building *packet,
                          const struct name_translation *name)
{
  help_wire_name(
      packet->name, packet->rule_name, name,
      improvement_by_rule_name(rule_name_get(name)) != NULL
          || improvement_by_translated_name(name_translation_get(name))
                 != NULL);
}

/**********************************************************************//**
  Give a building of a connector its name, its picture and its help.
**************************************************************************/
static void describe_connector(struct packet_ruleset_building *packet,
                               const struct stand_in *building)
{
  const struct connector *pconnector = building->connector;
  struct astring suffix = ASTRING_INIT;

  if (pconnector->graphic[0] != '\0') {
    sz_strlcpy(packet->graphic_alt, packet->graphic_str);
    sz_strlcpy(packet->graphic_str, pconnector->graphic);
  }

  switch (building->kind) {
  case STAND_IN_SPARE:
    /* TRANS: follows a connector, in the list of a city's buildings */
    astr_set(&suffix, _(": %d or more to spare"), building->level);
    help_wire_add(
        packet->helptext,
        _("This is not a building. Your cities have it while your stock is "
          "at least this much more than your use."));
    break;
  case STAND_IN_PLAYER:
    /* TRANS: follows a connector, in the list of a player's wonders */
    astr_set(&suffix, _(" (nation)"));
    help_wire_add(packet->helptext,
                  _("This is not a wonder. You have it while enough of "
                    "your cities have the connection."));
    break;
  case STAND_IN_SHORTAGE:
    /* TRANS: follows a connector, in the list of a player's wonders */
    astr_set(&suffix, _(": shortage"));
    help_wire_add(packet->helptext,
                  _("This is not a wonder. You have it while your use is "
                    "more than your stock."));
    break;
  case STAND_IN_LEVEL:
  case STAND_IN_BIT:
    scale_wire_name(packet, building);
    help_wire_add(packet->helptext, _("This is not a building, but a "
                                      "number that some rules count by."));
    help_wire_add_scaled(packet->helptext, pconnector);
    break;
  default:
    name_building(packet, connector_names(pconnector));
    help_wire_add(packet->helptext,
                  pconnector->uses.by_city
                      ? _("This is not a building, but a connection. A "
                          "city has it for as long as the way is open.")
                      : _("This is not a building, but a connection."));
    help_wire_add_connector(packet->helptext, pconnector);
  }

  if (!astr_empty(&suffix)) {
    stand_in_name(packet, pconnector, astr_str(&suffix));
  }
  astr_free(&suffix);
}

/**********************************************************************//**
  Give the building that offers a twin its name and its help.
**************************************************************************/
static void describe_older_type(struct packet_ruleset_building *packet,
                                const struct unit_type *ptype)
{
  /* TRANS: Listed among a city's buildings. %s is a unit type. */
  fc_utf8_snprintf_trunc(packet->name, sizeof(packet->name),
                         _("Still builds %s"),
                         utype_name_translation(ptype));
  fc_utf8_snprintf_trunc(packet->rule_name, sizeof(packet->rule_name),
                         "Still builds %s", utype_rule_name(ptype));
  help_wire_add(
      packet->helptext,
      _("This is not a building. A city has it while it can build "
        "this older unit, because it does not meet the "
        "connection requirements of the newer units."));
}

/**********************************************************************//**
  Send the buildings that exist only on the wire.
**************************************************************************/
void mirror_send_buildings(struct conn_list *dest)
{
  for (int i = 0; i < stand_in_count(); i++) {
    const struct stand_in *building = stand_in_at(i);

    /* Neither genus can be sold, and this one cannot be built. */
    struct packet_ruleset_building packet = {
      .id = improvement_count() + i,
      .genus = stand_in_is_wonder(building) ? IG_SMALL_WONDER : IG_SPECIAL,
      .graphic_str = "b.super_highways",
      .graphic_alt = "-",
      .graphic_alt2 = "-",
      .soundtag = "-",
      .soundtag_alt = "-",
      .soundtag_alt2 = "-",
      .reqs_count = 1,
      .reqs = { mirror_never }
    };

    if (building->connector != NULL) {
      describe_connector(&packet, building);
    } else if (building->older_type != NULL) {
      describe_older_type(&packet, building->older_type);
    } else {
      name_building(&packet, &building->goods->name);
      help_wire_add(packet.helptext,
                    _("This is not a building, but goods. A city has it "
                      "for as long as it receives or provides them."));
    }
    lsend_packet_ruleset_building(dest, &packet);
  }
}

/**********************************************************************//**
  Send the effects that need stand-ins, and give each mirror building an
  effect that does nothing. Clients strike out a building without effects as
  redundant.
**************************************************************************/
void mirror_send_effects(struct conn_list *dest)
{
  scale_wire_send_effects(dest);
  supply_effects_send(dest);
  for (int i = 0; i < stand_in_count(); i++) {
    struct packet_ruleset_effect packet = {
      .effect_type = EFT_USER_EFFECT_LAST,
      .reqs_count = 1,
      .reqs = { stand_in_req(improvement_count() + i) }
    };

    lsend_packet_ruleset_effect(dest, &packet);
  }
}

/**********************************************************************//**
  Whether the city meets a requirement for the goods.
**************************************************************************/
static bool has_goods(const struct city *pcity,
                      const struct goods_type *pgood)
{
  return city_receives_goods(pcity, pgood)
         || (goods_has_flag(pgood, GF_SELF_PROVIDED)
             && goods_can_be_provided(pcity, pgood, NULL));
}

/**********************************************************************//**
  Whether the city has the building. 'answers' are the city's connections,
  and 'number' is that of the building's gauge.
**************************************************************************/
static bool city_has(const struct city *pcity, const bv_connectors *answers,
                     const struct stand_in *building, int number)
{
  switch (building->kind) {
  case STAND_IN_CITY:
    return building->connector->uses.by_city
           && BV_ISSET(*answers, building->connector->id);
  case STAND_IN_SPARE:
    return stock_shortage(player_answers_of(city_owner(pcity))
                              ->of[building->connector->id]
                              .stock,
                          building->level)
           == 0;
  case STAND_IN_GOODS:
    return has_goods(pcity, building->goods);
  case STAND_IN_OLDER_TYPE:
    return twin_wire_is_offered(building->older_type, pcity);
  default:
    return !stand_in_is_wonder(building)
           && scale_wire_shows(building, number);
  }
}

/**********************************************************************//**
  Add the mirror buildings to a city that is about to be sent.
**************************************************************************/
void mirror_package_city(struct packet_city_info *packet,
                         const struct city *pcity)
{
  const struct near_end end = near_end_of_city(pcity);
  bv_connectors answers;
  int number = 0;

  if (stand_in_count() == 0 || changes_networks() == NULL) {
    return;
  }

  answers = city_answers_of(pcity).connected;
  city_answers_note_sending(pcity);
  for (int i = 0; i < stand_in_count(); i++) {
    const struct stand_in *building = stand_in_at(i);

    /* The buildings of one gauge are in a row, from level 1. */
    if (building->gauge.step > 0 && building->level == 1
        && !stand_in_is_wonder(building)) {
      number =
          number_of_near_end(changes_networks(), &end, building->connector,
                             building->gauge.number);
    }
    if (city_has(pcity, &answers, building, number)) {
      BV_SET(packet->improvements, improvement_count() + i);
    }
  }
}

/**********************************************************************//**
  Whether the player has the wonder.
**************************************************************************/
static bool player_has(const struct player *pplayer,
                       const struct stand_in *wonder)
{
  struct player_answer answer =
      player_answers_of(pplayer)->of[wonder->connector->id];
  int shortage = stock_shortage(answer.stock, 0);

  switch (wonder->kind) {
  case STAND_IN_PLAYER:
    return answer.cities >= wonder->connector->min_cities;
  case STAND_IN_SHORTAGE:
    return shortage > 0;
  default:
    return scale_wire_shows(wonder, wonder->gauge.number == SCALE_CITIES
                                        ? answer.cities
                                        : shortage);
  }
}

/**********************************************************************//**
  Add the mirror wonders to a player who is about to be sent. Only the
  player's own clients and global observers learn the truth.
**************************************************************************/
void mirror_package_player(struct packet_player_info *packet,
                           const struct player *pplayer, bool tells_all)
{
  for (int i = 0; i < stand_in_count(); i++) {
    const struct stand_in *building = stand_in_at(i);

    if (stand_in_is_wonder(building)
        && (tells_all ? player_has(pplayer, building)
                      : building->is_assumed)) {
      packet->wonders[improvement_count() + i] = NO_CITY;
    }
  }
}
