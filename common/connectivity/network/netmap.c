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

#include <math.h>

/* utility */
#include "mem.h"

/* common */
#include "game.h"
#include "map.h"

/* common/connectivity */
#include "measure.h"
#include "records.h"
#include "retest.h"
#include "upkeep.h"

#include "netmap.h"

#define networks_iterate(_list, _net)                                \
  for (const struct genlist_link *_net##_link = genlist_head(_list); \
       _net##_link != NULL;                                          \
       _net##_link = genlist_link_next(_net##_link)) {               \
    struct network *_net = genlist_link_data(_net##_link);

#define networks_iterate_end }

/* A zone fits in a square of 5 by 5, and its unit has two more tags. */
#define MAX_BLOCKER_NOTES (5 * 5 + 2)

struct blocker_notes {
  int count;
  int tiles[MAX_BLOCKER_NOTES], tags[MAX_BLOCKER_NOTES];
};

/**********************************************************************//**
  Make a netmap whose views and measures may take that many bytes.
**************************************************************************/
struct netmap *netmap_new(const struct chart *pchart, size_t ceiling)
{
  struct netmap *pnetmap = fc_calloc(1, sizeof(*pnetmap));

  pnetmap->chart = *pchart;
  view_set_init(&pnetmap->views, &pnetmap->chart);
  pnetmap->ceiling = ceiling;
  pnetmap->stirred = genlist_new();
  pnetmap->surveyed = genlist_new();
  pnetmap->notes.borders = game.info.borders;
  pnetmap->notes.all_cities = TRUE;
  connectors_iterate(pconnector) {
    pnetmap->zone_radius_sq =
        MAX(pnetmap->zone_radius_sq, pconnector->zone_radius_sq);
  } connectors_iterate_end;

  return pnetmap;
}

/**********************************************************************//**
  Free a netmap and its networks.
**************************************************************************/
void netmap_destroy(struct netmap *pnetmap)
{
  for (int slot = 0; slot < MAX_NUM_PLAYER_SLOTS; slot++) {
    if (pnetmap->viewers[slot] != NULL) {
      upkeep_remove_viewer(pnetmap, slot);
    }
  }
  for (int id = 0; id < MAX_CONNECTORS; id++) {
    sparse_free(&pnetmap->digests[id]);
  }
  view_set_free(&pnetmap->views);
  reach_free(&pnetmap->reach);
  measure_free_sweeps(pnetmap);
  network_vector_free(&pnetmap->measured);
  network_vector_free(&pnetmap->noted);
  tile_set_free(&pnetmap->notes.places);
  tile_set_free(&pnetmap->notes.cities);
  genlist_destroy(pnetmap->stirred);
  genlist_destroy(pnetmap->surveyed);
  free(pnetmap);
}

/**********************************************************************//**
  The chart that the netmap is of.
**************************************************************************/
const struct chart *netmap_chart(const struct netmap *pnetmap)
{
  return &pnetmap->chart;
}

/**********************************************************************//**
  The counters, with the memory of the networks too.
**************************************************************************/
struct cluster_stats netmap_stats(const struct netmap *pnetmap)
{
  struct cluster_stats stats = view_set_stats(&pnetmap->views);

  stats.queries += pnetmap->measure_stats.queries;
  stats.tiles_visited += pnetmap->measure_stats.tiles_visited;
  stats.repairs += pnetmap->measure_stats.repairs;
  stats.rebuilds += pnetmap->measure_stats.rebuilds;
  stats.bytes += pnetmap->measure_stats.bytes + sizeof(*pnetmap);
  network_vector_iterate(&pnetmap->measured, net) {
    stats.queries += net->measure->queries;
  } network_vector_iterate_end;
  viewers_iterate(pnetmap, pviewer) {
    stats.bytes += sizeof(*pviewer);
    viewer_networks_iterate(pviewer, net) {
      stats.bytes += upkeep_bytes(net);
    } viewer_networks_iterate_end;
  } viewers_iterate_end;

  return stats;
}

/**********************************************************************//**
  The bytes that the views and the measures may take.
**************************************************************************/
size_t netmap_ceiling(const struct netmap *pnetmap)
{
  return pnetmap->ceiling;
}

/**********************************************************************//**
  How many steps from its tile a change can close or open another.
**************************************************************************/
int netmap_zone_reach(const struct netmap *pnetmap)
{
  return (int) sqrt(pnetmap->zone_radius_sq);
}

/**********************************************************************//**
  The tile may have become or ceased to be a candidate or a station.
**************************************************************************/
static void note_place(struct netmap *pnetmap, const struct tile *ptile)
{
  tile_set_add(&pnetmap->notes.places, tile_index(ptile),
               pnetmap->views.lattice.tiles);
  pnetmap->notes.any = TRUE;
}

/**********************************************************************//**
  The tile's ground or holders changed, which matters if it can be a far
  end.
**************************************************************************/
static void note_far_tile(struct netmap *pnetmap, const struct tile *ptile)
{
  if (places_have_far_tile(pnetmap->chart.places, tile_index(ptile))) {
    note_place(pnetmap, ptile);
  }
}

/**********************************************************************//**
  Tell a network with a limit that steps at the tile may differ. Unlike a
  link, a cost is in no journal.
**************************************************************************/
static void note_steps_in(struct network *net, const struct tile *ptile)
{
  measure_note_ground(net, tile_index(ptile));
  if (net->is_surveyed) {
    upkeep_survey_note(net, tile_index(ptile), ~0U);
  }
}

/**********************************************************************//**
  The same for all such networks.
**************************************************************************/
static void note_steps(struct netmap *pnetmap, const struct tile *ptile)
{
  network_vector_iterate(&pnetmap->measured, net) {
    note_steps_in(net, ptile);
  } network_vector_iterate_end;
}

/**********************************************************************//**
  The tile's terrain, extras or city changed.
**************************************************************************/
static void note_ground(struct netmap *pnetmap, const struct tile *ptile)
{
  view_set_touch(&pnetmap->views, ptile);
  if (pnetmap->measured.size > 0) {
    note_steps(pnetmap, ptile);
    adjc_iterate(pnetmap->chart.map, ptile, other) {
      if (tile_city(other) != NULL) {
        note_steps(pnetmap, other);
      }
    } adjc_iterate_end;
  }
}

/**********************************************************************//**
  The player's border came to the tile, or left it. That can change its
  costs, and whether it is a far end that is on no list.
**************************************************************************/
static void note_claim(struct netmap *pnetmap, const struct tile *ptile,
                       const struct player *owner)
{
  network_vector_iterate(&pnetmap->measured, net) {
    if (net->is_nested
        || (net->stamp.restrictinfra
            && connector_limits_cost(net->rule.connector)
            && owner != net->rule.viewer)) {
      note_steps_in(net, ptile);
    }
  } network_vector_iterate_end;
}

/**********************************************************************//**
  Blockers came or left, all within the reach of a zone of one tile.
**************************************************************************/
static void note_blockers(struct netmap *pnetmap, const struct tile *center,
                          const struct blocker_notes *notes)
{
  int reach = netmap_zone_reach(pnetmap);

  for (int i = 0; i < notes->count; i++) {
    cluster_note_blocker(pnetmap->views.pool, notes->tiles[i],
                         notes->tags[i]);
    networks_iterate(pnetmap->surveyed, net) {
      if (notes->tags[i] == CLUSTER_TAG_ALL
          || net->shared[0]->heeds.tags[notes->tags[i]]) {
        upkeep_survey_note(net, notes->tiles[i], ~0U);
      }
    } networks_iterate_end;
  }
  network_vector_iterate(&pnetmap->measured, net) {
    if (measure_note_area(net, tile_index(center), reach)) {
      for (int i = 0; i < notes->count; i++) {
        measure_note_blocker(net, notes->tiles[i], notes->tags[i]);
      }
    }
  } network_vector_iterate_end;
}

/**********************************************************************//**
  Add a note on one tile.
**************************************************************************/
static void add_note(struct blocker_notes *notes, const struct tile *ptile,
                     int tag)
{
  notes->tiles[notes->count] = tile_index(ptile);
  notes->tags[notes->count++] = tag;
}

/**********************************************************************//**
  A blocker with that tag came to the tile, or left it.
**************************************************************************/
static void note_blocker(struct netmap *pnetmap, const struct tile *ptile,
                         int tag)
{
  struct blocker_notes notes;

  notes.count = 0;
  add_note(&notes, ptile, tag);
  note_blockers(pnetmap, ptile, &notes);
}

/**********************************************************************//**
  Add notes on the tiles that a zone around one could have. Returns whether
  any has a unit that is not the player's.
**************************************************************************/
static bool add_zone_notes(const struct netmap *pnetmap,
                           struct blocker_notes *notes,
                           const struct tile *ptile, int tag,
                           const struct player *pplayer)
{
  bool has_stranger = FALSE;

  if (pnetmap->zone_radius_sq > 0) {
    circle_iterate(pnetmap->chart.map, ptile, pnetmap->zone_radius_sq,
                   other) {
      add_note(notes, other, tag);
      unit_list_iterate(other->units, punit) {
        has_stranger = has_stranger || unit_owner(punit) != pplayer;
      } unit_list_iterate_end;
    } circle_iterate_end;
  }

  return has_stranger;
}

/**********************************************************************//**
  The tile's ground changed, which can give or take the zone of a unit near
  it.
**************************************************************************/
static void note_zone_ground(struct netmap *pnetmap,
                             const struct tile *ptile)
{
  struct blocker_notes notes;

  notes.count = 0;
  if (add_zone_notes(pnetmap, &notes, ptile, TAG_ZONE_GROUND, NULL)) {
    note_blockers(pnetmap, ptile, &notes);
  }
}

/**********************************************************************//**
  A unit of that player came to the tile, left it, or changed on it.
**************************************************************************/
static void note_unit(struct netmap *pnetmap, const struct tile *ptile,
                      const struct player *owner)
{
  struct blocker_notes notes;

  notes.count = 0;
  add_note(&notes, ptile, passage_tag(TAG_UNIT, owner));
  /* With nobody else near, there is no zone to keep off. */
  if (add_zone_notes(pnetmap, &notes, ptile, passage_tag(TAG_ZONE, owner),
                     owner)) {
    add_note(&notes, ptile, passage_tag(TAG_GUARD, owner));
  }
  note_blockers(pnetmap, ptile, &notes);
}

/**********************************************************************//**
  The tile may have come to meet requirements of the tile kinds, or ceased
  to.
**************************************************************************/
static void note_tile_reqs(struct netmap *pnetmap, const struct tile *ptile)
{
  if (barrier_count() > 0) {
    note_blocker(pnetmap, ptile, TAG_BARRIER_INPUT);
  }
  note_far_tile(pnetmap, ptile);
}

/**********************************************************************//**
  Anyone's terms may have changed.
**************************************************************************/
static void note_terms(struct netmap *pnetmap)
{
  pnetmap->terms_clock++;
  pnetmap->notes.terms = TRUE;
}

/**********************************************************************//**
  A city on the tile was founded, razed, taken or resized.
**************************************************************************/
static void note_city(struct netmap *pnetmap, const struct tile *ptile)
{
  places_add_city(pnetmap->chart.places, tile_index(ptile));
  note_ground(pnetmap, ptile);
  note_blocker(pnetmap, ptile, CLUSTER_TAG_ALL);
  note_place(pnetmap, ptile);

  /* Its wonders and trade routes may have gone with it. */
  note_terms(pnetmap);
  pnetmap->notes.all_cities = TRUE;

  if (game.info.borders == BORDERS_DISABLED) {
    city_tile_iterate(pnetmap->chart.map, CITY_MAP_MAX_RADIUS_SQ, ptile,
                      other) {
      note_far_tile(pnetmap, other);
    } city_tile_iterate_end;
  }
}

/**********************************************************************//**
  Take note of a change to the main map.
**************************************************************************/
void netmap_note(struct netmap *pnetmap, const struct change *pchange)
{
  const struct tile *ptile = pchange->tile;
  struct notes *notes = &pnetmap->notes;

  audit_note_change();
  switch (pchange->kind) {
  case CHANGE_GROUND:
    note_ground(pnetmap, ptile);
    places_add_ground(pnetmap->chart.places, ptile);
    note_zone_ground(pnetmap, ptile);
    note_tile_reqs(pnetmap, ptile);
    break;
  case CHANGE_BORDER:
    note_claim(pnetmap, ptile, pchange->player);
    note_blocker(pnetmap, ptile, passage_tag(TAG_BORDER, pchange->player));
    note_tile_reqs(pnetmap, ptile);
    break;
  case CHANGE_UNIT:
    note_unit(pnetmap, ptile, pchange->player);
    break;
  case CHANGE_CITY:
    note_city(pnetmap, ptile);
    break;
  case CHANGE_BUILDING:
    note_steps(pnetmap, ptile);
    note_place(pnetmap, ptile);
    networks_iterate(pnetmap->surveyed, net) {
      upkeep_survey_note(net, tile_index(ptile), ~0U);
    } networks_iterate_end;
    break;
  case CHANGE_CITY_STATE:
    tile_set_add(&notes->cities, tile_index(ptile),
                 pnetmap->views.lattice.tiles);
    break;
  case CHANGE_CAPITALS:
    if (pnetmap->viewers[player_index(pchange->player)] != NULL) {
      pnetmap->viewers[player_index(pchange->player)]->capitals_noted =
          notes->any = TRUE;
    }
    break;
  case CHANGE_RELATIONS:
    notes->any = notes->relations = notes->all_cities = TRUE;
    note_terms(pnetmap);
    break;
  case CHANGE_TERMS:
    note_terms(pnetmap);
    break;
  case CHANGE_UNTRACKED:
    note_terms(pnetmap);
    notes->all_cities = TRUE;
    notes->any = notes->any || notes->borders != game.info.borders;
    break;
  case CHANGE_NEW_UNIT:
  case CHANGE_RESET:
    break;
  }
}

/**********************************************************************//**
  Free the networks of players who were removed.
**************************************************************************/
static void drop_the_removed(struct netmap *pnetmap)
{
  for (int slot = 0; slot < MAX_NUM_PLAYER_SLOTS; slot++) {
    if (pnetmap->viewers[slot] != NULL
        && pnetmap->viewers[slot]->player != player_by_number(slot)) {
      upkeep_remove_viewer(pnetmap, slot);
    }
  }
}

/**********************************************************************//**
  Renew those of one viewer's networks that the notes concern.
**************************************************************************/
static void read_for_viewer(const struct notes *notes,
                            struct viewer *pviewer)
{
  if (notes->relations) {
    upkeep_check_standings(pviewer);
  }
  viewer_networks_iterate(pviewer, net) {
    if (notes->borders != game.info.borders) {
      upkeep_relist(net);
    }
    int_vector_iterate(&notes->places.tiles, tile) {
      upkeep_check_place(net, tile);
    } int_vector_iterate_end;
    if (pviewer->capitals_noted) {
      city_list_iterate(pviewer->player->cities, pcity) {
        upkeep_check_place(net, tile_index(city_tile(pcity)));
      } city_list_iterate_end;
    }
  } viewer_networks_iterate_end;
  pviewer->capitals_noted = FALSE;
}

/**********************************************************************//**
  Renew the networks that the notes concern.
**************************************************************************/
void netmap_read_notes(struct netmap *pnetmap)
{
  struct notes *notes = &pnetmap->notes;

  if (notes->any) {
    drop_the_removed(pnetmap);
    viewers_iterate(pnetmap, pviewer) {
      read_for_viewer(notes, pviewer);
    } viewers_iterate_end;
    tile_set_clear(&notes->places);
    notes->borders = game.info.borders;
    notes->any = notes->relations = FALSE;
  }
}

/**********************************************************************//**
  Pass on an entry of a ground's journal, or with LATTICE_NONE the loss of
  some.
**************************************************************************/
static void tell_entry(struct netmap *pnetmap, const struct ground *pground,
                       int tile)
{
  cluster_note_ground(pnetmap->views.pool, pground, tile);
  networks_iterate(pnetmap->surveyed, net) {
    for (int mode = 0; mode < net->modes.count; mode++) {
      if (net->modes.views[mode]->ground == pground) {
        upkeep_survey_note(net, tile, 1U << mode);
      }
    }
  } networks_iterate_end;
}

/**********************************************************************//**
  Tell the views and the surveys concerned of the real changes to the
  grounds.
**************************************************************************/
void netmap_read_journals(struct netmap *pnetmap)
{
  for (struct class_ground *of = pnetmap->views.grounds; of != NULL;
       of = of->next) {
    if (of->ground->touched.size > 0) {
      ground_flush(of->ground);
    }
    if (of->ground->journal_end - of->journal_told > GROUND_JOURNAL_SIZE) {
      tell_entry(pnetmap, of->ground, LATTICE_NONE);
      of->journal_told = of->ground->journal_end;
    }
    for (; of->journal_told != of->ground->journal_end;
         of->journal_told++) {
      tell_entry(pnetmap, of->ground,
                 ground_change_at(of->ground, of->journal_told)->tile);
    }
  }
}

/**********************************************************************//**
  Append the networks that were stirred since the last call, and the near
  ends whose answers a limit may have changed. The caller must ask again
  all the questions that it follows among them.
**************************************************************************/
void netmap_take_stirred(struct netmap *pnetmap,
                         struct stirred_vector *stirred,
                         struct int_vector *near_ends)
{
  struct cluster_view *view;

  netmap_read_notes(pnetmap);
  if (pnetmap->notes.terms) {
    pnetmap->notes.terms = FALSE;
    drop_the_removed(pnetmap);
    viewers_iterate(pnetmap, pviewer) {
      upkeep_settle_terms(pnetmap, pviewer);
    } viewers_iterate_end;
  }
  retest_cities(pnetmap);

  netmap_read_journals(pnetmap);
  while ((view = cluster_pool_take_stirred(pnetmap->views.pool)) != NULL) {
    networks_iterate(((struct shared_view *) view->owner)->users, net) {
      if (net->measure == NULL || net->measure->asks_views) {
        upkeep_stir(net);
      }
    } networks_iterate_end;
  }

  /* That can add outer networks to those that are left. */
  network_vector_iterate(&pnetmap->noted, net) {
    if (measure_take_news(net, near_ends)) {
      upkeep_stir(net);
    }
  } network_vector_iterate_end;
  pnetmap->noted.size = 0;

  networks_iterate(pnetmap->stirred, net) {
    net->is_stirred = FALSE;
    upkeep_drop_former(net);
    stirred_vector_append(
        stirred, (struct stirred){ net->rule.viewer, net->rule.connector });
  } networks_iterate_end;
  genlist_clear(pnetmap->stirred);
}
