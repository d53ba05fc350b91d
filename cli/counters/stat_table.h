// What stat prints: the two columns side by side, notes on them, and a reading.
#pragma once

#include "cli/counters/simulation.h"
#include "cli/output/style.h"

typedef struct {
    char *const *command;  // Ends with NULL, and may be empty.
    const char *perf_file; // Where the hardware column comes from, or NULL.
    const Measurement *hardware;
    const Simulation *simulation;
    pid_t pid; // Of a running process, which is not simulated; or 0.
} StatResult;

void stat_table_write(FILE *out, const Style *style, const StatResult *result);
