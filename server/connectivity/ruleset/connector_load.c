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

/* common */
#include "unittype.h"

/* common/connectivity */
#include "connectivity/rules/ways.h"

/* server/connectivity */
#include "barrier_load.h"
#include "connector_check.h"
#include "demand_load.h"
#include "misread.h"
#include "rs_origin.h"

#include "connector_load.h"

/**********************************************************************//**
  Read [connectors], and give its defaults to the unit classes' own
  connectors.
**************************************************************************/
static bool load_defaults(struct section_file *file)
{
  const struct rs_section section = { file, CONNECTOR_DEFAULTS_SECTION };

  strvec_clear(rs_no_warnings());
  rs_origin_set(connectors_defaults(), &section);
  if (secfile_section_by_name(file, section.name) != NULL
      && (!keys_check_spelling(&section, connectors_defaults())
          || !keys_load(&section, connectors_defaults())
          || !rs_lookup_texts(&section, NO_WARNINGS_KEY,
                              rs_no_warnings()))) {
    return FALSE;
  }
  strvec_remove_empty(rs_no_warnings());

  connectors_iterate(pconnector) {
    pconnector->uclass = uclass_by_number(pconnector->id);
    connector_keys_inherit(pconnector);
    rs_origin_set(pconnector, &section);
  } connectors_iterate_end;

  return TRUE;
}

/**********************************************************************//**
  Read the connectors, without their requirement vectors, so that
  requirements can name them. All other names must have been loaded.
**************************************************************************/
bool connectors_load_names(struct section_file *file)
{
  if (!misread_check_files() || !load_defaults(file)) {
    return FALSE;
  }

  rs_prefix_iterate(file, CONNECTOR_SECTION_PREFIX, section) {
    struct connector *pconnector = connector_new();

    if (pconnector == NULL) {
      return rs_fail(&section,
                     _("There are more than %d connector sections."),
                     MAX_CONNECTOR_SECTIONS);
    }
    rs_origin_set(pconnector, &section);
    if (!keys_check_spelling(&section, pconnector)
        || !keys_load_title(&section, pconnector)) {
      return FALSE;
    }
  } rs_prefix_iterate_end;

  /* A key can name a later connector. */
  connector_sections_iterate(pconnector) {
    if (!keys_load(rs_origin(pconnector), pconnector)) {
      return FALSE;
    }
  } connector_sections_iterate_end;

  connector_sections_iterate(pconnector) {
    if (!connector_check_members(rs_origin(pconnector), pconnector)) {
      return FALSE;
    }
  } connector_sections_iterate_end;
  connectors_find_ways();

  connector_sections_iterate(pconnector) {
    if (!keys_check(rs_origin(pconnector), pconnector)) {
      return FALSE;
    }
  } connector_sections_iterate_end;

  return TRUE;
}

/**********************************************************************//**
  Read the requirement vectors, and check the connectors. The rest of the
  ruleset must have been loaded.
**************************************************************************/
bool connectors_load_rest(struct section_file *file,
                          struct rscompat_info *compat,
                          req_list_reader_fn read_reqs)
{
  if (!keys_load_reqs(rs_origin(connectors_defaults()),
                      connectors_defaults(), compat, read_reqs)) {
    return FALSE;
  }
  connectors_iterate(pconnector) {
    if (!keys_load_reqs(rs_origin(pconnector), pconnector, compat,
                        read_reqs)) {
      return FALSE;
    }
    connector_find_unit_types(pconnector);
  } connectors_iterate_end;

  if (!barriers_load(file, compat, read_reqs) || !demands_load()) {
    return FALSE;
  }
  connectors_find_ways();

  connectors_iterate(pconnector) {
    if (!connector_check(rs_origin(pconnector), pconnector)) {
      return FALSE;
    }
  } connectors_iterate_end;

  return TRUE;
}
