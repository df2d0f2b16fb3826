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
#include "game.h"

/* server */
#include "notify.h"

/* server/connectivity */
#include "connectivity/advisor/link_value.h"
#include "connectivity/client/cut_label.h"
#include "connectivity/client/news.h"
#include "connectivity/play/concern.h"
#include "connectivity/play/unit_answers.h"
#include "connectivity/search/cut_lines.h"
#include "connectivity/search/known_map.h"

#include "cut_list.h"

/* Of the list for a client that has not asked */
#define BRIEF_INQUIRIES 60
#define BRIEF_NAMES 3

/* One connection that one city lacks */
struct lack {
  struct city *city;
  const struct connector *connector;
  adv_want loss;
};

#define SPECVEC_TAG lack
#include "specvec.h"

/**********************************************************************//**
  The order of two lacks, worst first.
**************************************************************************/
static int compare_lacks(const void *a, const void *b)
{
  const struct lack *one = a, *other = b;

  if (one->loss != other->loss) {
    return one->loss > other->loss ? -1 : 1;
  }
  if (city_size_get(one->city) != city_size_get(other->city)) {
    return city_size_get(other->city) - city_size_get(one->city);
  }

  return one->city != other->city
             ? one->city->id - other->city->id
             : one->connector->id - other->connector->id;
}

/**********************************************************************//**
  Append what the player's cities lack.
**************************************************************************/
static void list_lacks(const struct player *pplayer,
                       struct lack_vector *lacks)
{
  connectors_iterate(pconnector) {
    city_list_iterate(pplayer->cities, pcity) {
      if (city_is_cut_off(pcity, pconnector)) {
        lack_vector_append(
            lacks, (struct lack){ pcity, pconnector,
                                  link_value(pcity, connector_first_way(
                                                        pconnector)) });
      }
    } city_list_iterate_end;
  } connectors_iterate_end;
}

/**********************************************************************//**
  Add the player's units that are cut off to a report.
**************************************************************************/
static void add_units(struct cut_report *report,
                      const struct player *pplayer)
{
  connectors_iterate(pconnector) {
    const struct requirement *supply = unit_answers_supply_req(pconnector);

    if (supply == NULL && !pconnector->uses.by_unit) {
      continue;
    }
    unit_list_iterate(pplayer->units, punit) {
      if (unit_is_cut_off(punit, pconnector)) {
        cut_report_add(
            report,
            &(struct cut_end){ pconnector, near_end_of_unit(punit),
                               supply != NULL ? supply->range
                                              : REQ_RANGE_LOCAL },
            NEWS_CUT);
      }
    } unit_list_iterate_end;
  } connectors_iterate_end;
}

/**********************************************************************//**
  Add to a report what one player, or with NULL each, has cut off: the cities,
  worst first, and then the units. The cities leave the units half of the
  inquiries. 'appraisals' gets how many connections were valued.
**************************************************************************/
void cut_list_add(struct cut_report *report, const struct player *only,
                  int *appraisals)
{
  struct lack_vector lacks = { 0 };
  int for_units = report->inquiries_left / 2;

  players_iterate(pplayer) {
    if (only == NULL || pplayer == only) {
      list_lacks(pplayer, &lacks);
    }
  } players_iterate_end;
  if (lacks.size > 0) {
    qsort(lacks.p, lacks.size, sizeof(*lacks.p), compare_lacks);
  }
  *appraisals = (int) lacks.size;

  report->is_whole = only != NULL;
  report->inquiries_left -= for_units;
  for (size_t i = 0; i < lacks.size; i++) {
    cut_report_add(report,
                   &(struct cut_end){ lacks.p[i].connector,
                                      near_end_of_city(lacks.p[i].city),
                                      REQ_RANGE_CITY },
                   NEWS_CUT);
  }
  lack_vector_free(&lacks);

  report->inquiries_left += for_units;
  players_iterate(pplayer) {
    if (only == NULL || pplayer == only) {
      add_units(report, pplayer);
    }
  } players_iterate_end;
}

/**********************************************************************//**
  Send one line of the brief to a connection.
**************************************************************************/
static void tell_line(const char *line, const struct cut_group *lead,
                      void *data)
{
  const struct connection *pconn = data;

  notify_conn(pconn->self,
              index_to_tile(&wld.map, lead->breach != LATTICE_NONE
                                          ? lead->breach
                                          : lead->first.tile),
              E_CITY_NORMAL, ftc_server, "%s", line);
}

/**********************************************************************//**
  Tell a client that has just come to its player what the labels on the map
  are about, and what is left of each stock. It has missed the news.
**************************************************************************/
void cut_list_brief(struct connection *pconn)
{
  struct cut_report report = { .inquiries_left = BRIEF_INQUIRIES,
                               .tells_stakes = TRUE };
  struct astring text = ASTRING_INIT;
  struct known_map *known;
  int appraisals;

  if (!cut_labels_exist()) {
    return;
  }

  known = known_map_new(pconn->playing, 2 * KNOWN_MAP_UNASKED_STEPS);
  report.known = known;
  report.nets = known_map_networks(known);
  cut_list_add(&report, pconn->playing, &appraisals);
  cut_lines_tell(&report, BRIEF_NAMES, tell_line, pconn);
  cut_report_free(&report);
  known_map_destroy(known);

  connector_sections_iterate(pconnector) {
    struct stock stock = pconnector->yield > 0
                             ? empire_stock(pconn->playing, pconnector)
                             : (struct stock){ 0, 0 };

    if (stock.stock + stock.use > 0) {
      notify_conn(pconn->self, NULL, E_CITY_NORMAL, ftc_server, "%s",
                  news_of_stock(pconnector, stock, &text));
    }
  } connector_sections_iterate_end;
  astr_free(&text);
}
