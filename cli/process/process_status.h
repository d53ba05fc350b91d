// What /proc/PID/stat says of a process.
#pragma once

#include <stdint.h>
#include <sys/types.h>

// Zeroed if there is no such process.
typedef struct {
    char state;
    pid_t parent;
    uint64_t flags;
    double age; // In seconds.
} ProcessStatus;

ProcessStatus process_status(pid_t pid);

// Seconds on a clock that never goes back.
double process_clock(void);
