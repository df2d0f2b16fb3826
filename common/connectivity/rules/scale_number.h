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
#ifndef FC__SCALE_NUMBER_H
#define FC__SCALE_NUMBER_H

/* The numbers that an effect can scale by. */

/* utility */
#include "support.h"

#ifdef __cplusplus
extern "C" {
#endif /* __cplusplus */

#define SPECENUM_NAME scale_number
#define SPECENUM_VALUE0 SCALE_COUNT
#define SPECENUM_VALUE0NAME "Count"
#define SPECENUM_VALUE1 SCALE_STEPS
#define SPECENUM_VALUE1NAME "Steps"
#define SPECENUM_VALUE2 SCALE_COST
#define SPECENUM_VALUE2NAME "Cost"
#define SPECENUM_VALUE3 SCALE_TURNS_CUT
#define SPECENUM_VALUE3NAME "TurnsCut"
#define SPECENUM_VALUE4 SCALE_CITIES
#define SPECENUM_VALUE4NAME "Cities"
#define SPECENUM_VALUE5 SCALE_SHORTAGE
#define SPECENUM_VALUE5NAME "Shortage"
#define SPECENUM_COUNT SCALE_NUMBERS
#include "specenum_gen.h"

#define SCALE_BIT(_number) (1U << (_number))

/**********************************************************************//**
  Whether the number is of a whole player. The others are of a city or a
  unit.
**************************************************************************/
static inline bool scale_number_is_of_player(enum scale_number number)
{
  return number == SCALE_CITIES || number == SCALE_SHORTAGE;
}

#ifdef __cplusplus
}
#endif /* __cplusplus */

#endif /* FC__SCALE_NUMBER_H */
