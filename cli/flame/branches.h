// The call paths of one profile with one weight each, whatever kind of profile it is.
#pragma once

#include "cli/render/columns.h"

typedef struct {
    size_t parent;            // An earlier index, or NO_PATH.
    const Function *function; // NULL for the gap in a folded path.
    uint64_t calls, self;
    const uint64_t *costs; // Its own, of every event. NULL in an estimate.
} Branch;

typedef ARRAY(Branch) Branches;

// Several branches may name the same functions. Their costs may lie in COSTS, an empty arena.
Branches branches_of(const Profile *profile, Column weight, Arena *costs);

// For a profile with a call graph but no paths. Each function's branches add up to its exact
// weight.
Branches branches_estimated(const Profile *profile, Column weight);
