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

#include <limits.h>

/* utility */
#include "fcintl.h"
#include "log.h"
#include "registry.h"

/* common */
#include "game.h"

/* common/connectivity */
#include "connectivity/live/turns_cut.h"

#include "save_section.h"

#define SECTION "connectedvia"

/* Version 1 had no section. */
#define FORMAT_VERSION 2

/**********************************************************************//**
  Write the rows of one city or unit, and count them.
**************************************************************************/
static void write_rows(struct section_file *file, int id,
                       const struct player *owner, int *rows)
{
  connector_set_iterate(turns_cut_connectors(), pconnector) {
    struct cut_record record = turns_cut_get(id, owner, pconnector);

    if (record.had_way || record.turns > 0) {
      secfile_insert_int(file, id, SECTION ".cut%d.id", *rows);
      secfile_insert_str(file, connector_rule_name(pconnector),
                         SECTION ".cut%d.connector", *rows);
      secfile_insert_int(file, record.turns, SECTION ".cut%d.turns", *rows);
      secfile_insert_bool(file, record.had_way, SECTION ".cut%d.had_way",
                          *rows);
      ++*rows;
    }
  } connector_set_iterate_end;
}

/**********************************************************************//**
  Add the section to a savegame, if the ruleset keeps turns.
**************************************************************************/
void save_section_write(struct section_file *file)
{
  struct entry *count;
  int rows = 0;

  if (turns_cut_connectors()->count == 0) {
    return;
  }

  secfile_insert_int(file, FORMAT_VERSION, SECTION ".version");
  count = secfile_insert_int(file, 0, SECTION ".count");
  players_iterate(pplayer) {
    city_list_iterate(pplayer->cities, pcity) {
      write_rows(file, pcity->id, pplayer, &rows);
    } city_list_iterate_end;
    unit_list_iterate(pplayer->units, punit) {
      write_rows(file, punit->id, pplayer, &rows);
    } unit_list_iterate_end;
  } players_iterate_end;
  entry_int_set(count, rows);
}

/**********************************************************************//**
  Report the key at which the section is damaged. Returns FALSE.
**************************************************************************/
static bool fail(const char *key)
{
  log_error(_("Section [%s] of the savegame is damaged: \"%s\" is missing "
              "or wrong. Without the section, the game opens with no turns "
              "cut and no grace."),
            SECTION, key);

  return FALSE;
}

/**********************************************************************//**
  The entry of a key if it has that type, or NULL.
**************************************************************************/
static const struct entry *entry_of_type(struct section_file *file,
                                         const char *key,
                                         enum entry_type type)
{
  const struct entry *pentry =
      secfile_entry_lookup(file, SECTION ".%s", key);

  return pentry != NULL && entry_type_get(pentry) == type ? pentry : NULL;
}

/**********************************************************************//**
  Read a number from 0 to 'most'.
**************************************************************************/
static bool read_number(struct section_file *file, const char *key,
                        int most, int *number)
{
  const struct entry *pentry = entry_of_type(file, key, ENTRY_INT);

  return (pentry != NULL && entry_int_get(pentry, number) && *number >= 0
          && *number <= most)
         || fail(key);
}

/**********************************************************************//**
  The key of a cell, in a static buffer.
**************************************************************************/
static const char *cell(int row, const char *heading)
{
  static char key[MAX_LEN_NAME];

  fc_snprintf(key, sizeof(key), "cut%d.%s", row, heading);

  return key;
}

/**********************************************************************//**
  The owner of the city or unit with that id, or NULL.
**************************************************************************/
static const struct player *owner_of(int id)
{
  if (game_city_by_number(id) != NULL) {
    return city_owner(game_city_by_number(id));
  }

  return game_unit_by_number(id) != NULL
             ? unit_owner(game_unit_by_number(id))
             : NULL;
}

/**********************************************************************//**
  Read one row. A row of an unknown city, unit or connector is dropped.
**************************************************************************/
static bool read_row(struct section_file *file, int row)
{
  const struct entry *name =
      entry_of_type(file, cell(row, "connector"), ENTRY_STR);
  const struct entry *had_way =
      entry_of_type(file, cell(row, "had_way"), ENTRY_BOOL);
  struct cut_record record = { .is_cut = FALSE };
  const struct connector *pconnector;
  const char *text;
  int id;

  if (!read_number(file, cell(row, "id"), INT_MAX, &id)
      || !read_number(file, cell(row, "turns"), MAX_TURNS_CUT,
                      &record.turns)) {
    return FALSE;
  }
  if (name == NULL || !entry_str_get(name, &text)) {
    return fail(cell(row, "connector"));
  }
  if (had_way == NULL || !entry_bool_get(had_way, &record.had_way)) {
    return fail(cell(row, "had_way"));
  }

  pconnector = connector_by_rule_name(text);
  if (pconnector != NULL && connector_keeps_turns(pconnector)
      && owner_of(id) != NULL) {
    turns_cut_set(id, owner_of(id), pconnector, record);
  }

  return TRUE;
}

/**********************************************************************//**
  Read the section, if the savegame has it. Its cities and units must have
  been loaded. Returns FALSE after reporting why the game cannot be opened.
**************************************************************************/
bool save_section_read(struct section_file *file)
{
  int version, rows;

  turns_cut_reset();
  if (secfile_section_by_name(file, SECTION) == NULL) {
    return TRUE;
  }

  if (!read_number(file, "version", INT_MAX, &version)) {
    return FALSE;
  }
  if (version > FORMAT_VERSION) {
    log_error(_("Section [%s] of the savegame has version %d, and this "
                "server reads up to version %d. Open the game with the "
                "newer server that saved it."),
              SECTION, version, FORMAT_VERSION);

    return FALSE;
  }
  if (version < FORMAT_VERSION) {
    return fail("version");
  }

  if (!read_number(file, "count", INT_MAX, &rows)) {
    return FALSE;
  }
  for (int row = 0; row < rows; row++) {
    if (!read_row(file, row)) {
      return FALSE;
    }
  }

  return secfile_entry_lookup(file, SECTION ".%s", cell(rows, "id")) == NULL
         || fail("count");
}
