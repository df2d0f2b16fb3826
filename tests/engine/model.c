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
#include "mem.h"
#include "rand.h"

#include "model.h"

static const int dir_dx[LATTICE_DIRS] = { -1, 0, 1, -1, 1, -1, 0, 1 };
static const int dir_dy[LATTICE_DIRS] = { -1, -1, -1, 0, 0, 1, 1, 1 };

/**********************************************************************//**
  The tile in that direction, by way of map coordinates.
**************************************************************************/
int model_step(const struct lattice_shape *shape, int tile, int dir)
{
  int x = tile % shape->xsize, y = tile / shape->xsize;
  bool north_west = dir == 0 || dir == 7, north_east = dir == 2 || dir == 5;

  if (shape->hex && (shape->iso ? north_east : north_west)) {
    return LATTICE_NONE;
  }
  if (shape->iso || shape->hex) {
    int map_x = (y + (y & 1)) / 2 + x;
    int map_y = y - map_x + shape->xsize + dir_dy[dir];

    map_x += dir_dx[dir];
    y = map_x + map_y - shape->xsize;
    x = (2 * map_x - y - (y & 1)) / 2;
  } else {
    x += dir_dx[dir];
    y += dir_dy[dir];
  }
  x = shape->wrap_x ? FC_WRAP(x, shape->xsize) : x;
  y = shape->wrap_y ? FC_WRAP(y, shape->ysize) : y;

  return x < 0 || x >= shape->xsize || y < 0 || y >= shape->ysize
             ? LATTICE_NONE
             : y * shape->xsize + x;
}

/**********************************************************************//**
  Anything but bare ground is passable.
**************************************************************************/
static bool passable(const void *data, int tile)
{
  const struct model_mode *mode = data;

  return mode->kinds[tile] != MODEL_BARE;
}

/**********************************************************************//**
  Two rivers do not join at a corner.
**************************************************************************/
static bool linked(const void *data, int tile, int other)
{
  const struct model_mode *mode = data;

  for (int dir = 0; dir < LATTICE_DIRS; dir++) {
    if (dir_dx[dir] * dir_dy[dir] == 0
        && model_step(mode->shape, tile, dir) == other) {
      return TRUE;
    }
  }

  return mode->kinds[tile] != MODEL_RIVER
         || mode->kinds[other] != MODEL_RIVER;
}

/**********************************************************************//**
  Whether answers rest on the tile itself.
**************************************************************************/
static bool is_landmark(const void *data, int tile)
{
  return ((const struct model_mode *) data)->landmarks[tile];
}

/**********************************************************************//**
  Whether an occupant that the viewer heeds is on the tile.
**************************************************************************/
static bool blocked(const void *data, int tile)
{
  const struct model_viewer *viewer = data;

  return viewer->occupants[tile] >= 0
         && viewer->filter[viewer->occupants[tile]];
}

/**********************************************************************//**
  The stations of mode 1.
**************************************************************************/
static unsigned stations(const void *data, int tile)
{
  const struct model *pmodel = data;

  return pmodel->stations[tile] ? 2 : 0;
}

/**********************************************************************//**
  Ground at the mode's density. All of it is road where that is full.
**************************************************************************/
static enum model_ground random_ground(const struct model_mode *mode)
{
  if ((int) fc_rand(100) >= mode->density) {
    return MODEL_BARE;
  }

  return mode->density < 100 && fc_rand(2) == 0 ? MODEL_RIVER : MODEL_ROAD;
}

/**********************************************************************//**
  Make a random world. The seed's low bits choose topology and wrapping.
**************************************************************************/
struct model *model_new(int seed)
{
  struct model *pmodel = fc_calloc(1, sizeof(*pmodel));
  struct lattice_shape shape = {
    .iso = seed & 1, .hex = seed & 2, .wrap_x = seed & 4, .wrap_y = seed & 8
  };

  fc_srand(seed + 1);
  shape.xsize = 6 + (int) fc_rand(16);
  shape.ysize = 6 + 2 * (int) fc_rand(8);
  lattice_init(&pmodel->lattice, &shape);
  pmodel->pool = cluster_pool_new(&pmodel->lattice);

  /* The maps are small, so a detour must be short to run out. */
  pmodel->pool->detour_tiles =
      seed % 3 == 0 ? pmodel->pool->detour_tiles : seed % 7;

  for (int i = 0; i < MODEL_MODES; i++) {
    struct model_mode *mode = &pmodel->modes[i];

    mode->shape = &pmodel->lattice.shape;
    mode->landmarks = pmodel->landmarks;
    mode->density = 25 + (int) fc_rand(70);
    mode->links = link_map_new(
        &pmodel->lattice,
        &(struct link_rules){ passable, linked, is_landmark, mode });
    for (int tile = 0; tile < pmodel->lattice.tiles; tile++) {
      mode->kinds[tile] = random_ground(mode);
      pmodel->occupants[tile] =
          fc_rand(10) == 0 ? (int) fc_rand(MODEL_OWNERS) : -1;
      pmodel->stations[tile] = pmodel->landmarks[tile] = fc_rand(25) == 0;
    }
  }

  for (int i = 0; i < MODEL_OWNERS; i++) {
    struct model_viewer *viewer = &pmodel->viewers[i];

    viewer->occupants = pmodel->occupants;
    viewer->modes = (struct modes){ .count = MODEL_MODES,
                                    .stations = stations,
                                    .data = pmodel };
    for (int tile = 0; tile < pmodel->lattice.tiles; tile++) {
      if (pmodel->stations[tile]) {
        int_vector_append(&viewer->modes.station_tiles, tile);
      }
    }
    for (int owner = 0; owner < MODEL_OWNERS; owner++) {
      viewer->filter[owner] = owner < i;
    }
    for (int mode = 0; mode < MODEL_MODES; mode++) {
      viewer->modes.views[mode] = cluster_view_new(
          pmodel->pool, pmodel->modes[mode].links,
          (struct cluster_blockers){ blocked, viewer, viewer->filter });
    }
  }

  return pmodel;
}

/**********************************************************************//**
  Free the world.
**************************************************************************/
void model_destroy(struct model *pmodel)
{
  cluster_pool_destroy(pmodel->pool);
  for (int i = 0; i < MODEL_OWNERS; i++) {
    int_vector_free(&pmodel->viewers[i].modes.station_tiles);
  }
  for (int i = 0; i < MODEL_MODES; i++) {
    link_map_destroy(pmodel->modes[i].links);
  }
  free(pmodel);
}

/**********************************************************************//**
  Any tile.
**************************************************************************/
int model_random_tile(const struct model *pmodel)
{
  return (int) fc_rand(pmodel->lattice.tiles);
}

/**********************************************************************//**
  Change the ground or the occupant of a random tile, and tell the engine
  if 'report'. Returns the tile.
**************************************************************************/
int model_edit(struct model *pmodel, bool report)
{
  int tile = model_random_tile(pmodel);
  int owners[2] = { pmodel->occupants[tile],
                    fc_rand(5) == 0 ? (int) fc_rand(MODEL_OWNERS) : -1 };
  bool of_ground = fc_rand(2) == 0;

  if (of_ground) {
    for (int i = 0; i < MODEL_MODES; i++) {
      pmodel->modes[i].kinds[tile] = random_ground(&pmodel->modes[i]);
      if (report) {
        link_map_touch(pmodel->modes[i].links, tile);
      }
    }

    return tile;
  }

  pmodel->occupants[tile] = owners[1];
  for (int i = 0; i < 2 && report; i++) {
    if (owners[i] >= 0) {
      cluster_note_blockers(pmodel->pool,
                            &(struct int_vector){ .p = &tile, .size = 1 },
                            owners[i]);
    }
  }

  return tile;
}

/**********************************************************************//**
  Whether the tile is open in mode 0.
**************************************************************************/
bool model_is_open(const struct model *pmodel, int viewer, int tile)
{
  return passable(&pmodel->modes[0], tile)
         && !blocked(&pmodel->viewers[viewer], tile);
}

/**********************************************************************//**
  Whether two adjacent tiles are passable and linked.
**************************************************************************/
bool model_is_linked(const struct model *pmodel, int mode, int tile,
                     int other)
{
  const struct model_mode *pmode = &pmodel->modes[mode];

  return passable(pmode, tile) && passable(pmode, other)
         && linked(pmode, tile, other);
}

/**********************************************************************//**
  The definition of "connected", searched afresh with one tile closed, or
  LATTICE_NONE.
**************************************************************************/
bool model_connected(const struct model *pmodel, int viewer, int modes,
                     int a, int b, int closed)
{
  bool seen[MODEL_MODES][MODEL_MAX_TILES] = { { FALSE } };
  int queue[MODEL_MODES * MODEL_MAX_TILES];
  int count = 0;

  if (a == b) {
    return passable(&pmodel->modes[0], a);
  }
  seen[0][a] = TRUE;
  queue[count++] = a * MODEL_MODES;

  for (int at = 0; at < count; at++) {
    int tile = queue[at] / MODEL_MODES, in = queue[at] % MODEL_MODES;
    const struct model_mode *mode = &pmodel->modes[in];
    bool can_stop = in == 0 || pmodel->stations[tile];

    if (tile == b && can_stop) {
      return TRUE;
    }
    if ((tile != a || !can_stop)
        && (tile == closed || blocked(&pmodel->viewers[viewer], tile))) {
      continue;
    }
    if (modes > 1 && pmodel->stations[tile] && !seen[1 - in][tile]) {
      seen[1 - in][tile] = TRUE;
      queue[count++] = tile * MODEL_MODES + 1 - in;
    }
    for (int dir = 0; dir < LATTICE_DIRS && passable(mode, tile); dir++) {
      int other = model_step(mode->shape, tile, dir);

      if (other != LATTICE_NONE && !seen[in][other] && passable(mode, other)
          && linked(mode, tile, other)) {
        seen[in][other] = TRUE;
        queue[count++] = other * MODEL_MODES + in;
      }
    }
  }

  return FALSE;
}

/**********************************************************************//**
  Flush the link maps, and note their changes. Questions need that first.
**************************************************************************/
void model_flush(struct model *pmodel)
{
  for (int i = 0; i < MODEL_MODES; i++) {
    struct link_change_vector changes = { 0 };

    link_map_flush(pmodel->modes[i].links, &changes);
    for (size_t at = 0; at < changes.size; at++) {
      cluster_note_links(pmodel->pool, pmodel->modes[i].links,
                         changes.p[at]);
    }
    link_change_vector_free(&changes);
  }
}
