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
#include "log.h"

/* common */
#include "effects.h"
#include "game.h"
#include "packets.h"
#include "traderoutes.h"

/* common/connectivity */
#include "connectivity/live/requirement.h"

/* server/connectivity */
#include "mirror.h"

#include "mirror_goods.h"

/* Totals are found by trying all sets of effects. */
#define MAX_ROUTE_EFFECTS 16
#define MAX_GOODS_PCT 65535

static struct {
  bool requested;
  int total_count; /* Not counting 0, which the goods themselves carry */
  int totals[MAX_GOODS_TYPES];
} twins;

/**********************************************************************//**
  Forget the last ruleset's twins.
**************************************************************************/
void mirror_goods_init(void)
{
  twins.requested = FALSE;
  twins.total_count = 0;
  connector_route_pct_in_goods = FALSE;
}

/**********************************************************************//**
  The ruleset has a "Traderoute_Pct" effect that no building can mirror.
**************************************************************************/
void mirror_goods_request(void)
{
  twins.requested = TRUE;
}

/**********************************************************************//**
  The number of twins.
**************************************************************************/
int mirror_goods_count(void)
{
  return twins.total_count * game.control.num_goods_types;
}

/**********************************************************************//**
  The place of a total among the known ones, or their count.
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
  Whether the effect can be active along with those chosen.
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
  Collect the totals of the chosen effects with any from 'next' on. Returns
  FALSE if twins cannot carry them all.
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
    if (chosen[count]->multiplier != NULL
        || (goes_with(chosen[count], chosen, count)
            && !collect_totals(chosen, count + 1, next + 1,
                               total + chosen[count]->value))) {
      return FALSE;
    }
  }

  return TRUE;
}

/**********************************************************************//**
  Set '*data' if the effect asks for goods.
**************************************************************************/
static bool find_goods_req(struct effect *peffect, void *data)
{
  *(bool *) data |= req_vec_wants_type(&peffect->reqs, VUT_GOOD);

  return TRUE;
}

/**********************************************************************//**
  Warn where a client would compute something else with the twins than the
  server does with the effects.
**************************************************************************/
static void warn_if_inexact(void)
{
  bool rounds_twice = game.info.min_trade_route_val > 0,
       names_goods = FALSE;

  goods_type_iterate(pgood) {
    rounds_twice |= pgood->from_pct % 100 != 0 || pgood->to_pct % 100 != 0;
  } goods_type_iterate_end;
  iterate_effect_cache(find_goods_req, &names_goods);

  if (rounds_twice) {
    log_warn(_("Stock clients round a route's trade differently when a "
               "connector sets Traderoute_Pct and min_trade_route_val is "
               "above 0, or goods have a percentage that is no multiple of "
               "100. Their city governor will mispredict it."));
  }
  if (names_goods) {
    log_warn(_("Stock clients do not recognize the goods of a route that "
               "gets Traderoute_Pct from a connector. Their city governor "
               "will mispredict effects with \"Good\" requirements."));
  }
}

/**********************************************************************//**
  Work out the twins, once the ruleset is loaded.
**************************************************************************/
void mirror_goods_plan(void)
{
  struct effect *chosen[MAX_ROUTE_EFFECTS];

  if (!twins.requested) {
    return;
  }
  if (effect_list_size(get_effects(EFT_TRADE_ROUTE_PCT)) > MAX_ROUTE_EFFECTS
      || !collect_totals(chosen, 0, 0, 0)) {
    twins.total_count = 0;
    log_warn(_("The Traderoute_Pct effects are more than %d, or have a "
               "multiplier, or have more totals than fit in the %d goods "
               "that clients can know. The city governor of stock clients "
               "will mispredict those that use a connector."),
             MAX_ROUTE_EFFECTS, MAX_GOODS_TYPES);
    return;
  }
  connector_route_pct_in_goods = TRUE;
  warn_if_inexact();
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
