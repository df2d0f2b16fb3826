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
#include "extras.h"
#include "map.h"
#include "requirements.h"
#include "road.h"

/* common/connectivity */
#include "connectivity/network/map_source.h"
#include "connectivity/rules/connector_req.h"

#include "buildable.h"

/**********************************************************************//**
  Whether a requirement on a tile may hold.
**************************************************************************/
static bool may_hold(const struct requirement *preq,
                     const struct player *pplayer, const struct tile *ptile)
{
  return is_req_active(
      &(const struct req_context){ .player = pplayer, .tile = ptile },
      tile_owner(ptile), preq, RPT_POSSIBLE);
}

/**********************************************************************//**
  Whether a requirement at an adjacent range may hold, by the neighbours on
  the map source.
**************************************************************************/
static bool may_hold_nearby(const struct map_source *source,
                            const struct requirement *preq,
                            const struct player *pplayer,
                            const struct tile *ptile)
{
  struct requirement here = *preq;
  bool found;

  here.range = REQ_RANGE_TILE;
  here.present = TRUE;
  found = may_hold(&here, pplayer, ptile);
  adjc_dir_iterate(source->map, map_source_tile(source, tile_index(ptile)),
                   other, dir) {
    found = found
            || ((preq->range == REQ_RANGE_ADJACENT || is_cardinal_dir(dir))
                && tile_terrain(other) != T_UNKNOWN
                && may_hold(&here, pplayer, other));
  } adjc_dir_iterate_end;

  return found == preq->present;
}

/**********************************************************************//**
  Whether all the requirements may hold on the tile.
**************************************************************************/
static bool all_may_hold(const struct map_source *source,
                         const struct requirement_vector *reqs,
                         const struct player *pplayer,
                         const struct tile *ptile)
{
  requirement_vector_iterate(reqs, preq) {
    bool reads_neighbours = source->knower != NULL
                            && !is_connector_req(preq)
                            && (preq->range == REQ_RANGE_ADJACENT
                                || preq->range == REQ_RANGE_CADJACENT);

    if (!(reads_neighbours ? may_hold_nearby(source, preq, pplayer, ptile)
                           : may_hold(preq, pplayer, ptile))) {
      return FALSE;
    }
  } requirement_vector_iterate_end;

  return TRUE;
}

/**********************************************************************//**
  player_can_build_extra(), for a tile of the map source or a copy of one.
**************************************************************************/
bool buildable_extra(const struct map_source *source,
                     const struct extra_type *pextra,
                     const struct player *pplayer, const struct tile *ptile)
{
  return tile_terrain(ptile) != T_UNKNOWN
         && can_build_extra_base(pextra, pplayer, ptile)
         && all_may_hold(source, &pextra->reqs, pplayer, ptile);
}

/**********************************************************************//**
  Whether the road's "first_reqs" allow the road on a tile of the map
  source: the requirements hold, or the road is not the first there.
**************************************************************************/
bool buildable_first_road(const struct map_source *source,
                          const struct road_type *proad,
                          const struct player *pplayer,
                          const struct tile *ptile)
{
  extra_type_list_iterate(proad->integrators, joined) {
    adjc_dir_iterate(source->map, ptile, other, dir) {
      if (tile_has_extra(other, joined)
          && (is_cardinal_dir(dir) || !is_cardinal_only_road(joined))) {
        return TRUE;
      }
    } adjc_dir_iterate_end;
  } extra_type_list_iterate_end;

  return all_may_hold(source, &proad->first_reqs, pplayer, ptile);
}
