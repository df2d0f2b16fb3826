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
#ifndef FC__CONNECTOR_SAVE_H
#define FC__CONNECTOR_SAVE_H

/* Writes native-tile lists and connectors back to a ruleset. */

/* common */
#include "fc_types.h"

/* common/connectivity */
#include "connectivity/rules/scale.h"

#ifdef __cplusplus
extern "C" {
#endif /* __cplusplus */

struct name_translation;
struct requirement_vector;
struct section_file;
struct strvec;

/* The helpers of rulesave.c */
struct stock_savers {
  bool (*name)(struct section_file *sfile, struct name_translation *name,
               const char *path);
  bool (*reqs)(struct section_file *sfile,
               const struct requirement_vector *reqs, const char *path,
               const char *entry);
  bool (*texts)(struct section_file *sfile, struct strvec *strings,
                const char *path, const char *entry);
};

void connector_save_note_section(const void *thing, const char *path);
const char *connector_save_capabilities(void);
void native_tiles_save(struct section_file *sfile,
                       const struct unit_class *pclass, const char *path);
void connectors_save(struct section_file *sfile,
                     const struct stock_savers *savers);

void effect_scale_save(struct section_file *sfile,
                       const struct effect *peffect, const char *path);
void demands_save(struct section_file *sfile,
                  const struct requirement_vector *reqs, const char *path);

#ifdef __cplusplus
}
#endif /* __cplusplus */

#endif /* FC__CONNECTOR_SAVE_H */
