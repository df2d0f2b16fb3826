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
#include "city.h"
#include "improvement.h"

/* common/connectivity */
#include "connectivity/network/far_ends.h"
#include "connectivity/network/netmap.h"

/* server */
#include "maphand.h"

/* server/connectivity */
#include "route.h"

#include "cut.h"

/* In blockers. A way that needs no station explains best, and one that
 * needs a foreigner's worst. */
#define COST_MAYBE_STATION (ROUTE_LACKS_STATION >> 5)
#define COST_FOREIGN_STATION (2 * ROUTE_LACKS_STATION)

/* How many ways through unseen stations are tried for one with a blocker */
#define MAX_TRIES 4

struct inquiry {
  struct network *net;
  int near;
  struct int_vector far_ends;
  struct int_vector ruled_out; /* Sorted. Cities taken to be no stations. */
};

/**********************************************************************//**
  Whether the city is one that the chart's player cannot look into.
**************************************************************************/
static bool is_opaque(const struct network *net, const struct city *pcity)
{
  const struct player *knower = netmap_chart(network_netmap(net))->knower;

  return knower != NULL && city_owner(pcity) != knower;
}

/**********************************************************************//**
  Whether a city that is no station on the chart can be one in truth.
**************************************************************************/
static bool may_be_station(const struct network *net,
                           struct mode_node boarded)
{
  const struct connector *pconnector = network_connector(net);

  if (is_opaque(net, tile_city(network_tile(net, boarded.tile)))) {
    for (int i = 0; i < pconnector->transfer_count; i++) {
      if (network_classes(net)->of_transfer[i] == boarded.mode
          && !is_improvement_visible(pconnector->transfers[i].building)) {
        return TRUE;
      }
    }
  }

  return FALSE;
}

/**********************************************************************//**
  What it costs to board at a city that is no station on the chart.
**************************************************************************/
static int station_cost(struct network *net, struct mode_node boarded,
                        const void *data)
{
  const struct inquiry *inquiry = data;

  if (may_be_station(net, boarded)) {
    return int_vector_sorted_has(&inquiry->ruled_out, boarded.tile)
               ? 0
               : COST_MAYBE_STATION;
  }

  return city_owner(tile_city(network_tile(net, boarded.tile)))
                 == network_viewer(net)
             ? ROUTE_LACKS_STATION
             : COST_FOREIGN_STATION;
}

/**********************************************************************//**
  Whether the tile has a city that shows a garrison, which may block.
**************************************************************************/
static bool may_have_garrison(const struct network *net, int tile)
{
  const struct city *pcity = tile_city(network_tile(net, tile));

  return pcity != NULL && is_opaque(net, pcity)
         && map_get_player_city(city_tile(pcity), network_viewer(net))
                ->occupied
         && connector_relation_between(network_viewer(net),
                                       city_owner(pcity))
                < network_connector(net)->relations[BLOCKER_UNIT];
}

/**********************************************************************//**
  Whether two blockers on tiles in a row are one thing, as a land is.
**************************************************************************/
static bool is_same_stretch(struct passage_blocker a,
                            struct passage_blocker b)
{
  return a.kind == b.kind && a.owner == b.owner && a.unit == b.unit
         && a.barrier == b.barrier && a.kind != BLOCKER_CITY;
}

/**********************************************************************//**
  List what hinders a way for certain, and what may.
**************************************************************************/
static void list_hindrances(struct network *net,
                            const struct cheapest_way *way,
                            struct hindrance_vector *certain,
                            struct hindrance_vector *doubts)
{
  int far_end = way->tiles.p[way->tiles.size - 1];
  bool far_end_is_exempt =
      far_end_kind_of(network_connector(net))->source != FAR_TILES;
  struct passage_blocker last = { .kind = BLOCKER_COUNT };

  for (size_t i = MIN(way->tiles.size - 1, 1); i < way->tiles.size; i++) {
    struct hindrance found = {
      .tile = way->tiles.p[i],
      .blocker.kind = BLOCKER_COUNT,
      .mode = i > 0 ? route_unboarded_mode(net, way, i) : 0
    };

    if (found.mode != 0) {
      bool maybe =
          may_be_station(net, (struct mode_node){ found.tile, found.mode });

      found.kind = maybe ? HINDRANCE_MAYBE_STATION : HINDRANCE_STATION;
      hindrance_vector_append(maybe ? doubts : certain, found);
    } else if ((i == 0 || found.tile != way->tiles.p[i - 1])
               && (found.tile != far_end || !far_end_is_exempt)) {
      found.blocker = network_blocker_at(net, found.tile);
      if (found.blocker.kind == BLOCKER_COUNT) {
        if (may_have_garrison(net, found.tile)) {
          found.kind = HINDRANCE_MAYBE_GARRISON;
          hindrance_vector_append(doubts, found);
        }
      } else if (!is_same_stretch(found.blocker, last)) {
        found.kind = HINDRANCE_BLOCKER;
        hindrance_vector_append(certain, found);
      }
      last = found.blocker;
    }
  }
}

/**********************************************************************//**
  Whether one of the cut's hindrances is of that kind.
**************************************************************************/
static bool has_hindrance(const struct cut *pcut, enum hindrance_kind kind)
{
  for (size_t i = 0; i < pcut->hindrances.size; i++) {
    if (pcut->hindrances.p[i].kind == kind) {
      return TRUE;
    }
  }

  return FALSE;
}

/**********************************************************************//**
  Set the reason, the far end and the hindrances of a zeroed cut, by the
  least hindered way.
**************************************************************************/
static void follow_best_way(const struct inquiry *inquiry, struct cut *pcut)
{
  struct cheapest_way way = { .cost = 0 };
  struct hindrance_vector doubts = { 0 };

  pcut->reason = CUT_GAP;
  pcut->far_end =
      inquiry->far_ends.size == 1 ? inquiry->far_ends.p[0] : LATTICE_NONE;

  if (route_least_hindered_by(inquiry->net, inquiry->near,
                              &inquiry->far_ends, station_cost, inquiry,
                              &way)
      /* A tile that is not passable has no way even to itself. */
      && (way.tiles.size > 1
          || network_connected(inquiry->net, inquiry->near,
                               inquiry->near))) {
    list_hindrances(inquiry->net, &way, &pcut->hindrances, &doubts);
    pcut->far_end = way.tiles.p[way.tiles.size - 1];
    pcut->reason = pcut->hindrances.size > 0 ? CUT_HINDERED : CUT_UNSEEN;
    if (pcut->reason == CUT_UNSEEN) {
      hindrance_vector_copy(&pcut->hindrances, &doubts);
    }
  }

  hindrance_vector_free(&doubts);
  cheapest_way_free(&way);
}

/**********************************************************************//**
  Take the stations that the cut is in doubt of to be missing, and return
  whether there are any.
**************************************************************************/
static bool rule_out_stations(struct inquiry *inquiry,
                              const struct cut *pcut)
{
  for (size_t i = 0; i < pcut->hindrances.size; i++) {
    if (pcut->hindrances.p[i].kind == HINDRANCE_MAYBE_STATION) {
      int_vector_append(&inquiry->ruled_out, pcut->hindrances.p[i].tile);
    }
  }
  int_vector_sort(&inquiry->ruled_out);

  return has_hindrance(pcut, HINDRANCE_MAYBE_STATION);
}

/**********************************************************************//**
  A way that only unseen stations can break likely never was one. So
  prefer another that has a blocker in plain sight.
**************************************************************************/
static void prefer_blocked_way(struct inquiry *inquiry, struct cut *pcut)
{
  bool again = rule_out_stations(inquiry, pcut);

  for (int tries = 1; again && tries < MAX_TRIES; tries++) {
    struct cut other = { .lack = pcut->lack, .far_end = LATTICE_NONE };

    follow_best_way(inquiry, &other);
    again = rule_out_stations(inquiry, &other);
    if (has_hindrance(&other, HINDRANCE_BLOCKER)
        && !has_hindrance(&other, HINDRANCE_STATION)) {
      cut_free(pcut);
      *pcut = other;
    } else {
      cut_free(&other);
    }
  }
}

/**********************************************************************//**
  If the count or the limit is why, say so in a zeroed cut and return TRUE.
**************************************************************************/
static bool falls_short(const struct inquiry *inquiry,
                        const struct far_question *question,
                        struct cut *pcut)
{
  const struct connector *pconnector = network_connector(inquiry->net);
  struct cheapest_way way = { .cost = 0 };
  struct hindrance_vector doubts = { 0 };

  if (pconnector->min_count == 1 && !connector_is_limited(pconnector)) {
    return FALSE;
  }

  pcut->lack = extent_shortfall(inquiry->net, question);
  pcut->far_end = pcut->lack.far_end;
  if (pcut->lack.reached > 0 && pcut->lack.lacking > 0) {
    pcut->reason = CUT_TOO_FEW;
    return TRUE;
  }
  if (pcut->lack.excess == 0) {
    return FALSE;
  }

  pcut->reason = CUT_TOO_FAR;
  if (route_if_unblocked(inquiry->net, inquiry->near, &inquiry->far_ends,
                         &way)) {
    list_hindrances(inquiry->net, &way, &pcut->hindrances, &doubts);
  }
  hindrance_vector_free(&doubts);
  cheapest_way_free(&way);

  return TRUE;
}

/**********************************************************************//**
  Find why the question's answer is no.
**************************************************************************/
void cut_diagnose(struct network *net, const struct far_question *question,
                  struct cut *pcut)
{
  struct inquiry inquiry = { .net = net, .near = question->near };

  far_ends_list(net, question, TRUE, &inquiry.far_ends);
  if (inquiry.far_ends.size == 0) {
    pcut->reason = CUT_NO_FAR_END;
    pcut->far_end = LATTICE_NONE;
  } else if (!falls_short(&inquiry, question, pcut)) {
    follow_best_way(&inquiry, pcut);
    prefer_blocked_way(&inquiry, pcut);
  }

  if (pcut->reason == CUT_GAP || has_hindrance(pcut, HINDRANCE_STATION)
      || has_hindrance(pcut, HINDRANCE_MAYBE_STATION)) {
    missing_link_find(net, inquiry.near, &inquiry.far_ends, &pcut->gap);
  }

  int_vector_free(&inquiry.far_ends);
  int_vector_free(&inquiry.ruled_out);
}

/**********************************************************************//**
  Release the memory of a cut.
**************************************************************************/
void cut_free(struct cut *pcut)
{
  hindrance_vector_free(&pcut->hindrances);
  missing_link_free(&pcut->gap);
}
