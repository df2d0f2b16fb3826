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
#include "astring.h"
#include "fcintl.h"

/* common */
#include "city.h"
#include "movement.h"

/* common/connectivity */
#include "key_text.h"
#include "rules_text.h"
#include "scale.h"

#include "effect_text.h"

/**********************************************************************//**
  The name of the output that the effect is limited to.
**************************************************************************/
static const char *output_name(const struct effect *peffect)
{
  requirement_vector_iterate(&peffect->reqs, preq) {
    if (preq->source.kind == VUT_OTYPE && preq->present) {
      return get_output_name(preq->source.value.outputtype);
    }
  } requirement_vector_iterate_end;

  return Q_("?effect:output");
}

/**********************************************************************//**
  The words for an effect whose value is a percentage, or NULL. A %s stands
  for an output.
**************************************************************************/
static const char *words_of_percentage(const struct effect *peffect)
{
  bool is_trade = output_name(peffect) == get_output_name(O_TRADE);

  switch (peffect->type) {
  case EFT_OUTPUT_BONUS:
  case EFT_OUTPUT_BONUS_2:
    return "%s";
  case EFT_OUTPUT_WASTE:
    if (is_trade) {
      return Q_("?effect:corruption");
    }
    /* TRANS: follows "+10%"; %s is an output, like "Trade" */
    return _("waste of %s");
  case EFT_OUTPUT_WASTE_PCT:
    if (is_trade) {
      /* TRANS: follows "+10%" */
      return _("of corruption saved");
    }
    /* TRANS: follows "+10%"; %s is an output, like "Trade" */
    return _("of wasted %s saved");
  case EFT_OUTPUT_PER_TILE:
    /* TRANS: follows "+10%"; %s is an output, like "Trade" */
    return _("%s from tiles");
  case EFT_ATTACK_BONUS:
    return Q_("?effect:attack");
  case EFT_DEFEND_BONUS:
  case EFT_FORTIFY_DEFENSE_BONUS:
    return Q_("?effect:defense");
  case EFT_HP_REGEN:
  case EFT_HP_REGEN_2:
    return Q_("?effect:healing");
  case EFT_GROWTH_FOOD:
    return Q_("?effect:food kept on growth");
  case EFT_HEALTH_PCT:
    return Q_("?effect:health");
  case EFT_TRADE_ROUTE_PCT:
    return Q_("?effect:trade from routes");
  case EFT_INCITE_COST_PCT:
    return Q_("?effect:price to incite");
  case EFT_UNIT_BRIBE_COST_PCT:
    return Q_("?effect:price to bribe");
  case EFT_UNIT_BUILD_COST_PCT:
    return Q_("?effect:cost of units");
  case EFT_IMPR_BUILD_COST_PCT:
    return Q_("?effect:cost of buildings");
  default:
    return NULL;
  }
}

/**********************************************************************//**
  The words for an effect whose value is that count, or NULL. A %s stands
  for an output.
**************************************************************************/
static const char *words_of_count(enum effect_type type, int count)
{
  switch (type) {
  case EFT_MAKE_CONTENT:
  case EFT_FORCE_CONTENT:
    return PL_("content citizen", "content citizens", count);
  case EFT_MAKE_HAPPY:
    return PL_("happy citizen", "happy citizens", count);
  case EFT_MOVE_BONUS:
    return PL_("move", "moves", count);
  case EFT_UNIT_RECOVER:
    return PL_("hit point a turn", "hit points a turn", count);
  case EFT_MAX_TRADE_ROUTES:
    return PL_("trade route", "trade routes", count);
  case EFT_SIZE_ADJ:
    return Q_("?effect:largest city size");
  case EFT_OUTPUT_BONUS_ABSOLUTE:
    return "%s";
  case EFT_OUTPUT_ADD_TILE:
  case EFT_OUTPUT_INC_TILE:
    /* TRANS: follows "+1"; %s is an output, like "Trade" */
    return _("%s from a tile");
  case EFT_UPKEEP_FACTOR:
    /* TRANS: follows "+1"; %s is an output, like "Food" */
    return _("times the upkeep in %s");
  default:
    return NULL;
  }
}

/**********************************************************************//**
  Append what that value of the effect gives, like "+25% attack".
**************************************************************************/
void effect_text_value(const struct effect *peffect, int value,
                       struct astring *text)
{
  const char *words = words_of_percentage(peffect);

  astr_add(text, words != NULL ? "%+d%% " : "%+d ", value);
  words = words != NULL ? words : words_of_count(peffect->type, abs(value));
  if (words != NULL) {
    astr_add(text, words, output_name(peffect));
  } else if (peffect->type == EFT_TRADE_REVENUE_BONUS) {
    astr_add(text, _("points of a caravan's bonus"));
  } else {
    astr_add(text, "%s", effect_type_name(peffect->type));
  }
}

/**********************************************************************//**
  Append the name of one of the things that "Count" counts.
**************************************************************************/
static void add_counted(const struct connector *pconnector,
                        struct astring *text)
{
  struct astring extras = ASTRING_INIT;

  if (pconnector->noun[0] != '\0') {
    astr_add(text, "%s", Q_(pconnector->noun));
  } else if (far_end_is_extra(pconnector->to)) {
    /* TRANS: follows "for each"; %s is extras, like "Silk or Wine" */
    astr_add(text,
             pconnector->distinct_extras ? _("kind of %s")
                                         : _("source of %s"),
             rules_text_to_extras(pconnector, &extras));
  } else {
    /* TRANS: follows "for each"; %s is a connector */
    astr_add(text, _("place reached by %s"),
             connector_name_translation(pconnector));
  }
  astr_free(&extras);
}

/**********************************************************************//**
  Append what one unit of the scale's number is, to follow "for each".
**************************************************************************/
static void add_unit(const struct effect_scale *scale, struct astring *text)
{
  const char *via = connector_name_translation(scale_connector(scale));

  switch (scale->number) {
  case SCALE_COUNT:
    add_counted(scale_connector(scale), text);
    break;
  case SCALE_STEPS:
    /* TRANS: follows "for each"; %s is a connector */
    astr_add(text, _("step of %s"), via);
    break;
  case SCALE_COST:
    /* TRANS: follows "for each"; a number of move points, like "1/3" ... a connector */
    astr_add(text, _("%s MP of %s"), move_points_text(scale->every, TRUE),
             via);
    break;
  case SCALE_TURNS_CUT:
    /* TRANS: follows "for each"; %s is a connector */
    astr_add(text, _("turn cut off from %s"), via);
    break;
  case SCALE_CITIES:
    /* TRANS: follows "for each"; %s is a connector */
    astr_add(text, _("city of yours with %s"), via);
    break;
  case SCALE_SHORTAGE:
  case SCALE_NUMBERS:
    /* TRANS: follows "for each"; %s is a connector */
    astr_add(text, _("%s that you are short of"), via);
    break;
  }
}

/**********************************************************************//**
  Append what an effect that scales gives, with its cap.
**************************************************************************/
void effect_text_scaled(const struct effect *peffect, struct astring *text)
{
  const struct effect_scale *scale = peffect->scale;
  struct astring gain = ASTRING_INIT, unit = ASTRING_INIT,
                 most = ASTRING_INIT;

  effect_text_value(peffect, peffect->value, &gain);
  add_unit(scale, &unit);
  astr_set(&most, words_of_percentage(peffect) != NULL ? "%d%%" : "%d",
           effect_utmost_value(peffect));

  if (scale->number == SCALE_TURNS_CUT && scale->most == 1) {
    /* TRANS: "-1 move" ... a number */
    astr_add(text,
             PL_("%s after %d turn cut off", "%s after %d turns cut off",
                 scale->every),
             astr_str(&gain), scale->every);
  } else if (scale->every == 1 || scale->number == SCALE_COST) {
    /* TRANS: "+1 content citizen" ... "luxury" ... "4" */
    astr_add(text, _("%s for each %s, up to %s"), astr_str(&gain),
             astr_str(&unit), astr_str(&most));
  } else {
    /* TRANS: "+1% corruption" ... "step of Trade Network" ... a number ... "20%" */
    astr_add(text, _("%s for each %s, in groups of %d, up to %s"),
             astr_str(&gain), astr_str(&unit), scale->every,
             astr_str(&most));
  }
  astr_free(&gain);
  astr_free(&unit);
  astr_free(&most);
}

/**********************************************************************//**
  Append a line on an effect that scales, with a sentence for each of its
  requirements.
**************************************************************************/
void effect_text_in_full(const struct effect *peffect, struct astring *text)
{
  struct astring gain = ASTRING_INIT;
  char buf[MAX_LEN_PACKET] = "";

  effect_text_scaled(peffect, &gain);
  requirement_vector_iterate(&peffect->reqs, preq) {
    if (preq->source.kind != VUT_OTYPE || !preq->present) {
      key_text_add_req(preq, buf, sizeof(buf));
    }
  } requirement_vector_iterate_end;

  /* TRANS: "+1 content citizen for each luxury, up to 4" ... sentences like " Requires Marketplace in the city." */
  astr_add_line(text, Q_("?effect:%s.%s"), astr_str(&gain), buf);
  astr_free(&gain);
}

/**********************************************************************//**
  Append a line for each effect that scales by a number of the connector.
**************************************************************************/
void effect_text_of_connector(const struct connector *pconnector,
                              struct astring *text)
{
  effect_list_iterate(scaled_effects(), peffect) {
    if (scale_connector(peffect->scale) == pconnector) {
      effect_text_in_full(peffect, text);
    }
  } effect_list_iterate_end;
}
