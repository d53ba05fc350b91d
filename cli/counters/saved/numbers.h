// Numbers as perf prints them in any locale. The file does not name its locale, and need not: perf
// prints 2, 6 or 9 decimals, and the last group of digits has 3, or 4 in a few locales.
#pragma once

#include "base/text.h"

// A piece of a line.
typedef struct {
    const char *start, *end;
} Span;

// Reads all of TEXT. With HAS_DECIMALS the last separator is the decimal one, whatever follows it.
bool number_read(Span text, bool has_decimals, long double *value, bool *had_decimals);

// Reads a number with up to two decimals at *CURSOR, and moves past it. SEPARATOR is that of the
// fields, which may be the decimal one too; it is empty if there are no fields.
bool number_read_percentage(const char **cursor, Span separator, double *value);

static inline size_t span_length(Span span)
{
    return (size_t)(span.end - span.start);
}

// What follows PREFIX in TEXT, or NULL.
const char *span_skip(const char *text, Span prefix);
