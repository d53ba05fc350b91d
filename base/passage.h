#pragma once

#include <stdint.h>

// How often control reached one exit of a block, and how often a branch there was mispredicted.
typedef struct {
    uint64_t executions;
    uint64_t mispredictions;
    uint64_t address; // Of the last instruction before the exit.
} ExitCounts;

// The instructions that lead to an exit, as the cache simulator needs them at each execution.
// simulator/hierarchy.h fills it in. It lies beside the counts, to share a line of the host's
// cache.
typedef struct {
    ExitCounts exit;
    uint64_t *first_line, *last_line;
    uint32_t access_count;
    uint32_t conditional_branches; // 1 if it ends in one, else 0.
    uint16_t first_counter;
    uint16_t fetch_count;
    struct Fetch *fetches;
} Passage;
