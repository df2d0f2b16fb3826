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
#include "log.h"
#include "mem.h"

/* common */
#include "city.h"
#include "improvement.h"
#include "player.h"

/* common/connectivity */
#include "connectivity/rules/nesting.h"
#include "invalidate.h"

#include "viewer.h"

/**********************************************************************//**
  passage_stations() for the engine.
**************************************************************************/
static unsigned stations_at(const void *data, int tile)
{
  const struct network *net = data;

  return passage_stations(net->rule.connector, &net->classes,
                          map_source_tile(net->rule.source, tile));
}

/**********************************************************************//**
  Whether the tile is a station that belongs on the network's list. A city
  that is always blocked does not, unless ways can end there.
**************************************************************************/
static bool is_listed_station(const struct network *net, int tile,
                              bool is_candidate)
{
  const struct city *pcity =
      net->modes.count > 1
          ? tile_city(map_source_tile(net->rule.source, tile))
          : NULL;

  return pcity != NULL
         && (is_candidate
             || !network_filter(net)
                     ->tags[passage_tag(TAG_CITY, city_owner(pcity))])
         && stations_at(net, tile) != 1;
}

/**********************************************************************//**
  The least standing that the owner of a station on the map source can have
  with the viewer. A player cannot look into foreign cities.
**************************************************************************/
static enum connector_relation least_station_owner(
    const struct network *net)
{
  const struct connector *pconnector = net->rule.connector;

  for (int i = 0; i < pconnector->transfers.count; i++) {
    const struct impr_type *building = pconnector->transfers.p[i].building;

    if (net->rule.source->knower == NULL || building == NULL
        || is_improvement_visible(building)) {
      return pconnector->relations[BLOCKER_CITY];
    }
  }

  return CREL_SELF;
}

/**********************************************************************//**
  Set 'tiles' to those with a unit that is a far end, as far as the map
  source shows.
**************************************************************************/
static void list_far_units(const struct network *net,
                           struct int_vector *tiles)
{
  const struct player *knower = net->rule.source->knower;

  tiles->size = 0;
  players_iterate(owner) {
    if (connector_relation_known(knower, net->rule.viewer, owner)
        < connector_least_holder(net->rule.connector)) {
      continue;
    }
    unit_list_iterate(owner->units, punit) {
      if (far_end_fits_unit(&net->rule, punit)
          && (knower == NULL || can_player_see_unit(knower, punit))) {
        int_vector_append(tiles, tile_index(unit_tile(punit)));
      }
    } unit_list_iterate_end;
  } players_iterate_end;
  int_vector_sort_unique(tiles);
}

/**********************************************************************//**
  Set 'tiles' to the places of a connector's far ends, or with NULL of
  cities, whose holder may have at least that standing with the viewer.
**************************************************************************/
static void list_held_places(const struct network *net,
                             const struct connector *pconnector,
                             enum connector_relation least,
                             struct int_vector *tiles)
{
  const struct map_source *source = net->rule.source;
  const struct int_vector *places = places_with(source->places, pconnector);

  tiles->size = 0;
  if (least == CREL_SELF && source->knower != NULL
      && source->knower == net->rule.viewer
      && (pconnector == NULL || !connector_leads_to_tiles(pconnector))) {
    /* That spares each piece of news a look at every city in the world. */
    city_list_iterate(net->rule.viewer->cities, pcity) {
      int_vector_append(tiles, tile_index(city_tile(pcity)));
    } city_list_iterate_end;
    int_vector_sort(tiles);
    return;
  }
  int_vector_iterate(places, tile) {
    if (map_source_may_be_held(source, net->rule.viewer, tile, least)) {
      int_vector_append(tiles, tile);
    }
  } int_vector_iterate_end;
}

/**********************************************************************//**
  List the candidates and the stations.
**************************************************************************/
static void list_places(struct network *net)
{
  const struct connector *pconnector = net->rule.connector;
  struct int_vector places = { 0 };

  far_conditions_init(&net->far_conditions, &net->rule);
  net->candidates.size = net->modes.station_tiles.size = 0;

  if (!far_end_is_named(pconnector->to) && !net->is_unlisted) {
    if (far_end_is_unit(pconnector->to)) {
      list_far_units(net, &places);
    } else {
      list_held_places(net, pconnector, far_ends_least_holder(pconnector),
                       &places);
    }
    int_vector_iterate(&places, tile) {
      if (far_end_is_candidate(&net->rule, tile)) {
        int_vector_append(&net->candidates, tile);
      }
    } int_vector_iterate_end;
  }

  if (net->modes.count > 1) {
    list_held_places(net, NULL, least_station_owner(net), &places);
    int_vector_extend(&places, &net->candidates);
    int_vector_sort_unique(&places);
    int_vector_iterate(&places, tile) {
      if (is_listed_station(
              net, tile, int_vector_sorted_has(&net->candidates, tile))) {
        int_vector_append(&net->modes.station_tiles, tile);
      }
    } int_vector_iterate_end;
  }
  int_vector_free(&places);
}

/**********************************************************************//**
  Update the lists if this tile became, or stopped being, a candidate or a
  station. One that stays may now have other extras or other modes.
**************************************************************************/
static void check_place(struct network *net, int tile)
{
  const struct city *pcity =
      tile_city(map_source_tile(net->rule.source, tile));
  bool is_candidate =
      !net->is_unlisted && far_end_is_candidate(&net->rule, tile);
  bool is_station = is_listed_station(net, tile, is_candidate);
  bool has_changed =
      int_vector_sorted_set(&net->candidates, tile, is_candidate);

  has_changed |=
      int_vector_sorted_set(&net->modes.station_tiles, tile, is_station);
  if (has_changed || is_station
      || (is_candidate && net->rule.connector->distinct_extras)) {
    invalidate_place(net, tile);
  } else if (pcity != NULL && city_owner(pcity) == net->rule.viewer) {
    invalidate_chokepoints(net);
  }
}

/**********************************************************************//**
  Update the lists if this tile became, or stopped being, a candidate.
**************************************************************************/
static void check_candidate(struct network *net, int tile)
{
  if (far_end_is_candidate(&net->rule, tile)
      != int_vector_sorted_has(&net->candidates, tile)) {
    check_place(net, tile);
  }
}

/**********************************************************************//**
  Take the views that the viewer's treaties and conditions call for. Mostly
  those are the ones that the network has, and no labels are lost.
**************************************************************************/
static void choose_views(struct network *net)
{
  struct blocker_filter filter;
  bool any =
      blocker_filter_init(&filter, net->rule.connector, net->rule.viewer,
                          net->rule.source->knower, net->units);

  for (int mode = 0; mode < net->modes.count; mode++) {
    if (net->modes.views[mode] != NULL) {
      view_set_release(net->modes.views[mode]);
    }
    net->modes.views[mode] = view_set_acquire(
        &net->nets->views, net->classes.of_mode[mode], &filter, any);
  }
}

/**********************************************************************//**
  Start the network anew, for its viewer as they are now.
**************************************************************************/
static void renew(struct network *net)
{
  choose_views(net);
  list_places(net);
  invalidate_network(net);
}

/**********************************************************************//**
  Whether the network was made for other conditions than its viewer has now.
**************************************************************************/
static bool has_other_conditions(const struct network *net)
{
  struct barrier_conditions barriers;
  struct far_conditions far;

  barrier_conditions_init(
      &barriers, net->rule.connector,
      conditions_player(net->rule.viewer, net->rule.source->knower));
  far_conditions_init(&far, &net->rule);

  return memcmp(&barriers, &network_filter(net)->barriers, sizeof(barriers))
             != 0
         || memcmp(&far, &net->far_conditions, sizeof(far)) != 0;
}

/**********************************************************************//**
  viewer_check_conditions() for a viewer whose stamp is out of date. Most
  changes leave the digest as it was, and then cost nothing more.
**************************************************************************/
void viewer_renew_conditions(const struct network_set *nets,
                             struct viewer *pviewer)
{
  const struct player *pplayer = pviewer->player;
  bool costs_differ =
      pviewer->stamp.restrictinfra != game.info.restrictinfra;
  uint64_t sum = 0;

  pviewer->stamp =
      (struct conditions_stamp){ nets->conditions_generation,
                                 pplayer->government, pplayer->nation,
                                 game.info.year, game.info.restrictinfra };
  barriers_iterate(ALL_BARRIERS, pbarrier) {
    tile_reqs_digest(&pbarrier->reqs, pplayer, &sum);
  } barriers_iterate_end;
  far_conditions_digest(pplayer, &sum);

  if (sum != pviewer->conditions_digest || costs_differ) {
    pviewer->conditions_digest = sum;
    viewer_networks_iterate(pviewer, net) {
      if (net->has_conditions
          && (has_other_conditions(net)
              || (costs_differ
                  && connector_reads_costs(net->rule.connector)))) {
        renew(net);
      }
    } viewer_networks_iterate_end;
  }
}

/**********************************************************************//**
  Record how everyone stands with the viewer. Returns whether that changed.
**************************************************************************/
static bool update_standings(struct viewer *pviewer)
{
  unsigned char standings[MAX_NUM_PLAYER_SLOTS] = { CREL_WAR };

  players_iterate(other) {
    standings[player_index(other)] =
        connector_relation_between(pviewer->player, other);
  } players_iterate_end;
  if (memcmp(standings, pviewer->standings, sizeof(standings)) == 0) {
    return FALSE;
  }
  memcpy(pviewer->standings, standings, sizeof(standings));

  return TRUE;
}

/**********************************************************************//**
  Update those of the viewer's networks that the notes concern.
**************************************************************************/
void viewer_read_notes(const struct network_set *nets,
                       struct viewer *pviewer)
{
  const struct notes *notes = &nets->notes;
  bool renews_all = (notes->relations && update_standings(pviewer))
                    || notes->borders != game.info.borders;

  /* The lists are made under the present conditions, which the AI may only
   * be trying. With those recorded, their end is noticed too. */
  if (renews_all || notes->places.tiles.size > 0) {
    viewer_check_conditions(nets, pviewer);
  }
  viewer_networks_iterate(pviewer, net) {
    if (renews_all) {
      renew(net);
      continue;
    }
    int_vector_iterate(&notes->places.tiles, tile) {
      check_place(net, tile);
    } int_vector_iterate_end;
    if (far_end_is_unit(net->rule.to)) {
      int_vector_iterate(&notes->unit_places.tiles, tile) {
        check_candidate(net, tile);
      } int_vector_iterate_end;
    }
    if (pviewer->capitals_noted
        && far_end_kinds[net->rule.to].has_rank != NULL) {
      city_list_iterate(pviewer->player->cities, pcity) {
        check_candidate(net, tile_index(city_tile(pcity)));
      } city_list_iterate_end;
    }
  } viewer_networks_iterate_end;
  pviewer->capitals_noted = FALSE;
}

/**********************************************************************//**
  Make a viewer that has no networks.
**************************************************************************/
struct viewer *viewer_new(struct network_set *nets,
                          const struct player *pplayer)
{
  struct viewer *pviewer = fc_calloc(1, sizeof(*pviewer));

  pviewer->player = pplayer;
  update_standings(pviewer);
  viewer_renew_conditions(nets, pviewer);

  return pviewer;
}

/**********************************************************************//**
  Make a network that the viewer lacks. 'slot' is a mask of enum
  network_slot.
**************************************************************************/
struct network *viewer_add_network(struct network_set *nets,
                                   struct viewer *pviewer,
                                   const struct connector *pconnector,
                                   int slot)
{
  struct network *net = fc_malloc(sizeof(*net));

  fc_assert(pviewer->networks[slot][pconnector->id] == NULL);
  fc_assert(!connector_has_members(pconnector));

  /* The new network must be of the conditions that the viewer has recorded.
   */
  viewer_check_conditions(nets, pviewer);
  *net = (struct network){
    .nets = nets,
    .viewer = pviewer,
    .is_limited = connector_is_limited(pconnector),
    .is_unlisted = connector_lists_no_candidates(pconnector),
    .is_plain = !far_end_is_named(pconnector->to)
                && !connector_is_nested(pconnector)
                && !far_ends_exclude_asker(pconnector)
                && !far_ends_have_second_test(pconnector),
    .has_conditions = pconnector->barriers != 0
                      || connector_leads_to_tiles(pconnector)
                      || connector_reads_costs(pconnector),
    .uses_labels = !connector_is_limited(pconnector),
    .results = { &nets->results, .owner = net },
    .modes = { .stations = stations_at, .data = net },
    .rule = { &nets->source, pconnector, pviewer->player,
              connector_to_at(pconnector, (slot & SLOT_LOCAL) != 0
                                              ? REQ_RANGE_LOCAL
                                              : REQ_RANGE_CITY) },
    .units = (slot & SLOT_NO_UNITS) != 0 ? UNITS_IGNORED : UNITS_BLOCK,
    .next = pviewer->first,
  };
  passage_classes_init(&net->classes, pconnector);
  net->modes.count = net->classes.count;
  choose_views(net);
  list_places(net);
  pviewer->first = pviewer->networks[slot][pconnector->id] = net;

  return net;
}

/**********************************************************************//**
  Free a viewer and its networks.
**************************************************************************/
void viewer_destroy(struct viewer *pviewer)
{
  while (pviewer->first != NULL) {
    struct network *net = pviewer->first;

    pviewer->first = net->next;
    for (int mode = 0; mode < net->modes.count; mode++) {
      view_set_release(net->modes.views[mode]);
    }
    results_clear(&net->results);
    int_vector_free(&net->modes.station_tiles);
    int_vector_free(&net->candidates);
    int_vector_free(&net->inner_passed);
    free(net);
  }
  free(pviewer);
}
