#pragma once

#include <stdint.h>

// How often control reached one exit of a block, and how often a branch there was mispredicted.
typedef struct {
    uint64_t executions;
    uint64_t mispredictions;
    uint64_t address; // Of the last instruction before the exit.
} ExitCounts;
