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
#include "fc_utf8.h"
#include "fcintl.h"
#include "mem.h"

/* common */
#include "city.h"
#include "game.h"
#include "map.h"
#include "nation.h"
#include "rgbcolor.h"
#include "terrain.h"

/* common/connectivity */
#include "connectivity/live/near_end.h"
#include "connectivity/network/chokepoint.h"
#include "connectivity/network/far_ends.h"
#include "connectivity/rules/native_test.h"
#include "connectivity/rules/rules_text.h"

/* server/connectivity */
#include "svg_canvas.h"

#include "picture.h"

#define MARGIN 16
#define TITLE_HEIGHT 56
#define LEGEND_ROW 24
#define LEGEND_COLUMN 290
#define MIN_WIDTH 880
#define MAX_SHOWN_WIDTH 1800

/* The width of a letter of a city's name, roughly, and its height */
#define LETTER_WIDTH 6
#define LETTER_HEIGHT 11

/* The colour of a tile or a cell. A cell shows the highest tint of its
 * tiles. */
enum tint {
  TINT_NONE,
  TINT_FOREIGN, /* A component with none of the player's cities */
  TINT_OWN_FIRST,
  TINT_OWN_LAST = TINT_OWN_FIRST + 5,
  TINT_CONNECTED,
  TINT_COUNT
};

/* Distinguishable with any kind of colour blindness */
static const char *const tint_colors[TINT_COUNT] = {
  "none",    "#7d7d7d", "#e69f00", "#cc79a7", "#009e73",
  "#8c510a", "#7b3294", "#b8a800", "#0057b8"
};

static const char *const style =
    "text{font-family:sans-serif;fill:#222}"
    ".name{font-size:11px;text-anchor:middle;paint-order:stroke;stroke:#"
    "fff;stroke-width:3px;stroke-linejoin:round}"
    ".way{fill:none;stroke-width:2.2;stroke-linecap:round}";

static const char *const symbols =
    "<circle id=\"yes\" r=\"4.5\" fill=\"#0057b8\" stroke=\"#fff\" "
    "stroke-width=\"1.5\"/>"
    "<circle id=\"no\" r=\"4\" fill=\"#fff\" stroke=\"#d7191c\" "
    "stroke-width=\"2.5\"/>"
    "<circle id=\"foreign\" r=\"2.6\" fill=\"#fff\" stroke=\"#555\"/>"
    "<path id=\"blocker\" d=\"M-3-3l6 6m0-6l-6 6\" stroke=\"#d7191c\" "
    "stroke-width=\"1.8\"/>"
    "<path id=\"choke\" d=\"M0-4l4 4-4 4-4-4z\" fill=\"#ffe100\" "
    "stroke=\"#222\"/>";

struct picture {
  struct svg_canvas canvas;
  const struct connector *connector;
  struct network *net; /* Of the first way */
  const struct modes *modes;
  int *cells;              /* Scratch: a value for each cell */
  int *tints;              /* By mode and tile */
  struct int_vector names; /* Boxes of the names so far: left, right, y */
  struct int_vector connected; /* The ids of the connected cities */
  struct int_vector chokepoints;
  struct int_vector in_reach; /* Sorted; only under a limit */
};

/**********************************************************************//**
  Whether the connector has a City-range answer.
**************************************************************************/
static bool has_city_answer(const struct picture *picture)
{
  return far_end_kind_of(network_connector(picture->net))->source
         != FAR_ASKER;
}

/**********************************************************************//**
  Whether one of the player's cities is shown as connected.
**************************************************************************/
static bool is_connected(const struct picture *picture,
                         const struct city *pcity)
{
  return int_vector_has(&picture->connected, pcity->id);
}

/**********************************************************************//**
  The colour that a node has from the player's cities.
**************************************************************************/
static int *tint_of(const struct picture *picture, struct mode_node node)
{
  return &picture->tints[node.mode * MAP_INDEX_SIZE + node.tile];
}

/**********************************************************************//**
  Flood fill: give one colour to the open nodes that the city can reach,
  unless they already have a higher tint.
**************************************************************************/
static void tint_nodes(struct picture *picture, const struct city *pcity,
                       bool leads_home, int *others)
{
  int center = tile_index(city_tile(pcity));
  struct goal_search work = { picture->net, center, .measure = BY_STEPS,
                              .limit = CONNECTOR_NO_LIMIT };
  int tint = leads_home ? TINT_CONNECTED : TINT_NONE;

  if (*tint_of(picture, (struct mode_node){ center, 0 })
      >= MAX(tint, TINT_OWN_FIRST)) {
    return;
  }
  goal_search_begin(&work);
  while (goal_search_next(&work) != LATTICE_NONE) {
    /* Run the search to its end, to fill the list of visits. */
  }
  for (size_t i = 1; i < work.search.visits.size; i++) {
    struct mode_node node = work.search.visits.p[i].node;

    if (link_map_passable(picture->modes->views[node.mode]->links,
                          node.tile)
        && modes_admit(picture->modes, node, FALSE)) {
      tint = tint != TINT_NONE ? tint : *tint_of(picture, node);
      if (tint == TINT_NONE) {
        tint = TINT_OWN_FIRST
               + (*others)++ % (TINT_CONNECTED - TINT_OWN_FIRST);
      }
      *tint_of(picture, node) = tint;
    }
  }
  goal_search_end(&work);
}

/**********************************************************************//**
  Whether a tile can have a way to a far end, but be beyond the limit.
**************************************************************************/
static bool shows_reach(const struct picture *picture)
{
  const struct connector *pconnector = network_connector(picture->net);

  return connector_is_limited(pconnector)
         && !far_end_is_named(pconnector->to);
}

/**********************************************************************//**
  List the tiles that are within the limit.
**************************************************************************/
static void list_reach(struct picture *picture)
{
  struct far_question question = {
    .to = connector_to_at(network_connector(picture->net), REQ_RANGE_CITY)
  };

  for (; question.near < network_lattice(picture->net)->tiles;
       question.near++) {
    if (network_is_open(picture->net, question.near)
        && far_end_reached(picture->net, &question)) {
      int_vector_append(&picture->in_reach, question.near);
    }
  }
}

/**********************************************************************//**
  Find the connected cities and the chokepoints, and colour each connected
  component that has one of the player's cities.
**************************************************************************/
static void choose_tints(struct picture *picture)
{
  int others = 0;

  picture->tints = fc_calloc(
      (size_t) picture->modes->count * MAP_INDEX_SIZE, sizeof(int));

  if (shows_reach(picture)) {
    list_reach(picture);
  }
  city_list_iterate(network_viewer(picture->net)->cities, pcity) {
    const struct near_end end = near_end_of_city(pcity);

    if (!has_city_answer(picture)
        || near_end_is_joined(network_set_of(picture->net), &end,
                              picture->connector)) {
      int_vector_append(&picture->connected, pcity->id);
    }
  } city_list_iterate_end;
  if (has_city_answer(picture)) {
    chokepoints_of_connector(picture->net, picture->connector, NULL,
                             &picture->chokepoints);
    int_vector_sort(&picture->chokepoints);
  }

  city_list_iterate(network_viewer(picture->net)->cities, pcity) {
    tint_nodes(picture, pcity,
               has_city_answer(picture) && is_connected(picture, pcity),
               &others);
  } city_list_iterate_end;
}

/**********************************************************************//**
  The colour of a tile in one mode.
**************************************************************************/
static int tint_at(const struct picture *picture, int mode, int tile)
{
  int tint = *tint_of(picture, (struct mode_node){ tile, mode });

  if (mode == 0 && shows_reach(picture)) {
    tint = int_vector_sorted_has(&picture->in_reach, tile) ? TINT_CONNECTED
           : tint == TINT_CONNECTED                        ? TINT_OWN_FIRST
                                                           : tint;
  }

  return link_map_passable(picture->modes->views[mode]->links, tile)
             ? MAX(tint, TINT_FOREIGN)
             : TINT_NONE;
}

/**********************************************************************//**
  Draw the terrain, pale, so that the network stands out.
**************************************************************************/
static void draw_terrain(struct picture *picture)
{
  const struct svg_canvas *canvas = &picture->canvas;

  for (int cell = 0; cell < canvas->columns * canvas->rows; cell++) {
    picture->cells[cell] = terrain_number(tile_terrain(
        network_tile(picture->net, svg_tile_of(canvas, cell))));
  }
  terrain_type_iterate(pterrain) {
    const struct rgbcolor *rgb = pterrain->rgb;
    char color[sizeof("#rrggbb")] = "#dddddd";

    if (rgb != NULL) {
      fc_snprintf(color, sizeof(color), "#%02x%02x%02x",
                  (rgb->r + 3 * 250) / 4, (rgb->g + 3 * 250) / 4,
                  (rgb->b + 3 * 250) / 4);
    }
    fprintf(canvas->file,
            "<path fill=\"%s\" stroke=\"%s\" stroke-width=\".6\" d=\"",
            color, color);
    svg_write_cells(canvas, picture->cells, terrain_number(pterrain));
    fprintf(canvas->file, "\"/>\n");
  } terrain_type_iterate_end;
}

/**********************************************************************//**
  Whether a tile is drawn as an area, as the sea is, rather than by its
  links.
**************************************************************************/
static bool is_area(const struct picture *picture, int mode, int tile)
{
  const struct unit_class *pclass =
      network_classes(picture->net)->of_mode[mode].uclass;
  const struct tile *ptile = network_tile(picture->net, tile);

  return picture->canvas.block > 1
         || native_tiles_by_terrain(pclass, ptile);
}

/**********************************************************************//**
  Tint the cells of one mode that are areas.
**************************************************************************/
static void draw_areas(struct picture *picture, int mode)
{
  const struct svg_canvas *canvas = &picture->canvas;

  memset(picture->cells, 0, sizeof(int) * canvas->columns * canvas->rows);
  for (int tile = 0; tile < canvas->lattice->tiles; tile++) {
    if (is_area(picture, mode, tile)) {
      int *cell = &picture->cells[svg_cell_of(canvas, tile)];
      int tint = tint_at(picture, mode, tile);

      *cell = MAX(*cell, tint);
    }
  }
  for (int tint = TINT_FOREIGN; tint < TINT_COUNT; tint++) {
    fprintf(canvas->file, "<path fill=\"%s\" opacity=\"%s\" d=\"",
            tint_colors[tint],
            canvas->block > 1      ? ".6"
            : tint == TINT_FOREIGN ? ".12"
                                   : ".22");
    svg_write_cells(canvas, picture->cells, tint);
    fprintf(canvas->file, "\"/>\n");
  }
}

/**********************************************************************//**
  The links of a tile to draw. A diagonal beside a bend is left out, as it
  would only fill the bend in.
**************************************************************************/
static unsigned drawn_links(const struct picture *picture, int mode,
                            int tile)
{
  const struct lattice *plattice = picture->canvas.lattice;
  struct link_map *pmap = picture->modes->views[mode]->links;
  unsigned links = link_map_links(pmap, tile);

  lattice_dirs_iterate(links, dir) {
    int other = lattice_step(plattice, tile, dir);

    if (is_cardinal_dir(dir)
        && modes_admit(picture->modes, (struct mode_node){ other, mode },
                       FALSE)) {
      lattice_dirs_iterate(plattice->ring[dir][link_map_links(pmap, other)],
                           beside) {
        if (!is_cardinal_dir(beside)) {
          links &= ~(1U << beside);
        }
      } lattice_dirs_iterate_end;
    }
  } lattice_dirs_iterate_end;

  return links;
}

/**********************************************************************//**
  Draw the links of one mode. Each tile draws its half of a link, so a link
  that wraps around the map shows at both edges.
**************************************************************************/
static void draw_links(struct picture *picture, int mode, int tint)
{
  const struct svg_canvas *canvas = &picture->canvas;

  fprintf(canvas->file, "<path class=\"way\" stroke=\"%s\"%s d=\"",
          tint_colors[tint],
          tint == TINT_FOREIGN ? " style=\"stroke-width:1\"" : "");
  for (int tile = 0; tile < canvas->lattice->tiles; tile++) {
    if (!is_area(picture, mode, tile)
        && tint_at(picture, mode, tile) == tint) {
      struct svg_point center = svg_center(canvas, tile);
      unsigned links = drawn_links(picture, mode, tile);

      if (links == 0) {
        fprintf(canvas->file, "M%d %dh0", center.x, center.y);
      }
      lattice_dirs_iterate(links, dir) {
        struct svg_point step = svg_step(canvas, tile, dir);

        fprintf(canvas->file, "M%d %dl%d %d", center.x, center.y,
                step.x / 2, step.y / 2);
      } lattice_dirs_iterate_end;
    }
  }
  fprintf(canvas->file, "\"/>\n");
}

/**********************************************************************//**
  Place a symbol, with a tooltip unless 'title' is NULL.
**************************************************************************/
static void draw_symbol(const struct picture *picture, const char *symbol,
                        struct svg_point at, const char *title)
{
  fprintf(picture->canvas.file,
          "<use xlink:href=\"#%s\" x=\"%d\" y=\"%d\">", symbol, at.x, at.y);
  if (title != NULL) {
    fprintf(picture->canvas.file, "<title>");
    svg_write_text(&picture->canvas, title);
    fprintf(picture->canvas.file, "</title>");
  }
  fprintf(picture->canvas.file, "</use>\n");
}

/**********************************************************************//**
  Place a symbol on a tile, unless the tile's cell already has a symbol.
**************************************************************************/
static void mark_tile(struct picture *picture, const char *symbol, int tile)
{
  int *marked = &picture->cells[svg_cell_of(&picture->canvas, tile)];

  if (*marked == 0) {
    *marked = 1;
    draw_symbol(picture, symbol, svg_center(&picture->canvas, tile), NULL);
  }
}

/**********************************************************************//**
  Whether the tile is blocked, and is linked to a component that has one of
  the player's cities.
**************************************************************************/
static bool blocks_own_component(const struct picture *picture, int mode,
                                 int tile)
{
  struct cluster_view *view = picture->modes->views[mode];

  if (network_blocker_at(picture->net, tile).kind != BLOCKER_COUNT) {
    lattice_dirs_iterate(link_map_links(view->links, tile), dir) {
      if (tint_at(picture, mode,
                  lattice_step(picture->canvas.lattice, tile, dir))
          > TINT_FOREIGN) {
        return TRUE;
      }
    } lattice_dirs_iterate_end;
  }

  return FALSE;
}

/**********************************************************************//**
  Draw the blockers and the chokepoints.
**************************************************************************/
static void draw_marks(struct picture *picture)
{
  memset(picture->cells, 0,
         sizeof(int) * picture->canvas.columns * picture->canvas.rows);
  for (int mode = 0; mode < network_classes(picture->net)->count; mode++) {
    for (int tile = 0; tile < picture->canvas.lattice->tiles; tile++) {
      if (blocks_own_component(picture, mode, tile)) {
        mark_tile(picture, "blocker", tile);
      }
    }
  }
  int_vector_iterate(&picture->chokepoints, tile) {
    mark_tile(picture, "choke", tile);
  } int_vector_iterate_end;
}

/**********************************************************************//**
  Write a city's name above or below the city, unless both places would
  cover another name.
**************************************************************************/
static void draw_name(struct picture *picture, const struct city *pcity)
{
  const struct svg_canvas *canvas = &picture->canvas;
  struct svg_point center =
      svg_center(canvas, tile_index(city_tile(pcity)));
  int half =
      (int) fc_utf8_strlen(city_name_get(pcity)) * LETTER_WIDTH / 2 + 2;
  int x = MAX(half - MARGIN, MIN(center.x, canvas->size.x + MARGIN - half));

  for (int y = center.y - 7; y < center.y + 3 * LETTER_HEIGHT;
       y += 2 * LETTER_HEIGHT + 1) {
    bool clear = TRUE;

    for (size_t i = 0; i < picture->names.size && clear; i += 3) {
      const int *box = &picture->names.p[i];

      clear = x + half < box[0] || x - half > box[1]
              || abs(y - box[2]) >= LETTER_HEIGHT;
    }
    if (clear) {
      int_vector_append(&picture->names, x - half);
      int_vector_append(&picture->names, x + half);
      int_vector_append(&picture->names, y);
      fprintf(canvas->file, "<text class=\"name\" x=\"%d\" y=\"%d\">", x,
              y);
      svg_write_text(canvas, city_name_get(pcity));
      fprintf(canvas->file, "</text>\n");
      return;
    }
  }
}

/**********************************************************************//**
  Draw everyone's cities, or only the player's.
**************************************************************************/
static void draw_cities(struct picture *picture, bool own)
{
  cities_iterate(pcity) {
    if ((city_owner(pcity) == network_viewer(picture->net)) == own) {
      draw_symbol(
          picture,
          !own                           ? "foreign"
          : is_connected(picture, pcity) ? "yes"
                                         : "no",
          svg_center(&picture->canvas, tile_index(city_tile(pcity))),
          city_name_get(pcity));
    }
  } cities_iterate_end;
}

/**********************************************************************//**
  Write a line of text outside the map.
**************************************************************************/
static void draw_caption(const struct picture *picture, struct svg_point at,
                         int size, const char *text)
{
  fprintf(picture->canvas.file, "<text x=\"%d\" y=\"%d\" font-size=\"%d\">",
          at.x, at.y, size);
  svg_write_text(&picture->canvas, text);
  fprintf(picture->canvas.file, "</text>\n");
}

/**********************************************************************//**
  Write the title and the count of connected cities.
**************************************************************************/
static void draw_title(const struct picture *picture)
{
  const struct network *net = picture->net;
  int own_cities = city_list_size(network_viewer(net)->cities);
  struct astring text = ASTRING_INIT, far_end = ASTRING_INIT;

  /* TRANS: a connector ... a player ... a nation ... a number */
  astr_set(&text, _("%s of %s (%s), turn %d"),
           connector_name_translation(picture->connector),
           player_name(network_viewer(net)),
           nation_plural_for_player(network_viewer(net)), game.info.turn);
  draw_caption(picture, (struct svg_point){ MARGIN, 26 }, 20,
               astr_str(&text));

  astr_set(&text, "%s", "");
  if (has_city_answer(picture)) {
    rules_text_far_end(picture->connector, REQ_RANGE_CITY, &far_end);
    /* TRANS: %s is like "the capital" */
    astr_set(&text,
             PL_("%d of %d city connected to %s. ",
                 "%d of %d cities connected to %s. ", own_cities),
             (int) picture->connected.size, own_cities, astr_str(&far_end));
  }
  if (picture->canvas.block > 1) {
    astr_add(&text, _("A cell is %d by %d tiles."), picture->canvas.block,
             picture->canvas.block);
  }
  draw_caption(picture, (struct svg_point){ MARGIN, 46 }, 13,
               astr_str(&text));
  astr_free(&text);
  astr_free(&far_end);
}

static const struct {
  const char *symbol; /* NULL for a line */
  enum tint tint;
  const char *text;
} legend[] = {
  { NULL, TINT_CONNECTED, N_("Network that reaches the far end") },
  { "yes", TINT_NONE, N_("Connected city") },
  { "blocker", TINT_NONE, N_("Blocked by a unit, city or border") },
  { NULL, TINT_OWN_FIRST, N_("Cut-off network (a color for each)") },
  { "no", TINT_NONE, N_("City that is not connected") },
  { "choke", TINT_NONE, N_("Chokepoint") },
  { NULL, TINT_FOREIGN, N_("Network with none of these cities") },
  { "foreign", TINT_NONE, N_("Foreign city") },
};

#define LEGEND_COLUMNS 3
#define LEGEND_HEIGHT \
  ((int) (ARRAY_SIZE(legend) / LEGEND_COLUMNS + 1) * LEGEND_ROW + MARGIN)

/**********************************************************************//**
  Write the legend, from that height down.
**************************************************************************/
static void draw_legend(const struct picture *picture, int top)
{
  for (int i = 0; i < (int) ARRAY_SIZE(legend); i++) {
    struct svg_point at = { MARGIN + 10
                                + i % LEGEND_COLUMNS * LEGEND_COLUMN,
                            top + (i / LEGEND_COLUMNS + 1) * LEGEND_ROW };

    if (legend[i].symbol != NULL) {
      draw_symbol(picture, legend[i].symbol, at, NULL);
    } else {
      fprintf(picture->canvas.file,
              "<path class=\"way\" stroke=\"%s\" d=\"M%d %dh18\"/>\n",
              tint_colors[legend[i].tint], at.x - 9, at.y);
    }
    draw_caption(picture, (struct svg_point){ at.x + 18, at.y + 4 }, 13,
                 _(legend[i].text));
  }
}

/**********************************************************************//**
  Draw the map itself.
**************************************************************************/
static void draw_map(struct picture *picture)
{
  draw_terrain(picture);
  for (int mode = network_classes(picture->net)->count - 1; mode >= 0;
       mode--) {
    draw_areas(picture, mode);
    for (int tint = TINT_FOREIGN; tint < TINT_COUNT; tint++) {
      draw_links(picture, mode, tint);
    }
  }
  draw_cities(picture, FALSE);
  draw_marks(picture);
  draw_cities(picture, TRUE);
  city_list_iterate(network_viewer(picture->net)->cities, pcity) {
    draw_name(picture, pcity);
  } city_list_iterate_end;
}

/**********************************************************************//**
  Write the picture of a connector on the main map. 'net' is the network of
  its first way, whose tiles are drawn.
**************************************************************************/
void picture_write(const struct connector *pconnector, struct network *net,
                   FILE *file)
{
  struct picture picture = { .connector = pconnector,
                             .net = net,
                             .modes = network_modes(net) };
  int scale, width, height, shown_width;

  svg_canvas_init(&picture.canvas, file, network_lattice(net));
  picture.cells =
      fc_malloc(sizeof(int) * picture.canvas.columns * picture.canvas.rows);
  choose_tints(&picture);

  scale = CLIP(1, MIN_WIDTH / picture.canvas.size.x, 2);
  width = MAX(scale * (picture.canvas.size.x + 2 * MARGIN), MIN_WIDTH);
  height = TITLE_HEIGHT + scale * (picture.canvas.size.y + MARGIN)
           + LEGEND_HEIGHT;
  shown_width = MIN(width, MAX_SHOWN_WIDTH);
  fprintf(file,
          "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
          "<svg xmlns=\"http://www.w3.org/2000/svg\" "
          "xmlns:xlink=\"http://www.w3.org/1999/xlink\" width=\"%d\" "
          "height=\"%d\" viewBox=\"0 0 %d %d\">\n"
          "<style>%s</style>\n<defs>%s</defs>\n"
          "<rect width=\"%d\" height=\"%d\" fill=\"#fff\"/>\n",
          shown_width, (int) ((int64_t) height * shown_width / width),
          width, height, style, symbols, width, height);
  draw_title(&picture);
  fprintf(file,
          "<g transform=\"translate(0 %d) scale(%d) translate(%d %d)\">\n",
          TITLE_HEIGHT, scale, MARGIN, MARGIN);
  draw_map(&picture);
  fprintf(file, "</g>\n");
  draw_legend(&picture, height - LEGEND_HEIGHT);
  fprintf(file, "</svg>\n");

  free(picture.tints);
  int_vector_free(&picture.names);
  int_vector_free(&picture.connected);
  int_vector_free(&picture.chokepoints);
  int_vector_free(&picture.in_reach);
  free(picture.cells);
}
