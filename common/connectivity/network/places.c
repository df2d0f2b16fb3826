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
#include "game.h"
#include "map.h"

/* common/connectivity */
#include "connectivity/rules/nesting.h"
#include "connectivity/rules/tile_reqs.h"

#include "places.h"

/**********************************************************************//**
  Add a tile to a list, unless the list has never been requested.
**************************************************************************/
static void add(struct place_list *list, int tile)
{
  if (list->is_filled && tile_set_add(&list->set, tile, MAP_INDEX_SIZE)) {
    list->is_sorted = FALSE;
  }
}

/**********************************************************************//**
  Whether the tile's terrain and extras can make it a far end of a connector
  that leads to tiles.
**************************************************************************/
static bool can_be_far_tile(const struct connector *pconnector,
                            const struct tile *ptile)
{
  return (!far_end_is_extra(pconnector->to)
          || BV_CHECK_MASK(ptile->extras, pconnector->to_extras))
         && tile_reqs_fit_terrain(&pconnector->to_reqs, ptile)
         && nested_reqs_fit_terrain(pconnector, ptile);
}

/**********************************************************************//**
  Record that the tile has or had a city.
**************************************************************************/
void places_add_city(struct places *pplaces, int tile)
{
  add(&pplaces->cities, tile);
}

/**********************************************************************//**
  Record that the tile with the index of 'ptile' has or had the terrain and
  extras of 'ptile'.
**************************************************************************/
void places_add_tile(struct places *pplaces, const struct tile *ptile)
{
  for (int i = 0; i < connectors_section_count(); i++) {
    if (pplaces->far_tiles[i].is_filled
        && can_be_far_tile(connector_by_number(UCL_LAST + i), ptile)) {
      add(&pplaces->far_tiles[i], tile_index(ptile));
    }
  }
}

/**********************************************************************//**
  The sorted tiles where the connector's far ends can be. With a NULL
  connector, the tiles of cities. Far ends that are units have no list.
**************************************************************************/
const struct int_vector *places_with(struct places *pplaces,
                                     const struct connector *pconnector)
{
  bool of_tiles = pconnector != NULL && connector_leads_to_tiles(pconnector)
                  && !far_end_is_unit(pconnector->to);
  struct place_list *list =
      of_tiles ? &pplaces->far_tiles[pconnector->id - UCL_LAST]
               : &pplaces->cities;

  if (!list->is_filled) {
    list->is_filled = TRUE;
    whole_map_iterate(&wld.map, ptile) {
      if (of_tiles
              ? can_be_far_tile(pconnector, ptile)
              : tile_worked(ptile) != NULL && tile_city(ptile) != NULL) {
        add(list, tile_index(ptile));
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
  Whether the tile was listed for a connector that leads to tiles.
**************************************************************************/
bool places_have(const struct places *pplaces,
                 const struct connector *pconnector, int tile)
{
  return tile_set_has(&pplaces->far_tiles[pconnector->id - UCL_LAST].set,
                      tile);
}

/**********************************************************************//**
  Whether the tile was listed for any connector that leads to tiles.
**************************************************************************/
bool places_have_far_tile(const struct places *pplaces, int tile)
{
  for (int i = 0; i < connectors_section_count(); i++) {
    if (tile_set_has(&pplaces->far_tiles[i].set, tile)) {
      return TRUE;
    }
  }

  return FALSE;
}

/**********************************************************************//**
  Free the memory, and reset the places to empty.
**************************************************************************/
void places_free(struct places *pplaces)
{
  tile_set_free(&pplaces->cities.set);
  for (int i = 0; i < MAX_CONNECTOR_SECTIONS; i++) {
    tile_set_free(&pplaces->far_tiles[i].set);
  }
  memset(pplaces, 0, sizeof(*pplaces));
}
