// Whether a finding of this run can be a recorded one whose code has changed around it.
#pragma once

#include "cli/memory/finding.h"

typedef enum { KINSHIP_NONE, KINSHIP_LIKELY, KINSHIP_CERTAIN } Kinship;

// Callers further out than this may differ in any way.
enum { DECIDING_STEPS = 6 };

// The deciding steps of one must occur, in order, among the steps of the other.
Kinship kinship_of(const Finding *recorded, const Finding *current);
