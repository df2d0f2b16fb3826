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
#include "mem.h"

/* common */
#include "featured_text.h"
#include "game.h"
#include "map.h"
#include "movement.h"
#include "unit.h"
#include "unitlist.h"

/* common/aicore */
#include "path_finding.h"
#include "pf_tools.h"

/* common/connectivity */
#include "connectivity/rules/rules_text.h"

/* server */
#include "maphand.h"
#include "notify.h"
#include "unittools.h"

/* server/connectivity */
#include "connectivity/search/known_map.h"

#include "detour.h"

/* The pathfinder reads tiles up to this far from a tile that it has passed
 * to get_TB(). */
#define PATHFINDER_SIGHT 2

struct replanning {
  struct known_map *known;
  const struct tile *destination;
};

/* The moves that a unit's orders start with */
struct leg {
  int end; /* The index of the first order after the leg */
  struct tile *destination;
  struct tile barred; /* The first tile known to be impassable */
};

/**********************************************************************//**
  Whether the player knows of a city or a unit on the tile: somewhere to
  stay, something to board, or something to act against.
**************************************************************************/
static bool is_known_occupied(const struct tile *ptile,
                              const struct player *pplayer)
{
  unit_list_iterate(ptile->units, punit) {
    if (can_player_see_unit(pplayer, punit)) {
      return TRUE;
    }
  } unit_list_iterate_end;

  return map_is_known(ptile, pplayer)
         && map_get_player_city(ptile, pplayer) != NULL;
}

/**********************************************************************//**
  Follow the moves that the orders start with. Returns whether the player
  knows enough to tell that one of them is barred.
**************************************************************************/
static bool find_barred_step(const struct unit *punit, struct leg *leg)
{
  const struct unit_class *pclass = unit_class_get(punit);
  struct tile from, to;
  bool found = FALSE;

  leg->destination = unit_tile(punit);
  known_tile_copy(&from, leg->destination, unit_owner(punit));

  for (leg->end = punit->orders.index; leg->end < punit->orders.length;
       leg->end++) {
    const struct unit_order *order = &punit->orders.list[leg->end];

    if (order->order == ORDER_FULL_MP) {
      continue;
    }
    if (order->order != ORDER_MOVE && order->order != ORDER_ACTION_MOVE) {
      break;
    }
    leg->destination = mapstep(&wld.map, leg->destination, order->dir);
    if (leg->destination == NULL) {
      return FALSE;
    }

    known_tile_copy(&to, leg->destination, unit_owner(punit));
    if (!found
        && (!is_native_tile_to_class(pclass, &to)
            || !is_native_move(&wld.map, pclass, &from, &to))
        && !is_known_occupied(leg->destination, unit_owner(punit))) {
      leg->barred = to;
      found = TRUE;
    }
    from = to;
  }

  return found;
}

/**********************************************************************//**
  Keep off unknown tiles, unless the destination is one, and stop at
  foreign units and cities.
**************************************************************************/
static enum tile_behavior detour_behavior(const struct tile *ptile,
                                          enum known_type known,
                                          const struct pf_parameter *param)
{
  const struct replanning *job = param->data;

  known_map_around(job->known, ptile, PATHFINDER_SIGHT);
  if (known_map_is_overrun(job->known)) {
    return TB_IGNORE;
  }
  if (known == TILE_UNKNOWN) {
    return map_is_known(job->destination, param->owner) ? TB_IGNORE
                                                        : TB_NORMAL;
  }

  return is_non_allied_unit_tile(ptile, param->owner)
                 || is_non_allied_city_tile(ptile, param->owner)
             ? TB_DONT_LEAVE
             : TB_NORMAL;
}

/**********************************************************************//**
  Replace the leg's orders by the path's. Earlier orders stay, as
  execute_orders() relies on them. Returns FALSE if the path is empty or the
  orders would be too many.
**************************************************************************/
static bool splice_path(struct unit *punit, const struct leg *leg,
                        const struct pf_path *path)
{
  int steps = path->length - 1, later = punit->orders.length - leg->end;
  int length = punit->orders.index + steps + later;
  struct unit_order *orders, *order;

  if (steps < 1 || length > MAX_LEN_ROUTE) {
    return FALSE;
  }

  orders = fc_malloc(length * sizeof(*orders));
  memcpy(orders, punit->orders.list, punit->orders.index * sizeof(*orders));
  order = orders + punit->orders.index;
  for (int i = 0; i < steps; i++, order++) {
    const struct tile *from = path->positions[i].tile,
                      *to = path->positions[i + 1].tile;

    *order = (struct unit_order){ .order = ORDER_FULL_MP,
                                  .activity = ACTIVITY_LAST,
                                  .target = NO_TARGET,
                                  .sub_target = NO_TARGET,
                                  .action = ACTION_NONE,
                                  .dir = DIR8_ORIGIN };
    if (tile_index(from) != tile_index(to)) {
      order->order = i + 1 == steps
                             && punit->orders.list[leg->end - 1].order
                                    == ORDER_ACTION_MOVE
                         ? ORDER_ACTION_MOVE
                         : ORDER_MOVE;
      order->dir = path->positions[i].dir_to_next_pos;
    }
  }
  memcpy(order, punit->orders.list + leg->end, later * sizeof(*orders));

  free(punit->orders.list);
  punit->orders.list = orders;
  punit->orders.length = length;

  return TRUE;
}

/**********************************************************************//**
  Plan the leg again, on what the player knows. Returns FALSE if there is
  no way.
**************************************************************************/
static bool replan(struct unit *punit, const struct leg *leg)
{
  struct known_map *known =
      known_map_new(unit_owner(punit), KNOWN_MAP_MAX_STEPS);
  const struct civ_map *nmap =
      known_map_around(known, leg->destination, PATHFINDER_SIGHT);
  struct replanning job = { known, leg->destination };
  struct pf_parameter parameter;
  struct pf_map *pfm;
  struct pf_path *path;
  bool planned;

  known_map_around(known, unit_tile(punit), PATHFINDER_SIGHT);

  /* The start stays on the main map, where paths are traced back. */
  pft_fill_unit_parameter(&parameter, nmap, punit);
  parameter.get_TB = detour_behavior;
  parameter.data = &job;

  pfm = pf_map_new(&parameter);
  path =
      pf_map_path(pfm, index_to_tile(nmap, tile_index(leg->destination)));
  planned = path != NULL && !known_map_is_overrun(known)
            && splice_path(punit, leg, path);
  pf_path_destroy(path);
  pf_map_destroy(pfm);
  known_map_destroy(known);

  return planned;
}

/**********************************************************************//**
  Call before each order is carried out. If the moves ahead are barred, find
  another way to their destination, and tell the owner. If there is no way,
  cancel the orders, say why, and return FALSE.
**************************************************************************/
bool detour_orders(struct unit *punit)
{
  struct astring reason = ASTRING_INIT;
  struct leg leg;
  char barred[MAX_LEN_LINK];
  bool is_planned;

  /* A single step is no goto, and gets the usual refusal. */
  if (unit_class_get(punit)->native_tiles.layer_count == 0
      || punit->orders.repeat || punit->orders.length < 2
      || !find_barred_step(punit, &leg)) {
    return TRUE;
  }

  is_planned = replan(punit, &leg);
  if (!rules_text_why_not_native(unit_class_get(punit), &leg.barred,
                                 &reason)) {
    astr_set(&reason, _("Terrain is unsuitable for %s units."),
             uclass_name_translation(unit_class_get(punit)));
  }
  sz_strlcpy(barred, tile_link(&leg.barred));
  notify_player(
      unit_owner(punit), unit_tile(punit), E_UNIT_ORDERS, ftc_server,
      is_planned
          /* TRANS: a unit ... two tiles ... a reason, like "Land units cannot be on a tile with River." */
          ? _("Your %s takes another way to %s, to avoid %s. %s")
          /* TRANS: a unit ... two tiles ... a reason, like "Land units cannot be on a tile with River." */
          : _("Orders for %s aborted: you know of no way to %s that avoids "
              "%s. %s"),
      unit_link(punit), tile_link(leg.destination), barred,
      astr_str(&reason));
  astr_free(&reason);
  if (!is_planned) {
    free_unit_orders(punit);
    send_unit_info(NULL, punit);
  }

  return is_planned;
}
