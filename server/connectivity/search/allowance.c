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

/* utility */
#include "timing.h"

/* common */
#include "connection.h"

/* server/connectivity */
#include "known_map.h"

#include "allowance.h"

/* By connection: when its allowance will be whole again. A new connection
 * in an old slot inherits its account, so joining again gains nothing. */
static struct {
  const struct connection *connection;
  double whole_at;
} accounts[MAX_NUM_CONNECTIONS];

/* The same for the share of all overlays */
static double overlays_whole_at;

static struct timer *stopwatch;

/**********************************************************************//**
  The seconds since the first call.
**************************************************************************/
static double now(void)
{
  if (stopwatch == NULL) {
    stopwatch = timer_new(TIMER_USER, TIMER_ACTIVE, "network");
    timer_start(stopwatch);
  }

  return timer_read_seconds(stopwatch);
}

/**********************************************************************//**
  When the connection's allowance will be whole, and not before now.
**************************************************************************/
static double *account_of(const struct connection *pconn)
{
  size_t i = 0;

  while (i + 1 < ARRAY_SIZE(accounts) && accounts[i].connection != NULL
         && accounts[i].connection != pconn) {
    i++;
  }
  accounts[i].connection = pconn;
  accounts[i].whole_at = MAX(accounts[i].whole_at, now());

  return &accounts[i].whole_at;
}

/**********************************************************************//**
  The steps that the connection may ask for now.
**************************************************************************/
int allowance_left(const struct connection *pconn)
{
  double whole_at = *account_of(pconn);

  return KNOWN_MAP_MAX_STEPS
         - (int) (MAX(whole_at - now(), 0) * ALLOWANCE_PER_SECOND);
}

/**********************************************************************//**
  The seconds until the connection may ask for that many steps.
**************************************************************************/
int allowance_wait(const struct connection *pconn, int steps)
{
  return MAX(steps - allowance_left(pconn), 0) / ALLOWANCE_PER_SECOND + 1;
}

/**********************************************************************//**
  That many steps were taken for the connection.
**************************************************************************/
void allowance_spend(const struct connection *pconn, int steps)
{
  *account_of(pconn) += (double) steps / ALLOWANCE_PER_SECOND;
}

/**********************************************************************//**
  known_map_new(), within what the connection has left. NULL if that is too
  little.
**************************************************************************/
struct known_map *allowance_open_map(const struct connection *pconn,
                                     const struct player *knower,
                                     int max_steps)
{
  int left = allowance_left(pconn);

  return left >= ALLOWANCE_LEAST
             ? known_map_new(knower, MIN(left, max_steps))
             : NULL;
}

/**********************************************************************//**
  Pay for such a map, and free it. Returns whether it had room for the
  work.
**************************************************************************/
bool allowance_close_map(const struct connection *pconn,
                         struct known_map *known)
{
  bool had_room = !known_map_is_overrun(known);
  int left = allowance_left(pconn);

  allowance_spend(
      pconn, MAX(MIN(known_map_steps_taken(known), left), ALLOWANCE_LEAST));
  known_map_destroy(known);

  return had_room;
}

/**********************************************************************//**
  Whether the overlays have any of their common share left.
**************************************************************************/
bool allowance_overlays_may_draw(void)
{
  return (overlays_whole_at - now()) * OVERLAY_STEPS_PER_SECOND
         < OVERLAY_STEPS_AT_ONCE;
}

/**********************************************************************//**
  That many steps were taken to draw an overlay again.
**************************************************************************/
void allowance_overlays_spend(int steps)
{
  overlays_whole_at = MAX(overlays_whole_at, now())
                      + (double) steps / OVERLAY_STEPS_PER_SECOND;
}

/**********************************************************************//**
  Forget all that was spent.
**************************************************************************/
void allowance_reset(void)
{
  memset(accounts, 0, sizeof(accounts));
  overlays_whole_at = 0;
  if (stopwatch != NULL) {
    timer_destroy(stopwatch);
    stopwatch = NULL;
  }
}
