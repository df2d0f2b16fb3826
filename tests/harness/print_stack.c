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

/* Preloaded into a program, this prints the stack of a thread that crashes.
 * crashes.py builds it and reads what it prints. */

#include <execinfo.h>
#include <signal.h>
#include <unistd.h>

#define MAX_FRAMES 64

/**********************************************************************//**
  Print the stack, and die of the same signal.
**************************************************************************/
static void print_stack(int number)
{
  void *frames[MAX_FRAMES];

  backtrace_symbols_fd(frames, backtrace(frames, MAX_FRAMES),
                       STDERR_FILENO);
  signal(number, SIG_DFL);
  raise(number);
}

/**********************************************************************//**
  Runs before main().
**************************************************************************/
__attribute__((constructor)) static void catch_crashes(void)
{
  void *frame;

  /* The first call loads a library, which a handler must not do. */
  backtrace(&frame, 1);
  signal(SIGSEGV, print_stack);
}
