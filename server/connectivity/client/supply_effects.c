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
#include "extras.h"
#include "multipliers.h"

/* common/networking */
#include "packets.h"

/* common/connectivity */
#include "connectivity/rules/effect_context.h"
#include "connectivity/rules/scale.h"

/* server/connectivity */
#include "connectivity/client/supply_extra.h"
#include "connectivity/play/unit_answers.h"

#include "supply_effects.h"

/**********************************************************************//**
  The packet of an effect at one of its values, with its own requirements.
**************************************************************************/
struct packet_ruleset_effect effect_packet(const struct effect *peffect,
                                           int times)
{
  struct packet_ruleset_effect packet = {
    .effect_type = peffect->type,
    .effect_value = peffect->value * times,
    .has_multiplier = peffect->multiplier != NULL,
    .multiplier = peffect->multiplier != NULL
                      ? multiplier_number(peffect->multiplier)
                      : 0
  };

  requirement_vector_iterate(&peffect->reqs, preq) {
    packet.reqs[packet.reqs_count++] = *preq;
  } requirement_vector_iterate_end;

  return packet;
}

/**********************************************************************//**
  A requirement about the extra for a state of a supply.
**************************************************************************/
static struct requirement state_req(const struct connector *pconnector,
                                    int state, enum req_range range,
                                    bool present)
{
  /* The unused slots after the last real extra have valid numbers. */
  return (struct requirement){
    .source = { .kind = VUT_EXTRA,
                .value.extra = extra_by_number(
                    supply_extra_number(pconnector, state)) },
    .range = range,
    .present = present,
    .quiet = TRUE
  };
}

/**********************************************************************//**
  Whether the effect makes attacks weaker.
**************************************************************************/
static bool weakens_attacks(const struct packet_ruleset_effect *packet)
{
  return packet->effect_type == EFT_ATTACK_BONUS
         && packet->effect_value < 0;
}

/**********************************************************************//**
  Keep an effect that weakens the player's attacks from those of others. The
  defender's tile then has one of the player's own extras.
**************************************************************************/
static void spare_foreign_attackers(struct packet_ruleset_effect *packet,
                                    const struct connector *pconnector)
{
  for (int state = SUPPLY_HAD;
       state <= SUPPLY_LACKED && packet->reqs_count < MAX_NUM_REQS;
       state++) {
    packet->reqs[packet->reqs_count++] =
        state_req(pconnector, state, REQ_RANGE_TILE, FALSE);
  }
}

/**********************************************************************//**
  Whether the requirement goes to clients as one that never holds.
**************************************************************************/
static bool is_unsent(const struct requirement *preq)
{
  return is_connector_req(preq)
         && connector_req_uses[preq->source.value.connector].wire
                == CWIRE_NEVER;
}

/**********************************************************************//**
  Whether the extras give the answer to a requirement in that type of effect.
**************************************************************************/
static bool has_extras(enum effect_type type,
                       const struct requirement *preq)
{
  const struct connector *pconnector =
      connector_of_universal(&preq->source);

  return unit_answers_asks_supply(type, preq)
         && (effect_context(type) & CONTEXT_TILE) != 0
         && supply_extra_number(pconnector, SUPPLY_HAD) != NO_SUPPLY_EXTRA
         && MAX(preq->range, REQ_RANGE_TILE)
                == MAX(unit_answers_supply_req(pconnector)->range,
                       REQ_RANGE_TILE);
}

/**********************************************************************//**
  Replace the requirements that clients would take to fail, as far as that
  can be done. Returns whether any was replaced, and none is left.
**************************************************************************/
static bool replace_reqs(struct packet_ruleset_effect *packet)
{
  bool any = FALSE;

  for (int i = 0; i < packet->reqs_count; i++) {
    struct requirement *preq = &packet->reqs[i];
    const struct connector *pconnector;

    if (!is_unsent(preq)) {
      continue;
    }

    pconnector = connector_of_universal(&preq->source);
    any = TRUE;
    if (!has_extras(packet->effect_type, preq)) {
      if (!weakens_attacks(packet)) {
        return FALSE;
      }
      *preq =
          (struct requirement){ .source.kind = VUT_NONE, .present = TRUE };
    } else if (weakens_attacks(packet)) {
      *preq =
          state_req(pconnector, preq->present ? SUPPLY_HAD : SUPPLY_LACKED,
                    REQ_RANGE_ADJACENT, TRUE);
      spare_foreign_attackers(packet, pconnector);
    } else if (packet->effect_type == EFT_ATTACK_BONUS) {
      *preq =
          state_req(pconnector, preq->present ? SUPPLY_LACKED : SUPPLY_HAD,
                    REQ_RANGE_ADJACENT, FALSE);
    } else {
      *preq = state_req(pconnector, SUPPLY_LACKED, REQ_RANGE_TILE,
                        !preq->present);
    }
  }

  return any;
}

/**********************************************************************//**
  Send an effect that Freeciv leaves out.
**************************************************************************/
void supply_effects_send_one(struct conn_list *dest,
                             struct packet_ruleset_effect *packet)
{
  replace_reqs(packet);
  lsend_packet_ruleset_effect(dest, packet);
}

/**********************************************************************//**
  Send an effect that scales by a number with no building.
**************************************************************************/
void supply_effects_send_scaled(struct conn_list *dest,
                                const struct effect *peffect)
{
  const struct effect_scale *scale = peffect->scale;
  const struct connector *pconnector = scale_connector(scale);
  bool is_attack = peffect->type == EFT_ATTACK_BONUS;
  int most = scale->number == SCALE_TURNS_CUT
                     && has_extras(peffect->type, &scale->of)
                     && (!is_attack || peffect->value < 0)
                 ? supply_extra_most_turns(pconnector)
                 : 0;
  struct packet_ruleset_effect packet;

  for (int turns = scale->every; turns <= most; turns++) {
    packet = effect_packet(peffect, scale_times(scale, turns));
    packet.reqs[packet.reqs_count++] =
        state_req(pconnector, SUPPLY_LACKED + turns,
                  is_attack ? REQ_RANGE_ADJACENT : REQ_RANGE_TILE, TRUE);
    if (is_attack) {
      spare_foreign_attackers(&packet, pconnector);
    }
    supply_effects_send_one(dest, &packet);
  }

  if (most == 0) {
    packet = effect_packet(peffect, scale->most);
    if (weakens_attacks(&packet)) {
      supply_effects_send_one(dest, &packet);
    } else {
      /* It goes as one that never holds, so that its building is of use. */
      packet.reqs[packet.reqs_count++] = scale->of;
      lsend_packet_ruleset_effect(dest, &packet);
    }
  }
}

/**********************************************************************//**
  Send a copy of an effect that Freeciv has sent as one that never holds.
**************************************************************************/
static bool send_copy(struct effect *peffect, void *dest)
{
  struct packet_ruleset_effect packet = effect_packet(peffect, 1);

  if (peffect->scale == NULL && replace_reqs(&packet)) {
    lsend_packet_ruleset_effect(dest, &packet);
  }

  return TRUE;
}

/**********************************************************************//**
  Send the effects that do not scale.
**************************************************************************/
void supply_effects_send(struct conn_list *dest)
{
  iterate_effect_cache(send_copy, dest);
}
