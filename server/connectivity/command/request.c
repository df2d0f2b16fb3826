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
#include "connection.h"
#include "game.h"

/* common/connectivity */
#include "connectivity/rules/connector.h"
#include "connectivity/engine/int_vector.h"

/* server */
#include "console.h"

/* server/connectivity */
#include "command_args.h"
#include "connectivity/text/name_hint.h"
#include "connectivity/text/safe_text.h"

#include "request.h"

#define MAX_RIVALS_NAMED 6

/**********************************************************************//**
  Whether the caller has admin level.
**************************************************************************/
bool request_is_admin(const struct request *request)
{
  return request->caller == NULL
         || conn_get_access(request->caller) >= ALLOW_ADMIN;
}

/**********************************************************************//**
  Whether nothing is hidden from the caller.
**************************************************************************/
bool request_sees_everything(const struct request *request)
{
  return request_is_admin(request)
         || conn_is_global_observer(request->caller);
}

/**********************************************************************//**
  Whether the caller may know about the player's cities.
**************************************************************************/
bool request_may_know_of(const struct request *request,
                         const struct player *pplayer)
{
  return request_sees_everything(request)
         || conn_get_player(request->caller) == pplayer;
}

/**********************************************************************//**
  Read one of the names. Returns its index, or -1 after a reply: 'unknown',
  with the word in it, if there is no such name.
**************************************************************************/
int request_take_name(struct request *request, const struct strvec *names,
                      const char *unknown)
{
  struct name_choice choice = { -1, strvec_new() };
  struct astring list = ASTRING_INIT;
  enum name_match match = command_args_take(request->words, names, &choice);

  if (match != NAME_FOUND && strvec_size(request->words) == 0) {
    request_reply(request, C_SYNTAX, _("A name is missing. Usage:\n%s"),
                  command_synopsis(command_by_number(CMD_NETWORK)));
  } else if (match == NAME_UNKNOWN) {
    request_reply(request, C_FAIL, unknown,
                  safe_text(strvec_get(request->words, 0)));
  } else if (match == NAME_AMBIGUOUS) {
    strvec_reserve(choice.rivals,
                   MIN(strvec_size(choice.rivals), MAX_RIVALS_NAMED));
    for (size_t i = 0; i < strvec_size(choice.rivals); i++) {
      strvec_set(choice.rivals, i, safe_text(strvec_get(choice.rivals, i)));
    }
    request_reply(request, C_FAIL,
                  _("\"%s\" is ambiguous: it could be %s."),
                  safe_text(strvec_get(request->words, 0)),
                  strvec_to_or_list(choice.rivals, &list));
  }
  astr_free(&list);
  strvec_destroy(choice.rivals);

  return match == NAME_FOUND ? choice.index : -1;
}

/**********************************************************************//**
  Whether another city that the caller may ask about has the same name.
**************************************************************************/
static bool has_namesake(const struct request *request,
                         const struct city *pcity)
{
  cities_iterate(other) {
    if (other != pcity
        && fc_strcasecmp(city_name_get(other), city_name_get(pcity)) == 0
        && request_may_know_of(request, city_owner(other))) {
      return TRUE;
    }
  } cities_iterate_end;

  return FALSE;
}

/**********************************************************************//**
  Read a city that the caller may ask about, or reply and return NULL. Any
  other is unknown, so that no answer gives one away.
**************************************************************************/
const struct city *request_take_city(struct request *request)
{
  struct strvec *names = strvec_new();
  struct int_vector ids = { 0 };
  const char *first =
      strvec_size(request->words) > 0 ? strvec_get(request->words, 0) : "";
  const struct city *found;
  int index;

  cities_iterate(pcity) {
    if (request_may_know_of(request, city_owner(pcity))) {
      char name[MAX_LEN_CITYNAME + 16];

      sz_strlcpy(name, city_name_get(pcity));
      if (fc_tolower(name[0]) == fc_tolower(first[0])
          && has_namesake(request, pcity)) {
        cat_snprintf(name, sizeof(name), "#%d", pcity->id);
      }
      strvec_append(names, name);
      int_vector_append(&ids, pcity->id);
    }
  } cities_iterate_end;

  index = request_take_name(request, names,
                            request_is_admin(request)
                                ? _("There is no city named \"%s\".")
                                : _("You have no city named \"%s\"."));
  found = index >= 0 && ids.p != NULL ? game_city_by_number(ids.p[index])
                                      : NULL;
  int_vector_free(&ids);
  strvec_destroy(names);

  return found;
}

/**********************************************************************//**
  Read a connector, or reply and return NULL.
**************************************************************************/
const struct connector *request_take_connector(struct request *request)
{
  struct strvec *names = strvec_new();
  const struct connector *found;
  int index;

  names_of_connectors(names);
  index = request_take_name(
      request, names,
      _("There is no connector or unit class named \"%s\". "
        "Try /network for a list."));
  found =
      index >= 0 ? connector_by_rule_name(strvec_get(names, index)) : NULL;
  strvec_destroy(names);

  return found;
}

/**********************************************************************//**
  Read a living player, or reply and return NULL.
**************************************************************************/
const struct player *request_take_player(struct request *request)
{
  struct strvec *names = strvec_new();
  const struct player *found;
  int index;

  players_iterate(pplayer) {
    strvec_append(names, player_name(pplayer));
  } players_iterate_end;
  index = request_take_name(request, names,
                            _("There is no player named \"%s\"."));
  found = index >= 0 ? player_by_name(strvec_get(names, index)) : NULL;
  strvec_destroy(names);

  if (found != NULL && !found->is_alive) {
    request_reply(request, C_FAIL, _("%s is dead, and has no network."),
                  safe_text(player_name(found)));
    return NULL;
  }

  return found;
}

/**********************************************************************//**
  Whether all words were read. If not, reply.
**************************************************************************/
bool request_take_end(struct request *request)
{
  if (strvec_size(request->words) > 0) {
    request_reply(request, C_SYNTAX,
                  _("Did not expect \"%s\". Try /help network."),
                  safe_text(strvec_get(request->words, 0)));
  }

  return strvec_size(request->words) == 0;
}
