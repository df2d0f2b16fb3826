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
#include "section_file.h"

/* common */
#include "improvement.h"

/* common/connectivity */
#include "connectivity/rules/connector_req.h"

/* server/connectivity */
#include "connectivity/client/stand_in.h"
#include "connectivity/text/name_hint.h"
#include "misread.h"
#include "rs_origin.h"
#include "rs_section.h"

#include "demand_load.h"

#define USES_KEY "uses"
#define NOT_GIVEN (-1)

/**********************************************************************//**
  Whether one of the requirements makes its unit type or building use the
  connector's stock.
**************************************************************************/
static bool uses_stock(const struct requirement_vector *reqs,
                       const struct connector *pconnector)
{
  requirement_vector_iterate(reqs, preq) {
    if (req_uses_stock(preq) && connector_req_id(preq) == pconnector->id) {
      return TRUE;
    }
  } requirement_vector_iterate_end;

  return FALSE;
}

/**********************************************************************//**
  Read the section's table into 'amounts', by connector. 'reqs' are those of
  its unit type or building.
**************************************************************************/
static bool read_table(const struct rs_section *section,
                       const struct requirement_vector *reqs, int *amounts)
{
  static const char *const headings[] = { "connector", "amount", NULL };

  if (!misread_check_key(section, USES_KEY, headings)) {
    return FALSE;
  }

  for (int row = 0;; row++) {
    char key[MAX_LEN_NAME], name[MAX_LEN_NAME];
    const struct connector *pconnector;

    fc_snprintf(key, sizeof(key), USES_KEY "%d.connector", row);
    if (rs_entry(section, key, 0) == NULL) {
      return TRUE;
    }
    if (!rs_lookup_required(section, key, name, sizeof(name))) {
      return FALSE;
    }

    pconnector = connector_by_rule_name(name);
    if (pconnector == NULL) {
      return rs_fail_unknown(section, key, name, names_of_connectors);
    }
    if (pconnector->yield == 0) {
      return rs_fail(
          section,
          _("uses: connector \"%s\" has no yield, so there is no stock to "
            "use. Give it a yield, or take the row out."),
          name);
    }
    if (!uses_stock(reqs, pconnector)) {
      return rs_fail(
          section,
          _("uses: only a unit or building whose reqs have connector "
            "\"%s\" can use its stock. Add \"ConnectedVia\" at \"City\" or "
            "\"Player\" range to reqs."),
          name);
    }
    if (amounts[pconnector->id] != NOT_GIVEN) {
      return rs_fail(section, _("uses names \"%s\" twice. Take one out."),
                     name);
    }

    fc_snprintf(key, sizeof(key), USES_KEY "%d.amount", row);
    if (!rs_lookup_int(section, key, 0, MAX_CONNECTOR_COUNT,
                       &amounts[pconnector->id])) {
      return FALSE;
    }
  }
}

/**********************************************************************//**
  Append a demand to a vector.
**************************************************************************/
static void add_demand(struct requirement_vector *reqs,
                       const struct connector *pconnector, int amount)
{
  struct requirement demand = { .source.kind = VUT_SHORTAGE,
                                .range = REQ_RANGE_CITY,
                                .present = FALSE };
  struct connector_use use = { .connector = pconnector->id,
                               .use = CREQ_PERMIT,
                               .amount = amount,
                               .wire = CWIRE_ALWAYS };
  int building = amount > 0 ? stand_in_number((struct stand_in){
                     STAND_IN_SPARE, pconnector, .level = amount })
                            : NO_STAND_IN;

  if (building != NO_STAND_IN) {
    use.wire = CWIRE_SPARE;
    use.stand_in = building;
  }
  connector_req_set_use(&demand, use);
  requirement_vector_append(reqs, demand);
}

/**********************************************************************//**
  Give a unit type or building its demands.
**************************************************************************/
static bool load_demands(struct requirement_vector *reqs, int *room)
{
  const struct rs_section *section = rs_origin(reqs);
  int amounts[MAX_CONNECTORS];

  for (int id = 0; id < MAX_CONNECTORS; id++) {
    amounts[id] = NOT_GIVEN;
  }
  if (section == NULL) {
    /* It names no connector. */
    return TRUE;
  }
  if (!read_table(section, reqs, amounts)) {
    return FALSE;
  }

  connector_sections_iterate(pconnector) {
    if (pconnector->yield > 0 && uses_stock(reqs, pconnector)) {
      if (--*room < 0) {
        return rs_fail(
            section,
            _("Units and buildings use stocks more than %d times in all."),
            MAX_DEMANDS);
      }
      add_demand(reqs, pconnector,
                 amounts[pconnector->id] != NOT_GIVEN
                     ? amounts[pconnector->id]
                     : 1);
    }
  } connector_sections_iterate_end;

  return TRUE;
}

/**********************************************************************//**
  Refuse a table of uses that load_demands() has not read.
**************************************************************************/
static bool check_unread_tables(void)
{
  rs_sections_iterate(section, parsed) {
    parsed_values_iterate(parsed, value) {
      const struct requirement_vector none = { .size = 0 };
      int amounts[MAX_CONNECTORS];

      if (fc_strncasecmp(value->name, USES_KEY "0.", strlen(USES_KEY "0."))
              == 0
          && value->entry != NULL && !entry_was_read(value->entry)) {
        return read_table(&section, &none, amounts)
               && rs_fail_at(&section, value,
                             _("Nothing reads \"%s\". Write uses = { "
                               "\"connector\", \"amount\" ... }."),
                             value->name);
      }
    } parsed_values_iterate_end;
  } rs_sections_iterate_end;

  return TRUE;
}

/**********************************************************************//**
  Give all unit types and buildings their demands. Returns FALSE after
  reporting a mistake.
**************************************************************************/
bool demands_load(void)
{
  int room = MAX_DEMANDS;

  unit_type_iterate(ptype) {
    if (!load_demands(&ptype->build_reqs, &room)) {
      return FALSE;
    }
  } unit_type_iterate_end;

  improvement_iterate(pimprove) {
    if (!load_demands(&pimprove->reqs, &room)) {
      return FALSE;
    }
  } improvement_iterate_end;

  return check_unread_tables();
}
