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
#include "connectivity/network/chokepoint.h"
#include "connectivity/network/far_ends.h"
#include "changes.h"
#include "empire.h"
#include "knowledge.h"
#include "near_end.h"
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
  Point 'actor' and 'target' at copies in 'sides', through which each
  context can reach the other. Either may point to NULL.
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
  Whether the requirement is about the context's unit.
**************************************************************************/
static bool is_of_unit(const struct requirement *preq)
{
  return preq->range == REQ_RANGE_LOCAL;
}

/**********************************************************************//**
  The unit that Local range is about, or NULL.
**************************************************************************/
static inline const struct unit *local_unit(
    const struct req_context *context)
{
  return context->unit != NULL ? context->unit : context->connector_unit;
}

/**********************************************************************//**
  The player whose view the range asks for, or NULL.
**************************************************************************/
static inline const struct player *own_viewer(
    const struct req_context *context, const struct requirement *preq)
{
  enum req_range range = preq->range;

  if (range == REQ_RANGE_LOCAL) {
    return local_unit(context) != NULL ? unit_owner(local_unit(context))
                                       : NULL;
  }
  if (context->player != NULL
      && (range != REQ_RANGE_CITY
          || (context->city == NULL && is_demand_req(preq)))) {
    return context->player;
  }

  return context->city != NULL ? context->city->owner : NULL;
}

/**********************************************************************//**
  The player whose view counts, or NULL.
**************************************************************************/
const struct player *connector_req_viewer(const struct req_context *context,
                                          const struct requirement *preq)
{
  if (connector_req_side(preq) != CSIDE_CONTEXT) {
    return context->sides != NULL ? context->sides->actor.player : NULL;
  }

  return own_viewer(context, preq);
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
  The tile of the near end in the context itself, or NULL.
**************************************************************************/
static inline const struct tile *own_near_end(
    const struct req_context *context, enum req_range range)
{
  if (range == REQ_RANGE_CITY) {
    return context->city != NULL ? context->city->tile : NULL;
  }
  if (range == REQ_RANGE_LOCAL) {
    return local_unit(context) != NULL ? unit_tile(local_unit(context))
                                       : NULL;
  }

  return range != REQ_RANGE_PLAYER ? context->tile : NULL;
}

/**********************************************************************//**
  The tile where the requirement's question starts, or NULL.
**************************************************************************/
const struct tile *connector_req_near_end(const struct req_context *context,
                                          const struct requirement *preq)
{
  const struct tile *near = NULL;

  if (connector_req_side(preq) != CSIDE_BETWEEN) {
    near = own_near_end(context, preq->range);
  } else if (context->sides != NULL) {
    const struct req_context *target = &context->sides->target;

    near = own_near_end(target, target->tile == NULL ? REQ_RANGE_CITY
                                                     : REQ_RANGE_TILE);
  }

  return has_place(near) ? near : NULL;
}

/**********************************************************************//**
  If the requirement asks for a city's or a unit's own answer, in its
  owner's view, set 'end' and return TRUE. Only such a question knows grace.
**************************************************************************/
bool connector_req_own_end(const struct req_context *context,
                           const struct requirement *preq,
                           struct near_end *end)
{
  const struct connector *pconnector =
      connector_of_universal(&preq->source);
  const struct tile *near = own_near_end(context, preq->range);

  if ((preq->range != REQ_RANGE_CITY && !is_of_unit(preq))
      || !has_place(near) || connector_req_side(preq) == CSIDE_BETWEEN) {
    return FALSE;
  }

  *end = is_of_unit(preq) ? near_end_of_unit(local_unit(context))
                          : near_end_of_city(context->city);

  return end->owner == connector_req_viewer(context, preq)
         && near_end_can_ask(end, pconnector)
         && (context->partner == NULL
             || !connector_has_way_from(pconnector, FAR_PARTNER));
}

/**********************************************************************//**
  Fill in the rest of a question whose 'to' and near end are set. Returns
  TRI_YES if the question can be asked, or else the requirement's answer.
**************************************************************************/
static inline enum fc_tristate fill_question(
    struct far_question *question, const struct map_source *source,
    const struct req_context *context, const struct requirement *preq)
{
  if (connector_req_side(preq) == CSIDE_BETWEEN) {
    const struct unit *actor = context->sides->actor.unit;

    if (actor == NULL) {
      return TRI_MAYBE;
    }
    question->city = tile_city(map_source_tile(source, question->near));
    question->partner = game_city_by_number(actor->homecity);

    return BOOL_TO_TRISTATE(question->partner != NULL);
  }

  if (!is_of_unit(preq) && context->city != NULL
      && has_place(context->city->tile)) {
    question->city = context->city;
  }
  question->partner =
      far_end_kinds[question->to].source == FAR_HOME
              && local_unit(context) != NULL
          ? game_city_by_number(local_unit(context)->homecity)
          : context->partner;

  if (far_end_kinds[question->to].source == FAR_ACTOR) {
    question->actor =
        context->sides != NULL ? context->sides->actor.tile : NULL;

    return has_place(question->actor) ? TRI_YES : TRI_MAYBE;
  }

  return question->city == NULL && far_end_needs_city(question->to)
             ? TRI_MAYBE
             : TRI_YES;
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
    /* "exclude_self" applies to the city on the center tile. */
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
  The network set in which to ask about a player's view, or NULL.
**************************************************************************/
struct network_set *connector_req_networks(const struct player *viewer)
{
  struct network_set *scoped =
      what_if_now != NULL ? what_if_now->nets : NULL;

  if (scoped == NULL) {
    return changes_networks();
  }

  return network_set_source(scoped)->knower == NULL
                 || network_set_source(scoped)->knower == viewer
             ? scoped
             : NULL;
}

/**********************************************************************//**
  The answer of one way, with no grace.
**************************************************************************/
static enum fc_tristate evaluate_way(struct network *net, int near,
                                     const struct req_context *context,
                                     const struct requirement *preq)
{
  struct far_question question = {
    .to = connector_req_to(preq, network_connector(net)), .near = near
  };
  enum fc_tristate askable =
      fill_question(&question, network_rule(net)->source, context, preq);

  return askable != TRI_YES ? askable
                            : BOOL_TO_TRISTATE(reached_in_range(
                                net, &question, preq->range));
}

/**********************************************************************//**
  The answer to a requirement that is about a whole player.
**************************************************************************/
static bool evaluate_for_player(const struct player *pplayer,
                                const struct req_context *context,
                                const struct requirement *preq)
{
  const struct connector *pconnector =
      connector_of_universal(&preq->source);
  int added = connector_req_amount(preq);

  if (preq->source.kind == VUT_CONNECTED_VIA) {
    return empire_connected_cities(pplayer, pconnector)
           >= pconnector->min_cities;
  }
  if (is_demand_req(preq) && added == 0) {
    return FALSE;
  }
  if (is_demand_req(preq) && context->connector_unit != NULL) {
    /* An upgrade first gives back what the old unit used. */
    added -= reqs_demand(
        &unit_type_get(context->connector_unit)->build_reqs, pconnector);
  }

  if (is_demand_req(preq) && what_if_now != NULL
      && what_if_now->reserved != NULL) {
    added += what_if_now->reserved[pconnector->id];
  }

  return stock_shortage(empire_stock(pplayer, pconnector), added) > 0;
}

/**********************************************************************//**
  The answer in the main thread.
**************************************************************************/
static inline enum fc_tristate evaluate(const struct connector *pconnector,
                                        const struct req_context *context,
                                        const struct requirement *preq)
{
  const struct player *viewer = connector_req_viewer(context, preq);
  const struct tile *near = connector_req_near_end(context, preq);
  bool is_of_player =
      preq->range == REQ_RANGE_PLAYER || is_demand_req(preq);
  struct network_set *nets =
      viewer != NULL && (near != NULL || is_of_player)
          ? connector_req_networks(viewer)
          : NULL;
  enum fc_tristate answer = TRI_NO;
  struct near_end end;

  if (nets == NULL) {
    return TRI_MAYBE;
  }
  if (is_of_player) {
    return BOOL_TO_TRISTATE(evaluate_for_player(viewer, context, preq));
  }
  if (preq->source.kind == VUT_CHOKEPOINT) {
    return BOOL_TO_TRISTATE(
        int_vector_sorted_has(chokepoints_of_player(network_get(
                                  nets, pconnector, viewer, UNITS_IGNORED)),
                              tile_index(near)));
  }
  if (connector_req_own_end(context, preq, &end)) {
    return BOOL_TO_TRISTATE(near_end_is_connected(nets, &end, pconnector));
  }

  connector_ways_iterate(pconnector, way) {
    if (answer != TRI_YES) {
      answer = fc_tristate_or(
          answer, evaluate_way(network_get(nets, way, viewer, UNITS_BLOCK),
                               tile_index(near), context, preq));
    }
  } connector_ways_iterate_end;

  return answer;
}

/**********************************************************************//**
  connector_req_active() for any question.
**************************************************************************/
enum fc_tristate connector_req_answer(const struct req_context *context,
                                      const struct requirement *preq)
{
  const struct connector *pconnector =
      connector_of_universal(&preq->source);
  const struct tile *near;

  if (!changes_in_main_thread()) {
    /* The main thread may be changing the map. */
    if (is_demand_req(preq)) {
      return TRI_NO;
    }

    return preq->range == REQ_RANGE_CITY && context->city != NULL
                   && settled_answer != NULL
                   && connector_req_side(preq) == CSIDE_CONTEXT
               ? settled_answer(context->city->id, pconnector->id)
               : TRI_MAYBE;
  }
  if (what_if_now == NULL) {
    return evaluate(pconnector, context, preq);
  }
  if (what_if_now->answer != NULL) {
    return what_if_now->answer(context, preq, what_if_now->data);
  }

  near = connector_req_near_end(context, preq);

  return what_if_waive(
      (struct waived){ preq, connector_req_viewer(context, preq),
                       near != NULL ? tile_index(near) : TILE_INDEX_NONE,
                       context->city, NULL },
      evaluate(pconnector, context, preq));
}

/**********************************************************************//**
  The index of a tile of the main map, or else TILE_INDEX_NONE. Computed
  from the address, to avoid a CPU cache miss on the tile.
**************************************************************************/
static inline int index_by_address(const struct tile *ptile)
{
  uintptr_t place =
      ((uintptr_t) ptile - (uintptr_t) wld.map.tiles) / sizeof(*ptile);

  return place < (uintptr_t) MAP_INDEX_SIZE ? (int) place : TILE_INDEX_NONE;
}

/**********************************************************************//**
  far_end_peek() for a requirement.
**************************************************************************/
static inline int peek(struct network_set *nets,
                       const struct req_context *context,
                       const struct requirement *preq)
{
  int near = index_by_address(own_near_end(context, preq->range));
  const struct player *viewer = own_viewer(context, preq);

  if (near == TILE_INDEX_NONE || viewer == NULL
      || connector_req_side(preq) != CSIDE_CONTEXT
      || preq->source.kind != VUT_CONNECTED_VIA
      || preq->range == REQ_RANGE_CADJACENT
      || preq->range == REQ_RANGE_ADJACENT) {
    return -1;
  }

  return far_end_peek(nets, connector_req_id(preq), viewer,
                      connector_req_to_range(preq), near);
}

/**********************************************************************//**
  Whether the connection, chokepoint or shortage exists. Ignores 'preq->present'.
**************************************************************************/
enum fc_tristate connector_req_active(const struct civ_map *nmap,
                                      const struct req_context *context,
                                      const struct player *other_player,
                                      const struct requirement *preq)
{
  struct network_set *nets = changes_existing_networks();

  (void) nmap;
  (void) other_player;

  if (nets != NULL && what_if_now == NULL) {
    int known = peek(nets, context, preq);

    /* Grace can turn a no into a yes. */
    if (known > 0
        || (known == 0
            && connector_by_number(connector_req_id(preq))->grace_turns
                   == 0)) {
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
  const struct player *viewer = connector_req_viewer(context, preq);

  if (connector_req_side(preq) == CSIDE_BETWEEN && context->sides != NULL) {
    return knowledge_covers(pov_player, viewer, &context->sides->target);
  }
  if (preq->range == REQ_RANGE_PLAYER) {
    return knowledge_covers(pov_player, viewer, req_context_empty());
  }
  if (is_of_unit(preq)) {
    return knowledge_covers(
        pov_player, viewer,
        &(struct req_context){ .tile =
                                   own_near_end(context, preq->range) });
  }

  return knowledge_covers(pov_player, viewer, context);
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
