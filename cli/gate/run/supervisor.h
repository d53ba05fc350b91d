// Runs a command until its last process has ended. The workspace must be open.
#pragma once

#include "cli/options.h"

// How long processes may outlive the command if there is no timeout.
enum { STRAGGLER_SECONDS = 10 };

typedef struct {
    const char *const *arguments; // Ends with NULL.
    const char *folder;           // Where its notes appear.
    const char *label;            // For the progress line.
    const char *spool;            // See streams_open.
    uint64_t timeout_seconds;     // Zero for none.
} Job;

typedef struct {
    int pid, wait_status;
    bool timed_out;
    bool left_stragglers; // They have been ended.
} JobOutcome;

// A signal that would end the gate ends all of the job's processes first.
JobOutcome supervisor_run(const Job *job);
