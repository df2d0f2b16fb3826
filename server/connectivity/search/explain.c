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
#include "extras.h"
#include "featured_text.h"

/* common/connectivity */
#include "connectivity/network/chokepoint.h"
#include "connectivity/network/far_ends.h"
#include "connectivity/network/network.h"
#include "connectivity/rules/nesting.h"

/* server/connectivity */
#include "connectivity/search/cut.h"
#include "connectivity/search/cut_text.h"
#include "connectivity/search/place_text.h"
#include "connectivity/search/route.h"
#include "connectivity/text/safe_text.h"

#include "explain.h"

/* A line has to fit in a packet, with its links. */
#define MAX_NAMED 12

/* One of the ways of an explanation */
struct way_subject {
  struct network *net;
  struct far_question question;
  const struct cut_end *end;
};

/**********************************************************************//**
  Set 'text' to the name of a far end. With LATTICE_NONE, describe the
  connector's far ends in general.
**************************************************************************/
static void name_far_end(const struct way_subject *subject, int goal,
                         struct astring *text)
{
  const struct extra_type *pextra =
      goal != LATTICE_NONE
          ? far_end_extra_at(network_rule(subject->net), goal)
          : NULL;

  if (goal == LATTICE_NONE) {
    cut_text_far_end(subject->net, &subject->question, text);
  } else if (pextra != NULL
             && tile_city(network_tile(subject->net, goal)) == NULL) {
    /* TRANS: follows "to" or "from"; an extra ... a tile */
    astr_set(text, _("the %s at %s"), extra_name_translation(pextra),
             tile_link(network_tile(subject->net, goal)));
  } else {
    astr_set(text, "%s", place_text(subject->net, goal));
  }
}

/**********************************************************************//**
  Start the text. The format takes the connector, the near end, and perhaps
  the far end.
**************************************************************************/
static void begin(const struct way_subject *subject, const char *format,
                  int goal, struct astring *text)
{
  const struct connector *asked = subject->end->connector;
  struct astring title = ASTRING_INIT, near_end = ASTRING_INIT,
                 far_end = ASTRING_INIT;

  /* TRANS: a connector ... one of its members */
  astr_set(&title, connector_has_members(asked) ? _("%s, by %s") : "%s",
           connector_name_translation(asked),
           connector_name_translation(network_connector(subject->net)));

  if (subject->end->near.unit != NULL) {
    place_text_of_unit(subject->end->near.unit, &near_end);
  } else {
    astr_set(&near_end, "%s",
             place_text(subject->net, subject->question.near));
  }
  name_far_end(subject, goal, &far_end);
  astr_set(text, format, astr_str(&title), astr_str(&near_end),
           astr_str(&far_end));
  astr_free(&title);
  astr_free(&near_end);
  astr_free(&far_end);
}

/**********************************************************************//**
  Start the text for a near end that is connected.
**************************************************************************/
static void begin_connected(const struct way_subject *subject, int goal,
                            struct astring *text)
{
  /* TRANS: a connector ... a city, a unit or a tile ... a city or "the capital". The sentence goes on. */
  begin(subject, _("%s: %s is connected to %s"), goal, text);
}

/**********************************************************************//**
  Append the length of a way of some steps, and the places that it passes.
**************************************************************************/
static void add_stages(const struct network *net, struct int_vector *passed,
                       struct astring *text)
{
  int steps = (int) passed->size + 1;
  size_t cities = 0;

  /* For a long way, name the cities on the way rather than the first few
   * tiles. */
  for (size_t i = 0; passed->size > MAX_NAMED && i < passed->size; i++) {
    if (tile_city(network_tile(net, passed->p[i])) != NULL
        || (i + 1) % (passed->size / 4) == 0) {
      passed->p[cities++] = passed->p[i];
    }
  }
  passed->size = cities > 0 ? cities : passed->size;
  /* TRANS: follows "is connected to Roma". A list of cities and tiles follows. */
  astr_add(
      text,
      PL_(" in %d step, by way of ", " in %d steps, by way of ", steps),
      steps);
  place_text_list(net, passed, MAX_NAMED, text);
  astr_add(text, ".");
}

/**********************************************************************//**
  Describe an open way: its length, its cities, and where it changes class.
**************************************************************************/
static void describe_way(const struct way_subject *subject,
                         const struct way *way, struct astring *text)
{
  const struct network *net = subject->net;
  int goal = way->tiles.p[way->tiles.size - 1];
  struct int_vector passed = { 0 };

  if (goal == subject->question.near) {
    begin(
        subject,
        subject->end->near.city != NULL
                && !connector_leads_to_tiles(network_connector(net))
            /* TRANS: a connector ... a city ... like "the capital" */
            ? _("%s: %s is connected, as it is %s.")
            /* TRANS: a connector ... a city, a unit or a tile ... like "the capital" */
            : _("%s: %s is connected, as it is at %s."),
        LATTICE_NONE, text);
    return;
  }

  for (size_t i = 1; i < way->tiles.size; i++) {
    if (way->tiles.p[i] != way->tiles.p[i - 1] && way->tiles.p[i] != goal) {
      int_vector_append(&passed, way->tiles.p[i]);
    }
  }
  begin_connected(subject, goal, text);
  if (passed.size == 0) {
    /* TRANS: follows "is connected to Roma" */
    astr_add(text, _(", one step away."));
  } else {
    add_stages(net, &passed, text);
  }
  int_vector_free(&passed);

  for (size_t i = 1, told = 0;
       i + 1 < way->tiles.size && told < MAX_NAMED / 3; i++) {
    if (way->modes.p[i] != way->modes.p[i - 1]
        && way->tiles.p[i + 1] != way->tiles.p[i]) {
      /* TRANS: follows a sentence; a city ... a unit class */
      astr_add(text, _(" From %s it goes by %s."),
               place_text(net, way->tiles.p[i]),
               uclass_name_translation(
                   network_classes(net)->of_mode[way->modes.p[i]].uclass));
      told++;
    }
  }
}

/**********************************************************************//**
  Set 'text' to the way of a near end that is connected.
**************************************************************************/
static void explain_way(const struct way_subject *subject,
                        struct astring *text)
{
  struct int_vector far_ends = { 0 };
  struct way way = { .cost = 0 };

  if (connector_leads_to_open_country(network_connector(subject->net))) {
    /* TRANS: a connector ... a city, a unit or a tile */
    begin(subject,
          _("%s: %s is connected, as enough tiles around it are open."),
          LATTICE_NONE, text);

    return;
  }

  if (connector_is_limited(network_connector(subject->net))) {
    far_ends_answer(subject->net, &subject->question, 0, &far_ends);
  } else {
    far_ends_list(subject->net, &subject->question, FALSE, &far_ends);
  }
  if (route_cheapest(subject->net, subject->question.near, &far_ends,
                     &way)) {
    describe_way(subject, &way, text);
  } else {
    begin_connected(subject, LATTICE_NONE, text);
    /* TRANS: follows "is connected to Roma" */
    astr_add(text, _(", by a way that you cannot see."));
  }
  way_free(&way);
  int_vector_free(&far_ends);
}

/**********************************************************************//**
  The far end to name as what a cut keeps the near end from, or LATTICE_NONE.
  One that is itself in the way is named in the cause.
**************************************************************************/
static int named_goal(const struct cut *pcut)
{
  for (size_t i = 0; i < pcut->hindrances.size && pcut->gap.tiles.size == 0;
       i++) {
    if (pcut->hindrances.p[i].tile == pcut->far_end
        && pcut->hindrances.p[i].kind == HINDRANCE_BLOCKER) {
      return LATTICE_NONE;
    }
  }

  return pcut->gap.tiles.size > 0 ? pcut->gap.goal : pcut->far_end;
}

/**********************************************************************//**
  Set 'text' to a diagnosis, in words.
**************************************************************************/
static void explain_cut(const struct way_subject *subject,
                        const struct cut *pcut, struct astring *text)
{
  if (pcut->reason == CUT_TOO_FEW) {
    /* TRANS: a connector ... a city, a unit or a tile. A clause follows. */
    begin(subject, _("%s: %s reaches too few places, as "), LATTICE_NONE,
          text);
  } else if (pcut->reason == CUT_NO_FAR_END || pcut->inner != NULL
             || connector_leads_to_open_country(
                 network_connector(subject->net))) {
    /* TRANS: a connector ... a city, a unit or a tile. A clause follows. */
    begin(subject, _("%s: %s is cut off, as "), LATTICE_NONE, text);
  } else {
    /* TRANS: a connector ... a city, a unit or a tile ... a city or "the capital". A clause follows. */
    begin(subject, _("%s: %s is cut off from %s, as "), named_goal(pcut),
          text);
  }
  cut_text_cause(subject->net, &subject->question, pcut, CUT_FULL, text);
  astr_add(text, ".");
}

/**********************************************************************//**
  The explanation's subject, by one of its ways.
**************************************************************************/
static struct way_subject by_way(const struct explanation *subject,
                                 const struct connector *way)
{
  const struct cut_end *end = &subject->end;
  struct way_subject one = { network_get(subject->nets, way,
                                         end->near.owner, UNITS_BLOCK),
                             near_end_question(&end->near, way), end };

  cut_choose_near_end(one.net, end->range, &one.question);

  return one;
}

/**********************************************************************//**
  The first way that joins the near end on the explanation's map, or else
  the first of all.
**************************************************************************/
static struct way_subject joined_way(const struct explanation *subject)
{
  connector_ways_iterate(subject->end.connector, way) {
    struct way_subject one = by_way(subject, way);

    if (far_end_reached(one.net, &one.question)) {
      return one;
    }
  } connector_ways_iterate_end;

  return by_way(subject, connector_first_way(subject->end.connector));
}

/**********************************************************************//**
  Set 'text' to the way from the near end, or to the cause of the cut.
**************************************************************************/
void explain_why(const struct explanation *subject, struct astring *text)
{
  const struct cut_end *end = &subject->end;
  struct way_cut best;

  if (subject->is_joined) {
    struct way_subject way = joined_way(subject);

    explain_way(&way, text);

    return;
  }

  cut_diagnose_best(subject->nets, end, &best);
  explain_cut(&(struct way_subject){ best.net, best.question, end },
              &best.cut, text);
  cut_free(&best.cut);
  if (connector_has_members(end->connector)) {
    /* TRANS: follows a sentence on one member of a connector */
    astr_add(text, _(" No other way is open."));
  }
  if (end->range == REQ_RANGE_CITY || end->range == REQ_RANGE_LOCAL) {
    cut_text_grace(near_end_turns_left(&end->near, end->connector), FALSE,
                   text);
  }
}

/**********************************************************************//**
  Set 'tiles' to the chokepoints of a city. Returns FALSE if the map shows no
  open way.
**************************************************************************/
static bool find_chokepoints(struct network_set *nets,
                             const struct connector *pconnector,
                             const struct city *pcity,
                             enum passage_units units,
                             struct int_vector *tiles)
{
  connector_ways_iterate(pconnector, way) {
    struct network *net = network_get(nets, way, city_owner(pcity), units);

    if (far_end_reached_by_city(net, pcity)) {
      chokepoints_of_connector(net, pconnector, pcity, tiles);

      return TRUE;
    }
  } connector_ways_iterate_end;

  return FALSE;
}

/**********************************************************************//**
  Set 'text' to the chokepoints of the question's city.
**************************************************************************/
void explain_weak(const struct explanation *subject, struct astring *text)
{
  struct int_vector tiles = { 0 };
  struct way_subject way;

  if (!subject->is_joined
      || !find_chokepoints(subject->nets, subject->end.connector,
                           subject->end.near.city, UNITS_BLOCK, &tiles)) {
    explain_why(subject, text);
    return;
  }

  way = joined_way(subject);
  begin_connected(&way, LATTICE_NONE, text);
  if (tiles.size == 0) {
    /* TRANS: follows "is connected to Roma" */
    astr_add(text, _(", and no single tile can cut it."));
  } else {
    /* TRANS: follows "is connected to Roma". A list of tiles follows. */
    astr_add(text,
             PL_(" through %d chokepoint, at ",
                 " through %d chokepoints, at ", (int) tiles.size),
             (int) tiles.size);
    place_text_list(way.net, &tiles, MAX_NAMED, text);
    astr_add(text, ".");
  }
  int_vector_free(&tiles);
}

/**********************************************************************//**
  Set 'text' to where a foreign city on a known map could be cut off. Returns
  FALSE if the map shows no way of that city.
**************************************************************************/
bool explain_weak_abroad(struct network_set *nets,
                         const struct connector *pconnector,
                         const struct city *pcity, struct astring *text)
{
  struct int_vector tiles = { 0 };
  bool has_way =
      find_chokepoints(nets, pconnector, pcity, UNITS_IGNORED, &tiles);

  if (tiles.size == 0) {
    /* TRANS: a connector ... a foreign city */
    astr_set(text, _("%s: by your map, no single tile cuts %s off."),
             connector_name_translation(pconnector), safe_city_link(pcity));
  } else {
    /* TRANS: a connector ... a foreign city. A list of tiles follows. */
    astr_set(text,
             PL_("%s: by your map, %s can be cut off at ",
                 "%s: by your map, %s can be cut off at each of ",
                 (int) tiles.size),
             connector_name_translation(pconnector), safe_city_link(pcity));
    place_text_list(network_get(nets, connector_first_way(pconnector),
                                city_owner(pcity), UNITS_IGNORED),
                    &tiles, MAX_NAMED, text);
    astr_add(text, ".");
  }
  int_vector_free(&tiles);

  return has_way;
}
