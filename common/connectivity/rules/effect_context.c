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

#include "effect_context.h"

/* get_world_bonus() */
#define OF_WORLD 0
/* get_player_bonus() */
#define OF_PLAYER CONTEXT_PLAYER
/* get_city_output_bonus(), get_building_bonus() and the like */
#define OF_CITY (OF_PLAYER | CONTEXT_CITY)
/* get_city_bonus(), get_tile_output_bonus(), get_unittype_bonus() */
#define AT_TILE (OF_CITY | CONTEXT_TILE)
/* get_unit_bonus(), whose city is the one that the unit is in */
#define OF_UNIT (AT_TILE | CONTEXT_UNIT)
#define OF_ROUTE (AT_TILE | CONTEXT_ONE_PARTNER)
#define OUTPUT CONTEXT_SHAPES_OUTPUT

/* The contexts are those of the callers that apply each effect, not of the
 * AI's estimates. Only scripts ask for a user effect, and choose its
 * context. "Move_Bonus" and "Upkeep_Factor" have a unit for connector
 * requirements only. */
static const struct {
  enum effect_type type;
  unsigned context;
} effects[] = {
  { EFT_TECH_PARASITE, OF_PLAYER },
  { EFT_AIRLIFT, AT_TILE },
  { EFT_ANY_GOVERNMENT, OF_PLAYER },
  { EFT_CAPITAL_CITY, AT_TILE },
  { EFT_ENABLE_NUKE, OF_PLAYER },
  { EFT_ENABLE_SPACE, OF_PLAYER },
  { EFT_SPECIALIST_OUTPUT, OF_CITY | OUTPUT },
  { EFT_OUTPUT_BONUS, OF_CITY | OUTPUT },
  { EFT_OUTPUT_BONUS_2, OF_CITY | OUTPUT },
  { EFT_OUTPUT_ADD_TILE, AT_TILE | OUTPUT },
  { EFT_OUTPUT_INC_TILE, AT_TILE | OUTPUT },
  { EFT_OUTPUT_PER_TILE, AT_TILE | OUTPUT },
  { EFT_OUTPUT_WASTE_PCT, OF_CITY | OUTPUT },
  { EFT_FORCE_CONTENT, AT_TILE | OUTPUT },
  { EFT_GIVE_IMM_TECH, OF_CITY },
  { EFT_GROWTH_FOOD, AT_TILE },
  { EFT_SHRINK_FOOD, AT_TILE },
  { EFT_HAVE_EMBASSIES, OF_PLAYER },
  { EFT_MAKE_CONTENT, AT_TILE | OUTPUT },
  { EFT_MAKE_CONTENT_MIL, AT_TILE | OUTPUT },
  { EFT_MAKE_CONTENT_MIL_PER, AT_TILE | OUTPUT },
  { EFT_MAKE_HAPPY, AT_TILE | OUTPUT },
  { EFT_NO_ANARCHY, OF_PLAYER },
  { EFT_NUKE_PROOF, AT_TILE },
  { EFT_POLLU_POP_PCT, AT_TILE },
  { EFT_POLLU_POP_PCT_2, AT_TILE },
  { EFT_POLLU_PROD_PCT, AT_TILE },
  { EFT_REVEAL_CITIES, OF_PLAYER },
  { EFT_REVEAL_MAP, OF_PLAYER },
  { EFT_INCITE_COST_PCT, AT_TILE },
  { EFT_SIZE_ADJ, AT_TILE },
  { EFT_SIZE_UNLIMIT, AT_TILE },
  { EFT_SS_STRUCTURAL, OF_CITY },
  { EFT_SS_COMPONENT, OF_CITY },
  { EFT_SS_MODULE, OF_CITY },
  { EFT_SPY_RESISTANT, AT_TILE },
  { EFT_MOVE_BONUS, OF_UNIT },
  { EFT_UNIT_NO_LOSE_POP, OF_UNIT },
  { EFT_UNIT_RECOVER, OF_UNIT },
  { EFT_UPGRADE_UNIT, OF_PLAYER },
  { EFT_UPKEEP_FREE, OF_CITY | OUTPUT },
  { EFT_TECH_UPKEEP_FREE, OF_PLAYER },
  { EFT_NO_UNHAPPY, AT_TILE | OUTPUT },
  { EFT_VETERAN_BUILD, AT_TILE },
  { EFT_VETERAN_COMBAT, OF_UNIT },
  { EFT_HP_REGEN, OF_UNIT },
  { EFT_CITY_VISION_RADIUS_SQ, AT_TILE },
  { EFT_UNIT_VISION_RADIUS_SQ, OF_PLAYER | CONTEXT_UNIT | CONTEXT_TILE },
  { EFT_DEFEND_BONUS, AT_TILE },
  { EFT_TRADE_ROUTE_PCT, OF_ROUTE | OUTPUT },
  { EFT_GAIN_AI_LOVE, OF_PLAYER },
  { EFT_TURN_YEARS, OF_WORLD },
  { EFT_SLOW_DOWN_TIMELINE, OF_WORLD },
  { EFT_CIVIL_WAR_CHANCE, OF_PLAYER },
  { EFT_MIGRATION_PCT, AT_TILE },
  { EFT_EMPIRE_SIZE_BASE, OF_PLAYER },
  { EFT_EMPIRE_SIZE_STEP, OF_PLAYER },
  { EFT_MAX_RATES, OF_PLAYER },
  { EFT_MARTIAL_LAW_EACH, AT_TILE | OUTPUT },
  { EFT_MARTIAL_LAW_MAX, AT_TILE | OUTPUT },
  { EFT_RAPTURE_GROW, AT_TILE },
  { EFT_REVOLUTION_UNHAPPINESS, AT_TILE },
  { EFT_HAS_SENATE, OF_PLAYER },
  { EFT_INSPIRE_PARTISANS, AT_TILE },
  { EFT_HAPPINESS_TO_GOLD, AT_TILE | OUTPUT },
  { EFT_FANATICS, OF_PLAYER },
  { EFT_NO_DIPLOMACY, OF_PLAYER },
  { EFT_TRADE_REVENUE_BONUS, OF_ROUTE },
  { EFT_UNHAPPY_FACTOR, OF_PLAYER | OUTPUT },
  { EFT_UPKEEP_FACTOR, OF_PLAYER | CONTEXT_UNIT },
  { EFT_UNIT_UPKEEP_FREE_PER_CITY, OF_CITY | OUTPUT },
  { EFT_OUTPUT_WASTE, OF_CITY | OUTPUT },
  { EFT_OUTPUT_WASTE_BY_DISTANCE, OF_CITY | OUTPUT },
  { EFT_OUTPUT_PENALTY_TILE, AT_TILE | OUTPUT },
  { EFT_OUTPUT_INC_TILE_CELEBRATE, AT_TILE | OUTPUT },
  { EFT_CITY_UNHAPPY_SIZE, OF_PLAYER },
  { EFT_CITY_RADIUS_SQ, AT_TILE | OUTPUT },
  { EFT_CITY_BUILD_SLOTS, AT_TILE },
  { EFT_UPGRADE_PRICE_PCT, OF_PLAYER },
  { EFT_VISIBLE_WALLS, AT_TILE },
  { EFT_TECH_COST_FACTOR, OF_PLAYER },
  { EFT_SHIELD2GOLD_FACTOR, OF_PLAYER },
  { EFT_TILE_WORKABLE, AT_TILE | OUTPUT },
  { EFT_CITY_IMAGE, AT_TILE },
  { EFT_IMPR_BUILD_COST_PCT, OF_CITY },
  { EFT_MAX_TRADE_ROUTES, AT_TILE },
  { EFT_GOV_CENTER, AT_TILE | OUTPUT },
  { EFT_COMBAT_ROUNDS, OF_UNIT },
  { EFT_IMPR_BUY_COST_PCT, OF_CITY },
  { EFT_UNIT_BUILD_COST_PCT, AT_TILE },
  { EFT_UNIT_BUY_COST_PCT, AT_TILE },
  { EFT_NOT_TECH_SOURCE, OF_PLAYER },
  { EFT_ENEMY_CITIZEN_UNHAPPY_PCT, AT_TILE | OUTPUT },
  { EFT_IRRIGATION_PCT, AT_TILE | OUTPUT },
  { EFT_MINING_PCT, AT_TILE | OUTPUT },
  { EFT_OUTPUT_TILE_PUNISH_PCT, AT_TILE | OUTPUT },
  { EFT_UNIT_BRIBE_COST_PCT, OF_UNIT },
  { EFT_VICTORY, OF_PLAYER },
  { EFT_PERFORMANCE, AT_TILE },
  { EFT_HISTORY, AT_TILE },
  { EFT_NATION_PERFORMANCE, OF_PLAYER },
  { EFT_NATION_HISTORY, OF_PLAYER },
  { EFT_TURN_FRAGMENTS, OF_WORLD },
  { EFT_MAX_STOLEN_GOLD_PM, AT_TILE },
  { EFT_THIEFS_SHARE_PM, OF_UNIT },
  { EFT_RETIRE_PCT, OF_UNIT },
  { EFT_ILLEGAL_ACTION_MOVE_COST, OF_PLAYER | CONTEXT_UNIT },
  { EFT_HAVE_CONTACTS, OF_PLAYER },
  { EFT_CASUS_BELLI_CAUGHT, AT_TILE },
  { EFT_CASUS_BELLI_SUCCESS, AT_TILE },
  { EFT_ACTION_ODDS_PCT, OF_CITY | CONTEXT_UNIT },
  { EFT_BORDER_VISION, OF_PLAYER },
  { EFT_STEALINGS_IGNORE, OF_UNIT },
  { EFT_OUTPUT_WASTE_BY_REL_DISTANCE, OF_CITY | OUTPUT },
  { EFT_SABOTEUR_RESISTANT, AT_TILE },
  { EFT_UNIT_SLOTS, AT_TILE },
  { EFT_ATTACK_BONUS, OF_UNIT | CONTEXT_DEFENDERS_TILE },
  { EFT_CONQUEST_TECH_PCT, OF_UNIT },
  { EFT_ACTION_SUCCESS_MOVE_COST, OF_UNIT },
  { EFT_ACTION_SUCCESS_TARGET_MOVE_COST, OF_UNIT },
  { EFT_INFRA_POINTS, AT_TILE },
  { EFT_FORTIFY_DEFENSE_BONUS, OF_UNIT },
  { EFT_MAPS_STOLEN_PCT, OF_PLAYER | CONTEXT_UNIT },
  { EFT_UNIT_SHIELD_VALUE_PCT, OF_PLAYER | CONTEXT_UNIT },
  { EFT_CASUS_BELLI_COMPLETE, AT_TILE },
  { EFT_ILLEGAL_ACTION_HP_COST, OF_PLAYER | CONTEXT_UNIT },
  { EFT_POPCOST_FREE, AT_TILE },
  { EFT_HEAL_UNIT_PCT, OF_UNIT },
  { EFT_NUKE_BLAST_RADIUS_1_SQ, OF_PLAYER | CONTEXT_TILE },
  { EFT_BORDER_STRENGTH_PCT, AT_TILE },
  { EFT_ACTION_RESIST_PCT, OF_CITY | CONTEXT_UNIT },
  { EFT_OUTPUT_BONUS_ABSOLUTE, OF_CITY | OUTPUT },
  { EFT_MIN_HP_PCT, OF_UNIT },
  { EFT_HP_REGEN_2, OF_UNIT },
  { EFT_TECH_PARASITE_PCT_MAX, OF_PLAYER },
  { EFT_HEALTH_PCT, AT_TILE },
  { EFT_ACTIVITY_TIME, CONTEXT_TILE },
  { EFT_SURPLUS_WASTE_PCT, OF_CITY | OUTPUT },
  { EFT_SURPLUS_WASTE_PCT_BY_REL_DISTANCE, OF_CITY | OUTPUT },
  { EFT_IMPR_UPKEEP_REDUCTION, AT_TILE | OUTPUT },
  { EFT_USER_EFFECT_1, OF_UNIT },
  { EFT_USER_EFFECT_2, OF_UNIT },
  { EFT_USER_EFFECT_3, OF_UNIT },
  { EFT_USER_EFFECT_4, OF_UNIT },
};

FC_STATIC_ASSERT(ARRAY_SIZE(effects) == EFT_COUNT, a_row_for_each_effect);

/**********************************************************************//**
  The context of an effect type, as a mask of 'enum context_trait'.
**************************************************************************/
unsigned effect_context(enum effect_type type)
{
  fc_assert_ret_val(effects[type].type == type, OF_UNIT);

  return effects[type].context;
}

/**********************************************************************//**
  Whether effects of that type are about a unit. "Defend_Bonus" has no unit
  in its context, but has the defender's tile.
**************************************************************************/
bool effect_is_about_unit(enum effect_type type)
{
  return type == EFT_DEFEND_BONUS
         || ((effect_context(type) & CONTEXT_UNIT) != 0
             && !is_user_effect(type));
}
