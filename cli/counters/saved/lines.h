// A saved report, line by line. Unlike a profile it has no closing line that can be checked, so the
// reader judges whether a last line without a line feed is whole.
#pragma once

#include "base/compiler.h"

typedef struct {
    const char *name;
    struct gzFile_s *file;
    char *text;
    uint64_t number;
    bool is_unended;
} Lines;

// "-" is standard input. The file may be compressed with gzip.
Lines lines_open(const char *path);
void lines_close(Lines *lines);

// The next line that is not blank, without white space around it; or NULL.
const char *lines_next(Lines *lines);

__attribute__((noreturn)) void lines_fail(const Lines *lines, const char *cause);
