// What /proc/PID/stat says of a process.
#pragma once

#include <stdint.h>
#include <sys/types.h>

// Zeroed if there is no such process.
typedef struct {
    char name[16]; // Of the last program that it has exec'd, cut short.
    char state;
    pid_t parent;
    uint64_t flags;
    uint64_t faults_of_children; // Of those that it has waited for.
    double age;                  // In seconds.
} ProcessStatus;

ProcessStatus process_status(pid_t pid);

// Seconds on a clock that never goes back.
double process_clock(void);
