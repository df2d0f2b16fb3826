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

/* common/networking */
#include "connection.h"

/* common/connectivity */
#include "connectivity/rules/connector.h"

/* server */
#include "srv_main.h"

/* server/connectivity */
#include "connectivity/client/overlay.h"
#include "connectivity/search/allowance.h"

#include "show_command.h"

/**********************************************************************//**
  The connector to show when none is named, or NULL.
**************************************************************************/
static const struct connector *default_connector(void)
{
  const struct connector *first = NULL;

  connectors_iterate(pconnector) {
    if (connector_can_cut_cities(pconnector)) {
      return pconnector;
    }
    if (first == NULL && connector_is_shown(pconnector)
        && !connector_has_way_from(pconnector, FAR_ACTOR)) {
      first = pconnector;
    }
  } connectors_iterate_end;

  return first;
}

/**********************************************************************//**
  Read the connector to show, or reply and return NULL.
**************************************************************************/
static const struct connector *take_shown(struct request *request)
{
  const struct connector *pconnector;

  if (strvec_size(request->words) == 0) {
    pconnector = default_connector();
    if (pconnector == NULL) {
      request_reply(
          request, C_FAIL,
          _("This ruleset has no connectors. Name a unit class."));
    }
    return pconnector;
  }

  pconnector = request_take_connector(request);
  if (pconnector == NULL || !request_take_end(request)) {
    return NULL;
  }
  if (connector_has_way_from(pconnector, FAR_ACTOR)) {
    request_reply(
        request, C_FAIL,
        _("%s leads to an acting unit, so it has no network to show."),
        connector_name_translation(pconnector));
    return NULL;
  }

  return pconnector;
}

/**********************************************************************//**
  /network show [connector|off]
**************************************************************************/
bool show_command(struct request *request)
{
  const struct connector *pconnector;
  struct astring legend = ASTRING_INIT;
  int allowance;

  if (conn_get_player(request->caller) == NULL) {
    request_reply(request, C_FAIL,
                  _("This marks a player's map. Take or observe one from a "
                    "client, or use /network map."));
    return FALSE;
  }
  if (strvec_size(request->words) == 1
      && fc_strcasecmp(strvec_get(request->words, 0), "off") == 0) {
    request_reply(request, C_COMMENT, "%s",
                  overlay_end(request->caller) ? _("The marks are off.")
                                               : _("No network is shown."));
    return TRUE;
  }
  if (server_state() == S_S_INITIAL) {
    request_reply(request, C_FAIL,
                  _("Your client has no map until the game starts."));
    return FALSE;
  }
  if (can_conn_edit(request->caller)) {
    request_reply(request, C_FAIL,
                  _("The editor would treat the marks as real labels. "
                    "Leave edit mode first."));
    return FALSE;
  }

  pconnector = take_shown(request);
  if (pconnector == NULL) {
    return FALSE;
  }
  allowance = allowance_left(request->caller);
  if (!overlay_start(request->caller, pconnector)) {
    request_refuse_work(request, allowance);
    return FALSE;
  }

  overlay_legend(request->caller, &legend);
  /* TRANS: Do not translate the command. A connector ... the legend */
  request_reply(request, C_COMMENT,
                _("%s is marked on your map, until /network show off.\n%s"),
                connector_name_translation(pconnector), astr_str(&legend));
  astr_free(&legend);

  return TRUE;
}
