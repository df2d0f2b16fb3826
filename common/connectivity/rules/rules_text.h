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
#ifndef FC__RULES_TEXT_H
#define FC__RULES_TEXT_H

/* Lists, connectors and their requirements in plain words. */

/* common */
#include "fc_types.h"

/* common/connectivity */
#include "connector.h"

#ifdef __cplusplus
extern "C" {
#endif /* __cplusplus */

struct astring;

void rules_text_native_tiles(const struct unit_class *pclass,
                             struct astring *text);
bool rules_text_why_not_native(const struct unit_class *pclass,
                               const struct tile *ptile,
                               struct astring *text);
const char *rules_text_to_extras(const struct connector *pconnector,
                                 struct astring *text);
const char *rules_text_some(const struct strvec *names, size_t most,
                            struct astring *text);
void rules_text_far_end(const struct connector *pconnector,
                        enum req_range range, struct astring *text);
void rules_text_connector(const struct connector *pconnector,
                          struct astring *text);
void rules_text_req(const struct requirement *preq, char *buf,
                    size_t bufsz);
void rules_text_universal(const struct universal *source, char *buf,
                          size_t bufsz);

#ifdef __cplusplus
}
#endif /* __cplusplus */

#endif /* FC__RULES_TEXT_H */
