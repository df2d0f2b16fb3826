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
#include "registry.h"
#include "string_vector.h"

/* common/connectivity */
#include "connectivity/rules/barrier.h"
#include "connectivity/rules/tile_reqs.h"

/* server/connectivity */
#include "misread.h"

#include "barrier_load.h"

/**********************************************************************//**
  The headings of a barrier's key, if the key is a table.
**************************************************************************/
static const char *const *headings_of(const char *key)
{
  return strcmp(key, "reqs") == 0 ? rs_req_headings : NULL;
}

/**********************************************************************//**
  Refuse a key that a barrier does not have.
**************************************************************************/
static bool check_keys(const struct rs_section *section)
{
  const char *names[] = { "name", "rule_name", "connectors", "reqs" };
  struct strvec *keys = strvec_new();
  bool ok;

  strvec_store(keys, names, ARRAY_SIZE(names));
  ok = misread_check_section(section, keys, headings_of);
  strvec_destroy(keys);

  return ok;
}

/**********************************************************************//**
  Apply the barrier to the connectors that the section names, and to those
  that are like them.
**************************************************************************/
static bool load_connectors(const struct rs_section *section,
                            const struct barrier *pbarrier)
{
  struct strvec *names = strvec_new();
  bool ok = rs_lookup_names(section, "connectors", names)
            && (strvec_size(names) > 0
                || rs_fail(section, _("%s is missing."), "connectors"));

  strvec_iterate(names, name) {
    struct connector *pconnector = connector_by_rule_name(name);

    if (pconnector != NULL && connector_has_members(pconnector)) {
      ok = ok
           && rs_fail(section,
                      _("Connector \"%s\" has any_of, and so no way of its "
                        "own to close. Name its members."),
                      name);
    } else if (pconnector != NULL) {
      pconnector->barriers |= barrier_bit(pbarrier);
    } else if (ok) {
      ok =
          rs_fail_unknown(section, "connectors", name, names_of_connectors);
    }
  } strvec_iterate_end;
  strvec_destroy(names);

  connector_sections_iterate(pconnector) {
    pconnector->barriers |=
        pconnector->like != NULL ? pconnector->like->barriers : 0;
  } connector_sections_iterate_end;

  return ok;
}

/**********************************************************************//**
  Copy the requirements to the barrier. Returns FALSE if they are NULL or
  not allowed.
**************************************************************************/
static bool check_and_copy_reqs(const struct rs_section *section,
                                struct barrier *pbarrier,
                                const struct requirement_vector *reqs)
{
  if (reqs == NULL) {
    return FALSE;
  }
  if (reqs->size == 0) {
    return rs_fail(section, _("reqs is missing or empty, so the barrier "
                              "would close every tile."));
  }
  requirement_vector_iterate(reqs, preq) {
    if (!tile_reqs_admit(preq)) {
      return rs_fail_row(section, "reqs", preq, tile_reqs_kinds_text());
    }
  } requirement_vector_iterate_end;
  requirement_vector_copy(&pbarrier->reqs, reqs);

  return TRUE;
}

/**********************************************************************//**
  Whether the connector travels by that class, on any part of its way.
**************************************************************************/
static bool travels_by(const struct connector *pconnector,
                       const struct unit_class *pclass)
{
  for (int i = 0; i < pconnector->transfers.count; i++) {
    if (pconnector->transfers.p[i].uclass == pclass) {
      return TRUE;
    }
  }

  return pconnector->uclass == pclass;
}

/**********************************************************************//**
  Warn if the barrier names a class that no requirement asks for, and not
  the connectors that travel by that class.
**************************************************************************/
static void warn_of_classes(const struct rs_section *section,
                            const struct barrier *pbarrier)
{
  connectors_iterate(named) {
    if ((named->barriers & barrier_bit(pbarrier)) == 0
        || connector_is_in_ruleset(named)) {
      continue;
    }
    connectors_iterate(user) {
      if ((user->barriers & barrier_bit(pbarrier)) == 0
          && travels_by(user, named->uclass)) {
        rs_warn(section,
                _("\"%s\" is a unit class. Naming it does not close tiles "
                  "to connector \"%s\", which uses that class. Name that "
                  "connector in \"connectors\"."),
                connector_rule_name(named), connector_rule_name(user));
        break;
      }
    } connectors_iterate_end;
  } connectors_iterate_end;
}

/**********************************************************************//**
  Make a barrier of a section.
**************************************************************************/
static bool load_section(const struct rs_section *section,
                         struct rscompat_info *compat,
                         req_list_reader_fn read_reqs)
{
  struct barrier *pbarrier = barrier_new();

  if (pbarrier == NULL) {
    return rs_fail(section, _("There are more than %d barrier sections."),
                   MAX_BARRIERS);
  }
  if (!check_keys(section) || !rs_load_title(section, &pbarrier->name)
      || !load_connectors(section, pbarrier)) {
    return FALSE;
  }
  warn_of_classes(section, pbarrier);

  return check_and_copy_reqs(
      section, pbarrier,
      read_reqs(section->file, compat, section->name, "reqs", section->name,
                REQ_PLACE(RQP_CONNECTOR, &pbarrier->reqs)));
}

/**********************************************************************//**
  Read all barriers. The rest of the ruleset must have been loaded.
**************************************************************************/
bool barriers_load(struct section_file *file, struct rscompat_info *compat,
                   req_list_reader_fn read_reqs)
{
  rs_prefix_iterate(file, BARRIER_SECTION_PREFIX, section) {
    if (!load_section(&section, compat, read_reqs)) {
      return FALSE;
    }
  } rs_prefix_iterate_end;

  return TRUE;
}
