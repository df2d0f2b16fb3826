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
#ifndef FC__DIGEST_H
#define FC__DIGEST_H

/* A digest stands for many values, where all that matters is whether any
 * has changed. */

#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif /* __cplusplus */

/**********************************************************************//**
  Add a value to a digest.
**************************************************************************/
static inline void digest_add(uint64_t *sum, uint64_t value)
{
  *sum = (*sum ^ (value + 1)) * 0x9e3779b97f4a7c15;
  *sum ^= *sum >> 29;
}

#ifdef __cplusplus
}
#endif /* __cplusplus */

#endif /* FC__DIGEST_H */
