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
#include "effects.h"
#include "game.h"
#include "map.h"
#include "unit.h"
#include "unitlist.h"

/* common/connectivity */
#include "connectivity/engine/int_vector.h"
#include "connectivity/live/changes.h"
#include "connectivity/live/near_end.h"
#include "connectivity/live/requirement.h"
#include "connectivity/live/turns_cut.h"
#include "connectivity/rules/effect_context.h"
#include "connectivity/rules/scale.h"

/* server/connectivity */
#include "dirty_units.h"
#include "sight.h"

#include "unit_answers.h"

struct unit_answers {
  struct connection_bits of_supply, of_local;
  int tile;
};

struct unit_record {
  struct unit_answers now, settled;
};

#define SPECHASH_TAG unit_record
#define SPECHASH_INT_KEY_TYPE
#define SPECHASH_IDATA_TYPE struct unit_record *
#define SPECHASH_IDATA_FREE (unit_record_hash_data_free_fn_t) free
#include "spechash.h"

/* What the effects of units ask of one connector */
struct supply {
  const struct requirement *req; /* The one with the widest range */
  bv_unit_types types;
};

static struct {
  struct supply supplies[MAX_CONNECTORS];
  struct effect_list *effects; /* The effects that ask about a supply */
  struct int_vector asked;     /* The connectors that records hold */
  struct unit_interest interest;

  struct unit_record_hash *records;
  struct int_vector changed; /* Ids, perhaps more than once */
} known;

/**********************************************************************//**
  Whether a requirement in an effect of that type asks about a unit's
  supply.
**************************************************************************/
bool unit_answers_asks_supply(enum effect_type type,
                              const struct requirement *preq)
{
  if (preq->source.kind != VUT_CONNECTED_VIA
      || preq->range >= REQ_RANGE_CITY || is_user_effect(type)
      || !connector_ways_all(connector_of_universal(&preq->source),
                             far_end_serves_units)) {
    return FALSE;
  }
  if (preq->range == REQ_RANGE_LOCAL) {
    return (effect_context(type) & CONTEXT_UNIT) != 0;
  }

  return type == EFT_DEFEND_BONUS
         || (effect_context(type)
             & (CONTEXT_UNIT | CONTEXT_TILE | CONTEXT_DEFENDERS_TILE))
                == (CONTEXT_UNIT | CONTEXT_TILE);
}

/**********************************************************************//**
  Whether the effect asks about a unit's supply.
**************************************************************************/
static bool is_units_effect(const struct effect *peffect)
{
  effect_connector_reqs_iterate(peffect, preq) {
    if (unit_answers_asks_supply(peffect->type, preq)) {
      return TRUE;
    }
  } effect_connector_reqs_iterate_end;

  return FALSE;
}

/**********************************************************************//**
  Note what an effect asks about the connections of units.
**************************************************************************/
static bool note_effect(struct effect *peffect, void *data)
{
  (void) data;
  if (is_units_effect(peffect)) {
    effect_list_append(known.effects, peffect);
  }
  effect_connector_reqs_iterate(peffect, preq) {
    struct supply *psupply;

    if (peffect->type == EFT_UNIT_VISION_RADIUS_SQ) {
      BV_SET(known.interest.as_owner, connector_req_id(preq));
    }
    if (!unit_answers_asks_supply(peffect->type, preq)) {
      continue;
    }

    psupply = &known.supplies[connector_req_id(preq)];
    if (psupply->req == NULL || psupply->req->range < preq->range) {
      psupply->req = preq;
    }
    unit_type_iterate(ptype) {
      /* The type in a "Defend_Bonus" is the attacker's. */
      if (peffect->type == EFT_DEFEND_BONUS
          || requirement_fulfilled_by_unit_type(ptype, &peffect->reqs)) {
        BV_SET(psupply->types, utype_index(ptype));
      }
    } unit_type_iterate_end;
  } effect_connector_reqs_iterate_end;

  return TRUE;
}

/**********************************************************************//**
  Prepare for the ruleset that was just loaded.
**************************************************************************/
void unit_answers_init(void)
{
  memset(known.supplies, 0, sizeof(known.supplies));
  memset(&known.interest, 0, sizeof(known.interest));
  if (known.effects == NULL) {
    known.effects = effect_list_new();
  }
  effect_list_clear(known.effects);
  iterate_effect_cache(note_effect, NULL);

  known.asked.size = 0;
  connectors_iterate(pconnector) {
    if (known.supplies[pconnector->id].req != NULL
        || pconnector->uses.by_unit) {
      int_vector_append(&known.asked, pconnector->id);
      BV_SET(known.interest.as_owner, pconnector->id);
    }
    if (connector_keeps_turns(pconnector)) {
      BV_SET(known.interest.as_owner, pconnector->id);
    }
  } connectors_iterate_end;
}

/**********************************************************************//**
  Forget all units. The next safe point records their answers, and reports
  no change.
**************************************************************************/
void unit_answers_reset(void)
{
  if (known.records != NULL) {
    unit_record_hash_destroy(known.records);
    known.records = NULL;
  }
  int_vector_free(&known.changed);
}

/**********************************************************************//**
  The unit is being removed.
**************************************************************************/
void unit_answers_forget(const struct unit *punit)
{
  turns_cut_forget(punit->id);
  if (known.records != NULL) {
    unit_record_hash_remove(known.records, punit->id);
  }
}

/**********************************************************************//**
  The requirement that represents the connector as a supply, or NULL if the
  connector is no supply. The requirement may be negated.
**************************************************************************/
const struct requirement *unit_answers_supply_req(
    const struct connector *pconnector)
{
  return known.supplies[pconnector->id].req;
}

/**********************************************************************//**
  Whether the connector is a supply that can matter to units of that type.
**************************************************************************/
bool unit_answers_supply_applies(const struct connector *pconnector,
                                 const struct unit_type *ptype)
{
  return BV_ISSET(known.supplies[pconnector->id].types, utype_index(ptype));
}

/**********************************************************************//**
  The effects that ask about a supply.
**************************************************************************/
const struct effect_list *unit_answers_effects(void)
{
  return known.effects;
}

/**********************************************************************//**
  The context in which a unit's own effects are evaluated.
**************************************************************************/
struct req_context unit_answers_context(const struct unit *punit)
{
  return (struct req_context){ .player = unit_owner(punit),
                               .city = tile_city(unit_tile(punit)),
                               .tile = unit_tile(punit),
                               .unit = punit,
                               .unittype = unit_type_get(punit) };
}

/**********************************************************************//**
  Whether a requirement of an effect holds for the unit, or may against
  some enemy.
**************************************************************************/
bool unit_answers_may_meet(const struct unit *punit, enum effect_type type,
                           const struct requirement *preq)
{
  struct req_context context = unit_answers_context(punit);

  if (type == EFT_DEFEND_BONUS) {
    context.unit = NULL;
    context.unittype = NULL;
  } else if ((effect_context(type) & CONTEXT_DEFENDERS_TILE) != 0) {
    context.tile = NULL;
    context.city = NULL;
  }

  return is_req_active(&context, NULL, preq, RPT_POSSIBLE);
}

/**********************************************************************//**
  Whether the supply is all that decides one of the unit's effects now.
**************************************************************************/
bool unit_answers_supply_matters(const struct unit *punit,
                                 const struct connector *pconnector)
{
  effect_list_iterate(known.effects, peffect) {
    bool names_supply = peffect->scale != NULL
                        && scale_connector(peffect->scale) == pconnector;
    bool rest_holds = TRUE;

    requirement_vector_iterate(&peffect->reqs, preq) {
      if (is_connector_req(preq)
          && connector_req_id(preq) == pconnector->id) {
        names_supply = TRUE;
      } else {
        rest_holds =
            rest_holds && unit_answers_may_meet(punit, peffect->type, preq);
      }
    } requirement_vector_iterate_end;
    if (names_supply && rest_holds) {
      return TRUE;
    }
  } effect_list_iterate_end;

  return FALSE;
}

/**********************************************************************//**
  Set one connector's bits to the unit's answers at Local range.
**************************************************************************/
static void ask_locally(const struct unit *punit,
                        const struct connector *pconnector,
                        struct connection_bits *bits)
{
  const struct near_end end = near_end_of_unit(punit);
  bool is_joined =
      near_end_can_ask(&end, pconnector)
      && near_end_is_joined(changes_networks(), &end, pconnector);

  BV_SET_VAL(bits->joined, pconnector->id, is_joined);
  BV_SET_VAL(bits->connected, pconnector->id,
             is_joined || near_end_turns_left(&end, pconnector) > 0);
}

/**********************************************************************//**
  Compute all answers that a unit's record holds.
**************************************************************************/
static struct unit_answers ask(const struct unit *punit)
{
  const struct req_context context = unit_answers_context(punit);
  struct unit_answers answers = { .tile = tile_index(unit_tile(punit)) };

  int_vector_iterate(&known.asked, id) {
    const struct connector *pconnector = connector_by_number(id);
    const struct requirement *supply = known.supplies[id].req;

    if (pconnector->uses.by_unit) {
      ask_locally(punit, pconnector, &answers.of_local);
    }
    if (supply != NULL && supply->range == REQ_RANGE_LOCAL) {
      BV_SET_VAL(answers.of_supply.connected, id,
                 BV_ISSET(answers.of_local.connected, id));
      BV_SET_VAL(answers.of_supply.joined, id,
                 BV_ISSET(answers.of_local.joined, id));
    } else if (supply != NULL
               && connector_req_active(&wld.map, &context, NULL, supply)
                      == TRI_YES) {
      BV_SET(answers.of_supply.connected, id);
      BV_SET(answers.of_supply.joined, id);
    }
  } int_vector_iterate_end;

  return answers;
}

/**********************************************************************//**
  Whether two sets of answers are the same.
**************************************************************************/
static bool answers_equal(const struct unit_answers *a,
                          const struct unit_answers *b)
{
  return a->tile == b->tile
         && connection_bits_equal(&a->of_supply, &b->of_supply)
         && connection_bits_equal(&a->of_local, &b->of_local);
}

/**********************************************************************//**
  The unit's record, or NULL.
**************************************************************************/
static struct unit_record *record_find(int unit_id)
{
  struct unit_record *record = NULL;

  if (known.records != NULL) {
    unit_record_hash_lookup(known.records, unit_id, &record);
  }

  return record;
}

/**********************************************************************//**
  The unit's answers as last recorded: for a supply at its widest range, and
  for any other connector at Local range.
**************************************************************************/
struct connection_bits unit_answers_of(const struct unit *punit)
{
  const struct unit_record *record = record_find(punit->id);
  struct unit_answers answers = record != NULL ? record->now : ask(punit);

  int_vector_iterate(&known.asked, id) {
    if (known.supplies[id].req == NULL) {
      BV_SET_VAL(answers.of_supply.connected, id,
                 BV_ISSET(answers.of_local.connected, id));
      BV_SET_VAL(answers.of_supply.joined, id,
                 BV_ISSET(answers.of_local.joined, id));
    }
  } int_vector_iterate_end;

  return answers.of_supply;
}

/**********************************************************************//**
  Record a unit's answers. The first answers do not count as a change.
**************************************************************************/
static void remember(const struct unit *punit, struct unit_answers answers)
{
  struct unit_record *record = record_find(punit->id);

  if (record == NULL) {
    record = fc_malloc(sizeof(*record));
    record->now = record->settled = answers;
    if (known.records == NULL) {
      known.records = unit_record_hash_new();
    }
    unit_record_hash_insert(known.records, punit->id, record);
  } else if (!answers_equal(&answers, &record->now)) {
    record->now = answers;
    int_vector_append(&known.changed, punit->id);
  }
}

/**********************************************************************//**
  Bring all that follows from the unit's connections up to date.
**************************************************************************/
static void ask_again(struct unit *punit, const bv_connectors *suspects)
{
  const struct near_end end = near_end_of_unit(punit);

  near_end_look(&end, suspects);
  int_vector_iterate(&known.asked, id) {
    if (BV_ISSET(*suspects, id)) {
      remember(punit, ask(punit));
      break;
    }
  } int_vector_iterate_end;
  sight_refresh_unit(punit);
}

/**********************************************************************//**
  Update the answers of the units that the dirty set covers.
**************************************************************************/
void unit_answers_note(const struct dirty_set *dirty)
{
  if (BV_ISSET_ANY(known.interest.as_owner)) {
    dirty_units_visit(dirty, &known.interest, ask_again);
  }
}

/**********************************************************************//**
  Append the net changes, and mark them as reported.
**************************************************************************/
void unit_answers_take_changes(struct unit_changes *changes)
{
  int_vector_iterate(&known.changed, id) {
    struct unit_record *record = record_find(id);

    if (record == NULL) {
      continue;
    }
    connection_changes_add(&changes->of_local, id,
                           &record->settled.of_local, &record->now.of_local,
                           record->now.tile != record->settled.tile);
    connection_changes_add(
        &changes->of_supply, id, &record->settled.of_supply,
        &record->now.of_supply, record->now.tile != record->settled.tile);
    record->settled = record->now;
  } int_vector_iterate_end;
  known.changed.size = 0;
}

/**********************************************************************//**
  Release the memory of the changes.
**************************************************************************/
void unit_changes_free(struct unit_changes *changes)
{
  connection_change_vector_free(&changes->of_local);
  connection_change_vector_free(&changes->of_supply);
}

/**********************************************************************//**
  Abort if settling has missed a unit.
**************************************************************************/
void unit_answers_audit(void)
{

  players_iterate(pplayer) {
    unit_list_iterate(pplayer->units, punit) {
      const struct unit_record *record = record_find(punit->id);
      const struct near_end end = near_end_of_unit(punit);
      struct unit_answers answers = ask(punit);

      if (near_end_needs_look(&end)
          || (known.asked.size > 0
              && (record == NULL
                  || !answers_equal(&answers, &record->now)))) {
        log_fatal("Network check failed in turn %d: the connections of the "
                  "%s at (%d, %d) changed, and it was not asked again.",
                  game.info.turn, unit_rule_name(punit),
                  TILE_XY(unit_tile(punit)));
        abort();
      }
    } unit_list_iterate_end;
  } players_iterate_end;
}
