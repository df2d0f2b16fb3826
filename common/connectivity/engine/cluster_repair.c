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

/* A view repairs many changes at once, when the world already shows them
 * all. Cuts must still be judged one at a time, or two of them could hide
 * each other. So a tile counts as open while it has a cluster's label, and
 * a link counts as present while it is in 'lost_links'. They are removed
 * one by one. Openings come first, as they can only make a cut harmless. */

/* Growing a view again has a cost of its own, about that of this many
 * repairs. */
#define ALWAYS_REPAIRED 1024

/* utility */
#include "log.h"

/* common/connectivity */
#include "cluster_grow.h"

#include "cluster_repair.h"

#define SPLIT_STRIDE 4

/* The searches that run in step from the sides of a cut. Each labels the
 * tiles that it visits with a new cluster. */
struct split {
  int old_root;
  int first_label; /* That of search 0; the others follow */
  int count;
  int running;               /* Groups of searches with tiles left */
  int group[LATTICE_DIRS];   /* Searches that have met share a group */
  int busy[LATTICE_DIRS];    /* By group: its searches with tiles left */
  size_t next[LATTICE_DIRS]; /* Place in the queue */
  int size[LATTICE_DIRS];    /* Tiles labelled */
};

/**********************************************************************//**
  The tile's links, with those whose loss is not repaired yet.
**************************************************************************/
static inline unsigned assumed_links(const struct cluster_view *view,
                                     int tile)
{
  return link_map_links(view->links, tile) | view->pool->lost_links[tile];
}

/**********************************************************************//**
  Add links to 'lost_links' or remove them, at both their ends.
**************************************************************************/
static void set_lost_links(struct cluster_view *view, int tile,
                           unsigned links, bool is_assumed)
{
  unsigned char *lost = view->pool->lost_links;
  unsigned differing = links & (is_assumed ? ~lost[tile] : lost[tile]);

  if (differing != 0) {
    int buffer[LATTICE_DIRS];
    const int *offsets = lattice_offsets(view->pool->lattice, tile, buffer);

    lost[tile] ^= differing;
    lattice_dirs_iterate(differing, dir) {
      lost[tile + offsets[dir]] ^= 1U << lattice_reverse(dir);
    } lattice_dirs_iterate_end;
  }
}

/**********************************************************************//**
  Two searches have met, and count as one from now on.
**************************************************************************/
static void split_join(struct split *split, int search, int other)
{
  int kept = split->group[search], gone = split->group[other];

  for (int i = 0; i < split->count; i++) {
    if (split->group[i] == gone) {
      split->group[i] = kept;
    }
  }

  /* A detour can lead to a group that has run out already. */
  split->running -= split->busy[gone] > 0;
  split->busy[kept] += split->busy[gone];
  split->busy[gone] = 0;
}

/**********************************************************************//**
  Visit the next tile of one search.
**************************************************************************/
static inline void split_step(struct cluster_view *view,
                              struct split *split, int search)
{
  struct int_vector *queue = &view->pool->queues[search];
  int tile = queue->p[split->next[search]++];
  int own = split->first_label + search;
  unsigned links = assumed_links(view, tile);
  int buffer[LATTICE_DIRS];
  const int *offsets = link_map_offsets(view->links, tile, buffer);
  bool can_grow = FALSE;

  lattice_dirs_iterate(links, dir) {
    int other = tile + offsets[dir];
    int label = labels_get(&view->labels, other);

    if (label == own) {
      continue;
    }
    if (label == CLUSTER_UNSEEN
        && split->size[search] < view->pool->detour_tiles
        && (link_map_links(view->links, tile) & 1U << dir) != 0) {
      label = cluster_add(view, split->old_root, other);
    }
    if (label >= split->first_label) {
      if (split->group[label - split->first_label]
          != split->group[search]) {
        split_join(split, search, label - split->first_label);
      }
    } else if (cluster_root(view, label) == split->old_root) {
      labels_set(&view->labels, other, own);
      split->size[search]++;
      int_vector_append(queue, other);
    } else if (label != CLUSTER_BLOCKED) {
      can_grow = TRUE;
    }
  } lattice_dirs_iterate_end;

  if (can_grow) {
    cluster_push(view, own, cluster_point_new(view, tile));
  }
  if (split->next[search] == queue->size
      && --split->busy[split->group[search]] == 0) {
    split->running--;
  }
}

/**********************************************************************//**
  The groups that ran out of tiles are clusters of their own. The one still
  running is the rest of the old cluster.
**************************************************************************/
static void split_finish(struct cluster_view *view,
                         const struct split *split)
{
  for (int search = 0; search < split->count; search++) {
    int size = split->size[search];

    if (split->group[search] != split->group[0]) {
      cluster_view_set_dirty(view);
    }

    view->clusters.p[split->first_label + search].size = size;
    view->clusters.p[split->old_root].size -= size;
    cluster_pool_spend(view->pool, size);
  }

  for (int search = 0; search < split->count; search++) {
    int own = split->first_label + search;
    int group = split->group[search];

    if (split->busy[group] > 0) {
      /* The old cluster has these points already. */
      cluster_discard_points(view, own);
      cluster_merge(view, cluster_root(view, split->old_root), own);
    } else if (group != search) {
      cluster_merge(view, cluster_root(view, split->first_label + group),
                    cluster_root(view, own));
    }
  }
}

/**********************************************************************//**
  Find which of the 'sides', tiles of one cluster, are still connected, at
  the cost of visiting all parts but the largest.
**************************************************************************/
static void split_cluster(struct cluster_view *view, int root,
                          const int *sides, int count)
{
  struct split split = { .old_root = root,
                         .first_label = (int) view->clusters.size,
                         .count = count,
                         .running = count };

  for (int search = 0; search < count; search++) {
    split.group[search] = search;
    split.busy[search] = split.size[search] = 1;
    view->pool->queues[search].size = 0;
    int_vector_append(&view->pool->queues[search], sides[search]);
    labels_set(&view->labels, sides[search], cluster_new(view));
  }

  /* Each search catches up with a mark that moves on in each round. */
  for (int mark = SPLIT_STRIDE; split.running > 1;
       mark += SPLIT_STRIDE + mark / 8) {
    for (int search = 0; search < count; search++) {
      while (split.size[search] <= mark && split.running > 1
             && split.next[search] < view->pool->queues[search].size) {
        split_step(view, &split, search);
      }
    }
  }
  split_finish(view, &split);
}

/**********************************************************************//**
  Put in 'sides' one tile for each group of the tile's linked neighbours
  that hangs together on the ring around it. Returns their number.
**************************************************************************/
static int ring_sides(struct cluster_view *view, int root, int tile,
                      int *sides)
{
  const struct lattice *plattice = view->pool->lattice;
  int buffer[LATTICE_DIRS];
  const int *offsets = lattice_offsets(plattice, tile, buffer);
  unsigned members = 0, left;
  int count = 0;

  for (int dir = 0; dir < LATTICE_DIRS; dir++) {
    members |= (unsigned) (offsets[dir] != 0
                           && cluster_at(view, tile + offsets[dir]) == root)
               << dir;
  }

  for (left = members & assumed_links(view, tile); left != 0;) {
    unsigned reached = left & -left, waiting = reached;

    sides[count++] = tile + offsets[lattice_first_dir(left)];
    while (waiting != 0 && (left & ~reached) != 0) {
      int dir = lattice_first_dir(waiting);
      unsigned found =
          plattice->ring[dir][assumed_links(view, tile + offsets[dir])]
          & members & ~reached;

      reached |= found;
      waiting = (waiting & (waiting - 1)) | found;
    }
    left &= ~reached;
  }

  return count;
}

/**********************************************************************//**
  The tile changed. See whether it is a landmark, or the neighbour of
  one that is in no cluster.
**************************************************************************/
static void check_landmarks(struct cluster_view *view, int tile)
{
  const struct link_rules *rules = &view->links->rules;
  int buffer[LATTICE_DIRS];
  const int *offsets;
  bool matters;

  if (rules->is_landmark == NULL) {
    return;
  }

  offsets = lattice_offsets(view->pool->lattice, tile, buffer);
  matters = rules->is_landmark(rules->data, tile);
  for (int dir = 0; dir < LATTICE_DIRS && !matters; dir++) {
    int label = labels_get(&view->labels, tile + offsets[dir]);

    /* A city becomes passable with its neighbour, whose repair labels both.
     */
    matters = (label == CLUSTER_BLOCKED
               || (label == CLUSTER_IMPASSABLE
                   && link_map_passable(view->links, tile + offsets[dir])))
              && rules->is_landmark(rules->data, tile + offsets[dir]);
  }
  if (matters) {
    cluster_view_set_dirty(view);
  }
}

/**********************************************************************//**
  Count a change that was worked in.
**************************************************************************/
static void count_repair(struct cluster_view *view, int tile)
{
  view->pool->stats.repairs++;
  check_landmarks(view, tile);
}

/**********************************************************************//**
  Whether the tile, once open, joins a complete cluster to anything else.
**************************************************************************/
static bool joins_complete_cluster(struct cluster_view *view, int tile)
{
  int buffer[LATTICE_DIRS];
  const int *offsets = lattice_offsets(view->pool->lattice, tile, buffer);
  int first = cluster_at(view, tile);
  bool has_first = first >= CLUSTER_FIRST, mixed = FALSE;
  bool is_complete = has_first && cluster_is_complete(view, first);

  lattice_dirs_iterate(link_map_links(view->links, tile), dir) {
    int root = cluster_at(view, tile + offsets[dir]);

    if (root != CLUSTER_BLOCKED && (root != first || !has_first)) {
      mixed = mixed || has_first;
      is_complete =
          is_complete
          || (root >= CLUSTER_FIRST && cluster_is_complete(view, root));
      has_first = TRUE;
      first = root;
    }
  } lattice_dirs_iterate_end;

  return mixed && is_complete;
}

/**********************************************************************//**
  Work in what a change has opened or linked.
**************************************************************************/
static void apply_opening(struct cluster_view *view,
                          const struct link_change *change)
{
  int tile = change->tile;
  int label = labels_get(&view->labels, tile);
  bool wanted = change->gained != 0 && label >= CLUSTER_FIRST;

  if (label == CLUSTER_BLOCKED) {
    wanted = !cluster_is_blocked(view, tile)
             || !link_map_passable(view->links, tile);
  } else if (label == CLUSTER_IMPASSABLE) {
    wanted = link_map_passable(view->links, tile);
  } else if (label == CLUSTER_UNSEEN) {
    lattice_dirs_iterate(change->gained, dir) {
      wanted = wanted
               || labels_get(&view->labels,
                             lattice_step(view->pool->lattice, tile, dir))
                      != CLUSTER_UNSEEN;
    } lattice_dirs_iterate_end;
  }

  if (wanted) {
    count_repair(view, tile);
    if (joins_complete_cluster(view, tile)) {
      cluster_view_set_dirty(view);
    }
    if (label < CLUSTER_FIRST) {
      labels_set(&view->labels, tile, CLUSTER_UNSEEN);
      cluster_adopt(view, tile);
    } else {
      cluster_expand(view, tile);
    }
  } else if (change->gained != 0 && label != CLUSTER_UNSEEN) {
    /* A blocked tile has a new link. */
    check_landmarks(view, tile);
  }
}

/**********************************************************************//**
  Take the tile out of its cluster, if it is no longer open.
**************************************************************************/
static void apply_closing(struct cluster_view *view,
                          const struct link_change *change)
{
  int tile = change->tile;
  int root = cluster_at(view, tile);
  bool passable = link_map_passable(view->links, tile);

  if (root >= CLUSTER_FIRST
      && (!passable || cluster_is_blocked(view, tile))) {
    int sides[LATTICE_DIRS];
    int count = ring_sides(view, root, tile, sides);

    count_repair(view, tile);
    labels_set(&view->labels, tile,
               passable ? CLUSTER_BLOCKED : CLUSTER_IMPASSABLE);
    set_lost_links(view, tile, LINK_MAP_LINKS, FALSE);
    view->clusters.p[root].size--;
    view->labelled--;
    if (count > 1) {
      split_cluster(view, root, sides, count);
    }
  }
}

/**********************************************************************//**
  Remove the links that a tile lost while it stayed open.
**************************************************************************/
static void apply_unlinking(struct cluster_view *view,
                            const struct link_change *change)
{
  lattice_dirs_iterate(view->pool->lost_links[change->tile] & change->lost,
                       dir) {
    int sides[2] = { change->tile,
                     lattice_step(view->pool->lattice, change->tile, dir) };
    int root = cluster_at(view, sides[0]),
        other = cluster_at(view, sides[1]);

    set_lost_links(view, change->tile, 1U << dir, FALSE);
    if (root >= CLUSTER_FIRST && root == other) {
      count_repair(view, sides[0]);
      split_cluster(view, root, sides, 2);
    } else if (root != CLUSTER_UNSEEN && other != CLUSTER_UNSEEN) {
      /* A blocked tile may have lost a link. */
      check_landmarks(view, sides[0]);
    }
  } lattice_dirs_iterate_end;
}

/**********************************************************************//**
  Work the changes in. Returns FALSE, leaving the view to be dropped, once
  that has cost more than growing it again would.
**************************************************************************/
static bool apply_changes(struct cluster_view *view)
{
  const struct link_change_vector *changes = &view->pending;
  const uint64_t *work = &view->pool->stats.tiles_visited;
  uint64_t limit;
  bool affordable = TRUE;

  for (size_t i = 0; i < changes->size; i++) {
    const struct link_change *change = &changes->p[i];

    if (change->lost != 0) {
      set_lost_links(view, change->tile, change->lost, TRUE);
    }
    apply_opening(view, change);
  }

  limit = *work + view->labelled;
  for (size_t i = 0; i < changes->size; i++) {
    affordable = affordable && *work <= limit;
    if (affordable) {
      apply_closing(view, &changes->p[i]);
    }
  }

  for (size_t i = 0; i < changes->size; i++) {
    const struct link_change *change = &changes->p[i];

    if ((view->pool->lost_links[change->tile] & change->lost) != 0) {
      affordable = affordable && *work <= limit;
      if (affordable) {
        apply_unlinking(view, change);
      } else {
        set_lost_links(view, change->tile, change->lost, FALSE);
      }
    }
  }

  return affordable;
}

/**********************************************************************//**
  cluster_view_refresh() for a view that has pending changes.
**************************************************************************/
void cluster_view_repair(struct cluster_view *view)
{
  fc_assert(view->links->touched.size == 0);
  if (apply_changes(view)) {
    view->pending.size = 0;
    cluster_view_compact(view);
    cluster_view_account(view);
  } else {
    cluster_view_drop(view);
  }
}

/**********************************************************************//**
  Queue a change for a view. A view that nobody uses is dropped once that is
  cheaper than all its repairs.
**************************************************************************/
static void queue_change(struct cluster_view *view,
                         struct link_change change)
{
  link_change_vector_append(&view->pending, change);
  if (view->pending.size > ALWAYS_REPAIRED + (size_t) view->labelled) {
    cluster_view_drop(view);
  }
}

/**********************************************************************//**
  Blockers with that tag came to the tiles, or left them. The world is not
  asked before the next repair, so the change may still be under way.
**************************************************************************/
void cluster_note_blockers(struct cluster_pool *pool,
                           const struct int_vector *tiles, int tag)
{
  /* Most views have no label near, so each run of tiles in one block takes
   * one look at each view. */
  for (size_t first = 0, end; first < tiles->size; first = end) {
    int block = lattice_spot_of(pool->lattice, tiles->p[first]).block;

    end = first + 1;
    while (end < tiles->size
           && lattice_spot_of(pool->lattice, tiles->p[end]).block
                  == block) {
      end++;
    }

    cluster_views_iterate(pool, view) {
      if (!labels_have_block(&view->labels, block)
          || view->blockers.blocked == NULL
          || (tag != CLUSTER_TAG_ALL && !view->blockers.tags[tag])) {
        continue;
      }
      for (size_t i = first; i < end; i++) {
        int label = labels_get(&view->labels, tiles->p[i]);

        if (label != CLUSTER_UNSEEN && label != CLUSTER_IMPASSABLE) {
          queue_change(view, (struct link_change){ .tile = tiles->p[i] });
        }
      }
    } cluster_views_iterate_end;
  }
}

/**********************************************************************//**
  Pass on a change from link_map_flush().
**************************************************************************/
void cluster_note_links(struct cluster_pool *pool,
                        const struct link_map *links,
                        struct link_change change)
{
  cluster_views_iterate(pool, view) {
    bool is_labelled = FALSE;

    if (view->links == links) {
      is_labelled =
          labels_get(&view->labels, change.tile) != CLUSTER_UNSEEN;
      lattice_dirs_iterate(change.lost | change.gained, dir) {
        is_labelled =
            is_labelled
            || labels_get(&view->labels,
                          lattice_step(pool->lattice, change.tile, dir))
                   != CLUSTER_UNSEEN;
      } lattice_dirs_iterate_end;
    }
    if (is_labelled) {
      queue_change(view, change);
    }
  } cluster_views_iterate_end;
}
