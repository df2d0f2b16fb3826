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
#include "mem.h"

/* common */
#include "extras.h"
#include "game.h"

/* common/connectivity */
#include "connectivity/engine/digest.h"
#include "connectivity/network/measure.h"
#include "connectivity/rules/nesting.h"

#include "upkeep.h"

#define NETWORK_VECTORS(_net)                                        \
  {                                                                  \
    &(_net)->memo.by_part, &(_net)->memo.lists, &(_net)->memo.pairs, \
        &(_net)->modes.station_tiles, &(_net)->candidates,           \
        &(_net)->station_masks, &(_net)->between.question,           \
        &(_net)->between.tiles, &(_net)->of_cities.question,         \
        &(_net)->of_cities.tiles                                     \
  }

/**********************************************************************//**
  passage_stations() for the engine.
**************************************************************************/
static unsigned stations_at(const void *data, int tile)
{
  const struct network *net = data;

  return passage_stations(net->rule.connector, &net->classes,
                          chart_tile(net->rule.chart, tile));
}

/**********************************************************************//**
  The modes of the tile, if it is a station that the network can ever use;
  or else 1.
**************************************************************************/
static unsigned station_mask(const struct network *net, int tile,
                             bool is_candidate)
{
  const struct city *pcity =
      net->modes.count > 1 ? tile_city(chart_tile(net->rule.chart, tile))
                           : NULL;

  return pcity != NULL
                 && (is_candidate
                     || !net->shared[0]->heeds.tags[passage_tag(
                         TAG_CITY, city_owner(pcity))])
             ? stations_at(net, tile)
             : 1;
}

/**********************************************************************//**
  Put the network among the stirred.
**************************************************************************/
static void list_as_stirred(struct network *net)
{
  if (!net->is_stirred) {
    net->is_stirred = TRUE;
    genlist_append(net->netmap->stirred, net);
  }
}

/**********************************************************************//**
  Any answer of the network may have changed, and so of those that rest on
  it.
**************************************************************************/
void upkeep_stir(struct network *net)
{
  list_as_stirred(net);
  network_vector_iterate(&net->outer, outer) {
    outer->measure->clock++;
    list_as_stirred(outer);
  } network_vector_iterate_end;
}

/**********************************************************************//**
  The tile, or with LATTICE_NONE any, changed in the modes of a mask. Drop
  the chokepoints if they can rest on it.
**************************************************************************/
void upkeep_survey_note(struct network *net, int tile, unsigned mode_mask)
{
  if (cut_survey_note(&net->survey, &net->netmap->views.lattice, tile,
                      mode_mask)) {
    net->between.is_current = net->of_cities.is_current = FALSE;
    if (net->units == UNITS_IGNORED) {
      upkeep_stir(net);
    }
  }
}

/**********************************************************************//**
  The least that the owner of a station on the chart stands with the
  viewer. A player cannot look into foreign cities.
**************************************************************************/
static enum connector_relation least_host(const struct network *net)
{
  const struct connector *pconnector = net->rule.connector;

  for (int i = 0; i < pconnector->transfer_count; i++) {
    const struct impr_type *building = pconnector->transfers[i].building;

    if (net->rule.chart->knower == NULL || building == NULL
        || is_improvement_visible(building)) {
      return pconnector->relations[BLOCKER_CITY];
    }
  }

  return CREL_SELF;
}

/**********************************************************************//**
  List the candidates and the stations.
**************************************************************************/
static void list_places(struct network *net)
{
  const struct connector *pconnector = net->rule.connector;
  const struct chart *pchart = net->rule.chart;
  enum connector_relation least = far_ends_least_holder(pconnector);

  far_terms_init(&net->far_terms, &net->rule);
  net->candidates.size = net->modes.station_tiles.size =
      net->station_masks.size = 0;

  if (!far_end_is_named(pconnector->to) && !net->is_nested) {
    const struct int_vector *places =
        places_with(pchart->places, pconnector);

    int_vector_iterate(places, tile) {
      if (chart_may_be_held(pchart, net->rule.viewer, tile, least)
          && far_end_is_candidate(&net->rule, tile)) {
        int_vector_append(&net->candidates, tile);
      }
    } int_vector_iterate_end;
  }

  if (net->modes.count > 1) {
    const struct int_vector *places = places_with(pchart->places, NULL);
    enum connector_relation host = least_host(net);

    int_vector_iterate(places, tile) {
      bool is_candidate = int_vector_sorted_has(&net->candidates, tile);
      unsigned mask =
          is_candidate
                  || chart_may_be_held(pchart, net->rule.viewer, tile, host)
              ? station_mask(net, tile, is_candidate)
              : 1;

      if (mask != 1) {
        int_vector_append(&net->modes.station_tiles, tile);
        int_vector_append(&net->station_masks, (int) mask);
      }
    } int_vector_iterate_end;
  }
}

/**********************************************************************//**
  Forget all that rested on the network's views and places.
**************************************************************************/
static void forget(struct network *net)
{
  net->memo.by_part.size = net->memo.lists.size = net->memo.pairs.size = 0;
  if (net->measure != NULL) {
    measure_forget(net);
  }
  upkeep_survey_note(net, LATTICE_NONE, ~0U);
  upkeep_stir(net);
}

/**********************************************************************//**
  List the network's places anew.
**************************************************************************/
void upkeep_relist(struct network *net)
{
  list_places(net);
  forget(net);
}

/**********************************************************************//**
  The tile is not the candidate that it was.
**************************************************************************/
static void renew_candidate(struct network *net, int tile)
{
  if (net->measure != NULL) {
    measure_note_candidate(net, tile);
    upkeep_survey_note(net, LATTICE_NONE, ~0U);
  } else {
    forget(net);
  }
}

/**********************************************************************//**
  Renew the network if the tile is not to it what it was.
**************************************************************************/
void upkeep_check_place(struct network *net, int tile)
{
  bool is_candidate =
      !net->is_nested && far_end_is_candidate(&net->rule, tile);
  int station = int_vector_find(&net->modes.station_tiles, tile);

  if ((int) station_mask(net, tile, is_candidate)
      != (station >= 0 ? net->station_masks.p[station] : 1)) {
    upkeep_relist(net);
  } else if (is_candidate
             != int_vector_sorted_has(&net->candidates, tile)) {
    int_vector_sorted_toggle(&net->candidates, tile);
    renew_candidate(net, tile);
  } else if (is_candidate && net->rule.connector->distinct_extras) {
    /* It may be of other kinds. */
    renew_candidate(net, tile);
  }

  /* Any city can be one of a pair. */
  net->memo.pairs.size = 0;
}

/**********************************************************************//**
  Take the views that the viewer's treaties and terms call for. Mostly those
  are the ones that it has, and nothing is lost.
**************************************************************************/
static void choose_views(struct network *net)
{
  struct passage_heeds heeds;
  bool any = passage_heeds_init(&heeds, net->rule.connector,
                                net->rule.viewer, net->units);

  for (int mode = 0; mode < net->modes.count; mode++) {
    struct shared_view *old = net->shared[mode];

    net->shared[mode] =
        view_set_acquire(&net->netmap->views, net->classes.of_mode[mode],
                         any ? &heeds : NULL, net);
    net->modes.views[mode] = net->shared[mode]->view;
    if (old != NULL && old != net->shared[mode] && net->has_terms
        && net->former[mode] == NULL) {
      net->former[mode] = old;
    } else if (old != NULL) {
      view_set_release(old, net);
    }
  }
}

/**********************************************************************//**
  Let go of the views that the network had before its terms changed.
**************************************************************************/
void upkeep_drop_former(struct network *net)
{
  for (int mode = 0; mode < net->modes.count; mode++) {
    if (net->former[mode] != NULL) {
      view_set_release(net->former[mode], net);
      net->former[mode] = NULL;
    }
  }
}

/**********************************************************************//**
  Bring the viewer's digest up to date.
**************************************************************************/
static void digest_terms(const struct netmap *pnetmap,
                         struct viewer *pviewer)
{
  const struct player *pplayer = pviewer->player;
  uint64_t sum = 0;

  if (!upkeep_is_stale(&pviewer->stamp, pnetmap, pplayer)) {
    return;
  }

  pviewer->stamp =
      (struct terms_stamp){ pnetmap->terms_clock, pplayer->government,
                            pplayer->nation, game.info.year,
                            game.info.restrictinfra };
  digest_add(&sum, game.info.restrictinfra);
  barriers_iterate(ALL_BARRIERS, pbarrier) {
    tile_reqs_digest(&pbarrier->reqs, pplayer, &sum);
  } barriers_iterate_end;
  far_terms_digest(pplayer, &sum);
  pviewer->terms_moved =
      pviewer->terms_moved || sum != pviewer->terms_digest;
  pviewer->terms_digest = sum;
}

/**********************************************************************//**
  Record that the network takes its viewer's terms now, and return whether
  they differ.
**************************************************************************/
static bool stamp_terms(struct network *net)
{
  struct viewer *pviewer =
      net->netmap->viewers[player_index(net->rule.viewer)];
  uint64_t old = net->terms_digest;

  digest_terms(net->netmap, pviewer);
  net->stamp = pviewer->stamp;
  net->terms_digest = pviewer->terms_digest;

  return net->terms_digest != old;
}

/**********************************************************************//**
  Work out the viewer's terms, and renew what they change.
**************************************************************************/
void upkeep_renew_terms(struct network *net)
{
  struct barrier_terms barriers;
  struct far_terms far;

  if (net->stamp.restrictinfra != game.info.restrictinfra
      && connector_limits_cost(net->rule.connector)) {
    forget(net);
  }
  if (!stamp_terms(net)) {
    return;
  }

  barrier_terms_init(&barriers, net->rule.connector, net->rule.viewer);
  if (memcmp(&barriers, &net->shared[0]->heeds.barriers, sizeof(barriers))
      != 0) {
    choose_views(net);
    forget(net);
  }

  far_terms_init(&far, &net->rule);
  if (memcmp(&far, &net->far_terms, sizeof(far)) != 0) {
    upkeep_relist(net);
  }
}

/**********************************************************************//**
  At a safe point, renew all the viewer's networks if its terms have
  changed.
**************************************************************************/
void upkeep_settle_terms(const struct netmap *pnetmap,
                         struct viewer *pviewer)
{
  digest_terms(pnetmap, pviewer);
  if (pviewer->terms_moved) {
    pviewer->terms_moved = FALSE;
    viewer_networks_iterate(pviewer, net) {
      upkeep_check_terms(net);
    } viewer_networks_iterate_end;
  }
}

/**********************************************************************//**
  Renew the viewer's networks if anyone stands otherwise with them than
  before.
**************************************************************************/
void upkeep_check_standings(struct viewer *pviewer)
{
  unsigned char standings[MAX_NUM_PLAYER_SLOTS] = { CREL_WAR };

  players_iterate(other) {
    standings[player_index(other)] =
        connector_relation_between(pviewer->player, other);
  } players_iterate_end;

  if (memcmp(standings, pviewer->standings, sizeof(standings)) != 0) {
    memcpy(pviewer->standings, standings, sizeof(standings));
    viewer_networks_iterate(pviewer, net) {
      choose_views(net);
      upkeep_relist(net);
    } viewer_networks_iterate_end;
  }
}

/**********************************************************************//**
  Make a network that the netmap lacks.
**************************************************************************/
struct network *upkeep_make(struct netmap *pnetmap,
                            const struct connector *pconnector,
                            const struct player *pplayer,
                            enum network_slot slot)
{
  struct viewer **pviewer = &pnetmap->viewers[player_index(pplayer)];
  struct network *net = fc_calloc(1, sizeof(*net));

  if (*pviewer == NULL) {
    *pviewer = fc_calloc(1, sizeof(**pviewer));
    (*pviewer)->player = pplayer;
    upkeep_check_standings(*pviewer);
  }

  net->netmap = pnetmap;
  net->rule = (struct far_end_rule){
    &pnetmap->chart, pconnector, pplayer,
    connector_to_at(pconnector,
                    slot == SLOT_LOCAL ? REQ_RANGE_LOCAL : REQ_RANGE_CITY)
  };
  net->units = slot == SLOT_NO_UNITS ? UNITS_IGNORED : UNITS_BLOCK;
  net->has_terms = pconnector->barriers != 0
                   || connector_leads_to_tiles(pconnector)
                   || connector_limits_cost(pconnector);
  stamp_terms(net);
  net->is_nested = connector_is_nested(pconnector);
  net->is_plain = !far_end_is_named(pconnector->to) && !net->is_nested
                  && !far_ends_exclude_asker(pconnector)
                  && !far_ends_have_second_test(pconnector);
  passage_classes_init(&net->classes, pconnector);
  net->modes = (struct modes){ .count = net->classes.count,
                               .stations = stations_at,
                               .data = net };
  choose_views(net);
  list_places(net);
  if (connector_is_limited(pconnector)) {
    measure_make(net);
  }
  nested_reqs_iterate(pconnector, preq) {
    const struct connector *of_inner =
        connector_of_universal(&preq->source);
    struct network *inner = (*pviewer)->networks[slot][of_inner->id];

    measure_nest(net, inner != NULL
                          ? inner
                          : upkeep_make(pnetmap, of_inner, pplayer, slot));
  } nested_reqs_iterate_end;

  net->next = (*pviewer)->first;
  (*pviewer)->first = (*pviewer)->networks[slot][pconnector->id] = net;

  return net;
}

/**********************************************************************//**
  Free the networks of a player slot.
**************************************************************************/
void upkeep_remove_viewer(struct netmap *pnetmap, int slot)
{
  for (struct network *net = pnetmap->viewers[slot]->first, *next;
       net != NULL; net = next) {
    struct int_vector *vectors[] = NETWORK_VECTORS(net);

    for (size_t i = 0; i < ARRAY_SIZE(vectors); i++) {
      int_vector_free(vectors[i]);
    }
    for (int mode = 0; mode < net->modes.count; mode++) {
      view_set_release(net->shared[mode], net);
    }
    upkeep_drop_former(net);
    if (net->measure != NULL) {
      measure_free(net);
    }
    network_vector_free(&net->outer);
    cut_survey_free(&net->survey);
    genlist_remove(pnetmap->stirred, net);
    genlist_remove(pnetmap->surveyed, net);
    next = net->next;
    free(net);
  }
  FC_FREE(pnetmap->viewers[slot]);
}

/**********************************************************************//**
  The memory that the network holds, apart from its views and what its
  measure has found.
**************************************************************************/
size_t upkeep_bytes(const struct network *net)
{
  const struct int_vector *vectors[] = NETWORK_VECTORS(net);
  size_t bytes = sizeof(*net) + net->survey.footprint.bits / 8;

  if (net->measure != NULL) {
    bytes += sizeof(*net->measure);
  }
  for (size_t i = 0; i < ARRAY_SIZE(vectors); i++) {
    bytes += vectors[i]->size_alloc * sizeof(int);
  }

  return bytes;
}
