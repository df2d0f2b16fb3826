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

#include <limits.h>
#include <stddef.h>

/* utility */
#include "fcintl.h"
#include "string_vector.h"

/* common */
#include "extras.h"
#include "game.h"
#include "unittype.h"

/* common/connectivity */
#include "key_text.h"
#include "nesting.h"
#include "tile_reqs.h"

#include "connector_keys.h"

FC_STATIC_ASSERT(sizeof(enum connector_to) == sizeof(int), enums_are_ints);

/**********************************************************************//**
  Set a field that is an enum.
**************************************************************************/
static void choose_enum(void *field, int number)
{
  memcpy(field, &number, sizeof(number));
}

/**********************************************************************//**
  Whether a field that is an enum has the value.
**************************************************************************/
static bool is_chosen_enum(const void *field, int number)
{
  return memcmp(field, &number, sizeof(number)) == 0;
}

/* Defines the choices of a specenum. */
#define ENUM_CHOICES(_enum)                                           \
  static const char *_enum##_choice(int number)                       \
  {                                                                   \
    return _enum##_is_valid(number) ? _enum##_name(number) : NULL;    \
  }                                                                   \
  static const struct key_choices _enum##_choices = { _enum##_choice, \
                                                      choose_enum,    \
                                                      is_chosen_enum }

ENUM_CHOICES(connector_links);
ENUM_CHOICES(connector_relation);
ENUM_CHOICES(connector_to);
ENUM_CHOICES(connector_view);

/**********************************************************************//**
  The name of a unit class, or NULL past the last.
**************************************************************************/
static const char *class_choice(int number)
{
  return number < uclass_count()
             ? uclass_rule_name(uclass_by_number(number))
             : NULL;
}

/**********************************************************************//**
  Set a field that is a unit class.
**************************************************************************/
static void choose_class(void *field, int number)
{
  *(struct unit_class **) field = uclass_by_number(number);
}

/**********************************************************************//**
  Whether a field is that unit class.
**************************************************************************/
static bool is_chosen_class(const void *field, int number)
{
  return *(struct unit_class *const *) field == uclass_by_number(number);
}

const struct key_choices unit_class_choices = { class_choice, choose_class,
                                                is_chosen_class };

/**********************************************************************//**
  The name of an extra, or NULL past the last.
**************************************************************************/
static const char *extra_choice(int number)
{
  return number < extra_count() ? extra_rule_name(extra_by_number(number))
                                : NULL;
}

/**********************************************************************//**
  Add to a field that is a set of extras.
**************************************************************************/
static void choose_extra(void *field, int number)
{
  BV_SET(*(bv_extras *) field, number);
}

/**********************************************************************//**
  Whether a field has that extra.
**************************************************************************/
static bool is_chosen_extra(const void *field, int number)
{
  return BV_ISSET(*(const bv_extras *) field, number);
}

static const struct key_choices extra_choices = { extra_choice,
                                                  choose_extra,
                                                  is_chosen_extra };

/**********************************************************************//**
  What is wrong with "to_extra", or NULL.
**************************************************************************/
static const char *to_extra_fault(const struct connector *pconnector)
{
  bool is_given = BV_ISSET_ANY(pconnector->to_extras);

  if (far_end_is_extra(pconnector->to)) {
    return is_given ? NULL : _("to_extra is missing.");
  }

  return is_given ? _("to_extra needs to = \"Extra\".") : NULL;
}

/**********************************************************************//**
  What is wrong with "to_relation", or NULL.
**************************************************************************/
static const char *to_relation_fault(const struct connector *pconnector)
{
  const struct far_end_kind *kind = &far_end_kinds[pconnector->to];

  return pconnector->to_relation != CREL_COUNT
                 && kind->feature == FEATURE_NONE
                 && !(kind->source == FAR_CITIES && kind->least == CREL_WAR)
             ? _("to_relation needs to = \"Extra\", \"Unit\" or "
                 "\"AnyCity\". Elsewhere, choose whose far ends count with "
                 "\"to\", or with DiplRelTile in to_reqs.")
             : NULL;
}

/**********************************************************************//**
  What is wrong with "to_reqs", or NULL.
**************************************************************************/
static const char *to_reqs_fault(const struct connector *pconnector)
{
  return pconnector->to_reqs.size == 0
                 && connector_leads_to_tiles(pconnector)
                 && far_end_kinds[pconnector->to].feature == FEATURE_NONE
             ? _("to = \"Tile\" needs to_reqs, to say which tiles.")
             : NULL;
}

/**********************************************************************//**
  NULL if "blocker_reqs" accepts the requirement, or else a sentence on what
  the key accepts.
**************************************************************************/
static const char *blocker_reqs_row_fault(
    const struct connector *pconnector, const struct requirement *preq)
{
  enum universals_n kind = preq->source.kind;

  (void) pconnector;

  return kind == VUT_UTYPE || kind == VUT_UTFLAG || kind == VUT_UCLASS
                 || kind == VUT_UCFLAG || kind == VUT_NONE
             ? NULL
             /* TRANS: keep the words that start with a capital, but for "It" */
             : _("It takes UnitType, UnitFlag, UnitClass and "
                 "UnitClassFlag, at Local range.");
}

/**********************************************************************//**
  NULL if "to_reqs" accepts the requirement, or else a sentence on what the
  key accepts.
**************************************************************************/
static const char *to_reqs_row_fault(const struct connector *pconnector,
                                     const struct requirement *preq)
{
  if (!connector_leads_to_tiles(pconnector)) {
    return NULL;
  }
  if (preq->source.kind == VUT_CONNECTED_VIA) {
    return nested_req_fault(pconnector, preq);
  }
  if (far_end_is_unit(pconnector->to)) {
    return blocker_reqs_row_fault(pconnector, preq);
  }

  return tile_reqs_admit(preq) ? NULL : tile_reqs_kinds_text();
}

/**********************************************************************//**
  What is wrong with "exclude_self", or NULL.
**************************************************************************/
static const char *exclude_self_fault(const struct connector *pconnector)
{
  return pconnector->exclude_self
                 && far_end_kinds[pconnector->to].source == FAR_ASKER
             ? _("exclude_self leaves to = \"City\" nowhere to lead. Use "
                 "to = \"OwnCity\".")
             : NULL;
}

/**********************************************************************//**
  What is wrong with "min_count", or NULL.
**************************************************************************/
static const char *min_count_fault(const struct connector *pconnector)
{
  return pconnector->min_count > 1 && far_end_is_named(pconnector->to)
             ? _("min_count above 1 cannot go with to = \"City\", "
                 "\"Partner\", \"Actor\" or \"Home\". Use a \"to\" such as "
                 "\"OwnCity\".")
             : NULL;
}

/**********************************************************************//**
  What is wrong with "distinct_extras", or NULL.
**************************************************************************/
static const char *distinct_extras_fault(const struct connector *pconnector)
{
  return pconnector->distinct_extras && !far_end_is_extra(pconnector->to)
             ? _("distinct_extras needs to = \"Extra\".")
             : NULL;
}

/**********************************************************************//**
  What is wrong with "max_cost", or NULL.
**************************************************************************/
static const char *max_cost_fault(const struct connector *pconnector)
{
  return connector_limits_cost(pconnector)
                 && pconnector->max_steps != CONNECTOR_NO_LIMIT
             ? _("A connector takes one limit. Take out max_steps or "
                 "max_cost.")
             : NULL;
}

/**********************************************************************//**
  What is wrong with "class", or NULL.
**************************************************************************/
static const char *class_fault(const struct connector *pconnector)
{
  return pconnector->uclass == NULL && !connector_has_members(pconnector)
                 && connector_has_section(pconnector)
             ? _("class is missing. Give a class, or \"like\" or "
                 "\"any_of\".")
             : NULL;
}

/**********************************************************************//**
  What is wrong with "grace_turns", or NULL.
**************************************************************************/
static const char *grace_turns_fault(const struct connector *pconnector)
{
  return pconnector->grace_turns > 0
                 && !connector_ways_all(pconnector, far_end_serves_cities)
                 && !connector_ways_all(pconnector, far_end_serves_units)
             ? _("grace_turns needs a connector that a city or a unit can "
                 "ask by itself, so not to = \"City\" or \"Actor\". Take "
                 "it out, or use another \"to\".")
             : NULL;
}

/**********************************************************************//**
  What is wrong with "min_cities", or NULL.
**************************************************************************/
static const char *min_cities_fault(const struct connector *pconnector)
{
  return pconnector->min_cities > 1
                 && !connector_ways_all(pconnector, far_end_serves_cities)
             ? _("min_cities needs a connector that a city can ask, so not "
                 "to = \"City\", \"Actor\" or \"Home\". Take it out, or "
                 "use another \"to\".")
             : NULL;
}

/**********************************************************************//**
  What is wrong with "yield", or NULL.
**************************************************************************/
static const char *yield_fault(const struct connector *pconnector)
{
  const struct far_end_kind *kind = &far_end_kinds[pconnector->to];
  bool leads_to_cities = connector_to_is_valid(pconnector->to)
                         && kind->source == FAR_CITIES
                         && kind->has_rank == NULL;

  if (pconnector->yield == 0) {
    return NULL;
  }
  if (connector_has_members(pconnector)) {
    return _("yield cannot go with any_of. Put it in a member.");
  }
  if (!leads_to_cities && !far_end_is_extra(pconnector->to)) {
    return _("yield needs to = \"Extra\", \"OwnCity\", \"TeamCity\" or "
             "\"AlliedCity\", or \"AnyCity\" with a to_relation.");
  }

  return connector_least_holder(pconnector) == CREL_WAR
             ? _("yield needs a to_relation above \"War\", as enemies lend "
                 "nothing. Set one, such as \"Alliance\".")
             : NULL;
}

#define KEY(_name, _type, _field)               \
  .name = (_name), .type = (_type),             \
  .offset = offsetof(struct connector, _field), \
  .size = sizeof(__typeof__(((struct connector *) NULL)->_field))

/* In the order of the help, and of a saved ruleset */
const struct connector_key connector_keys[] = {
  { KEY("name", KEY_TITLE, name), .scope = SCOPE_OWN },
  { KEY("like", KEY_LIKE, like), .scope = SCOPE_OWN },
  { KEY("any_of", KEY_MEMBERS, members), .scope = SCOPE_ANSWER },
  { KEY("class", KEY_NAME, uclass), .fault = class_fault,
    .choices = &unit_class_choices },
  { KEY("to", KEY_NAME, to), .choices = &connector_to_choices,
    .initial = CTO_UNSET },
  { KEY("to_extra", KEY_NAME_LIST, to_extras), .choices = &extra_choices,
    .fault = to_extra_fault },
  { KEY("to_relation", KEY_NAME, to_relation),
    .choices = &connector_relation_choices, .initial = CREL_COUNT,
    .fault = to_relation_fault, .describe = key_text_to_relation,
    .topic = TOPIC_FAR_END },
  { KEY("to_reqs", KEY_REQS, to_reqs), .fault = to_reqs_fault,
    .row_fault = to_reqs_row_fault, .describe = key_text_to_reqs,
    .topic = TOPIC_FAR_END },
  { KEY("exclude_self", KEY_BOOL, exclude_self),
    .fault = exclude_self_fault, .describe = key_text_exclude_self,
    .topic = TOPIC_FAR_END },
  { KEY("min_count", KEY_INT, min_count), .min = 1,
    .max = MAX_CONNECTOR_COUNT, .initial = 1, .fault = min_count_fault,
    .describe = key_text_min_count, .topic = TOPIC_FAR_END },
  { KEY("distinct_extras", KEY_BOOL, distinct_extras),
    .fault = distinct_extras_fault },
  { KEY("view", KEY_NAME, view), .choices = &connector_view_choices,
    .initial = CVIEW_UNSET, .describe = key_text_view,
    .topic = TOPIC_FAR_END },
  { KEY("transfers", KEY_TRANSFERS, transfers),
    .describe = key_text_transfers },
  { KEY("max_steps", KEY_INT, max_steps), .min = 0,
    .max = MAX_CONNECTOR_STEPS, .initial = CONNECTOR_NO_LIMIT,
    .describe = key_text_max_steps },
  { KEY("max_cost", KEY_INT, max_cost), .min = 0, .max = MAX_CONNECTOR_COST,
    .initial = CONNECTOR_NO_LIMIT, .fault = max_cost_fault,
    .describe = key_text_max_cost },
  { KEY("links", KEY_NAME, links), .has_default = TRUE,
    .choices = &connector_links_choices, .initial = CLINKS_MOVES,
    .describe = key_text_links },
  { KEY("tile_relation", KEY_NAME, relations[BLOCKER_TILE]),
    .has_default = TRUE, .choices = &connector_relation_choices,
    .initial = CREL_WAR, .describe = key_text_tile_relation },
  { KEY("city_relation", KEY_NAME, relations[BLOCKER_CITY]),
    .has_default = TRUE, .choices = &connector_relation_choices,
    .initial = CREL_WAR, .describe = key_text_city_relation },
  { KEY("unit_relation", KEY_NAME, relations[BLOCKER_UNIT]),
    .has_default = TRUE, .choices = &connector_relation_choices,
    .initial = CREL_ALLIANCE, .describe = key_text_unit_relation },
  { KEY("blocker_reqs", KEY_REQS, blocker_reqs), .has_default = TRUE,
    .row_fault = blocker_reqs_row_fault,
    .describe = key_text_blocker_reqs },
  { KEY("blockade_radius_sq", KEY_INT, zone_radius_sq), .has_default = TRUE,
    .min = 0, .max = MAX_ZONE_RADIUS_SQ, .describe = key_text_zones },
  { KEY("grace_turns", KEY_INT, grace_turns), .scope = SCOPE_ANSWER,
    .min = 0, .max = MAX_CONNECTOR_GRACE, .fault = grace_turns_fault,
    .describe = key_text_grace_turns, .topic = TOPIC_ANSWER },
  { KEY("min_cities", KEY_INT, min_cities), .scope = SCOPE_ANSWER, .min = 1,
    .max = MAX_CONNECTOR_COUNT, .initial = 1, .fault = min_cities_fault,
    .describe = key_text_min_cities, .topic = TOPIC_ANSWER },
  { KEY("yield", KEY_INT, yield), .scope = SCOPE_OWN, .min = 1,
    .max = MAX_CONNECTOR_COUNT, .fault = yield_fault,
    .describe = key_text_yield, .topic = TOPIC_ANSWER },
  { KEY("noun", KEY_TAG, noun), .scope = SCOPE_OWN },
  { KEY("label", KEY_TAG, label), .scope = SCOPE_OWN },
  { KEY("graphic", KEY_TAG, graphic), .scope = SCOPE_OWN },
  { KEY("helptext", KEY_PARAGRAPHS, helptext), .scope = SCOPE_OWN },
  { .name = NULL }
};

FC_STATIC_ASSERT(ARRAY_SIZE(connector_keys)
                     <= sizeof(bv_connector_keys) * CHAR_BIT,
                 a_bit_for_each_key);

/**********************************************************************//**
  Where the connector keeps the key's value.
**************************************************************************/
void *connector_key_field(const struct connector_key *key,
                          struct connector *pconnector)
{
  return (char *) pconnector + key->offset;
}

/**********************************************************************//**
  Whether the connector's own section has the key.
**************************************************************************/
bool connector_key_is_given(const struct connector_key *key,
                            const struct connector *pconnector)
{
  return BV_ISSET(pconnector->given_keys, key - connector_keys);
}

/**********************************************************************//**
  Record that the connector's own section has the key, perhaps only to put
  it back to its default.
**************************************************************************/
void connector_key_mark_given(const struct connector_key *key,
                              struct connector *pconnector, bool is_cleared)
{
  BV_SET(pconnector->given_keys, key - connector_keys);
  BV_SET_VAL(pconnector->cleared_keys, key - connector_keys, is_cleared);
}

/**********************************************************************//**
  Whether the connector's own section puts the key back to its default.
**************************************************************************/
bool connector_key_is_cleared(const struct connector_key *key,
                              const struct connector *pconnector)
{
  return BV_ISSET(pconnector->cleared_keys, key - connector_keys);
}

/**********************************************************************//**
  The connector whose section gives the key its value: this one, or one that
  it is like. NULL if the key has its default.
**************************************************************************/
const struct connector *connector_key_giver(
    const struct connector_key *key, const struct connector *pconnector)
{
  while (pconnector != NULL && !connector_key_is_given(key, pconnector)) {
    pconnector = key->scope != SCOPE_OWN ? pconnector->like : NULL;
  }

  return pconnector != NULL && !connector_key_is_cleared(key, pconnector)
             ? pconnector
             : NULL;
}

/**********************************************************************//**
  The key of that name, or NULL.
**************************************************************************/
const struct connector_key *connector_key_by_name(const char *name)
{
  connector_keys_iterate(key) {
    if (strcmp(key->name, name) == 0) {
      return key;
    }
  } connector_keys_iterate_end;

  return NULL;
}

/**********************************************************************//**
  Give a zeroed connector the values that hold where a ruleset names none.
**************************************************************************/
void connector_keys_init(struct connector *pconnector)
{
  connector_keys_iterate(key) {
    if (key->initial != 0) {
      memcpy(connector_key_field(key, pconnector), &key->initial,
             sizeof(key->initial));
    }
  } connector_keys_iterate_end;
}

/**********************************************************************//**
  Copy what the connector's own section does not give, from a connector that
  it is like, or else from the defaults. The loader reads the requirements
  of the former again, as they can mean something else here.
**************************************************************************/
void connector_keys_inherit(struct connector *pconnector)
{
  connector_keys_iterate(key) {
    void *field = connector_key_field(key, pconnector);
    const struct connector *giver = connector_key_giver(key, pconnector);

    if (giver == NULL && key->has_default && key->type == KEY_REQS) {
      requirement_vector_copy(
          field, connector_key_field(key, connectors_defaults()));
    } else if (giver == NULL && key->has_default) {
      memcpy(field, connector_key_field(key, connectors_defaults()),
             key->size);
    } else if (giver != NULL && giver != pconnector
               && key->type != KEY_REQS) {
      memcpy(field,
             connector_key_field(key, connector_by_number(giver->id)),
             key->size);
    }
  } connector_keys_iterate_end;
}

/**********************************************************************//**
  Whether all keys still have the values of connector_keys_init().
**************************************************************************/
bool connector_keys_are_initial(struct connector *pconnector)
{
  struct connector initial = { 0 };

  connector_keys_init(&initial);
  connector_keys_iterate(key) {
    if (memcmp(connector_key_field(key, pconnector),
               connector_key_field(key, &initial), key->size)
        != 0) {
      return FALSE;
    }
  } connector_keys_iterate_end;

  return TRUE;
}

/**********************************************************************//**
  Free what the connector's fields own.
**************************************************************************/
void connector_keys_free(struct connector *pconnector)
{
  connector_keys_iterate(key) {
    void *field = connector_key_field(key, pconnector);

    if (key->type == KEY_REQS) {
      requirement_vector_free(field);
    } else if (key->type == KEY_PARAGRAPHS
               && *(struct strvec **) field != NULL) {
      strvec_destroy(*(struct strvec **) field);
    }
  } connector_keys_iterate_end;
}
