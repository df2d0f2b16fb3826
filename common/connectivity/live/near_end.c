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

/* common */
#include "game.h"

/* common/connectivity */
#include "changes.h"
#include "turns_cut.h"
#include "what_if.h"

#include "near_end.h"

/**********************************************************************//**
  The question that the near end asks of one way: as at City range for a
  city, or else as at Local range.
**************************************************************************/
struct far_question near_end_question(const struct near_end *end,
                                      const struct connector *way)
{
  struct far_question question = end->city != NULL
                                     ? far_question_of(way, end->city)
                                     : far_question_at(way, end->tile);

  question.near = end->tile;
  if (end->unit != NULL && far_end_kinds[question.to].source == FAR_HOME) {
    question.partner = game_city_by_number(end->unit->homecity);
  }

  return question;
}

/**********************************************************************//**
  Whether each of the connector's ways gives that kind of near end a far
  end.
**************************************************************************/
bool near_end_can_ask(const struct near_end *end,
                      const struct connector *pconnector)
{
  return connector_ways_all(pconnector,
                            end->city != NULL   ? far_end_serves_cities
                            : end->unit != NULL ? far_end_serves_units
                                                : far_end_serves_tiles);
}

/**********************************************************************//**
  Whether the open what-if takes the near end to be joined, or to be cut
  off, by one of the connector's ways.
**************************************************************************/
bool near_end_is_assumed(const struct near_end *end,
                         const struct connector *pconnector, bool as_cut)
{
  return what_if_now != NULL && end->city != NULL
         && what_if_now->city == end->city && what_if_now->way != NULL
         && what_if_now->is_cut == as_cut
         && connector_set_has(&pconnector->ways, what_if_now->way);
}

/**********************************************************************//**
  Whether one of the connector's ways leads from the near end to its far
  ends.
**************************************************************************/
bool near_end_is_joined(struct network_set *nets,
                        const struct near_end *end,
                        const struct connector *pconnector)
{
  if (near_end_is_assumed(end, pconnector, FALSE)) {
    return TRUE;
  }

  connector_ways_iterate(pconnector, way) {
    struct far_question question = near_end_question(end, way);

    if (!near_end_is_assumed(end, way, TRUE)
        && far_end_reached(network_get(nets, way, end->owner, UNITS_BLOCK),
                           &question)) {
      return TRUE;
    }
  } connector_ways_iterate_end;

  return FALSE;
}

/**********************************************************************//**
  The id of the near end's city or unit.
**************************************************************************/
static int id_of(const struct near_end *end)
{
  if (end->city != NULL) {
    return end->city->id;
  }

  return end->unit != NULL ? end->unit->id : IDENTITY_NUMBER_ZERO;
}

/**********************************************************************//**
  The most turns that one of the connector's members has left.
**************************************************************************/
static int turns_left_of_members(const struct near_end *end,
                                 const struct connector *pconnector)
{
  int most = 0;

  connector_set_iterate(&pconnector->members, member) {
    int left = near_end_turns_left(end, member);

    most = MAX(most, left);
  } connector_set_iterate_end;

  return most;
}

/**********************************************************************//**
  For how many more turn changes the near end stays connected, if it is not
  joined from now on.
**************************************************************************/
int near_end_turns_left(const struct near_end *end,
                        const struct connector *pconnector)
{
  int left = turns_left_of_members(end, pconnector);

  if (pconnector->grace_turns > 0
      && !near_end_is_assumed(end, pconnector, TRUE)) {
    struct cut_record record =
        turns_cut_get(id_of(end), end->owner, pconnector);

    left +=
        record.had_way ? MAX(pconnector->grace_turns - record.turns, 0) : 0;
  }

  return left;
}

/**********************************************************************//**
  Whether the answer would be yes without the connector's own grace.
**************************************************************************/
static bool has_way(struct network_set *nets, const struct near_end *end,
                    const struct connector *pconnector)
{
  return turns_left_of_members(end, pconnector) > 0
         || near_end_is_joined(nets, end, pconnector);
}

/**********************************************************************//**
  The answer at City or Local range.
**************************************************************************/
bool near_end_is_connected(struct network_set *nets,
                           const struct near_end *end,
                           const struct connector *pconnector)
{
  return near_end_turns_left(end, pconnector) > 0
         || near_end_is_joined(nets, end, pconnector);
}

/**********************************************************************//**
  How many turn changes in a row have found the near end with no way.
**************************************************************************/
int near_end_turns_cut(struct network_set *nets, const struct near_end *end,
                       const struct connector *pconnector)
{
  int turns = near_end_is_assumed(end, pconnector, TRUE)
                  ? MAX_TURNS_CUT
                  : turns_cut_get(id_of(end), end->owner, pconnector).turns;

  return turns == 0 || has_way(nets, end, pconnector) ? 0 : turns;
}

/**********************************************************************//**
  Record whether a real city or unit has a way now, for each connector that
  keeps turns and is among 'only'. NULL stands for all.
**************************************************************************/
void near_end_look(const struct near_end *end, const bv_connectors *only)
{
  connector_set_iterate(turns_cut_connectors(), pconnector) {
    struct network_set *nets = changes_networks();

    if (nets != NULL && (only == NULL || BV_ISSET(*only, pconnector->id))
        && near_end_can_ask(end, pconnector)) {
      struct cut_record record = { .had_way = TRUE };

      if (!has_way(nets, end, pconnector)) {
        record = turns_cut_get(id_of(end), end->owner, pconnector);
        record.is_cut = TRUE;
      }
      turns_cut_set(id_of(end), end->owner, pconnector, record);
    }
  } connector_set_iterate_end;
}

/**********************************************************************//**
  For the audit: whether the near end has gained or lost a way since the
  last look.
**************************************************************************/
bool near_end_needs_look(const struct near_end *end)
{
  connector_set_iterate(turns_cut_connectors(), pconnector) {
    struct cut_record record =
        turns_cut_get(id_of(end), end->owner, pconnector);

    if (near_end_can_ask(end, pconnector)
        && (has_way(changes_networks(), end, pconnector)
                ? record.is_cut || !record.had_way || record.turns > 0
                : !record.is_cut)) {
      return TRUE;
    }
  } connector_set_iterate_end;

  return FALSE;
}

/**********************************************************************//**
  The city was just founded, or has a new owner. It gets grace if it has a
  way now.
**************************************************************************/
void near_end_begin_city(const struct city *pcity)
{
  struct near_end end = near_end_of_city(pcity);

  turns_cut_forget(pcity->id);
  near_end_look(&end, NULL);
}

/**********************************************************************//**
  near_end_begin_city() for a unit.
**************************************************************************/
void near_end_begin_unit(const struct unit *punit)
{
  struct near_end end = near_end_of_unit(punit);

  turns_cut_forget(punit->id);
  near_end_look(&end, NULL);
}
