// The values in a JSON file: reading them with errors that name file, place and cause, and writing.
#pragma once

#include <jansson.h>

#include "cli/support/words.h"

// A value and where it is. Strings that come from it are words.
typedef struct Field {
    json_t *json; // NULL if it is absent.
    const char *file;
    const struct Field *parent;
    const char *key; // NULL in an array.
    size_t index;
} Field;

// PARENT must be an object or an array, or absent, and outlive the result.
Field field_at(const Field *parent, const char *key);
Field field_item(const Field *parent, size_t index);

// These loops take an absent list or object as empty, and fail on a value of another type.
#define FIELD_FOR_EACH_ITEM(item, list)                                          \
    for (Field item = field_item(&(list), 0); (item).index < field_length(list); \
         (item) = field_item(&(list), (item).index + 1))
#define FIELD_FOR_EACH_MEMBER(member, object)                       \
    for (Field member = field_after(&(object), NULL); (member).key; \
         (member) = field_after(&(object), (member).key))

// The member after that of KEY, or the first for NULL. After the last, its key is NULL.
Field field_after(const Field *parent, const char *key);

// These fail on a value of another type. Only the last five take an absent one, as empty.
uint64_t field_number(Field field);
const char *field_text(Field field);
Field field_object(Field field);
uint64_t field_optional_number(Field field);
const char *field_optional_text(Field field);
bool field_flag(Field field);
size_t field_length(Field field);
TextList field_texts(Field field);

// Fails on a key that is not among KEYS, which ends with NULL: a misspelt one would go unnoticed.
void field_allow_keys(Field field, const char *const *keys);

__attribute__((noreturn)) void field_fail(Field field, const char *cause);

void put_number(json_t *object, const char *key, uint64_t value);

// These leave out a false, a NULL, and an empty list or object. put_filled takes over VALUE.
void put_flag(json_t *object, const char *key, bool value);
void put_text(json_t *object, const char *key, const char *text);
void put_texts(json_t *object, const char *key, const TextList *texts);
void put_filled(json_t *object, const char *key, json_t *value);
