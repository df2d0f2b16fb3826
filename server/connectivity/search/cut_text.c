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
#include "extras.h"
#include "featured_text.h"
#include "improvement.h"
#include "movement.h"
#include "nation.h"

/* common/connectivity */
#include "connectivity/network/far_end_rule.h"
#include "connectivity/network/network.h"
#include "connectivity/rules/barrier.h"
#include "connectivity/rules/nesting.h"
#include "connectivity/rules/rules_text.h"

/* server/connectivity */
#include "connectivity/search/cut.h"
#include "connectivity/search/known_map.h"
#include "connectivity/search/place_text.h"
#include "connectivity/text/safe_text.h"

#include "cut_text.h"

/* Limits for each level of detail. A line has to fit in a packet, with its
 * links. */
static const struct {
  size_t tiles, hindrances;
} most_named[] = { [CUT_BRIEF] = { 2, 1 }, [CUT_FULL] = { 12, 3 } };

/**********************************************************************//**
  The other player's relation to the viewer, in a word or two.
**************************************************************************/
static const char *standing_of(const struct network *net,
                               const struct player *other)
{
  static const char *const words[] = {
    [CREL_WAR] = N_("?standing:at war"),
    [CREL_CEASEFIRE] = N_("?standing:cease-fire"),
    [CREL_ARMISTICE] = N_("?standing:armistice"),
    [CREL_PEACE] = N_("?standing:at peace"),
    [CREL_ALLIANCE] = N_("?standing:allied"),
    [CREL_TEAM] = N_("?standing:same team"),
    [CREL_SELF] = N_("?standing:yours"),
  };

  return player_diplstate_get(network_viewer(net), other)->type
                 == DS_NO_CONTACT
             ? Q_("?standing:never met")
             : Q_(words[connector_relation_between(network_viewer(net),
                                                   other)]);
}

/**********************************************************************//**
  Set 'cause' to a clause on what blocks the tile.
**************************************************************************/
static void describe_blocker(const struct network *net,
                             const struct tile *ptile,
                             struct passage_blocker blocker,
                             struct astring *cause)
{
  const char *nation, *standing;

  if (blocker.kind == BLOCKER_BARRIER) {
    /* TRANS: a barrier, like "Open sea" ... a tile or a city */
    astr_set(cause, _("%s bars the way at %s"),
             barrier_name_translation(blocker.barrier),
             place_text(net, tile_index(ptile)));
    return;
  }

  nation = nation_adjective_for_player(blocker.owner);
  standing = standing_of(net, blocker.owner);

  if (blocker.kind == BLOCKER_CITY) {
    /* TRANS: "Zulu" ... a city ... "at war" */
    astr_set(cause, _("the %s city of %s (%s) is in the way"), nation,
             safe_city_link(tile_city(ptile)), standing);
  } else if (blocker.kind == BLOCKER_TILE) {
    /* TRANS: "Zulu" ... "at war" ... a tile */
    astr_set(cause, _("the way enters %s territory (%s) at %s"), nation,
             standing, tile_link(ptile));
  } else if (is_assumed_garrison(blocker.unit)) {
    /* TRANS: a city ... "at war" */
    astr_set(cause, _("the garrison of %s (%s) closes the way"),
             place_text(net, tile_index(unit_tile(blocker.unit))),
             standing);
  } else if (blocker.kind == BLOCKER_ZONE) {
    char blocked[MAX_LEN_LINK];

    sz_strlcpy(blocked, tile_link(ptile));
    /* TRANS: "Zulu" ... "Warriors" ... "at war" ... a tile or a city ... a tile */
    astr_set(cause, _("%s %s (%s) at %s blockade the way at %s"), nation,
             unit_name_translation(blocker.unit), standing,
             place_text(net, tile_index(unit_tile(blocker.unit))), blocked);
  } else {
    /* TRANS: "Zulu" ... "Warriors" ... "at war" ... a tile or a city */
    astr_set(cause, _("%s %s (%s) stand in the way at %s"), nation,
             unit_name_translation(blocker.unit), standing,
             place_text(net, tile_index(ptile)));
  }
}

/**********************************************************************//**
  Set 'cause' to a clause on a city that lacks, or may lack, every building
  for a transfer to a mode.
**************************************************************************/
static void describe_station(const struct network *net,
                             const struct hindrance *station,
                             struct astring *cause)
{
  const struct connector *pconnector = network_connector(net);
  struct strvec *names = strvec_new();
  struct astring list = ASTRING_INIT;

  for (int i = 0; i < pconnector->transfers.count; i++) {
    if (network_classes(net)->of_transfer[i] == station->mode) {
      strvec_append(names, improvement_name_translation(
                               pconnector->transfers.p[i].building));
    }
  }
  /* TRANS: a city ... a building, or several as in "Harbor or Port" */
  astr_set(cause,
           station->kind == HINDRANCE_STATION ? _("%s has no %s")
                                              : _("%s may have no %s"),
           place_text(net, station->tile), strvec_to_or_list(names, &list));

  astr_free(&list);
  strvec_destroy(names);
}

/**********************************************************************//**
  Set 'cause' to a clause on a hindrance.
**************************************************************************/
static void describe_hindrance(const struct network *net,
                               const struct hindrance *hindrance,
                               struct astring *cause)
{
  switch (hindrance->kind) {
  case HINDRANCE_BLOCKER:
    describe_blocker(net, network_tile(net, hindrance->tile),
                     hindrance->blocker, cause);
    break;
  case HINDRANCE_STATION:
  case HINDRANCE_MAYBE_STATION:
    describe_station(net, hindrance, cause);
    break;
  }
}

/**********************************************************************//**
  Append what hinders the cut's way.
**************************************************************************/
static void add_hindrances(const struct network *net,
                           const struct cut *pcut, enum cut_detail detail,
                           struct astring *text)
{
  size_t most = most_named[detail].hindrances;
  struct strvec *causes = strvec_new();
  struct astring words = ASTRING_INIT;

  for (size_t i = 0; i < MIN(pcut->hindrances.size, most); i++) {
    describe_hindrance(net, &pcut->hindrances.p[i], &words);
    strvec_append(causes, astr_str(&words));
  }
  if (pcut->hindrances.size > most && detail == CUT_FULL) {
    strvec_append(causes, _("there are more obstacles further on"));
  }
  astr_add(text, "%s", strvec_to_and_list(causes, &words));
  astr_free(&words);
  strvec_destroy(causes);
}

/**********************************************************************//**
  Append what would have to be built, extra by extra.
**************************************************************************/
static void add_gap(const struct network *net,
                    const struct missing_link *link, enum cut_detail detail,
                    struct astring *text)
{
  struct int_vector tiles = { 0 };
  bv_extras told;

  BV_CLR_ALL(told);
  int_vector_iterate(&link->extras, extra) {
    if (BV_ISSET(told, extra)) {
      continue;
    }
    tiles.size = 0;
    for (size_t i = 0; i < link->tiles.size; i++) {
      if (link->extras.p[i] == extra) {
        int_vector_append(&tiles, link->tiles.p[i]);
      }
    }
    /* TRANS: between two clauses */
    astr_add(text, "%s", BV_ISSET_ANY(told) ? Q_("?clauses:; ") : "");
    /* TRANS: a number ... an extra, like "Road". A list of tiles follows. */
    astr_add(text,
             PL_("%d tile of %s is missing, at ",
                 "%d tiles of %s are missing, at ", (int) tiles.size),
             (int) tiles.size,
             extra_name_translation(extra_by_number(extra)));
    place_text_list(net, &tiles, most_named[detail].tiles, text);
    BV_SET(told, extra);
  } int_vector_iterate_end;
  /* TRANS: follows a list of tiles */
  astr_add(
      text,
      PL_(" (%d turn of work)", " (%d turns of work)", link->work_turns),
      link->work_turns);
  int_vector_free(&tiles);
}

/**********************************************************************//**
  Append how many far ends are lacking.
**************************************************************************/
static void add_too_few(const struct connector *pconnector,
                        const struct shortfall *lack, struct astring *text)
{
  astr_add(
      text,
      pconnector->distinct_extras
          ? PL_("only %d of the %d kinds needed is reached, %d too few",
                "only %d of the %d kinds needed are reached, %d too few",
                lack->reached)
          : PL_("only %d of the %d places needed is reached, %d too few",
                "only %d of the %d places needed are reached, %d too few",
                lack->reached),
      lack->reached, pconnector->min_count, lack->lacking);
}

/**********************************************************************//**
  Append by how much the best open way is too long.
**************************************************************************/
static void add_too_far(const struct connector *pconnector,
                        const struct shortfall *lack, struct astring *text)
{
  char excess[32];

  if (!connector_limits_cost(pconnector)) {
    astr_add(text,
             PL_("the way is %d step too long (at most %d)",
                 "the way is %d steps too long (at most %d)", lack->excess),
             lack->excess, pconnector->max_steps);
    return;
  }
  sz_strlcpy(excess, move_points_text(lack->excess, TRUE));
  /* TRANS: each is a number of move points, like "2 1/3" */
  astr_add(text, _("the way costs %s MP too much (at most %s)"), excess,
           move_points_text(pconnector->max_cost, TRUE));
}

/**********************************************************************//**
  Set 'text' to where the question leads, to follow the word "to".
**************************************************************************/
void cut_text_far_end(const struct network *net,
                      const struct far_question *question,
                      struct astring *text)
{
  rules_text_far_end(network_connector(net),
                     question->to == CTO_OWN_CITY ? REQ_RANGE_LOCAL
                                                  : REQ_RANGE_CITY,
                     text);
}

/**********************************************************************//**
  Append that there is nowhere to go.
**************************************************************************/
static void add_no_far_end(const struct network *net,
                           const struct far_question *question,
                           struct astring *text)
{
  struct astring far_end = ASTRING_INIT;

  cut_text_far_end(net, question, &far_end);
  astr_add(text,
           connector_lists_no_candidates(network_connector(net))
               /* TRANS: %s is like "a tile with Supply Line" */
               ? _("the way must lead to %s, and none is known nearby")
               /* TRANS: %s is like "Iron within your borders" */
               : _("the way must lead to %s, and none is known"),
           astr_str(&far_end));
  astr_free(&far_end);
}

/**********************************************************************//**
  Append the cause of a cut, without the cause of its inner cut.
**************************************************************************/
static void add_own_cause(const struct network *net,
                          const struct far_question *question,
                          const struct cut *pcut, enum cut_detail detail,
                          struct astring *text)
{
  bool is_hindered = pcut->hindrances.size > 0;

  if (is_hindered
      && (detail == CUT_BRIEF
              ? cut_blames_hindrance(pcut)
              : pcut->gap.tiles.size == 0 && pcut->reason != CUT_TOO_FAR
                    && pcut->reason != CUT_TOO_FEW)) {
    add_hindrances(net, pcut, detail, text);
    return;
  }

  if (pcut->gap.tiles.size > 0) {
    add_gap(net, &pcut->gap, detail, text);
  } else if (pcut->reason == CUT_TOO_FAR) {
    add_too_far(network_connector(net), &pcut->lack, text);
  } else if (pcut->reason == CUT_TOO_FEW) {
    add_too_few(network_connector(net), &pcut->lack, text);
  } else if (pcut->reason == CUT_NO_FAR_END) {
    add_no_far_end(net, question, text);
  } else if (pcut->reason == CUT_UNSEEN) {
    astr_add(text, _("something that you cannot see blocks the way"));
  } else {
    astr_add(text, _("no way is known, and none can be built for now"));
  }

  if (is_hindered && detail == CUT_FULL) {
    /* TRANS: between two clauses. The second is like "Roma has no Harbor". */
    astr_add(text, _("; on another way, "));
    add_hindrances(net, pcut, detail, text);
  }
}

/**********************************************************************//**
  Append the cause of a cut.
**************************************************************************/
void cut_text_cause(const struct network *net,
                    const struct far_question *question,
                    const struct cut *pcut, enum cut_detail detail,
                    struct astring *text)
{
  const struct way_cut *inner = pcut->inner;

  if (inner == NULL) {
    add_own_cause(net, question, pcut, detail, text);
    return;
  }

  if (detail == CUT_FULL) {
    /* TRANS: a tile ... a connector. A clause follows. */
    astr_add(text, _("%s is in reach, but has no %s: "),
             place_text(net, inner->question.near),
             connector_name_translation(network_connector(inner->net)));
  }
  cut_text_cause(inner->net, &inner->question, &inner->cut, detail, text);
}

/**********************************************************************//**
  If a unit is the main cause, set 'text' to name the unit, to follow the
  word "by", and return TRUE.
**************************************************************************/
bool cut_text_culprit(const struct network *net, const struct cut *pcut,
                      struct astring *text)
{
  const struct unit *punit;

  pcut = cut_innermost(pcut);
  punit = cut_blames_hindrance(pcut) ? pcut->hindrances.p[0].blocker.unit
                                     : NULL;
  if (punit != NULL && is_assumed_garrison(punit)) {
    /* TRANS: follows "cut off by"; %s is a city */
    astr_set(text, _("the garrison of %s"),
             place_text(net, tile_index(unit_tile(punit))));
  } else if (punit != NULL) {
    /* TRANS: "Zulu" ... "Warriors" ... a tile or a city */
    astr_set(text, Q_("?culprit:%s %s at %s"),
             nation_adjective_for_player(unit_owner(punit)),
             unit_name_translation(punit),
             place_text(net, tile_index(unit_tile(punit))));
  }

  return punit != NULL;
}

/**********************************************************************//**
  Append a sentence on the grace of what is cut off, if it has or had any.
**************************************************************************/
void cut_text_grace(int turns_left, bool has_run_out, struct astring *text)
{
  if (turns_left > 0) {
    /* TRANS: follows a sentence on what is cut off */
    astr_add(text,
             PL_(" The connection lasts for %d more turn.",
                 " The connection lasts for %d more turns.", turns_left),
             turns_left);
  } else if (has_run_out) {
    /* TRANS: follows a sentence on what is cut off */
    astr_add(text, _(" The turns of grace have run out."));
  }
}
