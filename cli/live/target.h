// A process, and whether it runs under one of our tools, as /proc shows it.
#pragma once

#include <sys/types.h>

#include "cli/process/tools.h"

typedef enum {
    TARGET_READY,
    TARGET_STOPPED, // By a signal or a debugger.
    TARGET_GONE,
    TARGET_UNREACHABLE, // For the reason given.
} TargetState;

// The strings are words.
typedef struct {
    pid_t pid;
    bool wants_live_heap_only; // Of a heap profile, which is much less to write.
    const Tool *tool;          // NULL for a process that can only be sampled.
    const char *pipe_prefix, *pipe_user, *pipe_host; // The parts of the names of the core's pipes.
    const char *reason;                              // Follows "process PID ".
} Target;

// Fills in all but the first two members, and moves from grindkit heap to its program. Waits a
// little for a process that may be on its way into a tool.
TargetState target_examine(Target *target);

bool target_is_gone(const Target *target);

// Such as its own profile, which would be lost if another file took its name.
bool target_holds_open(const Target *target, const char *path);
