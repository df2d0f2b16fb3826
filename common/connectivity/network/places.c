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

/* common */
#include "city.h"
#include "extras.h"
#include "game.h"
#include "map.h"

#include "places.h"

/**********************************************************************//**
  The list of an extra, or with NULL of cities.
**************************************************************************/
static struct place_list *list_of(struct places *pplaces,
                                  const struct extra_type *pextra)
{
  return pextra != NULL ? &pplaces->extras[extra_index(pextra)]
                        : &pplaces->cities;
}

/**********************************************************************//**
  The tile has or had the extra, or with NULL a city. Returns whether anyone
  has asked where those are.
**************************************************************************/
bool places_add(struct places *pplaces, const struct extra_type *pextra,
                const struct tile *ptile)
{
  struct place_list *list = list_of(pplaces, pextra);

  if (list->is_filled
      && tile_set_add(&list->set, tile_index(ptile), MAP_INDEX_SIZE)) {
    list->is_sorted = FALSE;
  }

  return list->is_filled;
}

/**********************************************************************//**
  In rising order, the tiles that have or had the extra, or with NULL a
  city.
**************************************************************************/
const struct int_vector *places_with(struct places *pplaces,
                                     const struct extra_type *pextra)
{
  struct place_list *list = list_of(pplaces, pextra);

  if (!list->is_filled) {
    list->is_filled = TRUE;
    whole_map_iterate(&wld.map, ptile) {
      if (pextra != NULL
              ? tile_has_extra(ptile, pextra)
              : tile_worked(ptile) != NULL && tile_city(ptile) != NULL) {
        places_add(pplaces, pextra, ptile);
      }
    } whole_map_iterate_end;
  }
  if (!list->is_sorted) {
    int_vector_sort(&list->set.tiles);
    list->is_sorted = TRUE;
  }

  return &list->set.tiles;
}

/**********************************************************************//**
  Release the memory, and leave the places as at the start.
**************************************************************************/
void places_free(struct places *pplaces)
{
  tile_set_free(&pplaces->cities.set);
  for (int i = 0; i < MAX_EXTRA_TYPES; i++) {
    tile_set_free(&pplaces->extras[i].set);
  }
  memset(pplaces, 0, sizeof(*pplaces));
}
