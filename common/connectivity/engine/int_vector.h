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
#ifndef FC__INT_VECTOR_H
#define FC__INT_VECTOR_H

/* utility */
#include "mem.h"
#include "shared.h"

/* common/connectivity */
#include "digest.h"

#ifdef __cplusplus
extern "C" {
#endif /* __cplusplus */

#define SPECVEC_TAG int
#define SPECVEC_TYPE int
#include "specvec.h"

#define int_vector_iterate(_vector, _value)                   \
  for (size_t _value##_at = 0; _value##_at < (_vector)->size; \
       _value##_at++) {                                       \
    const int _value = (_vector)->p[_value##_at];

#define int_vector_iterate_end }

/**********************************************************************//**
  Whether the vector holds the value.
**************************************************************************/
static inline bool int_vector_has(const struct int_vector *vector,
                                  int wanted)
{
  int_vector_iterate(vector, value) {
    if (value == wanted) {
      return TRUE;
    }
  } int_vector_iterate_end;

  return FALSE;
}

/**********************************************************************//**
  Reverse the order of the values.
**************************************************************************/
static inline void int_vector_reverse(struct int_vector *vector)
{
  for (size_t i = 0; i < vector->size / 2; i++) {
    int value = vector->p[i];

    vector->p[i] = vector->p[vector->size - 1 - i];
    vector->p[vector->size - 1 - i] = value;
  }
}

/**********************************************************************//**
  Append all values of another vector.
**************************************************************************/
static inline void int_vector_extend(struct int_vector *vector,
                                     const struct int_vector *more)
{
  int_vector_iterate(more, value) {
    int_vector_append(vector, value);
  } int_vector_iterate_end;
}

/**********************************************************************//**
  The order of two ints, for qsort() and bsearch().
**************************************************************************/
static inline int int_vector_compare(const void *a, const void *b)
{
  return (*(const int *) a > *(const int *) b)
         - (*(const int *) a < *(const int *) b);
}

/**********************************************************************//**
  Put the values in rising order.
**************************************************************************/
static inline void int_vector_sort(struct int_vector *vector)
{
  if (vector->size > 1) {
    qsort(vector->p, vector->size, sizeof(int), int_vector_compare);
  }
}

/**********************************************************************//**
  Put the values in rising order, and keep each only once.
**************************************************************************/
static inline void int_vector_sort_unique(struct int_vector *vector)
{
  size_t kept = 0;

  int_vector_sort(vector);
  int_vector_iterate(vector, value) {
    if (kept == 0 || vector->p[kept - 1] != value) {
      vector->p[kept++] = value;
    }
  } int_vector_iterate_end;
  vector->size = kept;
}

/**********************************************************************//**
  The place of a value in a sorted vector, or -1.
**************************************************************************/
static inline int int_vector_find(const struct int_vector *vector,
                                  int wanted)
{
  size_t low = 0, high = vector->size;

  while (low < high) {
    size_t middle = (low + high) / 2;

    if (vector->p[middle] == wanted) {
      return (int) middle;
    }
    if (vector->p[middle] < wanted) {
      low = middle + 1;
    } else {
      high = middle;
    }
  }

  return -1;
}

/**********************************************************************//**
  int_vector_has() for a sorted vector.
**************************************************************************/
static inline bool int_vector_sorted_has(const struct int_vector *vector,
                                         int wanted)
{
  return int_vector_find(vector, wanted) >= 0;
}

/**********************************************************************//**
  Make a sorted vector have a value, or lack it. Returns whether that is a
  change.
**************************************************************************/
static inline bool int_vector_sorted_set(struct int_vector *vector,
                                         int value, bool is_wanted)
{
  int at = int_vector_find(vector, value);

  if (at >= 0 && !is_wanted) {
    int_vector_remove(vector, at);
  } else if (at < 0 && is_wanted) {
    int_vector_append(vector, value);
    for (size_t i = vector->size - 1; i > 0 && vector->p[i - 1] > value;
         i--) {
      vector->p[i] = vector->p[i - 1];
      vector->p[i - 1] = value;
    }
  }

  return (at >= 0) != is_wanted;
}

/**********************************************************************//**
  An element, or 0 past the end.
**************************************************************************/
static inline int int_vector_at(const struct int_vector *vector, int index)
{
  return (size_t) index < vector->size ? vector->p[index] : 0;
}

/**********************************************************************//**
  Set an element, with zeros before it if it is past the end.
**************************************************************************/
static inline void int_vector_put(struct int_vector *vector, int index,
                                  int value)
{
  size_t size = vector->size;

  if ((size_t) index >= size) {
    int_vector_reserve(vector, index + 1);
    memset(vector->p + size, 0, (index - size) * sizeof(int));
  }
  vector->p[index] = value;
}

/**********************************************************************//**
  A vector, not to be changed or freed, of just that value.
**************************************************************************/
static inline struct int_vector int_vector_of(int *value)
{
  struct int_vector vector = { value, 1, 1 };

  return vector;
}

/**********************************************************************//**
  Keep only the values that a sorted vector has too.
**************************************************************************/
static inline void int_vector_intersect(struct int_vector *vector,
                                        const struct int_vector *sorted)
{
  size_t kept = 0;

  int_vector_iterate(vector, value) {
    if (int_vector_sorted_has(sorted, value)) {
      vector->p[kept++] = value;
    }
  } int_vector_iterate_end;
  vector->size = kept;
}

/**********************************************************************//**
  A digest of the values, in their order.
**************************************************************************/
static inline uint64_t int_vector_digest(const struct int_vector *vector)
{
  uint64_t sum = 0;

  digest_add(&sum, vector->size);
  int_vector_iterate(vector, value) {
    digest_add(&sum, value);
  } int_vector_iterate_end;

  return sum;
}

#ifdef __cplusplus
}
#endif /* __cplusplus */

#endif /* FC__INT_VECTOR_H */
