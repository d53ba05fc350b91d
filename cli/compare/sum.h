// Profiles added up one at a time, in the memory that their distinct lines, calls and paths take.
#pragma once

#include <stdio.h>

#include "cli/compare/explanation_sum.h"
#include "cli/compare/sum_header.h"

// A zeroed sum is empty.
typedef struct {
    // Its lines are packed, and its paths have no inclusive costs. Without a call graph, a function
    // is listed once for each file that it has lines in, as Cachegrind's format has it.
    Profile profile;
    SumHeader header;
    ExplanationSum explanations;

    bool has_folded_paths, has_lost_extras, has_lost_addresses;
    Map paths;             // By the parent, or the thread of a root, the function and the chain.
    Map shares;            // Their counts, by path and chain.
    size_t compacted_size; // Of the packed lines, when none of them was last there twice.
} Sum;

// Fails unless PROFILE is of the same kind as the earlier ones, with the same events and caches.
// Extra events that some lack are dropped, with a warning, and so are addresses.
void sum_add(Sum *sum, Profile *profile);
void sum_free(Sum *sum);

// In the format that the profiles had; sampled and heap ones in callcount's. SUM is a Sum.
void sum_write(FILE *out, const void *sum);
