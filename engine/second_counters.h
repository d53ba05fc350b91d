// For a tool that also counts a block somewhere that changes as the program runs, such as under the
// function's caller. A fault takes nothing back from such a counter: the tool sees that in credit.
#pragma once

#include "engine/writer.h"

typedef struct SecondCounters {
    // Writes a test that may change the flags, and a branch that it returns: the way past the rest.
    NearJump (*write_bypass)(Encoder *out, const void *data);

    // Writes code that finds the counter, and returns that. The code may change the flags and
    // SCRATCH, and may give up by a branch to MISSED.
    Memory (*write_search)(Encoder *out, Register scratch, const void *missed, const void *data);

    // Counts where the search has given up. It runs as a helper does.
    void (*count_missed)(const void *data, uint64_t times);
} SecondCounters;

// An operation, for a block that is counted. DATA is not NULL.
void engine_count_again(const void *data);
