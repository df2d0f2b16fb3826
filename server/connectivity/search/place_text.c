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
#include "featured_text.h"
#include "unit.h"

/* common/connectivity */
#include "connectivity/network/network.h"

/* server/connectivity */
#include "connectivity/text/safe_text.h"

#include "place_text.h"

/**********************************************************************//**
  A link to the city on the tile, or else to the tile. It is in a static
  buffer.
**************************************************************************/
const char *place_text(const struct network *net, int tile)
{
  const struct tile *ptile = network_tile(net, tile);

  return tile_city(ptile) != NULL ? safe_city_link(tile_city(ptile))
                                  : tile_link(ptile);
}

/**********************************************************************//**
  Append links to at most that many of the places, as a list.
**************************************************************************/
void place_text_list(const struct network *net,
                     const struct int_vector *tiles, size_t most,
                     struct astring *text)
{
  struct strvec *links = strvec_new();
  struct astring list = ASTRING_INIT;

  for (size_t i = 0; i < MIN(tiles->size, most); i++) {
    strvec_append(links, place_text(net, tiles->p[i]));
  }
  if (tiles->size > most) {
    int more = (int) (tiles->size - most);

    /* TRANS: the last item of a list of tiles */
    astr_set(&list, PL_("%d more", "%d more", more), more);
    strvec_append(links, astr_str(&list));
  }
  astr_add(text, "%s", strvec_to_and_list(links, &list));
  astr_free(&list);
  strvec_destroy(links);
}

/**********************************************************************//**
  Set 'text' to links to the unit and its tile.
**************************************************************************/
const char *place_text_of_unit(const struct unit *punit,
                               struct astring *text)
{
  /* TRANS: a unit ... a tile */
  astr_set(text, Q_("?unit:%s at %s"), unit_link(punit),
           tile_link(unit_tile(punit)));

  return astr_str(text);
}
