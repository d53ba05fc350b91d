// Strings that last as long as the process. Equal texts give one pointer, so they compare by
// address.
#pragma once

#include "base/array.h"
#include "base/map.h"

typedef ARRAY(const char *) TextList;

bool texts_have(const TextList *texts, const char *text);
void texts_add(TextList *texts, const char *text); // Unless they have it.

// Adds each of MORE, which end with NULL.
void texts_push(TextList *texts, const char *const *more);

// A view of ARGUMENTS, which end with NULL. It must not grow or be freed.
TextList texts_of(char *const *arguments);

// NULL stays NULL.
const char *word(const char *text);

// Also frees TEXT.
const char *word_adopt(char *text);

__attribute__((format(printf, 1, 2))) const char *word_format(const char *format, ...);

// For text from outside that goes into JSON: bytes that are not UTF-8 come out as "\xff".
const char *word_printable(const char *text);

// LIST with ITEM as its last. A list without items is NULL or empty.
const char *word_append(const char *list, const char *separator, const char *item);

// TEXTS with SEPARATOR between them, or NULL if there are none.
const char *word_join(TextList texts, const char *separator);

// The first MOST of TEXTS: "a, b and 3 more". NULL if there are none.
const char *word_list(TextList texts, size_t most);

// The first LENGTH bytes of TEXT.
const char *word_part(const char *text, size_t length);

// "1 block", "1,200 blocks"
const char *word_counted(uint64_t count, const char *noun);

// Zeroed memory that lasts as long as the words. The second is MAP's for KEY, which it may have
// had.
void *words_alloc(size_t size);
void *words_obtain(Map *map, uint64_t key, uint64_t second_key, size_t size);
