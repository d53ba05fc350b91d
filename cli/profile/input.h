// A text file, line by line. Every failure ends the program with the file, the line and the cause.
#pragma once

#include <time.h>

#include "base/compiler.h"

typedef struct {
    const char *name;
    int fd;
    struct timespec modified; // Zero unless it is a regular file.
    uint64_t line_number;
    char *buffer;
    size_t start, end; // The unread part of the buffer.
    bool may_be_cut;   // The last line has no line feed.
} Input;

// "-" is standard input. PATH must outlive the input.
void input_open(Input *input, const char *path);
void input_close(Input *input);

// The next line that is not blank, or NULL at the end. It has no byte-order mark and no white space
// around it, and lasts until the next call. Only a closing line may lack its line feed.
char *input_next_line(Input *input);

__attribute__((noreturn, format(printf, 2, 3))) void input_fail(const Input *input,
                                                                const char *format, ...);

static inline const char *skip_blanks(const char *text)
{
    while (*text == ' ' || *text == '\t')
        text++;
    return text;
}

// Reads the number at *CURSOR, and moves past it and the blanks after it. WHAT is for the message.
uint64_t input_number(const Input *input, const char **cursor, const char *what);

// Reads all the rest of a line as up to COUNT numbers. Missing ones, and ".", are zero.
void input_counts(const Input *input, const char *text, uint64_t *counts, size_t count);

// Adds COUNTS to SUMS, unless a sum would need more than 64 bits.
void input_add(const Input *input, uint64_t *sums, const uint64_t *counts, size_t count);
