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
#ifndef FC__STATION_ADVISOR_H
#define FC__STATION_ADVISOR_H

/* Makes the AI want the buildings that its transfers need. */

/* common */
#include "fc_types.h"

#ifdef __cplusplus
extern "C" {
#endif /* __cplusplus */

adv_want station_advisor_want(const struct city *pcity,
                              const struct impr_type *pimprove);
void station_advisor_reset(void);

#ifdef __cplusplus
}
#endif /* __cplusplus */

#endif /* FC__STATION_ADVISOR_H */
