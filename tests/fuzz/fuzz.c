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

/* The real server, in which "/network TARGET OPTION..." hands the loaded
 * game to libFuzzer. Each input goes to one of our parsers, and what that
 * accepts is put to use. tests/fuzz/run.py drives it. */

#include <stdint.h>
#include <stdio.h>

/* utility */
#include "astring.h"
#include "ioz.h"
#include "mem.h"
#include "registry.h"
#include "string_vector.h"

/* common */
#include "city.h"
#include "extras.h"
#include "game.h"
#include "terrain.h"
#include "unittype.h"

/* common/connectivity */
#include "connectivity/live/changes.h"
#include "connectivity/live/turns_cut.h"
#include "connectivity/rules/rules_text.h"

/* server */
#include "rscompat.h"
#include "rssanity.h"

/* server/connectivity */
#include "connectivity/command/command_args.h"
#include "connectivity/ruleset/connector_load.h"
#include "connectivity/ruleset/native_load.h"
#include "connectivity/save_section.h"

#define MAX_OPTIONS 16
#define INNER_FILE "inner.ruleset"
#define OUTER_FILE "outer.ruleset"

typedef int (*input_fn)(const uint8_t *data, size_t size);

int LLVMFuzzerRunDriver(int *argc, char ***argv, input_fn take_input);

bool __real_network_command(struct connection *caller, const char *arg,
                            bool check);
bool __wrap_network_command(struct connection *caller, const char *arg,
                            bool check);
bool __real_connectors_load_rest(struct section_file *file,
                                 struct rscompat_info *compat,
                                 req_list_reader_fn read_reqs);
bool __wrap_connectors_load_rest(struct section_file *file,
                                 struct rscompat_info *compat,
                                 req_list_reader_fn read_reqs);
FILE *__real_fc_fopen(const char *name, const char *mode);
FILE *__wrap_fc_fopen(const char *name, const char *mode);

static void (*target)(const char *text);
static req_list_reader_fn ruleset_req_reader;
static struct rscompat_info ruleset_compat;

/**********************************************************************//**
  Keep what only the ruleset loader can give.
**************************************************************************/
bool __wrap_connectors_load_rest(struct section_file *file,
                                 struct rscompat_info *compat,
                                 req_list_reader_fn read_reqs)
{
  ruleset_req_reader = read_reqs;
  ruleset_compat = *compat;

  return __real_connectors_load_rest(file, compat, read_reqs);
}

/**********************************************************************//**
  An input must not choose a file to write.
**************************************************************************/
FILE *__wrap_fc_fopen(const char *name, const char *mode)
{
  return __real_fc_fopen(
      target != NULL && mode[0] != 'r' ? "/dev/null" : name, mode);
}

/**********************************************************************//**
  Write a piece of an input. The only file that it can name is the inner
  one, which an "@" includes.
**************************************************************************/
static void write_piece(const char *name, const char *text, size_t length)
{
  FILE *file = __real_fc_fopen(name, "w");

  for (size_t i = 0; i < length; i++) {
    if (text[i] == '@') {
      fputs("\n*include \"" INNER_FILE "\"\n", file);
    } else if (text[i] != '*') {
      fputc(text[i], file);
    } else if (strncmp(text + i, "*override", strlen("*override")) == 0) {
      fputs("\n*", file);
    }
  }
  fclose(file);
}

/**********************************************************************//**
  Parse text as a ruleset file. Returns NULL if Freeciv refuses it.
**************************************************************************/
static struct section_file *file_of(const char *text)
{
  /* Nor one to read, by "*include" or a name between asterisks. */
  if (strchr(text, '*') != NULL) {
    return NULL;
  }

  /* Only a file with that suffix gets the syntax of rulesets. */
  write_piece(OUTER_FILE, text, strlen(text));

  return secfile_load(OUTER_FILE, FALSE);
}

/**********************************************************************//**
  The text is what follows "/network".
**************************************************************************/
static void take_command(const char *text)
{
  __real_network_command(NULL, text, FALSE);
}

/**********************************************************************//**
  The text is the value of the first class's "native_tiles".
**************************************************************************/
static void take_list(const char *text)
{
  struct unit_class *pclass = uclass_by_number(0);
  struct astring ruleset = ASTRING_INIT;
  struct section_file *file;

  unit_class_iterate(other) {
    astr_add(&ruleset, "[unitclass_%d]\n", uclass_index(other));
    if (other == pclass) {
      astr_add(&ruleset, "native_tiles = %s\n", text);
    }
  } unit_class_iterate_end;
  file = file_of(astr_str(&ruleset));
  astr_free(&ruleset);
  if (file == NULL) {
    return;
  }

  if (native_lists_load(file)) {
    native_lists_warn();
    changes_reset();
    take_command("why A Missile");
  }

  unit_class_iterate(other) {
    for (int i = 0; i < other->native_tiles.entry_count; i++) {
      const struct native_entry *entry = &other->native_tiles.entries[i];
      bv_unit_classes *native_to = entry->extra != NULL
                                       ? &entry->extra->native_to
                                       : &entry->terrain->native_to;

      BV_SET_VAL(*native_to, uclass_index(other), entry->was_native);
    }
    native_tiles_free(other);
  } unit_class_iterate_end;
  secfile_destroy(file);
}

/**********************************************************************//**
  The text is game.ruleset, as far as connectors go.
**************************************************************************/
static void take_connectors(const char *text)
{
  struct section_file *file = file_of(text);

  if (file == NULL) {
    return;
  }
  changes_reset();
  connectors_free();
  if (connectors_load_names(file)
      && __real_connectors_load_rest(file, &ruleset_compat,
                                     ruleset_req_reader)
      && sanity_check_ruleset_data(&ruleset_compat)) {
    turns_cut_init();
    take_command("");
    take_command("why B");
    take_command("weak B");
  }
  secfile_destroy(file);
}

/**********************************************************************//**
  The text is our section of a savegame.
**************************************************************************/
static void take_save(const char *text)
{
  struct section_file *file =
      strchr(text, '*') != NULL
          ? NULL
          : secfile_from_stream(
              fz_from_memory(fc_strdup(text), (int) strlen(text), TRUE),
              FALSE);

  if (file == NULL) {
    return;
  }

  if (save_section_read(file)) {
    struct section_file *copy = secfile_new(TRUE);

    changes_turns_cut();
    take_command("why B Stores");
    save_section_write(copy);
    secfile_destroy(copy);
  }
  secfile_destroy(file);
}

/**********************************************************************//**
  The text is an inner ruleset file, a "|", and one that may include it.
**************************************************************************/
static void take_derived(const char *text)
{
  size_t inner = strcspn(text, "|");
  const char *outer = text + inner + (text[inner] != '\0');
  struct section_file *file;

  write_piece(INNER_FILE, text, inner);
  write_piece(OUTER_FILE, outer, strlen(outer));
  file = secfile_load(OUTER_FILE, FALSE);
  if (file != NULL) {
    secfile_check_unused(file);
    secfile_destroy(file);
  }
}

/**********************************************************************//**
  Pass an input on as text.
**************************************************************************/
static int take_input(const uint8_t *data, size_t size)
{
  char *text = fc_calloc(size + 1, 1);

  memcpy(text, data, size);
  target(text);
  free(text);

  return 0;
}

/**********************************************************************//**
  Fuzz. libFuzzer ends the process.
**************************************************************************/
bool __wrap_network_command(struct connection *caller, const char *arg,
                            bool check)
{
  struct strvec *words = command_args_split(arg);
  char *options[MAX_OPTIONS + 1] = { NULL }, **argv = options;
  int argc = (int) MIN(strvec_size(words), MAX_OPTIONS);

  for (int i = 0; i < argc; i++) {
    options[i] = (char *) strvec_get(words, i);
  }
  target = strcmp(options[0], "lists") == 0        ? take_list
           : strcmp(options[0], "connectors") == 0 ? take_connectors
           : strcmp(options[0], "save") == 0       ? take_save
           : strcmp(options[0], "derived") == 0    ? take_derived
                                                   : take_command;

  return LLVMFuzzerRunDriver(&argc, &argv, take_input) == 0;
}
