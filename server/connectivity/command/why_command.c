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
#include "city.h"
#include "game.h"

/* common/connectivity */
#include "connectivity/live/requirement.h"
#include "connectivity/network/far_ends.h"
#include "connectivity/network/network.h"
#include "connectivity/rules/connector_req.h"
#include "connectivity/rules/nesting.h"

/* server/connectivity */
#include "connectivity/command/cut_list.h"
#include "connectivity/command/subject.h"
#include "connectivity/play/unit_answers.h"
#include "connectivity/search/allowance.h"
#include "connectivity/search/cut.h"
#include "connectivity/search/cut_lines.h"
#include "connectivity/search/explain.h"
#include "connectivity/search/known_map.h"
#include "connectivity/text/safe_text.h"

#include "why_command.h"

/* Of the list of what is cut off */
#define MAX_INQUIRIES 100
#define MAX_NAMED 8

/* What it costs to value a connection, in steps of the allowance */
#define APPRAISAL_STEPS 400

/* The searches of one request, and their replies */
struct inquiry {
  struct request *request;
  struct known_map *known; /* NULL for an admin */
  struct network_set *nets;
  int allowance; /* At the start */
  struct strvec *replies;
};

/**********************************************************************//**
  Start an inquiry on the map that the caller knows. Returns FALSE, after a
  reply, if the caller's allowance is spent.
**************************************************************************/
static bool inquiry_begin(struct inquiry *inquiry, struct request *request)
{
  *inquiry = (struct inquiry){ request, .nets = request->nets };
  if (!request_is_admin(request)) {
    inquiry->allowance = allowance_left(request->caller);
    inquiry->known = allowance_open_map(request->caller,
                                        conn_get_player(request->caller),
                                        KNOWN_MAP_MAX_STEPS);
    if (inquiry->known == NULL) {
      request_refuse_work(request, inquiry->allowance);
      return FALSE;
    }
    inquiry->nets = known_map_networks(inquiry->known);
  }
  inquiry->replies = strvec_new();

  return TRUE;
}

/**********************************************************************//**
  Send the replies, and return TRUE; or say that the allowance was not
  enough.
**************************************************************************/
static bool inquiry_end(struct inquiry *inquiry)
{
  bool is_sound =
      inquiry->known == NULL
      || allowance_close_map(inquiry->request->caller, inquiry->known);

  if (is_sound) {
    strvec_iterate(inquiry->replies, line) {
      request_reply_marking(inquiry->request, line);
    } strvec_iterate_end;
  } else {
    request_refuse_work(inquiry->request, inquiry->allowance);
  }
  strvec_destroy(inquiry->replies);

  return is_sound;
}

/**********************************************************************//**
  The subject as a near end.
**************************************************************************/
static struct near_end near_end_of(const struct subject *subject)
{
  return (struct near_end){ subject->viewer, tile_index(subject->tile),
                            subject->city, subject->unit };
}

/**********************************************************************//**
  Whether the connector gives the subject a far end.
**************************************************************************/
static bool can_ask(const struct subject *subject,
                    const struct connector *pconnector)
{
  const struct near_end end = near_end_of(subject);

  return near_end_can_ask(&end, pconnector);
}

/**********************************************************************//**
  How relevant the connector is to the subject. Only the connectors of the
  highest rank are reported, and never those of rank 0.
**************************************************************************/
static int rank_of(const struct subject *subject,
                   const struct connector *pconnector)
{
  if (!connector_is_shown(pconnector) || !can_ask(subject, pconnector)) {
    return 0;
  }
  if (subject->city != NULL) {
    return 1 + connector_can_cut_cities(pconnector);
  }
  if (subject->unit != NULL
      && unit_answers_supply_applies(pconnector,
                                     unit_type_get(subject->unit))) {
    return 4;
  }
  if (pconnector->uses.by_unit || pconnector->uses.by_work
      || unit_answers_supply_req(pconnector) != NULL) {
    return 3;
  }

  return connector_can_cut_cities(pconnector) ? 1 : 2;
}

/**********************************************************************//**
  Build the question to explain. Only a city or a unit gets the answer from
  the main map.
**************************************************************************/
static struct explanation make_explanation(
    const struct inquiry *inquiry, const struct subject *subject,
    const struct connector *pconnector)
{
  const struct requirement *supply =
      subject->unit != NULL ? unit_answers_supply_req(pconnector) : NULL;
  struct explanation posed = { inquiry->nets,
                               .end = { pconnector, near_end_of(subject),
                                        .range = subject->city != NULL
                                                     ? REQ_RANGE_CITY
                                                     : REQ_RANGE_LOCAL } };

  if (supply != NULL && supply->range != REQ_RANGE_LOCAL) {
    const struct req_context context = unit_answers_context(subject->unit);

    posed.is_joined = connector_req_answer(&context, supply) == TRI_YES;
    posed.end.range = supply->range;
  } else {
    posed.is_joined =
        near_end_is_joined(subject->city != NULL || subject->unit != NULL
                               ? inquiry->request->nets
                               : inquiry->nets,
                           &posed.end.near, pconnector);
  }

  return posed;
}

/**********************************************************************//**
  Read the connectors to report: the named connector, or those of the
  highest rank. Returns FALSE, after a reply, if there are none.
**************************************************************************/
static bool take_connectors(struct request *request,
                            const struct subject *subject,
                            bv_connectors *chosen)
{
  const struct connector *named;
  int best = 1;

  BV_CLR_ALL(*chosen);
  if (strvec_size(request->words) == 0) {
    connectors_iterate(pconnector) {
      best = MAX(best, rank_of(subject, pconnector));
    } connectors_iterate_end;
    connectors_iterate(pconnector) {
      BV_SET_VAL(*chosen, pconnector->id,
                 rank_of(subject, pconnector) == best);
    } connectors_iterate_end;
    if (!BV_ISSET_ANY(*chosen)) {
      request_reply(request, C_FAIL,
                    _("This ruleset has no connectors for that. Name a "
                      "unit class after it."));
    }
    return BV_ISSET_ANY(*chosen);
  }

  named = request_take_connector(request);
  if (named == NULL || !request_take_end(request)) {
    return FALSE;
  }
  if (!can_ask(subject, named)) {
    request_reply(
        request, C_FAIL,
        subject->city != NULL
                && far_end_kinds[named->to].source == FAR_ASKER
            ? _("%s joins tiles to a city, so a city always has it.")
            : _("Where %s leads depends on a city, a unit or an action, so "
                "there "
                "is nothing to ask of it here."),
        connector_name_translation(named));
    return FALSE;
  }
  BV_SET(*chosen, named->id);

  return TRUE;
}

/**********************************************************************//**
  Read [connector], and explain the subject.
**************************************************************************/
static bool explain(struct request *request, const struct subject *subject,
                    void (*word)(const struct explanation *subject,
                                 struct astring *text))
{
  struct astring text = ASTRING_INIT;
  struct inquiry inquiry;
  bv_connectors chosen;

  if (!take_connectors(request, subject, &chosen)
      || !inquiry_begin(&inquiry, request)) {
    return FALSE;
  }
  connectors_iterate(pconnector) {
    if (BV_ISSET(chosen, pconnector->id)) {
      struct explanation posed =
          make_explanation(&inquiry, subject, pconnector);

      word(&posed, &text);
      strvec_append(inquiry.replies, astr_str(&text));
    }
  } connectors_iterate_end;
  astr_free(&text);

  return inquiry_end(&inquiry);
}

/**********************************************************************//**
  Append a line to the replies in 'data'.
**************************************************************************/
static void add_reply(const char *line, const struct cut_group *lead,
                      void *data)
{
  (void) lead;
  strvec_append(data, line);
}

/**********************************************************************//**
  List what the caller's player has cut off, or all players if the caller has
  none.
**************************************************************************/
static bool list_cuts(struct request *request)
{
  const struct player *own = conn_get_player(request->caller);
  struct cut_report report = { .inquiries_left = MAX_INQUIRIES };
  struct inquiry inquiry;
  int appraisals;

  if (own == NULL && !request_sees_everything(request)) {
    request_reply(request, C_FAIL,
                  _("You have no cities. Take or observe a player first."));

    return FALSE;
  }
  if (!inquiry_begin(&inquiry, request)) {
    return FALSE;
  }

  report.nets = inquiry.nets;
  report.known = inquiry.known;
  cut_list_add(&report, own, &appraisals);
  if (inquiry.known != NULL) {
    allowance_spend(request->caller, appraisals * APPRAISAL_STEPS);
  }
  cut_lines_tell(&report, MAX_NAMED, add_reply, inquiry.replies);
  if (report.groups.size == 0) {
    strvec_append(inquiry.replies,
                  _("No city is cut off. Nor is any unit."));
  }
  cut_report_free(&report);

  return inquiry_end(&inquiry);
}

/**********************************************************************//**
  /network why [<city>|<unit>|<tile> [connector]]
**************************************************************************/
bool why_command(struct request *request)
{
  struct subject subject;

  if (strvec_size(request->words) == 0) {
    return list_cuts(request);
  }

  return subject_take(request, OWN_ONLY, &subject)
         && explain(request, &subject, explain_why);
}

/**********************************************************************//**
  Read [connector], and show where a foreign city could be cut off. Nothing
  but the caller's own map is asked.
**************************************************************************/
static bool explain_abroad(struct request *request,
                           const struct subject *subject)
{
  const struct connector *named = NULL;
  struct astring text = ASTRING_INIT;
  const struct city *pcity;
  struct inquiry inquiry;

  if ((strvec_size(request->words) > 0
       && ((named = request_take_connector(request)) == NULL
           || !request_take_end(request)))
      || !inquiry_begin(&inquiry, request)) {
    return FALSE;
  }

  pcity = tile_city(map_source_tile(network_set_source(inquiry.nets),
                                    tile_index(subject->tile)));
  connectors_iterate(pconnector) {
    if (pcity != NULL
        && (named != NULL
                ? pconnector == named
                : connector_can_cut_cities(pconnector)
                      && !connector_leads_to_open_country(pconnector))
        && connector_ways_all(pconnector, far_end_serves_cities)
        && explain_weak_abroad(inquiry.nets, pconnector, pcity, &text)) {
      strvec_append(inquiry.replies, astr_str(&text));
    }
  } connectors_iterate_end;
  strvec_append(inquiry.replies,
                strvec_size(inquiry.replies) > 0
                    ? _("It may have other ways, which you do not know.")
                    : _("Your map shows no way of that city to cut."));
  astr_free(&text);

  return inquiry_end(&inquiry);
}

/**********************************************************************//**
  /network weak <city> [connector]
**************************************************************************/
bool weak_command(struct request *request)
{
  struct subject subject;

  if (!subject_take(request, OR_FOREIGN_CITY, &subject)) {
    return FALSE;
  }
  if (subject.is_foreign_city) {
    return explain_abroad(request, &subject);
  }
  if (subject.city == NULL) {
    request_reply(request, C_FAIL,
                  _("Only a city has chokepoints. Name one."));

    return FALSE;
  }

  return explain(request, &subject, explain_weak);
}
