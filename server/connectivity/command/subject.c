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
#include "featured_text.h"
#include "game.h"
#include "map.h"
#include "unit.h"

/* common/connectivity */
#include "connectivity/engine/int_vector.h"
#include "connectivity/rules/rules_text.h"

/* server */
#include "maphand.h"

/* server/connectivity */
#include "connectivity/command/command_args.h"
#include "connectivity/search/known_map.h"
#include "connectivity/text/safe_text.h"

#include "subject.h"

#define MAX_NAMESAKES 8

/**********************************************************************//**
  The order of two cities by name, and then by id.
**************************************************************************/
static int compare_cities(const struct city *const *a,
                          const struct city *const *b)
{
  int order = fc_strcasecmp(city_name_get(*a), city_name_get(*b));

  return order != 0 ? order : (*a)->id - (*b)->id;
}

/**********************************************************************//**
  Whether a link of a list, which may be NULL, has a city of that name.
**************************************************************************/
static bool is_namesake(const struct city_list_link *plink,
                        const char *name)
{
  return plink != NULL
         && fc_strcasecmp(city_name_get(city_list_link_data(plink)), name)
                == 0;
}

/**********************************************************************//**
  Append the names and ids of the cities that the caller may ask about.
  Other cities count as unknown, so that no reply reveals one. Cities that
  share a name are also named by their id.
**************************************************************************/
static void list_cities(const struct request *request, struct strvec *names,
                        struct int_vector *ids)
{
  struct city_list *cities = city_list_new();

  players_iterate(pplayer) {
    if (request_may_know_of(request, pplayer)) {
      city_list_iterate(pplayer->cities, pcity) {
        city_list_append(cities, pcity);
      } city_list_iterate_end;
    }
  } players_iterate_end;
  city_list_sort(cities, compare_cities);

  for (const struct city_list_link *plink = city_list_head(cities);
       plink != NULL; plink = city_list_link_next(plink)) {
    const struct city *pcity = city_list_link_data(plink);
    char name[MAX_LEN_CITYNAME + 16];

    sz_strlcpy(name, city_name_get(pcity));
    if (is_namesake(city_list_link_prev(plink), name)
        || is_namesake(city_list_link_next(plink), name)) {
      cat_snprintf(name, sizeof(name), "#%d", pcity->id);
    }
    strvec_append(names, name);
    int_vector_append(ids, pcity->id);
  }
  city_list_destroy(cities);
}

/**********************************************************************//**
  Like list_cities(), for the units of the caller's player, or of all
  players if the caller has none. A unit is named by its type and id.
**************************************************************************/
static void list_units(const struct request *request, struct strvec *names,
                       struct int_vector *ids)
{
  const struct player *own = conn_get_player(request->caller);

  players_iterate(pplayer) {
    if (own != NULL ? pplayer != own
                    : !request_may_know_of(request, pplayer)) {
      continue;
    }
    unit_list_iterate(pplayer->units, punit) {
      char name[MAX_LEN_NAME + 16];

      fc_snprintf(name, sizeof(name), "%s#%d", unit_name_translation(punit),
                  punit->id);
      strvec_append(names, name);
      int_vector_append(ids, punit->id);
    } unit_list_iterate_end;
  } players_iterate_end;
}

/**********************************************************************//**
  Make the subject the city or unit with that id. Returns FALSE if the
  caller may ask about no such thing.
**************************************************************************/
static bool choose_by_id(const struct request *request, int id,
                         struct subject *subject)
{
  subject->city = game_city_by_number(id);
  subject->unit = game_unit_by_number(id);
  if (subject->city != NULL) {
    subject->viewer = city_owner(subject->city);
    subject->tile = city_tile(subject->city);
  } else if (subject->unit != NULL) {
    subject->viewer = unit_owner(subject->unit);
    subject->tile = unit_tile(subject->unit);
  }

  return subject->viewer != NULL
         && request_may_know_of(request, subject->viewer);
}

/**********************************************************************//**
  The foreign city that the caller's player knows of on a tile, or NULL.
**************************************************************************/
static const struct vision_site *foreign_site(const struct request *request,
                                              const struct tile *ptile)
{
  const struct player *own = conn_get_player(request->caller);
  const struct vision_site *site =
      own != NULL && !request_sees_everything(request)
          ? map_get_player_city(ptile, own)
          : NULL;

  return site != NULL && site->owner != NULL && site->owner != own
                 && site->name != NULL
             ? site
             : NULL;
}

/**********************************************************************//**
  Like list_cities(), for the foreign cities on the caller's map. Each is
  listed by its name and by its id, with its tile.
**************************************************************************/
static void list_sites(const struct request *request, struct strvec *names,
                       struct int_vector *tiles)
{
  int_vector_iterate(known_map_city_tiles(), tile) {
    const struct vision_site *site =
        foreign_site(request, index_to_tile(&wld.map, tile));
    char id[16];

    if (site != NULL) {
      fc_snprintf(id, sizeof(id), "#%d", site->identity);
      strvec_append(names, site->name);
      strvec_append(names, id);
      int_vector_append(tiles, tile);
      int_vector_append(tiles, tile);
    }
  } int_vector_iterate_end;
}

/**********************************************************************//**
  If the words name a foreign city on the caller's map better than one of the
  caller's own, read it and return TRUE.
**************************************************************************/
static bool take_site(struct request *request, struct subject *subject)
{
  struct strvec *names = strvec_new();
  struct name_choice choice = { -1, strvec_new() };
  struct strvec *words = strvec_new();
  struct int_vector places = { 0 };
  size_t own;

  list_cities(request, names, &places);
  own = places.size;
  list_sites(request, names, &places);
  strvec_copy(words, request->words);
  if (command_args_take(words, names, &choice) == NAME_FOUND
      && (size_t) choice.index >= own) {
    strvec_copy(request->words, words);
    subject->tile =
        index_to_tile(&wld.map, int_vector_at(&places, choice.index));
    subject->is_foreign_city = TRUE;
  }
  int_vector_free(&places);
  strvec_destroy(words);
  strvec_destroy(choice.rivals);
  strvec_destroy(names);

  return subject->is_foreign_city;
}

/**********************************************************************//**
  If the words name several of the units, reply with their places and return
  TRUE.
**************************************************************************/
static bool refuse_namesakes(const struct request *request,
                             const struct strvec *names)
{
  struct name_choice choice = { -1, strvec_new() };
  struct strvec *words = strvec_new(), *places = strvec_new();
  struct astring text = ASTRING_INIT, place = ASTRING_INIT;
  bool are_several;

  strvec_copy(words, request->words);
  are_several = command_args_take(words, names, &choice) == NAME_AMBIGUOUS;
  if (are_several) {
    strvec_iterate(choice.rivals, name) {
      int id = IDENTITY_NUMBER_ZERO;

      if (str_to_int(strrchr(name, '#') + 1, &id)) {
        /* TRANS: a unit ... a tile */
        astr_set(&place, Q_("?unit:%s at %s"), safe_text(name),
                 tile_link(unit_tile(game_unit_by_number(id))));
        strvec_append(places, astr_str(&place));
      }
    } strvec_iterate_end;
    request_reply(request, C_FAIL, _("\"%s\" is ambiguous: there are %s."),
                  safe_text(strvec_get(request->words, 0)),
                  rules_text_some(places, MAX_NAMESAKES, &text));
  }
  astr_free(&text);
  astr_free(&place);
  strvec_destroy(places);
  strvec_destroy(words);
  strvec_destroy(choice.rivals);

  return are_several;
}

/**********************************************************************//**
  Read a city or a unit by its name. Cities come first.
**************************************************************************/
static bool take_by_name(struct request *request, struct subject *subject)
{
  struct strvec *names = strvec_new();
  struct int_vector ids = { 0 };
  int index;
  bool found, is_refused = FALSE;

  list_cities(request, names, &ids);
  if (!request_has_name(request, names)) {
    strvec_clear(names);
    ids.size = 0;
    list_units(request, names, &ids);
    is_refused = refuse_namesakes(request, names);
  }
  index =
      is_refused
          ? -1
          : request_take_name(
              request, names,
              request_is_admin(request)
                  ? _("There is no city named \"%s\", and no such unit.")
                  : _("You have no city named \"%s\", and no such unit."));
  found = index >= 0
          && choose_by_id(request, int_vector_at(&ids, index), subject);
  int_vector_free(&ids);
  strvec_destroy(names);

  return found;
}

/**********************************************************************//**
  The viewer for a question about a tile: the caller's player, or the tile's
  holder if the caller has no player and sees everything.
**************************************************************************/
static const struct player *viewer_of(const struct request *request,
                                      const struct tile *ptile)
{
  if (conn_get_player(request->caller) != NULL
      || !request_sees_everything(request)) {
    return conn_get_player(request->caller);
  }
  if (tile_city(ptile) != NULL) {
    return city_owner(tile_city(ptile));
  }

  return unit_list_size(ptile->units) > 0
             ? unit_owner(unit_list_front(ptile->units))
             : tile_owner(ptile);
}

/**********************************************************************//**
  Make the subject the tile at a position, or the viewer's city or unit
  there.
**************************************************************************/
static bool choose_by_position(const struct request *request, int x, int y,
                               struct subject *subject)
{
  subject->tile = map_pos_to_tile(&wld.map, x, y);
  if (subject->tile == NULL) {
    request_reply(request, C_FAIL, _("(%d, %d) is not on the map."), x, y);
    return FALSE;
  }
  subject->viewer = viewer_of(request, subject->tile);
  if (subject->viewer == NULL) {
    request_reply(request, C_FAIL,
                  _("There is no player to ask for about (%d, %d). Take or "
                    "observe one first."),
                  x, y);
    return FALSE;
  }

  if (tile_city(subject->tile) != NULL
      && city_owner(tile_city(subject->tile)) == subject->viewer) {
    subject->city = tile_city(subject->tile);
    return TRUE;
  }
  unit_list_iterate(subject->tile->units, punit) {
    if (subject->unit == NULL && unit_owner(punit) == subject->viewer) {
      subject->unit = punit;
    }
  } unit_list_iterate_end;

  return TRUE;
}

/**********************************************************************//**
  Read a subject that the caller may ask about, or reply and return FALSE.
**************************************************************************/
bool subject_take(struct request *request, enum subject_scope scope,
                  struct subject *subject)
{
  const char *first;
  int x, y, id;

  *subject = (struct subject){ .viewer = NULL };
  if (strvec_size(request->words) == 0) {
    request_refuse_no_name(request);
    return FALSE;
  }
  if (command_args_take_position(request->words, &x, &y)) {
    const struct tile *ptile = map_pos_to_tile(&wld.map, x, y);

    if (scope == OR_FOREIGN_CITY && ptile != NULL
        && foreign_site(request, ptile) != NULL) {
      *subject = (struct subject){ .tile = ptile, .is_foreign_city = TRUE };

      return TRUE;
    }

    return choose_by_position(request, x, y, subject);
  }
  if (scope == OR_FOREIGN_CITY && take_site(request, subject)) {
    return TRUE;
  }

  first = strvec_get(request->words, 0);
  if (first[0] != '#' || first[1] == '\0' || !str_to_int(first + 1, &id)) {
    return take_by_name(request, subject);
  }
  strvec_remove(request->words, 0);
  if (!choose_by_id(request, id, subject)) {
    request_reply(request, C_FAIL,
                  _("That is not one of your cities or units. Ask about "
                    "its tile, as x,y."));
    return FALSE;
  }

  return TRUE;
}
