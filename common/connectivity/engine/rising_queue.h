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
#ifndef FC__RISING_QUEUE_H
#define FC__RISING_QUEUE_H

/* A priority queue for Dijkstra's search, lowest key first.
 *
 * Most keys come in rising order, and when all steps cost the same all do.
 * Those wait in a plain line, and only the others in a heap. */

#include <stdint.h>

/* utility */
#include "mem.h"
#include "shared.h"
#include "support.h"

#ifdef __cplusplus
extern "C" {
#endif /* __cplusplus */

struct rising_item {
  uint32_t key;
  int value;
};

#define SPECVEC_TAG rising_item
#include "specvec.h"

/* It starts out zeroed. */
struct rising_queue {
  struct rising_item_vector line, heap;
  size_t head; /* Of the line */
};

void rising_queue_heap_push(struct rising_queue *queue,
                            struct rising_item item);
struct rising_item rising_queue_heap_pop(struct rising_queue *queue);
size_t rising_queue_bytes(const struct rising_queue *queue);
void rising_queue_free(struct rising_queue *queue);

/**********************************************************************//**
  Empty the queue.
**************************************************************************/
static inline void rising_queue_clear(struct rising_queue *queue)
{
  queue->head = queue->line.size = queue->heap.size = 0;
}

/**********************************************************************//**
  Add a value.
**************************************************************************/
static inline void rising_queue_push(struct rising_queue *queue,
                                     uint32_t key, int value)
{
  struct rising_item item = { key, value };

  if (queue->head == queue->line.size) {
    queue->head = queue->line.size = 0;
  } else if (key < queue->line.p[queue->line.size - 1].key) {
    rising_queue_heap_push(queue, item);
    return;
  }
  rising_item_vector_append(&queue->line, item);
}

/**********************************************************************//**
  Take out an item with the lowest key. Returns FALSE if there is none.
**************************************************************************/
static inline bool rising_queue_pop(struct rising_queue *queue,
                                    struct rising_item *item)
{
  if (queue->head < queue->line.size
      && (queue->heap.size == 0
          || queue->line.p[queue->head].key <= queue->heap.p[0].key)) {
    *item = queue->line.p[queue->head++];
  } else if (queue->heap.size > 0) {
    *item = rising_queue_heap_pop(queue);
  } else {
    return FALSE;
  }

  return TRUE;
}

#ifdef __cplusplus
}
#endif /* __cplusplus */

#endif /* FC__RISING_QUEUE_H */
