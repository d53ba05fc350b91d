// What Valgrind printed, line by line. All strings are words, and printable.
#pragma once

#include "cli/options.h"

// Without the "==PID==" and the blank lines. Empty if there is no such file.
TextList tool_log_read(const char *path);

// What follows START in the first line that has it at its start, or NULL.
const char *tool_log_find(const TextList *log, const char *start);

// The last COUNT lines as one, or NULL if there are none.
const char *tool_log_end(const TextList *log, size_t count);
