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

/* utility */
#include "fcintl.h"
#include "fc_utf8.h"

/* common */
#include "improvement.h"
#include "packets.h"

#include "stand_in.h"

static struct stand_in list[B_LAST];
static int count;

/**********************************************************************//**
  Forget the last ruleset's buildings.
**************************************************************************/
void stand_ins_init(void)
{
  count = 0;
}

/**********************************************************************//**
  The number of buildings that exist only on the wire.
**************************************************************************/
int stand_in_count(void)
{
  return count;
}

/**********************************************************************//**
  How many more there can be.
**************************************************************************/
int stand_in_room(void)
{
  return B_LAST - improvement_count() - count;
}

/**********************************************************************//**
  The building whose number is that far past the ruleset's own.
**************************************************************************/
const struct stand_in *stand_in_at(int place)
{
  return &list[place];
}

/**********************************************************************//**
  The number of a building, or NO_STAND_IN if there is none such.
**************************************************************************/
int stand_in_find(struct stand_in wanted)
{
  for (int i = 0; i < count; i++) {
    const struct stand_in *one = &list[i];

    if (one->kind == wanted.kind && one->connector == wanted.connector
        && one->goods == wanted.goods
        && one->older_type == wanted.older_type
        && one->level == wanted.level
        && one->gauge.number == wanted.gauge.number
        && one->gauge.step == wanted.gauge.step
        && one->gauge.levels == wanted.gauge.levels) {
      return improvement_count() + i;
    }
  }

  return NO_STAND_IN;
}

/**********************************************************************//**
  The number of a building, which is added if it is new and there is room.
**************************************************************************/
int stand_in_number(struct stand_in wanted)
{
  if (stand_in_find(wanted) == NO_STAND_IN && stand_in_room() > 0) {
    list[count++] = wanted;
  }

  return stand_in_find(wanted);
}

/**********************************************************************//**
  stand_in_number() for a requirement at City or Player range.
**************************************************************************/
int stand_in_for_req(const struct requirement *preq, bool in_unit_effect)
{
  enum stand_in_kind kind =
      preq->source.kind == VUT_SHORTAGE ? STAND_IN_SHORTAGE
      : preq->range == REQ_RANGE_PLAYER ? STAND_IN_PLAYER
                                        : STAND_IN_CITY;
  int number = stand_in_number((struct stand_in){
      kind, .connector = connector_of_universal(&preq->source) });

  /* A client must not take a foreign unit as weaker than it may be. */
  if (number != NO_STAND_IN && kind == STAND_IN_PLAYER && in_unit_effect) {
    list[number - improvement_count()].is_assumed = TRUE;
  }

  return number;
}

/**********************************************************************//**
  Whether a player has the building, and no city. Clients take only wonders
  at Player range.
**************************************************************************/
bool stand_in_is_wonder(const struct stand_in *building)
{
  if (building->kind == STAND_IN_LEVEL || building->kind == STAND_IN_BIT) {
    return scale_number_is_of_player(building->gauge.number);
  }

  return building->kind == STAND_IN_PLAYER
         || building->kind == STAND_IN_SHORTAGE;
}

/**********************************************************************//**
  A requirement for the building with that number.
**************************************************************************/
struct requirement stand_in_req(int number)
{
  /* The unused slots after the last real building have valid numbers. */
  return (struct requirement){
    .source = { .kind = VUT_IMPROVEMENT,
                .value.building = improvement_array_first() + number },
    .range = stand_in_is_wonder(&list[number - improvement_count()])
                 ? REQ_RANGE_PLAYER
                 : REQ_RANGE_CITY,
    .present = TRUE
  };
}

/**********************************************************************//**
  Name a building after a connector, with a suffix. If that is too long, the
  connector's name is cut.
**************************************************************************/
void stand_in_name(struct packet_ruleset_building *packet,
                   const struct connector *pconnector, const char *suffix)
{
  fc_utf8_snprintf_trunc(
      packet->name,
      sizeof(packet->name) - MIN(strlen(suffix), sizeof(packet->name) - 1),
      "%s", connector_name_translation(pconnector));
  fc_utf8_strlcat_trunc(packet->name, suffix, sizeof(packet->name));
  sz_strlcpy(packet->rule_name, packet->name);
}
