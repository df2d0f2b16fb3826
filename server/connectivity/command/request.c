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

/* common/networking */
#include "connection.h"
#include "packets.h"

/* common/connectivity */
#include "connectivity/rules/connector.h"

/* server */
#include "console.h"
#include "notify.h"

/* server/connectivity */
#include "connectivity/command/command_args.h"
#include "connectivity/search/allowance.h"
#include "connectivity/search/known_map.h"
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
  Reply that a name is missing.
**************************************************************************/
void request_refuse_no_name(const struct request *request)
{
  request_reply(request, C_SYNTAX, _("A name is missing. Usage:\n%s"),
                command_synopsis(command_by_number(CMD_NETWORK)));
}

/**********************************************************************//**
  Read one of the names, and return its index. On failure, reply and return
  -1. 'unknown' is the format of the reply for a word that matches no name.
**************************************************************************/
int request_take_name(struct request *request, const struct strvec *names,
                      const char *unknown)
{
  struct name_choice choice = { -1, strvec_new() };
  struct astring list = ASTRING_INIT;
  enum name_match match = command_args_take(request->words, names, &choice);

  if (match != NAME_FOUND && strvec_size(request->words) == 0) {
    request_refuse_no_name(request);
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
  Set 'names' to those of the connectors that players are shown, at rank 0; of
  all that the ruleset uses, at rank 1; or of all, with the unit classes.
**************************************************************************/
static void list_connectors(int rank, struct strvec *names)
{
  strvec_clear(names);
  connectors_iterate(pconnector) {
    if (rank == 0 ? connector_is_shown(pconnector)
                  : rank > 1 || connector_is_in_ruleset(pconnector)) {
      strvec_append(names, connector_rule_name(pconnector));
    }
  } connectors_iterate_end;
}

/**********************************************************************//**
  How many of the words one of the names takes. An ambiguous prefix counts as
  one word.
**************************************************************************/
static size_t words_taken(const struct request *request,
                          const struct strvec *names)
{
  struct name_choice choice = { -1, strvec_new() };
  struct strvec *words = strvec_new();
  size_t taken;

  strvec_copy(words, request->words);
  taken = command_args_take(words, names, &choice) == NAME_AMBIGUOUS
              ? 1
              : strvec_size(request->words) - strvec_size(words);
  strvec_destroy(words);
  strvec_destroy(choice.rivals);

  return taken;
}

/**********************************************************************//**
  Whether the words start with one of the names, or with an ambiguous
  prefix.
**************************************************************************/
bool request_has_name(const struct request *request,
                      const struct strvec *names)
{
  return words_taken(request, names) > 0;
}

/**********************************************************************//**
  Read a connector, or reply and return NULL. The name that takes the most
  words counts, and of those the one of the lowest rank.
**************************************************************************/
const struct connector *request_take_connector(struct request *request)
{
  struct strvec *names = strvec_new();
  const struct connector *found;
  size_t most = 0;
  int best = 0, index;

  for (int rank = 0; rank <= 2; rank++) {
    list_connectors(rank, names);
    if (words_taken(request, names) > most) {
      most = words_taken(request, names);
      best = rank;
    }
  }
  list_connectors(best, names);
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
  Whether the words start with the name of a connector or a unit class.
**************************************************************************/
bool request_has_connector(const struct request *request)
{
  struct strvec *names = strvec_new();
  bool found;

  list_connectors(2, names);
  found = request_has_name(request, names);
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

/**********************************************************************//**
  Reply with a line whose links the client marks on its map. A client marks
  links only in lines that come from a connection.
**************************************************************************/
void request_reply_marking(const struct request *request, const char *line)
{
  struct packet_chat_msg packet;

  if (request->caller == NULL) {
    request_reply(request, C_COMMENT, "%s", line);
    return;
  }

  package_event(&packet, NULL, E_SETTING, ftc_command, "/%s: %s",
                command_name_by_number(CMD_NETWORK), line);
  packet.conn_id = request->caller->id;
  send_packet_chat_msg(request->caller, &packet);
}

/**********************************************************************//**
  Reply that the search needed more steps than the caller's allowance.
**************************************************************************/
void request_refuse_work(const struct request *request, int allowance)
{
  int wait = allowance_wait(request->caller, KNOWN_MAP_MAX_STEPS);

  if (allowance >= KNOWN_MAP_MAX_STEPS) {
    request_reply(request, C_FAIL,
                  _("That would take a search of more than %d steps. Ask "
                    "for less, or ask an admin."),
                  KNOWN_MAP_MAX_STEPS);
  } else {
    request_reply(request, C_FAIL,
                  PL_("You have asked too much in a short time. Try again "
                      "in %d second.",
                      "You have asked too much in a short time. Try again "
                      "in %d seconds.",
                      wait),
                  wait);
  }
}
