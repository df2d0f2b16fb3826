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

#include "rising_queue.h"

/**********************************************************************//**
  rising_queue_push() of a key that is out of order.
**************************************************************************/
void rising_queue_heap_push(struct rising_queue *queue,
                            struct rising_item item)
{
  size_t at = queue->heap.size;

  rising_item_vector_append(&queue->heap, item);
  for (; at > 0 && queue->heap.p[(at - 1) / 2].key > item.key;
       at = (at - 1) / 2) {
    queue->heap.p[at] = queue->heap.p[(at - 1) / 2];
  }
  queue->heap.p[at] = item;
}

/**********************************************************************//**
  Take the top off a heap that is not empty.
**************************************************************************/
struct rising_item rising_queue_heap_pop(struct rising_queue *queue)
{
  struct rising_item *heap = queue->heap.p;
  size_t size = --queue->heap.size, at = 0;
  struct rising_item top = heap[0], last = heap[size];

  for (size_t child = 1; child < size; child = 2 * at + 1) {
    child += child + 1 < size && heap[child + 1].key < heap[child].key;
    if (heap[child].key >= last.key) {
      break;
    }
    heap[at] = heap[child];
    at = child;
  }
  heap[at] = last;

  return top;
}

/**********************************************************************//**
  The memory held.
**************************************************************************/
size_t rising_queue_bytes(const struct rising_queue *queue)
{
  return (queue->line.size_alloc + queue->heap.size_alloc)
         * sizeof(struct rising_item);
}

/**********************************************************************//**
  Release the memory, and leave the queue as at the start.
**************************************************************************/
void rising_queue_free(struct rising_queue *queue)
{
  rising_item_vector_free(&queue->line);
  rising_item_vector_free(&queue->heap);
  queue->head = 0;
}
