// Runs a command until its last process has ended. The workspace must be open.
#pragma once

#include "cli/process/streams.h"
#include "cli/process/tools.h"
#include "cli/support/words.h"

// How long processes may outlive the command if there is no timeout.
enum { STRAGGLER_SECONDS = 10 };

typedef struct Job {
    const Tool *tool;             // If there is one, the arguments are its options and command.
    const char *const *arguments; // Ends with NULL.
    StreamPlan streams;
    uint64_t timeout_seconds; // Zero for none.

    const char *folder;                             // Where its results appear.
    const char *label;                              // Starts the progress line. NULL for none.
    const char *(*progress)(const struct Job *job); // Ends it. May be NULL.
} Job;

typedef struct {
    int pid, wait_status;
    bool timed_out;
    bool left_stragglers;                                     // They have been ended.
    double seconds;                                           // Until the command itself ended.
    uint64_t cpu_microseconds, page_faults, context_switches; // Of all of its processes.
} JobOutcome;

// A signal that would end us ends all of the job's processes first.
JobOutcome supervisor_run(const Job *job);

// A word: "exited with status 1", "died of signal 9 (Killed)" or "did not finish in time".
const char *supervisor_describe_ending(const JobOutcome *outcome);
