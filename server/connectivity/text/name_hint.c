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

/* utility */
#include "astring.h"
#include "fcintl.h"
#include "string_vector.h"

/* common */
#include "extras.h"
#include "game.h"
#include "improvement.h"
#include "terrain.h"
#include "unittype.h"

/* common/connectivity */
#include "connectivity/rules/connector.h"

#include "name_hint.h"

/* A hint lists all choices if there are at most this many. */
#define FEW_NAMES 12

/* Names that differ by at most this many edits count as similar. */
#define FEW_EDITS 3

/**********************************************************************//**
  The Levenshtein distance of two names. Ignores letter case, and the bytes
  after MAX_LEN_NAME.
**************************************************************************/
static int edit_distance(const char *a, const char *b)
{
  int length_b = (int) MIN(strlen(b), MAX_LEN_NAME);
  int row[MAX_LEN_NAME + 1] = { 0 };

  for (int j = 0; j <= length_b; j++) {
    row[j] = j;
  }
  for (int i = 0; i < MAX_LEN_NAME && a[i] != '\0'; i++) {
    int diagonal = row[0]++;

    for (int j = 1; j <= length_b; j++) {
      int replaced = diagonal + (fc_tolower(a[i]) != fc_tolower(b[j - 1]));

      diagonal = row[j];
      row[j] = MIN(replaced, MIN(row[j], row[j - 1]) + 1);
    }
  }

  return row[length_b];
}

/**********************************************************************//**
  Whether the one name may be the other, misspelt.
**************************************************************************/
bool name_is_like(const char *a, const char *b)
{
  return edit_distance(a, b) <= FEW_EDITS;
}

/**********************************************************************//**
  Whether the list has exactly that name.
**************************************************************************/
bool name_is_among(const char *name, const struct strvec *names)
{
  strvec_iterate(names, candidate) {
    if (strcmp(candidate, name) == 0) {
      return TRUE;
    }
  } strvec_iterate_end;

  return FALSE;
}

/**********************************************************************//**
  Set 'hint' to a sentence with the nearest of the names.
**************************************************************************/
static void name_nearest(struct astring *hint, const char *wrong,
                         const struct strvec *names)
{
  const char *nearest = "";
  int least = INT_MAX;

  strvec_iterate(names, name) {
    int distance = edit_distance(wrong, name);

    if (distance < least) {
      least = distance;
      nearest = name;
    }
  } strvec_iterate_end;

  astr_set(hint, _("The nearest is \"%s\"."), nearest);
}

/**********************************************************************//**
  Set 'hint' to the nearest of the names, and then all of them.
**************************************************************************/
void name_hint_with_all(struct astring *hint, const char *wrong,
                        const struct strvec *names)
{
  struct astring list = ASTRING_INIT;

  name_nearest(hint, wrong, names);
  /* TRANS: follows a sentence; %s is like "A, B, or C" */
  astr_add(hint, _(" It can be %s."), strvec_to_or_list(names, &list));
  astr_free(&list);
}

/**********************************************************************//**
  Set 'hint' to the nearest of the names, and then all of them if they are
  few.
**************************************************************************/
void name_hint_among(struct astring *hint, const char *wrong,
                     const struct strvec *names)
{
  if (strvec_size(names) > 1 && strvec_size(names) <= FEW_NAMES) {
    name_hint_with_all(hint, wrong, names);
  } else {
    name_nearest(hint, wrong, names);
  }
}

/**********************************************************************//**
  Set 'hint' to a sentence or two that suggest valid names.
**************************************************************************/
void name_hint(struct astring *hint, const char *wrong,
               name_lister_fn list_names)
{
  struct strvec *names = strvec_new();

  list_names(names);
  name_hint_among(hint, wrong, names);
  strvec_destroy(names);
}

/**********************************************************************//**
  Append the rule names of all buildings.
**************************************************************************/
void names_of_buildings(struct strvec *names)
{
  improvement_iterate(pimprove) {
    strvec_append(names, improvement_rule_name(pimprove));
  } improvement_iterate_end;
}

/**********************************************************************//**
  Append the rule names of all unit classes.
**************************************************************************/
void names_of_classes(struct strvec *names)
{
  unit_class_iterate(pclass) {
    strvec_append(names, uclass_rule_name(pclass));
  } unit_class_iterate_end;
}

/**********************************************************************//**
  Append the rule names of all connectors, unit classes included.
**************************************************************************/
void names_of_connectors(struct strvec *names)
{
  connectors_iterate(pconnector) {
    strvec_append(names, connector_rule_name(pconnector));
  } connectors_iterate_end;
}

/**********************************************************************//**
  Append the rule names of all extras and terrains.
**************************************************************************/
void names_of_extras_and_terrains(struct strvec *names)
{
  extra_type_iterate(pextra) {
    strvec_append(names, extra_rule_name(pextra));
  } extra_type_iterate_end;
  terrain_type_iterate(pterrain) {
    strvec_append(names, terrain_rule_name(pterrain));
  } terrain_type_iterate_end;
}
