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
#ifndef FC__KEY_TEXT_H
#define FC__KEY_TEXT_H

/* The lines of a connector's help, a function for each key. Each function
 * appends to 'text', unless the key's value needs no explanation. */

#include <stddef.h>

#ifdef __cplusplus
extern "C" {
#endif /* __cplusplus */

struct astring;
struct connector;
struct requirement;

void key_text_add_req(const struct requirement *preq, char *buf,
                      size_t bufsz);

void key_text_to_reqs(const struct connector *pconnector,
                      struct astring *text);
void key_text_exclude_self(const struct connector *pconnector,
                           struct astring *text);
void key_text_min_count(const struct connector *pconnector,
                        struct astring *text);
void key_text_max_steps(const struct connector *pconnector,
                        struct astring *text);
void key_text_max_cost(const struct connector *pconnector,
                       struct astring *text);
void key_text_transfers(const struct connector *pconnector,
                        struct astring *text);
void key_text_links(const struct connector *pconnector,
                    struct astring *text);
void key_text_tile_relation(const struct connector *pconnector,
                            struct astring *text);
void key_text_city_relation(const struct connector *pconnector,
                            struct astring *text);
void key_text_unit_relation(const struct connector *pconnector,
                            struct astring *text);
void key_text_to_relation(const struct connector *pconnector,
                          struct astring *text);
void key_text_view(const struct connector *pconnector,
                   struct astring *text);
void key_text_blocker_reqs(const struct connector *pconnector,
                           struct astring *text);
void key_text_zones(const struct connector *pconnector,
                    struct astring *text);
void key_text_barriers(const struct connector *pconnector,
                       struct astring *text);

void key_text_grace_turns(const struct connector *pconnector,
                          struct astring *text);
void key_text_min_cities(const struct connector *pconnector,
                         struct astring *text);
void key_text_yield(const struct connector *pconnector,
                    struct astring *text);

#ifdef __cplusplus
}
#endif /* __cplusplus */

#endif /* FC__KEY_TEXT_H */
