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
#ifndef FC__CONNECTOR_KEYS_H
#define FC__CONNECTOR_KEYS_H

/* The keys of a connector's section. The loader, the saver, the help and
 * the manual all iterate over this table, so a new key needs only a field
 * in 'struct connector', a row, and the code that uses the field. */

/* common/connectivity */
#include "connector.h"

#ifdef __cplusplus
extern "C" {
#endif /* __cplusplus */

struct astring;

#define CONNECTOR_DEFAULTS_SECTION "connectors"
#define CONNECTOR_SECTION_PREFIX "connector_"

/* How a key is written, and the type of its field */
enum key_type {
  KEY_TITLE,     /* struct name_translation; has "rule_name" beside it */
  KEY_NAME,      /* One of the row's choices, stored by choose() */
  KEY_NAME_LIST, /* Any number of the row's choices */
  KEY_TAG,       /* char[MAX_LEN_NAME] */
  KEY_LIKE,      /* 'like' */
  KEY_MEMBERS,   /* 'members' */
  KEY_INT,       /* int */
  KEY_BOOL,      /* bool */
  KEY_REQS,      /* struct requirement_vector */
  KEY_TRANSFERS, /* 'transfers' */
  KEY_PARAGRAPHS /* struct strvec *, or NULL */
};

/* The names that a key accepts as its value, numbered from 0 */
struct key_choices {
  const char *(*name)(int number); /* NULL past the last */
  void (*choose)(void *field, int number);
  bool (*is_chosen)(const void *field, int number);
};

/* The part of a connector's help that describes a key */
enum key_topic {
  TOPIC_WAY,
  TOPIC_FAR_END,
  TOPIC_ANSWER
};

/* What a key is about */
enum key_scope {
  SCOPE_WAY,    /* The way or the far ends, which "any_of" leaves to its
                   members */
  SCOPE_ANSWER, /* What follows from the way */
  SCOPE_OWN     /* This one connector. "like" does not take the key. */
};

struct connector_key {
  const char *name;
  size_t offset, size; /* Of the key's field */
  enum key_type type;

  enum key_scope scope;
  bool has_default; /* The key is allowed in [connectors]. */

  const struct key_choices *choices;
  int min, max; /* Of a KEY_INT */
  int initial;  /* Of a KEY_INT or an enum. Other fields start as zero. */
  enum key_topic topic;

  /* Why the key's value, or its absence, conflicts with the other keys; or
   * NULL. Only a KEY_REQS may read requirement vectors, which load last. */
  const char *(*fault)(const struct connector *pconnector);

  /* Of a KEY_REQS: NULL if the key accepts the requirement, or else a
   * sentence on what the key accepts */
  const char *(*row_fault)(const struct connector *pconnector,
                           const struct requirement *preq);
  /* Appends the key's lines of help. NULL if the key has none. */
  void (*describe)(const struct connector *pconnector,
                   struct astring *text);
};

/* Ends with a row that has no name. */
extern const struct connector_key connector_keys[];
extern const struct key_choices unit_class_choices;

#define connector_keys_iterate(_key)                      \
  for (const struct connector_key *_key = connector_keys; \
       _key->name != NULL; _key++) {

#define connector_keys_iterate_end }

/* All requirement vectors of a connector */
#define connector_req_vectors_iterate(_connector, _reqs) \
  connector_keys_iterate(_reqs##_key) {                  \
    if (_reqs##_key->type == KEY_REQS) {                 \
      struct requirement_vector *_reqs =                 \
          connector_key_field(_reqs##_key, _connector);

#define connector_req_vectors_iterate_end \
  }                                       \
  }                                       \
  connector_keys_iterate_end

void *connector_key_field(const struct connector_key *key,
                          struct connector *pconnector);
bool connector_key_is_given(const struct connector_key *key,
                            const struct connector *pconnector);
void connector_key_mark_given(const struct connector_key *key,
                              struct connector *pconnector,
                              bool is_cleared);
const struct connector_key *connector_key_by_name(const char *name);

void connector_keys_init(struct connector *pconnector);
bool connector_key_is_cleared(const struct connector_key *key,
                              const struct connector *pconnector);
const struct connector *connector_key_giver(
    const struct connector_key *key, const struct connector *pconnector);
void connector_keys_inherit(struct connector *pconnector);
bool connector_keys_are_initial(struct connector *pconnector);
void connector_keys_free(struct connector *pconnector);

#ifdef __cplusplus
}
#endif /* __cplusplus */

#endif /* FC__CONNECTOR_KEYS_H */
