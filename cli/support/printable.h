// Text from a profiled program or a file, made harmless to a terminal.
#pragma once

#include <stdio.h>

// Control characters, direction overrides and bytes that are not UTF-8 come out as "\x1b".
void printable_write(FILE *out, const char *text);

// The same, and a line feed.
void printable_write_line(FILE *out, const char *text);

// The same as a string, for host_free.
char *printable_copy(const char *text);

// How many cells of a terminal that takes.
size_t printable_width(const char *text);

// How many bytes from its start fit into ROOM cells, in whole characters.
size_t printable_start_within(const char *text, size_t room);

// As printable_write, with "..." in place of its middle if it is wider than ROOM.
void printable_write_fitted(FILE *out, const char *text, size_t room);

// The same, for the text and the attributes of XML and HTML: writes MARKUP, with the next argument
// as text in place of each "{}".
void markup_write(FILE *out, const char *markup, ...);

typedef struct {
    char character; // ASCII. A zeroed entry ends a table.
    const char *replacement;
} Escape;

// The same, for a format that gives some characters a meaning.
void printable_write_escaped(FILE *out, const char *text, const Escape *escapes);

// A line of source with spaces for its tabs, for host_free.
char *printable_without_tabs(const char *line);
