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
#include "effects.h"
#include "game.h"
#include "map.h"
#include "unit.h"

/* common/connectivity */
#include "changes.h"
#include "connectivity/network/chokepoint.h"
#include "connectivity/network/far_ends.h"
#include "knowledge.h"
#include "what_if.h"

#include "requirement.h"

static settled_answer_fn settled_answer;

/**********************************************************************//**
  Set where other threads get their City-range answers.
**************************************************************************/
void connector_req_set_settled_source(settled_answer_fn source)
{
  settled_answer = source;
}

/**********************************************************************//**
  Point 'actor' and 'target' at copies in 'sides' that know of each other.
  Either may point to NULL.
**************************************************************************/
void connector_req_bind_action(struct action_sides *sides,
                               const struct req_context **actor,
                               const struct req_context **target)
{
  if (*actor != NULL && *target != NULL) {
    memcpy(&sides->actor, *actor, sizeof(sides->actor));
    memcpy(&sides->target, *target, sizeof(sides->target));
    sides->actor.sides = sides->target.sides = sides;
    *actor = &sides->actor;
    *target = &sides->target;
  }
}

/**********************************************************************//**
  Whether the requirement is about the way from a unit's home to the target
  of its action.
**************************************************************************/
static bool is_between_sides(const struct connector *pconnector,
                             const struct requirement *preq)
{
  return far_end_kinds[pconnector->to].source == FAR_PARTNER
         && preq->source.kind == VUT_CONNECTED_VIA
         && connector_req_use(preq) == CREQ_ENABLER;
}

/**********************************************************************//**
  The player whose view counts, or NULL.
**************************************************************************/
static const struct player *viewer_of(const struct req_context *context,
                                      bool between_sides)
{
  if (between_sides) {
    return context->sides != NULL ? context->sides->actor.player : NULL;
  }
  if (context->player == NULL && context->city != NULL) {
    return city_owner(context->city);
  }

  return context->player;
}

/**********************************************************************//**
  Whether the tile stands for a place on the map. A virtual tile stands for
  the real one that it was copied from.
**************************************************************************/
static bool has_place(const struct tile *ptile)
{
  return ptile != NULL && tile_index(ptile) != TILE_INDEX_NONE;
}

/**********************************************************************//**
  Whether an open neighbour within the range is connected.
**************************************************************************/
static bool reached_by_neighbour(struct network *net,
                                 struct far_question *question,
                                 enum req_range range)
{
  const struct tile *center = network_tile(net, question->near);

  if (question->city == NULL) {
    /* It is the city here that "exclude_self" is about. */
    question->city = tile_city(center);
  }
  adjc_dir_iterate(network_map(net), center, other, dir) {
    question->near = tile_index(other);
    if ((range == REQ_RANGE_ADJACENT || is_cardinal_dir(dir))
        && network_is_open(net, question->near)
        && far_end_reached(net, question)) {
      return TRUE;
    }
  } adjc_dir_iterate_end;

  return FALSE;
}

/**********************************************************************//**
  Whether the tile, or within the range an open neighbour, is connected.
**************************************************************************/
static inline bool reached_in_range(struct network *net,
                                    struct far_question *question,
                                    enum req_range range)
{
  return far_end_reached(net, question)
         || ((range == REQ_RANGE_CADJACENT || range == REQ_RANGE_ADJACENT)
             && reached_by_neighbour(net, question, range));
}

/**********************************************************************//**
  "ConnectedVia" with "to = Partner" in an action enabler.
**************************************************************************/
static enum fc_tristate sides_connected(struct network *net,
                                        const struct action_sides *sides,
                                        enum req_range range)
{
  const struct tile *target =
      sides->target.city != NULL && sides->target.tile == NULL
          ? city_tile(sides->target.city)
          : sides->target.tile;
  const struct city *home;

  if (sides->actor.unit == NULL || !has_place(target)) {
    return TRI_MAYBE;
  }
  home = game_city_by_number(sides->actor.unit->homecity);

  return BOOL_TO_TRISTATE(
      home != NULL
      && reached_in_range(
          net,
          &(struct far_question){
              network_connector(net)->to, tile_index(target),
              tile_city(network_tile(net, tile_index(target))), home },
          range));
}

/**********************************************************************//**
  "ConnectedVia" anywhere else.
**************************************************************************/
static inline enum fc_tristate context_connected(
    struct network *net, const struct req_context *context,
    enum req_range range)
{
  const struct city *pcity =
      context->city != NULL && has_place(context->city->tile)
          ? context->city
          : NULL;
  const struct tile *near = range != REQ_RANGE_CITY ? context->tile
                            : pcity != NULL         ? pcity->tile
                                                    : NULL;
  enum connector_to to = connector_to_at(network_connector(net), range);

  if (!has_place(near) || (pcity == NULL && far_end_is_named(to))) {
    return TRI_MAYBE;
  }

  return BOOL_TO_TRISTATE(
      reached_in_range(net,
                       &(struct far_question){ to, tile_index(near), pcity,
                                               context->partner },
                       range));
}

/**********************************************************************//**
  The netmap in which to ask about a player's view, or NULL.
**************************************************************************/
static struct netmap *netmap_for(const struct player *viewer)
{
  struct netmap *supposed =
      what_if_now != NULL ? what_if_now->netmap : NULL;

  if (supposed == NULL) {
    return changes_netmap();
  }

  return netmap_chart(supposed)->knower == NULL
                 || netmap_chart(supposed)->knower == viewer
             ? supposed
             : NULL;
}

/**********************************************************************//**
  The answer in the main thread.
**************************************************************************/
static inline enum fc_tristate evaluate(const struct connector *pconnector,
                                        const struct req_context *context,
                                        const struct requirement *preq)
{
  bool between_sides = is_between_sides(pconnector, preq);
  const struct player *viewer = viewer_of(context, between_sides);
  struct netmap *pnetmap = viewer != NULL ? netmap_for(viewer) : NULL;
  struct network *net;

  if (pnetmap == NULL) {
    return TRI_MAYBE;
  }

  if (preq->source.kind == VUT_CHOKEPOINT) {
    if (!has_place(context->tile)) {
      return TRI_MAYBE;
    }
    net = network_get(pnetmap, pconnector, viewer, UNITS_IGNORED);

    return BOOL_TO_TRISTATE(int_vector_sorted_has(
        chokepoints_of_player(net), tile_index(context->tile)));
  }

  net = network_get(pnetmap, pconnector, viewer, UNITS_BLOCK);

  return between_sides ? sides_connected(net, context->sides, preq->range)
                       : context_connected(net, context, preq->range);
}

/**********************************************************************//**
  connector_req_active() for any question.
**************************************************************************/
enum fc_tristate connector_req_answer(const struct req_context *context,
                                      const struct requirement *preq)
{
  const struct connector *pconnector =
      connector_of_universal(&preq->source);

  if (!changes_in_main_thread()) {
    /* The map is changing under this thread's feet. */
    return preq->range == REQ_RANGE_CITY && context->city != NULL
                   && settled_answer != NULL
                   && !is_between_sides(pconnector, preq)
               ? settled_answer(context->city->id, pconnector->id)
               : TRI_MAYBE;
  }
  if (what_if_now == NULL) {
    return evaluate(pconnector, context, preq);
  }
  if (what_if_now->answer != NULL) {
    return what_if_now->answer(context, preq, what_if_now->data);
  }
  if (pconnector == what_if_now->connector
      && context->city == what_if_now->city
      && preq->range == REQ_RANGE_CITY) {
    return TRI_YES;
  }

  return what_if_waive(preq, evaluate(pconnector, context, preq));
}

/**********************************************************************//**
  Whether the requirement's source is there, whatever its 'present'.
**************************************************************************/
enum fc_tristate connector_req_active(const struct civ_map *nmap,
                                      const struct req_context *context,
                                      const struct player *other_player,
                                      const struct requirement *preq)
{
  struct netmap *pnetmap = changes_warm_netmap();

  (void) nmap;
  (void) other_player;

  if (pnetmap != NULL && preq->range == REQ_RANGE_CITY
      && context->player != NULL && context->city != NULL
      && has_place(context->city->tile) && what_if_now == NULL) {
    int known =
        far_end_peek(pnetmap, connector_req_id(preq), context->player,
                     tile_index(context->city->tile));

    if (known >= 0) {
      return BOOL_TO_TRISTATE(known != 0);
    }
  }

  return connector_req_answer(context, preq);
}

/**********************************************************************//**
  Whether a player may know the answer.
**************************************************************************/
bool connector_req_knowable(const struct player *pov_player,
                            const struct req_context *context,
                            const struct requirement *preq)
{
  bool between_sides =
      is_between_sides(connector_of_universal(&preq->source), preq);

  return knowledge_covers(pov_player, viewer_of(context, between_sides),
                          between_sides && context->sides != NULL
                              ? &context->sides->target
                              : context);
}

/**********************************************************************//**
  The "Traderoute_Pct" of the city's route to that partner.
**************************************************************************/
int connector_route_pct(const struct city *pcity,
                        const struct city *partner)
{
  return get_target_bonus_effects(
      NULL,
      &(const struct req_context){ .player = city_owner(pcity),
                                   .city = pcity,
                                   .tile = city_tile(pcity),
                                   .partner = partner },
      NULL, EFT_TRADE_ROUTE_PCT);
}
