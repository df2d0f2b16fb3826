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

#include "distances.h"

/* The parts of a cell. Its key is all but the first. */
#define BLOCKED_BIT 1
#define FREE_STEP 2
#define FREE_STEPS ((1 << DISTANCE_SHIFT) - FREE_STEP)

/* A node that a repair has taken out of reach, for now. No key is as high,
 * since the count of free steps stops short. */
#define ERASED (DISTANCE_NO_CELL - 1)
#define MOST_FREE_STEPS (FREE_STEPS - FREE_STEP)

/* Starting afresh has a cost of its own, about that of this many notes. */
#define BACKLOG_ALWAYS_READ 1024

/* Iterate over the nodes linked to one. */
#define neighbours_iterate(_field, _node, _other)                      \
  {                                                                    \
    struct ground *_ground =                                           \
        (_field)->gauge->modes->views[(_node).mode]->ground;           \
    int _buffer[LATTICE_DIRS];                                         \
    const int *_offsets =                                              \
        lattice_offsets(_ground->lattice, (_node).tile, _buffer);      \
                                                                       \
    lattice_dirs_iterate(ground_links(_ground, (_node).tile), _dir) {  \
      const struct mode_node _other = { (_node).tile + _offsets[_dir], \
                                        (_node).mode };

#define neighbours_iterate_end \
  }                            \
  lattice_dirs_iterate_end;    \
  }

/**********************************************************************//**
  Make a field, which takes no memory until it is asked. It keeps the
  gauge and the goals' tiles by reference.
**************************************************************************/
void distances_init(struct distances *field, const struct gauge *pgauge,
                    const struct reach_goals *goals)
{
  *field = (struct distances){ .gauge = pgauge, .goals = *goals };
}

/**********************************************************************//**
  Whether the field has cells.
**************************************************************************/
static inline bool is_grown(const struct distances *field)
{
  return field->cells.size > 0;
}

/**********************************************************************//**
  Release all but the list of flipped tiles.
**************************************************************************/
static void free_cells(struct distances *field)
{
  if (is_grown(field)) {
    sparse_free(&field->runs);
  }
  int_vector_free(&field->cells);
  int_vector_free(&field->noted_ground);
  int_vector_free(&field->noted_blockers);
  int_vector_free(&field->erased);
  rising_queue_free(&field->queue);
  field->run_index_bytes = 0;
  field->is_current = field->is_brittle = FALSE;
}

/**********************************************************************//**
  Forget the distances. The next change, wherever it is, then stirs the
  field.
**************************************************************************/
void distances_drop(struct distances *field)
{
  if (is_grown(field)) {
    field->is_stirred =
        field->is_stirred || !field->is_current || field->flipped.size > 0;
    field->forgot = TRUE;
    free_cells(field);
    int_vector_free(&field->flipped);
  }
}

/**********************************************************************//**
  Release the memory.
**************************************************************************/
void distances_free(struct distances *field)
{
  free_cells(field);
  int_vector_free(&field->flipped);
}

/**********************************************************************//**
  The memory held.
**************************************************************************/
size_t distances_bytes(const struct distances *field)
{
  return field->run_index_bytes + rising_queue_bytes(&field->queue)
         + sizeof(int)
               * (field->cells.size_alloc + field->noted_ground.size_alloc
                  + field->noted_blockers.size_alloc
                  + field->flipped.size_alloc + field->erased.size_alloc);
}

/**********************************************************************//**
  The number of a node's cell.
**************************************************************************/
static inline unsigned number_of(const struct distances *field,
                                 struct mode_node node)
{
  return node.mode == 0
             ? node.tile
             : node.mode * gauge_lattice(field->gauge)->tiles + node.tile;
}

/**********************************************************************//**
  A node's cell.
**************************************************************************/
static inline int cell_at(const struct distances *field,
                          struct mode_node node)
{
  return distances_cell(field, number_of(field, node));
}

/**********************************************************************//**
  Append a blank run to the cells, and return where it starts.
**************************************************************************/
static int run_new(struct distances *field)
{
  size_t start = field->cells.size;

  int_vector_reserve(&field->cells, start + DISTANCE_RUN);
  for (int i = 0; i < DISTANCE_RUN; i++) {
    field->cells.p[start + i] = DISTANCE_NO_CELL;
  }

  return (int) start;
}

/**********************************************************************//**
  Set a node's cell.
**************************************************************************/
static inline void cell_set(struct distances *field, struct mode_node node,
                            int cell)
{
  unsigned number = number_of(field, node), run = number / DISTANCE_RUN;
  int start = sparse_get(&field->runs, run);

  if (start == 0) {
    if (field->runs.pages[run / SPARSE_PAGE] == NULL) {
      field->run_index_bytes += SPARSE_PAGE * sizeof(int);
    }
    start = *sparse_at(&field->runs, run) = run_new(field);
  }
  field->cells.p[start + number % DISTANCE_RUN] = cell;
}

/**********************************************************************//**
  The key of a cell.
**************************************************************************/
static inline int key_of(int cell)
{
  return cell & ~BLOCKED_BIT;
}

/**********************************************************************//**
  Whether a cell passes its distance on to its neighbours.
**************************************************************************/
static inline bool passes_on(int cell)
{
  return cell < ERASED && (cell & BLOCKED_BIT) == 0;
}

/**********************************************************************//**
  The key of a node whose step to a support has that cost, or
  DISTANCE_NO_CELL past the limit.
**************************************************************************/
static inline int extend(struct distances *field, int support, int cost)
{
  if (cost > 0) {
    int distance = (support >> DISTANCE_SHIFT) + cost;

    return distance <= field->gauge->limit ? distance << DISTANCE_SHIFT
                                           : DISTANCE_NO_CELL;
  }
  if ((support & FREE_STEPS) == MOST_FREE_STEPS) {
    field->is_brittle = TRUE;

    return key_of(support);
  }

  return key_of(support) + FREE_STEP;
}

/**********************************************************************//**
  The key that a node gets by a step to its neighbour, which has that
  cell.
**************************************************************************/
static inline int key_by_step(struct distances *field,
                              struct mode_node from, int to, int cell)
{
  return extend(field, cell,
                gauge_cost(field->gauge, from.mode, from.tile, to));
}

/**********************************************************************//**
  Whether something blocks the node.
**************************************************************************/
static inline bool is_blocked(const struct distances *field,
                              struct mode_node node)
{
  return cluster_is_blocked(field->gauge->modes->views[node.mode],
                            node.tile);
}

/**********************************************************************//**
  Whether a way can end at a node whose tile is among the goals.
**************************************************************************/
static bool can_end_at(const struct distances *field, struct mode_node node)
{
  const struct modes *pmodes = field->gauge->modes;

  return modes_stop_at(pmodes, node)
         && (!field->goals.must_be_open
             || (ground_passable(pmodes->views[0]->ground, node.tile)
                 && !is_blocked(field, node)));
}

/**********************************************************************//**
  Whether a way can end at the node.
**************************************************************************/
static bool is_goal(const struct distances *field, struct mode_node node)
{
  return int_vector_sorted_has(field->goals.tiles, node.tile)
         && can_end_at(field, node);
}

/**********************************************************************//**
  Put a node in the queue.
**************************************************************************/
static inline void enqueue(struct distances *field, struct mode_node node,
                           int cell)
{
  rising_queue_push(&field->queue, key_of(cell),
                    node.tile * MAX_MODES + node.mode);
}

/**********************************************************************//**
  The node that enqueue() made a number of.
**************************************************************************/
static inline struct mode_node node_of(int value)
{
  return (struct mode_node){ value / MAX_MODES, value % MAX_MODES };
}

/**********************************************************************//**
  Take the lowest node from the queue that has kept its key, with its
  cell. Returns FALSE if there is none.
**************************************************************************/
static inline bool dequeue(struct distances *field, struct mode_node *node,
                           int *cell)
{
  struct rising_item item;

  while (rising_queue_pop(&field->queue, &item)) {
    *node = node_of(item.value);
    *cell = cell_at(field, *node);
    if (key_of(*cell) == (int) item.key) {
      field->nodes_visited++;

      return TRUE;
    }
  }

  return FALSE;
}

/**********************************************************************//**
  A tile has come into reach, or left it.
**************************************************************************/
static void flip(struct distances *field, struct mode_node node)
{
  if (node.mode == 0 && !field->is_stirred) {
    int_vector_append(&field->flipped, node.tile);
    /* Nobody seems to take them. */
    if (field->flipped.size > field->cells.size) {
      field->is_stirred = TRUE;
      int_vector_free(&field->flipped);
    }
  }
}

/**********************************************************************//**
  Give a node, which has that cell, a key if that is lower.
**************************************************************************/
static inline void offer(struct distances *field, struct mode_node node,
                         int cell, int key)
{
  if (key < key_of(cell)) {
    bool blocked = key != 0
                   && (cell < ERASED ? (cell & BLOCKED_BIT) != 0
                                     : is_blocked(field, node));

    if (cell == DISTANCE_NO_CELL) {
      flip(field, node);
    }
    cell_set(field, node, blocked ? key | BLOCKED_BIT : key);
    enqueue(field, node, key);
  }
}

/**********************************************************************//**
  Go outward from the nodes in the queue, as far as keys fall.
**************************************************************************/
static void spread(struct distances *field)
{
  struct mode_node node;
  int cell;

  while (dequeue(field, &node, &cell)) {
    /* The least that any neighbour can get */
    int least = extend(field, cell, field->gauge->cost == NULL);

    lattice_dirs_iterate(gauge_changes(field->gauge, node), mode) {
      struct mode_node other = { node.tile, mode };

      offer(field, other, cell_at(field, other), extend(field, cell, 0));
    } lattice_dirs_iterate_end;

    if (passes_on(cell) && least != DISTANCE_NO_CELL) {
      neighbours_iterate(field, node, other) {
        int theirs = cell_at(field, other);

        if (least < key_of(theirs)) {
          offer(field, other, theirs,
                key_by_step(field, other, node.tile, cell));
        }
      } neighbours_iterate_end;
    }
  }
}

/**********************************************************************//**
  Grow the field from nothing.
**************************************************************************/
static void grow(struct distances *field)
{
  const struct modes *pmodes = field->gauge->modes;
  bool was_stirred = field->is_stirred;

  free_cells(field);
  field->runs =
      sparse_new((size_t) pmodes->count * gauge_lattice(field->gauge)->tiles
                 / DISTANCE_RUN);
  field->run_index_bytes = field->runs.page_count * sizeof(int *);
  run_new(field);

  /* That keeps these tiles off the list of the flipped. */
  field->is_stirred = TRUE;
  int_vector_iterate(field->goals.tiles, tile) {
    for (struct mode_node node = { tile, 0 }; node.mode < pmodes->count;
         node.mode++) {
      if (can_end_at(field, node)) {
        offer(field, node, cell_at(field, node), 0);
      }
    }
  } int_vector_iterate_end;
  spread(field);
  field->is_stirred = was_stirred;

  rising_queue_free(&field->queue);
  field->compact_at = 2 * field->cells.size + BACKLOG_ALWAYS_READ;
  field->forgot = FALSE;
  field->growths++;
}

/**********************************************************************//**
  The lowest key that a node gets from the cells below 'ceiling', or the
  first that is low 'enough'.
**************************************************************************/
static int best_support(struct distances *field, struct mode_node node,
                        int enough, int ceiling)
{
  int best = DISTANCE_NO_CELL;

  lattice_dirs_iterate(gauge_changes(field->gauge, node), mode) {
    int cell = cell_at(field, (struct mode_node){ node.tile, mode });

    if (cell < ceiling) {
      int key = extend(field, cell, 0);

      best = MIN(best, key);
    }
  } lattice_dirs_iterate_end;

  neighbours_iterate(field, node, other) {
    int cell = cell_at(field, other);

    if (cell < MIN(best, ceiling) && passes_on(cell)) {
      int key = key_by_step(field, node, other.tile, cell);

      if (key <= enough) {
        return key;
      }
      best = MIN(best, key);
    }
  } neighbours_iterate_end;

  return best;
}

/**********************************************************************//**
  Put in doubt the nodes that one with that cell may have supported.
**************************************************************************/
static void doubt_dependents(struct distances *field, struct mode_node node,
                             int cell)
{
  lattice_dirs_iterate(gauge_changes(field->gauge, node), mode) {
    struct mode_node other = { node.tile, mode };
    int theirs = cell_at(field, other);

    if (theirs < ERASED && key_of(theirs) > key_of(cell)) {
      enqueue(field, other, theirs);
    }
  } lattice_dirs_iterate_end;

  neighbours_iterate(field, node, other) {
    int theirs = cell_at(field, other);

    if (theirs < ERASED && key_of(theirs) > key_of(cell)
        && key_of(theirs) == key_by_step(field, other, node.tile, cell)) {
      enqueue(field, other, theirs);
    }
  } neighbours_iterate_end;
}

/**********************************************************************//**
  Erase the nodes in doubt that have no support, and so on outward.
**************************************************************************/
static void erase_unsupported(struct distances *field)
{
  struct mode_node node;
  int cell;

  while (dequeue(field, &node, &cell)) {
    int key = key_of(cell);

    if (key == 0 ? !is_goal(field, node)
                 : best_support(field, node, key, key) > key) {
      cell_set(field, node, ERASED);
      int_vector_append(&field->erased, node.tile * MAX_MODES + node.mode);
      doubt_dependents(field, node, cell);
    }
  }
}

/**********************************************************************//**
  Put the nodes of a tile that are in reach in the queue.
**************************************************************************/
static inline void enqueue_tile(struct distances *field, int tile)
{
  for (struct mode_node node = { tile, 0 };
       node.mode < field->gauge->modes->count; node.mode++) {
    int cell = cell_at(field, node);

    if (cell < ERASED) {
      enqueue(field, node, cell);
    }
  }
}

/**********************************************************************//**
  The same for each tile whose ground was noted, and those around it. A
  step between two of those may depend on it.
**************************************************************************/
static void enqueue_noted_ground(struct distances *field)
{
  int_vector_iterate(&field->noted_ground, tile) {
    int buffer[LATTICE_DIRS];
    const int *offsets =
        lattice_offsets(gauge_lattice(field->gauge), tile, buffer);

    enqueue_tile(field, tile);
    for (int dir = 0; dir < LATTICE_DIRS; dir++) {
      if (offsets[dir] != 0) {
        enqueue_tile(field, tile + offsets[dir]);
      }
    }
  } int_vector_iterate_end;
}

/**********************************************************************//**
  Bring up to date whether the tile's nodes are blocked, and put in doubt
  what rested on their being open. Returns whether the tile has opened.
**************************************************************************/
static bool reread_blocker(struct distances *field, int tile)
{
  bool has_opened = FALSE;

  for (struct mode_node node = { tile, 0 };
       node.mode < field->gauge->modes->count; node.mode++) {
    int cell = cell_at(field, node);

    /* A goal is exempt, or has a note of its own. */
    if (cell != 0 && cell != DISTANCE_NO_CELL
        && is_blocked(field, node) == passes_on(cell)) {
      cell_set(field, node, cell ^ BLOCKED_BIT);
      if (passes_on(cell)) {
        doubt_dependents(field, node, cell);
      } else {
        has_opened = TRUE;
      }
    }
  }

  return has_opened;
}

/**********************************************************************//**
  Work the notes in.
**************************************************************************/
static void repair(struct distances *field)
{
  size_t opened = 0;

  int_vector_iterate(&field->noted_blockers, tile) {
    if (reread_blocker(field, tile)) {
      field->noted_blockers.p[opened++] = tile;
    }
  } int_vector_iterate_end;
  field->noted_blockers.size = opened;
  enqueue_noted_ground(field);
  erase_unsupported(field);

  int_vector_iterate(&field->noted_ground, tile) {
    if (int_vector_sorted_has(field->goals.tiles, tile)) {
      for (struct mode_node node = { tile, 0 };
           node.mode < field->gauge->modes->count; node.mode++) {
        if (can_end_at(field, node)) {
          offer(field, node, cell_at(field, node), 0);
        }
      }
    }
  } int_vector_iterate_end;
  int_vector_iterate(&field->erased, value) {
    struct mode_node node = node_of(value);

    offer(field, node, cell_at(field, node),
          best_support(field, node, 0, ERASED));
  } int_vector_iterate_end;
  int_vector_iterate(&field->noted_blockers, tile) {
    enqueue_tile(field, tile);
  } int_vector_iterate_end;
  enqueue_noted_ground(field);
  spread(field);

  int_vector_iterate(&field->erased, value) {
    if (cell_at(field, node_of(value)) == ERASED) {
      cell_set(field, node_of(value), DISTANCE_NO_CELL);
      flip(field, node_of(value));
    }
  } int_vector_iterate_end;
  field->erased.size = field->noted_ground.size =
      field->noted_blockers.size = 0;
}

/**********************************************************************//**
  Make the field reflect the world.
**************************************************************************/
void distances_catch_up(struct distances *field)
{
  gauge_flush(field->gauge);
  if (field->is_brittle) {
    distances_drop(field);
  }
  if (is_grown(field)) {
    repair(field);
  }
  /* Growing it again sheds the runs that have gone out of reach. */
  if (!is_grown(field) || field->cells.size > field->compact_at) {
    grow(field);
  }
  field->is_current = TRUE;
}

/**********************************************************************//**
  Whether the field has cells that a change can concern. If it has
  forgotten them, that stirs it.
**************************************************************************/
static inline bool hears(struct distances *field)
{
  field->is_stirred = field->is_stirred || field->forgot;

  return is_grown(field);
}

/**********************************************************************//**
  Keep a note for the next repair.
**************************************************************************/
static void keep_note(struct distances *field, struct int_vector *notes,
                      int tile)
{
  int_vector_append(notes, tile);
  field->is_current = FALSE;
  if (notes->size
      > BACKLOG_ALWAYS_READ + field->cells.size / DISTANCE_RUN) {
    distances_drop(field);
  }
}

/**********************************************************************//**
  Whether the tile is in reach in any mode.
**************************************************************************/
static inline bool is_in_reach(const struct distances *field, int tile)
{
  for (struct mode_node node = { tile, 0 };
       node.mode < field->gauge->modes->count; node.mode++) {
    if (cell_at(field, node) != DISTANCE_NO_CELL) {
      return TRUE;
    }
  }

  return FALSE;
}

/**********************************************************************//**
  The tile may have become a goal, or ceased to be one. As with all notes,
  the world is not asked before the next question.
**************************************************************************/
void distances_note_goal(struct distances *field, int tile)
{
  if (hears(field)) {
    keep_note(field, &field->noted_ground, tile);
  }
}

/**********************************************************************//**
  The tile's links, its stations, or the costs of the steps around it may
  have changed.
**************************************************************************/
void distances_note_ground(struct distances *field, int tile)
{
  int buffer[LATTICE_DIRS];
  const int *offsets;
  bool matters;

  if (!hears(field)) {
    return;
  }
  offsets = lattice_offsets(gauge_lattice(field->gauge), tile, buffer);
  matters = is_in_reach(field, tile);
  for (int dir = 0; dir < LATTICE_DIRS && !matters; dir++) {
    matters = is_in_reach(field, tile + offsets[dir]);
  }
  if (matters || int_vector_sorted_has(field->goals.tiles, tile)) {
    keep_note(field, &field->noted_ground, tile);
  }
}

/**********************************************************************//**
  A blocker may have come to the tile, or left it.
**************************************************************************/
void distances_note_blocker(struct distances *field, int tile)
{
  if (hears(field) && is_in_reach(field, tile)) {
    keep_note(field, &field->noted_blockers, tile);
  }
  if (field->goals.must_be_open
      && int_vector_sorted_has(field->goals.tiles, tile)) {
    distances_note_goal(field, tile);
  }
}

/**********************************************************************//**
  Append the tiles that have flipped since the last call, among the
  answers that were given. Returns TRUE instead if any may have.
**************************************************************************/
bool distances_take_flipped(struct distances *field,
                            struct int_vector *tiles)
{
  bool is_stirred;

  if (is_grown(field) && !field->is_current) {
    distances_catch_up(field);
  }
  is_stirred = field->is_stirred;
  if (is_stirred) {
    field->is_stirred = field->forgot = FALSE;
  } else {
    int_vector_extend(tiles, &field->flipped);
  }
  field->flipped.size = 0;

  return is_stirred;
}
