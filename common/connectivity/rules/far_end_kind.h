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
#ifndef FC__FAR_END_KIND_H
#define FC__FAR_END_KIND_H

/* What each value of "to" means. Code reads a kind's row and never tests
 * for a particular kind, so that a new kind needs no change elsewhere. */

/* common */
#include "effects.h"

/* common/connectivity */
#include "relation.h"

#ifdef __cplusplus
extern "C" {
#endif /* __cplusplus */

#define SPECENUM_NAME connector_to
#define SPECENUM_VALUE0 CTO_CITY
#define SPECENUM_VALUE0NAME "City"
#define SPECENUM_VALUE1 CTO_CAPITAL
#define SPECENUM_VALUE1NAME "Capital"
#define SPECENUM_VALUE2 CTO_GOV_CENTER
#define SPECENUM_VALUE2NAME "GovCenter"
#define SPECENUM_VALUE3 CTO_PARTNER
#define SPECENUM_VALUE3NAME "Partner"
#define SPECENUM_VALUE4 CTO_OWN_CITY
#define SPECENUM_VALUE4NAME "OwnCity"
#define SPECENUM_VALUE5 CTO_TEAM_CITY
#define SPECENUM_VALUE5NAME "TeamCity"
#define SPECENUM_VALUE6 CTO_ALLIED_CITY
#define SPECENUM_VALUE6NAME "AlliedCity"
#define SPECENUM_VALUE7 CTO_ANY_CITY
#define SPECENUM_VALUE7NAME "AnyCity"
#define SPECENUM_VALUE8 CTO_EXTRA
#define SPECENUM_VALUE8NAME "Extra"
#define SPECENUM_VALUE9 CTO_TILE
#define SPECENUM_VALUE9NAME "Tile"
#define SPECENUM_VALUE10 CTO_ACTOR
#define SPECENUM_VALUE10NAME "Actor"
#define SPECENUM_VALUE11 CTO_UNIT
#define SPECENUM_VALUE11NAME "Unit"
#define SPECENUM_VALUE12 CTO_HOME
#define SPECENUM_VALUE12NAME "Home"
#define SPECENUM_COUNT CTO_UNSET
#include "specenum_gen.h"

enum far_end_source {
  FAR_ASKER,   /* The city that the question is about */
  FAR_PARTNER, /* The other party to a route or an action */
  FAR_ACTOR,   /* The tile of the acting unit */
  FAR_HOME,    /* The home city of the unit that the question is about */
  FAR_CITIES,  /* Any city that fits the row */
  FAR_TILES    /* Any open tile that fits the connector */
};

/* What must be on a tile of FAR_TILES */
enum far_end_feature {
  FEATURE_NONE,
  FEATURE_EXTRA, /* One of "to_extra" */
  FEATURE_UNIT   /* A unit whose type meets "to_reqs" */
};

struct far_end_kind {
  const char *phrase; /* To follow "to". Not translated; NULL for extras. */
  enum far_end_source source;
  enum connector_relation least; /* Of the owner, with the viewer */

  /* A rank that the city must have, or NULL, and the rank's effect */
  bool (*has_rank)(const struct city *pcity);
  enum effect_type rank_effect;
  bool rank_is_live; /* The rank can change with no change event. */

  enum far_end_feature feature;
};

extern const struct far_end_kind far_end_kinds[CTO_UNSET + 1];

/**********************************************************************//**
  Whether the far end follows from the city that a question is about.
**************************************************************************/
static inline bool far_end_needs_city(enum connector_to to)
{
  return far_end_kinds[to].source == FAR_ASKER
         || far_end_kinds[to].source == FAR_PARTNER;
}

/**********************************************************************//**
  Whether the question names the far end.
**************************************************************************/
static inline bool far_end_is_named(enum connector_to to)
{
  return far_end_kinds[to].source != FAR_CITIES
         && far_end_kinds[to].source != FAR_TILES;
}

/**********************************************************************//**
  Whether a city, by itself, has an answer that can be no.
**************************************************************************/
static inline bool far_end_serves_cities(enum connector_to to)
{
  return !far_end_is_named(to) || far_end_kinds[to].source == FAR_PARTNER;
}

/**********************************************************************//**
  Whether a unit, by itself, has an answer.
**************************************************************************/
static inline bool far_end_serves_units(enum connector_to to)
{
  return !far_end_is_named(to) || far_end_kinds[to].source == FAR_HOME;
}

/**********************************************************************//**
  Whether a tile, by itself, has an answer.
**************************************************************************/
static inline bool far_end_serves_tiles(enum connector_to to)
{
  return !far_end_is_named(to);
}

/**********************************************************************//**
  Whether the far ends are the tiles with one of "to_extra".
**************************************************************************/
static inline bool far_end_is_extra(enum connector_to to)
{
  return far_end_kinds[to].feature == FEATURE_EXTRA;
}

/**********************************************************************//**
  Whether the far ends are the tiles with certain units.
**************************************************************************/
static inline bool far_end_is_unit(enum connector_to to)
{
  return far_end_kinds[to].feature == FEATURE_UNIT;
}

#ifdef __cplusplus
}
#endif /* __cplusplus */

#endif /* FC__FAR_END_KIND_H */
