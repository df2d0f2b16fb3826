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
#include "registry.h"
#include "string_vector.h"

/* common/connectivity */
#include "connectivity/rules/scale.h"

/* server/connectivity */
#include "connectivity/text/name_hint.h"
#include "class_hint.h"
#include "misread.h"
#include "req_load.h"
#include "req_place.h"
#include "rs_section.h"

#include "scale_load.h"

/* The most that an effect's value may be at its cap */
#define MAX_SCALED_VALUE 1000000

/* Clients get up to this many more requirements for the effect. */
#define WIRE_REQS 7

/**********************************************************************//**
  Append the names of the numbers.
**************************************************************************/
static void names_of_numbers(struct strvec *names)
{
  for (enum scale_number number = 0; number < SCALE_NUMBERS; number++) {
    strvec_append(names, scale_number_name(number));
  }
}

/**********************************************************************//**
  Whether the section gives the key a value. "" takes a key away.
**************************************************************************/
static bool has_key(const struct rs_section *section, const char *key)
{
  const struct entry *pentry = rs_entry(section, key, 0);
  const char *text;

  return pentry != NULL
         && (entry_type_get(pentry) != ENTRY_STR
             || !entry_str_get(pentry, &text) || text[0] != '\0'
             || rs_entry(section, key, 1) != NULL);
}

/**********************************************************************//**
  Fill in the scale's number and requirement from the three words of "per".
**************************************************************************/
static bool parse_per(const struct rs_section *section,
                      const struct strvec *words,
                      struct effect_scale *scale)
{
  struct requirement *of = &scale->of;

  if (strvec_size(words) != 3) {
    return rs_fail(section,
                   _("per must be a number, a connector and a range, as in "
                     "per = \"Count\", \"Luxuries\", \"City\"."));
  }

  scale->number = scale_number_by_name(strvec_get(words, 0), fc_strcasecmp);
  if (!scale_number_is_valid(scale->number)) {
    return rs_fail_unknown(section, "per", strvec_get(words, 0),
                           names_of_numbers);
  }

  *of = (struct requirement){
    .source.kind =
        scale->number == SCALE_SHORTAGE ? VUT_SHORTAGE : VUT_CONNECTED_VIA,
    .range = req_range_by_name(strvec_get(words, 2), fc_strcasecmp),
    .present = TRUE
  };
  if (!connector_req_parse(&of->source, strvec_get(words, 1))) {
    return rs_fail_unknown(section, "per", strvec_get(words, 1),
                           names_of_connectors);
  }

  if (scale_number_is_of_player(scale->number)) {
    return of->range == REQ_RANGE_PLAYER
           || rs_fail(section,
                      _("per: %s cannot have the range \"%s\". It must be "
                        "\"Player\"."),
                      scale_number_name(scale->number),
                      strvec_get(words, 2));
  }

  return of->range == REQ_RANGE_CITY || of->range == REQ_RANGE_LOCAL
         || rs_fail(section,
                    _("per: %s cannot have the range \"%s\". It can be "
                      "\"City\" or \"Local\"."),
                    scale_number_name(scale->number), strvec_get(words, 2));
}

/**********************************************************************//**
  Read the three keys of an effect that has "per".
**************************************************************************/
static bool read_scale(const struct rs_section *section,
                       struct effect_scale *scale)
{
  struct strvec *words = strvec_new();
  bool ok = rs_lookup_names(section, "per", words)
            && parse_per(section, words, scale);

  strvec_destroy(words);

  return ok
         && (has_key(section, "per_max")
             || rs_fail(section,
                        _("per needs a cap. Add per_max, from 1 to %d."),
                        MAX_SCALE_MOST))
         && rs_lookup_int(section, "per_max", 1, MAX_SCALE_MOST,
                          &scale->most)
         && (!has_key(section, "per_every")
             || rs_lookup_int(section, "per_every", 1, MAX_SCALE_EVERY,
                              &scale->every));
}

/**********************************************************************//**
  Refuse a key that is like one of ours, but for its letter case or its
  spelling. A stock ruleset has none that starts so.
**************************************************************************/
static bool check_spelling(const struct rs_section *section)
{
  static const char *const keys[] = { "per", "per_every", "per_max" };

  parsed_values_iterate(rs_parsed(section), value) {
    const struct value_name name = value_name_split(value);
    size_t i = 0;

    if (fc_strncasecmp(name.key, "per", strlen("per")) != 0) {
      continue;
    }
    while (i < ARRAY_SIZE(keys) && strcmp(name.key, keys[i]) != 0) {
      i++;
    }
    if (i == ARRAY_SIZE(keys)
        && (fc_strcasecmp(name.key, "per") == 0
            || has_key(section, "per"))) {
      return rs_fail_at(section, value,
                        _("Nothing reads the key \"%s\". The keys are per, "
                          "per_every and per_max."),
                        name.key);
    }
    if (i < ARRAY_SIZE(keys)
        && !misread_check_key(section, keys[i], NULL)) {
      return FALSE;
    }
  } parsed_values_iterate_end;

  return TRUE;
}

/**********************************************************************//**
  Make the effect scale, if its section says so. Its requirements must have
  been read. Returns FALSE after reporting a mistake.
**************************************************************************/
bool effect_scale_load(struct section_file *file, const char *section_name,
                       struct effect *peffect)
{
  const struct rs_section section = { file, section_name };
  struct effect_scale scale = { .every = 1 };
  struct connector_uses *uses;

  if (!check_spelling(&section)) {
    return FALSE;
  }
  if (!has_key(&section, "per")) {
    return (!has_key(&section, "per_max")
            && !has_key(&section, "per_every"))
           || rs_fail(&section, _("per_max and per_every need per. Add "
                                  "that, or take them out."));
  }

  if (!read_scale(&section, &scale)
      || !connector_req_admit(
          &section, "per",
          REQ_PLACE(RQP_EFFECT, &peffect->reqs, .effect = peffect),
          &scale.of)) {
    return FALSE;
  }
  if (llabs((long long) peffect->value) * scale.most > MAX_SCALED_VALUE) {
    return rs_fail(
        &section,
        _("value times per_max is more than %d. Lower one of them."),
        MAX_SCALED_VALUE);
  }
  if (peffect->reqs.size > MAX_NUM_REQS - WIRE_REQS) {
    return rs_fail(
        &section, _("An effect with per can have at most %d requirements."),
        MAX_NUM_REQS - WIRE_REQS);
  }

  uses = &connector_of_universal(&scale.of.source)->uses;
  *(scale.of.range == REQ_RANGE_PLAYER ? &uses->player_numbers
    : scale.of.range == REQ_RANGE_CITY ? &uses->city_numbers
                                       : &uses->unit_numbers) |=
      SCALE_BIT(scale.number);
  if (scale.number == SCALE_STEPS || scale.number == SCALE_COST) {
    uses->longest = MAX(uses->longest, scale.every * scale.most);
  }
  effect_scale_set(peffect, scale);

  return TRUE;
}
