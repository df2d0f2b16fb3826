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

#include <string.h>

/* utility */
#include "astring.h"
#include "fcintl.h"
#include "string_vector.h"

/* common */
#include "extras.h"
#include "game.h"
#include "movement.h"
#include "terrain.h"
#include "unittype.h"

/* common/connectivity */
#include "connectivity/rules/connector_keys.h"
#include "connectivity/rules/connector_req.h"
#include "connectivity/rules/key_text.h"
#include "connectivity/rules/nesting.h"

#include "rules_text.h"

#define MAX_NAMED_TYPES 3

/**********************************************************************//**
  Set 'text' to the names, joined by "or", and empty the vector.
**************************************************************************/
static const char *take_or_list(struct strvec *names, struct astring *text)
{
  strvec_to_or_list(names, text);
  strvec_clear(names);

  return astr_str(text);
}

/**********************************************************************//**
  Append a line for one layer of a list.
**************************************************************************/
static void describe_layer(const struct unit_class *pclass, int layer,
                           struct astring *text)
{
  const struct native_tiles *rule = &pclass->native_tiles;
  struct strvec *names = strvec_new();
  struct astring list = ASTRING_INIT;

  for (int i = 0; i < rule->entry_count; i++) {
    const struct extra_type *pextra = rule->entries[i].extra;

    if (pextra != NULL
        && BV_ISSET(rule->layers[layer].extras, extra_index(pextra))) {
      strvec_append(names, extra_name_translation(pextra));
    }
  }
  take_or_list(names, &list);

  if (native_layer_is_negated(rule, layer)) {
    /* TRANS: %s is a list of extras, like "River or Pollution" */
    astr_add_line(text,
                  layer == 0 ? _("Cannot enter tiles with %s.")
                             : _("Otherwise, cannot enter tiles with %s."),
                  astr_str(&list));
  } else {
    /* TRANS: %s is a list of extras, like "Road or Fortress" */
    astr_add_line(text,
                  layer == 0 ? _("Can enter any tile with %s.")
                             : _("Otherwise, can enter any tile with %s."),
                  astr_str(&list));
  }
  strvec_destroy(names);
  astr_free(&list);
}

/**********************************************************************//**
  Append lines that say where the class can go.
**************************************************************************/
void rules_text_native_tiles(const struct unit_class *pclass,
                             struct astring *text)
{
  bool has_layers = pclass->native_tiles.layer_count > 0;
  struct strvec *names = strvec_new();
  struct astring list = ASTRING_INIT;

  for (int layer = 0; layer < pclass->native_tiles.layer_count; layer++) {
    describe_layer(pclass, layer, text);
  }

  terrain_type_iterate(pterrain) {
    if (BV_ISSET(pterrain->native_to, uclass_index(pclass))) {
      strvec_append(names, terrain_name_translation(pterrain));
    }
  } terrain_type_iterate_end;
  extra_type_iterate(pextra) {
    if (native_tiles_grants(pclass, pextra)
        && native_tiles_entry(pclass, pextra, NULL) == NULL) {
      strvec_append(names, extra_name_translation(pextra));
    }
  } extra_type_iterate_end;

  if (strvec_size(names) > 0) {
    /* TRANS: %s is a list of terrains and extras */
    astr_add_line(text,
                  has_layers ? _("Elsewhere, can enter %s.")
                             : _("Can enter %s."),
                  take_or_list(names, &list));
  } else if (has_layers) {
    astr_add_line(
        text,
        _("Can enter no other tile, except a city next to one of those."));
  }
  strvec_destroy(names);
  astr_free(&list);
}

/**********************************************************************//**
  If an extra, or the lack of one, is why the tile is not native, set
  'text' to a sentence that says so and return TRUE.
**************************************************************************/
bool rules_text_why_not_native(const struct unit_class *pclass,
                               const struct tile *ptile,
                               struct astring *text)
{
  const struct extra_type *barrier =
      native_tiles_barring_extra(pclass, ptile);
  struct astring list = ASTRING_INIT;
  struct strvec *names;
  bool explained;

  if (barrier != NULL) {
    /* TRANS: a unit class ... an extra */
    astr_set(text, _("%s units cannot be on a tile with %s."),
             uclass_name_translation(pclass),
             extra_name_translation(barrier));
    return TRUE;
  }
  if (is_native_tile_to_class(pclass, ptile)) {
    return FALSE;
  }

  names = strvec_new();
  extra_type_iterate(pextra) {
    if (native_tiles_grants(pclass, pextra)
        && native_tiles_extra_fits(pextra, tile_terrain(ptile))) {
      strvec_append(names, extra_name_translation(pextra));
    }
  } extra_type_iterate_end;

  explained = strvec_size(names) > 0;
  if (explained) {
    /* TRANS: a unit class ... a terrain ... extras, like "Road or River" */
    astr_set(text, _("%s units cannot be on %s without %s."),
             uclass_name_translation(pclass),
             terrain_name_translation(tile_terrain(ptile)),
             take_or_list(names, &list));
  }
  strvec_destroy(names);
  astr_free(&list);

  return explained;
}

/**********************************************************************//**
  Set 'text' to the connector's extras, joined by "or".
**************************************************************************/
const char *rules_text_to_extras(const struct connector *pconnector,
                                 struct astring *text)
{
  struct strvec *names = strvec_new();

  connector_extras_iterate(pconnector, pextra) {
    strvec_append(names, extra_name_translation(pextra));
  } connector_extras_iterate_end;
  take_or_list(names, text);
  strvec_destroy(names);

  return astr_str(text);
}

/**********************************************************************//**
  The name of the one thing that "to_reqs" wants a far end to have, or NULL
  if "to_reqs" asks for anything else.
**************************************************************************/
static const char *sole_feature(const struct connector *pconnector)
{
  const struct requirement *preq = pconnector->to_reqs.p;

  if (pconnector->to_reqs.size != 1 || !preq->present) {
    return NULL;
  }
  if (preq->source.kind == VUT_CONNECTED_VIA) {
    return connector_name_translation(
        connector_of_universal(&preq->source));
  }
  if (preq->source.kind == VUT_EXTRA && preq->range == REQ_RANGE_TILE) {
    return extra_name_translation(preq->source.value.extra);
  }

  return preq->source.kind == VUT_IMPROVEMENT
                 && preq->range == REQ_RANGE_CITY
             ? improvement_name_translation(preq->source.value.building)
             : NULL;
}

/**********************************************************************//**
  Set 'text' to the units that are the connector's far ends.
**************************************************************************/
static void name_far_units(const struct connector *pconnector,
                           struct astring *text)
{
  struct strvec *names = strvec_new();
  struct astring list = ASTRING_INIT;

  unit_type_iterate(ptype) {
    if (BV_ISSET(pconnector->far_types, utype_index(ptype))) {
      strvec_append(names, utype_name_translation(ptype));
    }
  } unit_type_iterate_end;

  if (strvec_size(names) == 0 || strvec_size(names) > MAX_NAMED_TYPES) {
    /* TRANS: follows "to" */
    astr_set(text, _("a unit that qualifies"));
  } else {
    /* TRANS: follows "to"; %s is unit types, like "Caravan or Freight" */
    astr_set(text,
             connector_is_nested(pconnector)
                 ? _("a %s that is connected itself")
                 : Q_("?far end:a %s"),
             take_or_list(names, &list));
  }
  strvec_destroy(names);
  astr_free(&list);
}

/**********************************************************************//**
  Set 'text' to where one way leads, to follow the word "to".
**************************************************************************/
static void name_far_end(const struct connector *pconnector,
                         enum req_range range, struct astring *text)
{
  enum connector_to to = connector_to_at(pconnector, range);
  struct astring place = ASTRING_INIT;

  if (far_end_is_unit(to)) {
    name_far_units(pconnector, text);
    return;
  }

  if (!far_end_is_extra(to)) {
    astr_set(&place, "%s", _(far_end_kinds[to].phrase));
  } else if (pconnector->to_relation != CREL_COUNT) {
    rules_text_to_extras(pconnector, &place);
  } else {
    /* TRANS: follows "to"; %s is extras, like "Iron or Gold" */
    astr_set(&place, _("%s within your borders"),
             rules_text_to_extras(pconnector, text));
  }

  if (sole_feature(pconnector) != NULL) {
    /* TRANS: follows "to"; like "a tile" or "Iron" ... a connector, an extra or a building */
    astr_set(text, Q_("?far end:%s with %s"), astr_str(&place),
             sole_feature(pconnector));
  } else if (pconnector->to_reqs.size > 0) {
    /* TRANS: follows "to"; %s is like "one of your cities" */
    astr_set(text, _("%s that qualifies"), astr_str(&place));
  } else {
    astr_copy(text, &place);
  }
  astr_free(&place);
}

/**********************************************************************//**
  Set 'text' to where the connector leads, to follow the word "to".
**************************************************************************/
void rules_text_far_end(const struct connector *pconnector,
                        enum req_range range, struct astring *text)
{
  struct strvec *names = strvec_new();

  connector_ways_iterate(pconnector, way) {
    name_far_end(way, range, text);
    strvec_append(names, astr_str(text));
  } connector_ways_iterate_end;
  strvec_remove_duplicate(names, strcmp);
  take_or_list(names, text);
  strvec_destroy(names);
}

/**********************************************************************//**
  Append the lines of the keys on one topic.
**************************************************************************/
static void describe_keys(const struct connector *pconnector,
                          enum key_topic topic, struct astring *text)
{
  connector_keys_iterate(key) {
    if (key->describe != NULL && key->topic == topic) {
      key->describe(pconnector, text);
    }
  } connector_keys_iterate_end;
}

/**********************************************************************//**
  Append lines with the rules of a connector, and add to 'parts' the
  connectors that those name.
**************************************************************************/
static void describe_own_rules(const struct connector *pconnector,
                               enum req_range range,
                               struct connector_set *parts,
                               struct astring *text)
{
  struct astring words = ASTRING_INIT;

  if (connector_has_members(pconnector)) {
    struct strvec *names = strvec_new();

    connector_set_iterate(&pconnector->members, member) {
      strvec_append(names, connector_name_translation(member));
      connector_set_add(parts, member);
    } connector_set_iterate_end;
    /* TRANS: a connector ... connectors, like "Land Supply or Sea Supply" */
    astr_add_line(text, _("%s holds wherever %s does."),
                  connector_name_translation(pconnector),
                  take_or_list(names, &words));
    strvec_destroy(names);
  } else {
    rules_text_far_end(pconnector, range, &words);
    /* TRANS: a connector ... "the capital" */
    astr_add_line(text, _("%s is an unbroken way to %s."),
                  connector_name_translation(pconnector), astr_str(&words));
    describe_keys(pconnector, TOPIC_FAR_END, text);
    rules_text_native_tiles(pconnector->uclass, text);
    describe_keys(pconnector, TOPIC_WAY, text);
    key_text_barriers(pconnector, text);
  }
  describe_keys(pconnector, TOPIC_ANSWER, text);

  requirement_vector_iterate(&pconnector->to_reqs, preq) {
    if (is_connector_req(preq)) {
      connector_set_add(parts, connector_of_universal(&preq->source));
    }
  } requirement_vector_iterate_end;
  astr_free(&words);
}

/**********************************************************************//**
  Append lines with all the rules of a connector, but not its help text. The
  rules of its parts follow, unless those are shown by themselves.
**************************************************************************/
void rules_text_connector(const struct connector *pconnector,
                          struct astring *text)
{
  enum req_range range =
      pconnector->uses.for_units && !pconnector->uses.by_city
          ? REQ_RANGE_LOCAL
          : REQ_RANGE_CITY;
  struct connector_set parts = { .count = 0 };

  describe_own_rules(pconnector, range, &parts, text);
  connector_set_iterate(&parts, part) {
    if (!connector_is_shown(part)) {
      describe_own_rules(part, range, &parts, text);
    }
  } connector_set_iterate_end;
}

/**********************************************************************//**
  The sentence for a requirement, with places for the connector and its far
  end.
**************************************************************************/
static const char *req_format(const struct requirement *preq)
{
  if (preq->source.kind == VUT_CHOKEPOINT) {
    /* TRANS: a connector ... "the capital" */
    return preq->present ? _("Only applies to a tile that a city's last %s "
                             "to %s runs through.")
                         : _("Prevented on a tile that a city's last %s to "
                             "%s runs through.");
  }
  if (preq->range == REQ_RANGE_PLAYER) {
    /* TRANS: a connector ... "the capital" */
    return preq->present
               ? _("Requires %s from enough of your cities to %s.")
               : _("Prevented by %s from enough of your cities to %s.");
  }
  if (preq->range == REQ_RANGE_CITY) {
    /* TRANS: a connector ... "the capital" */
    return preq->present ? _("Requires %s from the city to %s.")
                         : _("Prevented by %s from the city to %s.");
  }
  if (preq->range == REQ_RANGE_LOCAL) {
    /* TRANS: a connector ... "one of your cities" */
    return preq->present ? _("Requires %s from the unit to %s.")
                         : _("Prevented by %s from the unit to %s.");
  }
  if (preq->range == REQ_RANGE_TILE) {
    /* TRANS: a connector ... "the capital" */
    return preq->present ? _("Requires %s from the tile to %s.")
                         : _("Prevented by %s from the tile to %s.");
  }
  if (preq->range == REQ_RANGE_CADJACENT) {
    /* TRANS: a connector ... "the capital" */
    return preq->present ? _("Requires %s from the tile, or a cardinally "
                             "adjacent one, to %s.")
                         : _("Prevented by %s from the tile, or a "
                             "cardinally adjacent one, to %s.");
  }

  /* TRANS: a connector ... "the capital" */
  return preq->present
             ? _("Requires %s from the tile, or an adjacent one, to %s.")
             : _("Prevented by %s from the tile, or an adjacent one, to "
                 "%s.");
}

/**********************************************************************//**
  Append a sentence for a connector requirement.
**************************************************************************/
void rules_text_req(const struct requirement *preq, char *buf, size_t bufsz)
{
  const struct connector *pconnector =
      connector_of_universal(&preq->source);
  struct astring far_end = ASTRING_INIT;

  if (is_demand_req(preq)) {
    /* TRANS: a number ... a connector, like "Iron" */
    cat_snprintf(buf, bufsz, _("Uses %d of your stock of %s."),
                 connector_req_amount(preq),
                 connector_name_translation(pconnector));
    return;
  }
  if (preq->source.kind == VUT_SHORTAGE) {
    /* TRANS: %s is a connector, like "Iron" */
    cat_snprintf(buf, bufsz,
                 preq->present
                     ? _("Only applies while you are short of %s.")
                     : _("Prevented while you are short of %s."),
                 connector_name_translation(pconnector));
    return;
  }
  if (connector_req_side(preq) == CSIDE_BETWEEN) {
    /* TRANS: %s is a connector */
    cat_snprintf(
        buf, bufsz,
        preq->present
            ? _("Requires %s between the unit's home city and the target.")
            : _("Prevented by %s between the unit's home city and the "
                "target."),
        connector_name_translation(pconnector));
    return;
  }

  rules_text_far_end(pconnector, connector_req_to_range(preq), &far_end);
  cat_snprintf(buf, bufsz, req_format(preq),
               connector_name_translation(pconnector), astr_str(&far_end));
  astr_free(&far_end);
}

/**********************************************************************//**
  Append a short name for the source of a connector requirement.
**************************************************************************/
void rules_text_universal(const struct universal *source, char *buf,
                          size_t bufsz)
{
  /* TRANS: %s is a connector */
  cat_snprintf(buf, bufsz,
               source->kind == VUT_CHOKEPOINT ? _("%s chokepoint")
               : source->kind == VUT_SHORTAGE ? _("%s shortage")
                                              : _("%s connection"),
               connector_name_translation(connector_of_universal(source)));
}

/**********************************************************************//**
  Set 'text' to a list of about 'most' of the names.
**************************************************************************/
const char *rules_text_some(const struct strvec *names, size_t most,
                            struct astring *text)
{
  int more = (int) strvec_size(names) - (int) most;

  if (more <= 1) {
    return strvec_to_and_list(names, text);
  }

  astr_set(text, "%s", strvec_get(names, 0));
  for (size_t i = 1; i < most; i++) {
    /* TRANS: a further item of a list */
    astr_add(text, Q_("?names:, %s"), strvec_get(names, i));
  }
  /* TRANS: the end of a list, like "Ostia, Veii and 6 more" */
  astr_add(text, PL_(" and %d more", " and %d more", more), more);

  return astr_str(text);
}
