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
#include "game.h"
#include "map.h"
#include "unit.h"

/* common/connectivity */
#include "connectivity/live/changes.h"
#include "connectivity/network/chokepoint.h"
#include "connectivity/network/far_ends.h"
#include "connectivity/network/network.h"
#include "connectivity/rules/nesting.h"

/* server/connectivity */
#include "connectivity/search/cut.h"
#include "connectivity/search/known_map.h"
#include "connectivity/search/route.h"

#include "marks.h"

/* The most cuts whose causes are marked */
#define MAX_INQUIRIES 12

/* The marking of one network */
struct survey {
  struct network *net;
  struct marks *marks;
  enum connector_to to;
  bool is_outermost;

  struct sparse seen;
  struct int_vector queue;
  size_t done;

  /* Where the question names the far ends: what is connected to any */
  struct int_vector named_reach;
};

static void put_tiles(struct survey *survey);

/**********************************************************************//**
  No marks, on the main map.
**************************************************************************/
struct marks marks_new(void)
{
  return (struct marks){ .of_tile = sparse_new(MAP_INDEX_SIZE) };
}

/**********************************************************************//**
  Release the memory.
**************************************************************************/
void marks_free(struct marks *pmarks)
{
  sparse_free(&pmarks->of_tile);
  int_vector_free(&pmarks->tiles);
}

/**********************************************************************//**
  Mark a tile, unless it has a mark that covers that one.
**************************************************************************/
static void put(struct marks *pmarks, int tile, enum map_mark mark)
{
  int *old = sparse_at(&pmarks->of_tile, tile);

  if (*old == MAPMARK_NONE) {
    int_vector_append(&pmarks->tiles, tile);
  }
  *old = MAX(*old, (int) mark);
}

/**********************************************************************//**
  Mark what blocks a tile. A unit is marked with all of its zone that a way
  could use.
**************************************************************************/
static void put_blocker(const struct survey *survey, int tile,
                        struct passage_blocker blocker)
{
  const struct modes *pmodes = network_modes(survey->net);

  put(survey->marks, tile,
      blocker.kind == BLOCKER_ZONE ? MAPMARK_ZONE : MAPMARK_BLOCKER);
  if (blocker.unit == NULL) {
    return;
  }

  put(survey->marks, tile_index(unit_tile(blocker.unit)), MAPMARK_BLOCKER);
  circle_iterate(&wld.map, unit_tile(blocker.unit),
                 network_connector(survey->net)->zone_radius_sq, ptile) {
    int near = tile_index(ptile);

    for (int mode = 0; mode < pmodes->count; mode++) {
      if (link_map_passable(pmodes->views[mode]->links, near)
          && network_blocker_at(survey->net, near).kind == BLOCKER_ZONE) {
        put(survey->marks, near, MAPMARK_ZONE);
      }
    }
  } circle_iterate_end;
}

/**********************************************************************//**
  Queue a tile, unless it was queued before.
**************************************************************************/
static void enqueue(struct survey *survey, int tile)
{
  int *seen = sparse_at(&survey->seen, tile);

  if (*seen == 0) {
    *seen = 1;
    int_vector_append(&survey->queue, tile);
  }
}

/**********************************************************************//**
  Whether a tile is connected, as far as the player knows.
**************************************************************************/
static bool is_connected(const struct survey *survey, int tile)
{
  return far_end_is_named(survey->to)
             ? int_vector_sorted_has(&survey->named_reach, tile)
             : far_end_reached(
                 survey->net,
                 &(struct far_question){ .to = survey->to, .near = tile });
}

/**********************************************************************//**
  Mark a tile, and return whether to go on from it.
**************************************************************************/
static bool visit(const struct survey *survey, int tile)
{
  struct passage_blocker blocker = network_blocker_at(survey->net, tile);
  /* Beyond its limit, the class of such a connector often covers all land.
   */
  bool stops_at_reach =
      connector_is_limited(network_connector(survey->net));

  if (blocker.kind != BLOCKER_COUNT) {
    put_blocker(survey, tile, blocker);
    return blocker.unit != NULL && !stops_at_reach;
  }
  if (is_connected(survey, tile)) {
    put(survey->marks, tile, MAPMARK_CONNECTED);
    return TRUE;
  }
  if (!stops_at_reach) {
    put(survey->marks, tile, MAPMARK_CUT_OFF);
  }

  return !stops_at_reach;
}

/**********************************************************************//**
  Mark the queued tiles and the tiles linked to them, breadth first.
**************************************************************************/
static void spread(struct survey *survey)
{
  struct link_map *pmap = network_modes(survey->net)->views[0]->links;

  for (; survey->done < survey->queue.size; survey->done++) {
    int tile = survey->queue.p[survey->done];

    if (survey->marks->tiles.size
        >= MAX_MARKS / (survey->is_outermost ? 1 : 4)) {
      survey->marks->is_partial = TRUE;
      return;
    }
    if (link_map_passable(pmap, tile) && visit(survey, tile)) {
      lattice_dirs_iterate(link_map_links(pmap, tile), dir) {
        enqueue(survey,
                lattice_step(network_lattice(survey->net), tile, dir));
      } lattice_dirs_iterate_end;
    }
  }
}

/**********************************************************************//**
  The survey's question about one of the player's cities, or about a unit in
  that city which has it as its home.
**************************************************************************/
static struct far_question question_of(const struct survey *survey,
                                       const struct city *pcity)
{
  return (struct far_question){
    .to = survey->to,
    .near = tile_index(city_tile(pcity)),
    .city = pcity,
    .partner = far_end_kinds[survey->to].source == FAR_HOME ? pcity : NULL
  };
}

/**********************************************************************//**
  Find what is connected to the far ends that the player's cities name.
**************************************************************************/
static void find_named_reach(struct survey *survey)
{
  struct int_vector goals = { 0 }, tiles = { 0 };

  city_list_iterate(network_viewer(survey->net)->cities, pcity) {
    struct far_question question = question_of(survey, pcity);

    far_ends_list(survey->net, &question, FALSE, &goals);
    int_vector_iterate(&goals, goal) {
      if (connector_is_limited(network_connector(survey->net))
          || !int_vector_sorted_has(&survey->named_reach, goal)) {
        network_tiles_connected(survey->net, goal, &tiles);
        int_vector_extend(&survey->named_reach, &tiles);
        int_vector_sort_unique(&survey->named_reach);
      }
    } int_vector_iterate_end;
  } city_list_iterate_end;
  int_vector_free(&goals);
  int_vector_free(&tiles);
}

/**********************************************************************//**
  Start from the far ends that are the player's own.
**************************************************************************/
static void enqueue_far_ends(struct survey *survey)
{
  const struct player *viewer = network_viewer(survey->net);
  struct int_vector goals = { 0 };

  far_ends_list(
      survey->net,
      &(struct far_question){ .to = survey->to, .near = LATTICE_NONE },
      TRUE, &goals);
  int_vector_iterate(&goals, goal) {
    const struct tile *ptile = network_tile(survey->net, goal);

    if (tile_owner(ptile) == viewer || extra_owner(ptile) == viewer
        || far_end_is_unit(survey->to)
        || (tile_city(ptile) != NULL
            && city_owner(tile_city(ptile)) == viewer)) {
      enqueue(survey, goal);
    }
  } int_vector_iterate_end;
  int_vector_free(&goals);
}

/**********************************************************************//**
  Mark the way of a city that the connector's own class does not reach.
**************************************************************************/
static void put_lane(struct survey *survey,
                     const struct far_question *question)
{
  struct int_vector goals = { 0 };
  struct way way = { .cost = 0 };

  far_ends_list(survey->net, question, FALSE, &goals);
  route_in_use(survey->net, question->near, &goals, &way);
  for (size_t i = 0; i < way.tiles.size; i++) {
    if (way.modes.p[i] == 0) {
      enqueue(survey, way.tiles.p[i]);
    } else {
      put(survey->marks, way.tiles.p[i], MAPMARK_CONNECTED);
    }
  }
  way_free(&way);
  int_vector_free(&goals);
}

/**********************************************************************//**
  Mark what breaks the way of a city, and what would mend it.
**************************************************************************/
static void put_cause(const struct survey *survey,
                      const struct far_question *question)
{
  struct cut diagnosis = { .far_end = LATTICE_NONE };
  const struct cut *pcut;

  cut_diagnose(survey->net, question, &diagnosis);
  cut_look_for_breach(survey->net, question, &diagnosis);
  pcut = cut_innermost(&diagnosis);
  for (size_t i = 0; i < pcut->hindrances.size; i++) {
    const struct hindrance *hindrance = &pcut->hindrances.p[i];

    if (hindrance->kind == HINDRANCE_BLOCKER) {
      put_blocker(survey, hindrance->tile, hindrance->blocker);
    } else if (hindrance->kind == HINDRANCE_STATION
               && cut_blames_hindrance(pcut)) {
      put(survey->marks, hindrance->tile, MAPMARK_MEND);
    }
  }
  int_vector_iterate(&pcut->gap.tiles, tile) {
    put(survey->marks, tile, MAPMARK_MEND);
  } int_vector_iterate_end;
  cut_free(&diagnosis);
}

/**********************************************************************//**
  Mark the player's cities by their true answers, and the causes of their
  cuts on the survey's way.
**************************************************************************/
static void put_cities(const struct survey *survey,
                       const struct known_map *known,
                       const struct connector *pconnector)
{
  struct int_vector inquired = { 0 };

  city_list_iterate(network_viewer(survey->net)->cities, pcity) {
    const struct near_end end = near_end_of_city(pcity);
    struct far_question question = question_of(survey, pcity);
    bool is_told =
        inquired.size == MAX_INQUIRIES || !known_map_has_spare_steps(known);
    int *mark = sparse_at(&survey->marks->of_tile, question.near);

    if (near_end_is_joined(changes_networks(), &end, pconnector)) {
      put(survey->marks, question.near, MAPMARK_CONNECTED);
      continue;
    }

    put(survey->marks, question.near, MAPMARK_CUT_OFF);
    *mark = *mark == MAPMARK_CONNECTED ? MAPMARK_CUT_OFF : *mark;
    int_vector_iterate(&inquired, other) {
      is_told = is_told || cut_is_shared(survey->net, question.near, other);
    } int_vector_iterate_end;
    if (!is_told) {
      int_vector_append(&inquired, question.near);
      put_cause(survey, &question);
    }
  } city_list_iterate_end;
  int_vector_free(&inquired);
}

/**********************************************************************//**
  Mark the tiles of an inner way. Those that it connects are where the
  survey starts from, if they can all be far ends.
**************************************************************************/
static void put_inner_tiles(struct survey *survey,
                            const struct connector *way)
{
  struct marks inner_marks = marks_new();
  struct survey inner = { far_ends_inner(survey->net, way), &inner_marks,
                          .to = way->to };

  put_tiles(&inner);
  int_vector_iterate(&inner_marks.tiles, tile) {
    enum map_mark mark = sparse_get(&inner_marks.of_tile, tile);

    if (mark != MAPMARK_CONNECTED) {
      put(survey->marks, tile, mark);
    } else if (connector_lists_no_candidates(
                   network_connector(survey->net))) {
      enqueue(survey, tile);
    }
  } int_vector_iterate_end;
  marks_free(&inner_marks);
}

/**********************************************************************//**
  Mark the tiles of a network.
**************************************************************************/
static void put_tiles(struct survey *survey)
{
  struct network *net = survey->net;

  survey->seen = sparse_new(MAP_INDEX_SIZE);
  nested_reqs_iterate(network_connector(net), preq) {
    connector_ways_iterate(connector_of_universal(&preq->source), way) {
      if (preq->present) {
        put_inner_tiles(survey, way);
      }
    } connector_ways_iterate_end;
  } nested_reqs_iterate_end;

  if (far_end_is_named(survey->to)) {
    find_named_reach(survey);
  } else if (!connector_lists_no_candidates(network_connector(net))) {
    enqueue_far_ends(survey);
  }
  if (network_classes(net)->count > 1) {
    city_list_iterate(network_viewer(net)->cities, pcity) {
      struct far_question question = question_of(survey, pcity);

      spread(survey);
      if (sparse_get(&survey->seen, question.near) == 0
          && far_end_reached(net, &question)) {
        put_lane(survey, &question);
      }
    } city_list_iterate_end;
  }
  city_list_iterate(network_viewer(net)->cities, pcity) {
    enqueue(survey, tile_index(city_tile(pcity)));
  } city_list_iterate_end;
  spread(survey);

  sparse_free(&survey->seen);
  int_vector_free(&survey->queue);
  int_vector_free(&survey->named_reach);
}

/**********************************************************************//**
  Fill new marks from the player's networks of a connector. The main map is
  asked only about the player's own cities.
**************************************************************************/
void marks_find(struct known_map *known, const struct connector *pconnector,
                const struct player *viewer, struct marks *pmarks)
{
  struct network_set *nets = known_map_networks(known);
  bool of_cities =
      connector_can_cut_cities(pconnector)
      || (!connector_is_shown(pconnector)
          && connector_ways_all(pconnector, far_end_serves_cities));
  enum req_range range = of_cities                    ? REQ_RANGE_CITY
                         : pconnector->uses.for_units ? REQ_RANGE_LOCAL
                                                      : REQ_RANGE_TILE;

  for (int pass = 0; pass < 1 + of_cities; pass++) {
    connector_ways_iterate(pconnector, way) {
      struct survey survey = { network_get(nets, way, viewer, UNITS_BLOCK),
                               pmarks, .to = connector_to_at(way, range),
                               .is_outermost = TRUE };

      if (pass == 0) {
        put_tiles(&survey);
      } else {
        put_cities(&survey, known, pconnector);
      }
    } connector_ways_iterate_end;
  }

  if (of_cities && !connector_is_nested(connector_first_way(pconnector))) {
    struct int_vector chokepoints = { 0 };

    chokepoints_of_connector(network_get(nets,
                                         connector_first_way(pconnector),
                                         viewer, UNITS_BLOCK),
                             pconnector, NULL, &chokepoints);
    int_vector_iterate(&chokepoints, tile) {
      put(pmarks, tile, MAPMARK_CHOKEPOINT);
    } int_vector_iterate_end;
    int_vector_free(&chokepoints);
  }
}
