// Shares out the amounts of the recorded findings among those of this run.
#pragma once

#include "cli/memory/finding.h"

typedef struct {
    const Finding *finding;
    Amount rest; // What the other side has no counterpart for.
    bool has_counterpart;
} Match;

typedef ARRAY(Match) Matches;

// Each list is in the order of its findings.
typedef struct {
    Matches recorded, current;
} Matching;

Matching matching_of(const Findings *recorded, const Findings *current);
void matching_free(Matching *matching);
