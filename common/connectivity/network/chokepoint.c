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

/* common/connectivity */
#include "far_ends.h"

#include "chokepoint.h"

/**********************************************************************//**
  Whether the network is as it was when the memo was made. If not, the memo
  is taken to be remade.
**************************************************************************/
static bool memo_is_current(struct network *net,
                            struct chokepoint_memo *memo)
{
  uint64_t events = 0;

  for (int mode = 0; mode < net->classes.count; mode++) {
    events += cluster_view_events(net->modes.views[mode]);
  }
  if (memo->events == events
      && memo->places_epoch == net->netmap->places_epoch) {
    return TRUE;
  }

  memo->events = events;
  memo->places_epoch = net->netmap->places_epoch;
  memo->question.size = 0;

  return FALSE;
}

/**********************************************************************//**
  Whether the memo answers the question. If not, it is taken to be remade.
**************************************************************************/
static bool memo_answers(struct chokepoint_memo *memo,
                         const struct int_vector *question)
{
  if (memo->question.size == question->size
      && memcmp(memo->question.p, question->p, question->size * sizeof(int))
             == 0) {
    return TRUE;
  }
  int_vector_copy(&memo->question, question);

  return FALSE;
}

/**********************************************************************//**
  The tiles whose closing would part two places, in order from 'a'.
**************************************************************************/
const struct int_vector *chokepoints_between(struct network *net, int a,
                                             int b)
{
  int ends[] = { a, b };

  memo_is_current(net, &net->between);
  if (!memo_answers(&net->between,
                    &(struct int_vector){ .p = ends, .size = 2 })) {
    cut_tiles_find(&net->modes,
                   &(struct cut_ends){
                       &(struct int_vector){ .p = &a, .size = 1 },
                       &(struct int_vector){ .p = &b, .size = 1 }, FALSE },
                   &net->between.tiles);
  }

  return &net->between.tiles;
}

/**********************************************************************//**
  Set 'sources' to the far ends of a city, or with NULL, to those common to
  all.
**************************************************************************/
static void list_sources(struct network *net, const struct city *pcity,
                         struct int_vector *sources)
{
  far_ends_list(net,
                &(struct far_question){
                    .to = connector_to_at(net->connector, REQ_RANGE_CITY),
                    .near = LATTICE_NONE,
                    .city = pcity },
                sources);
}

/**********************************************************************//**
  Set 'tiles' to those whose closing would take the city's connection, in
  order from the city.
**************************************************************************/
void chokepoints_of_city(struct network *net, const struct city *pcity,
                         struct int_vector *tiles)
{
  struct int_vector sources = { 0 };
  int center = tile_index(city_tile(pcity));

  list_sources(net, pcity, &sources);
  cut_tiles_find(
      &net->modes,
      &(struct cut_ends){ &sources,
                          &(struct int_vector){ .p = &center, .size = 1 },
                          net->connector->to == CTO_EXTRA },
      tiles);
  int_vector_reverse(tiles);
  int_vector_free(&sources);
}

/**********************************************************************//**
  Whether each city has far ends of its own.
**************************************************************************/
static bool far_ends_differ(const struct connector *pconnector)
{
  return pconnector->exclude_self || pconnector->to == CTO_PARTNER;
}

/**********************************************************************//**
  Set 'centers' to the player's cities, and 'question' to a list of all
  their far ends.
**************************************************************************/
static void pose_question(struct network *net, struct int_vector *centers,
                          struct int_vector *question)
{
  struct int_vector sources = { 0 };

  int_vector_iterate(&net->netmap->city_tiles, tile) {
    const struct city *pcity = tile_city(network_tile(net, tile));

    if (city_owner(pcity) == net->player) {
      if (centers->size == 0 || far_ends_differ(net->connector)) {
        list_sources(net, pcity, &sources);
        int_vector_extend(question, &sources);
      }
      int_vector_append(question, LATTICE_NONE);
      int_vector_append(centers, tile);
    }
  } int_vector_iterate_end;
  int_vector_append(question, LATTICE_NONE);
  int_vector_free(&sources);
}

/**********************************************************************//**
  Search for the chokepoints of those cities.
**************************************************************************/
static void search_cities(struct network *net,
                          const struct int_vector *centers,
                          struct int_vector *tiles)
{
  struct int_vector scratch = { 0 };

  tiles->size = 0;
  if (far_ends_differ(net->connector)) {
    int_vector_iterate(centers, center) {
      chokepoints_of_city(net, tile_city(network_tile(net, center)),
                          &scratch);
      int_vector_extend(tiles, &scratch);
    } int_vector_iterate_end;
  } else {
    list_sources(net, NULL, &scratch);
    cut_tiles_find(&net->modes,
                   &(struct cut_ends){ &scratch, centers,
                                       net->connector->to == CTO_EXTRA },
                   tiles);
  }
  int_vector_sort(tiles);
  int_vector_free(&scratch);
}

/**********************************************************************//**
  The tiles, sorted, whose closing would take the connection of one of the
  player's cities.
**************************************************************************/
const struct int_vector *chokepoints_of_player(struct network *net)
{
  struct chokepoint_memo *memo = &net->of_cities;

  if (!memo_is_current(net, memo) || far_ends_are_live(net->connector)) {
    struct int_vector centers = { 0 }, question = { 0 };

    pose_question(net, &centers, &question);
    if (!memo_answers(memo, &question)) {
      search_cities(net, &centers, &memo->tiles);
    }
    int_vector_free(&centers);
    int_vector_free(&question);
  }

  return &memo->tiles;
}
