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

/* common */
#include "improvement.h"
#include "player.h"
#include "tile.h"

/* common/connectivity */
#include "connectivity/engine/digest.h"

#include "tile_reqs.h"

/* What a requirement reads */
enum subject {
  OF_TERRAIN,
  OF_EXTRAS,
  OF_CLAIM,    /* Whether the tile has an owner, or a city */
  OF_RELATION, /* Between the tile's owner and the viewer */
  OF_VIEWER,
  NOT_ADMITTED
};

/**********************************************************************//**
  The subject if 'admitted', or else NOT_ADMITTED.
**************************************************************************/
static enum subject subject_if(bool admitted, enum subject subject)
{
  return admitted ? subject : NOT_ADMITTED;
}

/**********************************************************************//**
  Whether the relation is a diplomatic state, "Foreign" or an embassy.
**************************************************************************/
static bool is_followed_relation(int diplrel)
{
  return diplrel != DRO_GIVES_SHARED_VISION
         && diplrel != DRO_RECEIVES_SHARED_VISION
         && diplrel != DRO_HAS_CASUS_BELLI
         && diplrel != DRO_PROVIDED_CASUS_BELLI;
}

/**********************************************************************//**
  What the requirement reads.
**************************************************************************/
static enum subject subject_of(const struct requirement *preq)
{
  const universals_u *value = &preq->source.value;
  bool at_tile = preq->range == REQ_RANGE_TILE;
  bool at_player = preq->range == REQ_RANGE_PLAYER;
  bool at_world = preq->range == REQ_RANGE_WORLD;

  switch (preq->source.kind) {
  case VUT_TERRAIN:
  case VUT_TERRAINCLASS:
  case VUT_TERRFLAG:
    return subject_if(at_tile, OF_TERRAIN);
  case VUT_EXTRA:
  case VUT_EXTRAFLAG:
  case VUT_ROADFLAG:
    return subject_if(at_tile, OF_EXTRAS);
  case VUT_CITYTILE:
    return subject_if(at_tile
                          && (value->citytile == CITYT_CENTER
                              || value->citytile == CITYT_CLAIMED),
                      OF_CLAIM);
  case VUT_DIPLREL_TILE:
    return subject_if(preq->range == REQ_RANGE_LOCAL
                          && is_followed_relation(value->diplrel),
                      OF_RELATION);
  case VUT_ADVANCE:
  case VUT_TECHFLAG:
  case VUT_GOVERNMENT:
  case VUT_NATION:
  case VUT_NATIONGROUP:
    return subject_if(at_player, OF_VIEWER);
  case VUT_IMPROVEMENT:
    return subject_if((at_player && is_wonder(value->building))
                          || (at_world && is_great_wonder(value->building)),
                      OF_VIEWER);
  case VUT_MINYEAR:
    return subject_if(at_world, OF_VIEWER);
  default:
    return NOT_ADMITTED;
  }
}

/**********************************************************************//**
  Whether the requirement is of the tile kinds.
**************************************************************************/
bool tile_reqs_admit(const struct requirement *preq)
{
  return subject_of(preq) != NOT_ADMITTED;
}

/**********************************************************************//**
  A sentence that lists the tile kinds.
**************************************************************************/
const char *tile_reqs_kinds_text(void)
{
  /* TRANS: keep the words that start with a capital, but for "It" */
  return _("It takes Terrain, TerrainClass, TerrainFlag, Extra, ExtraFlag, "
           "RoadFlag, and CityTile Center or Claimed, at Tile range; "
           "DiplRelTile with a diplomatic state, Foreign or an embassy, at "
           "Local range; Tech, TechFlag, Gov, Nation, NationGroup and "
           "Building (a wonder), at Player range; and Building (a great "
           "wonder) and MinYear, at World range.");
}

/**********************************************************************//**
  Compute the vector's player conditions for a viewer.
**************************************************************************/
void tile_reqs_conditions(const struct requirement_vector *reqs,
                          const struct player *viewer,
                          struct tile_conditions *conditions)
{
  BV_SET_ALL(conditions->owners);
  conditions->unowned = TRUE;

  requirement_vector_iterate(reqs, preq) {
    enum subject subject = subject_of(preq);

    if (subject == OF_VIEWER
        && !is_req_active(&(struct req_context){ .player = viewer }, NULL,
                          preq, RPT_CERTAIN)) {
      *conditions = (struct tile_conditions){ .unowned = FALSE };
      return;
    }
    if (subject == OF_RELATION) {
      conditions->unowned = FALSE;
      players_iterate(owner) {
        if (is_diplrel_between(owner, viewer, preq->source.value.diplrel)
            != preq->present) {
          BV_CLR(conditions->owners, player_index(owner));
        }
      } players_iterate_end;
    }
  } requirement_vector_iterate_end;
}

/**********************************************************************//**
  Add to a digest all inputs of the viewer's player conditions for the
  vector.
**************************************************************************/
void tile_reqs_digest(const struct requirement_vector *reqs,
                      const struct player *viewer, uint64_t *sum)
{
  requirement_vector_iterate(reqs, preq) {
    enum subject subject = subject_of(preq);

    if (subject == OF_VIEWER) {
      digest_add(sum,
                 is_req_active(&(struct req_context){ .player = viewer },
                               NULL, preq, RPT_CERTAIN));
    } else if (subject == OF_RELATION) {
      players_iterate(owner) {
        digest_add(sum, 2 * player_index(owner)
                            + is_diplrel_between(
                                owner, viewer, preq->source.value.diplrel));
      } players_iterate_end;
    }
  } requirement_vector_iterate_end;
}

/**********************************************************************//**
  tile_reqs_hold() for any viewer with those player conditions.
**************************************************************************/
bool tile_reqs_hold_on_conditions(const struct requirement_vector *reqs,
                                  const struct tile_conditions *conditions,
                                  const struct tile *ptile)
{
  const struct player *owner = tile_owner(ptile);

  if (owner != NULL ? !BV_ISSET(conditions->owners, player_index(owner))
                    : !conditions->unowned) {
    return FALSE;
  }
  requirement_vector_iterate(reqs, preq) {
    if (preq->range == REQ_RANGE_TILE
        && !is_req_active(&(struct req_context){ .tile = ptile }, NULL,
                          preq, RPT_CERTAIN)) {
      return FALSE;
    }
  } requirement_vector_iterate_end;

  return TRUE;
}

/**********************************************************************//**
  Whether the rows that are of the tile kinds hold for certain.
**************************************************************************/
bool tile_reqs_hold(const struct requirement_vector *reqs,
                    const struct player *viewer, const struct tile *ptile)
{
  requirement_vector_iterate(reqs, preq) {
    if (tile_reqs_admit(preq)
        && !is_req_active(
            &(struct req_context){ .player = viewer, .tile = ptile }, NULL,
            preq, RPT_CERTAIN)) {
      return FALSE;
    }
  } requirement_vector_iterate_end;

  return TRUE;
}

/**********************************************************************//**
  FALSE if the tile's terrain, or the lack of an extra, rules the vector out
  for everyone. The presence of an extra never does, as the extra may be
  hidden from a player.
**************************************************************************/
bool tile_reqs_fit_terrain(const struct requirement_vector *reqs,
                           const struct tile *ptile)
{
  requirement_vector_iterate(reqs, preq) {
    enum subject subject = subject_of(preq);

    if ((subject == OF_TERRAIN || (subject == OF_EXTRAS && preq->present))
        && !is_req_active(&(struct req_context){ .tile = ptile }, NULL,
                          preq, RPT_CERTAIN)) {
      return FALSE;
    }
  } requirement_vector_iterate_end;

  return TRUE;
}

/**********************************************************************//**
  Whether the vector asks for some terrain or extra.
**************************************************************************/
bool tile_reqs_name_terrain(const struct requirement_vector *reqs)
{
  requirement_vector_iterate(reqs, preq) {
    if (preq->present
        && (subject_of(preq) == OF_TERRAIN || subject_of(preq) == OF_EXTRAS
            || (subject_of(preq) == OF_CLAIM
                && preq->source.value.citytile == CITYT_CENTER))) {
      return TRUE;
    }
  } requirement_vector_iterate_end;

  return FALSE;
}
