// Why the kernel refuses perf_event_open, and the remedy.
#pragma once

#include "cli/counters/running.h"

// The highest values of kernel.perf_event_paranoid that let a user measure so much.
typedef enum {
    PARANOIA_FOR_MACHINE = 0,
    PARANOIA_FOR_KERNEL = 1,
    PARANOIA_FOR_PROGRAMS = 2,
} Paranoia;

// The value of that setting. False if the kernel has none.
bool events_paranoia(long *level);

// A word. THREAD is what the event was for, if it is positive.
const char *refusal_describe(int error, pid_t thread, Paranoia needed);
