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
#include "fciconv.h"
#include "fcintl.h"
#include "shared.h"
#include "string_vector.h"

/* common */
#include "city.h"
#include "game.h"

/* common/networking */
#include "connection.h"

/* common/connectivity */
#include "connectivity/live/changes.h"
#include "connectivity/network/far_ends.h"
#include "connectivity/network/verify.h"

/* server */
#include "commands.h"
#include "console.h"
#include "srv_main.h"
#include "stdinhand.h"

/* server/connectivity */
#include "connectivity/command/card_command.h"
#include "connectivity/command/command_args.h"
#include "connectivity/command/picture.h"
#include "connectivity/command/request.h"
#include "connectivity/command/show_command.h"
#include "connectivity/command/why_command.h"
#include "connectivity/text/name_hint.h"
#include "connectivity/text/patch_version.h"
#include "connectivity/text/safe_text.h"

#include "network_command.h"

/* On a slow machine */
#define VERIFIED_TILES_PER_SECOND 1e6

/**********************************************************************//**
  Set 'path' to where a picture goes. As with /save, a relative name is in
  the saves folder, and the extension is added.
**************************************************************************/
static void picture_path(const struct request *request,
                         const struct network *net, struct astring *path)
{
  struct astring name = ASTRING_INIT;

  strvec_iterate(request->words, word) {
    astr_add(&name, "%s%s", astr_empty(&name) ? "" : " ", word);
  } strvec_iterate_end;
  if (astr_empty(&name)) {
    astr_set(&name, "network-T%04d-P%d-C%d", game.info.turn,
             player_number(network_viewer(net)),
             network_connector(net)->id);
  }
  if (astr_len(&name) < strlen(".svg")
      || fc_strcasecmp(astr_str(&name) + astr_len(&name) - strlen(".svg"),
                       ".svg")
             != 0) {
    astr_add(&name, ".svg");
  }

  if (!path_is_absolute(astr_str(&name))
      && srvarg.saves_pathname[0] != '\0') {
    /* A failure is reported when the file cannot be opened. */
    (void) make_dir(srvarg.saves_pathname);
    astr_set(path, "%s/", srvarg.saves_pathname);
  }
  astr_add(path, "%s", astr_str(&name));
  astr_free(&name);
}

/**********************************************************************//**
  Whether all the connector's ways are of one class.
**************************************************************************/
static bool has_one_class(const struct connector *pconnector)
{
  connector_ways_iterate(pconnector, way) {
    if (way->uclass != connector_first_way(pconnector)->uclass) {
      return FALSE;
    }
  } connector_ways_iterate_end;

  return TRUE;
}

/**********************************************************************//**
  /network map <player> <connector> [file]
**************************************************************************/
static bool write_map(struct request *request)
{
  const struct player *pplayer;
  const struct connector *pconnector;
  struct astring path = ASTRING_INIT;
  struct network *net;
  FILE *file;
  bool written;

  if (request->caller != NULL
      && conn_get_access(request->caller) != ALLOW_HACK) {
    request_reply(request, C_FAIL,
                  _("You cannot write files on this server."));
    return FALSE;
  }
  if ((pplayer = request_take_player(request)) == NULL
      || (pconnector = request_take_connector(request)) == NULL) {
    return FALSE;
  }

  if (!has_one_class(pconnector)) {
    request_reply(
        request, C_FAIL,
        _("%s has ways of several classes, and a picture shows one. Name a "
          "member, such as %s."),
        connector_name_translation(pconnector),
        connector_rule_name(connector_first_way(pconnector)));

    return FALSE;
  }

  net = network_get(request->nets, connector_first_way(pconnector), pplayer,
                    UNITS_BLOCK);
  picture_path(request, net, &path);
  file = fc_fopen(astr_str(&path), "w");
  written = file != NULL;
  if (written) {
    picture_write(pconnector, net, file);
    written = ferror(file) == 0;
    written = fclose(file) == 0 && written;
  }

  if (written) {
    request_reply(request, C_OK, _("Picture saved as %s"),
                  safe_text(astr_str(&path)));
  } else {
    const char *cause = fc_strerror(fc_get_errno());

    request_reply(request, C_FAIL, _("Cannot write %s: %s"),
                  safe_text(astr_str(&path)), cause);
  }
  astr_free(&path);

  return written;
}

/**********************************************************************//**
  /network stats
**************************************************************************/
static bool show_stats(struct request *request)
{
  struct network_set_stats stats = network_set_stats(request->nets);

  if (!request_take_end(request)) {
    return FALSE;
  }
  request_reply(
      request, C_COMMENT,
      _("Version: %s\nQueries: %.0f\nTiles visited: %.0f\n"
        "Repairs: %.0f\nRebuilds: %.0f\nViews: %d\n"
        "Memory: %.0f KiB, of which labels and results may take %.0f MiB"),
      CONNECTEDVIA_VERSION, (double) stats.queries,
      (double) stats.tiles_visited, (double) stats.repairs,
      (double) stats.rebuilds, (int) stats.views,
      (double) (stats.bytes >> 10), (double) (stats.ceiling >> 20));

  return TRUE;
}

/**********************************************************************//**
  Tell the caller at once how long the server may be busy, unless the time
  is short.
**************************************************************************/
static void warn_of_verify(const struct request *request)
{
  int seconds =
      (int) (verify_most_tiles(request->nets) / VERIFIED_TILES_PER_SECOND);

  if (seconds > 0) {
    request_reply(
        request, C_COMMENT,
        PL_("This may take up to %d second. The game waits meanwhile.",
            "This may take up to %d seconds. The game waits meanwhile.",
            seconds),
        seconds);
    if (request->caller != NULL) {
      flush_connection_send_buffer_all(request->caller);
    }
  }
}

/**********************************************************************//**
  /network verify
**************************************************************************/
static bool verify(struct request *request)
{
  struct verdict result;

  if (!request_take_end(request)) {
    return FALSE;
  }
  warn_of_verify(request);
  result = verify_networks(request->nets);
  if (result.wrong_tiles + result.wrong_answers > 0) {
    request_reply(
        request, C_FAIL,
        _("The cache is wrong. Wrong tiles: %d. Wrong cached answers: %d. "
          "Please report that, with a savegame."),
        result.wrong_tiles, result.wrong_answers);

    return FALSE;
  }
  request_reply(request, C_OK,
                _("All views (%d) and cached results (%d) agree with a "
                  "fresh search."),
                result.views, result.results);

  return TRUE;
}

static const struct {
  const char *name;
  bool needs_admin;
  bool (*run)(struct request *request);
} subcommands[] = {
  { "show", FALSE, show_command }, { "why", FALSE, why_command },
  { "weak", FALSE, weak_command }, { "map", TRUE, write_map },
  { "stats", TRUE, show_stats },   { "verify", TRUE, verify },
};

/**********************************************************************//**
  Append the names of the subcommands.
**************************************************************************/
static void names_of_subcommands(struct strvec *names)
{
  for (size_t i = 0; i < ARRAY_SIZE(subcommands); i++) {
    strvec_append(names, subcommands[i].name);
  }
}

/**********************************************************************//**
  Read the subcommand, and run it.
**************************************************************************/
static bool run_subcommand(struct request *request)
{
  struct strvec *names = strvec_new();
  int index;

  names_of_subcommands(names);
  if (!request_has_name(request, names) && request_has_connector(request)) {
    strvec_destroy(names);

    return rules_command(request);
  }

  index = request_take_name(
      request, names, _("/network has no \"%s\". Try /help network."));
  strvec_destroy(names);

  if (index < 0) {
    return FALSE;
  }
  if (subcommands[index].needs_admin && !request_is_admin(request)) {
    request_reply(request, C_FAIL, _("/network %s needs admin level."),
                  subcommands[index].name);
    return FALSE;
  }
  if (request->nets == NULL) {
    request_reply(request, C_FAIL,
                  _("There is no map yet. Start or load a game first."));
    return FALSE;
  }

  return subcommands[index].run(request);
}

/**********************************************************************//**
  Handle /network.
**************************************************************************/
bool network_command(struct connection *caller, const char *arg, bool check)
{
  struct request request = { caller, command_args_split(arg),
                             game_was_started() ? changes_networks()
                                                : NULL };
  bool ok = check
            || (strvec_size(request.words) == 0 ? card_command(&request)
                                                : run_subcommand(&request));

  strvec_destroy(request.words);

  return ok;
}

/**********************************************************************//**
  The text of /help network, which the caller frees.
**************************************************************************/
char *network_command_help(const char *cmdname)
{
  (void) cmdname;

  /* TRANS: Do not translate the words in single quotes. */
  return fc_strdup(_(
      "With no argument, lists the connections: what each gives or costs, "
      "and how many of your cities and units have it. With the name of "
      "one, "
      "shows its rules.\n"
      "'show' marks a network on your map, until 'show off'.\n"
      "'why' lists your cities and units that are cut off. Given a city, a "
      "unit, a tile as x,y or a pasted link, it shows the way, or what "
      "breaks it. 'weak' shows the tiles that a city cannot do without, "
      "for "
      "a foreign city too. Players are told only what they could know.\n"
      "The rest needs admin level. 'map' writes an SVG picture of a "
      "player's network, under the same rules as 'save'. 'stats' shows "
      "the counters of the cache, and 'verify' compares it with a fresh "
      "search.\n"
      "A name may have spaces, be in double quotes, or be cut short."));
}

/**********************************************************************//**
  Complete a word at the console, as a generator for readline.
**************************************************************************/
char *network_command_complete(const char *text, int state)
{
  static size_t next;
  struct strvec *names = strvec_new();
  char *wanted = local_to_internal_string_malloc(text);
  char *found = NULL;

  names_of_subcommands(names);
  names_of_connectors(names);
  players_iterate(pplayer) {
    strvec_append(names, player_name(pplayer));
    city_list_iterate(pplayer->cities, pcity) {
      strvec_append(names, city_name_get(pcity));
    } city_list_iterate_end;
  } players_iterate_end;

  for (next = state == 0 ? 0 : next;
       found == NULL && next < strvec_size(names); next++) {
    if (fc_strncasecmp(strvec_get(names, next), wanted, strlen(wanted))
        == 0) {
      found = internal_to_local_string_malloc(strvec_get(names, next));
    }
  }
  free(wanted);
  strvec_destroy(names);

  return found;
}
