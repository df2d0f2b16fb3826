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
#include "astring.h"
#include "fcintl.h"
#include "string_vector.h"

/* common */
#include "actions.h"
#include "effects.h"
#include "extras.h"
#include "game.h"
#include "government.h"
#include "improvement.h"
#include "unittype.h"

/* common/connectivity */
#include "connectivity/rules/effect_text.h"
#include "connectivity/rules/rules_text.h"
#include "connectivity/rules/scale.h"

#include "stakes_text.h"

/* Of one list. A line has to fit in a packet. */
#define MAX_NAMED 6

enum stake {
  STAKE_GIVEN,
  STAKE_ALLOWED,
  STAKE_WITHOUT,
  STAKE_SHORT,
  STAKE_COUNT
};

struct stakes {
  const struct connector *connector;
  struct strvec *lists[STAKE_COUNT];
};

/**********************************************************************//**
  The list for an effect that has this requirement or number.
**************************************************************************/
static enum stake stake_of(const struct effect *peffect,
                           const struct requirement *preq)
{
  if (peffect->scale != NULL && preq == &peffect->scale->of) {
    return peffect->scale->number == SCALE_TURNS_CUT  ? STAKE_WITHOUT
           : peffect->scale->number == SCALE_SHORTAGE ? STAKE_SHORT
                                                      : STAKE_GIVEN;
  }
  if (preq->source.kind == VUT_SHORTAGE) {
    return preq->present ? STAKE_SHORT : STAKE_GIVEN;
  }

  return preq->present ? STAKE_GIVEN : STAKE_WITHOUT;
}

/**********************************************************************//**
  List the effect, if it names the connector.
**************************************************************************/
static bool add_effect(struct effect *peffect, void *data)
{
  struct stakes *stakes = data;
  struct astring words = ASTRING_INIT;
  enum stake stake = STAKE_COUNT;

  effect_connector_reqs_iterate(peffect, preq) {
    if (connector_req_id(preq) == stakes->connector->id
        && preq->source.kind != VUT_CHOKEPOINT) {
      stake = stake_of(peffect, preq);
    }
  } effect_connector_reqs_iterate_end;

  if (stake != STAKE_COUNT) {
    if (peffect->scale != NULL) {
      effect_text_scaled(peffect, &words);
    } else {
      effect_text_value(peffect, peffect->value, &words);
    }
    strvec_append(stakes->lists[stake], astr_str(&words));
  }
  astr_free(&words);

  return TRUE;
}

/**********************************************************************//**
  List a thing, if its requirements need the connection.
**************************************************************************/
static void add_allowed(struct stakes *stakes,
                        const struct requirement_vector *reqs,
                        const char *name)
{
  requirement_vector_iterate(reqs, preq) {
    if (preq->source.kind == VUT_CONNECTED_VIA && preq->present
        && connector_req_id(preq) == stakes->connector->id) {
      strvec_append(stakes->lists[STAKE_ALLOWED], name);
    }
  } requirement_vector_iterate_end;
}

/**********************************************************************//**
  List all that needs the connection.
**************************************************************************/
static void add_all_allowed(struct stakes *stakes)
{
  unit_type_iterate(ptype) {
    add_allowed(stakes, &ptype->build_reqs, utype_name_translation(ptype));
  } unit_type_iterate_end;
  improvement_iterate(pimprove) {
    add_allowed(stakes, &pimprove->reqs,
                improvement_name_translation(pimprove));
  } improvement_iterate_end;
  extra_type_iterate(pextra) {
    add_allowed(stakes, &pextra->reqs, extra_name_translation(pextra));
  } extra_type_iterate_end;
  governments_iterate(pgov) {
    add_allowed(stakes, &pgov->reqs, government_name_translation(pgov));
  } governments_iterate_end;
  action_enablers_iterate(enabler) {
    const char *name = action_name_translation(enabler_get_action(enabler));

    add_allowed(stakes, &enabler->actor_reqs, name);
    add_allowed(stakes, &enabler->target_reqs, name);
  } action_enablers_iterate_end;
}

/**********************************************************************//**
  Append the sentences, each after a space. The first names the connector,
  unless the text has just done so ('is_named').
**************************************************************************/
void stakes_text(const struct connector *pconnector, bool is_named,
                 struct astring *text)
{
  static const char *const formats[STAKE_COUNT] = {
    /* TRANS: follows a sentence; a connector or "it" ... "+25% Science" */
    [STAKE_GIVEN] = N_(" With %s: %s."),
    /* TRANS: follows a sentence; a connector or "it" ... "Legion" */
    [STAKE_ALLOWED] = N_(" You need %s for %s."),
    /* TRANS: follows a sentence; a connector or "it" ... "-50% attack" */
    [STAKE_WITHOUT] = N_(" Without %s: %s."),
    /* TRANS: follows a sentence; a connector or "it" ... "-50% attack" */
    [STAKE_SHORT] = N_(" Short of %s: %s.")
  };
  struct stakes stakes = { .connector = pconnector };
  struct astring list = ASTRING_INIT;

  for (int i = 0; i < STAKE_COUNT; i++) {
    stakes.lists[i] = strvec_new();
  }
  iterate_effect_cache(add_effect, &stakes);
  add_all_allowed(&stakes);

  for (int i = 0; i < STAKE_COUNT; i++) {
    strvec_remove_duplicate(stakes.lists[i], strcmp);
    if (strvec_size(stakes.lists[i]) > 0) {
      astr_add(text, _(formats[i]),
               is_named ? Q_("?connector:it")
                        : connector_name_translation(pconnector),
               rules_text_some(stakes.lists[i], MAX_NAMED, &list));
      is_named = TRUE;
    }
    strvec_destroy(stakes.lists[i]);
  }
  astr_free(&list);
}
