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

/* common */
#include "connection.h"
#include "improvement.h"
#include "reqtext.h"
#include "unittype.h"

/* common/connectivity */
#include "connector.h"

#include "key_text.h"

/**********************************************************************//**
  What a far end must meet.
**************************************************************************/
void key_text_to_reqs(const struct connector *pconnector,
                      struct astring *text)
{
  if (pconnector->to_reqs.size > 0) {
    char buf[MAX_LEN_PACKET] = "";

    requirement_vector_iterate(&pconnector->to_reqs, preq) {
      req_text_insert(buf, sizeof(buf), NULL, preq, VERB_DEFAULT, " ");
    } requirement_vector_iterate_end;
    /* TRANS: %s is sentences like " Requires Granary in the city." */
    astr_add_line(text, _("To qualify as the far end:%s"), buf);
  }
}

/**********************************************************************//**
  Whether a city can be its own far end.
**************************************************************************/
void key_text_exclude_self(const struct connector *pconnector,
                           struct astring *text)
{
  if (pconnector->exclude_self) {
    astr_add_line(text, _("A city does not count as its own far end."));
  }
}

/**********************************************************************//**
  Each change of class.
**************************************************************************/
void key_text_transfers(const struct connector *pconnector,
                        struct astring *text)
{
  for (int i = 0; i < pconnector->transfer_count; i++) {
    const struct connector_transfer *transfer = &pconnector->transfers[i];

    if (transfer->building != NULL) {
      /* TRANS: a unit class ... a building */
      astr_add_line(text,
                    _("Between cities with %2$s, it may also go where %1$s "
                      "units can."),
                    uclass_name_translation(transfer->uclass),
                    improvement_name_translation(transfer->building));
    } else {
      astr_add_line(text,
                    _("Between cities, it may also go where %s units can."),
                    uclass_name_translation(transfer->uclass));
    }
  }
}

/**********************************************************************//**
  Which neighbours are linked.
**************************************************************************/
void key_text_links(const struct connector *pconnector,
                    struct astring *text)
{
  if (pconnector->links == CLINKS_ADJACENT) {
    astr_add_line(
        text, _("Any two adjacent tiles that it can enter are linked."));
  } else if (pconnector->links == CLINKS_CARDINAL) {
    astr_add_line(text, _("Two tiles that it can enter are linked if they "
                          "share an edge, and never at a corner."));
  }
}

/**********************************************************************//**
  Append a line on whose things block the way. 'format' has a place for
  them.
**************************************************************************/
static void describe_blockers(const char *format,
                              enum connector_relation relation,
                              struct astring *text)
{
  static const char *const whose[] = {
    [CREL_CEASEFIRE] =
        N_("anyone whom you are at war with, or have never met"),
    [CREL_ARMISTICE] =
        N_("anyone with whom you have less than an armistice"),
    [CREL_PEACE] = N_("anyone with whom you have less than peace"),
    [CREL_ALLIANCE] = N_("anyone who is not your ally"),
    [CREL_TEAM] = N_("anyone who is not on your team"),
    [CREL_SELF] = N_("anyone but yourself"),
  };

  if (relation != CREL_WAR) {
    astr_add_line(text, format, _(whose[relation]));
  }
}

/**********************************************************************//**
  Whose territory blocks the way.
**************************************************************************/
void key_text_tile_relation(const struct connector *pconnector,
                            struct astring *text)
{
  /* TRANS: %s is like "anyone who is not your ally" */
  describe_blockers(_("It cannot cross the territory of %s."),
                    pconnector->relations[BLOCKER_TILE], text);
}

/**********************************************************************//**
  Whose cities block the way.
**************************************************************************/
void key_text_city_relation(const struct connector *pconnector,
                            struct astring *text)
{
  /* TRANS: %s is like "anyone who is not your ally" */
  describe_blockers(_("It cannot pass through a city of %s."),
                    pconnector->relations[BLOCKER_CITY], text);
}

/**********************************************************************//**
  Whose units block the way.
**************************************************************************/
void key_text_unit_relation(const struct connector *pconnector,
                            struct astring *text)
{
  /* TRANS: %s is like "anyone who is not your ally" */
  describe_blockers(_("It is blocked by the units of %s."),
                    pconnector->relations[BLOCKER_UNIT], text);
}
