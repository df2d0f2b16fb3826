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
#ifndef FC__BARRIER_H
#define FC__BARRIER_H

/* A barrier blocks each tile where its requirements hold. A connector obeys
 * the barriers whose bits are set in the connector's 'barriers'. */

#include <stdint.h>

/* common */
#include "name_translation.h"
#include "requirements.h"

#ifdef __cplusplus
extern "C" {
#endif /* __cplusplus */

#define BARRIER_SECTION_PREFIX "barrier_"
#define MAX_BARRIERS 32

struct barrier {
  int id;
  struct name_translation name;
  struct requirement_vector reqs; /* Of the kinds in tile_reqs.h */
};

struct barrier *barrier_new(void);
void barriers_free(void);
int barrier_count(void);
struct barrier *barrier_by_number(int id);
const char *barrier_name_translation(const struct barrier *pbarrier);

#define ALL_BARRIERS UINT32_MAX

/* Iterate over the barriers whose bits are set in the mask. */
#define barriers_iterate(_mask, _barrier)                        \
  for (int _barrier##_id = 0; _barrier##_id < barrier_count();   \
       _barrier##_id++) {                                        \
    struct barrier *_barrier = barrier_by_number(_barrier##_id); \
                                                                 \
    if (((_mask) &barrier_bit(_barrier)) != 0) {
#define barriers_iterate_end \
  }                          \
  }

/**********************************************************************//**
  The barrier's bit in a mask.
**************************************************************************/
static inline uint32_t barrier_bit(const struct barrier *pbarrier)
{
  return (uint32_t) 1 << pbarrier->id;
}

#ifdef __cplusplus
}
#endif /* __cplusplus */

#endif /* FC__BARRIER_H */
