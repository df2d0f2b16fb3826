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
#include "movement.h"
#include "multipliers.h"
#include "packets.h"

/* common/connectivity */
#include "connectivity/rules/scale.h"

/* server/connectivity */
#include "connectivity/client/supply_effects.h"

#include "scale_wire.h"

/**********************************************************************//**
  Whether clients can be told the effect's number. That of a unit has no
  place in the protocol.
**************************************************************************/
static bool is_told(const struct effect *peffect)
{
  return peffect->scale->of.range != REQ_RANGE_LOCAL;
}

/**********************************************************************//**
  Whether two effects scale by the same number, and clients can be told it.
**************************************************************************/
static bool share_number(const struct effect *a, const struct effect *b)
{
  return is_told(a) && is_told(b) && a->scale->number == b->scale->number
         && scale_connector(a->scale) == scale_connector(b->scale);
}

/**********************************************************************//**
  The greatest common divisor.
**************************************************************************/
static int common_divisor(int a, int b)
{
  return b == 0 ? a : common_divisor(b, a % b);
}

/**********************************************************************//**
  The building for a level of the gauge that serves all effects with this
  effect's number.
**************************************************************************/
static struct stand_in level_building(const struct effect *peffect,
                                      int level)
{
  int step = peffect->scale->every, highest = 0;

  effect_list_iterate(scaled_effects(), other) {
    if (share_number(peffect, other)) {
      step = common_divisor(step, other->scale->every);
      highest = MAX(highest, other->scale->every * other->scale->most);
    }
  } effect_list_iterate_end;

  return (struct stand_in){ STAND_IN_LEVEL, scale_connector(peffect->scale),
                            .gauge = { peffect->scale->number, step,
                                       highest / step },
                            .level = level };
}

/**********************************************************************//**
  The building for a bit of how many times the effect counts.
**************************************************************************/
static struct stand_in bit_building(const struct effect *peffect, int bit)
{
  const struct effect_scale *scale = peffect->scale;

  return (struct stand_in){
    STAND_IN_BIT, scale_connector(scale),
    .gauge = { scale->number, scale->every, scale->most }, .level = bit
  };
}

/**********************************************************************//**
  Whether the effect's number has a building for each level.
**************************************************************************/
static bool is_listed(const struct effect *peffect)
{
  return stand_in_find(level_building(peffect, 1)) != NO_STAND_IN;
}

/**********************************************************************//**
  The most buildings that the bits of the effects take, apart from those
  with the number of 'except' and those that are listed.
**************************************************************************/
static int bits_needed(const struct effect *except)
{
  int bits = 0;

  effect_list_iterate(scaled_effects(), peffect) {
    if (is_told(peffect) && !is_listed(peffect)
        && (except == NULL || !share_number(peffect, except))) {
      for (int bit = 1; bit <= peffect->scale->most; bit *= 2) {
        bits++;
      }
    }
  } effect_list_iterate_end;

  return bits;
}

/**********************************************************************//**
  The buildings that exact output takes at least, which other stand-ins
  should leave free.
**************************************************************************/
int scale_wire_least_room(void)
{
  return bits_needed(NULL);
}

/**********************************************************************//**
  Give each number its buildings: one for each level as far as that leaves
  room for the bits of the others.
**************************************************************************/
void scale_wire_plan(void)
{
  effect_list_iterate(scaled_effects(), peffect) {
    int levels =
        is_told(peffect) ? level_building(peffect, 1).gauge.levels : 0;

    if (levels + bits_needed(peffect) <= stand_in_room()) {
      for (int level = 1; level <= levels; level++) {
        stand_in_number(level_building(peffect, level));
      }
    }
  } effect_list_iterate_end;

  effect_list_iterate(scaled_effects(), peffect) {
    for (int bit = 1; is_told(peffect) && !is_listed(peffect)
                      && bit <= peffect->scale->most;
         bit *= 2) {
      stand_in_number(bit_building(peffect, bit));
    }
  } effect_list_iterate_end;
}

/**********************************************************************//**
  Whether clients could be told the effect's number, but for the lack of
  room.
**************************************************************************/
bool scale_wire_lacks_room(const struct effect *peffect)
{
  for (int bit = 1; is_told(peffect) && !is_listed(peffect)
                    && bit <= peffect->scale->most;
       bit *= 2) {
    if (stand_in_find(bit_building(peffect, bit)) == NO_STAND_IN) {
      return TRUE;
    }
  }

  return FALSE;
}

/**********************************************************************//**
  Whether a city or a player with that number has the building.
**************************************************************************/
bool scale_wire_shows(const struct stand_in *building, int number)
{
  int level = MIN(number / building->gauge.step, building->gauge.levels);

  return building->kind == STAND_IN_BIT ? (level & building->level) != 0
                                        : level == building->level;
}

/**********************************************************************//**
  Set 'text' to the values of the number for which a city or player has the
  building.
**************************************************************************/
static void name_values(const struct stand_in *building,
                        struct astring *text)
{
  const struct gauge *gauge = &building->gauge;
  const struct connector *way = connector_first_way(building->connector);
  int least = building->level * gauge->step, kinds = 0;

  connector_extras_iterate(way, pextra) {
    kinds++;
  } connector_extras_iterate_end;

  astr_set(text, building->kind == STAND_IN_BIT ? "+%s" : "%s",
           gauge->number == SCALE_COST ? move_points_text(least, TRUE)
                                       : int_to_text(least));
  if (building->kind == STAND_IN_BIT
      || (gauge->number == SCALE_COUNT && way == building->connector
          && way->distinct_extras && least >= kinds)) {
    return;
  }
  if (building->level == gauge->levels
      || (gauge->step > 1 && gauge->number == SCALE_COST)) {
    astr_add(text, "+");
  } else if (gauge->step > 1) {
    astr_add(text, "-%d", least + gauge->step - 1);
  }
}

/**********************************************************************//**
  Name the building of a level or a bit. A long name of a connector is cut,
  and never the number.
**************************************************************************/
void scale_wire_name(struct packet_ruleset_building *packet,
                     const struct stand_in *building)
{
  static const char *const formats[SCALE_NUMBERS] = {
    [SCALE_COUNT] = ": %s",
    /* TRANS: follows a connector; %s is like "6-8" */
    [SCALE_STEPS] = N_(": %s steps"),
    /* TRANS: follows a connector; %s is like "2 1/3" */
    [SCALE_COST] = N_(": %s MP"),
    /* TRANS: follows a connector; %s is like "2" */
    [SCALE_TURNS_CUT] = N_(": turns cut %s"),
    /* TRANS: follows a connector; %s is like "2" */
    [SCALE_CITIES] = N_(": cities %s"),
    /* TRANS: follows a connector; %s is like "2" */
    [SCALE_SHORTAGE] = N_(": %s short"),
  };
  struct astring values = ASTRING_INIT, suffix = ASTRING_INIT;

  name_values(building, &values);
  astr_set(&suffix, _(formats[building->gauge.number]), astr_str(&values));
  stand_in_name(packet, building->connector, astr_str(&suffix));
  astr_free(&values);
  astr_free(&suffix);
}

/**********************************************************************//**
  Send an effect whose number is listed.
**************************************************************************/
static void send_by_levels(struct conn_list *dest,
                           const struct effect *peffect)
{
  for (struct stand_in building = level_building(peffect, 1);
       building.level <= building.gauge.levels; building.level++) {
    struct packet_ruleset_effect packet = effect_packet(
        peffect,
        scale_times(peffect->scale, building.level * building.gauge.step));

    packet.reqs[packet.reqs_count++] =
        stand_in_req(stand_in_find(building));
    if (packet.effect_value != 0) {
      supply_effects_send_one(dest, &packet);
    }
  }
}

/**********************************************************************//**
  Send an effect that has bits. An effect for each bit would do, but for the
  rounding of a multiplier.
**************************************************************************/
static void send_by_bits(struct conn_list *dest,
                         const struct effect *peffect)
{
  for (int times = 1; times <= peffect->scale->most; times++) {
    struct packet_ruleset_effect packet = effect_packet(peffect, times);

    for (int bit = 1; bit <= peffect->scale->most; bit *= 2) {
      packet.reqs[packet.reqs_count] =
          stand_in_req(stand_in_find(bit_building(peffect, bit)));
      packet.reqs[packet.reqs_count++].present = (times & bit) != 0;
    }
    supply_effects_send_one(dest, &packet);
  }
}

/**********************************************************************//**
  Send the effects that scale, which Freeciv leaves out.
**************************************************************************/
void scale_wire_send_effects(struct conn_list *dest)
{
  effect_list_iterate(scaled_effects(), peffect) {
    if (!is_told(peffect) || scale_wire_lacks_room(peffect)) {
      supply_effects_send_scaled(dest, peffect);
    } else if (is_listed(peffect)) {
      send_by_levels(dest, peffect);
    } else {
      send_by_bits(dest, peffect);
    }
  } effect_list_iterate_end;
}
