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

/* common */
#include "connection.h"
#include "improvement.h"
#include "movement.h"
#include "reqtext.h"
#include "unittype.h"

/* common/connectivity */
#include "barrier.h"
#include "connector.h"

#include "key_text.h"

/**********************************************************************//**
  Append a space and Freeciv's sentence on a requirement, if it has one. It has
  none for a flag that no unit has, which VERB_DEFAULT would log as an error.
**************************************************************************/
void key_text_add_req(const struct requirement *preq, char *buf,
                      size_t bufsz)
{
  if (!preq->quiet) {
    req_text_insert(buf, bufsz, NULL, preq, VERB_ACTUAL, " ");
  }
}

/**********************************************************************//**
  Set 'buf' to a sentence for each requirement, with a space before each.
**************************************************************************/
static const char *reqs_sentences(const struct requirement_vector *reqs,
                                  char *buf, size_t bufsz)
{
  buf[0] = '\0';
  requirement_vector_iterate(reqs, preq) {
    key_text_add_req(preq, buf, bufsz);
  } requirement_vector_iterate_end;

  return buf;
}

/**********************************************************************//**
  What a far end must meet.
**************************************************************************/
void key_text_to_reqs(const struct connector *pconnector,
                      struct astring *text)
{
  if (pconnector->to_reqs.size > 0) {
    char buf[MAX_LEN_PACKET];

    /* TRANS: %s is sentences like " Requires Granary in the city." */
    astr_add_line(text, _("To qualify as the far end:%s"),
                  reqs_sentences(&pconnector->to_reqs, buf, sizeof(buf)));
  }
}

/**********************************************************************//**
  Whose far ends count.
**************************************************************************/
void key_text_to_relation(const struct connector *pconnector,
                          struct astring *text)
{
  static const char *const who[] = {
    [CREL_CEASEFIRE] =
        N_("you, or anyone with whom you have at least a cease-fire"),
    [CREL_ARMISTICE] =
        N_("you, or anyone with whom you have at least an armistice"),
    [CREL_PEACE] = N_("you, or anyone with whom you have at least peace"),
    [CREL_ALLIANCE] = N_("you or an ally"),
    [CREL_TEAM] = N_("you or your team"),
    [CREL_SELF] = N_("you"),
  };

  if (pconnector->to_relation == CREL_WAR) {
    astr_add_line(text, _("The far end may be anyone's, or nobody's."));
  } else if (pconnector->to_relation != CREL_COUNT
             && !far_end_is_extra(pconnector->to)) {
    /* TRANS: %s is like "you or an ally" */
    astr_add_line(text, _("The far end must belong to %s."),
                  _(who[pconnector->to_relation]));
  } else if (pconnector->to_relation != CREL_COUNT) {
    /* TRANS: %s is like "you or an ally" */
    astr_add_line(text,
                  _("The far end's territory, or the base itself if it is "
                    "one, must belong to %s."),
                  _(who[pconnector->to_relation]));
  }
}

/**********************************************************************//**
  Whose view counts for the target of an action.
**************************************************************************/
void key_text_view(const struct connector *pconnector, struct astring *text)
{
  if (pconnector->view == CVIEW_ACTOR) {
    astr_add_line(text, _("For the target of an action, it is the acting "
                          "player's network that counts."));
  } else if (pconnector->view == CVIEW_CONTEXT) {
    astr_add_line(text, _("For the target of an action, it is the network "
                          "of the target's owner that counts."));
  }
}

/**********************************************************************//**
  Whether a city can be its own far end.
**************************************************************************/
void key_text_exclude_self(const struct connector *pconnector,
                           struct astring *text)
{
  if (pconnector->exclude_self) {
    astr_add_line(text, _("A city does not count as its own far end."));
  }
}

/**********************************************************************//**
  How many far ends are needed.
**************************************************************************/
void key_text_min_count(const struct connector *pconnector,
                        struct astring *text)
{
  int count = pconnector->min_count;

  if (count > 1) {
    astr_add_line(
        text,
        pconnector->distinct_extras
            ? PL_(
                "The way must reach at least %d different kind of those.",
                "The way must reach at least %d different kinds of those.",
                count)
            : PL_("The way must reach at least %d such place.",
                  "The way must reach at least %d such places.", count),
        count);
  }
}

/**********************************************************************//**
  How many steps a way may have.
**************************************************************************/
void key_text_max_steps(const struct connector *pconnector,
                        struct astring *text)
{
  int steps = pconnector->max_steps;

  if (steps != CONNECTOR_NO_LIMIT) {
    astr_add_line(text,
                  PL_("The way may be at most %d step long.",
                      "The way may be at most %d steps long.", steps),
                  steps);
  }
}

/**********************************************************************//**
  What a way may cost.
**************************************************************************/
void key_text_max_cost(const struct connector *pconnector,
                       struct astring *text)
{
  if (connector_limits_cost(pconnector)) {
    /* TRANS: %s is a number of move points, like "2 1/3" */
    astr_add_line(text, _("The way may cost at most %s MP."),
                  move_points_text(pconnector->max_cost, TRUE));
  }
}

/**********************************************************************//**
  Each change of class.
**************************************************************************/
void key_text_transfers(const struct connector *pconnector,
                        struct astring *text)
{
  for (int i = 0; i < pconnector->transfers.count; i++) {
    const struct connector_transfer *transfer = &pconnector->transfers.p[i];

    if (transfer->building != NULL) {
      /* TRANS: a unit class ... a building */
      astr_add_line(text,
                    _("Between cities with %2$s, it may also go where %1$s "
                      "units can."),
                    uclass_name_translation(transfer->uclass),
                    improvement_name_translation(transfer->building));
    } else {
      astr_add_line(text,
                    _("Between cities, it may also go where %s units can."),
                    uclass_name_translation(transfer->uclass));
    }
  }
}

/**********************************************************************//**
  Which neighbours are linked.
**************************************************************************/
void key_text_links(const struct connector *pconnector,
                    struct astring *text)
{
  if (pconnector->links == CLINKS_ADJACENT) {
    astr_add_line(
        text, _("Any two adjacent tiles that it can enter are linked."));
  } else if (pconnector->links == CLINKS_CARDINAL) {
    astr_add_line(text, _("Two tiles that it can enter are linked if they "
                          "share an edge, and never at a corner."));
  }
}

/**********************************************************************//**
  Append a line that says whose things block the way. 'format' has a %s for
  the owners.
**************************************************************************/
static void describe_blockers(const char *format,
                              enum connector_relation relation,
                              struct astring *text)
{
  static const char *const whose[] = {
    [CREL_CEASEFIRE] =
        N_("anyone whom you are at war with, or have never met"),
    [CREL_ARMISTICE] =
        N_("anyone with whom you have less than an armistice"),
    [CREL_PEACE] = N_("anyone with whom you have less than peace"),
    [CREL_ALLIANCE] = N_("anyone who is not your ally"),
    [CREL_TEAM] = N_("anyone who is not on your team"),
    [CREL_SELF] = N_("anyone but yourself"),
  };

  if (relation != CREL_WAR) {
    astr_add_line(text, format, _(whose[relation]));
  }
}

/**********************************************************************//**
  Whose territory blocks the way.
**************************************************************************/
void key_text_tile_relation(const struct connector *pconnector,
                            struct astring *text)
{
  /* TRANS: %s is like "anyone who is not your ally" */
  describe_blockers(_("The way cannot cross the territory of %s."),
                    pconnector->relations[BLOCKER_TILE], text);
}

/**********************************************************************//**
  Whose cities block the way.
**************************************************************************/
void key_text_city_relation(const struct connector *pconnector,
                            struct astring *text)
{
  /* TRANS: %s is like "anyone who is not your ally" */
  describe_blockers(_("The way cannot pass through a city of %s."),
                    pconnector->relations[BLOCKER_CITY], text);
}

/**********************************************************************//**
  Whose units block the way.
**************************************************************************/
void key_text_unit_relation(const struct connector *pconnector,
                            struct astring *text)
{
  /* TRANS: %s is like "anyone who is not your ally" */
  describe_blockers(_("The way is blocked by the units of %s."),
                    pconnector->relations[BLOCKER_UNIT], text);
}

/**********************************************************************//**
  Which unit types block the way.
**************************************************************************/
void key_text_blocker_reqs(const struct connector *pconnector,
                           struct astring *text)
{
  if (BV_ISSET_ANY(pconnector->harmless)
      && pconnector->relations[BLOCKER_UNIT] != CREL_WAR) {
    char buf[MAX_LEN_PACKET];

    /* TRANS: %s is sentences like " Does not apply to Air units." */
    astr_add_line(
        text, _("Not every unit blocks:%s"),
        reqs_sentences(&pconnector->blocker_reqs, buf, sizeof(buf)));
  }
}

/**********************************************************************//**
  What a unit blocks besides its own tile.
**************************************************************************/
void key_text_zones(const struct connector *pconnector,
                    struct astring *text)
{
  if (pconnector->zone_radius_sq > 0
      && pconnector->relations[BLOCKER_UNIT] != CREL_WAR) {
    astr_add_line(text,
                  _("A blocking unit also closes the tiles that it could "
                    "be on within a squared distance of %d, unless they "
                    "hold a city, or a unit of yours or of an ally. Ships "
                    "in port and carried units do not."),
                  pconnector->zone_radius_sq);
  }
}

/**********************************************************************//**
  Each barrier that applies to the connector.
**************************************************************************/
void key_text_barriers(const struct connector *pconnector,
                       struct astring *text)
{
  barriers_iterate(pconnector->barriers, pbarrier) {
    char buf[MAX_LEN_PACKET];

    /* TRANS: a barrier ... sentences like " Requires Ocean on the tile." */
    astr_add_line(text, _("%s bars the way where all this holds:%s"),
                  barrier_name_translation(pbarrier),
                  reqs_sentences(&pbarrier->reqs, buf, sizeof(buf)));
  } barriers_iterate_end;
}

/**********************************************************************//**
  How long a connection outlasts its way.
**************************************************************************/
void key_text_grace_turns(const struct connector *pconnector,
                          struct astring *text)
{
  int turns = pconnector->grace_turns;

  if (turns > 0) {
    astr_add_line(text,
                  PL_("When its way is cut, a city or a unit keeps the "
                      "connection for %d turn.",
                      "When its way is cut, a city or a unit keeps the "
                      "connection for %d turns.",
                      turns),
                  turns);
  }
}

/**********************************************************************//**
  How many cities give their owner the connection.
**************************************************************************/
void key_text_min_cities(const struct connector *pconnector,
                         struct astring *text)
{
  int cities = pconnector->min_cities;

  if (pconnector->uses.by_player || cities > 1) {
    astr_add_line(text,
                  PL_("Your nation has the connection while at least %d of "
                      "your cities has it.",
                      "Your nation has the connection while at least %d of "
                      "your cities have it.",
                      cities),
                  cities);
  }
}

/**********************************************************************//**
  What a far end yields.
**************************************************************************/
void key_text_yield(const struct connector *pconnector,
                    struct astring *text)
{
  if (pconnector->yield > 0) {
    astr_add_line(
        text,
        _("Each far end of yours that one of your cities reaches adds %d "
          "to your stock. "
          "Units and buildings that need the connection use up the stock."),
        pconnector->yield);
    if (connector_least_holder(pconnector) != CREL_SELF) {
      astr_add_line(text, _("What an owner does not use is lent to those "
                            "who may use the far end, and reach it."));
    }
  }
}
