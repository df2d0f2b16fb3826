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
#ifndef FC__REQUEST_H
#define FC__REQUEST_H

/* One use of /network: the caller, what the caller may know, and the names
 * in the arguments. */

/* common */
#include "fc_types.h"

/* server */
#include "commands.h"
#include "stdinhand.h"

#ifdef __cplusplus
extern "C" {
#endif /* __cplusplus */

struct connector;
struct network_set;
struct strvec;

#define request_reply(_request, _status, ...) \
  cmd_reply(CMD_NETWORK, (_request)->caller, _status, __VA_ARGS__)

struct request {
  struct connection *caller; /* NULL for the console */
  struct strvec *words;      /* The words not yet read */
  struct network_set *nets;
};

bool request_is_admin(const struct request *request);
bool request_sees_everything(const struct request *request);
bool request_may_know_of(const struct request *request,
                         const struct player *pplayer);
int request_take_name(struct request *request, const struct strvec *names,
                      const char *unknown);
bool request_has_name(const struct request *request,
                      const struct strvec *names);
bool request_has_connector(const struct request *request);
const struct connector *request_take_connector(struct request *request);
const struct player *request_take_player(struct request *request);
bool request_take_end(struct request *request);

void request_reply_marking(const struct request *request, const char *line);
void request_refuse_no_name(const struct request *request);
void request_refuse_work(const struct request *request, int allowance);

#ifdef __cplusplus
}
#endif /* __cplusplus */

#endif /* FC__REQUEST_H */
