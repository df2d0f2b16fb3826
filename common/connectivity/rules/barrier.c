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

#include "barrier.h"

static struct barrier barriers[MAX_BARRIERS];
static int count;

/**********************************************************************//**
  Make one more barrier. Returns NULL past the limit.
**************************************************************************/
struct barrier *barrier_new(void)
{
  if (count == MAX_BARRIERS) {
    return NULL;
  }
  barriers[count] = (struct barrier){ .id = count };

  return &barriers[count++];
}

/**********************************************************************//**
  Forget the ruleset's barriers.
**************************************************************************/
void barriers_free(void)
{
  while (count > 0) {
    requirement_vector_free(&barriers[--count].reqs);
  }
}

/**********************************************************************//**
  The number of barriers.
**************************************************************************/
int barrier_count(void)
{
  return count;
}

/**********************************************************************//**
  The barrier with that number.
**************************************************************************/
struct barrier *barrier_by_number(int id)
{
  return &barriers[id];
}

/**********************************************************************//**
  The name that players see.
**************************************************************************/
const char *barrier_name_translation(const struct barrier *pbarrier)
{
  return name_translation_get(&pbarrier->name);
}
