// Text from a profiled program or a file, made harmless to a terminal.
#pragma once

#include <stdio.h>

// Control characters, direction overrides and bytes that are not UTF-8 come out as "\x1b".
void printable_write(FILE *out, const char *text);

// The same, for the text and the attributes of XML and HTML.
void printable_write_markup(FILE *out, const char *text);

typedef struct {
    char character; // ASCII. A zeroed entry ends a table.
    const char *replacement;
} Escape;

// The same, for a format that gives some characters a meaning.
void printable_write_escaped(FILE *out, const char *text, const Escape *escapes);
