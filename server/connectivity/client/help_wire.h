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
#ifndef FC__HELP_WIRE_H
#define FC__HELP_WIRE_H

/* Lets players find out about the connectors: in the help that clients are
 * sent, and in a greeting.
 *
 * Each 'helptext' is that of a packet. */

/* common */
#include "requirements.h"

#ifdef __cplusplus
extern "C" {
#endif /* __cplusplus */

struct conn_list;
struct connector;
struct name_translation;

void help_wire_name(char *name, char *rule_name,
                    const struct name_translation *names, bool is_taken);
void help_wire_add(char *helptext, const char *paragraph);
void help_wire_add_scaled(char *helptext,
                          const struct connector *pconnector);
void help_wire_add_connector(char *helptext,
                             const struct connector *pconnector);

void help_wire_building(char *helptext, const struct impr_type *pimprove);
void help_wire_extra(char *helptext, const struct extra_type *pextra);
void help_wire_class(char *helptext, const struct unit_class *pclass);
void help_wire_unit(char *helptext, const struct unit_type *ptype);

int help_wire_description_length(void);
void help_wire_send_description(struct conn_list *dest);
void help_wire_greet(struct conn_list *dest);

#ifdef __cplusplus
}
#endif /* __cplusplus */

#endif /* FC__HELP_WIRE_H */
