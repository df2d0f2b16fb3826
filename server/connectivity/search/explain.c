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
#include "extras.h"
#include "featured_text.h"
#include "game.h"
#include "nation.h"
#include "unit.h"

/* common/connectivity */
#include "connectivity/network/chokepoint.h"
#include "connectivity/network/far_ends.h"
#include "connectivity/rules/rules_text.h"

/* server/connectivity */
#include "connectivity/text/safe_text.h"
#include "cut.h"
#include "route.h"

#include "explain.h"

/* A line has to fit in a packet, with its links. */
#define MAX_NAMED 12
#define MAX_CAUSES 3

struct subject {
  struct network *net;
  const struct far_question *question;
  struct astring *text;
};

/**********************************************************************//**
  A link to the city on the tile, or else to the tile.
**************************************************************************/
static const char *place_link(const struct network *net, int tile)
{
  const struct tile *ptile = network_tile(net, tile);

  return tile_city(ptile) != NULL ? safe_city_link(tile_city(ptile))
                                  : tile_link(ptile);
}

/**********************************************************************//**
  Append links to the places, as a list.
**************************************************************************/
static void add_places(const struct network *net,
                       const struct int_vector *tiles, struct astring *text)
{
  struct strvec *links = strvec_new();
  struct astring list = ASTRING_INIT;

  for (size_t i = 0; i < MIN(tiles->size, MAX_NAMED); i++) {
    strvec_append(links, place_link(net, tiles->p[i]));
  }
  if (tiles->size > MAX_NAMED) {
    int more = (int) tiles->size - MAX_NAMED;

    /* TRANS: the last item of a list of tiles */
    astr_set(&list, PL_("%d more", "%d more", more), more);
    strvec_append(links, astr_str(&list));
  }
  astr_add(text, "%s", strvec_to_and_list(links, &list));
  astr_free(&list);
  strvec_destroy(links);
}

/**********************************************************************//**
  Start the text with whether the near end has the connection, to a place or
  with LATTICE_NONE to the connector's far end in general.
**************************************************************************/
static void begin(const struct subject *subject, bool connected, int goal)
{
  const struct connector *pconnector = network_connector(subject->net);
  struct astring far_end = ASTRING_INIT;

  if (goal == LATTICE_NONE && !connector_to_is_valid(pconnector->to)) {
    astr_set(&far_end, "%s",
             _(far_end_kinds[subject->question->to].phrase));
  } else if (goal == LATTICE_NONE) {
    rules_text_far_end(pconnector, REQ_RANGE_CITY, &far_end);
  } else if (far_end_extra_at(network_rule(subject->net), goal) != NULL) {
    /* TRANS: follows "to"; an extra ... a tile */
    astr_set(&far_end, _("the %s at %s"),
             extra_name_translation(
                 far_end_extra_at(network_rule(subject->net), goal)),
             tile_link(network_tile(subject->net, goal)));
  } else {
    astr_set(&far_end, "%s", place_link(subject->net, goal));
  }

  /* TRANS: a city or a tile ... a connector ... a city or "the capital". An explanation follows. */
  astr_set(subject->text,
           connected ? _("%s has %s to %s: ") : _("%s has no %s to %s: "),
           place_link(subject->net, subject->question->near),
           connector_name_translation(pconnector), astr_str(&far_end));
  astr_free(&far_end);
}

/**********************************************************************//**
  Describe an open way: its length, its cities, and where it changes class.
**************************************************************************/
static void describe_way(const struct subject *subject,
                         const struct cheapest_way *way)
{
  const struct network *net = subject->net;
  int goal = way->tiles.p[way->tiles.size - 1];
  struct int_vector passed = { 0 };
  int steps = 0;

  begin(subject, TRUE, goal);
  for (size_t i = 1; i < way->tiles.size; i++) {
    if (way->tiles.p[i] != way->tiles.p[i - 1]) {
      steps++;
      if (way->tiles.p[i] != goal) {
        int_vector_append(&passed, way->tiles.p[i]);
      }
    }
  }

  if (steps == 0) {
    astr_add(subject->text, _("it is the far end itself."));
  } else if (steps == 1) {
    astr_add(subject->text, _("they lie side by side."));
  } else {
    size_t cities = 0;

    /* Of a long way, its cities say more than its first few tiles. */
    for (size_t i = 0; passed.size > MAX_NAMED && i < passed.size; i++) {
      if (tile_city(network_tile(net, passed.p[i])) != NULL
          || (i + 1) % (passed.size / 4) == 0) {
        passed.p[cities++] = passed.p[i];
      }
    }
    passed.size = cities > 0 ? cities : passed.size;
    /* TRANS: a list of cities and tiles follows */
    astr_add(subject->text,
             PL_("%d step, by way of ", "%d steps, by way of ", steps),
             steps);
    add_places(net, &passed, subject->text);
    astr_add(subject->text, ".");
  }

  for (size_t i = 1; i < way->tiles.size; i++) {
    if (way->states.p[i] != way->states.p[i - 1] && i + 1 < way->tiles.size
        && way->tiles.p[i + 1] != way->tiles.p[i]) {
      /* TRANS: a city ... a unit class */
      astr_add_line(
          subject->text, _("From %s it goes by %s."),
          place_link(net, way->tiles.p[i]),
          uclass_name_translation(
              network_classes(net)->of_mode[way->states.p[i]].uclass));
    }
  }
  int_vector_free(&passed);
}

/**********************************************************************//**
  How another player stands with the viewer, in a word or two.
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
             place_link(net, tile_index(ptile)));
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
  } else if (blocker.kind == BLOCKER_ZONE) {
    /* TRANS: "Zulu" ... "Warriors" ... "at war" ... a tile or a city ... a tile */
    astr_set(cause, _("%s %s (%s) at %s blockade the way at %s"), nation,
             unit_name_translation(blocker.unit), standing,
             place_link(net, tile_index(unit_tile(blocker.unit))),
             tile_link(ptile));
  } else {
    /* TRANS: "Zulu" ... "Warriors" ... "at war" ... a tile or a city */
    astr_set(cause, _("%s %s (%s) stand in the way at %s"), nation,
             unit_name_translation(blocker.unit), standing,
             place_link(net, tile_index(ptile)));
  }
}

/**********************************************************************//**
  Set 'cause' to a clause on a city that lacks all the buildings that
  board a mode, or may.
**************************************************************************/
static void describe_station(const struct network *net,
                             const struct hindrance *station,
                             struct astring *cause)
{
  const struct connector *pconnector = network_connector(net);
  struct strvec *names = strvec_new();
  struct astring list = ASTRING_INIT;

  for (int i = 0; i < pconnector->transfer_count; i++) {
    if (network_classes(net)->of_transfer[i] == station->mode) {
      strvec_append(names, improvement_name_translation(
                               pconnector->transfers[i].building));
    }
  }
  /* TRANS: a city ... a building, or several as in "Harbor or Port" */
  astr_set(cause,
           station->kind == HINDRANCE_STATION ? _("%s has no %s")
                                              : _("%s may have no %s"),
           place_link(net, station->tile), strvec_to_or_list(names, &list));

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
  case HINDRANCE_MAYBE_GARRISON:
    /* TRANS: a city ... "at war" */
    astr_set(cause, _("the garrison of %s (%s) may stand in the way"),
             place_link(net, hindrance->tile),
             standing_of(net, city_owner(tile_city(
                                  network_tile(net, hindrance->tile)))));
    break;
  }
}

/**********************************************************************//**
  Append what hinders the cut's way, to the end of a sentence.
**************************************************************************/
static void add_hindrances(const struct subject *subject,
                           const struct cut *pcut)
{
  struct strvec *causes = strvec_new();
  struct astring words = ASTRING_INIT;

  for (size_t i = 0; i < MIN(pcut->hindrances.size, MAX_CAUSES); i++) {
    describe_hindrance(subject->net, &pcut->hindrances.p[i], &words);
    strvec_append(causes, astr_str(&words));
  }
  if (pcut->hindrances.size > MAX_CAUSES) {
    strvec_append(causes, _("there is more further on"));
  }
  astr_add(subject->text, "%s.", strvec_to_and_list(causes, &words));

  astr_free(&words);
  strvec_destroy(causes);
}

/**********************************************************************//**
  Append what would have to be built, extra by extra, to the end of a
  sentence.
**************************************************************************/
static void add_gap(const struct subject *subject,
                    const struct missing_link *link)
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
    astr_add(subject->text, "%s",
             BV_ISSET_ANY(told) ? Q_("?clauses:; ") : "");
    /* TRANS: a number ... an extra, like "Road". A list of tiles follows. */
    astr_add(subject->text,
             PL_("%d tile of %s is missing, at ",
                 "%d tiles of %s are missing, at ", (int) tiles.size),
             (int) tiles.size,
             extra_name_translation(extra_by_number(extra)));
    add_places(subject->net, &tiles, subject->text);
    BV_SET(told, extra);
  } int_vector_iterate_end;

  /* TRANS: follows a list of tiles */
  astr_add(
      subject->text,
      PL_(" (%d turn of work).", " (%d turns of work).", link->work_turns),
      link->work_turns);
  int_vector_free(&tiles);
}

/**********************************************************************//**
  Set 'text' to the diagnosis of a question, in words.
**************************************************************************/
void explain_cut(struct network *net, const struct far_question *question,
                 const struct cut *pcut, struct astring *text)
{
  const struct subject subject = { net, question, text };
  bool has_gap = pcut->gap.tiles.size > 0;

  begin(&subject, FALSE, has_gap ? pcut->gap.goal : pcut->far_end);
  if (has_gap) {
    add_gap(&subject, &pcut->gap);
    if (pcut->hindrances.size > 0) {
      /* TRANS: follows a sentence. A clause follows, like "Roma has no Harbor". */
      astr_add(text, _(" On another way, "));
      add_hindrances(&subject, pcut);
    }
  } else if (pcut->hindrances.size > 0) {
    add_hindrances(&subject, pcut);
  } else if (pcut->reason == CUT_NO_FAR_END) {
    astr_add(text, _("none is known."));
  } else if (pcut->reason == CUT_UNSEEN) {
    astr_add(text, _("the way is whole as far as you know, so "
                     "something out of your sight breaks it."));
  } else {
    astr_add(text, _("no way is known, and none can be built for now."));
  }
}

/**********************************************************************//**
  Set 'text' to the way from the question's near end, or to what breaks
  it.
**************************************************************************/
void explain_answer(struct network *net,
                    const struct far_question *question, bool connected,
                    struct astring *text)
{
  const struct subject subject = { net, question, text };

  if (connected) {
    struct int_vector far_ends = { 0 };
    struct cheapest_way way = { .cost = 0 };

    far_ends_list(net, question, FALSE, &far_ends);
    if (route_cheapest(net, question->near, &far_ends, &way)) {
      describe_way(&subject, &way);
    } else {
      begin(&subject, TRUE, LATTICE_NONE);
      astr_add(text, _("the way runs where you cannot see it."));
    }
    cheapest_way_free(&way);
    int_vector_free(&far_ends);
  } else {
    struct cut diagnosis = { .far_end = LATTICE_NONE };

    cut_diagnose(net, question, &diagnosis);
    explain_cut(net, question, &diagnosis, text);
    cut_free(&diagnosis);
  }
}

/**********************************************************************//**
  The same for a city.
**************************************************************************/
void explain_why(struct network *net, const struct city *pcity,
                 bool connected, struct astring *text)
{
  struct far_question question =
      far_question_of(network_connector(net), pcity);

  explain_answer(net, &question, connected, text);
}

/**********************************************************************//**
  Set 'text' to the city's chokepoints.
**************************************************************************/
void explain_weak(struct network *net, const struct city *pcity,
                  bool connected, struct astring *text)
{
  struct far_question question =
      far_question_of(network_connector(net), pcity);
  const struct subject subject = { net, &question, text };
  struct int_vector tiles = { 0 };

  if (!connected || !far_end_reached_by_city(net, pcity)) {
    explain_why(net, pcity, connected, text);
    return;
  }

  chokepoints_of_city(net, pcity, &tiles);
  begin(&subject, TRUE, LATTICE_NONE);
  if (tiles.size == 0) {
    astr_add(text, _("no single tile can cut it."));
  } else {
    /* TRANS: a list of tiles follows */
    astr_add(text,
             PL_("it has %d chokepoint, at ", "it has %d chokepoints, at ",
                 (int) tiles.size),
             (int) tiles.size);
    add_places(net, &tiles, text);
    astr_add(text, ".");
  }
  int_vector_free(&tiles);
}
