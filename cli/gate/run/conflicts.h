// The programs that would not work as they should if the gate's tracer held them.
#pragma once

#include "cli/process/executable.h"

typedef enum {
    CONFLICT_NONE,
    CONFLICT_WITH_TRACER,   // It may call ptrace, and a process has only one tracer.
    CONFLICT_WITH_BOTH,     // Nor can Valgrind follow it: a debugger or a sanitizer.
    CONFLICT_OF_PRIVILEGES, // With both, and with any other watch: a setuid program.
} Conflict;

Conflict conflict_of(const Executable *executable);
