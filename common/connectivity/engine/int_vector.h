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
  int_vector_has() for a sorted vector.
**************************************************************************/
static inline bool int_vector_sorted_has(const struct int_vector *vector,
                                         int wanted)
{
  return vector->size > 0
         && bsearch(&wanted, vector->p, vector->size, sizeof(int),
                    int_vector_compare)
                != NULL;
}

#ifdef __cplusplus
}
#endif /* __cplusplus */

#endif /* FC__INT_VECTOR_H */
