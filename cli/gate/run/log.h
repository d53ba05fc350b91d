// What only Valgrind's log tells: fatal signals, its own failures, and the errors of a process that
// was killed before it wrote its result. All strings are words.
#pragma once

#include "cli/findings/finding.h"

typedef struct {
    uint64_t pid;
    const char *heading;
    const char *error_kind; // As in the result file, or NULL for a fatal signal.
    int signal;
    CallStack stack;
} LogEvent;

typedef struct {
    ARRAY(LogEvent) events;
    const char *failure;          // The line in which Valgrind gave up, or NULL.
    bool killed_itself;           // With SIGKILL, after which the tool still writes its result.
    bool met_unknown_instruction; // The program got SIGILL for it, and may have coped.
} Log;

// A missing file is an empty log.
Log log_read(const char *path);
