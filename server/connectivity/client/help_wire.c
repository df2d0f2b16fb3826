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
#include "fc_utf8.h"
#include "fcintl.h"
#include "string_vector.h"

/* common */
#include "actions.h"
#include "extras.h"
#include "game.h"
#include "improvement.h"
#include "road.h"

/* common/networking */
#include "packets.h"

/* common/connectivity */
#include "connectivity/rules/connector.h"
#include "connectivity/rules/connector_req.h"
#include "connectivity/rules/effect_text.h"
#include "connectivity/rules/rules_text.h"
#include "connectivity/rules/scale.h"

/* server */
#include "notify.h"

/* server/connectivity */
#include "connectivity/text/safe_text.h"

#include "help_wire.h"

/* A whole packet must fit in MAX_LEN_PACKET. */
#define HELP_ROOM (MAX_LEN_PACKET - 512)

#define MAX_GREETED_NAMES 12

/**********************************************************************//**
  Name something that exists only on the wire. If a real thing has the same
  name ('is_taken'), put the name in parentheses.
**************************************************************************/
void help_wire_name(char *name, char *rule_name,
                    const struct name_translation *names, bool is_taken)
{
  fc_utf8_snprintf_trunc(name, MAX_LEN_NAME, is_taken ? "(%s)" : "%s",
                         is_taken ? name_translation_get(names)
                                  : untranslated_name(names));
  fc_utf8_snprintf_trunc(rule_name, MAX_LEN_NAME, is_taken ? "(%s)" : "%s",
                         rule_name_get(names));
}

/**********************************************************************//**
  Append a paragraph, as far as the packet has room.
**************************************************************************/
void help_wire_add(char *helptext, const char *paragraph)
{
  size_t used = strlen(helptext);

  if (used > 0 && used + 1 < HELP_ROOM) {
    helptext[used++] = PACKET_STRVEC_SEPARATOR;
  }
  if (used < HELP_ROOM) {
    fc_utf8_snprintf_trunc(helptext + used, HELP_ROOM - used, "%s",
                           paragraph);
  }
}

/**********************************************************************//**
  Append the effects that scale by the connector's numbers, if there are
  any.
**************************************************************************/
void help_wire_add_scaled(char *helptext,
                          const struct connector *pconnector)
{
  struct astring text = ASTRING_INIT;

  effect_text_of_connector(pconnector, &text);
  if (!astr_empty(&text)) {
    help_wire_add(helptext, astr_str(&text));
  }
  astr_free(&text);
}

/**********************************************************************//**
  Append the connector's own help, its rules, and how to show its network.
**************************************************************************/
void help_wire_add_connector(char *helptext,
                             const struct connector *pconnector)
{
  struct astring text = ASTRING_INIT;

  if (pconnector->helptext != NULL) {
    strvec_iterate(pconnector->helptext, paragraph) {
      help_wire_add(helptext, paragraph);
    } strvec_iterate_end;
  }
  help_wire_add_scaled(helptext, pconnector);
  rules_text_connector(pconnector, &text);
  help_wire_add(helptext, astr_str(&text));
  /* TRANS: Do not translate the commands. %s is a connector. */
  astr_set(&text,
           _("Type \"/network show %s\" to see it on the map, and "
             "\"/network why\" to learn what cuts it."),
           connector_rule_name(pconnector));
  help_wire_add(helptext, astr_str(&text));
  astr_free(&text);
}

/**********************************************************************//**
  Append the requirements that clients are not sent, if there are any, as
  one paragraph that starts with 'lead'.
**************************************************************************/
static void add_unsent(char *helptext, const char *lead,
                       const struct requirement_vector *reqs)
{
  char paragraph[MAX_LEN_MSG];

  sz_strlcpy(paragraph, lead);
  requirement_vector_iterate(reqs, preq) {
    if (is_demand_req(preq)
            ? connector_req_amount(preq) > 0
            : is_connector_req(preq)
                  && connector_req_uses[preq->source.value.connector].wire
                         == CWIRE_ALWAYS) {
      sz_strlcat(paragraph, " ");
      rules_text_req(preq, paragraph, sizeof(paragraph));
    }
  } requirement_vector_iterate_end;
  if (strlen(paragraph) > strlen(lead)) {
    help_wire_add(helptext, paragraph);
  }
}

/**********************************************************************//**
  Append the connections that the building needs, and its effects that
  scale.
**************************************************************************/
void help_wire_building(char *helptext, const struct impr_type *pimprove)
{
  const struct universal building = { .kind = VUT_IMPROVEMENT,
                                      .value.building = pimprove };
  struct astring text = ASTRING_INIT;

  /* TRANS: sentences like "Requires Own Track from the tile to ..." follow */
  add_unsent(helptext, _("To be built:"), &pimprove->reqs);

  effect_list_iterate(scaled_effects(), peffect) {
    if (universal_is_mentioned_by_requirements(&peffect->reqs, &building)) {
      astr_clear(&text);
      effect_text_in_full(peffect, &text);
      help_wire_add(helptext, astr_str(&text));
    }
  } effect_list_iterate_end;
  astr_free(&text);
}

/**********************************************************************//**
  Append the connections that work on the extra needs.
**************************************************************************/
void help_wire_extra(char *helptext, const struct extra_type *pextra)
{
  add_unsent(helptext, _("To be built:"), &pextra->reqs);
  if (extra_road_get(pextra) != NULL) {
    add_unsent(helptext, _("To be built where there is none beside it:"),
               &extra_road_get(pextra)->first_reqs);
  }
  add_unsent(helptext, _("To be removed:"), &pextra->rmreqs);
}

/**********************************************************************//**
  Append the connections that the unit and its actions need. Actions have no
  help of their own.
**************************************************************************/
void help_wire_unit(char *helptext, const struct unit_type *ptype)
{
  struct astring lead = ASTRING_INIT;

  add_unsent(helptext, _("To be built:"), &ptype->build_reqs);
  action_enablers_iterate(enabler) {
    const struct action *paction = enabler_get_action(enabler);

    if (utype_can_do_action(ptype, action_number(paction))
        && requirement_fulfilled_by_unit_type(ptype,
                                              &enabler->actor_reqs)) {
      /* TRANS: %s is an action. Sentences on requirements follow. */
      astr_set(&lead, _("One way to do \"%s\" depends on the unit:"),
               action_name_translation(paction));
      add_unsent(helptext, astr_str(&lead), &enabler->actor_reqs);
      /* TRANS: %s is an action. Sentences on requirements follow. */
      astr_set(&lead, _("One way to do \"%s\" depends on the target:"),
               action_name_translation(paction));
      add_unsent(helptext, astr_str(&lead), &enabler->target_reqs);
    }
  } action_enablers_iterate_end;
  astr_free(&lead);
}

/**********************************************************************//**
  Set 'text' to a paragraph that names the connectors and the command.
  Returns FALSE if there are none.
**************************************************************************/
static bool introduce(struct astring *text)
{
  struct strvec *names = strvec_new();
  struct astring list = ASTRING_INIT;
  bool any;

  connectors_iterate(pconnector) {
    if (connector_is_shown(pconnector)
        && strvec_size(names) <= MAX_GREETED_NAMES) {
      strvec_append(names,
                    strvec_size(names) < MAX_GREETED_NAMES
                        ? safe_text(connector_name_translation(pconnector))
                        /* TRANS: the last item of a list of connectors */
                        : Q_("?connectors:more"));
    }
  } connectors_iterate_end;
  any = strvec_size(names) > 0;
  if (any) {
    /* TRANS: Do not translate the commands. %s is a list of connectors. */
    astr_set(text,
             _("In this game, connections count: %s. Type /network for "
               "what they give, /network show to see them on the map, and "
               "/network why to learn what is cut off."),
             strvec_to_and_list(names, &list));
  }
  astr_free(&list);
  strvec_destroy(names);

  return any;
}

/**********************************************************************//**
  Set 'part' to what comes before the ruleset's description.
**************************************************************************/
static void describe_ruleset(struct packet_ruleset_description_part *part)
{
  struct astring text = ASTRING_INIT;

  part->text[0] = '\0';
  if (introduce(&text)) {
    fc_utf8_snprintf_trunc(
        part->text, sizeof(part->text), "%s %s\n\n", astr_str(&text),
        _("Each has a page in this help, among the city improvements."));
  }
  astr_free(&text);
}

/**********************************************************************//**
  The length of the text from describe_ruleset().
**************************************************************************/
int help_wire_description_length(void)
{
  struct packet_ruleset_description_part part;

  describe_ruleset(&part);

  return (int) strlen(part.text);
}

/**********************************************************************//**
  Send the text from describe_ruleset().
**************************************************************************/
void help_wire_send_description(struct conn_list *dest)
{
  struct packet_ruleset_description_part part;

  describe_ruleset(&part);
  if (part.text[0] != '\0') {
    lsend_packet_ruleset_description_part(dest, &part);
  }
}

/**********************************************************************//**
  Name the ruleset's connectors to clients that have just joined or got
  another ruleset.
**************************************************************************/
void help_wire_greet(struct conn_list *dest)
{
  struct astring text = ASTRING_INIT;

  if (dest != NULL && conn_list_size(dest) > 0 && introduce(&text)) {
    notify_conn(dest, NULL, E_CONNECTION, ftc_server, "%s",
                astr_str(&text));
  }
  astr_free(&text);
}

/**********************************************************************//**
  Append the class's native-tile list, in words.
**************************************************************************/
void help_wire_class(char *helptext, const struct unit_class *pclass)
{
  if (pclass->native_tiles.layer_count > 0) {
    struct astring text = ASTRING_INIT;

    rules_text_native_tiles(pclass, &text);
    help_wire_add(helptext, astr_str(&text));
    astr_free(&text);
  }
}
