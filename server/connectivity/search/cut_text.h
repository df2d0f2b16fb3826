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
#ifndef FC__CUT_TEXT_H
#define FC__CUT_TEXT_H

/* Writes the cause of a cut, as a clause that can follow "as". */

#ifdef __cplusplus
extern "C" {
#endif /* __cplusplus */

struct astring;
struct cut;
struct far_question;
struct network;

enum cut_detail {
  CUT_BRIEF, /* One cause, and a few of its tiles */
  CUT_FULL
};

void cut_text_far_end(const struct network *net,
                      const struct far_question *question,
                      struct astring *text);
void cut_text_cause(const struct network *net,
                    const struct far_question *question,
                    const struct cut *pcut, enum cut_detail detail,
                    struct astring *text);
bool cut_text_culprit(const struct network *net, const struct cut *pcut,
                      struct astring *text);

void cut_text_grace(int turns_left, bool has_run_out, struct astring *text);

#ifdef __cplusplus
}
#endif /* __cplusplus */

#endif /* FC__CUT_TEXT_H */
