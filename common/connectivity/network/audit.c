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

#include <stdlib.h>

/* utility */
#include "log.h"
#include "mem.h"

/* common */
#include "city.h"
#include "game.h"
#include "map.h"

/* common/connectivity */
#include "connectivity/live/changes.h"

#include "audit.h"

/* A city's governor repeats a few questions thousands of times, so one is
 * let off this many times in a row if no change was reported meanwhile. */
#define UNCHECKED_REPEATS 63
#define RECENT_QUESTIONS 256

bool audit_is_on;

struct fresh_search {
  const struct network *net;
  unsigned char *reached;  /* By tile: a mask of modes */
  struct int_vector queue; /* Pairs of a tile and a mode */
};

/**********************************************************************//**
  Read the environment.
**************************************************************************/
void audit_init(void)
{
  const char *value = getenv("FREECIV_NETWORK_CHECK");

  audit_is_on =
      value != NULL && value[0] != '\0' && strcmp(value, "0") != 0;
}

/**********************************************************************//**
  Whether this very answer was checked a moment ago.
**************************************************************************/
static bool is_repeat(const struct network *net, int a, int b, bool answer)
{
  static struct recent {
    const struct network *net;
    unsigned long changes;
    int a, b, repeats;
    bool answer;
  } table[RECENT_QUESTIONS];
  struct recent *recent =
      &table[(unsigned) (a * 31 + b * 7 + net->connector->id)
             % RECENT_QUESTIONS];

  if (recent->net == net && recent->changes == changes_count()
      && recent->a == a && recent->b == b && recent->answer == answer
      && recent->repeats++ < UNCHECKED_REPEATS) {
    return TRUE;
  }
  *recent = (struct recent){ net, changes_count(), a, b, 0, answer };

  return FALSE;
}

/**********************************************************************//**
  Whether something closes the tile.
**************************************************************************/
static bool is_blocked(const struct network *net, const struct tile *ptile)
{
  return passage_blocker_at(net->relations, net->player, ptile).kind
         != BLOCKER_COUNT;
}

/**********************************************************************//**
  Queue a node, unless it was reached before.
**************************************************************************/
static void reach(struct fresh_search *search, int tile, int mode)
{
  if ((search->reached[tile] & (1U << mode)) == 0) {
    search->reached[tile] |= 1U << mode;
    int_vector_append(&search->queue, tile);
    int_vector_append(&search->queue, mode);
  }
}

/**********************************************************************//**
  Queue the tiles linked to a node.
**************************************************************************/
static void reach_linked(struct fresh_search *search,
                         const struct tile *ptile, int mode)
{
  const struct civ_map *nmap = search->net->netmap->map;
  const struct unit_class *pclass = search->net->classes.of_mode[mode];

  if (passage_is_passable(nmap, pclass, ptile)) {
    adjc_iterate(nmap, ptile, other) {
      if ((search->reached[tile_index(other)] & (1U << mode)) == 0
          && passage_is_passable(nmap, pclass, other)
          && passage_is_linked(nmap, pclass, ptile, other)) {
        reach(search, tile_index(other), mode);
      }
    } adjc_iterate_end;
  }
}

/**********************************************************************//**
  Whether a place is connected to one of the 'goals', by the definition.
**************************************************************************/
static bool search_afresh(const struct network *net, int start,
                          const struct int_vector *goals)
{
  struct fresh_search search = { net,
                                 fc_calloc(net->netmap->lattice.tiles, 1),
                                 { 0 } };
  const struct tile *first = network_tile(net, start);
  bool found = FALSE;

  if (tile_city(first) != NULL
      || passage_is_passable(net->netmap->map, net->connector->uclass,
                             first)) {
    reach(&search, start, 0);
  }

  for (size_t at = 0; at < search.queue.size && !found; at += 2) {
    int tile = search.queue.p[at], mode = search.queue.p[at + 1];
    const struct tile *ptile = network_tile(net, tile);
    unsigned stations =
        passage_stations(net->connector, &net->classes, ptile);
    bool can_stop = (stations & (1U << mode)) != 0;

    found = can_stop && int_vector_has(goals, tile);
    if ((tile == start && can_stop) || !is_blocked(net, ptile)) {
      reach_linked(&search, ptile, mode);
      for (int other = 0; can_stop && other < net->classes.count; other++) {
        if ((stations & (1U << other)) != 0) {
          reach(&search, tile, other);
        }
      }
    }
  }
  int_vector_free(&search.queue);
  free(search.reached);

  return found;
}

/**********************************************************************//**
  Abort unless a fresh search gives the same answer.
**************************************************************************/
static void compare(const struct network *net, int start,
                    const struct int_vector *goals, bool answer)
{
  if (search_afresh(net, start, goals) != answer) {
    log_fatal("Network check failed in turn %d: for connector \"%s\" in "
              "the view of %s, the cache says that (%d, %d) is %s.",
              game.info.turn, connector_rule_name(net->connector),
              player_name(net->player), TILE_XY(network_tile(net, start)),
              answer ? "connected" : "not connected");
    int_vector_iterate(goals, goal) {
      log_fatal("  Far end: (%d, %d)", TILE_XY(network_tile(net, goal)));
    } int_vector_iterate_end;
    abort();
  }
}

/**********************************************************************//**
  Check an answer of network_connected().
**************************************************************************/
void audit_connected(struct network *net, int a, int b, bool answer)
{
  if (!is_repeat(net, a, b, answer)) {
    compare(net, a, &(struct int_vector){ .p = &b, .size = 1 }, answer);
  }
}

/**********************************************************************//**
  Check an answer of far_end_reached().
**************************************************************************/
void audit_far_end(struct network *net, const struct far_question *question,
                   bool answer)
{
  if (!is_repeat(net, question->near, LATTICE_NONE, answer)) {
    struct int_vector goals = { 0 };

    far_ends_list(net, question, &goals);
    compare(net, question->near, &goals, answer);
    int_vector_free(&goals);
  }
}

/**********************************************************************//**
  The number of tiles on which one component of a view differs from the
  map.
**************************************************************************/
static int audit_component(struct fresh_search *search, int mode, int start,
                           struct int_vector *labels)
{
  struct cluster_view *view = search->net->modes.views[mode];
  int label = cluster_component(view, start);
  int wrong = int_vector_has(labels, label);

  int_vector_append(labels, label);
  search->queue.size = 0;
  reach(search, start, mode);
  for (size_t at = 0; at < search->queue.size; at += 2) {
    const struct tile *ptile =
        network_tile(search->net, search->queue.p[at]);

    if (!is_blocked(search->net, ptile)) {
      wrong += cluster_component(view, tile_index(ptile)) != label;
      reach_linked(search, ptile, mode);
    }
  }

  return wrong;
}

/**********************************************************************//**
  The number of tiles on which what a view has explored differs from the
  map.
**************************************************************************/
static int audit_view(const struct network *net, int mode)
{
  struct cluster_view *view = net->modes.views[mode];
  struct fresh_search search = { net,
                                 fc_calloc(net->netmap->lattice.tiles, 1),
                                 { 0 } };
  struct int_vector labels = { 0 };
  int wrong = 0;

  cluster_view_refresh(view);
  whole_map_iterate(net->netmap->map, ptile) {
    int label =
        MIN(labels_get(&view->labels, tile_index(ptile)), CLUSTER_FIRST);

    if (label == CLUSTER_UNSEEN) {
      continue;
    }
    if (!passage_is_passable(net->netmap->map, net->classes.of_mode[mode],
                             ptile)) {
      wrong += label != CLUSTER_IMPASSABLE;
    } else if (is_blocked(net, ptile)) {
      wrong += label != CLUSTER_BLOCKED;
    } else if (label != CLUSTER_FIRST) {
      wrong++;
    } else if (search.reached[tile_index(ptile)] == 0) {
      wrong += audit_component(&search, mode, tile_index(ptile), &labels);
    }
  } whole_map_iterate_end;

  int_vector_free(&labels);
  int_vector_free(&search.queue);
  free(search.reached);

  return wrong;
}

/**********************************************************************//**
  Compare every live view with the map. Returns the number of tiles that
  differ, and sets '*view_count'.
**************************************************************************/
int audit_views(struct netmap *pnetmap, int *view_count)
{
  int wrong = 0;

  *view_count = 0;
  for (int units = 0; units < UNITS_COUNT; units++) {
    connectors_iterate(pconnector) {
      struct network **by_slot = pnetmap->networks[units][pconnector->id];

      players_iterate(pplayer) {
        if (by_slot != NULL && by_slot[player_index(pplayer)] != NULL) {
          const struct network *net =
              network_get(pnetmap, pconnector, pplayer, units);

          for (int mode = 0; mode < net->classes.count; mode++) {
            wrong += audit_view(net, mode);
            (*view_count)++;
          }
        }
      } players_iterate_end;
    } connectors_iterate_end;
  }

  return wrong;
}
