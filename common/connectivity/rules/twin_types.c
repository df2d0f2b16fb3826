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

#include <stdint.h>

/* common */
#include "unittype.h"

#include "twin_types.h"

/* Production travels as one byte, and one value stands for no type. */
#define MAX_WIRE_TYPES UINT8_MAX

static struct {
  int count;
  Unit_type_id real[MAX_WIRE_TYPES];
} twins;

/**********************************************************************//**
  Forget the last ruleset's twins.
**************************************************************************/
void twin_types_init(void)
{
  twins.count = 0;
}

/**********************************************************************//**
  Whether the protocol has a number for one more twin.
**************************************************************************/
bool twin_types_have_room(void)
{
  return utype_wire_count() < MAX_WIRE_TYPES;
}

/**********************************************************************//**
  Give the type a twin.
**************************************************************************/
void twin_types_add(const struct unit_type *real)
{
  fc_assert_ret(twin_types_have_room());
  twins.real[twins.count++] = utype_number(real);
}

/**********************************************************************//**
  How many unit types clients know. As a type's number, the count means "no
  type".
**************************************************************************/
int utype_wire_count(void)
{
  return utype_count() + twins.count;
}

/**********************************************************************//**
  The number of the type's twin, or NO_TWIN.
**************************************************************************/
int twin_type_number(const struct unit_type *real)
{
  for (int i = 0; i < twins.count; i++) {
    if (twins.real[i] == utype_number(real)) {
      return utype_count() + i;
    }
  }

  return NO_TWIN;
}

/**********************************************************************//**
  utype_by_number(), where a twin's number means the real type.
**************************************************************************/
struct unit_type *utype_by_wire_number(int number)
{
  bool is_twin = number >= utype_count() && number < utype_wire_count();

  return utype_by_number(is_twin ? twins.real[number - utype_count()]
                                 : number);
}
