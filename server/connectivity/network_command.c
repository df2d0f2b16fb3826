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
#include "connection.h"
#include "game.h"

/* common/connectivity */
#include "connectivity/audit.h"
#include "connectivity/changes.h"
#include "connectivity/far_ends.h"
#include "connectivity/rules_text.h"

/* server */
#include "commands.h"
#include "console.h"
#include "srv_main.h"
#include "stdinhand.h"

/* server/connectivity */
#include "command_args.h"
#include "explain.h"
#include "known_map.h"
#include "name_hint.h"
#include "picture.h"
#include "safe_text.h"

#include "network_command.h"

#define MAX_RIVALS_NAMED 6
#define PLAYERS_PER_LINE 6

#define reply(_request, _status, ...) \
  cmd_reply(CMD_NETWORK, (_request)->caller, _status, __VA_ARGS__)

struct request {
  struct connection *caller; /* NULL for the console */
  struct strvec *words;      /* Those not yet read */
  struct netmap *netmap;
};

/**********************************************************************//**
  Whether the caller has admin level.
**************************************************************************/
static bool is_admin(const struct request *request)
{
  return request->caller == NULL
         || conn_get_access(request->caller) >= ALLOW_ADMIN;
}

/**********************************************************************//**
  Whether nothing is hidden from the caller.
**************************************************************************/
static bool sees_everything(const struct request *request)
{
  return is_admin(request) || conn_is_global_observer(request->caller);
}

/**********************************************************************//**
  Whether the caller may know about the player's cities.
**************************************************************************/
static bool may_know_of(const struct request *request,
                        const struct player *pplayer)
{
  return sees_everything(request)
         || conn_get_player(request->caller) == pplayer;
}

/**********************************************************************//**
  Read one of the names. Returns its index, or -1 after a reply: 'unknown',
  with the word in it, if there is no such name.
**************************************************************************/
static int take_name(struct request *request, const struct strvec *names,
                     const char *unknown)
{
  struct name_choice choice = { -1, strvec_new() };
  struct astring list = ASTRING_INIT;
  enum name_match match = command_args_take(request->words, names, &choice);

  if (match != NAME_FOUND && strvec_size(request->words) == 0) {
    reply(request, C_SYNTAX, _("A name is missing. Usage:\n%s"),
          command_synopsis(command_by_number(CMD_NETWORK)));
  } else if (match == NAME_UNKNOWN) {
    reply(request, C_FAIL, unknown,
          safe_text(strvec_get(request->words, 0)));
  } else if (match == NAME_AMBIGUOUS) {
    strvec_reserve(choice.rivals,
                   MIN(strvec_size(choice.rivals), MAX_RIVALS_NAMED));
    for (size_t i = 0; i < strvec_size(choice.rivals); i++) {
      strvec_set(choice.rivals, i, safe_text(strvec_get(choice.rivals, i)));
    }
    reply(request, C_FAIL, _("\"%s\" is ambiguous: it could be %s."),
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
        && may_know_of(request, city_owner(other))) {
      return TRUE;
    }
  } cities_iterate_end;

  return FALSE;
}

/**********************************************************************//**
  Read a city that the caller may ask about, or reply and return NULL. Any
  other is unknown, so that no answer gives one away.
**************************************************************************/
static const struct city *take_city(struct request *request)
{
  struct strvec *names = strvec_new();
  struct int_vector ids = { 0 };
  const char *first =
      strvec_size(request->words) > 0 ? strvec_get(request->words, 0) : "";
  const struct city *found;
  int index;

  cities_iterate(pcity) {
    if (may_know_of(request, city_owner(pcity))) {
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

  index =
      take_name(request, names,
                is_admin(request) ? _("There is no city named \"%s\".")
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
static const struct connector *take_connector(struct request *request)
{
  struct strvec *names = strvec_new();
  const struct connector *found;
  int index;

  names_of_connectors(names);
  index = take_name(request, names,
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
static const struct player *take_player(struct request *request)
{
  struct strvec *names = strvec_new();
  const struct player *found;
  int index;

  players_iterate(pplayer) {
    strvec_append(names, player_name(pplayer));
  } players_iterate_end;
  index = take_name(request, names, _("There is no player named \"%s\"."));
  found = index >= 0 ? player_by_name(strvec_get(names, index)) : NULL;
  strvec_destroy(names);

  if (found != NULL && !found->is_alive) {
    reply(request, C_FAIL, _("%s is dead, and has no network."),
          safe_text(player_name(found)));
    return NULL;
  }

  return found;
}

/**********************************************************************//**
  Whether all words were read. If not, reply.
**************************************************************************/
static bool take_end(struct request *request)
{
  if (strvec_size(request->words) > 0) {
    reply(request, C_SYNTAX, _("Did not expect \"%s\". Try /help network."),
          safe_text(strvec_get(request->words, 0)));
  }

  return strvec_size(request->words) == 0;
}

/**********************************************************************//**
  Reply with how many of each player's cities the connector connects.
**************************************************************************/
static void show_counts(const struct request *request,
                        const struct connector *pconnector)
{
  struct astring line = ASTRING_INIT;
  int shown = 0;

  players_iterate_alive(pplayer) {
    int connected = 0;

    if (!may_know_of(request, pplayer)
        || city_list_size(pplayer->cities) == 0) {
      continue;
    }
    city_list_iterate(pplayer->cities, pcity) {
      connected += far_end_reached_by_city(
          network_get(request->netmap, pconnector, pplayer, UNITS_BLOCK),
          pcity);
    } city_list_iterate_end;

    astr_add(&line, "%s", shown % PLAYERS_PER_LINE == 0 ? "" : ", ");
    /* TRANS: a player, and how many of their cities are connected */
    astr_add(&line, _("%s %d of %d"), safe_text(player_name(pplayer)),
             connected, city_list_size(pplayer->cities));
    if (++shown % PLAYERS_PER_LINE == 0) {
      reply(request, C_COMMENT, _("Cities connected: %s"), astr_str(&line));
      astr_clear(&line);
    }
  } players_iterate_alive_end;

  if (!astr_empty(&line)) {
    reply(request, C_COMMENT, _("Cities connected: %s"), astr_str(&line));
  }
  astr_free(&line);
}

/**********************************************************************//**
  /network
**************************************************************************/
static bool show_connectors(struct request *request)
{
  struct astring text = ASTRING_INIT;
  struct strvec *classes = strvec_new();

  connectors_iterate(pconnector) {
    if (connector_is_in_ruleset(pconnector)) {
      astr_clear(&text);
      rules_text_connector(pconnector, &text);
      reply(request, C_COMMENT, "%s", astr_str(&text));
      if (request->netmap != NULL && pconnector->to != CTO_CITY) {
        show_counts(request, pconnector);
      }
      reply(request, C_COMMENT, " ");
    }
  } connectors_iterate_end;

  names_of_classes(classes);
  reply(request, C_COMMENT, _("Any unit class is a connector too: %s."),
        strvec_to_or_list(classes, &text));
  strvec_destroy(classes);
  astr_free(&text);

  return TRUE;
}

/**********************************************************************//**
  Reply with an explanation for one connector or, with NULL, for each that
  the ruleset follows. Returns their number.
**************************************************************************/
static int explain_connectors(const struct request *request,
                              const struct city *pcity,
                              const struct connector *only,
                              void (*explain)(struct network *,
                                              const struct city *, bool,
                                              struct astring *))
{
  const struct player *owner = city_owner(pcity);
  struct known_map *known =
      sees_everything(request) ? NULL : known_map_new(owner);
  struct netmap *seen =
      known != NULL ? netmap_new(&known->map) : request->netmap;
  struct astring text = ASTRING_INIT;
  int count = 0;

  connectors_iterate(pconnector) {
    if (only != NULL ? pconnector == only
                     : connector_is_watched(pconnector)) {
      bool connected = far_end_reached_by_city(
          network_get(request->netmap, pconnector, owner, UNITS_BLOCK),
          pcity);

      explain(network_get(seen, pconnector, owner, UNITS_BLOCK), pcity,
              connected, &text);
      reply(request, C_COMMENT, "%s", astr_str(&text));
      count++;
    }
  } connectors_iterate_end;

  astr_free(&text);
  if (known != NULL) {
    netmap_destroy(seen);
    known_map_destroy(known);
  }

  return count;
}

/**********************************************************************//**
  Read <city> [connector], and explain.
**************************************************************************/
static bool explain_city(struct request *request,
                         void (*explain)(struct network *,
                                         const struct city *, bool,
                                         struct astring *))
{
  const struct city *pcity = take_city(request);
  const struct connector *only = NULL;

  if (pcity == NULL
      || (strvec_size(request->words) > 0
          && (only = take_connector(request)) == NULL)
      || !take_end(request)) {
    return FALSE;
  }
  if (only != NULL && only->to == CTO_CITY) {
    reply(request, C_FAIL,
          _("%s joins tiles to a city, so a city always has it."),
          connector_name_translation(only));
    return FALSE;
  }
  if (explain_connectors(request, pcity, only, explain) == 0) {
    reply(request, C_FAIL,
          _("This ruleset has no connectors. Name a unit class after the "
            "city."));
    return FALSE;
  }

  return TRUE;
}

/**********************************************************************//**
  /network why <city> [connector]
**************************************************************************/
static bool show_why(struct request *request)
{
  return explain_city(request, explain_why);
}

/**********************************************************************//**
  /network weak <city> [connector]
**************************************************************************/
static bool show_weak(struct request *request)
{
  return explain_city(request, explain_weak);
}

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
             player_number(net->player), net->connector->id);
  }
  if (astr_len(&name) < strlen(".svg")
      || fc_strcasecmp(astr_str(&name) + astr_len(&name) - strlen(".svg"),
                       ".svg")
             != 0) {
    astr_add(&name, ".svg");
  }

  if (!path_is_absolute(astr_str(&name))
      && srvarg.saves_pathname[0] != '\0') {
    /* If this fails, so does opening the file. */
    (void) make_dir(srvarg.saves_pathname);
    astr_set(path, "%s/", srvarg.saves_pathname);
  }
  astr_add(path, "%s", astr_str(&name));
  astr_free(&name);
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
    reply(request, C_FAIL, _("You cannot write files on this server."));
    return FALSE;
  }
  if ((pplayer = take_player(request)) == NULL
      || (pconnector = take_connector(request)) == NULL) {
    return FALSE;
  }

  net = network_get(request->netmap, pconnector, pplayer, UNITS_BLOCK);
  picture_path(request, net, &path);
  file = fc_fopen(astr_str(&path), "w");
  written = file != NULL;
  if (written) {
    picture_write(net, file);
    written = ferror(file) == 0;
    written = fclose(file) == 0 && written;
  }

  if (written) {
    reply(request, C_OK, _("Picture saved as %s"),
          safe_text(astr_str(&path)));
  } else {
    const char *cause = fc_strerror(fc_get_errno());

    reply(request, C_FAIL, _("Cannot write %s: %s"),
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
  struct cluster_stats stats = netmap_stats(request->netmap);
  int views = 0;

  if (!take_end(request)) {
    return FALSE;
  }
  for (const struct shared_view *shared = request->netmap->views;
       shared != NULL; shared = shared->next) {
    views++;
  }
  reply(request, C_COMMENT,
        _("Queries: %.0f\nTiles visited: %.0f\nRepairs: %.0f\nRebuilds: "
          "%.0f\nViews: %d\nMemory: %.0f KiB, of which views may take %.0f "
          "MiB"),
        (double) stats.queries, (double) stats.tiles_visited,
        (double) stats.repairs, (double) stats.rebuilds, views,
        (double) (stats.bytes >> 10),
        (double) (request->netmap->pool->ceiling >> 20));

  return TRUE;
}

/**********************************************************************//**
  /network verify
**************************************************************************/
static bool verify(struct request *request)
{
  int views, wrong;

  if (!take_end(request)) {
    return FALSE;
  }
  wrong = audit_views(request->netmap, &views);
  if (wrong > 0) {
    reply(request, C_FAIL,
          PL_("The cache is wrong about %d tile. Please report that, with "
              "a savegame.",
              "The cache is wrong about %d tiles. Please report that, with "
              "a savegame.",
              wrong),
          wrong);
  } else {
    reply(request, C_OK,
          PL_("%d view agrees with a fresh search.",
              "All %d views agree with a fresh search.", views),
          views);
  }

  return wrong == 0;
}

static const struct {
  const char *name;
  bool needs_admin;
  bool (*run)(struct request *request);
} subcommands[] = {
  { "why", FALSE, show_why }, { "weak", FALSE, show_weak },
  { "map", TRUE, write_map }, { "stats", TRUE, show_stats },
  { "verify", TRUE, verify },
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
  index = take_name(request, names,
                    _("/network has no \"%s\". Try /help network."));
  strvec_destroy(names);

  if (index < 0) {
    return FALSE;
  }
  if (subcommands[index].needs_admin && !is_admin(request)) {
    reply(request, C_FAIL, _("/network %s needs admin level."),
          subcommands[index].name);
    return FALSE;
  }
  if (request->netmap == NULL) {
    reply(request, C_FAIL,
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
                             game_was_started() ? changes_netmap() : NULL };
  bool ok = check
            || (strvec_size(request.words) == 0 ? show_connectors(&request)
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
  return fc_strdup(
      _("With no argument, lists the ruleset's connectors, their rules, "
        "and how many cities each connects.\n"
        "'why' shows a city's way, or what breaks it. 'weak' shows the "
        "tiles that it cannot do without. Players may ask about their own "
        "cities, and are told only what they could know.\n"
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
