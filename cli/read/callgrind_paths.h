// The comments in which callcount writes call paths and inclusive costs.
#pragma once

#include "cli/read/callgrind_names.h"

// Zeroed but for the first two members at first.
typedef struct {
    CallgrindNames *names;
    size_t first; // In Profile.paths. Earlier ones belong to earlier parts.
    uint64_t sums[MOST_EVENTS];
    uint64_t unshared[MOST_EVENTS]; // Of the last path's self costs: in no "#path-in" so far.
    ARRAY(uint32_t) depths;
    Map stated_costs; // From "#inclusive" lines, by function.
} CallgrindPaths;

// Returns false if LINE is another comment.
bool callgrind_paths_read(CallgrindPaths *paths, const char *line);

// At the end of the part: checks the sums, gives the functions their inclusive costs, and frees.
void callgrind_paths_finish(CallgrindPaths *paths);
