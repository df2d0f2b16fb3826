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
#include "support.h" /* Before fc_utf8.h, which needs it */
#include "fc_utf8.h"
#include "fcintl.h"

/* common */
#include "effects.h"
#include "game.h"
#include "packets.h"
#include "traderoutes.h"

/* common/connectivity */
#include "connectivity/live/requirement.h"
#include "connectivity/rules/req_wire.h"

#include "mirror_goods.h"

#define MAX_GOODS_PCT 65535

static struct {
  /* The first effect that needs twins, or NULL */
  const struct effect *cause;
  bool named[MAX_GOODS_TYPES]; /* By some requirement */
  int total_count; /* Not counting 0, which the goods themselves carry */
  int totals[MAX_GOODS_TYPES];
} twins;

const struct requirement mirror_never = { .source.kind = VUT_NONE,
                                          .range = REQ_RANGE_PLAYER,
                                          .present = FALSE };

/**********************************************************************//**
  Forget the last ruleset's twins.
**************************************************************************/
void mirror_goods_init(void)
{
  memset(&twins, 0, sizeof(twins));
  req_wire_goods = (struct req_wire_goods){ 0 };
}

/**********************************************************************//**
  Record a "Traderoute_Pct" effect that no building can mirror.
**************************************************************************/
void mirror_goods_request(const struct effect *cause)
{
  if (twins.cause == NULL) {
    twins.cause = cause;
  }
}

/**********************************************************************//**
  Record that a requirement names the goods.
**************************************************************************/
void mirror_goods_note_named(const struct goods_type *pgood)
{
  twins.named[goods_index(pgood)] = TRUE;
}

/**********************************************************************//**
  The number of twins.
**************************************************************************/
int mirror_goods_count(void)
{
  return twins.total_count * game.control.num_goods_types;
}

/**********************************************************************//**
  The index of a total in the list, or the list's size if it is absent.
**************************************************************************/
static int place_of(int total)
{
  int place = 0;

  while (place < twins.total_count && twins.totals[place] != total) {
    place++;
  }

  return place;
}

/**********************************************************************//**
  Whether the effect can be active together with the chosen effects.
**************************************************************************/
static bool goes_with(const struct effect *peffect,
                      struct effect *const *chosen, int count)
{
  for (int i = 0; i < count; i++) {
    requirement_vector_iterate(&peffect->reqs, preq) {
      if (does_req_contradicts_reqs(preq, &chosen[i]->reqs)) {
        return FALSE;
      }
    } requirement_vector_iterate_end;
  }

  return TRUE;
}

/**********************************************************************//**
  Collect, by recursion over subsets, the totals of the chosen effects plus
  any effects from 'next' on. Returns FALSE if there are too many totals for
  the twins.
**************************************************************************/
static bool collect_totals(struct effect **chosen, int count, int next,
                           int total)
{
  const struct effect_list *effects = get_effects(EFT_TRADE_ROUTE_PCT);

  if (total != 0 && place_of(total) == twins.total_count) {
    if (total < -100
        || mirror_goods_count() + 2 * game.control.num_goods_types
               > MAX_GOODS_TYPES) {
      return FALSE;
    }
    twins.totals[twins.total_count++] = total;
  }

  for (; next < effect_list_size(effects); next++) {
    chosen[count] = effect_list_get(effects, next);
    if (chosen[count]->multiplier != NULL || chosen[count]->scale != NULL
        || (goes_with(chosen[count], chosen, count)
            && !collect_totals(chosen, count + 1, next + 1,
                               total + chosen[count]->value))) {
      return FALSE;
    }
  }

  return TRUE;
}

/**********************************************************************//**
  Work out the twins, once the ruleset is loaded.
**************************************************************************/
void mirror_goods_plan(void)
{
  struct effect *chosen[MIRROR_MAX_ROUTE_EFFECTS];

  req_wire_goods.carry_route_pct =
      twins.cause != NULL
      && effect_list_size(get_effects(EFT_TRADE_ROUTE_PCT))
             <= MIRROR_MAX_ROUTE_EFFECTS
      && collect_totals(chosen, 0, 0, 0);
  if (!req_wire_goods.carry_route_pct) {
    twins.total_count = 0;
  }
}

/**********************************************************************//**
  The first effect that needs twins, or NULL.
**************************************************************************/
const struct effect *mirror_goods_cause(void)
{
  return twins.cause;
}

/**********************************************************************//**
  Whether twins are needed, but cannot carry all totals.
**************************************************************************/
bool mirror_goods_overflow(void)
{
  return twins.cause != NULL && !req_wire_goods.carry_route_pct;
}

/**********************************************************************//**
  Whether twins make a client round a value that the server does not round.
**************************************************************************/
bool mirror_goods_round_twice(void)
{
  bool rounds = game.info.min_trade_route_val > 0;

  goods_type_iterate(pgood) {
    rounds |= pgood->from_pct % 100 != 0 || pgood->to_pct % 100 != 0;
  } goods_type_iterate_end;

  return rounds && req_wire_goods.carry_route_pct;
}

/**********************************************************************//**
  Whether a twin can hide the goods from a requirement for those goods.
**************************************************************************/
bool mirror_goods_are_disguised(const struct goods_type *pgood)
{
  return twins.total_count > 0 && twins.named[goods_index(pgood)];
}

/**********************************************************************//**
  The number of a twin on the wire.
**************************************************************************/
static int twin_number(const struct goods_type *pgood, int place)
{
  return (place + 1) * game.control.num_goods_types + goods_number(pgood);
}

/**********************************************************************//**
  A value with a total of the effect applied.
**************************************************************************/
static int with_total(int value, int total)
{
  return MIN(value * (100 + total) / 100, MAX_GOODS_PCT);
}

/**********************************************************************//**
  Send the twins.
**************************************************************************/
void mirror_send_goods(struct conn_list *dest)
{
  for (int place = 0; place < twins.total_count; place++) {
    int total = twins.totals[place];

    goods_type_iterate(pgood) {
      struct packet_ruleset_goods packet = {
        .id = twin_number(pgood, place),
        .reqs_count = 1,
        .reqs = { mirror_never },
        .from_pct = with_total(pgood->from_pct, total),
        .to_pct = with_total(pgood->to_pct, total),
        .onetime_pct = pgood->onetime_pct,
        .flags = pgood->flags
      };

      fc_utf8_snprintf_trunc(packet.name, sizeof(packet.name), "%s (%+d%%)",
                             goods_name_translation(pgood), total);
      fc_utf8_snprintf_trunc(packet.rule_name, sizeof(packet.rule_name),
                             "%+d%% %s", total, goods_rule_name(pgood));
      /* TRANS: %s is goods; %+d%% is like "+50%" */
      fc_snprintf(packet.helptext, sizeof(packet.helptext),
                  _("A trade route that carries %s goes by this name while "
                    "it yields %+d%% trade."),
                  goods_name_translation(pgood), total);
      lsend_packet_ruleset_goods(dest, &packet);
    } goods_type_iterate_end;
  }
}

/**********************************************************************//**
  Put the right twin in a route that is about to be sent.
**************************************************************************/
void mirror_package_route(struct packet_trade_route_info *packet,
                          const struct city *pcity,
                          const struct trade_route *proute)
{
  if (twins.total_count > 0) {
    int total =
        connector_route_pct(pcity, game_city_by_number(proute->partner));
    int place = place_of(total);

    if (place < twins.total_count) {
      packet->goods = twin_number(proute->goods, place);
      packet->value = with_total(proute->value, total);
    }
  }
}
