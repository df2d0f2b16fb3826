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
#include "connectivity/rules/req_wire.h"
#include "connectivity/rules/twin_types.h"

/* server/connectivity */
#include "connectivity/client/help_wire.h"
#include "connectivity/client/mirror_goods.h"
#include "connectivity/client/supply_extra.h"
#include "connectivity/client/twin_wire.h"
#include "connectivity/play/city_answers.h"

#include "mirror.h"

/* A building that exists only on the wire. One member is set. */
struct stand_in {
  const struct connector *connector;
  const struct goods_type *goods;
  const struct unit_type *older_type; /* Offers the twin of this type */
};

static struct {
  int count;
  struct stand_in list[B_LAST];
} buildings;

/**********************************************************************//**
  Forget the last ruleset's plan.
**************************************************************************/
void mirror_init(void)
{
  buildings.count = 0;
  mirror_goods_init();
  twin_types_init();
}

/**********************************************************************//**
  The index of a building in the list, or the list's size if it is absent.
**************************************************************************/
static int place_of(struct stand_in wanted)
{
  int i = 0;

  while (i < buildings.count
         && (buildings.list[i].connector != wanted.connector
             || buildings.list[i].goods != wanted.goods
             || buildings.list[i].older_type != wanted.older_type)) {
    i++;
  }

  return i;
}

/**********************************************************************//**
  The number of a building, which is added if there is room.
**************************************************************************/
static int number_of(struct stand_in wanted)
{
  int i = place_of(wanted);

  if (improvement_count() + i >= B_LAST) {
    return MIRROR_NO_BUILDING;
  }
  if (i == buildings.count) {
    buildings.list[buildings.count++] = wanted;
  }

  return improvement_count() + i;
}

/**********************************************************************//**
  The number of the building that mirrors the connector. The building is
  added if there is room.
**************************************************************************/
int mirror_building_for(const struct connector *pconnector)
{
  return number_of((struct stand_in){ .connector = pconnector });
}

/**********************************************************************//**
  Finish the plan, once the ruleset is loaded.
**************************************************************************/
void mirror_plan(void)
{
  connectors_iterate(pconnector) {
    if (pconnector->uses.by_city) {
      mirror_building_for(pconnector);
    }
  } connectors_iterate_end;

  mirror_goods_plan();
  goods_type_iterate(pgood) {
    if (mirror_goods_are_disguised(pgood)) {
      int number = number_of((struct stand_in){ .goods = pgood });

      if (number != MIRROR_NO_BUILDING) {
        req_wire_goods.buildings[goods_index(pgood)] = number;
      }
    }
  } goods_type_iterate_end;

  unit_type_iterate(ptype) {
    if (twin_wire_cause(ptype) != NULL && twin_types_have_room()
        && number_of((struct stand_in){ .older_type = ptype })
               != MIRROR_NO_BUILDING) {
      twin_types_add(ptype);
    }
  } unit_type_iterate_end;

  /* These buildings are only help pages, so they are added last. */
  connectors_iterate(pconnector) {
    if (connector_is_in_ruleset(pconnector)) {
      mirror_building_for(pconnector);
    }
  } connectors_iterate_end;
}

/**********************************************************************//**
  Whether the connector should have a building, and the plan had no room.
**************************************************************************/
bool mirror_lacks_connector(const struct connector *pconnector)
{
  return pconnector->uses.by_city
         && place_of((struct stand_in){ .connector = pconnector })
                == buildings.count;
}

/**********************************************************************//**
  Whether the goods should have a building, and the plan had no room.
**************************************************************************/
bool mirror_lacks_goods(const struct goods_type *pgood)
{
  return mirror_goods_are_disguised(pgood)
         && place_of((struct stand_in){ .goods = pgood })
                == buildings.count;
}

/**********************************************************************//**
  The building with that index in the list, for use in a requirement.
**************************************************************************/
static struct universal building_at(int place)
{
  /* The unused slots after the last real building have valid numbers. */
  return (struct universal){ .kind = VUT_IMPROVEMENT,
                             .value.building = improvement_array_first()
                                               + improvement_count()
                                               + place };
}

/**********************************************************************//**
  Send the ruleset's sizes, counting what exists only on the wire.
**************************************************************************/
void mirror_send_control(struct conn_list *dest)
{
  struct packet_ruleset_control packet = game.control;

  packet.num_impr_types += buildings.count;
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
        building_at(place_of((struct stand_in){ .older_type = ptype })));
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
  Give a connector's building its name, its picture and its help.
**************************************************************************/
static void describe_connector(struct packet_ruleset_building *packet,
                               const struct connector *pconnector)
{
  name_building(packet, connector_names(pconnector));
  if (pconnector->graphic[0] != '\0') {
    sz_strlcpy(packet->graphic_alt, packet->graphic_str);
    sz_strlcpy(packet->graphic_str, pconnector->graphic);
  }
  help_wire_add(packet->helptext,
                pconnector->uses.by_city
                    ? _("This is not a building, but a connection. A city "
                        "has it for as long as the way is open.")
                    : _("This is not a building, but a connection."));
  help_wire_add_connector(packet->helptext, pconnector);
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
  for (int i = 0; i < buildings.count; i++) {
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

    if (buildings.list[i].connector != NULL) {
      describe_connector(&packet, buildings.list[i].connector);
    } else if (buildings.list[i].older_type != NULL) {
      describe_older_type(&packet, buildings.list[i].older_type);
    } else {
      name_building(&packet, &buildings.list[i].goods->name);
      help_wire_add(packet.helptext,
                    _("This is not a building, but goods. A city has it "
                      "for as long as it receives or provides them."));
    }
    lsend_packet_ruleset_building(dest, &packet);
  }
}

/**********************************************************************//**
  Give each mirror building an effect that does nothing. Clients strike out
  a building without effects as redundant.
**************************************************************************/
void mirror_send_effects(struct conn_list *dest)
{
  for (int i = 0; i < buildings.count; i++) {
    struct packet_ruleset_effect packet = {
      .effect_type = EFT_USER_EFFECT_LAST,
      .reqs_count = 1,
      .reqs = { { .source = building_at(i),
                  .range = REQ_RANGE_CITY,
                  .present = TRUE } }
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
  Whether the city has the building. 'answers' are the city's connections.
**************************************************************************/
static bool has_stand_in(const struct city *pcity,
                         const bv_connectors *answers,
                         const struct stand_in *building)
{
  if (building->connector != NULL) {
    return building->connector->uses.by_city
           && BV_ISSET(*answers, building->connector->id);
  }

  return building->goods != NULL
             ? has_goods(pcity, building->goods)
             : twin_wire_is_offered(building->older_type, pcity);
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
      if (has_stand_in(pcity, &answers, &buildings.list[i])) {
        BV_SET(packet->improvements, improvement_count() + i);
      }
    }
  }
}
