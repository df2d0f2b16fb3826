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
#ifndef FC__CONNECTOR_H
#define FC__CONNECTOR_H

/* A connector is a unit class, plus rules for which tiles a way may cross
 * and where the way must lead. Each unit class is a connector, with the
 * number of the class. The connectors with a section in game.ruleset
 * follow. */

/* utility */
#include "bitvector.h"
#include "fcintl.h"

/* common */
#include "extras.h"
#include "fc_types.h"
#include "name_translation.h"
#include "requirements.h"
#include "unittype.h"

/* common/connectivity */
#include "far_end_kind.h"

#ifdef __cplusplus
extern "C" {
#endif /* __cplusplus */

struct strvec;

/* What a ruleset can ask for in "datafile.options", with a "+" */
#define CONNECTOR_CAPABILITY "connectedvia"

#define MAX_CONNECTOR_SECTIONS 64
#define MAX_CONNECTORS (UCL_LAST + MAX_CONNECTOR_SECTIONS)
#define MAX_CONNECTOR_TRANSFERS 7
#define MAX_CONNECTOR_MEMBERS 8

/* Three ranges of "ConnectedVia", and "Chokepoint" */
#define MAX_CONNECTOR_TILE_REQS 4

BV_DEFINE(bv_connectors, MAX_CONNECTORS);

/* A bit for each row of connector_keys[] */
BV_DEFINE(bv_connector_keys, 32);

/* Some different connectors, in order. Initialize with zeroes. */
struct connector_set {
  int count;
  unsigned char ids[MAX_CONNECTORS];
};

/* What can block a tile */
enum blocker_kind {
  BLOCKER_TILE,
  BLOCKER_CITY,
  BLOCKER_UNIT,
  BLOCKER_ZONE,
  BLOCKER_BARRIER,
  BLOCKER_COUNT
};

/* A connector has a relation for each blocker kind before BLOCKER_ZONE. */
#define BLOCKER_RELATIONS BLOCKER_ZONE

#define MAX_ZONE_RADIUS_SQ 5

#define MAX_CONNECTOR_STEPS 10000
#define MAX_CONNECTOR_COST 65535
#define MAX_CONNECTOR_COUNT 1000
#define MAX_CONNECTOR_GRACE 100
#define CONNECTOR_NO_LIMIT (-1)

/* Whose view counts in an enabler's "target_reqs". With CVIEW_UNSET, the
 * range and the action decide. */
#define SPECENUM_NAME connector_view
#define SPECENUM_VALUE0 CVIEW_CONTEXT
#define SPECENUM_VALUE0NAME "Context"
#define SPECENUM_VALUE1 CVIEW_ACTOR
#define SPECENUM_VALUE1NAME "Actor"
#define SPECENUM_COUNT CVIEW_UNSET
#include "specenum_gen.h"

/* Which adjacent passable tiles are linked */
#define SPECENUM_NAME connector_links
#define SPECENUM_VALUE0 CLINKS_MOVES
#define SPECENUM_VALUE0NAME "Moves"
#define SPECENUM_VALUE1 CLINKS_ADJACENT
#define SPECENUM_VALUE1NAME "Adjacent"
#define SPECENUM_VALUE2 CLINKS_CARDINAL
#define SPECENUM_VALUE2NAME "Cardinal"
#include "specenum_gen.h"

struct connector_transfer {
  struct unit_class *uclass;
  const struct impr_type *building; /* NULL for any city */
};

/* How the ruleset's requirements use a connector */
struct connector_uses {
  bool directly;    /* By a rule that is not another connector's */
  bool as_part;     /* As a member or an inner connector */
  bool by_city;     /* At City range */
  bool by_far_city; /* At City range, in the "to_reqs" of a connector */
  bool by_player;   /* At Player range */
  bool by_player_in_city; /* That, or a shortage, in a rule of cities */
  bool by_unit;           /* At Local range */
  bool for_units; /* At Local range, or a tile range in a unit's effect */
  bool by_chokepoint;
  bool by_route;  /* For one trade route at a time */
  bool by_work;   /* To allow an activity or an action */
  bool by_target; /* As 'by_work', in the view of the target's owner */

  /* What effects scale by, at each range: masks of enum scale_number */
  unsigned city_numbers, unit_numbers, player_numbers;
  int longest; /* The most steps or cost that an effect tells apart */

  /* Of this connector's own network, by any connector that it is a way of
   */
  bool way_for_cities; /* At City or Player range */
  bool way_for_costs;  /* For the number "Cost" */
  int way_longest;

  /* The requirements at a tile range that can shape a city's output */
  int tile_req_count;
  struct requirement tile_reqs[MAX_CONNECTOR_TILE_REQS];
};

struct connector {
  int id;
  bv_connector_keys given_keys;   /* The keys in the connector's section */
  bv_connector_keys cleared_keys; /* Those of them that are "" */
  const struct connector *like;
  struct connector_set members; /* Of "any_of" */
  struct name_translation name; /* Only with a section */
  struct unit_class *uclass;
  struct requirement_vector blocker_reqs;
  enum connector_relation relations[BLOCKER_RELATIONS];
  bv_unit_types harmless; /* The types that fail 'blocker_reqs' */
  int zone_radius_sq;
  uint32_t barriers; /* By barrier_bit() */
  enum connector_view view;

  enum connector_to to;
  bv_extras to_extras;
  enum connector_relation to_relation; /* CREL_COUNT without the key */
  bool exclude_self;
  bool distinct_extras;
  int min_count;
  struct requirement_vector to_reqs;
  bv_unit_types far_types; /* The types that meet 'to_reqs' */

  int max_steps, max_cost; /* CONNECTOR_NO_LIMIT without the key */

  enum connector_links links;
  struct {
    int count;
    struct connector_transfer p[MAX_CONNECTOR_TRANSFERS];
  } transfers;

  int grace_turns, min_cities, yield;

  char noun[MAX_LEN_NAME];    /* For one far end. Not translated. */
  char label[MAX_LEN_NAME];   /* Of what is cut off. Not translated. */
  char graphic[MAX_LEN_NAME]; /* Of the mirror building */
  struct strvec *helptext;
  struct connector_uses uses;

  /* The connectors whose networks give this one's answer: see ways.h */
  struct connector_set ways;
  struct connector_set inner_ways; /* The ways of its inner connectors */

  /* Some input of its answers has no change event. */
  bool reads_untracked;
};

void connectors_clear(void);
void connectors_visit_slots(void (*visit)(struct connector *pconnector));
struct connector *connectors_defaults(void);
int connectors_section_count(void);

struct connector *connector_new(void);
struct connector *connector_by_number(int id);
struct connector *connector_next(const struct connector *previous);
struct connector *connector_by_rule_name(const char *name);
const struct name_translation *connector_names(
    const struct connector *pconnector);
const char *connector_rule_name(const struct connector *pconnector);
const char *connector_name_translation(const struct connector *pconnector);

bool connector_has_section(const struct connector *pconnector);
bool connector_is_in_ruleset(const struct connector *pconnector);
bool connector_is_shown(const struct connector *pconnector);
bool connector_keeps_turns(const struct connector *pconnector);
bool connector_is_signalled(const struct connector *pconnector);
bool connector_can_cut_cities(const struct connector *pconnector);
void connector_find_unit_types(struct connector *pconnector);

bool connector_has_far_type_on(const struct connector *pconnector,
                               const struct tile *ptile);

void connector_set_add(struct connector_set *set,
                       const struct connector *pconnector);
bool connector_set_has(const struct connector_set *set,
                       const struct connector *pconnector);

bool connector_ways_all(const struct connector *pconnector,
                        bool (*test)(enum connector_to to));
bool connector_has_way_from(const struct connector *pconnector,
                            enum far_end_source source);

#define connector_set_iterate(_set, _connector)                  \
  for (int _connector##_at = 0; _connector##_at < (_set)->count; \
       _connector##_at++) {                                      \
    struct connector *_connector =                               \
        connector_by_number((_set)->ids[_connector##_at]);

#define connector_set_iterate_end }

#define connector_ways_iterate(_connector, _way) \
  connector_set_iterate(&(_connector)->ways, _way)

#define connector_ways_iterate_end connector_set_iterate_end

#define connectors_iterate(_connector)                      \
  for (struct connector *_connector = connector_next(NULL); \
       _connector != NULL; _connector = connector_next(_connector)) {

#define connectors_iterate_end }

#define connector_sections_iterate(_connector)                            \
  for (int _connector##_at = 0;                                           \
       _connector##_at < connectors_section_count(); _connector##_at++) { \
    struct connector *_connector =                                        \
        connector_by_number(UCL_LAST + _connector##_at);

#define connector_sections_iterate_end }

/**********************************************************************//**
  Where the connector leads in a requirement of that range.
**************************************************************************/
static inline enum connector_to connector_to_at(
    const struct connector *pconnector, enum req_range range)
{
  if (connector_to_is_valid(pconnector->to)) {
    return pconnector->to;
  }
  if (range == REQ_RANGE_LOCAL) {
    return CTO_OWN_CITY;
  }

  return range == REQ_RANGE_CITY ? CTO_CAPITAL : CTO_CITY;
}

/**********************************************************************//**
  Whether the type meets "blocker_reqs".
**************************************************************************/
static inline bool connector_is_blocked_by(
    const struct connector *pconnector, const struct unit_type *ptype)
{
  return !BV_ISSET(pconnector->harmless, utype_index(ptype));
}

/**********************************************************************//**
  The connector's limit, in steps or in move fragments; or
  CONNECTOR_NO_LIMIT.
**************************************************************************/
static inline int connector_limit(const struct connector *pconnector)
{
  return MAX(pconnector->max_steps, pconnector->max_cost);
}

/**********************************************************************//**
  Whether the connector has a limit on length.
**************************************************************************/
static inline bool connector_is_limited(const struct connector *pconnector)
{
  return connector_limit(pconnector) != CONNECTOR_NO_LIMIT;
}

/**********************************************************************//**
  Whether the connector limits the move cost, rather than the steps.
**************************************************************************/
static inline bool connector_limits_cost(const struct connector *pconnector)
{
  return pconnector->max_cost != CONNECTOR_NO_LIMIT;
}

/**********************************************************************//**
  Whether searches of the connector's network read move costs.
**************************************************************************/
static inline bool connector_reads_costs(const struct connector *pconnector)
{
  return connector_limits_cost(pconnector)
         || pconnector->uses.way_for_costs;
}

/**********************************************************************//**
  Whether the connector has "any_of", and so no network of its own.
**************************************************************************/
static inline bool connector_has_members(const struct connector *pconnector)
{
  return pconnector->members.count > 0;
}

/**********************************************************************//**
  The first of the connector's ways, which is the only one without "any_of".
**************************************************************************/
static inline const struct connector *connector_first_way(
    const struct connector *pconnector)
{
  return connector_by_number(pconnector->ways.ids[0]);
}

/**********************************************************************//**
  Whether the connector leads to tiles, and not to cities.
**************************************************************************/
static inline bool connector_leads_to_tiles(
    const struct connector *pconnector)
{
  return far_end_kinds[pconnector->to].source == FAR_TILES;
}

/**********************************************************************//**
  The lowest relation to the viewer that the owner or holder of a far end
  may have.
**************************************************************************/
static inline enum connector_relation connector_least_holder(
    const struct connector *pconnector)
{
  return pconnector->to_relation != CREL_COUNT
             ? pconnector->to_relation
             : far_end_kinds[pconnector->to].least;
}

/* The extras of a connector's "to_extra" */
#define connector_extras_iterate(_connector, _extra) \
  extra_type_iterate(_extra) {                       \
    if (BV_ISSET((_connector)->to_extras, extra_index(_extra))) {
#define connector_extras_iterate_end \
  }                                  \
  }                                  \
  extra_type_iterate_end

#ifdef __cplusplus
}
#endif /* __cplusplus */

#endif /* FC__CONNECTOR_H */
