// Strings that last as long as the process. Equal texts give one pointer, so they compare by
// address.
#pragma once

#include "base/compiler.h"

// NULL stays NULL.
const char *word(const char *text);

// Also frees TEXT.
const char *word_adopt(char *text);

__attribute__((format(printf, 1, 2))) const char *word_format(const char *format, ...);

// For text from outside that goes into JSON: bytes that are not UTF-8 come out as "\xff".
const char *word_printable(const char *text);

// LIST with ITEM as its last. A list without items is NULL or empty.
const char *word_append(const char *list, const char *separator, const char *item);

// The COUNT TEXTS with SEPARATOR between them, or NULL if there are none.
const char *word_join(const char *const *texts, size_t count, const char *separator);

// "1 block", "1,200 blocks"
const char *word_counted(uint64_t count, const char *noun);

// Zeroed memory that lasts as long as the words.
void *words_alloc(size_t size);
