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
#ifndef FC__SPARSE_H
#define FC__SPARSE_H

/* An array of ints, 0 at first, that costs only what is touched of it. That
 * keeps a search's cost apart from the size of the map. */

/* utility */
#include "mem.h"

#ifdef __cplusplus
extern "C" {
#endif /* __cplusplus */

#define SPARSE_PAGE 256

struct sparse {
  int **pages;
  int page_count;
};

/**********************************************************************//**
  Make an array of that size.
**************************************************************************/
static inline struct sparse sparse_new(size_t size)
{
  int count = (int) (size / SPARSE_PAGE + 1);
  struct sparse array = { (int **) fc_calloc(count, sizeof(int *)), count };

  return array;
}

/**********************************************************************//**
  Release the memory.
**************************************************************************/
static inline void sparse_free(struct sparse *array)
{
  for (int i = 0; i < array->page_count; i++) {
    if (array->pages[i] != NULL) {
      free(array->pages[i]);
    }
  }
  free(array->pages);
}

/**********************************************************************//**
  An element's value.
**************************************************************************/
static inline int sparse_get(const struct sparse *array, unsigned index)
{
  const int *page = array->pages[index / SPARSE_PAGE];

  return page != NULL ? page[index % SPARSE_PAGE] : 0;
}

/**********************************************************************//**
  An element, which stays where it is.
**************************************************************************/
static inline int *sparse_at(struct sparse *array, unsigned index)
{
  int **page = &array->pages[index / SPARSE_PAGE];

  if (*page == NULL) {
    *page = (int *) fc_calloc(SPARSE_PAGE, sizeof(int));
  }

  return &(*page)[index % SPARSE_PAGE];
}

#ifdef __cplusplus
}
#endif /* __cplusplus */

#endif /* FC__SPARSE_H */
