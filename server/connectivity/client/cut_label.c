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
#include "fcintl.h"

/* common */
#include "game.h"

/* common/networking */
#include "packets.h"

/* common/connectivity */
#include "connectivity/live/near_end.h"

/* server/connectivity */
#include "connectivity/play/concern.h"
#include "connectivity/play/unit_answers.h"

#include "cut_label.h"

static struct connector_set labelled;

/**********************************************************************//**
  Find the connectors that have a label.
**************************************************************************/
void cut_label_plan(void)
{
  labelled.count = 0;
  connector_sections_iterate(pconnector) {
    if (pconnector->label[0] != '\0') {
      connector_set_add(&labelled, pconnector);
    }
  } connector_sections_iterate_end;
}

/**********************************************************************//**
  Whether any connector has a label.
**************************************************************************/
bool cut_labels_exist(void)
{
  return labelled.count > 0;
}

/**********************************************************************//**
  Put some text before the label of a tile that is about to be sent. A label
  with no room for the text stays as it is.
**************************************************************************/
void tile_label_prepend(struct packet_tile_info *packet, const char *text)
{
  char rest[sizeof(packet->label)];

  sz_strlcpy(rest, packet->label);
  if (strlen(text) + 1 + strlen(rest) < sizeof(rest)) {
    fc_snprintf(packet->label, sizeof(packet->label),
                rest[0] != '\0' ? "%s %s" : "%s%s", text, rest);
  }
}

/**********************************************************************//**
  Whether the connection is shown the labels of that player.
**************************************************************************/
static bool is_shown(const struct connection *pconn,
                     const struct player *owner)
{
  return pconn->playing == owner || conn_is_global_observer(pconn);
}

/**********************************************************************//**
  The fewest turns of grace that a city or unit on the tile has left, of
  those that are cut off; or FC_INFINITY if none is.
**************************************************************************/
static int fewest_turns_left(const struct connector *pconnector,
                             const struct connection *pconn,
                             const struct tile *ptile)
{
  const struct city *pcity = tile_city(ptile);
  const struct requirement *supply = unit_answers_supply_req(pconnector);
  int fewest = FC_INFINITY;

  if (pcity != NULL && is_shown(pconn, city_owner(pcity))
      && city_is_cut_off(pcity, pconnector)) {
    const struct near_end end = near_end_of_city(pcity);

    fewest = near_end_turns_left(&end, pconnector);
  }
  unit_list_iterate(ptile->units, punit) {
    if (fewest > 0 && is_shown(pconn, unit_owner(punit))
        && unit_is_cut_off(punit, pconnector)) {
      const struct near_end end = near_end_of_unit(punit);
      int left = supply == NULL || supply->range == REQ_RANGE_LOCAL
                     ? near_end_turns_left(&end, pconnector)
                     : 0;

      fewest = MIN(fewest, left);
    }
  } unit_list_iterate_end;

  return fewest;
}

/**********************************************************************//**
  Add the labels to a tile that is about to be sent, and return whether it
  has any. Connectors with the same label share it. The editor gets none, as
  it would send them back as real labels.
**************************************************************************/
bool cut_label_package(struct packet_tile_info *packet,
                       const struct connection *pconn,
                       const struct tile *ptile)
{
  int left[MAX_CONNECTORS] = { 0 };
  bool any = FALSE;

  if (can_conn_edit(pconn)) {
    return FALSE;
  }

  for (int i = 0; i < labelled.count; i++) {
    left[i] = fewest_turns_left(connector_by_number(labelled.ids[i]), pconn,
                                ptile);
  }
  for (int i = labelled.count - 1; i >= 0; i--) {
    const char *label = connector_by_number(labelled.ids[i])->label;
    char text[MAX_LEN_MSG];
    int first = 0;

    while (strcmp(connector_by_number(labelled.ids[first])->label, label)
           != 0) {
      first++;
    }
    if (first < i) {
      left[first] = MIN(left[first], left[i]);
    } else if (left[i] != FC_INFINITY) {
      /* TRANS: On the map. A label like "CUT OFF" ... turns of grace */
      fc_snprintf(text, sizeof(text),
                  left[i] > 0 ? PL_("%s (%d turn left)",
                                    "%s (%d turns left)", left[i])
                              : "%s",
                  Q_(label), left[i]);
      if (any) {
        sz_strlcat(text, ",");
      }
      tile_label_prepend(packet, text);
      any = TRUE;
    }
  }

  return any;
}
